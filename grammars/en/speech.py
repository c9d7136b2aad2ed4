"""Values as they are read aloud."""

from __future__ import annotations

import datetime
import re
from collections.abc import Callable

from sentplan.meaning import Money, Quantity, Range, Value
from sentplan.tree import Features

from . import nouns, numbers, times, values
from .style import Style
from .tables import pairs, table

_UNITS = pairs("units")
_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]{1,15})(?:\.[0-9]{1,15})?(?![0-9])"
_SYMBOL = "|".join(map(re.escape, numbers.CURRENCY_OF_SYMBOL))
_CODE_OF_UNIT = {unit: code for code, _, unit, _ in table("currencies")}
_CURRENCY = "|".join(_CODE_OF_UNIT)
_UNIT = "|".join(map(re.escape, sorted(_UNITS, key=lambda unit: (-len(unit), unit))))
_HALF_DAY = r" ?[ap](?:\.m\.|m\b)"
# The first kind that matches at a place reads it.
_KINDS = {
    "date": r"[0-9]{4}-[0-9]{2}-[0-9]{2}(?![0-9])",
    "phone": r"\+?\(?[0-9](?:[0-9]|[ \-.()]{1,2}(?=[0-9]{2})){6,20}(?<=[0-9])",
    "clock": rf"(?i:[0-9]{{1,2}}(?::[0-5][0-9](?![0-9])(?:{_HALF_DAY})?|{_HALF_DAY}))",
    "money": rf"(?:{_SYMBOL}){_NUMBER}(?: ?[-–] ?(?:{_SYMBOL})?{_NUMBER})?",
    "price": rf"[0-9]{{1,15}}\.[0-9]{{2}} (?:{_CURRENCY})s?\b",
    "ordinal": r"[0-9]{1,15}(?:st|nd|rd|th)\b",
    "decade": r"[0-9]{1,3}0s\b",
    "measure": rf"{_NUMBER}(?: ?[-–] ?{_NUMBER})? ?(?:%|(?:{_UNIT})(?!\w))",
    "code": r"(?:[A-Za-z]+[0-9]|[0-9]+[A-Z]|[0-9]+[a-z]+[0-9])[A-Za-z0-9]*|0[0-9]+|[0-9]{16,}",
    "span": rf"{_NUMBER}[-–]{_NUMBER}",
    "number": rf"(?:(?<!\S)[-−])?{_NUMBER}",
}
_FIGURES = re.compile(
    r"(?<![A-Za-z0-9])(?:" + "|".join(f"(?P<{kind}>{rx})" for kind, rx in _KINDS.items()) + ")"
)
_NOT_A_PHONE = re.compile(r"[0-9]+\.[0-9]+|[1-9][0-9]{3} ?- ?[0-9]{4}|[1-9][0-9]{6,8}")
_YEARS = range(1100, 2100)


def spoken(value: Value, feats: Features, style: Style) -> str:
    text = values.word(_with_unit_in_words(value), feats.but(NumForm="Word"), style)
    if type(value) is int and value in _YEARS and not feats.NumType:
        return numbers.year(value, style.british)
    return _FIGURES.sub(lambda found: _read(found, style), text)


def _with_unit_in_words(value: Value) -> Value:
    if isinstance(value, Quantity):
        return Quantity(value.amount, _UNITS.get(value.unit, value.unit))
    if isinstance(value, Range):
        return Range(_with_unit_in_words(value.low), _with_unit_in_words(value.high))
    if isinstance(value, tuple):
        return tuple(map(_with_unit_in_words, value))
    return value


def _read(found: re.Match[str], style: Style) -> str:
    words = _READERS[found.lastgroup or "number"](found[0], style)
    return words + " " * found.string[found.end() : found.end() + 1].isalpha()


def _number(text: str, style: Style) -> str:
    if text.isdigit() and int(text) in _YEARS:
        return numbers.year(int(text), style.british)
    return numbers.cardinal(numbers.read_number(text), style.british)


def _span(text: str, style: Style) -> str:
    return " to ".join(_number(end, style) for end in re.findall(_NUMBER, text))


def _date(text: str, style: Style) -> str:
    try:
        return times.date(datetime.date.fromisoformat(text), True, style.british)
    except ValueError:
        return _phone(text, style)


def _phone(text: str, style: Style) -> str:
    """Digit by digit, with a pause between groups."""
    groups = re.findall("[0-9]+", text)
    if _NOT_A_PHONE.fullmatch(text) or sum(map(len, groups)) < 7:
        return re.sub(_NUMBER, lambda found: _number(found[0], style), text.replace("-", " to "))
    return "plus " * text.startswith("+") + ", ".join(map(numbers.one_by_one, groups))


def _clock(text: str, style: Style) -> str:
    hour, minute = (*map(int, re.findall("[0-9]+", text)), 0)[:2]
    half = text.lower().strip("0123456789: ")[:1]
    if hour > 24 or (half and hour > 12):
        return f"{_number(str(hour), style)} {times.minutes(minute)}"
    if half:
        hour = hour % 12 + 12 * (half == "p")
    elif 1 <= hour <= 12 and not text.startswith("0"):
        # "5:30" may be morning or evening.
        rest = times.minutes(minute) if minute else "o'clock"
        return f"{numbers.cardinal(hour, False)} {rest}"
    return times.time(datetime.time(hour % 24, minute), True, style.british)


def _money(text: str, style: Style) -> str:
    *lows, high = map(numbers.read_number, re.findall(_NUMBER, text))
    symbol = re.findall(_SYMBOL, text)[0]
    said = [numbers.cardinal(low, style.british) for low in lows]
    return " to ".join([*said, numbers.money(Money(high, symbol), True, style.british)])


def _price(text: str, style: Style) -> str:
    amount, unit = text.removesuffix("s").split()
    price = Money(numbers.read_number(amount), _CODE_OF_UNIT[unit])
    return numbers.money(price, True, style.british)


def _ordinal(text: str, style: Style) -> str:
    return numbers.ordinal(int(text[:-2]), True, style.british)


def _decade(text: str, style: Style) -> str:
    return nouns.plural(_number(text[:-1], style))


def _measure(text: str, style: Style) -> str:
    figures = list(re.finditer(_NUMBER, text))
    amounts = [numbers.read_number(found[0]) for found in figures]
    unit = _UNITS.get(text[figures[-1].end() :].strip(), "per cent" if style.british else "percent")
    if not numbers.is_one(amounts[-1]) and not text.endswith("%"):
        unit = nouns.plural(unit)
    return f"{' to '.join(numbers.cardinal(amount, style.british) for amount in amounts)} {unit}"


def _code(text: str, style: Style) -> str:
    """CB21UF as "CB two one UF"."""
    parts = re.findall("[0-9]+|[A-Za-z]+", text)
    return " ".join(numbers.one_by_one(part) if part.isdigit() else part for part in parts)


_READERS: dict[str, Callable[[str, Style], str]] = {
    "date": _date,
    "phone": _phone,
    "clock": _clock,
    "money": _money,
    "price": _price,
    "ordinal": _ordinal,
    "decade": _decade,
    "measure": _measure,
    "code": _code,
    "span": _span,
    "number": _number,
}
