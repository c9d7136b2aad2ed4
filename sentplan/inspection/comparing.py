"""What differs between two lexicons."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict
from typing import Literal, NamedTuple

from sentplan.inspection.describing import meaning_text
from sentplan.lexicon import Entry, Lexicon
from sentplan.lexicon.sources import LexiconLike, open_lexicon

_SIGNS = {"added": "+", "removed": "-", "changed": "~"}

Described = dict[tuple[str, str], tuple[str, dict[str, object]]]


class Difference(NamedTuple):
    change: Literal["added", "removed", "changed"]
    kind: str
    """entry, relation or term."""
    key: str
    text: str
    details: tuple[str, ...] = ()

    def __str__(self) -> str:
        details = f"  ({'; '.join(self.details)})" if self.details else ""
        return f"{_SIGNS[self.change]} {self.kind} {self.key}  {self.text}{details}".rstrip()


def diff(old: LexiconLike, new: LexiconLike) -> list[Difference]:
    """Entries are paired by id, relations by name, and terms by relation and value."""
    return list(_differences(_describe(open_lexicon(old)), _describe(open_lexicon(new))))


def _differences(old: Described, new: Described) -> Iterator[Difference]:
    for key, (text, _) in old.items():
        if key not in new:
            yield Difference("removed", *key, text)
    for key, (text, fields) in new.items():
        if key not in old:
            yield Difference("added", *key, text)
        elif fields != (before := old[key][1]):
            changed = [name for name in fields if fields[name] != before[name]]
            details = tuple(f"{name}: {before[name]} → {fields[name]}" for name in changed)
            yield Difference("changed", *key, text, details)


def _describe(lexicon: Lexicon) -> Described:
    described: Described = {}
    for relation in lexicon.ontology:
        described["relation", relation.name] = relation.kind, asdict(relation)
    for (name, value), term in lexicon.terms.items():
        described["term", f"{name}={value}"] = term.text, asdict(term)
    for entry in lexicon:
        described["entry", entry.id] = f"{entry.text}  {meaning_text(entry)}", _fields(entry)
    return described


def _fields(entry: Entry) -> dict[str, object]:
    return {
        "meaning": meaning_text(entry),
        "count": entry.count,
        "confidence": entry.confidence,
        "accepted": entry.accepted,
        "note": entry.note,
    }
