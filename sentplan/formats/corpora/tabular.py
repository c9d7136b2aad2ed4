"""Corpora with a meaning and a text on each row: E2E, ViGGO, MultiWOZ, CS-Rest and records."""

from __future__ import annotations

from collections.abc import Iterator

from sentplan.errors import InputError
from sentplan.formats.corpora.rows import Row
from sentplan.formats.corpora.sources import SourceFile
from sentplan.formats.tables import read_rows

_MEANING_COLUMNS = ("mr", "da", "meaning", "meaning_representation", "dialog_act")
_TEXT_COLUMNS = ("ref", "text", "reference", "references", "human_reference", "target")
_RECORD_TEXT_COLUMNS = ("ref", "references")


def act_rows(file: SourceFile, lang: str | None, encodings: tuple[str, ...]) -> Iterator[Row]:
    for row in read_rows(file.path, encodings):
        if row.problem:
            yield Row(None, problem=f"The row {row.problem}.")
            continue
        column = _column(row.cells, _MEANING_COLUMNS)
        if column is None and row.number == 0:
            raise InputError(
                f"{file.name} has no column of meanings among {', '.join(row.cells)[:200]}. "
                "Name it 'mr', or check the format."
            )
        texts = row.cells.get(_column(row.cells, _TEXT_COLUMNS) or "")
        yield Row(row.cells.get(column or ""), _listed(texts))


def record_rows(file: SourceFile, lang: str | None, encodings: tuple[str, ...]) -> Iterator[Row]:
    for row in read_rows(file.path, encodings):
        record = dict(row.cells)
        texts = record.pop(_column(record, _RECORD_TEXT_COLUMNS) or "", None)
        yield Row(record, _listed(texts), problem=row.problem and f"The row {row.problem}.")


def _column(cells: dict[str, object], names: tuple[str, ...]) -> str | None:
    headers = {header.casefold(): header for header in cells}
    return next((headers[name] for name in names if name in headers), None)


def _listed(texts: object) -> list[object]:
    return texts if isinstance(texts, list) else [texts]
