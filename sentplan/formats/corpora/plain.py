"""Files with one meaning a line."""

from __future__ import annotations

import json
from collections.abc import Iterator

from sentplan.formats.corpora.rows import Row, lines
from sentplan.formats.corpora.sources import SourceFile


def act_lines(file: SourceFile, lang: str | None, encodings: tuple[str, ...]) -> Iterator[Row]:
    """A tab may follow the act, and then a reference."""
    for line in lines(file, encodings):
        act, tab, texts = line.partition(")\t")
        yield Row(act + tab.strip(), texts.split("\t"))


def triple_lines(file: SourceFile, lang: str | None, encodings: tuple[str, ...]) -> Iterator[Row]:
    """A list of triples, or `{"triples": [...], "references": [...], "category": ...}`."""
    for line in lines(file, encodings):
        try:
            row = json.loads(line) if line else None
        except (ValueError, RecursionError) as error:
            yield Row(None, problem=f"The line is not JSON ({error}).")
            continue
        if isinstance(row, dict) and "triples" in row:
            texts, category = row.get("references"), row.get("category")
            yield Row(
                row["triples"],
                texts if isinstance(texts, list) else [texts],
                category if isinstance(category, str) else None,
            )
        else:
            yield Row(row)
