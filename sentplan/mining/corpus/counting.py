"""Counts of phrases by what their sentences say, and of the order of facts."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from sys import intern
from typing import NamedTuple

from sentplan.lexicon import Lexicon
from sentplan.meaning import Meaning, Slot
from sentplan.meaning.facts import NAME
from sentplan.mining.corpus.samples import Wordage
from sentplan.mining.corpus.selection import ONE_DOMAIN_SHARE, units_of
from sentplan.planning.learned.phrases import (
    ANY_VALUE,
    anonymous,
    is_value,
    labelled_words,
    open_parts,
    phrases,
    value_word,
)
from sentplan.planning.learned.wording import EVERYWHERE, in_domain
from sentplan.realization import Language

_LEAST_CHANCE = 0.035
_FEWEST_SIGHTINGS = 2
_FEWEST_IN_DOMAIN = 25
# A count is trusted as if so many more texts had been seen: without the phrase, or at large.
_DOUBT, _DOMAIN_DOUBT = 3, 10
_LEAST_LIFT = 1.3
_WRITTEN_COUNTS = (5, 3, 2)

Tables = dict[str, dict[str, str]]


class Reading(NamedTuple):
    """One text, as it is counted."""

    meaning: Meaning | None
    units: frozenset[str]
    """Those of its meaning, with the word for each value."""
    sentences: tuple[Wordage, ...]
    order: tuple[str, ...]
    """Its relations, in the order of their first mention."""
    is_written: bool = False
    """It is an entry of the base, and no text of the corpus."""


class _Saying(NamedTuple):
    """The phrases of the sentences in which one text says a unit."""

    number: int
    domain: str | None
    phrases: frozenset[str]
    is_written: bool


def written_readings(base: Lexicon, language: Language) -> list[Reading]:
    """The base's best entries as if a few texts had used each: all there is of a rare relation."""
    readings: list[Reading] = []
    ranks: Counter[object] = Counter()
    for entry in base:
        rank = ranks[key := (entry.act, entry.domain, entry.facts)]
        ranks[key] += 1
        if rank < len(_WRITTEN_COUNTS):
            labels = {
                fact.value.number: value_word(fact.relation)
                for fact in entry.facts
                if isinstance(fact.value, Slot)
            }
            parts = open_parts(entry.tree, language)
            words = labelled_words(parts, defaultdict(lambda: value_word(NAME), labels))
            sentence = Wordage(entry.domain, tuple(units_of(entry.act, entry.facts)), words)
            units = frozenset((*sentence.units, *labels.values()))
            readings += [Reading(None, units, (sentence,), (), True)] * _WRITTEN_COUNTS[rank]
    return readings


def wording_tables(readings: Sequence[Reading], writers: int) -> Tables:
    """The stored form of a `WordingModel`, for a corpus with so many references to a meaning."""
    holders: dict[str, int] = {}
    sayings: dict[str, list[_Saying]] = {}
    for number, reading in enumerate(readings):
        for unit in reading.units:
            holders[unit] = holders.get(unit, 0) | 1 << number
        for (unit, domain), found in _phrases_by_unit(reading).items():
            sayings.setdefault(unit, []).append(_Saying(number, domain, found, reading.is_written))
    least = _LEAST_CHANCE / writers**0.5
    everywhere = _everywhere(sayings.pop(EVERYWHERE, []))
    tables = {EVERYWHERE: everywhere}
    for unit, rows in sorted(sayings.items()):
        for name, chances in _unit_tables(unit, rows, holders, least):
            tables[name] = _telling(chances, everywhere)
    return {unit: _stored(table, writers) for unit, table in tables.items() if table}


def _phrases_by_unit(reading: Reading) -> dict[tuple[str, str | None], frozenset[str]]:
    said: dict[tuple[str, str | None], frozenset[str]] = {}
    for place, (domain, units, words) in enumerate(reading.sentences):
        found = _phrases_of((".", *words) if place else words)
        for unit in units if reading.is_written else (EVERYWHERE, *units):
            key = unit, domain if unit else None
            said[key] = said[key] | found if key in said else found
    return said


def _phrases_of(words: tuple[str, ...]) -> frozenset[str]:
    # Interned, since a large corpus would otherwise hold each phrase thousands of times.
    return frozenset(map(intern, (*phrases(words), *phrases(anonymous(words)))))


