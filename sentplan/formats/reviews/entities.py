"""A second table, of the entities' own attributes, joined to the reviews."""

from __future__ import annotations

from collections.abc import Mapping

from sentplan.errors import InputError
from sentplan.formats.reviews.columns import Headers, category_columns
from sentplan.formats.reviews.ratings import read_score
from sentplan.formats.reviews.sources import Table
from sentplan.meaning.ontology import fold_name


class EntityTable:
    def __init__(self, table: Table, headers: Headers) -> None:
        self.name = table.name
        self.categories = category_columns(table.sample, headers)
        self._rows = [row.cells for row in table.rows if not row.problem and not row.empty]
        self._columns = list(table.sample)

    def join(self, reviews: Table) -> Join:
        """By the pair of columns in which most reviews find exactly one entity."""
        best, found = None, (0, False)
        for own in self._columns:
            keys = [_key(row[own]) for row in self._rows if row.get(own) is not None]
            index = {_key(row.get(own)): row for row in self._rows}
            if len(set(keys)) < 0.9 * len(keys):
                continue
            for column, cells in reviews.sample.items():
                alike = fold_name(own) == fold_name(column)
                # Small numbers match by chance, unless both columns have one name.
                matches = sum(
                    _key(cell) in index and (alike or not read_score(cell)) for cell in cells
                )
                if matches and (matches, alike) > found:
                    best, found = Join(self, own, column, index), (matches, alike)
        if best is None:
            raise InputError(
                f"{self.name} has no ratings, and as a table of entities it shares no names "
                f"with {reviews.name}. Give both a column that identifies the entity."
            )
        return best


class Join:
    def __init__(
        self, table: EntityTable, own: str, column: str, index: Mapping[str, Mapping[str, object]]
    ) -> None:
        self._categories, self._column, self._index = table.categories, column, index
        taken = ", ".join(f"{key} = {name!r}" for key, name in table.categories.items())
        self.note = f"{table.name} joins on {own!r} = {column!r}, and gives {taken or 'no values'}."

    def values(self, review: Mapping[str, object]) -> dict[str, object]:
        entity = self._index.get(_key(review.get(self._column)), {})
        return {relation: entity.get(column) for relation, column in self._categories.items()}


def _key(cell: object) -> str:
    return fold_name(str(cell))
