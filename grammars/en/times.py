"""Dates and times of day."""

from __future__ import annotations

import datetime

from . import numbers
from .tables import pairs

_MONTHS = pairs("months")


def date(day: datetime.date, words: bool, british: bool) -> str:
    """March 5, 2027; 5 March 2027; March fifth, twenty twenty-seven"""
    month = _MONTHS[str(day.month)]
    if not words:
        return f"{day.day} {month} {day.year}" if british else f"{month} {day.day}, {day.year}"
    nth, year = numbers.ordinal(day.day, True, british), numbers.year(day.year, british)
    return f"the {nth} of {month} {year}" if british else f"{month} {nth}, {year}"


def time(clock: datetime.time | datetime.datetime, words: bool, british: bool) -> str:
    """noon, 12:30 a.m., 5 pm EDT, five oh five p.m."""
    text = _time_of_day(clock, words, british)
    zone = clock.tzname()
    if not zone:
        return text
    return f"{text} UTC{zone}" if zone[0] in "+-" else f"{text} {zone}"


def _time_of_day(clock: datetime.time | datetime.datetime, words: bool, british: bool) -> str:
    if clock.hour % 12 == clock.minute == clock.second == 0:
        return "noon" if clock.hour else "midnight"
    half = "p.m." if clock.hour >= 12 else "a.m."
    hour = clock.hour % 12 or 12
    rest = [clock.minute, clock.second] if clock.second else [clock.minute] if clock.minute else []
    if words:
        figures = " ".join([numbers.cardinal(hour, british), *map(minutes, rest)])
    else:
        figures = ":".join([str(hour), *(f"{part:02}" for part in rest)])
    return f"{figures} {half.replace('.', '') if british else half}"


def minutes(number: int) -> str:
    """oh five, thirty"""
    return "oh " * (number < 10) + numbers.cardinal(number, False)
