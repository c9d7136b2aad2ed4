"""The text and the shape of a value of any type."""

from __future__ import annotations

import datetime
from decimal import Decimal
from functools import lru_cache

from sentplan.errors import RealizationError
from sentplan.meaning import Money, Ordinal, Percent, Quantity, Range, Term, Value
from sentplan.realization.orthography import ending
from sentplan.tree import NO_FEATURES, Features, features

from . import adjectives, nouns, numbers, times
from .articles import opens_with_vowel
from .pronouns import personal_form
from .shapes import is_bare_count_noun, split_article, text_shape
from .style import Style
from .tables import NOUNS


def word(value: Value, feats: Features, style: Style) -> str:
    if isinstance(value, str):
        if feats.NumType == "Ord" and value.isascii() and value.isdigit():
            return word(Decimal(value), feats, style)
        return _text(value, feats) if feats else value
    in_words, british = feats.NumForm == "Word", style.british
    match value:
        case bool():
            return "yes" if value else "no"
        case int() | float() | Decimal():
            if feats.NumType == "Ord":
                return numbers.ordinal(value, in_words, british)
            # A bare number may be a year or a code, so only a count has its thousands grouped.
            grouped = feats.NumType == "Card"
            return numbers.cardinal(value, british) if in_words else numbers.digits(value, grouped)
        case Term():
            return _term(value, feats)
        case tuple() | list():
            return _list(tuple(value), feats, style)
        case Money():
            return numbers.money(value, in_words, british)
        case Quantity():
            return _quantity(_count(value.amount, feats, style), value, feats)
        case Percent():
            sign = (" per cent" if british else " percent") if in_words else "%"
            return _count(value.amount, feats, style) + sign
        case Ordinal():
            return numbers.ordinal(value.position, in_words, british)
        case Range():
            return _range(value, feats, style)
        case datetime.datetime():
            day = times.date(value, in_words, british)
            return f"{day}{'' if british else ','} at {times.time(value, in_words, british)}"
        case datetime.date():
            return times.date(value, in_words, british)
        case datetime.time():
            return times.time(value, in_words, british)
    raise RealizationError(
        f"Cannot say a value of type {type(value).__name__}. "
        "Give a string, a number, a date, a time, a value such as Money, or a list of those."
    )


def shape(value: Value, style: Style) -> Features:
    if isinstance(value, str):
        return text_shape(value)
    if isinstance(value, Term):
        return _term_shape(value)
    if isinstance(value, tuple | list) and value:
        return shape(value[0], style).but(
            Fixed=None,
            Variant="List",
            Number="Plur" if len(value) > 1 else None,
            Ending=shape(value[-1], style).Ending,
            Head=shape(value[-1], style).Head,
            Gender=None,
            Person=None,
        )
    return _whole_number_shape(value) if type(value) is int else _worded_shape(value, style)


@lru_cache(maxsize=4096)
def _whole_number_shape(number: int) -> Features:
    return _worded_shape(number, Style())


def _worded_shape(value: Value, style: Style) -> Features:
    text = word(value, NO_FEATURES, style)
    amount = value.high if isinstance(value, Range) else value
    is_counted = isinstance(amount, Quantity)
    has_unit = isinstance(amount, Quantity | Money | Percent)
    if isinstance(amount, Quantity):
        amount = amount.amount
    count = None
    if isinstance(amount, int | float | Decimal) and not isinstance(amount, bool):
        count = "One" if numbers.is_one(amount) else "Many"
    return features(
        Onset="Vowel" if opens_with_vowel(text) else None,
        Count=count,
        Definite="Own" if is_counted else None,
        Ending=ending(text) or ("S" if is_counted and text.endswith("s") else None),
        Variant="Unit" if has_unit else None,
    )


def join(items: list[str], conjunction: str, style: Style) -> str:
    if len(items) < 3:
        return f" {conjunction} ".join(items)
    return f"{', '.join(items[:-1])}{',' * style.oxford_comma} {conjunction} {items[-1]}"


