"""A text in the making: all that the next step needs to know of the steps before it."""

from __future__ import annotations

from typing import NamedTuple

from sentplan.planning.options import Option
from sentplan.planning.points import Subject

# How far a noun is built: each kind of modifier follows the kinds before it.
NO_NOUN, BARE, PLACED, REDUCED, EQUIPPED, RELATIVE = range(6)

OPENERS = frozenset({"period", "conjoin"})
"""Operations that start a clause, which then has to mention its entity."""
ASIDES = frozenset({"subject_relative", "apposition", "opening_participle", "venue_relative"})
"""Operations that demote the clause so far to a remark on its subject."""
OBJECT_OPERATIONS = frozenset({"object_relative", "object_apposition", "object_whose"})
LIST_OPERATIONS = frozenset({"merge", "shared_modifier", "share_predicate"})
SUBORDINATORS = frozenset({"because", "although", "while"})

_TURNS = SUBORDINATORS | {"but", "however", "reason"}
_STAGES = {
    "preposition": PLACED,
    "participle": REDUCED,
    "gerund": REDUCED,
    "heavy_adjective": REDUCED,
    "with": EQUIPPED,
    "relative": RELATIVE,
    "oblique_relative": RELATIVE,
}
_MEMORY = 12


class Step(NamedTuple):
    """One wording, and the operation that joins it to the text."""

    operation: str
    option: Option
    cue: str = ""
    variant: int = 0
    mention: str = ""
    faults: tuple[str, ...] = ()
    """Features of the step that a careful writer would weigh."""


