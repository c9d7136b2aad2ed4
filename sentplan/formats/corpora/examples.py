"""What every reader yields."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from sentplan.meaning import Meaning

BLANK = "The row has no meaning."


class Example(NamedTuple):
    """One row of a corpus. Rows count from 0 in each file, without the header."""

    meaning: Meaning
    references: tuple[str, ...] = ()
    row: int = 0
    category: str | None = None
    file: str | None = None


class BadRow(NamedTuple):
    """A row that holds no meaning. It keeps its place, so that later rows do not shift."""

    row: int
    problem: str
    file: str | None = None

    def __str__(self) -> str:
        place = f"row {self.row + 1}"
        return f"{self.file}, {place}: {self.problem}" if self.file else f"{place}: {self.problem}"


def grouped(examples: Iterable[Example]) -> list[Example]:
    """One example for each distinct meaning, with all of its references, in order of first use."""
    firsts: dict[Meaning, Example] = {}
    references: dict[Meaning, list[str]] = {}
    for example in examples:
        firsts.setdefault(example.meaning, example)
        references.setdefault(example.meaning, []).extend(example.references)
    return [first._replace(references=tuple(references[key])) for key, first in firsts.items()]
