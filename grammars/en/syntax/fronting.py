"""Question words and relative pronouns move to the front of their clause."""

from __future__ import annotations

from sentplan.realization import Writer
from sentplan.tree import Features, Node
from sentplan.tree.node import with_rel

from ..tables import VERBS
from .agreement import agreement, subject_of
from .words import is_blank

Dependents = tuple[Node, ...]


def fronted(
    verb: Node, right: Dependents, out: Writer, antecedent: Features
) -> tuple[Dependents, Dependents]:
    """The verb's dependents on each side: "Which area do you prefer?", "the room that I booked"."""
    left = verb.left
    if any(map(is_wh, left)):
        return left, right
    wh, rest = _extracted(verb.lemma, right, out, antecedent)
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


def _extracted(
    verb: str, right: Dependents, out: Writer, antecedent: Features
) -> tuple[Node | None, Dependents]:
    """The phrase that moves, and what it leaves: "What do you want to eat?"."""
    for index, dependent in enumerate(right):
        if is_wh(dependent):
            return dependent, right[:index] + right[index + 1 :]
        wh = None
        if dependent.rel == "xcomp":
            wh, rest = _extracted(dependent.lemma, dependent.right, out, antecedent)
            dependent = dependent._replace(right=rest)
        elif dependent.rel == "ccomp":
            wh, dependent = _out_of_complement(dependent, out, antecedent)
            if wh is not None and not (verb in VERBS["of_opinion"] or _is_gap(wh)):
                wh = None  # Do you know where it is?
        if wh is not None:
            return wh, (*right[:index], dependent, *right[index + 1 :])
    return None, right


def _out_of_complement(clause: Node, out: Writer, antecedent: Features) -> tuple[Node | None, Node]:
    """What do you think she ordered? Who do you think called? No "that" stays behind."""
    left = tuple([node for node in clause.left if not (node.rel == "mark" and is_blank(node))])
    subject = subject_of(left)
    if subject is not None and is_wh(subject):
        agrees = agreement(subject, out, antecedent)
        rest = clause._replace(left=left).without(subject)
        return with_rel(subject, "nsubj:outer"), rest.with_features(
            Person=agrees.Person or "3", Number=agrees.Number
        )
    wh, right = _extracted(clause.lemma, clause.right, out, antecedent)
    return wh, clause._replace(left=left, right=right)


def _is_gap(phrase: Node) -> bool:
    return any(node.feats.PronType == "Rel" and not node.lemma for node in (phrase, *phrase.left))