class Frontier:
    """Never changed once made. Class attributes are the state before the first word."""

    score = 0.0
    covered = 0
    position = 0
    """The first point of the agenda that is not yet said."""
    previous: Frontier | None = None
    step: Step | None = None

    # The sentence.
    length = 0
    load = 0
    clauses = 0
    opener = ""
    opening_mention = ""
    is_framed = False
    """It opens with the frame of an act."""
    stance = 0
    turned = False
    """It holds a but, however, while, because or although, and takes no second one."""
    subordinate = False
    describing = False
    lemmas: frozenset[str] = frozenset()
    earlier_lemmas: frozenset[str] = frozenset()

    # The innermost clause.
    subject: Subject | None = None
    """Its subject, where that is an entity."""
    predicates = 0
    verbs: tuple[str, ...] = ()
    depth = 0
    has_aside = False
    role = ""
    """What the last wording became: a predicate, a relative clause, a with phrase."""
    run = 0
    """How many members the list at its end has."""
    factored = False
    noun = NO_NOUN
    adjectives = 0
    prepositions: tuple[str | None, ...] = ()
    tail: int | None = None

    # Reference.
    topic: Subject | None = None
    mention = ""
    is_salient = False
    """The topic was the last clause's subject or object, and not just its owner or scene."""
    is_buried = False
    """The topic stood deep in its clause, behind other nouns."""
    rivals: tuple[int, ...] = ()
    """Other entities named since the topic was."""
    named = 0
    classed = 0
    """The entities that a noun has classed, as bits above those of the unnamed."""

    def steps(self) -> list[Step]:
        found = []
        frontier: Frontier | None = self
        while frontier is not None and frontier.step is not None:
            found.append(frontier.step)
            frontier = frontier.previous
        return found[::-1]

    def advanced(self, step: Step, score: float, length: int) -> Frontier:
        new = object.__new__(Frontier)
        new.__dict__.update(self.__dict__)
        operation, option = step.operation, step.option
        new.previous, new.step, new.score, new.length = self, step, score, length
        new.covered = covered = self.covered | option.covers
        new.position = (~covered & (covered + 1)).bit_length() - 1
        if operation == "period":
            new._begin_sentence(step)
        if operation in OPENERS:
            new._begin_clause(step)
        else:
            new._extend_clause(step)
            if (new.tail,) == option.subject:
                new.tail = None  # The name that ended the wording has been reduced away.
        new.load += option.size
        new.lemmas = new.lemmas | option.wording.lemmas
        new.stance = option.last.stance or option.stance or new.stance
        new.turned = new.turned or step.cue in _TURNS or option.wording.has_turn
        for entity in option.mentions:
            new.named |= 1 << entity
            new.rivals = (*new.rivals[-_MEMORY:], entity)
        return new

    def with_fresh_noun(self) -> Frontier:
        """As if a description had just begun anew."""
        fresh = object.__new__(Frontier)
        fresh.__dict__.update(self.__dict__)
        fresh._begin_noun()
        return fresh

    def _begin_sentence(self, step: Step) -> None:
        self.load = self.clauses = self.stance = 0
        self.turned, self.subordinate = False, step.cue == "reason"
        self.opener, self.is_framed = step.cue, step.option.first.is_frame
        self.opening_mention = step.mention
        # Equal values of two entities are best given in equal words.
        is_comparison = step.option.subject != self.topic and is_compared(step.option)
        self.earlier_lemmas, self.lemmas = (
            frozenset() if is_comparison else self.lemmas,
            frozenset(),
        )

    def _begin_clause(self, step: Step) -> None:
        option, wording = step.option, step.option.wording
        self.clauses += 1
        self.subordinate = self.subordinate or step.cue in SUBORDINATORS
        self.describing = wording.has_thing and option.first.is_frame
        self.subject = option.subject if wording.is_predicate or self.describing else None
        self.depth = self.predicates = 0
        self.has_aside = False
        self._begin_predicate(option)
        if self.describing:
            self._begin_noun()
        if step.mention:
            is_shift = step.operation == "conjoin" and self.topic != option.subject
            self.rivals = (self.topic or ()) if is_shift else ()
            self.topic, self.mention = option.subject, step.mention
            self.is_salient = wording.place in ("subject", "object") or option.first.is_frame
            # The subject of a "while" clause is not what the next sentence goes on about.
            self.is_salient = self.is_salient and not (is_shift and self.subordinate)
            self.is_buried = wording.place == "other"
            if step.mention not in ("name", "name_again") and (self.tail,) == option.subject:
                self.tail = None  # No relative clause hangs on a pronoun.
            for entity in option.subject:
                self.named |= 1 << entity if entity >= 0 else 0

    def _begin_noun(self) -> None:
        self.noun, self.role, self.tail = BARE, "thing", None
        self.run, self.adjectives, self.prepositions = 1, 0, ()

    def _begin_predicate(self, option: Option) -> None:
        self.verbs = (*self.verbs[: self.predicates], option.wording.verb)
        self.predicates += 1
        self.role, self.run, self.factored, self.tail = "predicate", 1, False, option.tail
        self.noun, self.adjectives, self.prepositions = NO_NOUN, 0, ()
        if option.wording.is_predicate and is_host(option):
            self.noun = PLACED if option.wording.focus.right else BARE
            self.adjectives = len(option.wording.focus.left)
            if not option.wording.is_generic:
                self.classed |= entity_bit(option.subject)

    def _extend_clause(self, step: Step) -> None:
        operation, option = step.operation, step.option
        if step.cue == "another":
            self._begin_noun()
        if operation in LIST_OPERATIONS:
            self.factored = operation == "shared_modifier"
            self.run = 1 if step.cue == "but" else self.run + 1
            self.tail = None
            if self.role == "predicate":
                self.noun = NO_NOUN
        elif operation == "stack":
            self.tail, self.run = option.tail, 1
            self.prepositions += (option.wording.preposition,)
        elif operation in ("adjective", "head"):
            self.adjectives += len(option.wording.adjectives)
            self.role = "adjective"
        elif operation in _STAGES:
            self.noun, self.role, self.run = _STAGES[operation], operation, 1
            self.factored, self.tail = False, option.tail
            self.prepositions += (option.wording.preposition,)
            self.predicates = 1 if self.noun == RELATIVE else self.predicates
        elif operation == "share_subject" and self.noun == RELATIVE:
            self.predicates += 1
            self.role, self.run, self.factored, self.tail = "relative", 1, False, option.tail
        elif operation in OBJECT_OPERATIONS:
            self.depth += 1
            self.predicates = 0
            self.subject = None if operation == "object_whose" else option.subject
            self._begin_predicate(option)
            self.role = "apposition" if operation == "object_apposition" else self.role
        elif operation in ("trailing_with", "regardless"):
            self.role, self.run, self.noun, self.tail = operation, 1, NO_NOUN, None
        else:
            if operation in ASIDES:
                self.has_aside, self.predicates = True, 0
                self.subject = option.subject if option.wording.is_predicate else None
            self._begin_predicate(option)


def is_host(option: Option) -> bool:
    """Whether the wording classes its entity with a noun that can take more modifiers."""
    wording, point = option.wording, option.first
    if not wording.is_host or any(len(other.slots) > 1 for other in option.points):
        return wording.is_generic and wording.is_host
    return wording.is_generic or not (point.is_rating or isinstance(point.literal, bool))


def is_compared(option: Option) -> bool:
    """Whether the wording, if it turns to another entity, sets that one beside the last."""
    return option.first.is_rating or option.first.cue == "break"


def entity_bit(subject: Subject) -> int:
    entity = subject[0]
    return 1 << (2 * entity if entity >= 0 else -2 * entity - 1)
