"""Rows as the files hold them, before their meanings are read."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sentplan.errors import InputError
from sentplan.formats.corpora.sources import SourceFile
from sentplan.formats.text import open_text


class Row(NamedTuple):
    meaning: object
    references: Sequence[object] = ()
    category: str | None = None
    problem: str | None = None


def json_document(file: SourceFile, encodings: tuple[str, ...]) -> object:
    """A whole JSON file, less the `#` lines that open RNNLG's."""
    with open_text(file.path, encodings) as stream:
        text = "".join("\n" if line.startswith("#") else line for line in stream)
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{file.name} is not JSON: {error}. Check the format.") from None


def json_list(file: SourceFile, encodings: tuple[str, ...]) -> list[object]:
    document = json_document(file, encodings)
    if not isinstance(document, list):
        raise InputError(f"{file.name} is not a JSON list of rows. Check the format.")
    return document


def lines(file: SourceFile, encodings: tuple[str, ...]) -> Iterator[str]:
    """Every line up to the last one with text: a blank line before that is a row."""
    blanks = 0
    with open_text(file.path, encodings) as stream:
        for line in stream:
            if line.strip():
                yield from [""] * blanks
                yield line.strip()
                blanks = 0
            else:
                blanks += 1
