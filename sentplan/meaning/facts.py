"""Facts, the dialogue acts that carry them, and the rhetorical links between them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from sentplan.meaning.values import Term, Value

ASKED = "?"
"""The value of a fact that an act asks about."""
DONT_CARE = "dont_care"
"""The value of a fact on which the user has no preference."""
NAME = "name"
"""The slot that names the entity."""

Entity: TypeAlias = str | Term | tuple[str | Term, ...]
"""A name, or several names of which the same is said."""


@dataclass(frozen=True, slots=True)
class Slot:
    """An open place in a lexicon entry. Slot 0 is the entity that the entry is about."""

    number: int

    def __str__(self) -> str:
        return f"${self.number}"


class Fact(NamedTuple):
    """One assertion. The subject is None when no entity is named."""

    subject: Entity | Slot | None
    relation: str
    value: Value | Slot


class Act(NamedTuple):
    """One dialogue act, such as inform or request, with the entity that it is about.

    Triples make one `inform` act whose facts have several subjects.
    """

    name: str
    facts: tuple[Fact, ...] = ()
    subject: Entity | None = None
    domain: str | None = None


class Link(NamedTuple):
    """A rhetorical relation: the satellite justifies, contrasts with, ... the nucleus."""

    kind: Literal["justify", "contrast", "concession", "elaboration"]
    nucleus: tuple[Fact, ...]
    satellite: tuple[Fact, ...]


class Meaning(NamedTuple):
    """Everything that one turn or one text is to say."""

    acts: tuple[Act, ...]
    links: tuple[Link, ...] = ()

    @property
    def facts(self) -> tuple[Fact, ...]:
        return tuple([fact for act in self.acts for fact in act.facts])
