"""Strings that write a number, a time or an amount: "12", "18:30", "150 Kč", "50–150 Kč"."""

from __future__ import annotations

import datetime
import re
from decimal import Decimal

from sentplan.meaning import Money, Percent, Quantity, Range, Value
from sentplan.meaning.values import Number

from .numerals import Tables

Amount = Money | Quantity | Percent

_NUMBER = r"-?(?:[0-9]{1,3}(?:[ \xa0][0-9]{3}){1,3}|[1-9][0-9]{0,11}|0)(?:,[0-9]{1,6})?"
_AMOUNT = re.compile(rf"({_NUMBER})(?: ?[–-] ?({_NUMBER}))?(?:[ \xa0]?([^\s0-9]+))?")
_TIME = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])")


class Notation:
    def __init__(self, table: Tables) -> None:
        self.currencies = {row[0]: row[1:] for row in table("values/currencies")}
        """By code: the symbol, the noun, and the noun for a hundredth."""
        self.units = {row[0]: row[1:] for row in table("values/units")}
        """By symbol: the noun, and any words after it."""
        self._codes = {row[0]: code for code, row in self.currencies.items()}
        foreign = [row[0] for row in table("values/notations")]
        self._foreign = re.compile("|".join(foreign))
        self.openings = frozenset(["-", *"0123456789", *(pattern[0] for pattern in foreign)])
        """No string that opens with another character is a notation."""

    def read(self, text: str) -> Value | None:
        if found := _TIME.fullmatch(text):
            return datetime.time(int(found[1]), int(found[2]))
        if not (found := _AMOUNT.fullmatch(text)):
            return self.read_foreign(text)
        symbol = found[3]
        if symbol and not (
            symbol in self.units or symbol in self._codes or symbol in self.currencies
        ):
            return None
        ends = [self._amount(_number(end), symbol) for end in found.groups()[:2] if end]
        return Range(*ends) if len(ends) > 1 else ends[0]

    def read_foreign(self, text: str) -> Range | None:
        """A range in the notation of dialogue acts, which must be reworded in any case."""
        if not (found := self._foreign.fullmatch(text)):
            return None
        low, high, symbol = (group for group in found.groups() if group)
        return Range(self._amount(int(low), symbol), self._amount(int(high), symbol))

    def noun(self, amount: Amount) -> str:
        """What the amount counts: "koruna", "kilometr"."""
        unit = unit_of(amount)
        if isinstance(amount, Money) and unit in self.currencies:
            return self.currencies[unit][1]
        return self.units.get(unit, (unit,))[0]

    def _amount(self, number: Number, symbol: str | None) -> Value:
        if symbol is None:
            return number
        code = symbol if symbol in self.currencies else self._codes.get(symbol)
        return Money(number, code) if code else Quantity(number, symbol)


def unit_of(amount: Amount) -> str:
    if isinstance(amount, Percent):
        return "%"
    return amount.currency if isinstance(amount, Money) else amount.unit


def _number(written: str) -> Number:
    compact = "".join(written.split())
    return Decimal(compact.replace(",", ".")) if "," in compact else int(compact)
