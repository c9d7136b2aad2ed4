"""What a Czech sentence from a corpus needs before it can be an entry."""

from __future__ import annotations

from collections.abc import Collection

from sentplan.tree import Node

from .syntax.agreement import conjuncts, is_coordination, subject_of
from .syntax.clitics import is_dropped
from .verbs.groups import BE

FEWEST_BESIDE_WRITTEN = 2
"""Where a written entry would do, fewer writers may all have slipped."""

_DOUBTFUL = ("dep", "parataxis", "punct", "cc")


def fault(tree: Node, act: str, written: Collection[str] | None) -> str | None:
    """Why the tree would not hold in another place, or for another entity.

    `written` are the lemmas of the written entries, if those word all of its facts already.
    """
    for node in tree.walk():
        if node.rel in _DOUBTFUL or node.feats.Place == "Kept":
            return "Its analysis is doubtful."
        if _is_frozen(node):
            return "A word of it agrees with something outside the sentence."
        if node.rel == "obj" and node.pos == "NUM":
            return "A count has lost its noun."
    if act == "inform" and not any(node.slot == 0 for node in tree.walk()):
        clauses = conjuncts(tree) if is_coordination(tree) and not subject_of(tree) else [tree]
        if any(subject_of(clause) is None or _has_silent_third(clause) for clause in clauses):
            return "It leaves its subject unsaid."
    return None if written is None else _risk(tree, written)


def _risk(tree: Node, written: Collection[str]) -> str | None:
    """A shallow tree is not worth a risk where a written one would do."""
    if tree.lemma == BE and not tree.left:
        return "It opens with the copula."
    for node in tree.walk():
        is_new = node.lemma and node.lemma not in written
        if is_new and node.pos not in ("VERB", "PRON"):
            return f"The word {node.lemma!r} may add something."
        if node in tree.right and any(child.lemma == "pro" for child in node.left):
            return 'Stacked after another phrase, its "pro" would read as part of that.'
        is_narrow = node.slot is not None and (
            node.feats.Number or (node.pos, node.rel) == ("ADJ", "pred")
        )
        is_described = (node.pos, node.rel) == ("NOUN", "pred") and node.right
        if is_narrow or is_described or node.rel in ("acl:relcl", "conj"):
            return "It would not combine as the written entries do."
    return None


def _has_silent_third(clause: Node) -> bool:
    return any(is_dropped(node) and node.feats.Person == "3" for node in clause.left)


def _is_frozen(node: Node) -> bool:
    """A third person's possessive, or a pronoun with a gender of its own."""
    if node.pos == "DET":
        return node.lemma in ("jeho", "její", "jejich")
    return node.pos == "PRON" and node.feats.Person == "3" and node.feats.Gender is not None
