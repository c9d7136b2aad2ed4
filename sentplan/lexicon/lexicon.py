"""A lexicon: an ontology with the entries that word it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sentplan.display import html_of
from sentplan.errors import LexiconError
from sentplan.files import StrPath
from sentplan.lexicon.entry import Entry
from sentplan.meaning import Ontology, Term, Value


class Rejection(NamedTuple):
    """A sentence that the miner dropped."""

    text: str
    filter: str
    reason: str
    row: int | None = None


class MiningReport(NamedTuple):
    funnel: tuple[tuple[str, int], ...] = ()
    """Each stage in order, with how many sentences or clauses were left after it."""
    rejected: tuple[Rejection, ...] = ()
    """A sample from each filter."""
    notes: tuple[str, ...] = ()
    """Matched columns, skipped rows and gaps, as sentences for the user."""


@dataclass(frozen=True, repr=False)
class Lexicon:
    """Entries stand in order of preference."""

    name: str
    lang: str
    ontology: Ontology
    entries: tuple[Entry, ...]
    terms: Mapping[tuple[str, str], Term] = field(default_factory=dict)
    """How a value is worded in a slot, by (relation, value); the relation "" stands for any."""
    models: Mapping[str, Any] = field(default_factory=dict)
    """Learned tables, such as the ranker, as JSON data by name."""
    report: MiningReport | None = None

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)

    def __repr__(self) -> str:
        return f"<Lexicon {self.name!r} ({self.lang}), {len(self)} entries>"

    def find(
        self, relation: str | None = None, value: Value | None = None, act: str | None = None
    ) -> list[Entry]:
        """The entries that say this relation, with this value, in this act."""
        name = None if relation is None else self.ontology[relation].name
        return [
            entry
            for entry in self.entries
            if act in (None, entry.act)
            and (
                (name is None and value is None)
                or any(
                    name in (None, fact.relation) and value in (None, fact.value)
                    for fact in entry.facts
                )
            )
        ]

    def overlaid(self, upper: Lexicon) -> Lexicon:
        """Both lexicons as one, with the entries of `upper` first."""
        if upper.lang != self.lang:
            raise LexiconError(
                f"Cannot layer {upper.name!r} ({upper.lang}) over {self.name!r} ({self.lang}). "
                "Use lexicons of one language."
            )
        shadowed = {(entry.act, entry.domain, entry.brackets) for entry in upper.entries}
        kept = [
            entry
            for entry in self.entries
            if (entry.act, entry.domain, entry.brackets) not in shadowed
        ]
        return Lexicon(
            upper.name,
            self.lang,
            self.ontology.overlaid(upper.ontology),
            (*upper.entries, *kept),
            {**self.terms, **upper.terms},
            {**self.models, **upper.models},
            upper.report or self.report,
        )

    def save(self, path: StrPath) -> None:
        from sentplan.lexicon.xml_writer import write_lexicon

        write_lexicon(self, path)

    def _repr_html_(self) -> str:
        return html_of(self)
