"""A lexicon's entries for other tools: CoNLL-U, DSyntS XML and CSV."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from lxml import etree

from sentplan.errors import InputError, suggest
from sentplan.files import StrPath, replacing
from sentplan.formats.spreadsheets import csv_bytes
from sentplan.inspection.describing import meaning_text, rated_facts
from sentplan.inspection.dsynts import add_dsynts
from sentplan.inspection.patterns import Patterns
from sentplan.lexicon import Lexicon
from sentplan.lexicon.sources import LexiconLike, open_lexicon
from sentplan.tree.conllu import tree_tokens, write_conllu

_FORMAT_BY_SUFFIX = {".conllu": "conllu", ".xml": "dsynts", ".csv": "csv"}


def export(lexicon: LexiconLike, path: StrPath, format: str | None = None) -> None:
    """Write `conllu`, `dsynts` or `csv`; by default, the format that the file's ending names."""
    chosen = format or _FORMAT_BY_SUFFIX.get(Path(path).suffix.lower(), "")
    if chosen not in EXPORTS:
        raise InputError(f"Name the format to write {path} in. {suggest(chosen, EXPORTS)}")
    content = EXPORTS[chosen](open_lexicon(lexicon))
    with replacing(path) as stream:
        stream.write(content)


def _conllu(lexicon: Lexicon) -> bytes:
    sentences = (
        write_conllu(
            tree_tokens(entry.tree),
            {"sent_id": entry.id, "utterance": entry.text, "meaning": meaning_text(entry)},
        )
        for entry in lexicon
    )
    return "".join(sentences).encode()


def _dsynts(lexicon: Lexicon) -> bytes:
    root = etree.Element("DSYNTS-LIST", lang=lexicon.lang)
    for entry in lexicon:
        element = etree.SubElement(
            root, "DSYNTS", id=entry.id, utterance=entry.text, meaning=meaning_text(entry)
        )
        add_dsynts(element, entry.tree)
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _csv(lexicon: Lexicon) -> bytes:
    patterns = Patterns(lexicon.ontology)
    header = [
        "id",
        "text",
        "meaning",
        "rating",
        "pattern",
        "count",
        "confidence",
        "origin",
        "accepted",
        "note",
        "tree",
    ]
    rows = (
        (
            entry.id,
            entry.text,
            meaning_text(entry),
            next((rating for _, rating in rated_facts(entry, lexicon.ontology)), None),
            patterns.of(entry),
            entry.count,
            entry.confidence,
            entry.origin,
            entry.accepted,
            entry.note,
            entry.brackets,
        )
        for entry in lexicon
    )
    return csv_bytes([header, *rows])


EXPORTS: dict[str, Callable[[Lexicon], bytes]] = {"conllu": _conllu, "dsynts": _dsynts, "csv": _csv}
