"""Slot errors, read from the text alone."""

from __future__ import annotations

from typing import NamedTuple

from sentplan.meaning import Meaning
from sentplan.meaning.facts import NAME
from sentplan.mining.alignment import Alignment


class SlotErrors(NamedTuple):
    slots: int
    """The facts and names that can be looked for."""
    missing: tuple[str, ...]
    wrong: tuple[str, ...]
    added: tuple[str, ...]

    @property
    def total(self) -> int:
        return len(self.missing) + len(self.wrong) + len(self.added)

    def describe(self) -> tuple[str, ...]:
        kinds = {"lacks": self.missing, "misstates": self.wrong, "adds": self.added}
        return tuple(f"{kind} {slot}" for kind, slots in kinds.items() for slot in slots)


def slot_errors(meaning: Meaning, alignment: Alignment) -> SlotErrors:
    facts = meaning.facts
    values = {str(fact.value) for fact in facts}
    # An entity that is also some fact's value is counted once, as that fact.
    unnamed = [name for name in alignment.unnamed if name not in values]
    named = {mention.entity for mention in alignment.mentions} - {None} - values

    def written(indices: tuple[int, ...]) -> tuple[str, ...]:
        return tuple(f"{facts[index].relation}={facts[index].value}" for index in indices)

    return SlotErrors(
        slots=len(facts) - len(alignment.unchecked) + len(named) + len(unnamed),
        missing=(*(f"{NAME}={name}" for name in unnamed), *written(alignment.missing)),
        wrong=written(alignment.wrong),
        added=alignment.added,
    )
