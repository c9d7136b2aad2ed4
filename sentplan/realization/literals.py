"""Typed values that stand in a tree itself, as JSON in the lemma of a `Literal=Yes` node."""

from __future__ import annotations

import datetime
import json
from collections.abc import Callable
from dataclasses import fields
from decimal import Decimal
from functools import lru_cache
from typing import cast

from sentplan.errors import TreeError
from sentplan.meaning import Money, Ordinal, Percent, Quantity, Range, Term, Value

_RECORDS = (Money, Ordinal, Percent, Quantity, Range, Term)
_READERS: dict[str, Callable[..., object]] = {
    **{kind.__name__: kind for kind in _RECORDS},
    "datetime": datetime.datetime.fromisoformat,
    "date": datetime.date.fromisoformat,
    "time": datetime.time.fromisoformat,
    "Decimal": Decimal,
    "list": lambda *items: items,
}


def write_literal(value: Value) -> str:
    """`Money(20, "GBP")` as `["Money", 20, "GBP"]`."""
    return json.dumps(_encoded(value), ensure_ascii=False)


@lru_cache(maxsize=1024)
def read_literal(lemma: str) -> Value:
    try:
        return cast("Value", _decoded(json.loads(lemma)))
    except (ValueError, TypeError, LookupError, ArithmeticError):
        raise TreeError(
            f"Cannot read the literal {lemma[:60]!r}. Make it with sentplan.phrases.value."
        ) from None


def _encoded(value: object) -> object:
    if isinstance(value, _RECORDS):
        parts = [_encoded(getattr(value, field.name)) for field in fields(value)]
        return [type(value).__name__, *parts]
    if isinstance(value, tuple | list):
        return ["list", *map(_encoded, value)]
    for kind in (datetime.datetime, datetime.date, datetime.time, Decimal):
        if isinstance(value, kind):
            return [kind.__name__, str(value)]
    if value is None or isinstance(value, str | int | float):
        return value
    raise TreeError(
        f"Cannot put a {type(value).__name__} in a tree. "
        "Give a phrase, a string, a number, a date, a time, or a value such as Money."
    )


def _decoded(data: object) -> object:
    return _READERS[data[0]](*map(_decoded, data[1:])) if isinstance(data, list) else data
