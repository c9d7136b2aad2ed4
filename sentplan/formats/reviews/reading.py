"""Reviews with their ratings in stars, and an account of every row that was skipped."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import NamedTuple

from sentplan.errors import InputError
from sentplan.formats.reviews.columns import (
    ColumnChoices,
    Columns,
    Headers,
    category_columns,
    match_columns,
    rating_columns,
)
from sentplan.formats.reviews.entities import EntityTable, Join
from sentplan.formats.reviews.ratings import Scale, Score, find_scale, read_score
from sentplan.formats.reviews.sources import Table
from sentplan.formats.tables import Row, TableSource

MAX_REVIEW_CHARACTERS = 100_000
_COINCIDENCE_CHARACTERS = 80
"""Two people may well write the same text if it is shorter than this."""
_ROWS_NAMED = 3

_Scores = tuple[tuple[str, Score], ...]


class Review(NamedTuple):
    number: int
    """Its position among the reviews that are kept."""
    file: int
    """The position of its source among `Reviews.files`."""
    row: int
    text: str
    name: str
    values: dict[str, str]
    """The entity's categorical values, by relation."""


@dataclass
class _Account:
    """What reading one source has shown."""

    name: str
    columns: Columns
    categories: dict[str, str]
    joins: list[Join]
    rows: int = 0
    scales: dict[str, Scale] = field(default_factory=dict)
    counts: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[int]] = field(default_factory=dict)

    def note(self, event: str, row: int) -> None:
        self.counts[event] += 1
        if self.counts[event] <= _ROWS_NAMED:
            self.examples.setdefault(event, []).append(row)


class Reviews:
    """A stream, to be read once. The stars come after it, as a scale shows only in a whole column.

    A source with no ratings is a table of the entities.
    """

    def __init__(
        self,
        sources: Sequence[TableSource],
        headers: Headers,
        chosen: ColumnChoices,
        encodings: Sequence[str] = (),
        entities: TableSource | None = None,
    ) -> None:
        tables = [Table(source, encodings) for source in sources]
        rated = [table for table in tables if _has_ratings(table, headers, chosen)] or tables[:1]
        others = [table for table in tables if table not in rated]
        others += [] if entities is None else [Table(entities, encodings)]
        entity_tables = [EntityTable(table, headers) for table in others]
        self._accounts = [
            _Account(
                table.name,
                match_columns(table.sample, headers, chosen, table.name),
                category_columns(table.sample, headers),
                [entity_table.join(table) for entity_table in entity_tables],
            )
            for table in rated
        ]
        self._tables, self._scale = rated, chosen.scale
        self._scores: list[tuple[int, _Scores]] = []
        sizes = [table.size for table in rated]
        self.size = None if None in sizes else sum(filter(None, sizes))
        """How many rows there are, if they are so few that all have been read already."""

    def __iter__(self) -> Iterator[Review]:
        seen: set[bytes] = set()
        shared: dict[tuple[int, _Scores], tuple[int, _Scores]] = {}
        for file, (table, account) in enumerate(zip(self._tables, self._accounts, strict=True)):
            columns = account.columns
            for row in table.rows:
                account.rows += 1
                text = "\n".join(c for c in map(row.cells.get, columns.text) if isinstance(c, str))
                name = str(row.cells.get(columns.name or "") or "")
                scores = _scores(row, account) if text and not row.problem else ()
                if reason := _fault(row, text, scores) or _repetition(text, name, scores, seen):
                    account.note(f"skipped: the row {reason}", row.number)
                    continue
                self._scores.append(shared.setdefault((file, scores), (file, scores)))
                values = _values(row.cells, account)
                yield Review(len(self._scores) - 1, file, row.number, text, name, values)

    def stars(self) -> list[dict[str, float]]:
        """Each review's ratings from 1 to 5, by relation. Ask once all reviews have been read."""
        if not self._scores:
            raise InputError(f"No row has both a text and a rating. {' '.join(self.notes())}")
        counts = Counter(self._scores)
        for file, account in enumerate(self._accounts):
            own = {scores: count for (at, scores), count in counts.items() if at == file}
            _settle_scales(account, own, self._scale)
        stars = {key: _in_stars(key[1], self._accounts[key[0]].scales) for key in counts}
        return [stars[key] for key in self._scores]

    @property
    def files(self) -> list[str]:
        return [account.name for account in self._accounts]

    @property
    def relations(self) -> list[str]:
        """Those that have a column of ratings."""
        names = (name for account in self._accounts for name in account.columns.ratings)
        return list(dict.fromkeys(names))

    def matches(self) -> list[str]:
        """Which column was taken for what, as sentences for the user."""
        return [note for account in self._accounts for note in _matches(account)]

    def notes(self) -> list[str]:
        """The scales that were found, and what was skipped."""
        return [note for account in self._accounts for note in _notes(account)]


