"""Splits a meaning into its shape, which alone decides the plan, and the values that fill it.

The planner never sees a value, so a plan holds for every meaning that has its shape.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from sentplan.errors import MeaningError
from sentplan.meaning import (
    ASKED,
    DONT_CARE,
    Act,
    Fact,
    Link,
    Meaning,
    Quantity,
    Range,
    Slot,
    Term,
    Value,
)
from sentplan.meaning.acts import assemble_act
from sentplan.meaning.facts import NAME, Entity
from sentplan.meaning.reading import read_value
from sentplan.planning import fields
from sentplan.planning.fields import Literal
from sentplan.planning.repertoire import Repertoire
from sentplan.tree import NO_FEATURES, Features

# What a token is. A name is the subject of the facts after it, and "more" continues a list.
VALUE, MORE_VALUES, SUBJECT, MORE_SUBJECTS, SHORT_NAME, RIVAL, NOTHING = range(7)

NAMED = "\0name"
"""The literal of the one fact of an act that holds only a name."""

_PLAIN = frozenset({str, int, bool, type(None)})
# Lengths are rounded up to these steps, so that most values of a relation share one plan.
_VALUE_WORDS, _NAME_WORDS = 2, 4
# MultiWOZ writes `Parking[none]` for a boolean that holds.
_BARE_SLOT = "none"


class Token(NamedTuple):
    """All about one value that can change a plan. The nth token of a shape belongs to slot n."""

    kind: int
    relation: str
    literal: Literal | None
    shape: Features
    words: int


class Shape(NamedTuple):
    acts: tuple[tuple[str, str | None, tuple[Token, ...]], ...]
    """The name, domain and tokens of each act."""
    same: tuple[int, ...] = ()
    """For each slot, the first one with an equal value. Empty where all differ."""
    links: tuple[tuple[str, tuple[int, ...], tuple[int, ...]], ...] = ()
    """The kind, nucleus and satellite of each link, with facts by their numbers."""
    is_graph: bool = False
    """The facts are triples, whose values may be the subjects of other facts."""


class Claim(NamedTuple):
    """A judgement computed from facts: `subject` is better than `rival`, or the best."""

    name: str
    subject: Entity
    relation: str = ""
    rival: Entity | None = None


class Content(NamedTuple):
    shape: Shape
    values: Sequence[Value]
    identities: Sequence[Hashable]
    """What makes each slot the same entity or value as another, in this turn or a later one."""


Reading = tuple[Token, Value]

_NO_VALUE: Reading = (Token(NOTHING, "", None, NO_FEATURES, 0), "")
_NAME_FACT: Reading = (Token(VALUE, NAME, NAMED, NO_FEATURES, 0), "")


class Irregular(Exception):
    """A record needs the full reading of a meaning: it holds a list, say."""


class ContentReader:
    def __init__(self, repertoire: Repertoire) -> None:
        self._repertoire = repertoire
        self._shape_of = repertoire.language.shape
        self._terms = repertoire.lexicon.terms
        ontology = repertoire.ontology
        self.guesses_entities = ontology.open and not ontology.entity
        """Whether an entity could be anything, so that its facts must tell if it is a person."""
        self._known_field = lru_cache(maxsize=8192, typed=True)(self._field)
        self._known_value = lru_cache(maxsize=8192, typed=True)(self._value)

    def record(self, record: Mapping[str, object]) -> list[Reading]:
        """A record's fields in their own order, without the detour through a `Meaning`."""
        known = self._known_field
        return [
            # Names hardly recur, so they would only flush the cache.
            self._own_name(raw)
            if key == NAME
            else (known(key, raw) if type(raw) in _PLAIN else self._field(key, raw))
            for key, raw in record.items()
        ]

    def read(self, meaning: Meaning, claims: Mapping[int, Claim] | None = None) -> Content:
        """Advice passes `claims`: the nth is said before act n, and no name is an identifier."""
        acts = []
        values: list[Value] = []
        identities: list[Hashable] = []
        is_graph = False
        for number, act in enumerate(meaning.acts):
            if claims and number in claims:
                tokens = self._claim(claims[number], values, identities)
                acts.append((claims[number].name, act.domain, tokens))
            if (
                claims is None
                and act.subject is None
                and act.facts
                and act.facts[0].subject is not None
            ):
                is_graph = True
                tokens = self._triples(act, values, identities)
            else:
                tokens = self._act(act, values, identities)
            acts.append((act.name, act.domain, tokens))
        first: dict[Hashable, int] = {}
        same = tuple(map(first.setdefault, identities, count()))
        links = _numbered(meaning) if meaning.links else ()
        shape = Shape(tuple(acts), same if len(first) < len(same) else (), links, is_graph)
        return Content(shape, values, identities)

    def _act(self, act: Act, values: list[Value], identities: list[Hashable]) -> tuple[Token, ...]:
        tokens: list[Token] = []
        subject, facts = act.subject, act.facts
        if subject is not None:
            shown = self._described(act) if self.guesses_entities else subject
            self._add_subject(subject, shown, tokens, values, identities)
        for owner, relation, value in facts:
            if owner != subject and owner is not None:
                subject = _named(owner)
                self._add_subject(subject, subject, tokens, values, identities)
            if type(value) is str and value != _BARE_SLOT and relation != NAME:
                try:
                    token, shown_value = self._known_value(relation, value)
                except Irregular:
                    pass
                else:
                    tokens.append(token)
                    values.append(shown_value)
                    identities.append((token[1], shown_value if token[2] is None else token[2]))
                    continue
            is_name = relation == NAME and value == subject
            for token, shown_value in [_NAME_FACT] if is_name else self._list(act, relation, value):
                tokens.append(token)
                values.append(shown_value)
                identities.append((token[1], shown_value if token[2] is None else token[2]))
        return tuple(tokens)

    def _triples(
        self, act: Act, values: list[Value], identities: list[Hashable]
    ) -> tuple[Token, ...]:
        tokens: list[Token] = []
        shown = self._repertoire.open_world.display(act.facts)
        subject = None
        for given, fact in zip(act.facts, shown, strict=True):
            if given.subject != subject:
                subject = _named(given.subject)
                self._add_subject(subject, _named(fact.subject), tokens, values, identities)
            readings = self._list(act, fact.relation, fact.value)
            raw = given.value if isinstance(given.value, tuple) else (given.value,)
            for index, (token, value) in enumerate(readings):
                tokens.append(token)
                values.append(value)
                is_entity = len(raw) == len(readings) and isinstance(raw[index], str | Term)
                identities.append(
                    str(raw[index]) if is_entity else (token.relation, value, token.literal)
                )
        return tuple(tokens)

    def _claim(
        self, claim: Claim, values: list[Value], identities: list[Hashable]
    ) -> tuple[Token, ...]:
        tokens: list[Token] = []
        self._add_subject(claim.subject, claim.subject, tokens, values, identities)
        if claim.rival is not None:
            start = len(tokens)
            self._add_subject(claim.rival, claim.rival, tokens, values, identities)
            tokens[start:] = [token._replace(kind=RIVAL) for token in tokens[start:]]
        tokens.append(Token(NOTHING, claim.relation, None, NO_FEATURES, 0))
        values.append("")
        identities.append(len(identities))
        return tuple(tokens)

    def _add_subject(
        self,
        given: Entity,
        shown: Entity,
        tokens: list[Token],
        values: list[Value],
        identities: list[Hashable],
    ) -> None:
        if isinstance(given, tuple) and isinstance(shown, tuple):
            for index, (identity, name) in enumerate(zip(given, shown, strict=True)):
                token, value = self._name(name)
                tokens.append(token._replace(kind=MORE_SUBJECTS) if index else token)
                values.append(value)
                identities.append(str(identity))
        elif not isinstance(shown, tuple):
            token, value = self._name(shown)
            tokens.append(token)
            values.append(value)
            identities.append(str(given))

    def _described(self, act: Act) -> Entity:
        """The act's subject as typed, with what its facts tell of its gender and animacy."""
        subject = _named(act.subject)
        if not isinstance(subject, str) or not act.facts:
            return subject
        shown = self._repertoire.open_world.display(act.facts)[0].subject
        return replace(shown, text=subject) if isinstance(shown, Term) else subject

    def _name(self, name: str | Term) -> Reading:
        text = name if type(name) is str else str(name)
        if self._terms and name is text:
            name = self._terms.get((NAME, text), name)
        words = (text.count(" ") // _NAME_WORDS + 1) * _NAME_WORDS
        return _name_token(self._shape_of(name), words), name

    def _own_name(self, raw: object) -> Reading:
        if type(raw) is str and raw[:1].isupper() and not raw[-1].isspace():
            return self._name(raw)
        return self._field(NAME, raw)

    def _field(self, key: object, raw: object) -> Reading:
        if not isinstance(key, str) or isinstance(raw, list | tuple):
            raise Irregular
        value = read_value(raw, key)
        if value is None:
            return _NO_VALUE
        act = assemble_act("inform", [(key, value)])
        if isinstance(act.subject, str | Term):
            return self._name(act.subject)
        return self._value(act.facts[0].relation, _stated(act.facts[0].value))

    def _list(self, act: Act, name: str, value: Value | Slot) -> list[Reading]:
        relation = self._repertoire.relation(name)
        items = value if isinstance(value, tuple) else (_stated(value),)
        if relation.kind == "boolean":
            if act.domain and _BARE_SLOT in items:
                items = tuple([item for item in items if item != _BARE_SLOT]) or (True,)
            items = tuple(
                [part for item in items for part in self._boolean_choices(item) or (item,)]
            )
        if not items or any(isinstance(item, tuple) for item in items):
            raise MeaningError(f"The list for {name!r} is empty or nested. Give a flat list.")
        readings = [
            (self._known_value if type(item) in _PLAIN else self._value)(name, item)
            for item in items
        ]
        readings[1:] = [(token._replace(kind=MORE_VALUES), item) for token, item in readings[1:]]
        return readings

    def _boolean_choices(self, value: Value) -> list[Value]:
        """The alternatives in a value such as "no or yes"."""
        words = value.split() if isinstance(value, str) else []
        booleans = self._repertoire.book.booleans
        known: list[Value] = [word for word in words[::2] if word in booleans or word == DONT_CARE]
        return known if len(words) == 3 and len(known) == 2 else []

    def _value(self, name: str, value: Value) -> Reading:
        repertoire = self._repertoire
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
            if relation.kind == "boolean" and self._boolean_choices(value):
                raise Irregular
            literal = None
        if isinstance(value, str):
            value = self._terms.get((name, value)) or self._terms.get(("", value)) or value
        value = fields.typed(relation, value)
        return Token(VALUE, name, literal, self._shape_of(value), _word_count(value)), value


@lru_cache(maxsize=1024)
def _name_token(shape: Features, words: int) -> Token:
    return Token(SUBJECT, NAME, None, shape, words)


def _word_count(value: Value) -> int:
    """At least as many words as the value's text has."""
    if isinstance(value, Range):
        return _word_count(value.low) + _word_count(value.high) + 2
    if isinstance(value, Quantity):
        return _word_count(f"0 {value.unit}")
    if isinstance(value, str | Term):
        words = str(value).count(" ") + (isinstance(value, Term) and value.definite)
        return (words // _VALUE_WORDS + 1) * _VALUE_WORDS
    return 2 * _VALUE_WORDS if hasattr(value, "year") else _VALUE_WORDS


def _named(subject: Entity | Slot | None) -> Entity:
    if not isinstance(subject, str | Term | tuple) or subject in ("", ()):
        raise MeaningError(f"The subject {subject!r} is not a name. Give every fact a subject.")
    return subject


def _stated(value: Value | Slot | None) -> Value:
    if value is None or isinstance(value, Slot | list | dict | set):
        raise MeaningError(
            f"A fact cannot have the value {value!r}. Give a value or a tuple of them."
        )
    return value


def _numbered(meaning: Meaning) -> tuple[tuple[str, tuple[int, ...], tuple[int, ...]], ...]:
    numbers: dict[Fact, int] = {}
    for number, fact in enumerate(meaning.facts):
        numbers.setdefault(fact, number)

    def side(link: Link, facts: tuple[Fact, ...]) -> tuple[int, ...]:
        if not facts or any(fact not in numbers for fact in facts):
            raise MeaningError(
                f"A side of the {link.kind} link is empty or names a fact that no act holds. "
                "Link facts of the meaning's own acts."
            )
        return tuple([numbers[fact] for fact in facts])

    return tuple(
        [
            (link.kind, side(link, link.nucleus), side(link, link.satellite))
            for link in meaning.links
        ]
    )
