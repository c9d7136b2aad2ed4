"""The assertions of a shape, checked and made ready for ordering."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from sentplan.errors import MeaningError
from sentplan.meaning import ASKED, DONT_CARE
from sentplan.planning import fields
from sentplan.planning.content import Content
from sentplan.planning.fields import Literal
from sentplan.planning.repertoire import INFORM, Repertoire
from sentplan.planning.tokens import (
    CLAIM,
    MORE_SUBJECTS,
    MORE_VALUES,
    NAMING,
    NOTHING,
    OR_VALUE,
    RIVAL,
    SHORT_NAME,
    SUBJECT,
    VALUE,
    VALUE_WORDS,
    Token,
)

Subject = tuple[int, ...]
"""Entities by the slots of their names. One that has no name is a negative number."""

QUESTIONS = frozenset({"request", "select", "confirm"})
_ASSERTIONS = frozenset({INFORM, "recommend", "only_match"})
_PAIRING = _ASSERTIONS | {"offer_booking", "booked"}


@dataclass(slots=True, eq=False)
class Point:
    """One thing to say: a fact, a list of one relation's values, or the frame of an act."""

    act: str
    domain: str | None
    subject: Subject
    relation: str = ""
    literal: Literal | None = None
    slots: tuple[int, ...] = ()
    bits: tuple[int, ...] = ()
    """The `says` bit of each slot."""
    stance: int = 0
    is_rating: bool = False
    is_long: bool = False
    """A value has too many words to stand before a noun."""
    is_number: bool = False
    is_respelled: bool = False
    is_phrase: bool = False
    is_nucleus: bool = False
    value: object = None
    """Equal for points whose values are equal."""
    is_frame: bool = False
    is_description: bool = False
    """It narrows the noun of its act's frame: "a pub that serves Thai food"."""
    conjunction: str = "and"
    cue: str = ""
    """Its tie to the point before: break, support, alternative, or a link's kind."""
    group: int = 0
    """Points change places, and share an entry, only within a group."""
    position: int = 0

    @property
    def says(self) -> int:
        return sum(self.bits)


class Move(NamedTuple):
    """One act, with its facts as points."""

    name: str
    domain: str | None
    subject: Subject
    points: list[Point]
    rival: Subject = ()
    relation: str = ""
    is_claim: bool = False


@dataclass
class Inventory:
    """Everything that a shape holds."""

    tokens: list[Token]
    same: tuple[int, ...]
    moves: list[Move] = field(default_factory=list)
    units: list[list[int]] = field(default_factory=list)
    """For each `says` bit, the facts that it stands for. A fact given twice is said once."""
    entities: dict[int, int] = field(default_factory=dict)
    """The entity of each first slot whose value is the subject of something."""
    name_bits: dict[int, int] = field(default_factory=dict)
    """The facts that are said by naming an entity."""
    short_names: dict[int, int] = field(default_factory=dict)
    """The slot of the name by which a person is called after the first mention."""
    ratings: set[int] = field(default_factory=set)
    """The facts whose value is a rating."""

    def entity_at(self, slot: int) -> int | None:
        return self.entities.get(self.same[slot])

    def is_plural(self, slot: int) -> bool:
        shape = self.tokens[slot].shape
        return "Plur" in (shape.Number, shape.Count)

    def words_in(self, slots: tuple[int, ...]) -> int:
        """At least as many words as these values make, with what joins them."""
        return sum([self.tokens[slot].words if slot >= 0 else 2 for slot in slots]) + len(
            slots[1:3]
        )


def take_inventory(content: Content, repertoire: Repertoire) -> Inventory:
    return _Stocktaking(content, repertoire).inventory


