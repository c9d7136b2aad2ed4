"""The kind of entity that a lexicon describes, where its author leaves that to the examples."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from sentplan.lexicon import Entry, Lexicon
from sentplan.mining.examples.source import ENTITY_TERM
from sentplan.mining.parsers.base import parsing_rules
from sentplan.realization import Language
from sentplan.tree import Node


def with_entity(lexicon: Lexicon, grammar: Language) -> Lexicon:
    """An open lexicon may describe anything, so it is left alone."""
    if lexicon.ontology.open or ENTITY_TERM in lexicon.terms:
        return lexicon
    entries = [entry for entry in lexicon if entry.act == "inform"]
    noun, terms = lexicon.ontology.entity or _entity_noun(entries), dict(lexicon.terms)
    clauses = ((entry.tree, entry.samples) for entry in entries)
    if (rules := parsing_rules(grammar)) and (person := rules.person_term(noun, clauses)):
        noun, terms[ENTITY_TERM] = person.text, person
    return replace(lexicon, ontology=replace(lexicon.ontology, entity=noun), terms=terms)


def _entity_noun(entries: Sequence[Entry]) -> str | None:
    """What the examples most often call the entity: "X is a 13-inch laptop", "Flight X lands"."""
    nouns = Counter(noun.lemma for entry in entries for noun in _nouns_for_entity(entry.tree))
    return next((noun for noun, _ in nouns.most_common(1)), None)


def _nouns_for_entity(clause: Node) -> list[Node]:
    subject = clause.dependent("nsubj")
    if subject is None or subject.slot != 0:
        return []
    return [
        node
        for node in (clause.dependent("pred"), subject.dependent("compound"))
        if node is not None and node.pos == "NOUN" and node.slot is None and not node.says
        if not (node.dependent("case") or node.dependent("nummod"))
    ]
