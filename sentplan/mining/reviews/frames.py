"""Finding the clauses of a sentence that state an opinion, by the grammar's frames."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from sentplan.errors import RealizationError
from sentplan.mining.reviews import tagging
from sentplan.mining.reviews.tagging import Word
from sentplan.mining.reviews.vocabulary import GENERAL, Vocabulary

_NAME = re.compile(r"\(\?P<\w+>|([a-z]+)")
_FIRST_SYMBOL = 0x100
_BUILT_IN_CLASSES = (
    *(tagging.NOUN, tagging.NAME, tagging.PLACE, tagging.CUISINE, tagging.DEGREE),
    *(tagging.LINKING, tagging.COMMA, tagging.BREAK, tagging.PROPER, tagging.NUMBER),
    *(tagging.UNKNOWN, "sign", "start", "end", "adjective", "idiom", "nominal", "verb"),
)


class Clause(NamedTuple):
    """One match of a frame. `first` and `last` count the sentence's words."""

    shape: str
    first: int
    last: int
    parts: dict[str, list[Word]]
    """The words of each of the frame's groups."""
    doubt: str | None
    """Why its surroundings keep it from being asserted."""


class _Scope(NamedTuple):
    shape: str
    before: bool
    pattern: re.Pattern[str]
    reason: str


class Frames:
    """Regular expressions over a sentence written as one symbol for the class of each word."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        classes = dict.fromkeys([*_BUILT_IN_CLASSES, *vocabulary.classes])
        self._symbols = {name: chr(_FIRST_SYMBOL + n) for n, name in enumerate(classes)}
        self._parts = dict(self._symbols)
        self._folder = vocabulary.language.folder
        for name, pattern in vocabulary.rows("patterns", 2):
            self._parts[name] = f"(?:{self._compiled(pattern).pattern})"
        self._frames = [
            (shape, self._compiled(pattern)) for shape, pattern in vocabulary.rows("frames", 2)
        ]
        self._scopes = [
            _Scope(shape, side == "before", self._compiled(pattern, side == "before"), reason)
            for shape, side, pattern, reason in vocabulary.rows("scopes", 4)
        ]

    def clauses(self, words: Sequence[Word]) -> list[Clause]:
        """In the order of the sentence."""
        symbols = self._symbols
        line = f"{symbols['start']}{''.join([symbols[w[0]] for w in words])}{symbols['end']}"
        return sorted(self._matches(line, words), key=lambda clause: clause.first)

    def _matches(self, line: str, words: Sequence[Word]) -> Iterator[Clause]:
        for shape, frame in self._frames:
            for match in frame.finditer(line):
                parts = {
                    group: list(words[match.start(group) - 1 : match.end(group) - 1])
                    for group, found in match.groupdict().items()
                    if found
                }
                doubt = self._doubt(shape, line, match)
                yield Clause(shape, match.start() - 1, match.end() - 2, parts, doubt)

    def _doubt(self, shape: str, line: str, match: re.Match[str]) -> str | None:
        for scope in self._scopes:
            if scope.shape in (GENERAL, shape) and (
                scope.pattern.search(line, 0, match.start())
                if scope.before
                else scope.pattern.match(line, match.end())
            ):
                return scope.reason
        return None

    def _compiled(self, pattern: str, at_end: bool = False) -> re.Pattern[str]:
        try:
            spelt = _NAME.sub(lambda name: self._parts[name[1]] if name[1] else name[0], pattern)
            return re.compile(f"(?:{spelt})$" if at_end else spelt, re.VERBOSE)
        except (KeyError, re.error) as error:
            raise RealizationError(
                f"Cannot read the pattern {pattern!r} in {self._folder / 'mining'}: {error}. "
                "Write a regular expression over the names of classes and earlier patterns."
            ) from None


@lru_cache(maxsize=8)
def frames_of(vocabulary: Vocabulary) -> Frames:
    return Frames(vocabulary)
