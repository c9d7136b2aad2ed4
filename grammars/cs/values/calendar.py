"""Dates and times of day."""

from __future__ import annotations

import datetime

from sentplan.errors import RealizationError
from sentplan.tree import NO_FEATURES, Features, features

from .numerals import CASES, Numerals, Tables

# In the other cases a day's date is a genitive: "je 5. března", "na 5. března".
_DECLINING = ("Dat", "Loc", "Ins")


class Calendar:
    def __init__(self, table: Tables, numerals: Numerals) -> None:
        self._months = [dict(zip(CASES, row, strict=True)) for row in table("values/months")]
        self._numerals = numerals

    def date(self, year: int | None, month: int, day: int | None, feats: Features) -> str:
        """ "březen 2027"; "5. března 2027"; "před pátým březnem"."""
        try:
            datetime.date(2000 if year is None else year, month, 1 if day is None else day)
        except (ValueError, TypeError, OverflowError) as error:
            raise RealizationError(f"There is no such date: {error}. Check the numbers.") from None
        in_words = feats.NumForm == "Word"
        case = feats.Case if feats.Case in CASES else "Nom"
        words = []
        if day is not None:
            case = case if case in _DECLINING else "Gen"
            agreeing = features(Case=case, Gender="Masc", Animacy="Inan", Number="Sing")
            words.append(self._numerals.ordinal(day, agreeing) if in_words else f"{day}.")
        words.append(self._months[month - 1][str(case)])
        if year is not None:
            words.append(self._numerals.cardinal(year, NO_FEATURES) if in_words else str(year))
        return " ".join(words)

    def time(self, time: datetime.time, feats: Features) -> str:
        """ "9:05"; "devět nula pět"; "od osmnácti třiceti"."""
        if feats.NumForm != "Word":
            return f"{time.hour}:{time.minute:02}"
        agreeing = features(Case=feats.Case, Gender="Fem")
        hour = self._numerals.cardinal(time.hour, agreeing)
        if time.minute < 10:
            return f"{hour} {self._numerals.digit_group(f'{time.minute:02}')}"
        return f"{hour} {self._numerals.cardinal(time.minute, agreeing)}"
