"""From whatever a caller hands over (act string, record, triples) to a `Meaning`."""

from __future__ import annotations

import datetime
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any, TypeAlias

from sentplan.errors import LimitError, MeaningError
from sentplan.meaning.acts import as_name, assemble_act
from sentplan.meaning.facts import Act, Fact, Meaning
from sentplan.meaning.notation import read_acts
from sentplan.meaning.values import Money, Ordinal, Percent, Quantity, Range, Term, Value

MAX_FACTS = 10_000
MAX_LIST_ITEMS = 10_000
MAX_NUMBER = 10**100

MeaningLike: TypeAlias = str | Mapping[str, Any] | Sequence[Any] | Act | Meaning

_TYPED = (bool, datetime.date, datetime.time, Money, Quantity, Percent, Ordinal, Range, Term)


def read_meaning(given: MeaningLike) -> Meaning:
    """Values stay as they were given; the planner resolves them against its ontology."""
    if isinstance(given, str):
        meaning = Meaning(read_acts(given))
    elif isinstance(given, Meaning):
        meaning = given
    elif isinstance(given, Fact):
        meaning = Meaning(_read_items([given]))
    elif isinstance(given, Act | Mapping):
        meaning = Meaning((_read_act(given),))
    elif isinstance(given, list | tuple):
        meaning = Meaning(_read_items(given))
    else:
        raise MeaningError(
            f"Cannot say a {type(given).__name__}. Give an act, a record or a list of triples."
        )
    _check_count(sum([len(act.facts) for act in meaning.acts]))
    if not any(act.facts or act.domain or act.name != "inform" for act in meaning.acts):
        raise MeaningError("The meaning is empty. Give at least one fact.")
    return meaning


def read_value(given: object, relation: str) -> Value | None:
    """A value in its plain, hashable form, or None where it states nothing."""
    if not isinstance(given, list | tuple):
        return _read_single_value(given, relation)
    if len(given) > MAX_LIST_ITEMS:
        raise LimitError(f"{relation!r} has over {MAX_LIST_ITEMS:,} values. Split the list.")
    read = (_read_single_value(item, relation) for item in given)
    items = tuple([item for item in read if item is not None])
    return items if len(items) > 1 else items[0] if items else None


def _read_single_value(given: object, relation: str) -> Value | None:
    if isinstance(given, str):
        return given.strip() or None
    if given is None or isinstance(given, _TYPED):
        return given
    if isinstance(given, int | float | Decimal):
        # A table's empty cell arrives as NaN.
        if given.is_nan() if isinstance(given, Decimal) else given != given:
            return None
        if not -MAX_NUMBER < given < MAX_NUMBER:
            raise LimitError(f"The value of {relation!r} is infinite or has over 100 digits.")
        return float(given) if isinstance(given, float) else given
    if getattr(given, "shape", None) == () and hasattr(given, "item"):
        return _read_single_value(given.item(), relation)  # a numpy scalar
    raise MeaningError(
        f"The value of {relation!r} is a {type(given).__name__}. Give a string, number, bool, "
        "date, time, Money, or a flat list of those."
    )


def _read_act(given: Act | Mapping[str, Any]) -> Act:
    if isinstance(given, Act):
        return given
    _check_count(len(given))
    slots = []
    for relation, raw in given.items():
        if not isinstance(relation, str):
            raise MeaningError(f"The record's key {relation!r} is not text. Name the relation.")
        if (value := read_value(raw, relation)) is not None:
            slots.append((relation, value))
    return assemble_act("inform", slots)


def _read_items(items: Sequence[Any]) -> tuple[Act, ...]:
    _check_count(len(items))
    if all(isinstance(item, Act | Mapping) for item in items):
        return tuple([_read_act(item) for item in items])
    facts = (_read_triple(item, number) for number, item in enumerate(items, 1))
    return (Act("inform", tuple([fact for fact in facts if fact is not None])),)


def _read_triple(item: object, number: int) -> Fact | None:
    if not (isinstance(item, list | tuple) and len(item) == 3 and isinstance(item[1], str)):
        raise MeaningError(
            f"Item {number} is not a triple. Write each as (subject, relation, value), in a list."
        )
    relation = item[1].strip()
    subject = _read_single_value(item[0], relation)
    if subject is None or not relation:
        raise MeaningError(f"Triple {number} lacks its subject or its relation. Give both.")
    value = read_value(item[2], relation)
    return None if value is None else Fact(as_name(subject), relation, value)


def _check_count(facts: int) -> None:
    if facts > MAX_FACTS:
        raise LimitError(f"The meaning has over {MAX_FACTS:,} facts. Say it in parts.")
