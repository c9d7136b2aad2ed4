"""A text as words that compare whatever their case, accents and punctuation."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

STEM_LENGTH = 4

_WORD = re.compile(
    r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])(?:\.[0-9]+)?|[0-9]+(?:[.,][0-9]+)?|[^\W\d_]+"
)
_GROUPED = re.compile(r"[0-9]{1,3}(?:,[0-9]{3})+(?:\.[0-9]+)?")
_LONGEST_ENDING = 3
_SHORTEST_MISSPELT = 6


class Words:
    """`keys[i]` is the folded word at `text[starts[i]:ends[i]]`."""

    def __init__(self, text: str) -> None:
        self.text = text
        found = list(_WORD.finditer(text))
        self.starts = [word.start() for word in found]
        self.ends = [word.end() for word in found]
        self.keys = [fold(word[0]) for word in found]
        self._letters = "".join(self.keys)
        edges = accumulate(map(len, self.keys), initial=0)
        self._word_at = {edge: index for index, edge in enumerate(edges)}

    def __len__(self) -> int:
        return len(self.keys)

    def runs(self, letters: str) -> Iterator[tuple[int, int]]:
        """(first, after) for each run of whole words with these letters, however it is spaced."""
        place = self._letters.find(letters) if letters else -1
        while place >= 0:
            first, after = self._word_at.get(place), self._word_at.get(place + len(letters))
            if first is not None and after is not None:
                yield first, after
            place = self._letters.find(letters, place + 1)

    def gap(self, index: int) -> str:
        """What stands between this word and the one before it."""
        return self.text[self.ends[index - 1] if index else 0 : self.starts[index]]

    def is_capitalized(self, index: int) -> bool:
        return self.text[self.starts[index]].isupper()


@lru_cache(maxsize=65536)
def fold(word: str) -> str:
    if word[0].isdigit():
        number = word.replace(",", "" if _GROUPED.fullmatch(word) else ".")
        return number.rstrip("0").rstrip(".") if "." in number else number
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=16384)
def keys_of(text: str) -> tuple[str, ...]:
    return tuple([fold(word) for word in _WORD.findall(text)])


def stem(key: str) -> str:
    return key if key[:1].isdigit() else key[:STEM_LENGTH]


def alike(one: str, other: str) -> bool:
    """Whether two folded words are one word, but for an ending or a slip in the middle."""
    if one == other:
        return True
    if one[:2] != other[:2] or one[0].isdigit():
        return False
    shorter, longer = sorted((len(one), len(other)))
    shared = max(STEM_LENGTH, shorter - 2, longer - _LONGEST_ENDING - 1)
    if shorter >= shared and one[:shared] == other[:shared]:
        return True
    return shorter >= _SHORTEST_MISSPELT and longer - shorter <= 1 and one[-3:] == other[-3:]
