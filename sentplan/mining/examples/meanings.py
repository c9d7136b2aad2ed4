"""The facts of each example, and the ontology that they need."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sentplan.errors import LexiconError, MeaningError
from sentplan.meaning import ASKED, DONT_CARE, Fact, Ontology, Relation, Slot, Value
from sentplan.meaning.facts import NAME
from sentplan.meaning.ontology import Kind, fold_name
from sentplan.mining.examples.markup import Example, read_example
from sentplan.mining.examples.source import BOOLEANS, LexiconSource, Wording

_IMPLIED_VALUES = {"request": ASKED, "best": "true"}
_UNKNOWN = "none"
"""How dialogue corpora spell a yes or a no that is not known."""
_MAX_DIGITS = 18
_SENTENCE_BREAK = re.compile(r"[.!?] \w")


class Stated(NamedTuple):
    """An example with its facts. Values are still as they were written."""

    wording: Wording
    example: Example
    facts: tuple[Fact, ...]


def state(wording: Wording) -> Stated:
    """The marked facts, then the one that the example's place in the source implies."""
    example = _with_implied_value(read_example(wording.marked), wording)
    marked = {
        span.fact: Fact(Slot(0), span.relation, span.value or Slot(span.slot or 0))
        for span in example.spans
        if span.fact is not None
    }
    facts = tuple(marked.values())
    if wording.relation not in (None, *(fact.relation for fact in facts)):
        value = _implied_value(wording)
        if value is None:
            raise LexiconError(
                f"The example stands under {wording.relation!r}, but marks no value of it. Mark "
                f"one, as in [sample]({wording.relation}), or move the example under `values`."
            )
        facts += (Fact(Slot(0), str(wording.relation), value),)
    if not facts and wording.act == "inform" and not example.spans:
        raise LexiconError(
            f"{example.text!r} marks no value. Mark one, as in [Thai](food), "
            "or the words that say a value, as in [allows dogs](pets=yes)."
        )
    if wording.act != "inform" and not example.spans and _SENTENCE_BREAK.search(example.text):
        wording = wording._replace(fixed=wording.tree is None)
    return Stated(wording, example, facts)


def _implied_value(wording: Wording) -> str | None:
    return wording.value or _IMPLIED_VALUES.get(wording.act)


def _with_implied_value(example: Example, wording: Wording) -> Example:
    """Under a value, the words that are marked with the bare relation say that value."""
    value = _implied_value(wording)
    if value is None or wording.relation is None:
        return example
    bare, valued = f"]({wording.relation})", f"]({wording.relation}={value})"
    return read_example(wording.marked.replace(bare, valued))


def complete_ontology(source: LexiconSource, stated: Sequence[Stated]) -> Ontology:
    """The declared ontology over its base, with the relations and kinds left to be inferred."""
    ontology = source.base.ontology.overlaid(source.ontology) if source.base else source.ontology
    values: dict[str, list[Value | Slot]] = {}
    found: dict[str, Relation] = {}
    for fact in (fact for each in stated if each.wording.act != "best" for fact in each.facts):
        relation = ontology.get(fact.relation)
        if relation is None and not source.closed and fact.relation != NAME:
            relation = found.setdefault(fold_name(fact.relation), Relation(fact.relation))
        if relation is not None:
            values.setdefault(relation.name, []).append(fact.value)
    untyped = source.untyped | {relation.name for relation in found.values()}
    relations = [
        replace(relation, kind=_kind(values.get(relation.name, ())))
        if relation.name in untyped
        else relation
        for relation in (*ontology, *found.values())
    ]
    return replace(ontology, relations=tuple(relations))


def _kind(values: Sequence[Value | Slot]) -> Kind:
    literals = [value.lower() for value in values if isinstance(value, str)]
    literals = [value for value in literals if value not in (ASKED, DONT_CARE)]
    if not literals or any(isinstance(value, Slot) for value in values):
        return "text"
    if all(value in BOOLEANS for value in literals):
        return "boolean"
    if all(map(_is_integer, literals)):
        on_scale = all(1 <= int(value) <= 5 for value in literals)
        return "rating" if on_scale and len(set(literals)) > 1 else "number"
    return "text"


def typed_facts(stated: Stated, ontology: Ontology) -> tuple[Fact, ...]:
    """The facts under their relations' own names, with values of the relations' kinds."""
    facts = []
    for fact in stated.facts:
        if fact.relation == NAME:
            facts.append(fact)
            continue
        try:
            relation = ontology[fact.relation]
        except MeaningError as error:
            raise LexiconError(f"{error} Or declare it under `relations`.") from None
        value = True if stated.wording.act == "best" else _typed(fact.value, relation)
        facts.append(Fact(fact.subject, relation.name, value))
    return tuple(facts)


def _typed(value: Value | Slot, relation: Relation) -> Value | Slot:
    if not isinstance(value, str) or value in (ASKED, DONT_CARE):
        return value
    if relation.kind == "boolean":
        if value == _UNKNOWN:
            return value
        if value.lower() not in BOOLEANS:
            raise LexiconError(f"{relation.name!r} is a boolean. Write yes or no, not {value!r}.")
        return BOOLEANS[value.lower()]
    if relation.kind == "rating":
        low, high = relation.scale
        if not (_is_integer(value) and low <= int(value) <= high):
            raise LexiconError(
                f"{value!r} is no rating of {relation.name!r}. Write one from {low} to {high}."
            )
    return int(value) if relation.kind in ("rating", "number") and _is_integer(value) else value


def _is_integer(text: str) -> bool:
    return text.removeprefix("-").isdecimal() and len(text) <= _MAX_DIGITS
