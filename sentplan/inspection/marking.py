"""An utterance cut at the edges of its spans, and written as HTML."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from html import escape
from itertools import pairwise

from sentplan.meaning import Fact
from sentplan.planning import Utterance


def runs(said: Utterance) -> Iterator[tuple[str, list[Fact]]]:
    """Each stretch of the text with the facts that it expresses. Facts can share words."""
    edges = sorted({0, len(said.text), *(edge for span in said.spans for edge in span[1:])})
    position = {edge: index for index, edge in enumerate(edges)}
    facts: list[list[Fact]] = [[] for _ in edges[1:]]
    for fact, start, end in said.spans:
        for index in range(position[start], position[end]):
            facts[index].append(fact)
    for (start, end), expressed in zip(pairwise(edges), facts, strict=True):
        yield said.text[start:end], expressed


def marked(said: Utterance, attributes: Callable[[list[Fact]], dict[str, str]]) -> str:
    parts = []
    for text, facts in runs(said):
        if facts:
            listed = "".join(
                f' {name}="{escape(value)}"' for name, value in attributes(facts).items()
            )
            parts.append(f"<mark{listed}>{escape(text)}</mark>")
        else:
            parts.append(escape(text))
    return "".join(parts)


def to_html(said: Utterance) -> str:
    """The text as HTML, with the words of each fact in a `<mark data-relation="...">`."""
    return marked(said, lambda facts: {"data-relation": " ".join(fact.relation for fact in facts)})
