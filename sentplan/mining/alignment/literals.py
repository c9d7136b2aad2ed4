"""Finding a value itself in a text: inflected, reformatted, shortened or abbreviated."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from sentplan.errors import SentplanError
from sentplan.meaning import Term, Value
from sentplan.mining.alignment.words import Words, alike, fold, keys_of
from sentplan.planning.unseen.identifiers import read_identifier
from sentplan.planning.unseen.tables import word_roles
from sentplan.realization import Language
from sentplan.tree import features

WHOLE = 1.0
SHORTENED = 0.9
"""The closeness of a name less its qualifier, or of its initials."""
REORDERED = 0.85
ALTERED = 0.75
"""The closeness of a value with other endings, or of a measure without its unit."""
LOOSEST = 0.5
PART = 0.3
"""The closeness of one word of a name, which serves only to mention it again."""

_LARGEST_IN_WORDS = 100
_LONGEST_DATE = 6
_LONGEST_LOOSE_VALUE = 30
_ENDS_SENTENCE = re.compile(r"[.!?;]\s")


class Match(NamedTuple):
    """The words from `first` up to `after`."""

    first: int
    after: int
    closeness: float


class Spelling(NamedTuple):
    """The ways in which one value may be written."""

    shown: str
    whole: tuple[str, ...] = ()
    shortened: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()
    """The words of its core, for loose matches."""
    extra: tuple[str, ...] = ()
    """The words of its qualifier."""
    initials: str = ""
    date: datetime.date | None = None
    amount: str = ""


class LiteralFinder:
    def __init__(self, language: Language) -> None:
        self._language = language
        self.fillers = frozenset(map(fold, word_roles(language, "learning")["filler"]))
        self._articles = word_roles(language, "learning")["article"]
        self.spelling = lru_cache(maxsize=16384, typed=True)(self._spelling)

    def matches(self, spelling: Spelling, words: Words) -> list[Match]:
        found = [Match(*run, WHOLE) for form in spelling.whole for run in _runs(form, words)]
        if spelling.date:
            return found + list(self._dates(spelling.date, words))
        found += [
            Match(*run, SHORTENED) for form in spelling.shortened for run in _runs(form, words)
        ]
        found += [Match(*run, ALTERED) for run in _runs(spelling.amount, words)]
        found += _figures(spelling.keys, words)
        if spelling.initials:
            found += _initialisms(spelling.initials, words)
        if 0 < len(spelling.keys) <= _LONGEST_LOOSE_VALUE:
            found += self._loose(spelling, words)
        return found

    def _spelling(self, value: Value) -> Spelling:
        if isinstance(value, datetime.date):
            return Spelling(value.isoformat(), (_letters(value.isoformat()),), date=value)
        typed = value if isinstance(value, str) else self._language.word(value)
        name = read_identifier(typed, self._language)
        if name.date:
            return Spelling(name.text, (_letters(name.text),), date=name.date)
        whole = [typed, name.text] if not name.qualifier else [typed]
        whole += self._inflected(value if isinstance(value, Term) else name.text)
        if isinstance(value, int | float):
            whole.append(str(value))
        if name.text.isdecimal() and len(name.text) < 4 and int(name.text) <= _LARGEST_IN_WORDS:
            whole += self._in_words(int(name.text))
        core, _, rest = name.text.partition(", ") if name.resource else (name.text, "", "")
        shortened = [name.text, core]
        first, _, others = core.partition(" ")
        if first.lower() in self._articles:
            shortened.append(others)
        if name.resource and others.islower() and " " not in others:
            shortened.append(first)
        keys = keys_of(core)
        content = [key for key in keys if key not in self.fillers]
        return Spelling(
            name.text,
            tuple(dict.fromkeys(map(_letters, whole))),
            tuple(dict.fromkeys(map(_letters, shortened))),
            keys,
            keys_of(f"{rest} {name.qualifier or ''}"),
            "".join(key[0] for key in content) if len(content) > 1 and core[0].isupper() else "",
            amount=_letters(name.amount or ""),
        )

    def _inflected(self, value: Value) -> list[str]:
        try:
            if isinstance(value, str | Term) and hasattr(self._language, "forms"):
                return list(self._language.forms(value))
            return [self._language.word(value, features(Case=case)) for case in self._cases]
        except SentplanError:
            return []

    def _in_words(self, number: int) -> list[str]:
        cases = (None, *self._cases)
        return [self._language.spoken(number, features(Case=case)) for case in cases]

    @cached_property
    def _cases(self) -> tuple[str, ...]:
        """The cases, where the language marks them on more than its pronouns."""
        cases = next((row[1:] for row in self._language.table("features") if row[0] == "Case"), ())
        return cases if len(cases) > 3 else ()

    @cached_property
    def _months(self) -> list[str]:
        texts = (self._language.word(datetime.date(2000, month, 15)) for month in range(1, 13))
        return [max(keys_of(text), key=lambda key: (key.isalpha(), len(key))) for text in texts]

    def _dates(self, date: datetime.date, words: Words) -> Iterator[Match]:
        """Day, month and year in any order, with only an ordinal's ending or a filler between."""
        parts = [self._date_parts(key, date) for key in words.keys]
        for first in (index for index, part in enumerate(parts) if part):
            for after in range(first + 3, min(first + _LONGEST_DATE, len(parts)) + 1):
                span = range(first, after)
                if any(
                    not parts[index] and words.keys[index] not in self.fillers for index in span
                ):
                    break
                found = [parts[index] for index in span if parts[index]]
                if len(found) == 3 and set("".join(found)) == set("dmy") and parts[after - 1]:
                    yield Match(first, after, WHOLE)

    def _date_parts(self, key: str, date: datetime.date) -> str:
        if key.isdecimal() and len(key) <= 4:
            numbers = zip("dmy", (date.day, date.month, date.year), strict=True)
            return "".join(part for part, number in numbers if number == int(key))
        month = self._months[date.month - 1]
        return "m" if len(key) >= 3 and (month.startswith(key) or alike(month, key)) else ""

    def _loose(self, spelling: Spelling, words: Words) -> Iterator[Match]:
        """Runs of the value's words in any order, by the share of its letters that they hold."""
        wanted = [key for key in spelling.keys if key not in self.fillers] or list(spelling.keys)
        own = (*wanted, *spelling.extra)
        openings = {key[:2] for key in own}
        hits = {
            index: known
            for index, key in enumerate(words.keys)
            if key[:2] in openings and (known := next((one for one in own if alike(one, key)), ""))
        }
        for run in _with_pieces(self._hit_runs(hits, words)):
            heard = {hits[index] for index in run}
            share = sum(len(key) for key in wanted if key in heard) / sum(map(len, wanted))
            if any(key[0].isdigit() and key not in heard for key in wanted):
                share = min(share, PART)
            if share >= LOOSEST:
                is_exact = all(hits[index] == words.keys[index] for index in run)
                yield Match(run[0], run[-1] + 1, share * (REORDERED if is_exact else ALTERED))
            elif share and words.is_capitalized(run[0]) and len(words.keys[run[0]]) > 2:
                yield Match(run[0], run[-1] + 1, PART)

    def _hit_runs(self, hits: dict[int, str], words: Words) -> Iterator[list[int]]:
        run: list[int] = []
        for index, known in hits.items():
            if run and (
                known in (hits[one] for one in run) or not self._joined(run[-1], index, words)
            ):
                yield run
                run = []
            run.append(index)
        if run:
            yield run

    def _joined(self, last: int, index: int, words: Words) -> bool:
        between = words.keys[last + 1 : index]
        if len(between) > 2 or any(len(key) > 1 and key not in self.fillers for key in between):
            return False
        return len(words.keys[index - 1]) <= 2 or not _ENDS_SENTENCE.search(words.gap(index))


