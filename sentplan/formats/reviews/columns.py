"""Which column holds the text, which the ratings, and which the entity's name and values."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sentplan.errors import InputError, suggest
from sentplan.formats.reviews.ratings import STARS, read_score
from sentplan.meaning.ontology import fold_name

Sample = Mapping[str, Sequence[object]]
"""The filled cells of a table's first rows, by column."""

_HEADER_WORD = re.compile(r"[A-Z]+(?![^\W\d_A-Z])|[^\W\d_][^\W\d_A-Z]*")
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
    return [column for column, cells in sample.items() if _holds_ratings(column, cells, headers)]


def category_columns(sample: Sample, headers: Headers) -> dict[str, str]:
    """The first column of short texts for each categorical relation."""
    found: dict[str, str] = {}
    for column, cells in sample.items():
        relation = None if headers.has("not name", column) else headers.categorical(column)
        texts = [cell for cell in cells if isinstance(cell, str) and not read_score(cell)]
        if relation and len(texts) > len(cells) / 2 and _mean_words(texts) < _PROSE_WORDS:
            found.setdefault(relation, column)
    return found


def _holds_ratings(column: str, cells: Sequence[object], headers: Headers) -> bool:
    if headers.has("not rating", column):
        return False
    announced = headers.has("rating", column) or headers.known(headers.topic(column))
    scores = [score for score in map(read_score, cells) if score]
    if announced and not headers.has("rating", column):
        # "Price" may hold "$30" or 45, and "Room" a room's number.
        plain = all(score.points <= 100 and "$" not in score.words for score in scores)
        announced = plain and (bool(cells) or not headers.has("not name", column))
    if announced:
        written = [cell for cell in cells if len(str(cell)) > 3 or read_score(cell)]
        return len(scores) >= len(written) / 2 and (bool(scores) or not cells)
    expected = headers.words["rating"].union(header_words(column))
    points = [score.points for score in scores if expected.issuperset(header_words(score.words))]
    rated = [value for value in points if value > 0]
    return (
        len(points) >= _READABLE_SHARE * len(cells)
        and len(rated) > len(points) / 2
        and STARS - 1 <= max(rated) <= 100
        and points != [points[0] + step for step in range(len(points))]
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
        and naming.issuperset(header_words(column))
        and any(isinstance(cell, str) and not read_score(cell) for cell in cells)
    }
    return min(variety, key=variety.__getitem__, default=None)


def _mean_words(cells: Sequence[object]) -> float:
    return sum(len(cell.split()) for cell in cells if isinstance(cell, str)) / max(len(cells), 1)


def _listed(sample: Sample) -> str:
    return ", ".join(repr(column[:40]) for column in list(sample)[:30])
