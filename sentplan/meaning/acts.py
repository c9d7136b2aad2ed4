"""Dialogue acts: their names in the public corpora, and their assembly from slots."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from sentplan.errors import MeaningError
from sentplan.meaning.facts import ASKED, DONT_CARE, NAME, Act, Entity, Fact
from sentplan.meaning.ontology import fold_name
from sentplan.meaning.values import Term, Value

_ACT_SPELLINGS = {
    "no_match": "informnomatch nomatch nooffer",
    "only_match": "informonlymatch onlymatch",
    "count": "informcount",
    "confirm": "iconfirm explconf implconf",
    "offer_booking": "offerbook offerbooking bookinginform",
    "booked": "book offerbooked confirmbooking",
    "no_booking": "nobook nobooking",
    "greet": "hello greeting",
    "goodbye": "bye",
    "anything_more": "reqmore anythingmore requestmore",
}
_ACT_NAMES = {word: name for name, words in _ACT_SPELLINGS.items() for word in words.split()}

_NO_PREFERENCE = frozenset(
    {"dontcare", "dont care", "don't care", "do n't care", "do nt care", "dont_care"}
)


@lru_cache(maxsize=1024)
def read_act_name(written: str) -> tuple[str, str | None]:
    """The act and the domain in `?request`, `inform_no_match` or `Hotel-NoOffer`."""
    spelling = written.lstrip("?").lower()
    domain, _, act = spelling.rpartition("-")
    known = _ACT_NAMES.get(fold_name(spelling))
    if known:
        return known, domain if domain == "booking" else None
    return _ACT_NAMES.get(fold_name(act), act), None if domain in ("", "general") else domain


def assemble_act(name: str, slots: Iterable[tuple[str, Value]], domain: str | None = None) -> Act:
    """An act from its slots in order. `name` becomes the subject, and a repeated slot a list."""
    values: dict[str, Value] = {}
    repeated: dict[str, list[Value]] = {}
    for slot, value in slots:
        if slot.lower() == NAME:
            slot = NAME
        if isinstance(value, str) and value in _NO_PREFERENCE:
            value = DONT_CARE
        if slot in values:
            repeated.setdefault(slot, [values[slot]]).append(value)
        else:
            values[slot] = value
    names = len(set(repeated.get(NAME, ())))
    for slot, listed in repeated.items():
        distinct = tuple(dict.fromkeys(listed))
        if len(distinct) > 1:
            # With a value for each name, equal values must keep their places.
            values[slot] = tuple(listed) if len(listed) == names else distinct

    subject = None
    if values.get(NAME, ASKED) not in (ASKED, DONT_CARE):
        subject = _as_entity(values.pop(NAME))
        if not values:
            values[NAME] = subject
    facts = tuple([Fact(subject, slot, value) for slot, value in values.items()])
    return Act(name, facts, subject, domain)


def _as_entity(value: Value) -> Entity:
    return tuple(map(as_name, value)) if isinstance(value, tuple) else as_name(value)


def as_name(value: Value) -> str | Term:
    if isinstance(value, str | Term):
        return value
    if isinstance(value, int) and not isinstance(value, bool):
        return str(value)
    raise MeaningError(f"The name {value!r} is not text. Give the entity's name as a string.")
