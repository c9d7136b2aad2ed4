"""Tag questions, and a subject that is said a second time."""

from __future__ import annotations

from sentplan.realization import Writer
from sentplan.tree import Features, Node, features

from ..style import style_of
from ..tables import ADJECTIVES
from ..verb_group import verb_group
from . import words
from .agreement import is_personal

_HEARER = Node("you", "PRON", "nsubj")


def write_tag(verb: Node, subject: Node | None, agrees: Features, out: Writer) -> None:
    """It is open, isn't it? She never smokes, does she? Sit down, will you?"""
    if subject is None:
        subject, feats = _HEARER, features(Tense="Fut")
    else:
        feats = verb.feats.but(Polarity=None if _is_negative(verb, subject) else "Neg")
    style = style_of(out)._replace(contractions=True)
    operator, negation, *_ = verb_group(verb.lemma, feats, agrees, True, style)
    out.comma()
    out.word(operator)
    words.write_or_supply(pronoun_for(subject, agrees, out), verb, out, agrees)
    if negation:
        out.word(negation)


def pronoun_for(subject: Node, agrees: Features, out: Writer) -> Node:
    if subject.rel == "expl" or is_personal(subject):
        return subject._replace(left=(), right=(), says=0)
    gender = (out.value_shape(subject) or subject.feats).Gender
    return Node(
        "", "PRON", "nsubj", features(Person=agrees.Person, Number=agrees.Number, Gender=gender)
    )


def _is_negative(verb: Node, subject: Node) -> bool:
    near = (*verb.dependents, *subject.left)
    return verb.feats.Polarity == "Neg" or any(
        word.lemma in ADJECTIVES["negative"] for word in near
    )
