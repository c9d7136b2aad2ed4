"""Unstressed words, which stand together after the first phrase of their clause."""

from __future__ import annotations

from sentplan.tree import Node

from .agreement import is_personal
from .commas import is_set_off
from .forms import is_short
from .order import with_reflexive
from .resources import Resources

_NEVER_HOSTS = ("punct", "vocative", "discourse", "parataxis")
_ARGUMENTS = ("nsubj", "obj", "iobj", "obl", "obl:arg")


def is_dropped(node: Node) -> bool:
    """A personal pronoun as the subject goes unsaid, unless it is stressed."""
    return node.rel == "nsubj" and is_short(node)


def is_clitic(node: Node) -> bool:
    if node.rel == "aux:clitic":
        return True
    return is_short(node) and node.rel not in ("nsubj", "pred") and node.feats.Case != "Ins"


def rank(clitic: Node) -> int:
    """The order within the cluster: "že jsem se mu ho"."""
    if not is_personal(clitic):
        return 0
    if clitic.feats.Reflex:
        return 1
    default = "Dat" if clitic.rel in ("iobj", "obl:arg") else "Acc"
    return 2 if (clitic.feats.Case or default) == "Dat" else 3


def is_host(node: Node, resources: Resources) -> bool:
    """Whether clitics may follow this phrase when it opens the clause."""
    if node.rel in _NEVER_HOSTS or is_dropped(node) or is_clitic(node):
        return False
    if node.rel == "cc":
        return node.lemma not in resources.classes["weak_conjunction"]
    return node.rel in _ARGUMENTS or not is_set_off(node, resources)


def lets_clitics_climb(node: Node) -> bool:
    """An infinitive gives its clitics to the verb above: "Petr se chce najíst"."""
    return node.rel == "xcomp" and node.feats.VerbForm == "Inf" and not node.dependent("mark")


def extracted(clause: Node, resources: Resources) -> tuple[Node, list[Node]]:
    """The clause without the clitics that move to second position, and those clitics."""
    found: list[Node] = []

    def staying(nodes: tuple[Node, ...]) -> tuple[Node, ...]:
        kept = []
        for node in nodes:
            if is_clitic(node) and node.feats.Place != "Kept":
                found.append(node)
            elif lets_clitics_climb(node):
                rest, climbing = extracted(with_reflexive(node, resources), resources)
                found.extend(climbing)
                kept.append(rest)
            else:
                kept.append(node)
        return tuple(kept)

    left, right = staying(clause.left), staying(clause.right)
    return (clause._replace(left=left, right=right) if found else clause), found
