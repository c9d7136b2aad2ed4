"""Noticing that two values have changed places: "Luna is near Orso" for "Orso is near Luna"."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from sentplan.meaning import Meaning
from sentplan.neural.guard.evidence import Evidence, roles_of
from sentplan.neural.guard.reading import Reading, value_of

# In log odds: how much better two values must fit each other's places than their own.
_SUSPICION = 5.0
# What one run of words is worth when the grammar's own text has it beside the same value.
_DRAFT_WEIGHT = 1.5


class _Place(NamedTuple):
    """Where one value stands in a text."""

    text: str
    roles: list[str]
    contexts: list[str]


def exchanged_values(
    meaning: Meaning, reading: Reading, draft: Reading | None, evidence: Evidence
) -> Iterator[tuple[str, str]]:
    places = _places(meaning, reading)
    drafted = _places(meaning, draft) if draft else {}

    def fit(value: str, place: str, by_corpus: bool) -> float:
        contexts, roles = places[place].contexts, places[value].roles
        shared = set(contexts) & set(drafted[value].contexts if value in drafted else ())
        learned = max(evidence.fit(role, contexts) for role in roles) if by_corpus else 0
        return learned + _DRAFT_WEIGHT * len(shared)

    for one, other in combinations(places, 2):
        known = all(map(evidence.knows, places[one].roles + places[other].roles))
        crossed = fit(one, other, known) + fit(other, one, known)
        if crossed - fit(one, one, known) - fit(other, other, known) > _SUSPICION:
            yield places[one].text, places[other].text


def _places(meaning: Meaning, reading: Reading) -> dict[str, _Place]:
    places: dict[str, _Place] = {}
    for mention, contexts in reading.contexts:
        text = reading.text[mention.start : mention.end]
        place = _Place(text, roles_of(mention, meaning), [])
        places.setdefault(value_of(mention, meaning), place).contexts.extend(contexts)
    return places
