"""Values as people write them, and their types."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from sentplan.lexicon import Lexicon
from sentplan.meaning import ASKED, DONT_CARE, Fact, Meaning, Slot, Term, Value
from sentplan.meaning.facts import NAME
from sentplan.mining.alignment.aligner import UNSTATED
from sentplan.mining.alignment.cues import NO, YES, label_of
from sentplan.mining.alignment.words import keys_of
from sentplan.neural.pipeline.tokens import split
from sentplan.neural.samples import Tokens
from sentplan.planning.unseen import OpenWorld
from sentplan.planning.unseen.identifiers import name_words
from sentplan.realization import Language

ALTERNATIVE = " or "
"""In the notation of dialogue acts."""
_AGREEMENT = ("Gender", "Number", "Count", "Preposition")

Shown = Mapping[Value, Value]


def items_of(value: object) -> tuple[Value, ...]:
    return cast("tuple[Value, ...]", value if isinstance(value, tuple) else (value,))


def is_abstract(relation: str, value: Value | Slot) -> bool:
    """Whether the value is one that no text spells: a truth, a question, indifference."""
    return label_of(relation, value).value in (YES, NO, ASKED, DONT_CARE, UNSTATED)


class Values:
    def __init__(self, lexicon: Lexicon, language: Language) -> None:
        self._lexicon, self._language = lexicon, language
        self._world = OpenWorld(lexicon, language)

    def listed(self, meaning: Meaning) -> Meaning:
        """With each `'lunch or dinner'` as a list, where the lexicon words its parts."""
        acts = [act._replace(facts=tuple(map(self._listed, act.facts))) for act in meaning.acts]
        return meaning._replace(acts=tuple(acts))

    def shown(self, meaning: Meaning) -> Shown:
        """Each subject and value, as the grammar would show it."""
        shown: dict[Value, Value] = {}
        for act in meaning.acts:
            if act.subject is None and any(fact.subject for fact in act.facts):
                for fact, displayed in zip(act.facts, self._world.display(act.facts), strict=True):
                    shown.update(
                        zip(items_of(fact.subject), items_of(displayed.subject), strict=True)
                    )
                    shown.update(zip(items_of(fact.value), items_of(displayed.value), strict=True))
                continue
            pairs = [(NAME, act.subject), *((NAME, fact.subject) for fact in act.facts)]
            for relation, values in [*pairs, *((fact.relation, fact.value) for fact in act.facts)]:
                shown.update((value, self._term(relation, value)) for value in items_of(values))
        return shown

    @staticmethod
    def bare(shown: Value) -> Value:
        """Without its article, which the network writes."""
        return replace(shown, definite=False) if isinstance(shown, Term) else shown

    def words(self, shown: Value) -> Tokens:
        return split(self._language.word(shown))

    def types(self, shown: Value) -> Tokens:
        """The kind of a value as the grammar guesses it, so that new entities have one too."""
        kind = self._world.kind(shown.text if isinstance(shown, Term) else shown)
        if kind == "name" and str(shown)[:1].islower():
            kind = "common"
        if not isinstance(shown, Term):
            return (f"type:{kind}",)
        hints = [shown.animacy, shown.gender, "definite" if shown.definite else None]
        return tuple(f"type:{label.lower()}" for label in (kind, *hints) if label)

    def agreement(self, shown: Value) -> Tokens:
        """What the words around a value depend on, and a placeholder hides."""
        shape = self._language.shape(shown).table
        return tuple(f"{name}={shape[name]}" for name in _AGREEMENT if name in shape)

    def relation_words(self, relation: str) -> list[str]:
        """The folded words of a relation's name, its label and its synonyms."""
        known = self._lexicon.ontology.get(relation)
        names = [*name_words(relation), *([known.label or "", *known.words] if known else [])]
        return [key for name in names for key in keys_of(name) if len(key) > 2]

    def _listed(self, fact: Fact) -> Fact:
        parts = str(fact.value).split(ALTERNATIVE)
        known = (
            is_abstract(fact.relation, part) or isinstance(self._term(fact.relation, part), Term)
            for part in parts
        )
        return fact._replace(value=tuple(parts)) if len(parts) > 1 and all(known) else fact

    def _term(self, relation: str, value: Value) -> Value:
        known, terms = self._lexicon.ontology.get(relation), self._lexicon.terms
        term = terms.get((known.name if known else relation, str(value)))
        return self.bare(term or terms.get(("", str(value))) or value)
