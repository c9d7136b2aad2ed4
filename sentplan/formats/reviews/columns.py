"""Which column holds the text, which the ratings, and which the entity's name and values."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from sentplan.errors import InputError, suggest
from sentplan.formats.reviews.ratings import STARS, USUAL_SCALES, Score, read_score
from sentplan.meaning.ontology import fold_name

Sample = Mapping[str, Sequence[object]]
"""The filled cells of a table's first rows, by column."""

_HEADER_WORD = re.compile(r"[A-Z]+(?![^\W\d_A-Z])|[^\W\d_][^\W\d_A-Z]*")
_CURRENCY = re.compile("[$€£¥₹]")
_PROSE_WORDS = 4
_READABLE_SHARE = 0.8


@dataclass(frozen=True)
class Headers:
    """What the words of a header mean, in one language and one domain."""

    words: Mapping[str, frozenset[str]]
    """By role: text, not text, rating, not rating, filler, name, not name."""
    rated: Callable[[str], str | None]
    """The rated relation that a header's remaining words name, if the domain admits one."""
    known: Callable[[str], bool]
    """Whether those words are known to name something that reviews rate."""
    categorical: Callable[[str], str | None]
    """The relation with text values that a header's words name."""

    def has(self, role: str, column: str) -> bool:
        return not self.words[role].isdisjoint(header_words(column))

    def topic(self, column: str) -> str:
        """What a header is about: "staff service" for `staff_service_rating`."""
        empty = self.words["rating"] | self.words["filler"]
        return " ".join(word for word in header_words(column) if word not in empty)


@dataclass(frozen=True)
class ColumnChoices:
    """What the user has settled. The rest is matched by headers and contents."""

    text: Sequence[str] = ()
    ratings: Mapping[str, str] = field(default_factory=dict)
    """The column of each relation."""
    name: str | None = None
    scale: float | None = None


class Columns(NamedTuple):
    text: tuple[str, ...]
    ratings: dict[str, str]
    """The column of each relation."""
    name: str | None
    unmatched: tuple[str, ...]
    """Rating columns for which the domain has no relation."""


def header_words(column: str) -> list[str]:
    words = _HEADER_WORD.findall(column) if not column.isupper() else re.split(r"[\W\d_]+", column)
    return [word.lower() for word in words if word]


def match_columns(sample: Sample, headers: Headers, chosen: ColumnChoices, source: str) -> Columns:
    text = tuple(find_column(name, sample, source) for name in chosen.text)
    text = text or (_text_column(sample, headers, source),)
    ratings = {key: find_column(name, sample, source) for key, name in chosen.ratings.items()}
    unmatched: list[str] = []
    for column in () if ratings else rating_columns(sample, headers):
        relation = headers.rated(headers.topic(column))
        if relation is None:
            unmatched.append(column)
        elif ratings.setdefault(relation, column) != column:
            raise InputError(
                f"{source}: both {ratings[relation]!r} and {column!r} could rate {relation}. "
                f"Choose with --rating {relation}=COLUMN, and name the other ratings likewise."
            )
    if not ratings:
        raise InputError(
            f"{source}: no column holds ratings{' of this domain' if unmatched else ''}. "
            f"Name one with --rating RELATION=COLUMN. The columns are: {_listed(sample)}."
        )
    name = find_column(chosen.name, sample, source) if chosen.name else _name(sample, headers)
    return Columns(text, ratings, name, tuple(unmatched))


def find_column(name: str, sample: Sample, source: str) -> str:
    """The column with this name, whatever its letter case and separators."""
    if name in sample:
        return name
    matches = [column for column in sample if fold_name(column) == fold_name(name)]
    if len(matches) != 1:
        raise InputError(f"{source} has no column {name!r}. {suggest(name, sample)}")
    return matches[0]


def rating_columns(sample: Sample, headers: Headers) -> list[str]:
    """A header that does not say "rating" may head a price or a count: its scale must fit in."""
    tops = {
        column: top
        for column, cells in sample.items()
        if (top := _scale_top(column, cells, headers))
    }
    sure = {
        column: top
        for column, top in tops.items()
        if headers.has("rating", column) or (top <= 10 and _is_announced(column, headers))
    }
    usual = set(sure.values()) or {min(tops.values(), default=STARS)}
    return [column for column, top in tops.items() if column in sure or top in usual - {math.inf}]


