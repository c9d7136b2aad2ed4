"""Spreadsheets and Parquet files."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import BinaryIO

from sentplan.errors import InputError
from sentplan.extras import needs_extra

PARQUET_BATCH_ROWS = 2000


def sheet_grid(stream: BinaryIO, name: str) -> Iterator[Sequence[object]]:
    """The cells of the sheet that holds the most; the others are covers and notes."""
    with needs_extra("mine"):
        from python_calamine import CalamineError, CalamineWorkbook
    try:
        workbook = CalamineWorkbook.from_filelike(stream)
        sheets = [
            workbook.get_sheet_by_name(title, load_merged_cells=False)
            for title in workbook.sheet_names
        ]
    except CalamineError as error:
        raise InputError(f"Cannot read the workbook {name}: {error}. Save it again.") from None
    sheet = max(sheets, key=lambda sheet: sheet.height * sheet.width, default=None)
    for line in sheet.iter_rows() if sheet and sheet.height else ():
        # A spreadsheet stores 3 as 3.0.
        yield [
            int(cell) if isinstance(cell, float) and cell.is_integer() else cell for cell in line
        ]


def parquet_items(stream: BinaryIO, name: str) -> Iterator[object]:
    with needs_extra("mine"):
        from pyarrow import ArrowException, parquet
    try:
        for batch in parquet.ParquetFile(stream).iter_batches(PARQUET_BATCH_ROWS):
            yield from batch.to_pylist()
    except (ArrowException, OSError) as error:
        raise InputError(f"Cannot read {name} as Parquet: {error} Export it again.") from None
