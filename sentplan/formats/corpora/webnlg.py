"""WebNLG's XML, in its 2017, 2020 and enriched layouts."""

from __future__ import annotations

from collections.abc import Iterator

from lxml import etree

from sentplan.errors import InputError
from sentplan.formats.corpora.rows import Row
from sentplan.formats.corpora.sources import SourceFile
from sentplan.formats.text import open_bytes


def webnlg_rows(file: SourceFile, lang: str | None, encodings: tuple[str, ...]) -> Iterator[Row]:
    found = False
    with open_bytes(file.path) as stream:
        entries = etree.iterparse(
            stream, tag="entry", resolve_entities=False, no_network=True, load_dtd=False
        )
        try:
            for _, entry in entries:
                found = True
                yield _row(entry, lang)
                entry.clear()
                while entry.getprevious() is not None:
                    del entry.getparent()[0]
        except etree.XMLSyntaxError as error:
            raise InputError(f"{file.name} is not well-formed XML: {error.msg}.") from None
    if not found:
        raise InputError(f"{file.name} has no <entry>. Is it in the webnlg format?")


def _row(entry: etree._Element, lang: str | None) -> Row:
    written = entry.findall("modifiedtripleset/mtriple") or entry.findall(
        "originaltripleset[1]/otriple"
    )
    triples = [[part.strip() for part in (one.text or "").split(" | ", 2)] for one in written]
    texts = [
        lex.findtext("text") or lex.text or ""
        for lex in entry.findall("lex")
        if lang is None or (lex.get("lang") or lang) == lang
    ]
    return Row(triples, texts, entry.get("category"))
