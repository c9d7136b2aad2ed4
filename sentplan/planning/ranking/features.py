"""What the ranker counts in a text: configurations of its trees, and the operations of its plan."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from sentplan.tree import Node

if TYPE_CHECKING:
    from sentplan.planning.plan import Plan

Counts = dict[str, float]

_OPEN_CLASSES = frozenset({"NOUN", "ADJ", "VERB"})
_VALUES = frozenset({"PROPN", "NUM"})


def plan_features(plan: Plan) -> Counts:
    """Those of its trees, with its operations alone and in sequence."""
    operations = [f"{step.operation}{step.cue and ':'}{step.cue}" for step in plan.steps]
    names = [f"plan {operation}" for operation in operations]
    names += [f"plan {first} {second}" for first, second in pairwise(operations)]
    names += [f"mention {step.mention}" for step in plan.steps if step.mention]
    return {**Counter(names), **tree_features(plan.trees)}


def tree_features(sentences: Sequence[Node]) -> Counts:
    """Words, heads with their dependents, sisters, ancestors, openings and sizes.

    A parsed text has these too, so the ranker can learn from texts that it did not plan.
    """
    names: list[str] = []
    content: list[str] = []
    sizes = []
    for sentence in sentences:
        before = len(names)
        depth = _visit(sentence, "", names, content)
        sizes.append((sum([name[0] == "w" for name in names[before:]]), depth))
        first = sentence.left[0] if sentence.left else sentence
        names.append(f"opens {first.rel} {_word(first)}")
    counts: Counts = dict(Counter(names))
    words = [size for size, _ in sizes]
    counts["sentences"] = len(sentences)
    counts["size"] = sum(words)
    counts["longest"] = max(words, default=0)
    counts["shortest"] = min(words, default=0)
    counts["depth"] = max((depth for _, depth in sizes), default=0)
    counts["repeats"] = len(content) - len(set(content))
    return counts


def _visit(node: Node, above: str, names: list[str], content: list[str]) -> int:
    """Adds the features of a phrase, and gives its depth."""
    word = _word(node)
    names.append(f"w {word}")
    if node.slot is None and node.pos in _OPEN_CLASSES:
        content.append(word)
    if node.feats:
        names.append(f"form {node.pos} {node.feats}")
    depth, sister = 0, ""
    for dependent in node.left + node.right:
        rel = dependent.rel
        names += (f"under {node.rel} {node.pos} {rel}", f"head {word} {rel} {_word(dependent)}")
        if sister:
            names.append(f"sisters {node.pos} {sister} {rel}")
        if above:
            names.append(f"line {above} {node.rel} {rel}")
        sister = rel
        depth = max(depth, _visit(dependent, node.rel, names, content))
    return depth + 1


def _word(node: Node) -> str:
    if node.slot is not None or node.pos in _VALUES:
        return "$"
    return node.pos if node.pos == "PRON" or not node.lemma else node.lemma.lower()
