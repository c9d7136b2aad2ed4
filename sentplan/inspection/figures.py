"""Trees made ready to draw, in the terminal or in a page."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from sentplan.inspection.dsynts import dsynts_label, lexeme
from sentplan.meaning import Fact
from sentplan.planning import PlanNode, Utterance
from sentplan.tree import Node

LABELLINGS = ("ud", "dsynts")


class Figure(NamedTuple):
    label: str
    detail: str
    edges: tuple[str, ...]
    """What joins it to its parent, in each labelling."""
    fact: int | None
    """The first fact that it expresses, which colours it."""
    children: tuple[Figure, ...]


def tree_figure(node: Node) -> Figure:
    return Figure(
        lexeme(node),
        "\n".join([node.pos, *node.feats.split("|")]).rstrip(),
        ("" if node.rel == "root" else node.rel, dsynts_label(node)),
        (node.says & -node.says).bit_length() - 1 if node.says else None,
        tuple(map(tree_figure, node.dependents)),
    )


def draw(tree: Node, labels: str = "ud") -> str:
    """The tree in text, a word a line, with `ud` or `dsynts` labels."""
    return "\n".join(_lines(tree_figure(tree), LABELLINGS.index(labels), "", ""))


def _lines(figure: Figure, labelling: int, branch: str, indent: str) -> Iterator[str]:
    edge = figure.edges[labelling]
    yield f"{branch}{edge + ': ' if edge else ''}{figure.label}  {' '.join(figure.detail.split())}"
    for number, child in enumerate(figure.children, 1):
        corner, rail = ("└─ ", "   ") if number == len(figure.children) else ("├─ ", "│  ")
        yield from _lines(child, labelling, indent + corner, indent + rail)


def plan_figure(said: Utterance) -> Figure:
    """The operations of an utterance, down to its entries. A neural backend has none."""
    colours = fact_colours(said)

    def figure(node: PlanNode) -> Figure:
        detail = "\n".join(f"{fact.relation} = {fact.value}" for fact in node.facts)
        colour = colours.get(node.facts[0]) if node.facts else None
        return Figure(node.label, detail, (), colour, tuple(map(figure, node.children)))

    return figure(said.plan or PlanNode(said.backend))


def fact_colours(said: Utterance) -> dict[Fact, int]:
    return {fact: number for number, fact in enumerate(said.meaning.facts)}
