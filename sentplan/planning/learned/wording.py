"""How likely a person is to write each phrase of a sentence, given what the sentence says."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from sentplan.errors import LexiconError
from sentplan.planning.learned.phrases import LONGEST_PHRASE, anonymous, is_value

EVERYWHERE = ""
"""The unit of the phrases that any sentence may hold."""

FEATURES = (
    *(f"phrase:{length}" for length in range(1, LONGEST_PHRASE + 1)),
    *(f"phrase_at_value:{length}" for length in range(2, LONGEST_PHRASE + 1)),
    *(f"loose_phrase:{length}" for length in range(2, LONGEST_PHRASE + 1)),
    "token",
    "strange_pair",
)
_AT_VALUE, _LOOSE = LONGEST_PHRASE - 2, 2 * LONGEST_PHRASE - 3
_TOKEN, _STRANGE = len(FEATURES) - 2, len(FEATURES) - 1

Chances = dict[str, float]


class Phrasing(NamedTuple):
    """The phrases of a text so far."""

    features: tuple[float, ...] = (0.0,) * len(FEATURES)
    used: Mapping[str, int] = {}


class WordingModel:
    """For each unit of meaning, the chance that a reference has a phrase in its sentence.

    Summed over the phrases of a text, these chances are the matches to expect with what people
    would write. The stored form is `{unit: {percent: "phrase|phrase"}}`.
    """

    def __init__(self, tables: Mapping[str, Mapping[str, str]]) -> None:
        self._tables = tables
        self._table = lru_cache(maxsize=2048)(self._read)
        self.chances = lru_cache(maxsize=512)(self._chances)

    def knows(self, unit: str) -> bool:
        return unit in self._tables

    def _read(self, unit: str) -> Chances:
        try:
            return {
                phrase: chance
                for percent, listed in self._tables.get(unit, {}).items()
                for chance in [1 - (1 - int(percent) / 100) ** 2]
                for phrase in listed.split("|")
            }
        except (AttributeError, TypeError, ValueError):
            raise LexiconError("The lexicon's wording model is damaged. Learn it again.") from None

    def _chances(self, units: tuple[str, ...], domain: str | None) -> tuple[Chances, ...]:
        own = [in_domain(unit, domain) for unit in units]
        names = [one if one in self._tables else unit for one, unit in zip(own, units, strict=True)]
        return tuple([self._table(name) for name in (EVERYWHERE, *names)])

    def extended(
        self, before: Phrasing, words: Sequence[str], start: int, tables: tuple[Chances, ...]
    ) -> Phrasing:
        """The text with the phrases that end in `words[start:]`. A repeat is less likely to match."""
        features, used = list(before.features), dict(before.used)
        loose_words = anonymous(words)
        values = [is_value(word) for word in words]
        for last in range(start, len(words)):
            phrase = loose = ""
            has_value = False
            for first in range(last, max(last - LONGEST_PHRASE, -1), -1):
                length = last - first + 1
                phrase = f"{words[first]} {phrase}" if phrase else words[first]
                loose = f"{loose_words[first]} {loose}" if loose else loose_words[first]
                has_value = has_value or values[first]
                if length == 1 and has_value:
                    continue
                chance = loose_chance = 0.0
                for table in tables:
                    if (found := table.get(phrase, 0.0)) > chance:
                        chance = found
                    if has_value and (found := table.get(loose, 0.0)) > loose_chance:
                        loose_chance = found
                if not (chance or loose_chance):
                    features[_STRANGE] += length == 2
                    break
                times = used[phrase] = used.get(phrase, 0) + 1
                place = _AT_VALUE + length if values[first] or values[last] else length - 1
                features[place] += chance**times
                features[_LOOSE + length] += loose_chance**times
            features[_TOKEN] += 1
        return Phrasing(tuple(features), used)


def in_domain(unit: str, domain: str | None) -> str:
    return f"{domain}/{unit}" if domain else unit