def _unit_tables(
    unit: str, rows: list[_Saying], holders: dict[str, int], least: float
) -> Iterator[tuple[str, dict[str, float]]]:
    """The chances for a unit at large, and in each domain that has enough of it."""
    general = _chances(rows, holders[unit], holders, None, least)
    if value_word(unit) in holders:
        # A phrase with a value is found under that value's own relation.
        own_value = ((), (value_word(unit),))
        general = {key: one for key, one in general.items() if _named_values(key)[:1] in own_value}
    written = [row for row in rows if row.is_written and row.domain is None]
    domains = Counter(row.domain for row in rows if not row.is_written)
    for main, count in domains.most_common(1):
        if main and written and count >= ONE_DOMAIN_SHARE * domains.total():
            yield in_domain(unit, main), general
            yield unit, _chances(written, _bits(written), holders, None, least)
            return
    yield unit, general
    for domain, count in domains.items():
        if domain and _FEWEST_IN_DOMAIN <= count <= len(rows) - _FEWEST_IN_DOMAIN:
            own = [row for row in rows if row.domain == domain]
            yield in_domain(unit, domain), _chances(own, _bits(own), holders, general, least)


def _bits(rows: list[_Saying]) -> int:
    return sum(1 << row.number for row in rows)


def order_weights(readings: Iterable[Reading]) -> dict[str, float]:
    """For "a b", how surely a comes before b, where it mostly does."""
    counts = Counter(pair for reading in readings for pair in combinations(reading.order, 2))
    leads = {
        f"{first} {second}": round(
            (count - counts[second, first]) / (count + counts[second, first] + 2), 2
        )
        for (first, second), count in sorted(counts.items())
    }
    return {pair: lead for pair, lead in leads.items() if lead > 0.1}


def _everywhere(rows: list[_Saying]) -> dict[str, float]:
    counts = Counter(phrase for row in rows for phrase in row.phrases)
    fewest = max(_FEWEST_SIGHTINGS, _LEAST_CHANCE / 6 * len(rows))
    return {
        phrase: max(count / (len(rows) + _DOUBT), 0.01)
        for phrase, count in counts.items()
        if count >= fewest and not _named_values(phrase)
    }


def _chances(
    rows: list[_Saying],
    texts: int,
    holders: dict[str, int],
    prior: dict[str, float] | None,
    least: float,
) -> dict[str, float]:
    """A phrase with values is counted among the texts that have those values to say."""
    counts: Counter[str] = Counter()
    for row in rows:
        counts.update(row.phrases)
    sizes: dict[tuple[str, ...], int] = {}
    chances = {}
    seen = (phrase for phrase, count in counts.items() if count >= _FEWEST_SIGHTINGS)
    for phrase in seen if prior is None else prior:
        values = _named_values(phrase)
        if values not in sizes:
            able = texts
            for value in values:
                able &= holders.get(value, 0)
            sizes[values] = able.bit_count()
        if prior is None:
            chance = (counts[phrase] - 0.5) / (sizes[values] + _DOUBT)
        else:
            chance = (counts[phrase] + _DOMAIN_DOUBT * prior.get(phrase, 0)) / (
                sizes[values] + _DOMAIN_DOUBT
            )
        if chance >= least:
            chances[phrase] = min(chance, 1.0)
    return chances


def _named_values(phrase: str) -> tuple[str, ...]:
    if "<" not in phrase:
        return ()
    unnamed = (ANY_VALUE, value_word(NAME))
    return tuple([word for word in phrase.split() if is_value(word) and word not in unnamed])


def _telling(chances: dict[str, float], everywhere: dict[str, float]) -> dict[str, float]:
    return {
        phrase: chance
        for phrase, chance in chances.items()
        if chance > _LEAST_LIFT * everywhere.get(phrase, 0) and "|" not in phrase
    }


def _stored(chances: dict[str, float], writers: int) -> dict[str, str]:
    by_percent: dict[int, list[str]] = {}
    for phrase in sorted(chances):
        by_percent.setdefault(round(100 - 100 * (1 - chances[phrase]) ** writers), []).append(
            phrase
        )
    return {str(percent): "|".join(by_percent[percent]) for percent in sorted(by_percent)[::-1]}
