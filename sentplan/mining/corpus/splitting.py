"""One clause for each fact of a tree that says several: aggregation, run backwards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sentplan.meaning import Fact, Slot, Value
from sentplan.planning.trees import nodes, prepended, said_by, with_dependents, with_rel
from sentplan.tree import Node

_REQUIRED = frozenset({"nsubj", "obj", "pred", "xcomp", "ccomp"})


class Piece(NamedTuple):
    fact: Fact
    tree: Node
    values: tuple[Value, ...]
    is_main: bool
    """It keeps the main clause, and with it the act. Any other piece merely informs."""


def pieces(tree: Node, facts: Sequence[Fact], values: Sequence[Value]) -> Iterator[Piece]:
    for index, (subject, relation, value) in enumerate(facts):
        if not isinstance(subject, Slot):
            continue
        numbers = {subject.number: 0} | ({value.number: 1} if isinstance(value, Slot) else {})
        fact = Fact(Slot(0), relation, Slot(1) if isinstance(value, Slot) else value)
        samples = tuple([values[number] if number < len(values) else "" for number in numbers])
        for clause in (tree, *_embedded(tree, subject.number)):
            pruned = _pruned(clause, 1 << index, numbers)
            if pruned is not None and said_by(pruned) and _is_whole(pruned, tree, numbers):
                yield Piece(fact, with_rel(pruned, "root"), samples, clause is tree)


def _is_whole(pruned: Node, tree: Node, numbers: dict[int, int]) -> bool:
    had = sorted(numbers[node.slot] for node in nodes(tree) if node.slot in numbers)
    return (
        pruned.pos == "VERB"
        and sorted(one.slot for one in nodes(pruned) if one.slot is not None) == had
    )


def _embedded(tree: Node, entity: int) -> Iterator[Node]:
    """What the modifiers of the entity, or of the noun that it is said to be, say as clauses."""
    name = Node("", "PROPN", "nsubj", slot=entity)
    for node in nodes(tree):
        if node.slot == entity:
            yield from _relatives(node, name)
    subject = tree.dependent("nsubj")
    for verb in (tree, *(node for node in tree.right if node.rel == "conj")):
        noun = verb.dependent("pred")
        if not (subject and subject.slot == entity and noun) or verb.feats or tree.feats:
            continue
        if noun.pos in ("NOUN", "PROPN") and noun.dependent("case") is None:
            copula = Node(verb.lemma, "VERB", left=(name,))
            yield from _relatives(noun, name)
            for modifier in noun.right:
                if modifier.rel == "nmod" and modifier.slot is not None:
                    yield with_dependents(copula, copula.left, (with_rel(modifier, "pred"),))


def _relatives(noun: Node, name: Node) -> Iterator[Node]:
    for clause in noun.right:
        gap = clause.dependent("nsubj")
        if clause.rel == "acl:relcl" and gap is not None and gap.feats.PronType == "Rel":
            yield prepended(clause.without(gap), name).with_features(Commas=None)
        elif clause.rel == "acl" and clause.feats.VerbForm == "Ger":
            yield prepended(clause, name).with_features(Commas=None, VerbForm=None)


def _pruned(node: Node, bit: int, numbers: dict[int, int]) -> Node | None:
    """The phrase less all that says another fact, or None if that would break it."""
    if (node.says & ~bit and node.slot not in numbers) or node.slot not in (None, *numbers):
        return None
    sides: tuple[list[Node], list[Node]] = [], []
    for side, dependents in zip(sides, (node.left, node.right), strict=True):
        for dependent in dependents:
            below = nodes(dependent)
            is_needed = any(one.says & bit or one.slot in numbers for one in below)
            is_foreign = any(one.says or one.slot is not None for one in below)
            if not is_needed and (is_foreign or dependent.rel == "conj"):
                # A conjunct that says no other fact may hold the very words that tell this one.
                if dependent.rel in _REQUIRED or not is_foreign:
                    return None
                continue
            if (kept := _pruned(dependent, bit, numbers)) is None:
                return None
            side.append(kept)
    slot = None if node.slot is None else numbers[node.slot]
    kept = with_dependents(node, tuple(sides[0]), tuple(sides[1]))
    return _uncoordinated(kept._replace(slot=slot, says=int(bool(node.says & bit))), node)


def _uncoordinated(node: Node, before: Node) -> Node | None:
    """A coordination with one member left is that member, with what the members shared."""
    members = [one for one in node.right if one.rel == "conj"]
    if len(members) > 1 or not any(one.rel == "conj" for one in before.right):
        return node
    if not members:
        return None
    member = members[0]
    left = (*(one for one in node.left if one.rel != "cc:preconj"), *member.left)
    right = (*member.right, *(one for one in node.right if one is not member))
    feats = member.feats.overlaid(node.feats)
    return Node(member.lemma, member.pos, node.rel, feats, left, right, member.slot, member.says)