def _with_pieces(runs: Iterator[list[int]]) -> Iterator[list[int]]:
    """Each run, and its two sides at each gap: one of them may belong to another value."""
    for run in runs:
        yield run
        for cut in range(1, len(run)):
            if run[cut] > run[cut - 1] + 1:
                yield from (run[:cut], run[cut:])


def _letters(text: str) -> str:
    return "".join(keys_of(text))


def _runs(letters: str, words: Words) -> Iterator[tuple[int, int]]:
    """Spacing is free, except that two small numbers do not make a third."""
    for first, after in words.runs(letters):
        if after - first == 1 or len(letters) > 2 or not letters.isdigit():
            yield first, after


def _figures(keys: tuple[str, ...], words: Words) -> Iterator[Match]:
    """A range by its two ends, whatever joins them: "od 130 do 180" for "between 130 and 180"."""
    numbers = [key for key in keys if key[0].isdigit()]
    if len(numbers) == 2 and min(map(len, numbers)) > 1:
        for first, key in enumerate(words.keys):
            if key == numbers[0] and numbers[1] in words.keys[first + 1 : first + 4]:
                yield Match(first, words.keys.index(numbers[1], first + 1) + 1, LOOSEST)


def _initialisms(initials: str, words: Words) -> Iterator[Match]:
    """Capitals that begin with the name's initials: "U.S." and "USA" for the United States."""
    for first, key in enumerate(words.keys):
        if key[:1] != initials[0] or not words.is_capitalized(first):
            continue
        after = first + 1
        while len(key) == 1 and after < len(words) and len(words.keys[after]) == 1:
            if words.gap(after) != ".":
                break
            after += 1
        letters = "".join(words.keys[first:after])
        written = words.text[words.starts[first] : words.ends[after - 1]]
        if written.isupper() and initials in (letters, letters[:-1]):
            yield Match(first, after, REORDERED)