class _Stocktaking:
    def __init__(self, content: Content, repertoire: Repertoire) -> None:
        shape = content.shape
        tokens = [token for _, _, own in shape.acts for token in own]
        self.inventory = Inventory(tokens, shape.same or tuple(range(len(tokens))))
        self._repertoire = repertoire
        self._values = content.values  # Only to word an error.
        self._facts = 0
        self._said: dict[tuple[str, str | None, Subject, str, object], int] = {}
        self._settled: dict[tuple[Subject, str], int] = {}
        for slot, token in enumerate(tokens):
            if token.kind in (SUBJECT, MORE_SUBJECTS, RIVAL):
                self.inventory.entities.setdefault(self.inventory.same[slot], slot)
        unnamed: dict[str | None, int] = {}
        start = 0
        for name, domain, own in shape.acts:
            nobody = (-1 - unnamed.setdefault(domain, len(unnamed)),)
            self._add_move(name, domain, range(start, start + len(own)), nobody)
            start += len(own)

    def _add_move(self, name: str, domain: str | None, slots: range, nobody: Subject) -> None:
        inventory = self.inventory
        tokens = inventory.tokens
        # A record may give its name after some of its facts.
        first = next((slot for slot in slots if tokens[slot].kind == SUBJECT), None)
        subject = nobody if first is None else (self._entity(first),)
        opening: Subject | None = None
        rival: Subject = ()
        claim: str | None = None
        points: dict[tuple[Subject, str], list[Point]] = {}
        owners: Subject = ()
        place = 0
        for slot in slots:
            token = tokens[slot]
            if token.kind == SUBJECT:
                subject = (self._entity(slot),)
            elif token.kind == MORE_SUBJECTS:
                subject = tuple(dict.fromkeys((*subject, self._entity(slot))))
            elif token.kind == RIVAL:
                rival += (self._entity(slot),)
            elif token.kind == CLAIM:
                claim = token.relation
            elif token.kind == SHORT_NAME:
                inventory.short_names.setdefault(subject[0], slot)
            elif token.kind == NAMING:
                self._add_naming(subject)
            elif token.kind != NOTHING:
                opening = opening or subject
                self._facts += token.kind == VALUE
                if token.kind == VALUE:
                    is_paired = name in _PAIRING and self._is_one_each(slot, len(subject))
                    owners, place = (subject if is_paired else ()), slot
                owner = (owners[slot - place],) if owners else subject
                if (point := self._point(name, domain, owner, slot)) is not None:
                    points.setdefault((subject, point.relation), []).append(point)
        flat = [point for listed in points.values() for point in listed]
        for point in flat if name in _ASSERTIONS else ():
            if isinstance(point.literal, int) and point.conjunction != "or":
                self._check_consistent(point.subject, point.slots[0])
        move = Move(name, domain, opening or subject, flat, rival, claim or "", claim is not None)
        inventory.moves.append(move)

    def _is_one_each(self, slot: int, names: int) -> bool:
        """Whether the list that starts here has a value for each name, equal values included."""
        following = self.inventory.tokens[slot + 1 : slot + names + 1]
        more = takewhile(lambda token: token.kind in (MORE_VALUES, OR_VALUE), following)
        return names > 1 and [token.kind for token in more] == [MORE_VALUES] * (names - 1)

    def _add_naming(self, subject: Subject) -> None:
        units, name_bits = self.inventory.units, self.inventory.name_bits
        for entity in subject:
            name_bits[entity] = name_bits.get(entity, 0) | 1 << len(units)
            units.append([self._facts])
        self._facts += 1

    def _entity(self, slot: int) -> int:
        return self.inventory.entities[self.inventory.same[slot]]

    def _point(self, act: str, domain: str | None, subject: Subject, slot: int) -> Point | None:
        inventory, token, fact = self.inventory, self.inventory.tokens[slot], self._facts - 1
        relation = self._repertoire.relation(token.relation)
        literal = token.literal
        if literal == ASKED and act not in QUESTIONS and relation.kind == "boolean":
            literal = True
        if type(literal) is int:
            inventory.ratings.add(fact)
        key = (
            act,
            domain,
            subject,
            relation.name,
            (inventory.same[slot] if literal is None else repr(literal)),
        )
        if key in self._said:
            facts = inventory.units[self._said[key]]
            facts += [] if facts[-1] == fact else [fact]
            return None
        self._said[key] = len(inventory.units)
        inventory.units.append([fact])
        return Point(
            act,
            domain,
            subject,
            relation.name,
            literal,
            (slot,),
            (1 << self._said[key],),
            fields.stance(relation, literal),
            relation.kind == "rating",
            token.words > VALUE_WORDS and literal is None,
            is_number=relation.kind in ("number", "date", "time")
            or token.shape.Count in ("One", "Many"),
            value=key[-1],
            is_respelled=token.is_respelled,
            is_phrase=token.is_phrase,
            conjunction="or" if token.kind == OR_VALUE else "and",
        )

    def _check_consistent(self, subject: Subject, slot: int) -> None:
        """A rating or a boolean has one value. Other relations make lists."""
        tokens = self.inventory.tokens
        for entity in subject:
            earlier = self._settled.setdefault(((entity,), tokens[slot].relation), slot)
            first, second = (self._spelled(tokens[at].literal) for at in (earlier, slot))
            if first != second:
                owner = f" of {self._values[entity]}" if entity >= 0 else ""
                raise MeaningError(
                    f"The facts contradict each other: {tokens[slot].relation}{owner} is both "
                    f"{first} and {second}. Keep one of them."
                )

    @staticmethod
    def _spelled(literal: Literal | None) -> str:
        if isinstance(literal, bool) or literal == ASKED:
            return "no" if literal is False else "yes"
        return str(literal)


def is_open(point: Point) -> bool:
    """Whether the point has no value: it is asked for, or does not matter."""
    return point.literal in (ASKED, DONT_CARE)
