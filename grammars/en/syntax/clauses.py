"""Clauses: subject and verb, inversion, fronting, and the places of adverbs."""

from __future__ import annotations

from collections.abc import Sequence

from sentplan.realization import Writer
from sentplan.tree import Features, Node, features
from sentplan.tree.node import with_rel

from ..style import style_of
from ..tables import ADJECTIVES
from ..verb_group import VerbGroup, verb_group
from . import phrases, words
from .agreement import ONE, agreement, conjuncts_of, is_list, is_personal

SUBJECTS = frozenset(("nsubj", "expl", "csubj"))
_COPULA = frozenset(("be", "am", "is", "are", "was", "were"))
_FRONTING = frozenset(("acl:relcl", "ccomp"))


def write_clause(
    verb: Node, out: Writer, controller: Features, group: VerbGroup | None = None
) -> None:
    """A conjunct that shares its auxiliaries is given the `group` that is left to it."""
    lemma, _, rel, feats, left, right, _, says = verb
    if feats.Question or rel in _FRONTING:
        left, right = fronted(left, right)
    subject = subject_of(left)
    agrees = subject_agreement(subject, verb, out, controller)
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
            write_unnamed(dependent, verb, out, controller)

    if adverbs:
        _write_around_adverbs(VerbGroup(operator, negation, auxiliaries, main), adverbs, verb, out)
    else:
        if operator:
            out.word(operator, says)
        if negation:
            _write_negation(operator, out, says)
        if auxiliaries:
            out.word(auxiliaries, says)
        if main:
            out.word(main, says)
    for dependent in right:
        if dependent.rel == "obj" and lemma in _COPULA:
            dependent = with_rel(dependent, "pred")
        phrases.write(dependent, out, agrees)
    if feats.Question == "Tag" and subject is not None:
        _write_tag(verb, subject, agrees, out)


def pronoun_for(subject: Node, agrees: Features, out: Writer) -> Node:
    """The subject as it is said a second time."""
    if subject.rel == "expl" or is_personal(subject):
        return subject._replace(left=(), right=(), says=0)
    gender = (out.value_shape(subject) or subject.feats).Gender
    return Node(
        "", "PRON", "nsubj", features(Person=agrees.Person, Number=agrees.Number, Gender=gender)
    )


def _write_tag(verb: Node, subject: Node, agrees: Features, out: Writer) -> None:
    """It is open, isn't it?"""
    opposite = verb.feats.but(Polarity=None if verb.feats.Polarity == "Neg" else "Neg")
    style = style_of(out)._replace(contractions=True)
    operator, negation, *_ = verb_group(verb.lemma, opposite, agrees, True, style)
    out.comma()
    out.word(operator)
    write_unnamed(pronoun_for(subject, agrees, out), verb, out, agrees)
    if negation:
        out.word(negation)


def subject_of(left: Sequence[Node]) -> Node | None:
    for dependent in reversed(left):
        if dependent.rel in SUBJECTS:
            return dependent
    return None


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
    return controller if subject is None else ONE


def fronted(
    left: tuple[Node, ...], right: tuple[Node, ...]
) -> tuple[tuple[Node, ...], tuple[Node, ...]]:
    """Which area do you prefer? The room that I booked. What do you want to eat?"""
    if any(map(is_wh, left)):
        return left, right
    wh, rest = _extract_wh(right)
    if wh is None:
        return left, right
    subject = subject_of(left)
    place = next((index for index, node in enumerate(left) if node is subject), 0)
    return (*left[:place], wh, *left[place:]), rest


def is_wh(phrase: Node) -> bool:
    """who, which area, in how many rooms, the owner of which"""
    if phrase.pos == "VERB":
        return False
    if phrase.feats.PronType in ("Int", "Rel"):
        return not any(node.rel.endswith("relcl") for node in phrase.right)
    for dependent in phrase.left:
        if (dependent.feats or dependent.left) and is_wh(dependent):
            return True
    whole = phrase.right[0] if phrase.right else None
    return (
        whole is not None and whole.feats.PronType == "Rel" and whole.rel == "nmod" and is_wh(whole)
    )


def _extract_wh(right: tuple[Node, ...]) -> tuple[Node | None, tuple[Node, ...]]:
    for index, dependent in enumerate(right):
        if is_wh(dependent):
            return dependent, right[:index] + right[index + 1 :]
        if dependent.rel == "xcomp":
            wh, rest = _extract_wh(dependent.right)
            if wh is not None:
                return wh, (*right[:index], dependent._replace(right=rest), *right[index + 1 :])
    return None, right


def write_unnamed(dependent: Node, verb: Node, out: Writer, controller: Features) -> None:
    """A dependent whose word may be left to the grammar: "there", "to", "that"."""
    is_blank = words.is_blank(dependent)
    if is_blank and dependent.rel == "expl":
        out.word("there", dependent.says)
    elif is_blank and dependent.rel == "mark":
        out.word("to" if verb.feats.VerbForm == "Inf" else "that", dependent.says)
    else:
        phrases.write(dependent, out, controller)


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
            _write_negation(out.parts[-1] if out.parts else "", out, verb.says)
        elif word:
            out.word(word, verb.says)


_PLACES = ("First", "Neg", "Mid", "Main")
"""An adverb's place is before the operator, the negation, the other auxiliaries or the verb."""


def _write_negation(previous: str, out: Writer, says: int) -> None:
    if previous == "can":
        out.glue()
    out.word("not", says)
