"""Noticing a right value in a wrong place: "Luna is near Orso" for "Orso is near Luna"."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from sentplan.meaning import Fact, Meaning
from sentplan.meaning.ontology import fold_name
from sentplan.mining.alignment.words import stem
from sentplan.neural.guard.evidence import Evidence, roles_of
from sentplan.neural.guard.reading import Reading, is_telling, value_of
from sentplan.neural.pipeline.values import Values

# In log odds: how much better two values must fit each other's places than their own.
_SUSPICION = 5.0
# What one run of words is worth when the grammar's own text has it beside the same value.
_DRAFT_WEIGHT = 1.5
# In log odds: the least that a value's surroundings may speak for its relation.
_LEAST_FIT = -1.0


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


def unrelated_facts(
    meaning: Meaning, reading: Reading, draft: Reading | None, evidence: Evidence, values: Values
) -> Iterator[Fact]:
    """The triples whose value is said with no sign of their relation.

    A sign is a word of the relation's name in the same sentence, the grammar's own words beside
    the value, or surroundings in which the corpus had the relation.
    """
    for index, fact in enumerate(meaning.facts):
        role = fold_name(fact.relation)
        own = [(one, contexts) for one, contexts in reading.contexts if index in one.facts]
        if not own or not (draft or evidence.knows(role)):
            continue
        named = set(map(stem, values.relation_words(fact.relation)))
        drafted = {
            context
            for mention, contexts in (draft.contexts if draft else ())
            for context in contexts
            if index in mention.facts and is_telling(context)
        }
        if not any(
            named & reading.stems_around(mention)
            or drafted.intersection(contexts)
            or (evidence.knows(role) and evidence.fit(role, contexts) > _LEAST_FIT)
            for mention, contexts in own
        ):
            yield fact


def _places(meaning: Meaning, reading: Reading) -> dict[str, _Place]:
    places: dict[str, _Place] = {}
    for mention, contexts in reading.contexts:
        text = reading.text[mention.start : mention.end]
        place = _Place(text, roles_of(mention, meaning), [])
        places.setdefault(value_of(mention, meaning), place).contexts.extend(contexts)
    return places
