"""Typed values. Each language words them, and they drive agreement around their slot."""

from __future__ import annotations

import datetime
from dataclasses import dataclass
from decimal import Decimal
from typing import TypeAlias

Number: TypeAlias = int | float | Decimal


@dataclass(frozen=True, slots=True)
class Money:
    """`Money(20, "GBP")` is "£20"."""

    amount: Number
    currency: str


@dataclass(frozen=True, slots=True)
class Quantity:
    """A number of some unit or thing, named by its noun: `Quantity(1.5, "mile")`."""

    amount: Number
    unit: str


@dataclass(frozen=True, slots=True)
class Percent:
    """`Percent(15)` is "15%"."""

    amount: Number


@dataclass(frozen=True, slots=True)
class Ordinal:
    """`Ordinal(3)` is "3rd"."""

    position: Number


@dataclass(frozen=True, slots=True)
class Range:
    """Two values of one type: `Range(Money(20, "GBP"), Money(25, "GBP"))`."""

    low: Value
    high: Value


@dataclass(frozen=True, slots=True)
class Term:
    """A string with hints for what the grammar would otherwise guess. Hints are UD values."""

    text: str
    pos: str | None = None
    gender: str | None = None
    number: str | None = None
    animacy: str | None = None
    definite: bool = False
    """Takes the definite article: "the Netherlands"."""
    paradigm: str | None = None
    indeclinable: bool = False
    preposition: str | None = None
    """The preposition of place that this value selects: Czech "v" or "na"."""
    forms: tuple[tuple[str, str], ...] = ()
    """An explicit table of (features, form): `(("Case=Loc", "Praze"),)`."""

    def __str__(self) -> str:
        return self.text


Value: TypeAlias = (
    "str | bool | Number | datetime.date | datetime.time | Money | Quantity | Percent | Ordinal"
    " | Range | Term | tuple[Value, ...]"
)
