"""The YAML source of a lexicon."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar, get_args

from sentplan.errors import LexiconError, SentplanError
from sentplan.files import StrPath
from sentplan.lexicon.sources import DEFAULT_LANGUAGE, bundled_lexicons, open_lexicon
from sentplan.meaning import Ontology, Relation, Term
from sentplan.meaning.acts import read_act_name
from sentplan.meaning.facts import NAME
from sentplan.meaning.ontology import Kind, fold_name
from sentplan.mining.examples.document import Part, read_document
from sentplan.mining.examples.source import LexiconSource, Wording
from sentplan.realization import language
from sentplan.tree.features import read_features

Result = TypeVar("Result")

_SECTIONS = ("relations", "examples", "acts")
_SETTINGS = ("name", "language", "entity", "entity_words", "open", "base", "parser")
_RELATION_WORDINGS = ("examples", "values", "acts")
_RESERVED = (NAME, "domain")
"""These have terms and wordings like a relation, but no place in the ontology."""
_WORDING_FIELDS = ("text", "tree", "fixed", "note")


def _scale(part: Part) -> tuple[int, int]:
    ends = [int(end) for end in part.texts() if end.removeprefix("-").isdecimal() and len(end) < 9]
    if len(ends) != 2 or len(part.items()) != 2 or ends[0] >= ends[1]:
        raise part.error("A scale is its worst and its best rating, as in [1, 5].")
    return ends[0], ends[1]


def _forms(part: Part) -> tuple[tuple[str, str], ...]:
    return tuple((str(_located(key, read_features)), form.text()) for key, form in part.pairs())


def _hint(part: Part) -> str:
    return part.text().capitalize()


_RELATION_FIELDS: dict[str, Callable[[Part], Any]] = {
    "kind": lambda part: part.one_of(get_args(Kind)),
    "label": Part.text,
    "aliases": Part.texts,
    "words": Part.texts,
    "scale": _scale,
    "order": Part.texts,
    "better": lambda part: part.one_of(("high", "low")),
    "unit": Part.text,
    "parent": Part.text,
}
_TERM_FIELDS: dict[str, Callable[[Part], Any]] = {
    "text": Part.text,
    "pos": lambda part: part.text().upper(),
    "gender": _hint,
    "number": _hint,
    "animacy": _hint,
    "definite": Part.flag,
    "paradigm": Part.text,
    "indeclinable": Part.flag,
    "preposition": Part.text,
    "forms": _forms,
}


def read_source(path: StrPath) -> LexiconSource:
    document = read_document(path)
    if document.is_list:
        source = LexiconSource(_default_name(path, DEFAULT_LANGUAGE), DEFAULT_LANGUAGE)
        _add_wordings(source, document, Wording("", ""))
        return source
    fields = document.fields((*_SETTINGS, *_SECTIONS, "terms", "domains"))
    source = _read_settings(fields, path)
    _declare_relations(source, fields)
    _add_sections(source, fields, None)
    for domain, sections in _pairs(fields, "domains"):
        _add_sections(source, sections.fields(_SECTIONS), domain.text().lower())
    _add_terms(source, fields, "")
    return source


def _read_settings(fields: dict[str, Part], path: StrPath) -> LexiconSource:
    lang = _located(fields["language"], _code) if "language" in fields else DEFAULT_LANGUAGE
    source = LexiconSource(_text(fields, "name") or _default_name(path, lang), lang)
    source.parser = _text(fields, "parser")
    if source.parser and (beside := Path(path).parent / source.parser).exists():
        source.parser = str(beside)
    if "base" in fields:
        source.base = _located(fields["base"], lambda name: open_lexicon(_base(name, path), lang))
    words = fields["entity_words"].texts() if "entity_words" in fields else ()
    is_open = "open" in fields and fields["open"].flag()
    source.ontology = Ontology(entity_words=words, open=is_open)
    if entity := fields.get("entity"):
        source.name_entity(_term(entity, None) if entity.is_mapping else entity.text())
    return source


def _code(name: str) -> str:
    # A path would run the code in that folder, which a data file must never cause.
    if not name.isidentifier():
        raise LexiconError(f"{name!r} is not a language code. Write one such as en.")
    return language(name).code


def _base(name: str, path: StrPath) -> StrPath:
    return name if name in bundled_lexicons() else Path(path).parent / name


def _default_name(path: StrPath, lang: str) -> str:
    file = Path(path).absolute()
    stem = file.name.partition(".")[0]
    return file.parent.name if stem == lang else stem


def _declare_relations(source: LexiconSource, fields: dict[str, Part]) -> None:
    relations: list[Relation] = []
    owners: dict[str, str] = {}
    for key, body in _pairs(fields, "relations"):
        name = key.text()
        given = _relation_fields(body)
        stated = {
            field: read(given[field]) for field, read in _RELATION_FIELDS.items() if field in given
        }
        inherited = source.base.ontology.get(name) if source.base else None
        relation = replace(inherited or Relation(name), **stated)
        if "scale" in stated and "kind" not in stated:
            relation = replace(relation, kind="rating")
        elif "kind" not in stated and inherited is None:
            source.untyped.add(name)
        for spelling in (name, *relation.aliases):
            if owners.setdefault(fold_name(spelling), name) != name:
                owner = owners[fold_name(spelling)]
                raise key.error(f"{spelling!r} already names the relation {owner!r}. Rename one.")
        if name not in _RESERVED:
            relations.append(relation)
        _add_terms(source, given, relation.name)
    source.ontology = replace(source.ontology, relations=tuple(relations))
    source.closed = bool(relations)


def _relation_fields(body: Part) -> dict[str, Part]:
    """Anything but a mapping is short for `examples`."""
    if not body.is_mapping:
        return {"examples": body}
    return body.fields((*_RELATION_FIELDS, *_RELATION_WORDINGS, "terms"))


def _add_sections(source: LexiconSource, fields: dict[str, Part], domain: str | None) -> None:
    context = Wording("", "", domain=domain)
    for key, body in _pairs(fields, "relations"):
        given = _relation_fields(body)
        if domain is not None and body.is_mapping:
            body.fields(_RELATION_WORDINGS)
        under = context._replace(relation=key.text())
        _add_examples_and_acts(source, given, under)
        for values, wordings in _pairs(given, "values"):
            for value in values.texts():
                _add_wordings(source, wordings, under._replace(value=value))
    _add_examples_and_acts(source, fields, context)


def _add_examples_and_acts(
    source: LexiconSource, fields: dict[str, Part], context: Wording
) -> None:
    if "examples" in fields:
        _add_wordings(source, fields["examples"], context)
    for act, wordings in _pairs(fields, "acts"):
        _add_wordings(source, wordings, context._replace(act=read_act_name(act.text())[0]))


def _add_wordings(source: LexiconSource, part: Part, context: Wording) -> None:
    for item in part.items():
        if not item.is_mapping:
            lines = item.lines()
            source.wordings += [context._replace(place=at, marked=line) for at, line in lines]
            continue
        fields = item.fields(_WORDING_FIELDS)
        if "text" not in fields:
            raise item.error("This example has no `text`. Add the sentence.")
        source.wordings.append(
            context._replace(
                place=item.place,
                marked=fields["text"].text(),
                tree=_text(fields, "tree"),
                fixed="fixed" in fields and fields["fixed"].flag(),
                note=_text(fields, "note"),
            )
        )


def _add_terms(source: LexiconSource, fields: dict[str, Part], relation: str) -> None:
    for values, body in _pairs(fields, "terms"):
        source.terms |= {(relation, value): _term(body, value) for value in values.texts()}


def _term(body: Part, value: str | None) -> Term:
    given = body.fields(_TERM_FIELDS) if body.is_mapping else {"text": body}
    hints = {field: _TERM_FIELDS[field](part) for field, part in given.items()}
    if value is None and "text" not in hints:
        raise body.error("The noun is missing. Add `text:`.")
    return Term(**{"text": value, **hints})


def _pairs(fields: dict[str, Part], key: str) -> list[tuple[Part, Part]]:
    return fields[key].pairs() if key in fields else []


def _text(fields: dict[str, Part], key: str) -> str | None:
    return fields[key].text() if key in fields else None


def _located(part: Part, read: Callable[[str], Result]) -> Result:
    text = part.text()
    try:
        return read(text)
    except SentplanError as error:
        raise part.error(str(error)) from None
