"""Any value as Czech text."""

from __future__ import annotations

import datetime
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from functools import cached_property

from sentplan.errors import RealizationError
from sentplan.meaning import Money, Ordinal, Percent, Quantity, Range, Term, Value
from sentplan.meaning.values import Number
from sentplan.tree import Features, features

from ..morphology import Morphology
from .calendar import Calendar
from .notation import Amount, Notation, unit_of
from .numerals import Numerals, Tables, count_class, counted, digits, exact

_CENT = Decimal("0.01")


class Wording:
    def __init__(self, table: Tables, morphology: Morphology) -> None:
        self._table = table
        self._morphology = morphology
        self.words = {row[0]: row[1] for row in table("values/words")}
        self.notation = Notation(table)

    @cached_property
    def numerals(self) -> Numerals:
        return Numerals(
            self._table, lambda lemma, feats: self._morphology.word(lemma, "ADJ", feats)
        )

    @cached_property
    def calendar(self) -> Calendar:
        return Calendar(self._table, self.numerals)

    def word(self, value: Value, feats: Features) -> str:
        if isinstance(value, str):
            if (
                value[:1] in self.notation.openings
                and (read := self.notation.read(value)) is not None
            ):
                reworded = feats.NumForm == "Word" or self.notation.read_foreign(value)
                return self.word(read, feats) if reworded else value
            return self._morphology.inflect(value, feats)
        if isinstance(value, Term):
            return self._morphology.inflect(value, feats)
        if isinstance(value, tuple):
            return self.listed([self.word(item, feats) for item in value])
        if isinstance(value, bool):
            return self.words[str(value).lower()]
        if isinstance(value, int | float | Decimal):
            in_words = feats.NumForm == "Word"
            return self.numerals.cardinal(value, feats) if in_words else digits(value)
        return self._structured(value, feats)

    def listed(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return f"{', '.join(items[:-1])} {self.words['and']} {items[-1]}"

    def _structured(self, value: object, feats: Features) -> str:
        in_words = feats.NumForm == "Word"
        match value:
            case Money():
                return self._money_in_words(value, feats) if in_words else self._money(value)
            case Quantity(amount, unit):
                return self._quantity(amount, unit, feats)
            case Percent(amount):
                return self._quantity(amount, "%", feats)
            case Ordinal(position):
                return self.numerals.ordinal(position, feats) if in_words else f"{position}."
            case Range():
                return self._range(value, feats)
            case datetime.datetime():
                time = self._structured(value.time(), feats.but(Case="Acc"))
                onset = self._morphology.onset(self.numerals.cardinal(value.hour, features()))
                at = self._morphology.vocalised(self.words["at"], onset, "Acc")
                return f"{self._structured(value.date(), feats)} {at} {time}"
            case datetime.date():
                return self.calendar.date(value.year, value.month, value.day, feats)
            case datetime.time() if in_words and not value.minute:
                return self._quantity(value.hour, self.words["hour"], feats)
            case datetime.time():
                return self.calendar.time(value, feats)
        raise RealizationError(
            f"Cannot say a {type(value).__name__} in Czech. "
            "Give a string, a number, a date, a time, an amount or a list of those."
        )

    def _quantity(self, amount: Number, unit: str, feats: Features) -> str:
        """ "5 volných pokojů"; "se dvěma lůžky"; "3 km"."""
        in_words = feats.NumForm == "Word"
        if unit in self.notation.units and not in_words:
            return f"{digits(amount)} {unit}"
        noun, *after = self.notation.units.get(unit, (unit,))
        own = self._morphology.shape(noun)
        count = self.numerals.count_class(amount) if in_words else count_class(amount)
        form = counted(count, features(Case=feats.Case))
        plural_only = own.Number == "Plur"
        number = digits(amount)
        if in_words:
            agreeing = features(Case=feats.Case, Gender=own.Gender, Animacy=own.Animacy)
            number = self.numerals.cardinal(
                amount, agreeing.but(Number="Ptan" if plural_only else None)
            )
        inflected = self._morphology.inflect(noun, form.but(Number=None) if plural_only else form)
        return " ".join([number, inflected, *after])

    def _money(self, money: Money) -> str:
        """ "150 Kč"; "19,90 €"."""
        amount = exact(money.amount)
        if amount == amount.to_integral_value():
            amount = amount.to_integral_value()
        elif amount == amount.quantize(_CENT):
            amount = amount.quantize(_CENT)
        return (
            f"{digits(amount)} {self.notation.currencies.get(money.currency, (money.currency,))[0]}"
        )

    def _money_in_words(self, money: Money, feats: Features) -> str:
        """ "devatenáct korun a devadesát haléřů"."""
        if money.currency not in self.notation.currencies:
            return f"{self.word(money.amount, feats)} {money.currency}"
        _, noun, hundredth = self.notation.currencies[money.currency]
        amount = exact(money.amount)
        cents = (abs(amount) % 1 * 100).quantize(1, ROUND_HALF_UP)
        if amount % _CENT or (amount < 0 and amount > -1):
            return self._quantity(amount, noun, feats)
        parts = [self._quantity(int(amount), noun, feats)] if int(amount) or not cents else []
        return self.listed([*parts, *([self._quantity(cents, hundredth, feats)] if cents else [])])

    def _range(self, span: Range, feats: Features) -> str:
        """ "50 až 150 Kč"; after "mezi", "50 a 150 Kč". A shared unit is said once."""
        low, high = span.low, span.high
        link = self.words["and" if feats.Preposition == "range" else "to"]
        if isinstance(low, Amount) and isinstance(high, Amount) and unit_of(low) == unit_of(high):
            own = self._morphology.shape(self.notation.noun(high))
            first = self.word(low.amount, feats.but(Gender=own.Gender, Animacy=own.Animacy))
        else:
            first = self.word(low, feats)
        return f"{first} {link} {self.word(high, feats)}"
