"""The results of an evaluation, as data and as a table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sentplan.evaluation.variety import Variety


class Scores(NamedTuple):
    """A measure is None where it has nothing to go on: no references, or no slots."""

    texts: int
    bleu: float | None
    chrf: float | None
    nist: float | None
    slot_error_rate: float | None
    """Missing, wrong and added slots, as a percentage of all slots."""
    wrong_outputs: int | None
    """The texts with at least one slot error."""


class Interval(NamedTuple):
    """Holds the middle 95% of the bootstrap's resamples."""

    low: float
    high: float


class Worst(NamedTuple):
    line: int
    """Of the outputs, from 1."""
    text: str
    reference: str | None
    chrf: float | None
    problems: tuple[str, ...]


_HEADINGS = ("", "texts", "BLEU", "chrF++", "NIST", "slot errors %", "wrong texts")


@dataclass(frozen=True)
class Report:
    protocol: str
    overall: Scores
    splits: Mapping[str, Scores]
    """Those of seen, unseen, short and long that hold any text."""
    intervals: Mapping[str, Interval]
    """For bleu, chrf and slot_error_rate."""
    variety: Variety
    worst: tuple[Worst, ...]

    def as_dict(self) -> dict[str, object]:
        return {
            "protocol": self.protocol,
            "overall": self.overall._asdict(),
            "splits": {name: scores._asdict() for name, scores in self.splits.items()},
            "intervals": {name: interval._asdict() for name, interval in self.intervals.items()},
            "variety": self.variety._asdict(),
            "worst": [output._asdict() for output in self.worst],
        }

    def __str__(self) -> str:
        parts = [self._table(), f"{self.protocol}\n{self._variety()}"]
        if self.worst:
            parts.append("Worst outputs\n" + "\n".join(map(_worst, self.worst)))
        return "\n\n".join(parts)

    def _table(self) -> str:
        rows: list[Sequence[str]] = [_HEADINGS, ("all", *map(_cell, self.overall))]
        if self.intervals:
            spans = {name: f"{low:.1f}-{high:.1f}" for name, (low, high) in self.intervals.items()}
            rows.append(("95% interval", *(spans.get(name, "") for name in Scores._fields)))
        rows += [(name, *map(_cell, scores)) for name, scores in self.splits.items()]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join(
            "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()
            for name, *cells in rows
        )

    def _variety(self) -> str:
        variety = self.variety
        return (
            f"Variety: {variety.distinct_texts:.1f}% distinct texts, {variety.vocabulary} words, "
            f"{variety.trigrams} trigrams, {variety.entropy:.2f} bits a word, "
            f"{variety.length:.1f} tokens a text."
        )


def _cell(figure: float | None) -> str:
    return "-" if figure is None else str(figure) if isinstance(figure, int) else f"{figure:.2f}"


def _worst(output: Worst) -> str:
    notes = [*output.problems, *([] if output.chrf is None else [f"chrF++ {output.chrf:.1f}"])]
    lines = [f"line {output.line}: {'; '.join(notes)}", f"  output:    {output.text}"]
    return "\n".join(lines + ([f"  reference: {output.reference}"] if output.reference else []))
