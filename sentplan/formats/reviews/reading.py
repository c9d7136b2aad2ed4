"""Reviews with their ratings in stars, and an account of every row that was skipped."""

from __future__ import annotations

import json
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import NamedTuple, Self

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


class Review(NamedTuple):
    file: int
    """The position of its source among `Reviews.files`."""
    row: int
    text: str
    stars: dict[str, float]
    """From 1 to 5, by relation. A missing rating is absent."""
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
    points: dict[str, Counter[float]] = field(default_factory=dict)
    scales: dict[str, Scale] = field(default_factory=dict)
    counts: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[int]] = field(default_factory=dict)

    def note(self, event: str, row: int) -> None:
        self.counts[event] += 1
        if self.counts[event] <= _ROWS_NAMED:
            self.examples.setdefault(event, []).append(row)


class Reviews:
    """Reads its sources once, into a temporary file, since a scale shows only in a whole column.

    Use it in a `with` statement. A source with no ratings is a table of the entities.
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
        self._count = 0
        self._spool = tempfile.TemporaryFile("w+", encoding="ascii")  # noqa: SIM115
        try:
            self._read(rated, chosen)
        except BaseException:
            self._spool.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._spool.close()

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Review]:
        self._spool.seek(0)
        for line in self._spool:
            file, row, text, scores, name, values = json.loads(line)
            stars = _in_stars(scores, self._accounts[file].scales)
            yield Review(file, row, text, stars, name, values)

    @property
    def files(self) -> list[str]:
        return [account.name for account in self._accounts]

    @property
    def rated(self) -> dict[str, str]:
        """Each relation that some review rates, with its column."""
        return {
            relation: column
            for account in self._accounts
            for relation, column in account.columns.ratings.items()
            if relation in account.points
        }

    def notes(self) -> list[str]:
        """The match of columns, and what was skipped, as sentences for the user."""
        return [note for account in self._accounts for note in _notes(account)]

    def _read(self, tables: Sequence[Table], chosen: ColumnChoices) -> None:
        seen: set[bytes] = set()
        for file, (table, account) in enumerate(zip(tables, self._accounts, strict=True)):
            for row in table.rows:
                account.rows += 1
                if reason := self._store(file, row, account, seen):
                    account.note(f"skipped: the row {reason}", row.number)
            _settle_scales(account, chosen.scale)
        if not self._count:
            raise InputError(f"No row has both a text and a rating. {' '.join(self.notes())}")

    def _store(self, file: int, row: Row, account: _Account, seen: set[bytes]) -> str | None:
        """Keep the row, or tell why not."""
        if row.problem or row.empty:
            return row.problem or "is empty"
        columns, cells = account.columns, row.cells
        text = "\n".join(cell for cell in map(cells.get, columns.text) if isinstance(cell, str))
        if not text:
            return "has no text"
        if len(text) > MAX_REVIEW_CHARACTERS:
            return f"has over {MAX_REVIEW_CHARACTERS:,} characters"
        scores = _scores(row, account)
        if not scores:
            return "has no rating"
        name = str(cells.get(columns.name or "") or "")
        identity = " ".join(text.casefold().split())
        if len(identity) < _COINCIDENCE_CHARACTERS:
            identity += repr((name, scores))
        digest = blake2b(identity.encode(errors="replace"), digest_size=10).digest()
        if digest in seen:
            return "repeats an earlier review"
        seen.add(digest)
        for relation, (points, top) in scores.items():
            account.points.setdefault(relation, Counter())[points] += top is None
        record = [file, row.number, text, scores, name, _values(cells, account)]
        self._spool.write(json.dumps(record) + "\n")
        self._count += 1
        return None


_Scores = Mapping[str, tuple[float, float | None]]


def _has_ratings(table: Table, headers: Headers, chosen: ColumnChoices) -> bool:
    if chosen.ratings:
        folded = {column.casefold() for column in table.sample}
        return any(column.casefold() in folded for column in chosen.ratings.values())
    return bool(rating_columns(table.sample, headers))


def _scores(row: Row, account: _Account) -> _Scores:
    scores = {}
    for relation, column in account.columns.ratings.items():
        cell = row.cells.get(column)
        score = read_score(cell)
        if score is None and cell is not None:
            account.note(f"left unrated: {column!r} holds no number", row.number)
        elif score and score.points <= 0:
            account.note(f"left unrated: {column!r} is zero or less", row.number)
        elif score:
            scores[relation] = score.points, score.top
    return scores


def _values(cells: Mapping[str, object], account: _Account) -> dict[str, str]:
    values = {relation: cells.get(column) for relation, column in account.categories.items()}
    for join in account.joins:
        values |= join.values(cells)
    return {relation: value for relation, value in values.items() if isinstance(value, str)}


def _settle_scales(account: _Account, chosen: float | None) -> None:
    points = {relation: +counts for relation, counts in account.points.items()}
    for relation, counts in points.items():
        column = account.columns.ratings[relation]
        siblings = [max(other) for name, other in points.items() if name != relation and other]
        place = f"{account.name}, column {column!r}"
        scale = Scale(chosen) if chosen else find_scale(counts, place, siblings)
        account.scales[relation] = scale
        if strays := sum(n for value, n in counts.items() if value > scale.top):
            account.counts[f"left unrated: {column!r} is above {scale.top:g}"] = strays


def _in_stars(scores: _Scores, scales: Mapping[str, Scale]) -> dict[str, float]:
    stars: dict[str, float] = {}
    for relation in sorted(scores, key=lambda relation: scales[relation].mixed):
        points, top = scores[relation]
        if converted := scales[relation].stars(Score(points, top), list(stars.values())):
            stars[relation] = converted
    return stars


def _notes(account: _Account) -> Iterator[str]:
    columns = account.columns
    matched = [f"text = {column!r}" for column in columns.text]
    for relation, column in columns.ratings.items():
        scale = account.scales.get(relation, "empty")
        if relation in account.points and not account.points[relation].total():
            scale = "each cell names its scale"
        matched.append(f"{relation} = {column!r} ({scale})")
    matched += [f"name = {columns.name!r}"] if columns.name else []
    matched += [f"{relation} = {column!r}" for relation, column in account.categories.items()]
    yield f"{account.name} has {account.rows:,} rows. Columns: {', '.join(matched)}."
    yield from (join.note for join in account.joins)
    for column in columns.unmatched:
        yield f"The column {column!r} is left out: the domain has no such rating."
    for event, count in account.counts.most_common():
        rows = ", ".join(map(str, account.examples.get(event, ())))
        more = "..." if count > _ROWS_NAMED else ""
        where = f" (row{'s' * (count > 1)} {rows}{more})" if rows else ""
        yield f"{count:,} {event}{where}."
