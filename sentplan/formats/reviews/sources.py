"""The rows of one source of reviews, flat, with a sample of them for matching columns."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice

from sentplan.errors import InputError
from sentplan.files import StrPath
from sentplan.formats.reviews.columns import Sample
from sentplan.formats.tables import Row, TableSource, read_rows, source_name
from sentplan.formats.tables.rows import plain_cell
from sentplan.formats.text import open_text

SAMPLE_ROWS = 1000
_TEXT = "text"
_MAX_NESTING = 3


class Table:
    """A source that has been opened. Its rows can be gone through once."""

    def __init__(self, source: TableSource, encodings: Sequence[str]) -> None:
        self.name = source_name(source)
        if isinstance(source, str | os.PathLike) and is_treebank(source):
            rows = _treebank_rows(source)
        else:
            rows = map(_flattened, read_rows(source, encodings))
        opening = list(islice(rows, SAMPLE_ROWS))
        self.rows = chain(opening, rows)
        self.size = len(opening) if len(opening) < SAMPLE_ROWS else None
        self.sample = _sample(opening)
        if not any(self.sample.values()):
            problem = next((f": row {r.number} {r.problem}" for r in opening if r.problem), "")
            raise InputError(
                f"{self.name} holds no rows that can be read{problem}. "
                "Give a table with a header, and a review in each row."
            )


def is_treebank(path: StrPath) -> bool:
    return os.fspath(path).lower().endswith((".conllu", ".conllu.gz"))


def _sample(rows: Sequence[Row]) -> Sample:
    sample: dict[str, list[object]] = {}
    for row in rows:
        for column, cell in () if row.problem else row.cells.items():
            sample.setdefault(column, []).extend(() if cell is None else (cell,))
    return sample


def _flattened(row: Row) -> Row:
    """`{"ratings": {"food": 5}}` has the column `ratings.food`."""
    cells = row.cells
    for _ in range(_MAX_NESTING):
        nested = {name: cell for name, cell in cells.items() if isinstance(cell, Mapping)}
        if not nested:
            break
        cells = {name: cell for name, cell in cells.items() if name not in nested} | {
            f"{name}.{key}": plain_cell(cell)
            for name, inner in nested.items()
            for key, cell in inner.items()
        }
    return row._replace(cells=cells)


def _treebank_rows(path: StrPath) -> Iterator[Row]:
    """A review is a `# newdoc`, or else a sentence. Its `# name = value` comments are its cells."""
    number = 0
    cells: dict[str, object] = {}
    in_documents = False
    with open_text(path) as lines:
        for line in lines:
            name, _, value = map(str.strip, line.removeprefix("#").partition("="))
            opens = line.startswith("#") and name.startswith("newdoc")
            if _TEXT in cells and (opens or not (in_documents or line.strip())):
                yield Row(number, cells)
                number, cells = number + 1, {}
            in_documents |= opens
            if line.startswith("#") and value and not opens:
                cells[name] = (
                    f"{cells[name]}\n{value}" if name == _TEXT and name in cells else value
                )
    if _TEXT in cells:
        yield Row(number, cells)
