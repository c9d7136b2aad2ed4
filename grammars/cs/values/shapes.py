"""What a value does to the words around it.

`NumForm` marks a value that must be worded even in the nominative. `Preposition` is "v" or "na" for
a place, and otherwise says what kind of value it is. `NameType` is "Opaque" for a name that wants
a classifier before it, or the classifier that the name makes needless. `Foreign` marks a name with
no Czech letter.
"""

from __future__ import annotations

import datetime
import re
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from sentplan.errors import RealizationError
from sentplan.meaning import Money, Ordinal, Percent, Quantity, Range, Term, Value
from sentplan.realization.orthography import FINAL_MARKS, ending
from sentplan.tree import Features, features

from ..morphology import Morphology
from .notation import Amount
from .numerals import LIMIT, Tables, count_class, exact
from .wording import Wording

_IMPERSONAL = features(Gender="Neut", Number="Sing")
_LONGEST_NOTATION = 60
_IN_WORDS = features(NumForm="Word")
_CODE = _IMPERSONAL.but(Paradigm="fixed", Count="Many")
_IS_CODE = re.compile(r"\+?[0-9][0-9 ]{4,}").fullmatch
_LEADING_NUMBER = re.compile(r"-?[0-9]{1,12}").match


def joint_agreement(members: Sequence[Features]) -> Features:
    """Of a coordination: animate if any member is, and neuter only if all are neuter plurals."""
    if any(member.Animacy == "Anim" for member in members):
        return features(Number="Plur", Gender="Masc", Animacy="Anim")
    if all(member.Gender == "Neut" and member.Number == "Plur" for member in members):
        return features(Number="Plur", Gender="Neut")
    if all(member.Gender == "Fem" for member in members):
        return features(Number="Plur", Gender="Fem")
    return features(Number="Plur", Gender="Masc", Animacy="Inan")


class Shapes:
    def __init__(self, table: Tables, morphology: Morphology, wording: Wording) -> None:
        self._morphology = morphology
        self._phrase = morphology.phrase
        self._wording = wording
        self._openings = wording.notation.openings | {"+"}
        self._classifier_of = {
            spelling: row[0]
            for row in table("syntax/classifiers")
            for word in row[1:]
            for spelling in (word, word.capitalize())
        }
        self._named = lru_cache(maxsize=4096)(_name_shape)
        self._whole = lru_cache(maxsize=4096)(self._typed)
        self._written = lru_cache(maxsize=4096)(self._notation_shape)

    def shape(self, value: Value) -> Features:
        if isinstance(value, str):
            if value.isalpha():
                # Most names are one word, which is no notation and has no final mark.
                own, is_foreign = (
                    self._phrase(value).shape(),
                    value.isascii() and not value.islower(),
                )
                return self._named(own, self._classifier_of.get(value), is_foreign, False, None)
            text = value
            may_be_notation = text[:1] in self._openings and len(text) <= _LONGEST_NOTATION
            if may_be_notation and (shape := _CODE if _IS_CODE(text) else self._written(text)):
                return shape
        elif isinstance(value, Term):
            text = value.text
        elif isinstance(value, tuple):
            return self._list(value)
        else:
            return self._whole(value) if type(value) is int else self._typed(value)
        classifier_of = self._classifier_of.get
        return self._named(
            self._morphology.shape(value),
            classifier_of(text.partition(" ")[0]) or classifier_of(text.rpartition(" ")[2]),
            text.isascii() and not text.islower(),
            " a " in text or " & " in text,
            ending(text) if text[-1:] in FINAL_MARKS else None,
        )

    def onset(self, word: str) -> str | None:
        """The first sound of a finished word, which may be in digits."""
        if found := _LEADING_NUMBER(word):
            return self._whole(int(found[0])).Onset
        return self._morphology.onset(word)

    def _notation_shape(self, text: str) -> Features | None:
        notation = self._wording.notation
        value = notation.read(text)
        if value is None:
            return None
        shape = self._typed(value)
        if notation.read_foreign(text):
            return shape
        kind = "amount" if shape.Preposition == "range" else shape.Preposition
        return shape.but(NumForm=None, Paradigm="fixed", Preposition=kind, Ending=ending(text))

    def _typed(self, value: Value) -> Features:
        typed = features(NumForm="Digit", Onset=self._spoken_onset(value))
        match value:
            case bool():
                return typed.overlaid(_IMPERSONAL)
            case int() | float() | Decimal():
                return typed.overlaid(_IMPERSONAL).but(
                    Count=count_class(value), Preposition="amount"
                )
            case Money() | Quantity() | Percent():
                own = self._morphology.shape(self._wording.notation.noun(value))
                count = count_class(value.amount)
                number = "Sing" if count == "One" else "Plur"
                agreeing = typed.but(Gender=own.Gender, Animacy=own.Animacy, Number=number)
                final = ending(value.unit) if isinstance(value, Quantity) else None
                return agreeing.but(Count=count, Preposition="amount", Ending=final)
            case Range():
                return self.shape(value.high).overlaid(typed).but(Preposition="range")
            case Ordinal():
                return typed.but(Paradigm="adjective", Ending="Stop")
        kind = "time" if isinstance(value, datetime.time) else "date"
        return typed.overlaid(_IMPERSONAL).but(Preposition=kind)

    def _spoken_onset(self, value: Value) -> str | None:
        """ "ve 12:00" and "se 7 hosty" go by the sound of the number."""
        if isinstance(value, Range):
            return self.shape(value.low).Onset
        if isinstance(value, Amount):
            return self.shape(value.amount).Onset
        if isinstance(value, int | float | Decimal) and abs(exact(value)) >= LIMIT:
            return None
        return self._morphology.onset(self._wording.word(value, _IN_WORDS))

    def _list(self, items: tuple[Value, ...]) -> Features:
        shapes = [self.shape(item) for item in items]
        if not shapes:
            raise RealizationError("Cannot say an empty list. Give it at least one item.")
        first = shapes[0].but(NumForm="Digit", Ending=shapes[-1].Ending, NameType=None)
        if len(shapes) == 1:
            return first
        return first.but(Animacy=None, Count=shapes[-1].Count).overlaid(joint_agreement(shapes))


def _name_shape(
    own: Features, classifier: str | None, foreign: bool, paired: bool, final: str | None
) -> Features:
    """An opaque name shows no case, has no sure gender, or would make a place plural or alive."""
    opaque = own.Paradigm or own.Number == "Plur" or own.Animacy == "Anim"
    is_unsure = paired or (foreign and own.Gender != "Fem")
    kind = classifier or ("Opaque" if opaque or is_unsure else None)
    return own.but(NameType=kind, Foreign="Yes" if foreign else None, Ending=final)
