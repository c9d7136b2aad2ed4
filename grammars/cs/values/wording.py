"""Any value as Czech text, and what it does to the words around it."""

from __future__ import annotations

import datetime
import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from functools import cached_property, lru_cache

from sentplan.errors import RealizationError
from sentplan.meaning import Money, Ordinal, Percent, Quantity, Range, Term, Value
from sentplan.meaning.values import Number
from sentplan.realization.orthography import ending
from sentplan.tree import NO_FEATURES, Features, features

from ..morphology import Morphology
from .calendar import Calendar
from .numerals import Numerals, Tables, count_class, counted, digits, exact

_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,15}")
_IMPERSONAL = features(Gender="Neut", Number="Sing")
_CENT = Decimal("0.01")

Amount = Money | Quantity | Percent


def joint_agreement(members: Sequence[Features]) -> Features:
    """Of a coordination: animate if any member is, and neuter only if all are neuter plurals."""
    if any(member.Animacy == "Anim" for member in members):
        return features(Number="Plur", Gender="Masc", Animacy="Anim")
    if all(member.Gender == "Neut" and member.Number == "Plur" for member in members):
        return features(Number="Plur", Gender="Neut")
    if all(member.Gender == "Fem" for member in members):
        return features(Number="Plur", Gender="Fem")
    return features(Number="Plur", Gender="Masc", Animacy="Inan")