def _has_ratings(table: Table, headers: Headers, chosen: ColumnChoices) -> bool:
    if chosen.ratings:
        folded = {column.casefold() for column in table.sample}
        return any(column.casefold() in folded for column in chosen.ratings.values())
    return bool(rating_columns(table.sample, headers))


def _scores(row: Row, account: _Account) -> _Scores:
    scores = []
    for relation, column in account.columns.ratings.items():
        cell = row.cells.get(column)
        score = read_score(cell)
        if score is None and cell is not None:
            account.note(f"left unrated: {column!r} holds no number", row.number)
        elif score and score.points <= 0:
            account.note(f"left unrated: {column!r} is zero or less", row.number)
        elif score:
            scores.append((relation, score))
    return tuple(scores)


def _values(cells: Mapping[str, object], account: _Account) -> dict[str, str]:
    values = {relation: cells.get(column) for relation, column in account.categories.items()}
    for join in account.joins:
        values |= join.values(cells)
    return {relation: value for relation, value in values.items() if isinstance(value, str)}


def _fault(row: Row, text: str, scores: _Scores) -> str | None:
    if row.problem or not text:
        return row.problem or ("is empty" if row.empty else "has no text")
    if len(text) > MAX_REVIEW_CHARACTERS:
        return f"has over {MAX_REVIEW_CHARACTERS:,} characters"
    return None if scores else "has no rating"


def _repetition(text: str, name: str, scores: _Scores, seen: set[bytes]) -> str | None:
    identity = " ".join(text.casefold().split())
    if len(identity) < _COINCIDENCE_CHARACTERS:
        identity += repr((name, scores))
    digest = blake2b(identity.encode(errors="replace"), digest_size=10).digest()
    if digest in seen:
        return "repeats an earlier review"
    seen.add(digest)
    return None


def _settle_scales(account: _Account, rows: Mapping[_Scores, int], chosen: float | None) -> None:
    points: dict[str, Counter[float]] = {}
    for scores, count in rows.items():
        for relation, score in scores:
            points.setdefault(relation, Counter()).update(
                {} if score.top else {score.points: count}
            )
    for relation, counts in points.items():
        column = account.columns.ratings[relation]
        siblings = [max(other) for name, other in points.items() if name != relation and other]
        place = f"{account.name}, column {column!r}"
        account.scales[relation] = Scale(chosen) if chosen else find_scale(counts, place, siblings)
    for scores, count in rows.items():
        for relation, score in scores:
            if account.scales[relation].stars(score) is None:
                column = account.columns.ratings[relation]
                account.counts[f"left unrated: {column!r} is off its scale"] += count


def _in_stars(scores: _Scores, scales: Mapping[str, Scale]) -> dict[str, float]:
    stars: dict[str, float] = {}
    for relation, score in sorted(scores, key=lambda pair: scales[pair[0]].mixed):
        if converted := scales[relation].stars(score, list(stars.values())):
            stars[relation] = converted
    return stars


def _matches(account: _Account) -> Iterator[str]:
    columns = account.columns
    pairs = [("text", column) for column in columns.text] + list(columns.ratings.items())
    pairs += [("name", columns.name)] if columns.name else []
    matched = (f"{role} = {column!r}" for role, column in [*pairs, *account.categories.items()])
    yield f"Columns of {account.name}: {', '.join(matched)}."
    yield from (join.note for join in account.joins)
    for column in columns.unmatched:
        yield f"The column {column!r} is left out: the domain has no such rating."


def _notes(account: _Account) -> Iterator[str]:
    by_scale: dict[Scale, list[str]] = {}
    for relation, scale in account.scales.items():
        by_scale.setdefault(scale, []).append(relation)
    scales = (f" Rated on {scale}: {', '.join(names)}." for scale, names in by_scale.items())
    yield f"{account.name} has {account.rows:,} rows.{''.join(scales)}"
    for event, count in account.counts.most_common():
        rows = ", ".join(map(str, account.examples.get(event, ())))
        more = "..." if count > _ROWS_NAMED else ""
        where = f" (row{'s' * (count > 1)} {rows}{more})" if rows else ""
        yield f"{count:,} {event}{where}."
