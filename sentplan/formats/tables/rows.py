"""A row, and how a grid of cells becomes rows: finding the header and naming the cells."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

HEADER_SEARCH_ROWS = 30


class Row(NamedTuple):
    number: int
    """From 0, without the header. Blank lines have no number; rows of empty cells do."""
    cells: dict[str, object]
    """By column name. An empty or missing cell is None. Text files give strings."""
    problem: str | None = None
    """Why the row cannot be trusted, as in "has more cells than the header"."""

    @property
    def empty(self) -> bool:
        return self.problem is None and all(cell is None for cell in self.cells.values())


def plain_cell(cell: object) -> object:
    """A Python value, with None for each way of leaving a cell empty."""
    if isinstance(cell, str):
        return cell.strip() or None
    if type(cell).__module__ == "numpy" and hasattr(cell, "tolist"):
        cell = cell.tolist()
    if type(cell).__name__ in ("NAType", "NaTType") or (isinstance(cell, float) and cell != cell):
        return None
    return cell


def is_record(item: object) -> bool:
    return isinstance(item, Mapping) or hasattr(item, "_asdict")


def mapping_row(number: int, item: object) -> Row:
    if hasattr(item, "_asdict"):
        item = item._asdict()
    if not isinstance(item, Mapping):
        return Row(number, {}, "is not an object with named fields")
    return Row(number, {str(key).strip(): plain_cell(cell) for key, cell in item.items()})


def grid_rows(grid: Iterable[Sequence[object]]) -> Iterator[Row]:
    """The rows below the header, which may itself stand below titles and empty rows."""
    lines = ([plain_cell(cell) for cell in line] for line in grid if line)
    opening = list(islice(lines, HEADER_SEARCH_ROWS))
    start = _header_position(opening)
    if start is None:
        return
    header = _trimmed(opening[start])
    names = _column_names(header)
    for number, line in enumerate(chain(opening[start + 1 :], lines)):
        cells = dict.fromkeys(names) | dict(zip(names, line, strict=False))
        if len(_trimmed(line)) > len(opening[start]):
            yield Row(number, cells, "has more cells than the header; quote text with separators")
        elif len(header) > 1 and _trimmed(line) == header:
            yield Row(number, cells, "repeats the header")
        else:
            yield Row(number, cells)


def _header_position(lines: Sequence[Sequence[object]]) -> int | None:
    """The first line that is about as full as a usual one: a title fills a cell or two."""
    filled = [sum(cell is not None for cell in line) for line in lines]
    counts = sorted(count for count in filled if count)
    if not counts:
        return None
    usual = counts[len(counts) // 2]
    needed = usual if usual <= 3 else usual - 1
    lengths = Counter(len(line) for line in lines)
    if usual == 1 and counts[-1] > 1 and lengths[1] == 0:
        needed = 2
    return next(position for position, count in enumerate(filled) if count >= needed)


def _column_names(header: Sequence[object]) -> list[str]:
    names: dict[str, None] = {}
    for position, cell in enumerate(header, 1):
        name = f"column {position}" if cell is None else " ".join(str(cell).split())
        names[f"{name} {position}" if name in names else name] = None
    return list(names)


def _trimmed(line: Sequence[object]) -> Sequence[object]:
    end = len(line)
    while end and line[end - 1] is None:
        end -= 1
    return line[:end]
