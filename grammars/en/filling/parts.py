"""A template as a row of words, marks and fields."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal

from sentplan.errors import RealizationError, suggest
from sentplan.meaning import Value
from sentplan.realization.orthography import FINAL_MARKS, capitalized
from sentplan.realization.templates import Field, Template
from sentplan.tree import NO_FEATURES, Features, features

from .. import numbers, values
from ..style import Style
from ..tables import FUNCTION_WORDS

_WORD = re.compile(r"(\s*)([Aa]/an\b|['’]s\b|\w[\w'’-]*(?:\([a-z]{1,3}\))?|<[^<>]{1,80}>|\.+|\S|$)")
_NUMBER_FORMAT = re.compile(r"(?:,?(?:\.[0-9]{1,2})?[f%]|,)$")
_OPENING = frozenset("\"“'‘([<*_`$£€")
_MAX_MARKS = 4
_SPECS = {
    "plural": features(Number="Plur"),
    "words": features(NumForm="Word"),
    "ordinal": features(NumType="Ord"),
    "comparative": features(Degree="Cmp"),
    "superlative": features(Degree="Sup"),
}


@dataclass(slots=True)
class Part:
    space: str = ""
    """What separates it from the part before."""
    text: str = ""
    word: str = ""
    """The template's own word in lower case. A field has none."""
    value: Value = ""
    feats: Features = NO_FEATURES
    shape: Features = NO_FEATURES
    is_field: bool = False
    is_fitted: bool = False
    """A count before this field has settled its form."""


@dataclass(slots=True)
class Line:
    parts: list[Part]
    style: Style

    def __getitem__(self, place: int) -> Part:
        """Beyond either end there are blank parts."""
        return self.parts[place] if 0 <= place < len(self.parts) else Part()

    def reword(self, place: int, **feats: str | None) -> None:
        """Word a field's value again, with more features."""
        part = self[place]
        part.feats = part.feats.but(**feats)
        part.text = values.word(part.value, part.feats, self.style)

    def replace(self, place: int, word: str) -> None:
        part = self[place]
        part.text = capitalized(word) if part.text[:1].isupper() else word

    def erase(self, place: int) -> None:
        """Take out a word, and pass its capital to the next."""
        part, following = self[place], self[place + 1]
        if part.text[:1].isupper():
            following.text = capitalized(following.text)
        part.text = following.space = ""

    def opening(self, place: int) -> int:
        """Where a word begins, with the quotes, markup or currency sign that touch it."""
        limit = max(place - _MAX_MARKS, 0)
        while place > limit and not self[place].space and self[place - 1].word[:1] in _OPENING:
            place -= 1
        return place

    def opens_sentence(self, place: int) -> bool:
        place = self.opening(place)
        if place == 0 or "\n" in self[place].space:
            return True
        mark, last = self[place - 1].word, self[place - 2]
        is_initial = len(last.word) == 1 and last.word.isalpha()
        if mark == "." and (is_initial or last.word in FUNCTION_WORDS["abbreviation"]):
            return False
        return len(mark) == 1 and mark in FINAL_MARKS and bool(self[place].space)


def read_line(template: Template, given: Mapping[str, Value], style: Style) -> Line:
    parts: list[Part] = []
    for field in template.fields:
        *words, last = _words(field.before)
        value, feats = _formatted(field, given[field.name])
        text = values.word(value, feats, style)
        shape = values.shape(
            text if feats.Number or feats.Degree or feats.NumType else value, style
        )
        parts += (*words, Part(last.space, text, "", value, feats, shape, is_field=True))
    return Line([*parts, *_words(template.tail)], style)


def _words(text: str) -> Iterator[Part]:
    """The last part has no text, and holds the space at the end."""
    for space, word in _WORD.findall(text):
        yield Part(space, word, word.lower().replace("’", "'"))
        if not word:
            return


def _formatted(field: Field, value: Value) -> tuple[Value, Features]:
    """The value and the features that a field asks for: `{n:ordinal,words}`, `{price:,.2f}`."""
    if isinstance(value, tuple) and len(value) == 1:
        value = value[0]
    if _NUMBER_FORMAT.match(field.spec) and isinstance(value, int | float | Decimal):
        return format(numbers.exact(value), field.spec), NO_FEATURES
    feats = NO_FEATURES
    for name in field.spec.replace(",", " ").split():
        if name not in _SPECS:
            raise RealizationError(
                f"Cannot read {{{field.name}:{field.spec}}}. {suggest(name, _SPECS)} "
                "A number also takes a format such as ',.2f'."
            )
        feats = feats.overlaid(_SPECS[name])
    return value, feats
