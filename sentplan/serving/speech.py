"""An utterance for a speech synthesizer: its spoken form, and SSML."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from lxml import etree

from sentplan.errors import InputError
from sentplan.formats.xml_text import NOT_IN_XML
from sentplan.planning import Utterance
from sentplan.realization import Language, language
from sentplan.realization.orthography import capitalized

_SSML = "http://www.w3.org/2001/10/synthesis"
_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_DIGIT = re.compile(r"\d")
# Only the grammar's own marks are boundaries; those inside a value are not.
_BOUNDARY = re.compile(r"(?<=[,;:.?!])(?= )")
_PAUSES = {",": "weak", ";": "medium", ":": "medium", ".": "strong", "?": "strong", "!": "strong"}


class _Stretch(NamedTuple):
    text: str
    is_value: bool
    contrasted: bool


def spoken(said: Utterance, lang: str | Language | None = None) -> str:
    """The text with numbers, times, money and phone numbers in words.

    `lang` is needed only for the text of a neural backend, which has no draft.
    """
    return "".join(stretch.text for stretch in _stretches(said, _language(said, lang)))


def ssml(said: Utterance, lang: str | Language | None = None) -> str:
    """The spoken form as SSML 1.1, with breaks between clauses and emphasis on contrasts."""
    grammar = _language(said, lang)
    speak = etree.Element("speak", {"version": "1.1", "xmlns": _SSML, _XML_LANG: grammar.code})
    for contrasted, group in groupby(_stretches(said, grammar), lambda each: each.contrasted):
        parent = etree.SubElement(speak, "emphasis") if contrasted else speak
        pause = None
        for is_value, stretches in groupby(group, lambda each: each.is_value):
            text = "".join(stretch.text for stretch in stretches)
            for phrase in [text] if is_value else _BOUNDARY.split(text):
                if pause and phrase.startswith(" "):
                    etree.SubElement(parent, "break", strength=pause)
                _append(parent, phrase)
                pause = None if is_value else _PAUSES.get(phrase[-1:])
    return etree.tostring(speak, encoding="unicode")


def _language(said: Utterance, lang: str | Language | None) -> Language:
    if said.draft is not None:
        return said.draft.language
    if lang is None:
        raise InputError(f"This text comes from the {said.backend} backend. Name its language.")
    return language(lang)


def _stretches(said: Utterance, grammar: Language) -> Iterator[_Stretch]:
    if said.draft is None:
        yield _Stretch(grammar.spoken(said.text), False, False)
        return
    contrasted = {place for span in said.contrasted for place in range(span.start, span.end)}
    start = 0
    for piece, written in zip(said.draft.pieces, said.draft.texts(said.values), strict=True):
        if piece.slot is not None:
            text = grammar.spoken(said.values[piece.slot], piece.feats)
            text = capitalized(text) if piece.capital else text
        else:
            text = _read_figures(written, grammar)
        yield _Stretch(text, piece.slot is not None, start in contrasted)
        start += len(written)


def _read_figures(text: str, grammar: Language) -> str:
    if not _DIGIT.search(text):
        return text
    return text.replace(text.strip(), grammar.spoken(text.strip()))


def _append(parent: etree._Element, text: str) -> None:
    text = NOT_IN_XML.sub(" ", text)
    last = next(reversed(parent), None)
    if last is not None:
        last.tail = (last.tail or "") + text
    else:
        parent.text = (parent.text or "") + text
