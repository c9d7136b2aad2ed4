"""Small operations on deep trees that several parts of the planner share."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from sentplan.tree import Node

NOMINAL = frozenset({"NOUN", "PROPN"})


def with_rel(node: Node, rel: str) -> Node:
    return Node(node[0], node[1], rel, *node[3:])


def with_dependents(node: Node, left: tuple[Node, ...], right: tuple[Node, ...]) -> Node:
    return Node(node.lemma, node.pos, node.rel, node.feats, left, right, node.slot, node.says)


def prepended(node: Node, *dependents: Node) -> Node:
    return with_dependents(node, dependents + node.left, node.right)


def appended(node: Node, *dependents: Node) -> Node:
    return with_dependents(node, node.left, node.right + dependents)


def conjuncts(node: Node) -> tuple[Node, ...]:
    """The members of a coordination, or else the node itself."""
    return tuple([member for member in node.right if member.rel == "conj"]) or (node,)


def nodes(tree: Node) -> list[Node]:
    """Every node, heads first. It is several times as fast as walking in order."""
    found = [tree]
    for node in found:
        found += node.left
        found += node.right
    return found


def said_by(tree: Node) -> int:
    """The facts that a phrase expresses, as bits."""
    says = 0
    for node in nodes(tree):
        says |= node.says
    return says


def unmarked(tree: Node) -> Node:
    """The phrase without its fact bits, so that equal words compare equal."""
    return tree.transform(lambda node: node._replace(says=0) if node.says else node)


def marked_as_both(first: Node, second: Node) -> Node:
    """One of two equal phrases, expressing the facts of both."""
    return first._replace(
        left=tuple(map(marked_as_both, first.left, second.left)),
        right=tuple(map(marked_as_both, first.right, second.right)),
        says=first.says | second.says,
    )


def replaced(tree: Node, wanted: Callable[[Node], bool], change: Callable[[Node], Node]) -> Node:
    """The tree with its topmost wanted nodes changed."""
    if wanted(tree):
        return change(tree)
    if not (tree.left or tree.right):
        return tree
    return with_dependents(
        tree,
        tuple([replaced(node, wanted, change) for node in tree.left]),
        tuple([replaced(node, wanted, change) for node in tree.right]),
    )


def last_word(tree: Node) -> Node:
    while tree.right:
        tree = tree.right[-1]
    return tree


def ending_with(tree: Node, dependent: Node) -> Node:
    """The tree with one more dependent on its last word."""
    if not tree.right:
        return appended(tree, dependent)
    *others, last = tree.right
    return with_dependents(tree, tree.left, (*others, ending_with(last, dependent)))


def grafted(place: Node, phrase: Node) -> Node:
    """The phrase in the place of a node, with that node's relation, features and dependents."""
    return Node(
        phrase.lemma,
        phrase.pos,
        place.rel,
        phrase.feats.overlaid(place.feats),
        place.left + phrase.left,
        phrase.right + place.right,
        phrase.slot,
        phrase.says | place.says,
    )


def coordinated(conjunction: Node, members: Sequence[Node]) -> Node:
    """The members under a conjunction, which takes over the first one's relation."""
    if len(members) == 1:
        return members[0]
    joined = tuple([with_rel(member, "conj") for member in members])
    return Node(
        conjunction.lemma,
        conjunction.pos,
        members[0].rel,
        conjunction.feats,
        conjunction.left,
        joined,
    )


def parts_of(node: Node, rel: str) -> tuple[Node, ...]:
    return tuple([dependent for dependent in node.left + node.right if dependent.rel == rel])