def category_columns(sample: Sample, headers: Headers) -> dict[str, str]:
    """The first column of short texts for each categorical relation."""
    found: dict[str, str] = {}
    for column, cells in sample.items():
        relation = None if headers.has("not name", column) else headers.categorical(column)
        texts = [cell for cell in cells if isinstance(cell, str) and not read_score(cell)]
        if relation and len(texts) > len(cells) / 2 and _mean_words(texts) < _PROSE_WORDS:
            found.setdefault(relation, column)
    return found


def _scale_top(column: str, cells: Sequence[object], headers: Headers) -> float | None:
    """The usual scale into which a column fits, or None if it holds no ratings."""
    if headers.has("not rating", column):
        return None
    scores = [score for score in map(read_score, cells) if score]
    if _is_announced(column, headers):
        # A dash or "N/A" is a missing rating, and says nothing against the column.
        written = [cell for cell in cells if len(str(cell)) > 3 or read_score(cell)]
        rarely_rated = not cells and not headers.has("not name", column)
        fits = rarely_rated or (bool(scores) and len(scores) >= len(written) / 2)
    else:
        fits = _looks_rated(column, scores, len(cells), headers)
    if not fits or any(_CURRENCY.search(score.words) for score in scores):
        return None
    highest = max((score.points for score in scores), default=0)
    return next((top for top in USUAL_SCALES if highest <= top), math.inf)


def _is_announced(column: str, headers: Headers) -> bool:
    return headers.has("rating", column) or headers.known(headers.topic(column))


def _looks_rated(column: str, scores: Sequence[Score], cells: int, headers: Headers) -> bool:
    """Small numbers, which are not mostly zero, not yes and no, and no running number."""
    expected = headers.words["rating"].union(header_words(column))
    points = [score.points for score in scores if expected.issuperset(header_words(score.words))]
    rated = [value for value in points if value > 0]
    counts_up = len(points) > STARS and all(b - a == 1 for a, b in pairwise(points))
    return (
        len(points) >= _READABLE_SHARE * cells
        and len(rated) > len(points) / 2
        and 1 < max(rated) <= USUAL_SCALES[-1]
        and not counts_up
    )


def _text_column(sample: Sample, headers: Headers, source: str) -> str:
    lengths = {
        column: _mean_words(cells)
        for column, cells in sample.items()
        if not headers.has("not text", column)
    }
    named = [column for column in lengths if headers.has("text", column) and lengths[column] > 1]
    prose = named or [column for column in lengths if lengths[column] >= _PROSE_WORDS]
    if not prose:
        raise InputError(
            f"{source}: no column holds the text of reviews. Name it with --text COLUMN. "
            f"The columns are: {_listed(sample)}."
        )
    longest, *others = sorted(prose, key=lambda column: -lengths[column])
    if others and lengths[others[0]] > lengths[longest] / 2:
        raise InputError(
            f"{source}: both {longest!r} and {others[0]!r} could hold the text of reviews. "
            "Choose with --text COLUMN, or give --text twice to mine both."
        )
    return longest


def _name(sample: Sample, headers: Headers) -> str | None:
    """An entity has many reviews, so of the columns of names, take the one that repeats most."""
    naming = headers.words["name"] | headers.words["filler"]
    variety = {
        column: len(set(map(str, cells))) / len(cells)
        for column, cells in sample.items()
        if headers.has("name", column)
        and not headers.has("not name", column)
        and len(set(header_words(column)) - naming) <= 1
        and any(isinstance(cell, str) and not read_score(cell) for cell in cells)
    }
    return min(variety, key=variety.__getitem__, default=None)


def _mean_words(cells: Sequence[object]) -> float:
    return sum(len(cell.split()) for cell in cells if isinstance(cell, str)) / max(len(cells), 1)


def _listed(sample: Sample) -> str:
    return ", ".join(repr(column[:40]) for column in list(sample)[:30])
