"""Choose the reader that a source needs."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Protocol, runtime_checkable

from sentplan.errors import InputError
from sentplan.files import StrPath
from sentplan.formats.tables.binary import parquet_items, sheet_grid
from sentplan.formats.tables.delimited import delimited_grid
from sentplan.formats.tables.json_rows import json_rows
from sentplan.formats.tables.rows import Row, grid_rows, mapping_row
from sentplan.formats.text import open_bytes, open_text

SHEET_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
PARQUET_SUFFIXES = (".parquet", ".pq")
JSON_LINES_SUFFIXES = (".jsonl", ".ndjson")


@runtime_checkable
class PandasFrame(Protocol):
    @property
    def columns(self) -> Iterable[object]: ...
    def itertuples(self, index: bool, name: None) -> Iterable[tuple[object, ...]]: ...


@runtime_checkable
class PolarsFrame(Protocol):
    def iter_rows(self, *, named: bool) -> Iterable[object]: ...


TableSource = StrPath | PandasFrame | PolarsFrame | Iterable[Mapping[str, object]]


def read_rows(source: TableSource, encodings: Sequence[str] = ()) -> Iterator[Row]:
    """The rows of a file, a DataFrame or an iterable of mappings, as they are needed.

    `encodings` are the language's usual ones, for a text file that is not Unicode.
    """
    if isinstance(source, str | os.PathLike):
        return _file_rows(source, encodings)
    if isinstance(source, PandasFrame):
        names = list(source.columns)
        lines = source.itertuples(index=False, name=None)
        return _numbered(dict(zip(names, line, strict=True)) for line in lines)
    if isinstance(source, PolarsFrame):
        return _numbered(source.iter_rows(named=True))
    if isinstance(source, Iterable) and not isinstance(source, Mapping | bytes):
        return _numbered(source)
    raise InputError(
        f"Cannot read rows from a {type(source).__name__}. "
        "Give a path, a DataFrame, or an iterable of dicts."
    )


def source_name(source: TableSource) -> str:
    """What a message calls the source."""
    return os.fspath(source) if isinstance(source, str | os.PathLike) else "the table"


def _file_rows(path: StrPath, encodings: Sequence[str]) -> Iterator[Row]:
    name = os.fspath(path)
    suffix = Path(name.lower().removesuffix(".gz")).suffix
    if suffix in SHEET_SUFFIXES:
        with open_bytes(path) as stream:
            yield from grid_rows(sheet_grid(stream, name))
    elif suffix in PARQUET_SUFFIXES:
        with open_bytes(path) as stream:
            yield from _numbered(parquet_items(stream, name))
    else:
        with open_text(path, encodings) as text:
            yield from _text_rows(iter(text), name, suffix)


def _text_rows(lines: Iterator[str], name: str, suffix: str) -> Iterator[Row]:
    first = next(filter(str.strip, lines), None)
    if first is None:
        return iter(())
    lines = chain([first], lines)
    one_a_line = suffix in JSON_LINES_SUFFIXES and not first.lstrip().startswith("[")
    looks_like_json = suffix not in (".csv", ".tsv") and first.lstrip().startswith(("{", "["))
    if one_a_line or looks_like_json or suffix == ".json":
        return json_rows(lines, name, one_a_line=one_a_line)
    return grid_rows(delimited_grid(lines, name))


def _numbered(items: Iterable[object]) -> Iterator[Row]:
    return (mapping_row(number, item) for number, item in enumerate(items))
