"""How likely people are to write each phrase of a text, given what the text says."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from sentplan.errors import LexiconError
from sentplan.planning.learned.phrases import ANY_VALUE, LONGEST_PHRASE, is_value

EVERYWHERE = ""
"""The unit of the phrases that any sentence may hold."""

FEATURES = (
    *(f"phrase:{length}" for length in range(1, LONGEST_PHRASE + 1)),
    *(f"phrase_at_value:{length}" for length in range(2, LONGEST_PHRASE + 1)),
    *(f"loose_phrase:{length}" for length in range(2, LONGEST_PHRASE + 1)),
    "token",
    "strange_pair",
)
"""Expected matches of phrases: plain, with a value at an edge, and with any value in its place."""
_AT_VALUE, _LOOSE = LONGEST_PHRASE - 2, 2 * LONGEST_PHRASE - 3
_TOKEN, _STRANGE = len(FEATURES) - 2, len(FEATURES) - 1

Chances = dict[str, float]
_Match = tuple[str, int, float, int, float]
"""A phrase; its feature and chance; and its feature and chance with any values in it."""


class Phrasing(NamedTuple):
    """The phrases of a text so far."""

    features: tuple[float, ...] = (0.0,) * len(FEATURES)
    used: Mapping[str, int] = {}


class WordingModel:
    """For each unit of meaning, the chance that one of its references has a phrase.

    Summed over the phrases of a text, these chances are the matches to expect with what people
    would write. The stored form is `{unit: {percent: "phrase|phrase"}}`.
    """

    def __init__(self, tables: Mapping[str, Mapping[str, str]]) -> None:
        if not isinstance(tables, Mapping):
            raise _damaged()
        self._tables = tables
        self._table = lru_cache(maxsize=2048)(self._read)
        self.worth = lru_cache(maxsize=32768)(self._worth)

    def knows(self, unit: str) -> bool:
        return unit in self._tables

    def narrowed(self, unit: str, domain: str | None) -> str:
        """The unit within the domain, if that has a table of its own."""
        return own if self.knows(own := in_domain(unit, domain)) else unit

    def expectation(self, units: Iterable[str], domain: str | None) -> Expectation:
        """What to expect of a text that says these units."""
        names = dict.fromkeys([EVERYWHERE, *(self.narrowed(unit, domain) for unit in units)])
        return Expectation([self._table(name) for name in names if self.knows(name)])

    def _worth(
        self, words: tuple[str, ...], start: int, units: tuple[str, ...], domain: str | None
    ) -> tuple[float, ...]:
        """The features of one wording on its own."""
        return self.expectation(units, domain).extended(Phrasing(), words, start).features

    def _read(self, unit: str) -> Chances:
        chances: Chances = {}
        try:
            for percent, listed in self._tables[unit].items():
                chances |= dict.fromkeys(listed.split("|"), min(abs(int(percent)), 100) / 100)
        except (AttributeError, TypeError, ValueError):
            raise _damaged() from None
        return chances


class Expectation:
    def __init__(self, tables: Sequence[Chances]) -> None:
        self._tables = tables
        self._matches: dict[tuple[str, ...], tuple[list[_Match], bool]] = {}

    def chance(self, phrase: str) -> float:
        return max([table.get(phrase, 0.0) for table in self._tables], default=0.0)

    def extended(self, before: Phrasing, words: tuple[str, ...], start: int) -> Phrasing:
        """The text with the phrases that end in `words[start:]`. A repeat is less likely."""
        features, used, known = list(before.features), dict(before.used), self._matches
        for after in range(start + 1, len(words) + 1):
            window = words[max(after - LONGEST_PHRASE, 0) : after]
            matches, is_strange = known.get(window) or known.setdefault(
                window, self._ending(window)
            )
            features[_STRANGE] += is_strange
            for phrase, place, chance, loose_place, loose_chance in matches:
                times = used[phrase] = used.get(phrase, 0) + 1
                features[place] += chance**times
                features[loose_place] += loose_chance**times
        features[_TOKEN] += max(len(words) - start, 0)
        return Phrasing(tuple(features), used)

    def _ending(self, window: tuple[str, ...]) -> tuple[list[_Match], bool]:
        """The known phrases that end these words, and whether the last two are known only apart."""
        matches: list[_Match] = []
        phrase = loose = ""
        for length, word in enumerate(reversed(window), 1):
            is_open = is_value(word)
            phrase = f"{word} {phrase}".rstrip()
            loose = f"{ANY_VALUE if is_open else word} {loose}".rstrip()
            if length == 1 and is_open:
                continue
            chance, loose_chance = self.chance(phrase), self.chance(loose) * (loose != phrase)
            if not (chance or loose_chance):
                is_known = length == 2 and (is_open or self.chance(word) > 0)
                return matches, is_known
            place = _AT_VALUE + length if is_open or is_value(window[-1]) else length - 1
            matches.append((phrase, place, chance, _LOOSE + length, loose_chance))
        return matches, False


def _damaged() -> LexiconError:
    return LexiconError("The lexicon's wording model is damaged. Learn it again.")


def in_domain(unit: str, domain: str | None) -> str:
    return f"{domain}/{unit}" if domain else unit
