"""JSON Lines, which is streamed, and JSON documents, which are read whole."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice

from sentplan.errors import InputError
from sentplan.formats.tables.rows import Row, grid_rows, mapping_row


def json_rows(lines: Iterator[str], name: str, *, one_a_line: bool) -> Iterator[Row]:
    opening = list(islice(filter(str.strip, lines), 2))
    if one_a_line or (len(opening) == 2 and _line_row(0, opening[0]).problem is None):
        numbered = enumerate(filter(str.strip, chain(opening, lines)))
        return (_line_row(number, line) for number, line in numbered)
    try:
        document = json.loads("".join(chain(opening, lines)), strict=False)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is not valid JSON: {error}. Correct it there.") from None
    return _document_rows(document)


def _line_row(number: int, line: str) -> Row:
    try:
        return mapping_row(number, json.loads(line, strict=False))
    except (ValueError, RecursionError):
        return Row(number, {}, "is not valid JSON")


def _document_rows(document: object) -> Iterator[Row]:
    items = _items(document)
    if items and all(isinstance(item, list) for item in items):
        return grid_rows(item for item in items if isinstance(item, list))
    return (mapping_row(number, item) for number, item in enumerate(items))


def _items(document: object) -> list[object]:
    """The rows of a list, of a list inside a wrapper, or of a table as pandas writes it."""
    if isinstance(document, list):
        return document
    if not isinstance(document, dict) or not document:
        return [document]
    if isinstance(document.get("columns"), list) and isinstance(document.get("data"), list):
        return [document["columns"], *document["data"]]
    values = list(document.values())
    if lists := [v for v in values if isinstance(v, list) and v and isinstance(v[0], dict)]:
        return max(lists, key=len)
    if all(isinstance(value, list) for value in values):
        return _transposed({key: dict(enumerate(column)) for key, column in document.items()})
    if all(isinstance(value, dict) for value in values):
        if all(key.isdigit() for key in values[0]):
            return _transposed(document)
        return _items(values[0]) if len(values) == 1 else values
    return [document]


def _transposed(columns: Mapping[str, Mapping[object, object]]) -> list[object]:
    keys: Iterable[object] = dict.fromkeys(key for column in columns.values() for key in column)
    return [{name: column.get(key) for name, column in columns.items()} for key in keys]
