"""The quick way to read a flat meaning: one act about one entity, with one value to a relation.

Each field is read alone by the ordinary readers, and the result is remembered. So only the name,
which hardly recurs, costs more than a look-up.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from sentplan.errors import SentplanError
from sentplan.meaning import Act, Meaning, Term
from sentplan.meaning.acts import read_act_name
from sentplan.meaning.facts import NAME
from sentplan.meaning.reading import read_meaning, read_value
from sentplan.planning.content import ContentReader, Shape
from sentplan.planning.repertoire import INFORM, Repertoire
from sentplan.planning.tokens import NAMING, NO_VALUE, NOTHING, PLAIN_TYPES, VALUE, Reading, Token

# A name that every notation reads as it stands.
_NAME = r"""[^\W_a-z][\w .!-]*+(?<! )"""
_PLAIN_NAME = re.compile(rf"""\ ?name(?:=({_NAME})|='({_NAME})'|="({_NAME})"|\[({_NAME})\])""")
_ACT_NAME = re.compile(r"\??[^\W\d][\w-]*")
_MOST_CHARACTERS = 2000
_MOST_TRIPLES = 64
_TRIPLE_TYPES = frozenset({tuple, list})
_ANYONE = "\0"

TRIPLES = "(triples)"
"""Stands in place of the name of an act."""


class NotFlatError(Exception):
    """The meaning needs the full reading."""


class FlatReader:
    def __init__(self, repertoire: Repertoire, reader: ContentReader) -> None:
        self._repertoire = repertoire
        self._reader = reader
        self._name = reader.tokenizer.name
        self._known_field = lru_cache(maxsize=8192, typed=True)(self._field)
        self._known_triple = lru_cache(maxsize=8192, typed=True)(self._triple)
        self._known_slot = lru_cache(maxsize=8192)(self._slot)

    def types(self) -> frozenset[type]:
        """The kinds of meaning whose fields can be read apart from each other."""
        records = () if self._reader.guesses_entities else (dict, str)
        graphs = () if "domains" in self._repertoire.lexicon.models else (list,)
        return frozenset((*records, *graphs))

    def record(self, record: Mapping[str, Any]) -> list[Reading]:
        known, readings = self._known_field, []
        for key, raw in record.items():
            kind = type(raw)
            if key == NAME and kind is str and raw[:1].isupper() and not raw[-1].isspace():
                readings.append(self._name(raw))
            elif kind in PLAIN_TYPES:
                readings.append(known(key, raw))
            else:
                readings.append(self._field(key, raw))
        return readings

    def act(self, text: str) -> tuple[str, list[Reading]]:
        """The act's name as it is written, and its slots."""
        if len(text) > _MOST_CHARACTERS:
            raise NotFlatError
        if text[-1:] == ")":
            written, _, text = text[:-1].partition("(")
        elif "(" in text:
            raise NotFlatError
        else:
            written = INFORM
        known, readings = self._known_slot, []
        for slot in text.split(";" if ";" in text else ","):
            if NAME in slot and (name := _PLAIN_NAME.fullmatch(slot)):
                readings.append(self._name(name[name.lastindex or 0]))
            else:
                readings.append(known(written, slot))
        return written, readings

    def triples(self, triples: Sequence[Any]) -> list[Reading]:
        """Triples about one subject, in which no two names could be confused."""
        if not _TRIPLE_TYPES.issuperset(map(type, triples)) or len(triples) > _MOST_TRIPLES:
            raise NotFlatError
        try:
            subjects, relations, objects = zip(*triples, strict=True)
            readings = list(map(self._known_triple, relations, objects))
        except (TypeError, ValueError):
            raise NotFlatError from None
        subject = subjects[0]
        is_star = type(subject) is str and subjects.count(subject) == len(subjects)
        if not is_star or "," in subject or subject != subject.strip():
            raise NotFlatError
        name = self._repertoire.open_world.shown(subject, relations, ())
        texts = [text for _, text in readings if text is not None]
        if not (subject and isinstance(name, str | Term)) or len({str(name), *texts}) <= len(texts):
            raise NotFlatError
        # A person's short name depends on all the other names.
        if subject in objects or (isinstance(name, Term) and name.animacy):
            raise NotFlatError
        return [self._name(name), *[reading for reading, _ in readings]]

    @staticmethod
    def shape(written: str, tokens: Sequence[Token]) -> Shape:
        relations = [token.relation for token in tokens if token.kind != NOTHING]
        if len(set(relations)) < len(relations) or all(token.kind != VALUE for token in tokens):
            raise NotFlatError
        if written == TRIPLES:
            return Shape(((INFORM, None, tuple(tokens)),), is_graph=True)
        return Shape(((*read_act_name(written), tuple(tokens)),))

    def _field(self, key: str, raw: object) -> Reading:
        if not isinstance(key, str) or isinstance(raw, list | tuple):
            raise NotFlatError
        return NO_VALUE if read_value(raw, key) is None else self._alone(read_meaning({key: raw}))

    def _slot(self, written: str, slot: str) -> Reading:
        if not _ACT_NAME.fullmatch(written):
            raise NotFlatError
        try:
            return self._alone(read_meaning(f"{written}({slot})"))
        except SentplanError:
            # The split may have cut a value in two. If not, the full reading tells the place.
            raise NotFlatError from None

    def _triple(self, relation: str, raw: object) -> tuple[Reading, str | None]:
        """With the text by which a string is told apart from other names."""
        if type(raw) not in PLAIN_TYPES or raw is None or relation != str(relation).strip():
            raise NotFlatError
        try:
            meaning = read_meaning([(_ANYONE, relation, raw)])
            content = self._reader.read(meaning)
        except SentplanError:
            raise NotFlatError from None
        shown = self._repertoire.open_world.display(meaning.facts)[0].value
        text = str(shown) if isinstance(raw, str) else None
        tokens = content.shape.acts[0][2]
        if (
            len(tokens) != 2
            or content.shape.same
            or "," in (text or "")
            or meaning.facts[0].value != raw
        ):
            raise NotFlatError
        return (tokens[1], content.values[1]), text

    def _alone(self, meaning: Meaning) -> Reading:
        act: Act = meaning.acts[0]
        if len(meaning.acts) != 1 or len(act.facts) != 1:
            raise NotFlatError
        if self._repertoire.relation(act.facts[0].relation).parent == NAME:
            raise NotFlatError
        content = self._reader.read(meaning)
        tokens = content.shape.acts[0][2]
        if len([token for token in tokens if token.kind != NAMING]) != 1:
            raise NotFlatError
        return tokens[0], content.values[0]
