"""The names, numbers and dates of a knowledge base, as people write them."""

from __future__ import annotations

import datetime
import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from sentplan.meaning import Value
from sentplan.planning.unseen.tables import optional_table
from sentplan.realization import Language

MAX_IDENTIFIER = 1000
"""A longer string is prose, and stays as typed."""

_LITERAL = re.compile(r'"(.*)"(?:\^\^\S+|@[A-Za-z-]+)?(\s*\([^()]*\))?', re.DOTALL)
_RESOURCE = re.compile(r"<?https?://[^/\s]+/(?:resource|wiki)/([^\s>]+)>?")
_ADDRESS = re.compile(r"<?((?:[a-z]+://|www\.)[^\s>]+|[^\s@]+@[^\s@]+\.\w+)>?")
_DATE = re.compile(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})")
_MEASURE = re.compile(r"([-−+]?[0-9][0-9,]*(?:\.[0-9]+)?(?: [a-z]+)?)\s*(?:\(([^()]+)\))?")
_QUALIFIED = re.compile(r"(.+?) \(([^()]+)\)")
_NAME_PARTS = re.compile(r"[0-9]+[a-z]{2}(?![a-z])|[0-9]+|[A-Z]+(?![a-z])|[^\W\d_][^\W\d_A-Z]*")
_WHOLE_NUMBER = re.compile(r"(?<=[0-9])\.0(?![0-9])")


class Identifier(NamedTuple):
    """`Antares_(rocket)` has the text "Antares" and the qualifier "rocket"."""

    text: str
    qualifier: str | None = None
    date: datetime.date | None = None
    amount: str | None = None
    """The number as typed, where the text is one, with or without a unit."""
    unit: str | None = None
    resource: bool = False
    """It names a page, whose first letter is a capital whatever the word."""


def written_value(text: str, language: Language) -> Value:
    """`Ada_Lovelace` as a name, `"1974-08-01"` as a date, `3.0 (squareMetres)` as a measure."""
    identifier = read_identifier(text, language)
    return identifier.date or identifier.text


@lru_cache(maxsize=16384)
def read_identifier(typed: str, language: Language) -> Identifier:
    if len(typed) > MAX_IDENTIFIER:
        return Identifier(typed)
    if typed[:1].isalpha() and typed.replace("_", "").isalnum():
        return Identifier(" ".join(typed.replace("_", " ").split()), resource=True)
    literal = _LITERAL.fullmatch(typed)
    text = (literal[1] + (literal[2] or "")).strip() or typed if literal else typed
    if resource := _RESOURCE.fullmatch(text):
        text = unquote(resource[1])
    elif address := _ADDRESS.fullmatch(text):
        return Identifier(address[1])
    if date := _read_date(text):
        return Identifier(text, date=date)
    if (measure := _MEASURE.fullmatch(text)) and (measure[2] or " " not in measure[1]):
        return _measure(measure[1], measure[2], language)
    if literal:
        text = text.strip("'") if text.startswith("''") else text
        return Identifier(" ".join(text.replace("_", " ").split()) or typed)
    if " " in text or not text.strip("_"):
        return Identifier(text)
    text = " ".join(text.replace("_", " ").split())
    if qualified := _QUALIFIED.fullmatch(text):
        return Identifier(qualified[1], qualified[2], resource=True)
    return Identifier(text, resource=True)


def name_words(name: str) -> list[str]:
    """The words of `birthPlace`, `1st_runway` or `ISBN number`, in lower case bar initialisms."""
    words = _NAME_PARTS.findall(name)
    shouted = name.isupper() and len(words) > 1
    return [
        word if word.isupper() and len(word) > 1 and not shouted else word.lower() for word in words
    ]


def _read_date(text: str) -> datetime.date | None:
    if not (date := _DATE.fullmatch(text)):
        return None
    try:
        return datetime.date(*map(int, date.groups()))
    except ValueError:
        return None


def _measure(amount: str, unit: str | None, language: Language) -> Identifier:
    number = _WHOLE_NUMBER.sub("", amount)
    if unit is None:
        return Identifier(number, amount=amount)
    words = " ".join(name_words(unit)) if unit.replace(" ", "").isalpha() else unit
    plural, singular = _units(language).get(words, (words, words))
    unit = singular if number == "1" else plural
    return Identifier(f"{number} {unit}", amount=amount, unit=unit)


@lru_cache(maxsize=32)
def _units(language: Language) -> dict[str, tuple[str, str]]:
    rows = optional_table(language, "unseen_units")
    return {
        name: (plural, singular)
        for plural, singular, *names in rows
        for name in (plural, singular, *names)
    }
