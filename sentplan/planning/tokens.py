"""One value as the planner sees it: a token that holds all about it that can change a plan."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from sentplan.errors import MeaningError
from sentplan.meaning import ASKED, DONT_CARE, Quantity, Range, Slot, Term, Value
from sentplan.meaning.facts import NAME
from sentplan.planning import fields
from sentplan.planning.fields import Literal
from sentplan.planning.repertoire import Repertoire
from sentplan.tree import NO_FEATURES, Features

# What a token is. A subject is that of the facts after it; "more" and "or" continue a list.
VALUE, MORE_VALUES, OR_VALUE, SUBJECT, MORE_SUBJECTS, NAMING, RIVAL, CLAIM, NOTHING = range(9)
SHORT_NAME = 9

PLAIN_TYPES = frozenset({str, int, bool, type(None)})
"""Values of these types are equal only if they read the same, so their tokens can be cached."""

# Lengths are rounded up to these steps, so that most values of a relation share one plan.
VALUE_WORDS, _NAME_WORDS = 2, 4
# The corpora's notations: `Parking[none]` for a boolean that holds, and `'lunch or dinner'`.
BARE_SLOT, _ALTERNATIVE = "none", " or "


class Token(NamedTuple):
    kind: int
    relation: str
    literal: Literal | None
    shape: Features
    words: int
    is_respelled: bool = False
    """The lexicon has this value in another letter case, and the user's is to be kept."""
    is_phrase: bool = False
    """It may open with a modifier, which a list could spread to the next noun: "free parking"."""


Reading = tuple[Token, Value]

NO_VALUE: Reading = (Token(NOTHING, "", None, NO_FEATURES, 0), "")
NAME_FACT: Reading = (Token(NAMING, NAME, None, NO_FEATURES, 0), "")
"""A fact that is said by naming its subject."""


class Tokenizer:
    def __init__(self, repertoire: Repertoire) -> None:
        self._repertoire = repertoire
        self._shape_of = repertoire.language.shape
        self._terms = repertoire.lexicon.terms
        self._names = {name: term for (of, name), term in self._terms.items() if of == NAME}
        kind = self._terms.get(("domain", ""))
        self._kind = (
            Term("", gender=kind.gender, animacy="Anim")
            if kind and kind.animacy == "Anim"
            else None
        )
        """The hints of every name, in a lexicon about people."""
        self._plain_values = lru_cache(maxsize=8192, typed=True)(self._single)

    def name(self, name: str | Term) -> Reading:
        if type(name) is str:
            spaces = name.count(" ")
            name = self._names.get(name) or (self._kind and replace(self._kind, text=name)) or name
        else:
            spaces = str(name).count(" ") + 1
        return _name_token(self._shape_of(name), spaces // _NAME_WORDS), name

    def values(self, relation: str, value: Value | Slot, domain: str | None) -> list[Reading]:
        """One reading for a single value, and one for each item of a list."""
        if type(value) in PLAIN_TYPES and not (domain and value == BARE_SLOT):
            return self._plain_values(relation, value)
        items: tuple[Value | Slot, ...] = value if isinstance(value, tuple) else (value,)
        if domain and self._repertoire.relation(relation).kind == "boolean":
            items = tuple([item for item in items if item != BARE_SLOT]) or (True,)
        if not items:
            raise MeaningError(f"The list for {relation!r} is empty. Leave the fact out.")
        readings = [reading for item in items for reading in self._single(relation, item)]
        return readings[:1] + [
            (token._replace(kind=MORE_VALUES) if token.kind == VALUE else token, item)
            for token, item in readings[1:]
        ]

    @staticmethod
    def can_name(value: Value | Slot) -> bool:
        names = value if isinstance(value, tuple) and value else (value,)
        return all(isinstance(n, str) and n not in (ASKED, DONT_CARE, BARE_SLOT) for n in names)

    def _single(self, relation: str, value: Value | Slot | None) -> list[Reading]:
        if value is None or isinstance(value, Slot | tuple | list | dict | set):
            raise MeaningError(
                f"{relation!r} cannot have the value {value!r}. Give a value or a tuple of them."
            )
        reading = self._value(relation, value)
        if isinstance(value, str) and _ALTERNATIVE in value and not self._is_known(reading, value):
            parts = value.split(_ALTERNATIVE)
            readings = [self._value(relation, part) for part in parts]
            if all(map(self._is_known, readings, parts)):
                others = [(token._replace(kind=OR_VALUE), part) for token, part in readings[1:]]
                return readings[:1] + others
        return [reading]

    @staticmethod
    def _is_known(reading: Reading, typed: str) -> bool:
        return reading[0].literal is not None or isinstance(reading[1], Term)

    def _value(self, name: str, value: Value) -> Reading:
        repertoire = self._repertoire
        if repertoire.ontology.open:
            name = repertoire.open_world.variant_in_act(name, value)
        relation = repertoire.relation(name)
        name = relation.name
        if isinstance(value, str) and value in (ASKED, DONT_CARE):
            return Token(VALUE, name, value, NO_FEATURES, 0), value
        literal = fields.spelled(relation, value, repertoire.book.booleans)
        is_known = literal is not None and literal in repertoire.literals(name)
        if relation.kind == "rating" and not (is_known and isinstance(literal, str)):
            fields.check_rating(relation, value)
        elif isinstance(literal, bool):
            return Token(VALUE, name, literal, NO_FEATURES, 0), ""
        elif not is_known:
            literal = None
        is_respelled = is_known and isinstance(value, str) and repertoire.is_respelled(name, value)
        value = fields.typed(relation, self._term(name, value) if isinstance(value, str) else value)
        is_phrase = isinstance(value, str | Term) and " " in str(value) and not str(value).istitle()
        shape, words = self._shape_of(value), _word_count(value)
        return Token(VALUE, name, literal, shape, words, is_respelled, is_phrase), value

    def _term(self, relation: str, text: str) -> str | Term:
        for key in (relation, ""):
            if (term := self._terms.get((key, text))) is not None:
                return term
            if (term := self._folded_terms.get((key, text.casefold()))) is not None:
                # A term that only adds hints leaves the spelling to the user.
                return replace(term, text=text) if term.text.casefold() == text.casefold() else term
        return text

    @cached_property
    def _folded_terms(self) -> dict[tuple[str, str], Term]:
        return {(relation, text.casefold()): term for (relation, text), term in self._terms.items()}


@lru_cache(maxsize=1024)
def _name_token(shape: Features, extra_steps: int) -> Token:
    return Token(SUBJECT, NAME, None, shape, (extra_steps + 1) * _NAME_WORDS)


def _word_count(value: Value) -> int:
    """At least as many words as the value's text has."""
    if isinstance(value, Range):
        return _word_count(value.low) + _word_count(value.high) + 2
    if isinstance(value, Quantity):
        return _word_count(f"0 {value.unit}")
    if isinstance(value, str | Term):
        words = str(value).count(" ") + (isinstance(value, Term) and value.definite)
        return (words // VALUE_WORDS + 1) * VALUE_WORDS
    return 2 * VALUE_WORDS if hasattr(value, "year") else VALUE_WORDS
