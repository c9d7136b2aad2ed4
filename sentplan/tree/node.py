"""An immutable, ordered dependency tree."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeAlias, cast

from sentplan.errors import LimitError
from sentplan.tree.features import NO_FEATURES, Features

MAX_DEPTH = 100

Fields: TypeAlias = (
    "tuple[str, str, str, Features, tuple[Node, ...], tuple[Node, ...], int | None, int]"
)


class Node(NamedTuple):
    """A word with its dependents, in their order on each side. Subtrees are shared freely."""

    lemma: str
    pos: str
    rel: str = "root"
    feats: Features = NO_FEATURES
    left: tuple[Node, ...] = ()
    right: tuple[Node, ...] = ()
    slot: int | None = None
    """The number of the value that stands here in place of a lemma."""
    says: int = 0
    """Bit i is set when this word, not its dependents, expresses fact i."""

    @property
    def dependents(self) -> tuple[Node, ...]:
        return self.left + self.right

    def dependent(self, rel: str) -> Node | None:
        """The first dependent with this relation."""
        for dependent in self.left + self.right:
            if dependent.rel == rel:
                return dependent
        return None

    def walk(self) -> Iterator[Node]:
        """Every node, in the order of the sentence."""
        for dependent in self.left:
            yield from dependent.walk()
        yield self
        for dependent in self.right:
            yield from dependent.walk()

    def transform(self, change: Callable[[Node], Node]) -> Node:
        """The tree with `change` applied to every node, dependents first."""
        if not (self.left or self.right):
            return change(self)
        left = tuple([dependent.transform(change) for dependent in self.left])
        right = tuple([dependent.transform(change) for dependent in self.right])
        return change(self._replace(left=left, right=right))

    def without(self, dependent: Node) -> Node:
        """This node less one of its own dependents."""
        return self._replace(
            left=tuple([node for node in self.left if node is not dependent]),
            right=tuple([node for node in self.right if node is not dependent]),
        )

    def with_features(self, **changes: str | None) -> Node:
        return self._replace(feats=self.feats.but(**changes))

    def __str__(self) -> str:
        from sentplan.tree.brackets import write_brackets

        return write_brackets(self)

    def _repr_html_(self) -> str:
        from sentplan.display import html_of

        return html_of(self)


make_node = cast("Callable[[Fields], Node]", partial(tuple.__new__, Node))
"""A node from a tuple of all its fields, in a third of the time that `Node(...)` takes."""


def with_rel(node: Node, rel: str) -> Node:
    """The same phrase in another relation."""
    lemma, pos, _, feats, left, right, slot, says = node
    return make_node((lemma, pos, rel, feats, left, right, slot, says))


def too_deep() -> LimitError:
    return LimitError(f"The tree is nested more than {MAX_DEPTH} deep. Split the sentence.")