class Wording:
    """A shape has `NumForm` unless the value is a string that a nominative leaves as typed."""

    def __init__(self, table: Tables, morphology: Morphology) -> None:
        self._table = table
        self._morphology = morphology
        self.words = {row[0]: row[1] for row in table("values/words")}
        self.currencies = {row[0]: row[1:] for row in table("values/currencies")}
        self.units = {row[0]: row[1:] for row in table("values/units")}
        self._notation = re.compile("|".join(row[0] for row in table("values/notations")))
        self._classifier_of = {
            spelling: row[0]
            for row in table("syntax/classifiers")
            for word in row[1:]
            for spelling in (word, word.capitalize())
        }
        self._name_shape = lru_cache(maxsize=4096)(_name_shape)
        self._typed_shape = lru_cache(maxsize=4096, typed=True)(self._shape_of_typed)

    @cached_property
    def numerals(self) -> Numerals:
        return Numerals(
            self._table, lambda lemma, feats: self._morphology.word(lemma, "ADJ", feats)
        )

    @cached_property
    def calendar(self) -> Calendar:
        return Calendar(self._table, self.numerals)

    def shape(self, value: Value) -> Features:
        if isinstance(value, str):
            text = value
            if text[:1] in "-0123456789b" and (read := self.read(text)) is not None:
                return self._shape_of_typed(read)
        elif isinstance(value, Term):
            text = value.text
        elif isinstance(value, tuple):
            return self._list_shape(value)
        elif isinstance(value, int):
            return self._typed_shape(value)
        else:
            return self._shape_of_typed(value)
        classifier = self._classifier_of.get(text.partition(" ")[0])
        return self._name_shape(self._morphology.shape(value), classifier, ending(text))

    def onset(self, word: str) -> str | None:
        """The first sound of a finished word, which may be in digits."""
        if found := _WHOLE_NUMBER.match(word):
            return self._typed_shape(int(found[0])).Onset
        return self._morphology.onset(word)

    def read(self, text: str) -> Value | None:
        """The number or the range that a string writes, if it is no more than that."""
        if _WHOLE_NUMBER.fullmatch(text):
            return int(text)
        if found := self._notation.fullmatch(text):
            low, high, unit = (group for group in found.groups() if group)
            return Range(self.amount(int(low), unit), self.amount(int(high), unit))
        return None

    def amount(self, number: Number, symbol: str) -> Amount:
        """What "150 Kč" or "3 km" stands for."""
        codes = (code for code, row in self.currencies.items() if symbol in (code, row[0]))
        code = next(codes, None)
        return Money(number, code) if code else Quantity(number, symbol)

    def word(self, value: Value, feats: Features) -> str:
        if isinstance(value, str):
            if value[:1] in "-0123456789b" and (read := self.read(value)) is not None:
                as_typed = isinstance(read, int) and feats.NumForm != "Word"
                return value if as_typed else self.word(read, feats)
            return self._morphology.inflect(value, feats)
        if isinstance(value, Term):
            return self._morphology.inflect(value, feats)
        if isinstance(value, tuple):
            return self.listed([self.word(item, feats) for item in value])
        if isinstance(value, bool):
            return self.words[str(value).lower()]
        if isinstance(value, int | float | Decimal):
            return (
                self.numerals.cardinal(value, feats) if feats.NumForm == "Word" else digits(value)
            )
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
                onset = self.shape(value.time()).Onset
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
        if unit in self.units and not in_words:
            return f"{digits(amount)} {unit}"
        noun, *after = self.units.get(unit, (unit,))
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
        return f"{digits(amount)} {self.currencies.get(money.currency, (money.currency,))[0]}"

    def _money_in_words(self, money: Money, feats: Features) -> str:
        """ "devatenáct korun a devadesát haléřů"."""
        if money.currency not in self.currencies:
            return f"{self.word(money.amount, feats)} {money.currency}"
        _, noun, hundredth = self.currencies[money.currency]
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
        if isinstance(low, Amount) and isinstance(high, Amount) and _unit(low) == _unit(high):
            own = self._unit_shape(high)
            first = self.word(low.amount, feats.but(Gender=own.Gender, Animacy=own.Animacy))
        else:
            first = self.word(low, feats)
        return f"{first} {link} {self.word(high, feats)}"

    def _unit_shape(self, amount: Amount) -> Features:
        unit = _unit(amount)
        noun = (
            self.currencies[unit][1]
            if unit in self.currencies
            else self.units.get(unit, (unit,))[0]
        )
        return self._morphology.shape(noun)

    def _shape_of_typed(self, value: Value) -> Features:
        typed = features(NumForm="Digit", Onset=self._spoken_onset(value))
        match value:
            case bool():
                return typed.overlaid(_IMPERSONAL)
            case int() | float() | Decimal():
                return typed.overlaid(_IMPERSONAL).but(
                    Count=count_class(value), Preposition="amount"
                )
            case Money() | Quantity() | Percent():
                own = self._unit_shape(value)
                count = count_class(value.amount)
                agreeing = typed.but(Gender=own.Gender, Animacy=own.Animacy, Count=count)
                return agreeing.but(
                    Number="Sing" if count == "One" else "Plur", Preposition="amount"
                )
            case Range():
                return self.shape(value.high).but(
                    Onset=typed.Onset, Preposition="range", NumForm="Digit"
                )
            case Ordinal():
                return typed.but(Paradigm="adjective", Ending="Stop")
        kind = "time" if isinstance(value, datetime.time) else "date"
        return typed.overlaid(_IMPERSONAL).but(Preposition=kind)

    def _spoken_onset(self, value: Value) -> str | None:
        """ "ve 12:00" and "se 7 hosty" go by the sound of the number."""
        if isinstance(value, Range):
            return self.shape(value.low).Onset
        if isinstance(value, Amount):
            value = value.amount
        if isinstance(value, int | float | Decimal) and abs(exact(value)) >= 10**15:
            return None
        return self._morphology.onset(self.word(value, features(NumForm="Word")))

    def _list_shape(self, items: tuple[Value, ...]) -> Features:
        shapes = [self.shape(item) for item in items]
        if not shapes:
            raise RealizationError("Cannot say an empty list. Give it at least one item.")
        first = shapes[0].but(NumForm="Digit", Ending=shapes[-1].Ending, NameType=None)
        if len(shapes) == 1:
            return first
        return first.but(Animacy=None, Count=shapes[-1].Count).overlaid(joint_agreement(shapes))


def _unit(amount: Amount) -> str:
    if isinstance(amount, Percent):
        return "%"
    return amount.currency if isinstance(amount, Money) else amount.unit


def _name_shape(own: Features, classifier: str | None, final: str | None) -> Features:
    """An opaque name shows no case, or would make a plural or animate subject of a place."""
    opaque = own.Paradigm == "fixed" or own.Number == "Plur" or own.Preposition == "none"
    kind = classifier or ("Opaque" if opaque else None)
    return NO_FEATURES.overlaid(own).but(NameType=kind, Ending=final)
