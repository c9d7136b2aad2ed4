"""An entry in the plain terms that tables, exports and pages share."""

from __future__ import annotations

from typing import Any

from sentplan.lexicon import Entry
from sentplan.meaning import Fact, Ontology


def plain_value(fact: Fact) -> str | float | bool:
    """The value as JSON holds it; an open slot is `$N`."""
    return fact.value if isinstance(fact.value, str | int | float) else str(fact.value)


def meaning_text(entry: Entry) -> str:
    slots = ", ".join(f"{fact.relation}={fact.value}" for fact in entry.facts)
    act = entry.act if entry.domain is None else f"{entry.domain}-{entry.act}"
    return slots if act == "inform" else f"{act}({slots})"


def rated_facts(entry: Entry, ontology: Ontology) -> list[tuple[str, int]]:
    """The relation and rating of each rating that the entry words."""
    return [
        (fact.relation, fact.value)
        for fact in entry.facts
        if type(fact.value) is int
        and (relation := ontology.get(fact.relation))
        and relation.kind == "rating"
    ]


def lemmas_of(entry: Entry) -> list[str]:
    return list(dict.fromkeys(node.lemma.lower() for node in entry.tree.walk() if node.lemma))


def entry_record(entry: Entry) -> dict[str, Any]:
    """One line of `sentplan inspect --json`."""
    return {
        "id": entry.id,
        "text": entry.text,
        "act": entry.act,
        "domain": entry.domain,
        "facts": [{"relation": fact.relation, "value": plain_value(fact)} for fact in entry.facts],
        "tree": entry.brackets,
        "origin": entry.origin,
        "count": entry.count,
        "confidence": entry.confidence,
        "accepted": entry.accepted,
        "note": entry.note,
        "sources": [source._asdict() for source in entry.sources],
    }
