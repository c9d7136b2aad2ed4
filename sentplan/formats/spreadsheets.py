"""CSV that is safe to open in a spreadsheet."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable

_FORMULA_STARTS = ("=", "+", "-", "@")


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Text that would be read as a formula gets a leading apostrophe; the BOM is for Excel."""
    sheet = io.StringIO()
    csv.writer(sheet).writerows(map(_inert, row) for row in rows)
    return sheet.getvalue().encode("utf-8-sig")


def _inert(cell: object) -> object:
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell
