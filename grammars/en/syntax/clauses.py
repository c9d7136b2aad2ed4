"""Clauses: subject and verb, inversion, fronting, and the places of adverbs."""

from __future__ import annotations

from collections.abc import Sequence

from sentplan.realization import Writer
from sentplan.tree import Features, Node, features
from sentplan.tree.node import with_rel

from ..style import style_of
from ..tables import ADJECTIVES, VERBS
from ..verb_group import VerbGroup, verb_group
from ..verbs import CUES
from . import phrases, tags, words
from .agreement import ONE, WE, agreement, conjuncts_of, is_list, is_personal, subject_of
from .fronting import fronted, is_wh

_COPULA = frozenset(("be", "am", "is", "are", "was", "were"))
_FRONTING = frozenset(("acl:relcl", "ccomp"))
_HEARER = features(Person="2", Number="Sing")
_PLACES = ("First", "Neg", "Mid", "Main")
"""An adverb's place is before the operator, the negation, the other auxiliaries or the verb."""


def write_clause(
    verb: Node, out: Writer, controller: Features, group: VerbGroup | None = None
) -> None:
    """A conjunct that shares its auxiliaries is given the `group` that is left to it."""
    lemma, _, rel, feats, left, right, _, says = verb
    if feats.Question or rel in _FRONTING:
        left, right = fronted(verb, right, out, controller)
    subject = subject_of(left)
    agrees = subject_agreement(subject, verb, out, controller)
    if feats.Mood == "Imp" and subject is not None and agrees == WE:
        write_clause(_exhortation(verb, subject), out, controller)
        return
    if " " in lemma or lemma in CUES:
        lemma, feats, right = _with_complements(lemma, feats, right)
    inverted = feats.Question == "Yes" and subject is not None and not is_wh(subject)
    if group is None:
        group = verb_group(lemma, feats, agrees, inverted, style_of(out))
    operator, negation, auxiliaries, main = group

    adverbs: Sequence[Node] = ()
    if left and left[-1].rel == "advmod":
        left, adverbs, right = _split_adverbs(left, right)
    for dependent in left:
        if dependent is subject and inverted:
            out.word(operator, says)
            operator = ""
        elif negation and feats.VerbForm == "Inf" and _is_to(dependent):
            out.word(negation, says)  # not to go
            negation = ""
        if dependent.lemma:
            phrases.write(dependent, out, controller)
        else:
            words.write_or_supply(dependent, verb, out, controller)

    if adverbs:
        _write_around_adverbs(VerbGroup(operator, negation, auxiliaries, main), adverbs, verb, out)
    else:
        if operator:
            out.word(operator, says)
        if negation:
            write_negation(out, says)
        if auxiliaries:
            out.word(auxiliaries, says)
        if main:
            out.word(main, says)
    for dependent in right:
        if dependent.rel == "obj" and lemma in _COPULA:
            dependent = with_rel(dependent, "pred")
        phrases.write(dependent, out, agrees)
    if feats.Question == "Tag":
        tags.write_tag(verb, subject, agrees, out)


def subject_agreement(
    subject: Node | None, verb: Node, out: Writer, controller: Features
) -> Features:
    """The hotels are; there are 3 hotels; there is a pool and a gym."""
    if subject is not None and subject.rel == "nsubj":
        return agreement(subject, out, controller)
    for dependent in verb.right + verb.left:
        if dependent.rel == "nsubj":
            if is_list(dependent) and subject is not None:
                dependent = conjuncts_of(dependent)[0]
            return agreement(dependent, out, controller)
    if subject is not None:
        return ONE
    return _HEARER if verb.feats.Mood == "Imp" else controller


def _exhortation(verb: Node, subject: Node) -> Node:
    """Let us go."""
    going = with_rel(verb.without(subject), "xcomp").with_features(Mood=None, VerbForm="Inf")
    return Node(
        "let", "VERB", verb.rel, features(Mood="Imp"), (), (with_rel(subject, "obj"), going)
    )


def _with_complements(
    lemma: str, feats: Features, right: tuple[Node, ...]
) -> tuple[str, Features, tuple[Node, ...]]:
    """What follows a verb can move its particle ("pick it up") or choose its forms ("lay down")."""
    head, _, particle = lemma.partition(" ")
    if particle in VERBS["separable"] and right and right[0].rel == "obj" and is_personal(right[0]):
        return head, feats, (right[0], Node(particle, "ADP", "compound:prt"), *right[1:])
    for dependent in right if lemma in CUES else ():
        opening = dependent.left[0] if dependent.left else dependent
        cues = {dependent.rel, dependent.lemma, opening.lemma}
        if not CUES[lemma].isdisjoint(cues):
            return lemma, feats.but(Variant="Second"), right
    return lemma, feats, right


def _is_to(dependent: Node) -> bool:
    return dependent.rel == "mark" and dependent.lemma in ("to", "")


def _split_adverbs(
    left: tuple[Node, ...], right: tuple[Node, ...]
) -> tuple[tuple[Node, ...], list[Node], tuple[Node, ...]]:
    """The adverbs next to the verb stand in its group, unless they are left to go last."""
    start = len(left)
    has_subject = subject_of(left) is not None
    while start and _is_group_adverb(left[start - 1], has_subject):
        start -= 1
    inside: list[Node] = []
    last: list[Node] = []
    for adverb in left[start:]:
        goes_last = adverb.feats.Place == "Any" and adverb.lemma not in ADJECTIVES["middle"]
        (last if goes_last else inside).append(adverb)
    return left[:start], inside, (*right, *last)


def _is_group_adverb(node: Node, has_subject: bool) -> bool:
    return node.rel == "advmod" and (has_subject or not node.feats.Commas) and not is_wh(node)


def default_place(adverb: str, group: VerbGroup) -> str:
    """has always been, is still not, also does not"""
    if group.negation and adverb in ADJECTIVES["before_not"]:
        return "First" if group.operator in ("do", "does", "did", "can") else "Neg"
    if group.operator.endswith("n't") and adverb in ADJECTIVES["before_not"]:
        return "First"
    return "Mid"


def _write_around_adverbs(
    group: VerbGroup, adverbs: Sequence[Node], verb: Node, out: Writer
) -> None:
    def write_adverbs(place: str) -> None:
        for adverb in adverbs:
            own = adverb.feats.Place
            if place == (own if own in _PLACES else default_place(adverb.lemma, group)):
                phrases.write(adverb, out, ONE)

    for place, word in zip(_PLACES, group, strict=True):
        write_adverbs(place)
        if word and place == "Neg":
            write_negation(out, verb.says)
        elif word:
            out.word(word, verb.says)


def write_negation(out: Writer, says: int) -> None:
    if out.parts and out.parts[-1] == "can":
        out.glue()
    out.word("not", says)