def with_article(text: str, value_shape: Features, definite: str | None) -> str:
    """A value's text after the article that it needs: a pool, free wifi, the Netherlands."""
    if value_shape.Definite == "Spec":
        return f"the {text}"
    if value_shape.Definite or definite is None:
        return text
    if definite == "Def":
        return text if value_shape.NameType else f"the {text}"
    if value_shape.Count in ("Kind", "Mass", "Plur"):
        return text
    return f"{'an' if value_shape.Onset == 'Vowel' else 'a'} {text}"


def counted_noun(noun: str, is_one: bool) -> str:
    """A noun as it follows a number, which replaces its "a"."""
    definite, bare = split_article(noun)
    return nouns.counted(bare if definite == "Ind" else noun, is_one)


def _text(text: str, feats: Features) -> str:
    if feats.Case and text_shape(text).Person:
        return personal_form(text, feats, "")
    if feats.Variant == "Generic" and is_bare_count_noun(text_shape(text)):
        return nouns.plural(text)
    definite, bare = split_article(text)
    if feats.Definite == "Cons" or (feats.Number == "Plur" and definite == "Ind"):
        text = bare
    if feats.Number == "Plur":
        text = nouns.plural(text)
    elif feats.Number == "Sing":
        text = nouns.singular(text)
    return adjectives.compared(text, feats.Degree) if feats.Degree in ("Cmp", "Sup") else text


def _term(term: Term, feats: Features) -> str:
    for cell, form in term.forms:
        if all(pair in feats.split("|") for pair in cell.split("|")):
            return form
    is_fixed = term.indeclinable or term.number == "Plur"
    return _text(term.text, feats.but(Number=None, Degree=None) if is_fixed else feats)


@lru_cache(maxsize=4096)
def _term_shape(term: Term) -> Features:
    found = text_shape(term.text)
    count = {"Plur": "Plur", "Sing": None}.get(term.number or "", found.Count)
    return found.but(
        Number=term.number,
        Count="Mass" if term.paradigm == "mass" else count,
        Gender=term.gender,
        Animacy=term.animacy,
        Definite=found.Definite or ("Spec" if term.definite else None),
        Fixed=None if term.forms else "Yes",
    )


def _list(items: tuple[Value, ...], feats: Features, style: Style) -> str:
    """pool, an outdoor gym and free wifi. The grammar has written the first item's article."""
    if not items:
        raise RealizationError("Cannot say an empty list. Leave the value out, or give None.")
    later = feats.but(Definite=None)
    article = feats.Definite if feats.Definite != "Cons" and feats.Number != "Plur" else None
    texts = [word(items[0], feats if feats.Definite == "Cons" else later, style)]
    for item in items[1:]:
        text = word(item, later, style)
        is_phrase = isinstance(item, str | Term) and feats.Place != "Attr"
        texts.append(with_article(text, shape(item, style), article) if is_phrase else text)
    return join(texts, "or" if feats.Polarity == "Neg" else "and", style)


def _count(amount: Value, feats: Features, style: Style) -> str:
    return word(amount, features(NumForm=feats.NumForm, NumType="Card"), style)


def _quantity(figures: str, value: Quantity, feats: Features) -> str:
    """1.5 miles, 3 km, 2 pieces of luggage; before a noun, 8-inch."""
    unit = value.unit
    if unit.lower() in NOUNS["unit"] and (unit.lower() != "in" or feats.Place != "Attr"):
        return figures + " " * (unit[0] not in "°%") + unit
    if feats.Place == "Attr":
        return f"{figures}-{nouns.singular(unit)}"
    return f"{figures} {counted_noun(unit, numbers.is_one(value.amount))}"


def _range(value: Range, feats: Features, style: Style) -> str:
    """£20 to £25, 2 to 4 people; after "between", 2 and 4."""
    low, high = value.low, value.high
    if isinstance(low, Quantity) and isinstance(high, Quantity) and low.unit == high.unit:
        first = _count(low.amount, feats, style)
    else:
        first = word(low, feats, style)
    link = "and" if feats.Preposition == "between" else "to"
    return f"{first} {link} {word(high, feats, style)}"
