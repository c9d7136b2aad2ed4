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
from sentplan.meaning import Act, Meaning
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


class NotFlatError(Exception):
    """The meaning needs the full reading."""


class FlatReader:
    def __init__(self, repertoire: Repertoire, reader: ContentReader) -> None:
        self._repertoire = repertoire
        self._reader = reader
        self._name = reader.tokenizer.name
        self._known_field = lru_cache(maxsize=8192, typed=True)(self._field)
        self._known_slot = lru_cache(maxsize=8192)(self._slot)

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

    @staticmethod
    def shape(written: str, tokens: Sequence[Token]) -> Shape:
        relations = [token.relation for token in tokens if token.kind != NOTHING]
        if len(set(relations)) < len(relations) or all(token.kind != VALUE for token in tokens):
            raise NotFlatError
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
