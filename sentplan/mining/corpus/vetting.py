"""A grammar's own verdict on learned entries, from its module `learning`, if it has one."""

from __future__ import annotations

from collections.abc import Sequence

from sentplan.lexicon import Entry, Lexicon, Rejection
from sentplan.meaning import Fact, Slot
from sentplan.planning.unseen.open_world import COUNT
from sentplan.realization import Language

_Key = tuple[str, str]


def vetted(
    entries: Sequence[Entry], base: Lexicon, language: Language, rejected: list[Rejection]
) -> tuple[Entry, ...]:
    """The entries that pass. The others are added to `rejected`."""
    if not (language.folder / "learning.py").is_file():
        return tuple(entries)
    lemmas: dict[_Key, set[str]] = {}
    for entry in base:
        for key in _keys(entry):
            lemmas.setdefault(key, set()).update(node.lemma for node in entry.tree.walk())
    rules, kept = language.module("learning"), []
    for entry in entries:
        written = _written(entry, lemmas, base)
        fault = rules.fault(entry.tree, entry.act, written)
        if written is not None and entry.count < rules.FEWEST_BESIDE_WRITTEN:
            fault = fault or "It is rare, and written entries say the same."
        if fault:
            rejected.append(Rejection(entry.text, "vetting", fault))
        else:
            kept.append(entry)
    return tuple(kept)


def _keys(entry: Entry) -> list[_Key]:
    return [_key(fact) for fact in entry.facts] or [(entry.act, "")]


def _key(fact: Fact) -> _Key:
    return fact.relation, "" if isinstance(fact.value, Slot) else str(fact.value).casefold()


def _written(entry: Entry, lemmas: dict[_Key, set[str]], base: Lexicon) -> set[str] | None:
    """The base's lemmas for the entry's act and facts, or None if it lacks one of the relations."""
    worded = {COUNT, *(relation for relation, _ in lemmas)}
    if not lemmas or any(fact.relation not in worded for fact in entry.facts):
        return None
    keys = [*_keys(entry), (entry.act, "")]
    return {*base.ontology.entity_words, *(lemma for key in keys for lemma in lemmas.get(key, ()))}
