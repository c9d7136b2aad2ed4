"""The text and the shape of numbers, money, quantities, ranges, dates and times."""

from __future__ import annotations

import datetime
from decimal import Decimal
from functools import lru_cache

from sentplan.errors import RealizationError
from sentplan.meaning import Money, Ordinal, Percent, Quantity, Range, Value
from sentplan.realization.orthography import ending
from sentplan.tree import NO_FEATURES, Features, features

from . import nouns, numbers, times, values
from .articles import opens_with_vowel
from .style import Style
from .tables import NOUNS


def word(value: Value, feats: Features, style: Style) -> str:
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
    return _whole_number_shape(value) if type(value) is int else _worded_shape(value, style)


@lru_cache(maxsize=4096)
def _whole_number_shape(number: int) -> Features:
    return _worded_shape(number, Style())


def _worded_shape(value: Value, style: Style) -> Features:
    text = values.word(value, NO_FEATURES, style)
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


def _count(amount: Value, feats: Features, style: Style) -> str:
    return values.word(amount, features(NumForm=feats.NumForm, NumType="Card"), style)


def _quantity(figures: str, value: Quantity, feats: Features) -> str:
    """1.5 miles, 3 km, 2 pieces of luggage; before a noun, 8-inch."""
    unit = value.unit
    if unit.lower() in NOUNS["unit"] and (unit.lower() != "in" or feats.Place != "Attr"):
        return figures + " " * (unit[0] not in "°%") + unit
    if feats.Place == "Attr":
        return f"{figures}-{nouns.singular(unit)}"
    return f"{figures} {values.counted_noun(unit, numbers.is_one(value.amount))}"


def _range(value: Range, feats: Features, style: Style) -> str:
    """£20 to £25, 2 to 4 people; after "between", 2 and 4."""
    low, high = value.low, value.high
    if isinstance(low, Quantity) and isinstance(high, Quantity) and low.unit == high.unit:
        first = _count(low.amount, feats, style)
    else:
        first = values.word(low, feats, style)
    link = "and" if feats.Preposition == "between" else "to"
    return f"{first} {link} {values.word(high, feats, style)}"
