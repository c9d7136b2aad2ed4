"""From paths and a format to examples, one row at a time."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, cast

from sentplan.errors import InputError, SentplanError, suggest
from sentplan.files import StrPath
from sentplan.formats.corpora.dialogues import multiwoz_rows, rnnlg_rows
from sentplan.formats.corpora.examples import BLANK, BadRow, Example
from sentplan.formats.corpora.plain import act_lines, triple_lines
from sentplan.formats.corpora.rows import Row
from sentplan.formats.corpora.sources import SourceFile, source_files
from sentplan.formats.corpora.tabular import act_rows, record_rows
from sentplan.formats.corpora.webnlg import webnlg_rows
from sentplan.formats.text import DEFAULT_ENCODINGS
from sentplan.meaning import Meaning
from sentplan.meaning.reading import read_meaning


class _Format(NamedTuple):
    rows: Callable[[SourceFile, str | None, tuple[str, ...]], Iterator[Row]]
    suffixes: tuple[str, ...]
    """Which files of a folder or an archive are read."""
    lang: str | None = None
    """The language of its texts, where the format has only one."""


_FORMATS = {
    "acts": _Format(act_lines, (".txt", ".acts", ".tsv")),
    "records": _Format(record_rows, (".csv", ".tsv", ".jsonl", ".json", ".xlsx", ".parquet")),
    "triples": _Format(triple_lines, (".jsonl", ".json")),
    "e2e": _Format(act_rows, (".csv", ".tsv")),
    "webnlg": _Format(webnlg_rows, (".xml",)),
    "multiwoz": _Format(multiwoz_rows, (".csv", ".json")),
    "cs-rest": _Format(act_rows, (".json", ".csv"), "cs"),
    "rnnlg": _Format(rnnlg_rows, (".json",)),
}
FORMATS = tuple(_FORMATS)

Paths = StrPath | Iterable[StrPath]


def language_of(format: str | None) -> str | None:
    """The language that a format implies, if any."""
    return _FORMATS[format].lang if format in _FORMATS else None


def read_rows(
    paths: Paths,
    format: str,
    *,
    lang: str | None = None,
    encodings: tuple[str, ...] = DEFAULT_ENCODINGS,
) -> Iterator[Example | BadRow]:
    """Every row in order, good or bad. `lang` picks among references that state their language."""
    if format not in _FORMATS:
        raise InputError(f"There is no format {format!r}. {suggest(format, FORMATS)}")
    reader = _FORMATS[format]
    for path in [paths] if isinstance(paths, str | os.PathLike) else paths:
        for file in source_files(Path(path), reader.suffixes):
            for number, row in enumerate(reader.rows(file, lang, encodings)):
                yield _example(row, number, file.name)


def read_corpus(
    paths: Paths,
    format: str,
    *,
    lang: str | None = None,
    encodings: tuple[str, ...] = DEFAULT_ENCODINGS,
    on_bad_row: Callable[[BadRow], None] | None = None,
) -> Iterator[Example]:
    """Every example in order. A bad row is an error, unless `on_bad_row` takes it."""
    for row in read_rows(paths, format, lang=lang, encodings=encodings):
        if isinstance(row, Example):
            yield row
        elif on_bad_row is None:
            raise InputError(str(row))
        else:
            on_bad_row(row)


def _example(row: Row, number: int, file: str) -> Example | BadRow:
    cells = row.meaning.values() if isinstance(row.meaning, dict) else [row.meaning or None]
    if row.problem or all(cell is None for cell in cells):
        return BadRow(number, row.problem or BLANK, file)
    given = (
        row.meaning.replace("\N{NO-BREAK SPACE}", " ")
        if isinstance(row.meaning, str)
        else row.meaning
    )
    try:
        meaning = read_meaning(cast(Meaning, given))
    except SentplanError as error:
        return BadRow(number, str(error), file)
    texts = [" ".join(text.split()) for text in row.references if isinstance(text, str)]
    return Example(meaning, tuple(filter(None, texts)), number, row.category, file)
