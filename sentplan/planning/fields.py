"""A value as the ontology understands it: "5" as a rating, "yes" as a boolean, 20 as money."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from decimal import Decimal
from typing import TypeAlias

from sentplan.errors import MeaningError
from sentplan.meaning import ASKED, DONT_CARE, Money, Quantity, Relation, Term, Value

Literal: TypeAlias = str | int | bool
"""A value that selects a wording: a rating, a boolean, a known word, ASKED or DONT_CARE."""

_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,30})(?:\.[0-9]{1,30})?")
# From here on, a grammar would group the digits, and the string would not appear as typed.
_PLAIN_DIGITS = 3


def as_number(value: Value) -> int | float | Decimal | None:
    if isinstance(value, str):
        if not _NUMBER.fullmatch(value):
            return None
        return Decimal(value) if "." in value else int(value)
    return value if isinstance(value, int | float | Decimal) and type(value) is not bool else None


def spelled(relation: Relation, value: Value, booleans: Mapping[str, bool]) -> Literal | None:
    """The one spelling under which a lexicon would hold a wording for this value."""
    if isinstance(value, bool):
        return value
    if isinstance(value, Term):
        value = value.text
    if relation.kind == "boolean" and isinstance(value, str | int | float):
        word = value.casefold() if isinstance(value, str) else f"{value:g}"
        return booleans.get(word, word)
    number = as_number(value)
    if number is None:
        return value.casefold() if isinstance(value, str) else None
    if relation.kind == "rating":
        # A half goes towards the middle of the scale, so that nothing is overstated.
        if 2 * number > sum(relation.scale):
            return -(math.floor(1 - 2 * number) // 2)
        return math.floor(2 * number + 1) // 2
    # As text, since the numbers 0 and 1 equal the booleans.
    return str(int(number)) if number == int(number) else str(number)


def check_rating(relation: Relation, value: Value) -> None:
    low, high = sorted(relation.scale)
    number = as_number(value)
    if number is None or not low <= number <= high:
        given = f"{relation.name}={_quoted(value)}"
        raise MeaningError(f"{given} is off the scale. Give a number from {low} to {high}.")


def refuse_boolean(relation: Relation) -> MeaningError:
    return MeaningError(f"The value of {relation.name!r} is neither yes nor no. Give one of those.")


def typed(relation: Relation, value: Value) -> Value:
    """A number with the relation's unit, or as a number that words can agree with."""
    number = as_number(value) if relation.kind in ("number", "money", "rating") else None
    if number is None:
        return value
    if relation.unit:
        unit = relation.unit
        return Money(number, unit) if relation.kind == "money" else Quantity(number, unit)
    is_short = isinstance(number, int) and len(str(number)) <= _PLAIN_DIGITS
    return number if is_short else value


def stance(relation: Relation, literal: Literal | None) -> int:
    """1 for good news, -1 for bad news, and 0 for neither."""
    if literal is None or literal in (ASKED, DONT_CARE):
        return 0
    direction = -1 if relation.better == "low" else 1
    if isinstance(literal, bool):
        return direction if literal else -direction
    if isinstance(literal, int):
        worst, best = relation.scale
        return _sign(2 * literal - worst - best) * _sign(best - worst)
    place = place_in_order(relation, literal)
    if place is None or relation.better is None:
        return 0
    return direction * _sign(2 * place + 1 - len(relation.order))


def place_in_order(relation: Relation, word: str) -> int | None:
    return ordered_words(relation).get(word)


def ordered_words(relation: Relation) -> dict[str, int]:
    """Each value's place from low to high. "cheap = under £20" gives two values one place."""
    places = enumerate(relation.order)
    return {word.casefold(): place for place, tied in places for word in tied.split(" = ")}


def label_of(relation: Relation) -> str:
    """The noun that names the relation in a sentence."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", relation.name)
    return relation.label or spaced.lower()


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _quoted(value: Value) -> str:
    return repr(value[:40] if isinstance(value, str) else value)
