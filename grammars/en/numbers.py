"""Numbers and money, in digits and in words."""

from __future__ import annotations

import re
from decimal import Decimal
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from sentplan.errors import LimitError, RealizationError
from sentplan.meaning import Money
from sentplan.meaning.values import Number

from . import nouns
from .spelling import cased_like, is_numeral
from .tables import table

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

MAX_DIGITS = 400
_MAX_SPELLED = 10**18
_CURRENCIES = {code: rest for code, *rest in table("currencies")}
CURRENCY_OF_SYMBOL = {rest[0]: code for code, rest in _CURRENCIES.items()}
_BEFORE_TENS = (
    r"(hundred) (?!thousand|[mb]illion)|(thousand|illion) (?!.* hundred|.*illion|.*thousand)"
)


def exact(number: Number) -> Decimal:
    """The number as it was written: 3.0 is 3, and 0.1 is 0.1."""
    if isinstance(number, bool) or not isinstance(number, int | float | Decimal):
        raise RealizationError(f"{number!r} is not a number. Give an int, a float or a Decimal.")
    value = Decimal(f"{number:.15g}") if isinstance(number, float) else Decimal(number)
    if not value.is_finite():
        raise RealizationError(f"Cannot say the number {number}. Give a finite one, or None.")
    if abs(value.adjusted()) > MAX_DIGITS:
        raise LimitError(f"The number has over {MAX_DIGITS} digits. Give it as a string.")
    return value if value else value.copy_abs()


def read_number(text: str) -> Decimal:
    """A number as it is typed: "1,250.5"."""
    if not is_numeral(text):
        raise RealizationError(f"{text[:40]!r} is not a number. Write it in digits, as 1,250.5.")
    return Decimal(text.replace(",", "").replace("−", "-"))


def is_one(number: Number) -> bool:
    """1 mile and -1 degree, but 1.0 miles where the decimal is written."""
    return digits(number).lstrip("-") == "1"


def digits(number: Number, grouped: bool = False) -> str:
    if type(number) is int and -1000 < number < 1000:
        return str(number)
    return format(exact(number), ",f" if grouped else "f")


def cardinal(number: Number, british: bool) -> str:
    """twenty-one, minus one point zero five"""
    whole, _, fraction = digits(number).partition(".")
    words = ["minus"] if whole.startswith("-") else []
    words.append(_spelled(abs(int(whole)), "cardinal", british))
    return " ".join([*words, "point", one_by_one(fraction)] if fraction else words)


def one_by_one(figures: str) -> str:
    return " ".join(_spelled(int(figure), "cardinal", False) for figure in figures)


def ordinal(number: Number, words: bool, british: bool) -> str:
    """3rd, third"""
    value = exact(number)
    if value != value.to_integral_value():
        raise RealizationError(f"{number} has no ordinal. Give a whole number.")
    position = int(value)
    if words:
        return "minus " * (position < 0) + _spelled(abs(position), "ordinal", british)
    last = abs(position) % 10 if abs(position) % 100 // 10 != 1 else 0
    return digits(position, True) + {1: "st", 2: "nd", 3: "rd"}.get(last, "th")


def ordinal_of_words(words: str) -> str:
    """ "twenty-third" of "twenty-three"."""
    last = re.split("[ -]", words)[-1]
    for number in (*range(20), *range(20, 101, 10), 10**3, 10**6, 10**9, 10**12):
        if _spelled(number, "cardinal", False).split()[-1] == last.lower():
            nth = _spelled(number, "ordinal", False).split()[-1]
            return words.removesuffix(last) + cased_like(last, nth)
    raise RealizationError(f"{words[:40]!r} is not a number. Write it in digits, as 1,250.")


def year(number: int, british: bool) -> str:
    """nineteen oh-five"""
    return _spelled(number, "year", british)


def money(value: Money, words: bool, british: bool) -> str:
    """£20, $1,299.50, CZK 350; twenty pounds and fifty pence"""
    symbol, places = _currency(value.currency)
    amount = exact(value.amount)
    whole, _, fraction = format(amount.copy_abs(), ",f").partition(".")
    fraction = fraction.rstrip("0") and fraction.rstrip("0").ljust(places, "0")
    if words:
        return _money_in_words(value.currency, amount, fraction, british)
    figures = f"{whole}.{fraction}" if fraction else whole
    return "-" * (amount < 0) + symbol + " " * symbol[-1].isalpha() + figures


def _money_in_words(currency: str, amount: Decimal, fraction: str, british: bool) -> str:
    code = CURRENCY_OF_SYMBOL.get(currency, currency.upper())
    if code not in _CURRENCIES:
        from babel.numbers import get_currency_name

        return f"{cardinal(amount, british)} {get_currency_name(code, amount, 'en')}"
    _, unit, hundredth = _CURRENCIES[code]
    if len(fraction) != 2:
        return _counted(amount if fraction else int(amount), unit, british)
    cents = _counted(int(fraction), hundredth, british).replace("pennies", "pence")
    if not int(amount):
        return "minus " * (amount < 0) + cents
    return f"{_counted(int(amount), unit, british)} and {cents}"


def _counted(number: Number, noun: str, british: bool) -> str:
    return f"{cardinal(number, british)} {noun if is_one(number) else nouns.plural(noun)}"


@lru_cache(maxsize=256)
def _currency(currency: str) -> tuple[str, int]:
    from babel.numbers import get_currency_precision, get_currency_symbol

    code = CURRENCY_OF_SYMBOL.get(currency, currency.upper())
    if not code.strip():
        raise RealizationError("The money has no currency. Give a code such as 'USD'.")
    return get_currency_symbol(code, "en"), get_currency_precision(code)


@lru_cache(maxsize=4096)
def _spelled(number: int, purpose: str, british: bool) -> str:
    from unicode_rbnf import FormatPurpose

    if number >= _MAX_SPELLED:
        raise LimitError(f"Cannot spell a number of {len(str(number))} digits. Ask for digits.")
    words = _engine().format_number(number, FormatPurpose[purpose.upper()]).text
    if british and (purpose != "year" or "thousand" in words):
        return re.sub(_BEFORE_TENS, r"\g<0>and ", words)
    return words


@cache
def _engine() -> RbnfEngine:
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language("en")
