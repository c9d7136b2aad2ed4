"""Splits a meaning into its shape, which alone decides the plan, and the values that fill it.

The planner never sees a value, so a plan holds for every meaning that has its shape.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from sentplan.errors import MeaningError
from sentplan.meaning import Act, Fact, Link, Meaning, Slot, Term, Value
from sentplan.meaning.facts import NAME, Entity
from sentplan.planning.repertoire import COUNT, Repertoire
from sentplan.planning.tokens import (
    CLAIM,
    MORE_SUBJECTS,
    NAME_FACT,
    RIVAL,
    SHORT_NAME,
    SUBJECT,
    Reading,
    Token,
    Tokenizer,
)
from sentplan.tree import NO_FEATURES

_MOST_COMPARED = 100

Links = tuple[tuple[str, tuple[int, ...], tuple[int, ...]], ...]


class Shape(NamedTuple):
    acts: tuple[tuple[str, str | None, tuple[Token, ...]], ...]
    """The name, domain and tokens of each act. The nth token of all belongs to slot n."""
    same: tuple[int, ...] = ()
    """For each slot, the first one with an equal value. Empty where all differ."""
    links: Links = ()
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


Slotted = tuple[Token, Value, Hashable]


class ContentReader:
    def __init__(self, repertoire: Repertoire) -> None:
        self._repertoire = repertoire
        self.tokenizer = Tokenizer(repertoire)
        ontology = repertoire.ontology
        self.guesses_entities = ontology.open and not ontology.entity
        """Whether an entity could be anything, so that its facts must tell if it is a person."""
        self._has_identifiers = any(relation.parent == NAME for relation in ontology)

    def read(self, meaning: Meaning, claims: Mapping[int, Claim] | None = None) -> Content:
        """Advice passes `claims`, by the act that each precedes. Its names stay as typed."""
        acts: list[tuple[str, str | None, list[Slotted]]] = []
        is_graph = False
        for number, act in enumerate(meaning.acts):
            if claims and number in claims:
                acts.append((claims[number].name, act.domain, self._claim(claims[number], number)))
            is_triples = act.subject is None and act.facts and act.facts[0].subject is not None
            if is_triples and claims is None:
                is_graph = True
                acts += self._by_domain(act, self._triples(act))
            else:
                acts.append((act.name, act.domain, self._act(act)))
        for number, claim in (claims or {}).items():
            if number >= len(meaning.acts):
                acts.append((claim.name, None, self._claim(claim, number)))
        slots = [slot for _, _, own in acts for slot in own]
        identities = [slot[2] for slot in slots]
        first: dict[Hashable, int] = {}
        same = tuple(map(first.setdefault, identities, count()))
        shape = Shape(
            tuple([(name, domain, tuple([slot[0] for slot in own])) for name, domain, own in acts]),
            same if len(first) < len(same) else (),
            _numbered(meaning) if meaning.links else (),
            is_graph,
        )
        return Content(shape, [slot[1] for slot in slots], identities)

    def _act(self, act: Act) -> list[Slotted]:
        subject, naming = act.subject, None
        if subject is None and self._has_identifiers and (naming := self._identifier(act)):
            subject = _named(naming.value)
        slots: list[Slotted] = []
        if subject is not None:
            shown = self._described(act) if self.guesses_entities and not naming else subject
            slots += self._subject(subject, shown)
            slots += self._short_name(shown, ()) if self.guesses_entities else ()
        for fact in act.facts:
            owner, relation, value = fact
            if owner != subject and owner is not None:
                subject = _named(owner)
                slots += self._subject(subject, subject)
            if fact is naming or (relation == NAME and value == subject):
                slots.append((*NAME_FACT, (NAME,)))
            else:
                slots += map(_identified, self.tokenizer.values(relation, value, act.domain))
        return slots

    def _identifier(self, act: Act) -> Fact | None:
        """The fact whose value can name the entity, such as a train's number."""
        if act.name == "inform" and len(act.facts) == 1:
            return None
        for fact in act.facts:
            relation = self._repertoire.relation(fact.relation)
            if relation.name == COUNT:
                return None
            if relation.parent == NAME and self.tokenizer.can_name(fact.value):
                return fact
        return None

    def _triples(self, act: Act) -> list[Slotted]:
        slots: list[Slotted] = []
        subject = None
        for given, fact in zip(
            act.facts, self._repertoire.open_world.display(act.facts), strict=True
        ):
            if given.subject != subject:
                subject = _named(given.subject)
                slots += self._subject(subject, _named(fact.subject))
                slots += self._short_name(fact.subject, act.facts)
            readings = self.tokenizer.values(fact.relation, fact.value, act.domain)
            raw = given.value if isinstance(given.value, tuple) else (given.value,)
            if len(raw) != len(readings):
                slots += map(_identified, readings)
                continue
            for item, reading in zip(raw, readings, strict=True):
                is_name = isinstance(item, str | Term)
                slots.append((*reading, str(item)) if is_name else _identified(reading))
        return slots

    def _by_domain(
        self, act: Act, slots: list[Slotted]
    ) -> list[tuple[str, str | None, list[Slotted]]]:
        """Triples as one act for each run of subjects that a corpus gives the same type."""
        domains = {} if act.domain else self._repertoire.open_world.domains_of(act.facts)
        if not domains:
            return [(act.name, act.domain, slots)]
        runs: list[tuple[str, str | None, list[Slotted]]] = []
        for slot in slots:
            domain = domains.get(str(slot[2]))
            if not runs or (slot[0].kind == SUBJECT and domain != runs[-1][1]):
                runs.append((act.name, domain, []))
            runs[-1][2].append(slot)
        return runs

    def _short_name(self, shown: Entity | Slot | None, facts: Sequence[Fact]) -> list[Slotted]:
        """A person's surname, unless another name in these facts could have it too."""
        if not isinstance(shown, Term) or shown.animacy != "Anim":
            return []
        short = self._repertoire.open_world.short_name(shown)
        if short is None or len(facts) > _MOST_COMPARED:
            return []
        names = {str(name) for fact in facts for name in (fact.subject, fact.value)}
        if len([name for name in names if short in name]) > 1:
            return []
        token, value = self.tokenizer.name(replace(shown, text=short))
        return [(token._replace(kind=SHORT_NAME), value, (SHORT_NAME, shown.text))]

    def _claim(self, claim: Claim, number: int) -> list[Slotted]:
        slots = self._subject(claim.subject, claim.subject)
        for token, name, identity in self._subject(claim.rival, claim.rival) if claim.rival else ():
            slots.append((token._replace(kind=RIVAL), name, identity))
        return [*slots, (Token(CLAIM, claim.relation, None, NO_FEATURES, 0), "", number)]

    def _subject(self, given: Entity, shown: Entity) -> list[Slotted]:
        if not isinstance(shown, tuple):
            return [(*self.tokenizer.name(shown), str(given))]
        slots: list[Slotted] = []
        for name in shown:
            token, value = self.tokenizer.name(name)
            slots.append((token._replace(kind=MORE_SUBJECTS) if slots else token, value, str(name)))
        return slots

    def _described(self, act: Act) -> Entity:
        """The act's subject as typed, with what its facts tell of its gender and animacy."""
        subject = _named(act.subject)
        if not isinstance(subject, str) or not act.facts:
            return subject
        shown = self._repertoire.open_world.display(act.facts)[0].subject
        return replace(shown, text=subject) if isinstance(shown, Term) else subject


def _identified(reading: Reading) -> Slotted:
    token, value = reading
    return token, value, (token.relation, value if token.literal is None else token.literal)


def _named(subject: Entity | Value | Slot | None) -> Entity:
    names = subject if isinstance(subject, tuple) else (subject,)
    known = tuple([name for name in names if isinstance(name, str | Term) and str(name)])
    if not known or len(known) < len(names):
        raise MeaningError(f"The subject {subject!r} is not a name. Give every fact a subject.")
    return known if isinstance(subject, tuple) else known[0]


def _numbered(meaning: Meaning) -> Links:
    numbers: dict[Fact, int] = {}
    for number, fact in enumerate(meaning.facts):
        numbers.setdefault(fact, number)

    def side(link: Link, facts: tuple[Fact, ...]) -> tuple[int, ...]:
        if not facts or any(not isinstance(f, Fact) or f not in numbers for f in facts):
            raise MeaningError(
                f"A side of the {link.kind} link is empty, or is not a tuple of facts that the "
                "acts hold. Link facts of the meaning's own acts."
            )
        return tuple([numbers[fact] for fact in facts])

    return tuple(
        [
            (link.kind, side(link, link.nucleus), side(link, link.satellite))
            for link in meaning.links
        ]
    )
