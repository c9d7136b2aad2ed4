"""CSV and its relatives, with any usual separator."""

from __future__ import annotations

import csv
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from sentplan.errors import InputError

SEPARATORS = ",\t;|"
SAMPLE_LINES = 200
MAX_CELL_CHARACTERS = 10_000_000


def delimited_grid(lines: Iterator[str], name: str) -> Iterator[list[str]]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL_CHARACTERS))
    sample = list(islice(lines, SAMPLE_LINES))
    separator = max(SEPARATORS, key=lambda candidate: _regularity(sample, candidate, True))
    # Tab-separated exports often quote nothing, so a cell may begin with a quotation mark.
    quoted = separator != "\t" or (
        _regularity(sample, separator, True) >= _regularity(sample, separator, False)
    )
    ended = False

    def all_lines() -> Iterator[str]:
        nonlocal ended
        yield from chain(sample, lines)
        ended = True

    reader = _reader(all_lines(), separator, quoted)
    count = 0
    try:
        for count, cells in enumerate(reader, 1):
            if ended:
                raise InputError(
                    f"{name}, record {count}: a quotation mark is never closed. "
                    "Close it, or double it if it is part of the text."
                )
            if len(cells) > 1 or "".join(cells).strip():
                yield cells
    except csv.Error as error:
        raise InputError(f"{name}, record {count + 1}: {error}. Save it again as CSV.") from None


def _reader(lines: Iterator[str], separator: str, quoted: bool) -> Iterator[list[str]]:
    return csv.reader(
        lines,
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
    )


def _regularity(sample: list[str], separator: str, quoted: bool) -> tuple[int, int]:
    """How many records this reading gives one and the same width, and that width."""
    try:
        widths = [len(cells) for cells in _reader(iter(sample), separator, quoted) if cells]
    except csv.Error:
        return 0, 0
    return max(((n, width) for width, n in Counter(widths).items() if width > 1), default=(0, 0))
