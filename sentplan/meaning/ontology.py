"""The relations that a domain knows."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from sentplan.errors import MeaningError, suggest

Kind = Literal["text", "rating", "boolean", "number", "money", "date", "time"]


@dataclass(frozen=True)
class Relation:
    name: str
    kind: Kind = "text"
    label: str | None = None
    """The noun that names the relation in a sentence: "price range"."""
    aliases: tuple[str, ...] = ()
    """Other spellings accepted in input: `priceRange` for `price_range`."""
    words: tuple[str, ...] = ()
    """The lemmas by which reviews mention it: service, staff, waiter."""
    scale: tuple[int, int] = (1, 5)
    """The worst and the best rating."""
    order: tuple[str, ...] = ()
    """Text values from low to high, where they compare: cheap, moderate, expensive."""
    better: Literal["high", "low"] | None = None
    """Which end people prefer; for a boolean, "high" is yes. A high rating is always better."""
    unit: str | None = None
    """The noun or currency code of a bare number."""
    parent: str | None = None
    """The attribute that this one is a part of: food quality for portions."""
    proposed: bool = False
    """Suggested by the miner and not yet accepted."""


@dataclass(frozen=True)
class Ontology:
    relations: tuple[Relation, ...] = ()
    entity: str | None = None
    """The noun for what the domain describes: "restaurant"."""
    entity_words: tuple[str, ...] = ()
    """The lemmas by which reviews mention it: restaurant, place, spot."""
    open: bool = field(default=False, kw_only=True)
    """Whether a relation that is not listed is worded from its name."""

    def __iter__(self) -> Iterator[Relation]:
        return iter(self.relations)

    def get(self, name: str) -> Relation | None:
        """The relation with this name or alias, whatever its letter case and separators."""
        return self._by_spelling.get(name) or self._by_spelling.get(fold_name(name))

    def __getitem__(self, name: str) -> Relation:
        relation = self.get(name)
        if relation is None:
            names = (spelling for known in self for spelling in (known.name, *known.aliases))
            raise MeaningError(f"The lexicon has no relation {name!r}. {suggest(name, names)}")
        return relation

    def overlaid(self, upper: Ontology) -> Ontology:
        """Both ontologies as one; where they differ, `upper` holds."""
        merged = {relation.name: relation for relation in self}
        for relation in upper:
            lower = merged.get(relation.name, relation)
            merged[relation.name] = replace(
                relation,
                label=relation.label or lower.label,
                aliases=tuple(dict.fromkeys(relation.aliases + lower.aliases)),
                words=tuple(dict.fromkeys(relation.words + lower.words)),
                order=relation.order or lower.order,
                better=relation.better or lower.better,
                unit=relation.unit or lower.unit,
            )
        return Ontology(
            tuple(merged.values()),
            upper.entity or self.entity,
            tuple(dict.fromkeys(upper.entity_words + self.entity_words)),
            open=self.open or upper.open,
        )

    @cached_property
    def _by_spelling(self) -> dict[str, Relation]:
        # Later pairs win: an exact spelling over a folded one, a name over an alias.
        exact = [(alias, relation) for relation in self for alias in relation.aliases]
        exact += [(relation.name, relation) for relation in self]
        return {fold_name(name): relation for name, relation in exact} | dict(exact)


def fold_name(name: str) -> str:
    """One spelling for `priceRange`, `price_range` and `Price range`."""
    return name.casefold().replace("_", "").replace(" ", "").replace("-", "")
