"""Example sentences with their values marked, as Rasa marks entities.

[Thai](food)               a slot, with a sample value
[Praze|Praha](city)        a slot whose sample is inflected, with its base form
[superb](service=5)        words that stay, and say this one value
{serves|offers}            one example for each choice
{value}                    the value under which the example stands
"""

from __future__ import annotations

import json
import re
from itertools import product
from math import prod
from typing import NamedTuple

from sentplan.errors import LexiconError, LimitError
from sentplan.meaning.facts import NAME

MAX_EXAMPLE_LENGTH = 1000
MAX_CHOICES = 500

_MARK = re.compile(r"\[([^\[\]]*)\](?:\(([^()]*)\)|(\{[^{}]*\}))")
_CHOICE = re.compile(r"\{([^{}|]*(?:\|[^{}|]*)+)\}")
_FORM = "Mark a value as in [Thai](food)."


class Span(NamedTuple):
    """Marked words, by their place in the plain sentence."""

    start: int
    end: int
    relation: str
    slot: int | None
    """0 for the entity; None where the words stay and say `value`."""
    base: str
    value: str | None = None
    fact: int | None = None


class Example(NamedTuple):
    text: str
    """The sentence without its marks."""
    spans: tuple[Span, ...]


def expand(line: str, value: str | None = None) -> list[str]:
    """The examples that a line with `{a|b}` choices stands for, in order."""
    if len(line) > MAX_EXAMPLE_LENGTH:
        raise LimitError(f"An example has over {MAX_EXAMPLE_LENGTH} characters. Split it.")
    parts = _CHOICE.split(line if value is None else line.replace("{value}", value))
    choices = [part.split("|") if index % 2 else [part] for index, part in enumerate(parts)]
    if prod(map(len, choices)) > MAX_CHOICES:
        raise LimitError(f"An example has over {MAX_CHOICES} combinations of choices. Split it.")
    return list(dict.fromkeys("".join(chosen) for chosen in product(*choices)))


def read_example(marked: str) -> Example:
    """Slots are numbered from 1 in order. A relation's marks share its fact and its slot."""
    marked = " ".join(marked.split())
    if not marked:
        raise LexiconError("The example is empty. Write a sentence.")
    text, position = "", 0
    spans: list[Span] = []
    for found in _MARK.finditer(marked):
        text += _plain(marked[position : found.start()])
        words, _, base = (part.strip() for part in found[1].partition("|"))
        relation, value = _read_label(found[2]) if found[3] is None else _read_json(found[3])
        if not words or not relation:
            raise LexiconError(f"The mark {found[0]!r} lacks its words or its relation. {_FORM}")
        start, text, position = len(text), text + words, found.end()
        spans.append(_numbered(Span(start, len(text), relation, None, base or words, value), spans))
    return Example(text + _plain(marked[position:]), tuple(spans))


def _plain(text: str) -> str:
    if "[" in text or "]" in text:
        raise LexiconError(f"A mark is unfinished near {text.strip()[:60]!r}. {_FORM}")
    return text


def _read_label(label: str) -> tuple[str, str | None]:
    relation, separator, value = label.replace(":", "=", "=" not in label).partition("=")
    if separator and not value.strip():
        raise LexiconError(f"No value follows {label!r}. Write it as in [superb](service=5).")
    return relation.strip(), value.strip() if separator else None


def _read_json(label: str) -> tuple[str, str | None]:
    try:
        fields = json.loads(label)
        value = fields.get("value")
        return str(fields["entity"]), None if value is None else str(value)
    except (ValueError, KeyError, RecursionError):
        raise LexiconError(f'Cannot read {label}. Write it as {{"entity": "food"}}.') from None


def _numbered(span: Span, earlier: list[Span]) -> Span:
    if span.relation == NAME and span.value is None:
        same = [other for other in earlier if other.slot == 0]
        span = span._replace(slot=0)
    else:
        same = [other for other in earlier if other.relation == span.relation and other.slot != 0]
        facts = {other.fact for other in earlier} - {None}
        slots = {other.slot for other in earlier} - {None, 0}
        slot = len(slots) + 1 if span.value is None else None
        span = span._replace(fact=len(facts), slot=slot)
    if not same:
        return span
    if same[0].value != span.value or (span.value is None and same[0].base != span.base):
        raise LexiconError(
            f"{span.relation!r} is marked twice, on {same[0].base!r} and {span.base!r}. "
            "Mark one value: lists are made from it. Give a second entity a relation of its own."
        )
    return span._replace(fact=same[0].fact, slot=same[0].slot)
