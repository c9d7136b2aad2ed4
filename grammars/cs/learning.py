"""What a Czech sentence from a corpus needs before it can be an entry."""

from __future__ import annotations

from sentplan.errors import RealizationError
from sentplan.tree import Node

from .syntax.agreement import conjuncts, is_coordination, subject_of
from .syntax.clitics import is_dropped

_DOUBTFUL = ("dep", "parataxis", "punct", "cc")


def as_entry(tree: Node, act: str) -> Node:
    """Refuses a tree that would not hold in another place, or for another entity."""
    for node in tree.walk():
        if node.rel in _DOUBTFUL or node.feats.Place == "Kept":
            raise RealizationError("Its analysis is doubtful.")
        if _is_frozen(node):
            raise RealizationError("A word of it agrees with something outside the sentence.")
    if act == "inform" and not any(node.slot == 0 for node in tree.walk()):
        clauses = conjuncts(tree) if is_coordination(tree) and not subject_of(tree) else [tree]
        if any(subject_of(clause) is None or _has_silent_third(clause) for clause in clauses):
            raise RealizationError("It leaves its subject unsaid.")
    return tree


def _has_silent_third(clause: Node) -> bool:
    return any(is_dropped(node) and node.feats.Person == "3" for node in clause.left)


def _is_frozen(node: Node) -> bool:
    """A third person's possessive, or a pronoun with a gender of its own."""
    if node.pos == "DET":
        return node.lemma.startswith("je") and node.lemma != "jeden"
    return node.pos == "PRON" and node.feats.Person == "3" and node.feats.Gender is not None
