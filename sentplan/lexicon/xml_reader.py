"""A lexicon from XML. The file is data only: entities and network access are off."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, cast

from lxml import etree

from sentplan.errors import LexiconError
from sentplan.files import StrPath
from sentplan.formats.text import open_bytes
from sentplan.lexicon.entry import Entry, Origin, Source
from sentplan.lexicon.lexicon import Lexicon, MiningReport, Rejection
from sentplan.meaning import Fact, Ontology, Relation, Slot, Term, Value
from sentplan.meaning.ontology import Kind

FORMAT_VERSION = 1
SCHEMA = Path(__file__).with_name("schema.xsd")

_REMEDY = "Correct the file, or make it again with sentplan build, mine or learn."


def read_lexicon(path: StrPath) -> Lexicon:
    root = _valid_document(path)
    reader = _EntryReader(path)
    report = root.find("report")
    return Lexicon(
        root.get("name", ""),
        root.get("lang", ""),
        _ontology(root[0]),
        tuple(map(reader.entry, root.iterchildren("entry"))),
        dict(map(_term, root.iterchildren("term"))),
        {model.get("name", ""): _model(model, path) for model in root.iterchildren("model")},
        None if report is None else _report(report),
    )


def _valid_document(path: StrPath) -> etree._Element:
    parser = etree.XMLParser(
        resolve_entities=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
        remove_blank_text=True,
        collect_ids=False,
        huge_tree=True,
    )
    try:
        with open_bytes(path) as stream:
            root = etree.fromstring(stream.read().lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise LexiconError(f"{path} is not a readable lexicon: {error.msg}. {_REMEDY}") from None
    if root.getroottree().docinfo.internalDTD is not None:
        raise LexiconError(f"{path} has a DOCTYPE, which a lexicon may not have. Remove it.")
    version = root.get("format", "")
    if root.tag == "lexicon" and version.isdecimal() and float(version) > FORMAT_VERSION:
        raise LexiconError(
            f"{path} has format {version}, and this sentplan reads up to {FORMAT_VERSION}. "
            "Upgrade sentplan."
        )
    try:
        etree.XMLSchema(etree.fromstring(SCHEMA.read_bytes())).assertValid(root)
    except etree.DocumentInvalid as error:
        raise LexiconError(f"{path} is a damaged lexicon: {error}. {_REMEDY}") from None
    return root


def _damaged(element: etree._Element, path: StrPath, fault: str) -> LexiconError:
    return LexiconError(f"{path}, line {element.sourceline}: {fault} {_REMEDY}")


def _texts(element: etree._Element, tag: str) -> tuple[str, ...]:
    return tuple([child.text or "" for child in element.iterchildren(tag)])


def _number(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number


def _ontology(element: etree._Element) -> Ontology:
    relations = tuple(map(_relation, element.iterchildren("relation")))
    is_open = element.get("open") == "true"
    return Ontology(relations, element.get("entity"), _texts(element, "word"), open=is_open)


def _relation(element: etree._Element) -> Relation:
    return Relation(
        element.get("name", ""),
        cast(Kind, element.get("kind")),
        label=element.get("label"),
        aliases=_texts(element, "alias"),
        words=_texts(element, "word"),
        scale=(int(element.get("worst", "1")), int(element.get("best", "5"))),
        order=_texts(element, "level"),
        better=cast(Literal["high", "low"] | None, element.get("better")),
        unit=element.get("unit"),
        parent=element.get("parent"),
        proposed=element.get("proposed") == "true",
    )


def _term(element: etree._Element) -> tuple[tuple[str, str], Term]:
    term = Term(
        element.get("text", ""),
        pos=element.get("pos"),
        gender=element.get("gender"),
        number=element.get("number"),
        animacy=element.get("animacy"),
        definite=element.get("definite") == "true",
        paradigm=element.get("paradigm"),
        indeclinable=element.get("indeclinable") == "true",
        preposition=element.get("preposition"),
        forms=tuple([(form.get("features", ""), form.text or "") for form in element]),
    )
    return (element.get("relation", ""), element.get("value", "")), term


class _StoredSources(Sequence[Source]):
    """An entry's sources, read on first use: they are most of a file, and `say` needs none."""

    def __init__(self, entry: etree._Element) -> None:
        self._entry = entry

    @cached_property
    def _read(self) -> tuple[Source, ...]:
        return tuple(map(_source, self._entry.iterchildren("source")))

    def __getitem__(self, index: Any) -> Any:
        return self._read[index]

    def __len__(self) -> int:
        return len(self._read)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._read == tuple(other)

    def __hash__(self) -> int:
        return hash(self._read)

    def __reduce__(self) -> tuple[object, ...]:
        return tuple, (self._read,)

    def __repr__(self) -> str:
        return repr(self._read)


def _source(element: etree._Element) -> Source:
    rating = element.get("rating")
    stars = None if rating is None else _number(rating)
    return Source(int(element.get("row", "")), element.text or "", stars, element.get("file"))


class _EntryReader:
    """Reads entries, and shares the facts that thousands of them have in common."""

    def __init__(self, path: StrPath) -> None:
        self._path = path
        self._facts: dict[tuple[object, ...], Fact] = {}

    def entry(self, element: etree._Element) -> Entry:
        facts, samples, texts = [], [], {}
        sources: Sequence[Source] = ()
        for child in element:
            tag = child.tag
            if tag == "source":
                sources = _StoredSources(element)
                break
            if tag == "fact":
                key = tuple(child.items())
                facts.append(self._facts.get(key) or self._facts.setdefault(key, self._fact(child)))
            elif tag == "sample":
                samples.append(child.text or "")
            else:
                texts[tag] = child.text or ""
        return Entry(
            texts["text"],
            tuple(facts),
            texts["tree"],
            element.get("act", "inform"),
            element.get("domain"),
            cast(Origin, element.get("origin", "written")),
            int(element.get("count", "1")),
            float(element.get("confidence", "1")),
            sources,
            element.get("accepted") == "true",
            texts.get("note"),
            tuple(samples),
        )

    def _fact(self, element: etree._Element) -> Fact:
        values: list[Value | Slot] = []
        if (slot := element.get("slot")) is not None:
            values.append(Slot(int(slot)))
        if (number := element.get("number")) is not None:
            values.append(_number(number))
        if (boolean := element.get("boolean")) is not None:
            values.append(boolean == "true")
        if (text := element.get("value")) is not None:
            values.append(text)
        if len(values) != 1:
            raise _damaged(element, self._path, "a fact needs one of slot, value, number, boolean.")
        return Fact(Slot(int(element.get("subject", "0"))), element.get("relation", ""), values[0])


def _model(element: etree._Element, path: StrPath) -> object:
    import json

    try:
        return json.loads(element.text or "")
    except (ValueError, RecursionError) as error:
        raise _damaged(element, path, f"the model is not JSON ({error}).") from None


def _report(element: etree._Element) -> MiningReport:
    stages = element.iterchildren("stage")
    return MiningReport(
        tuple([(stage.get("name", ""), int(stage.get("left", ""))) for stage in stages]),
        tuple(map(_rejection, element.iterchildren("rejected"))),
        _texts(element, "note"),
    )


def _rejection(element: etree._Element) -> Rejection:
    row = element.get("row")
    stage, reason = element.get("filter", ""), element.get("reason", "")
    return Rejection(element.text or "", stage, reason, None if row is None else int(row))
