"""A lexicon as XML."""

from __future__ import annotations

import json
import os
from decimal import Decimal

from lxml import etree

from sentplan.errors import LexiconError
from sentplan.files import StrPath, replacing
from sentplan.formats.xml_text import NOT_IN_XML
from sentplan.lexicon.entry import Entry
from sentplan.lexicon.lexicon import Lexicon, MiningReport
from sentplan.lexicon.xml_reader import FORMAT_VERSION
from sentplan.meaning import Fact, Ontology, Slot, Term


def write_lexicon(lexicon: Lexicon, path: StrPath) -> None:
    """Replace the file atomically. A name that ends in .gz is gzipped."""
    root = etree.Element("lexicon")
    _set(root, format=FORMAT_VERSION, name=lexicon.name, lang=lexicon.lang)
    _add_ontology(root, lexicon.ontology)
    for (relation, value), term in lexicon.terms.items():
        _add_term(root, relation, value, term)
    for entry in lexicon.entries:
        _add_entry(root, entry)
    for name, model in lexicon.models.items():
        _add(root, "model", json.dumps(model, ensure_ascii=False), name=name)
    if lexicon.report:
        _add_report(root, lexicon.report)
    document = etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)
    if os.fspath(path).endswith(".gz"):
        import gzip

        document = gzip.compress(document, mtime=0)
    with replacing(path) as stream:
        stream.write(document)


def _add_ontology(root: etree._Element, ontology: Ontology) -> None:
    parent = _add(root, "ontology", entity=ontology.entity, open=ontology.open or None)
    for word in ontology.entity_words:
        _add(parent, "word", word)
    for relation in ontology:
        element = _add(
            parent,
            "relation",
            name=relation.name,
            kind=relation.kind,
            label=relation.label,
            better=relation.better,
            unit=relation.unit,
            parent=relation.parent,
            proposed=relation.proposed or None,
        )
        if relation.kind == "rating":
            _set(element, worst=relation.scale[0], best=relation.scale[1])
        lists = {"alias": relation.aliases, "word": relation.words, "level": relation.order}
        for tag, texts in lists.items():
            for text in texts:
                _add(element, tag, text)


def _add_term(root: etree._Element, relation: str, value: str, term: Term) -> None:
    element = _add(
        root,
        "term",
        relation=relation,
        value=value,
        text=term.text,
        pos=term.pos,
        gender=term.gender,
        number=term.number,
        animacy=term.animacy,
        paradigm=term.paradigm,
        preposition=term.preposition,
        definite=term.definite or None,
        indeclinable=term.indeclinable or None,
    )
    for features, form in term.forms:
        _add(element, "form", form, features=features)


def _add_entry(root: etree._Element, entry: Entry) -> None:
    element = _add(
        root,
        "entry",
        act=_unless(entry.act, "inform"),
        domain=entry.domain,
        origin=_unless(entry.origin, "written"),
        count=_unless(entry.count, 1),
        confidence=_unless(entry.confidence, 1.0),
        accepted=entry.accepted or None,
    )
    _add(element, "text", entry.text)
    for fact in entry.facts:
        _add_fact(element, fact, entry)
    _add(element, "tree", entry.brackets)
    for sample in entry.samples:
        _add(element, "sample", sample)
    if entry.note:
        _add(element, "note", entry.note)
    for source in entry.sources:
        _add(element, "source", source.text, row=source.row, rating=source.rating, file=source.file)


def _add_fact(parent: etree._Element, fact: Fact, entry: Entry) -> None:
    subject, relation, value = fact
    if not isinstance(subject, Slot):
        raise LexiconError(f"Cannot store {entry.text!r}: the subject of a fact must be a Slot.")
    element = _add(parent, "fact", subject=subject.number or None, relation=relation)
    if isinstance(value, Slot):
        _set(element, slot=value.number)
    elif isinstance(value, bool):
        _set(element, boolean=value)
    elif isinstance(value, int | float | Decimal):
        _set(element, number=value)
    elif isinstance(value, str):
        _set(element, value=value)
    else:
        raise LexiconError(
            f"Cannot store {entry.text!r}: an entry words a string, number or boolean, "
            f"not {value!r}."
        )


def _add_report(root: etree._Element, report: MiningReport) -> None:
    element = _add(root, "report")
    for name, left in report.funnel:
        _add(element, "stage", name=name, left=left)
    for text, stage, reason, row in report.rejected:
        _add(element, "rejected", text, filter=stage, reason=reason, row=row)
    for note in report.notes:
        _add(element, "note", note)


def _add(
    parent: etree._Element, tag: str, content: str | None = None, /, **attributes: object
) -> etree._Element:
    element = etree.SubElement(parent, tag)
    if content is not None:
        element.text = NOT_IN_XML.sub("\ufffd", content)
    _set(element, **attributes)
    return element


def _set(element: etree._Element, /, **attributes: object) -> None:
    for name, value in attributes.items():
        if value is not None:
            text = str(value).lower() if isinstance(value, bool) else str(value)
            element.set(name, NOT_IN_XML.sub("\ufffd", text))


def _unless(value: object, default: object) -> object:
    return None if value == default else value
