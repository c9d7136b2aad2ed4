"""Text planning: every act's frame and facts in the order of the text, tied by their cues."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from sentplan.errors import MeaningError, suggest
from sentplan.meaning import ASKED, DONT_CARE
from sentplan.planning.content import NAMED, Shape
from sentplan.planning.options import Chooser
from sentplan.planning.ordering import Sorter
from sentplan.planning.points import Inventory, Move, Point
from sentplan.planning.repertoire import DESCRIBING_ACTS, INFORM, Repertoire

COUNT = "count"
CLAIMS = frozenset({"better", "best", "best_overall", "tied_overall"})

# A turn opens with courtesies, and ends with what hands it over.
_TURN_ORDER = {
    "greet": 0,
    "welcome": 1,
    **dict.fromkeys(("select", "confirm", "offer_booking", "request"), 3),
    "anything_more": 4,
    "goodbye": 5,
}
_BODY = 2
_KNOWN_ACTS = {INFORM, "booked", "no_booking", *DESCRIBING_ACTS, *_TURN_ORDER}
_LINK_KINDS = ("justify", "contrast", "concession", "elaboration")
# A longer list goes on in another sentence.
_LIST_WORDS = 20


def plan_text(
    shape: Shape,
    inventory: Inventory,
    repertoire: Repertoire,
    chooser: Chooser,
    learned_order: Mapping[str, float],
) -> list[Point]:
    sorter = Sorter(inventory, repertoire, chooser, learned_order)
    groups = list(_TextPlanner(shape, inventory, repertoire, chooser, sorter).groups())
    agenda: list[Point] = []
    for number, group in enumerate(groups):
        for point in group:
            point.group, point.position = number, len(agenda)
            agenda.append(point)
    if not agenda:
        raise MeaningError("The meaning is empty. Give at least one fact.")
    return agenda


class _TextPlanner:
    def __init__(
        self,
        shape: Shape,
        inventory: Inventory,
        repertoire: Repertoire,
        chooser: Chooser,
        sorter: Sorter,
    ) -> None:
        self._shape = shape
        self._inventory = inventory
        self._repertoire = repertoire
        self._chooser = chooser
        self._sorter = sorter
        self._linked: dict[int, tuple[int, int]] = {}
        """For a linked fact, its link and its side."""
        for number, (kind, *sides) in enumerate(shape.links):
            if kind not in _LINK_KINDS:
                raise MeaningError(f"There is no link {kind!r}. {suggest(kind, _LINK_KINDS)}")
            for side, facts in enumerate(sides):
                for fact in facts:
                    if self._linked.setdefault(fact, (number, side)) != (number, side):
                        raise MeaningError(
                            f"Fact {fact + 1} stands in two links, or on both sides of one, but "
                            "is said only once. Link it once."
                        )

    def groups(self) -> Iterator[list[Point]]:
        moves = [part for move in self._inventory.moves for part in self._split(move)]
        moves.sort(key=lambda move: _TURN_ORDER.get(move.name, _BODY))
        said: set[tuple[object, ...]] = set()
        for is_plain, run in groupby(moves, _is_plain):
            if is_plain:
                yield from self._informs(list(run))
                continue
            for move in run:
                identity = (move.name, move.subject[0] < 0 or move.subject, move.relation)
                if move.points or identity not in said:
                    yield from self._framed(move)
                said.add(identity)

    def _split(self, move: Move) -> Iterator[Move]:
        """An act as the acts that it really holds: a count in an inform, a value in a request."""
        self._check_known(move)
        name, points = move.name, move.points
        if name in (INFORM, COUNT, "recommend"):
            counts = [
                p for p in points if p.relation == COUNT and p.literal not in (ASKED, DONT_CARE)
            ]
            if counts and COUNT in self._repertoire.book.roles | self._repertoire.acts:
                yield from self._counted(move, counts)
                return
            name = INFORM if name == COUNT else name
        if name in ("request", "select", "confirm") and points:
            yield from self._questions(move)
        elif points or name != INFORM or len(self._inventory.moves) == 1:
            yield _renamed(move, name, points)

    def _counted(self, move: Move, counts: list[Point]) -> Iterator[Move]:
        others = [point for point in move.points if point.relation != COUNT]
        if move.subject[0] < 0 and move.name != "recommend":
            yield _renamed(move, COUNT, counts + others)
            return
        nobody = (-1,)
        yield _renamed(
            move._replace(subject=nobody), COUNT, [replace(p, subject=nobody) for p in counts]
        )
        if move.name == "recommend" or others:
            yield _renamed(move, INFORM if move.name == COUNT else move.name, others)
        else:
            yield move._replace(name="listing", points=[])

    def _questions(self, move: Move) -> Iterator[Move]:
        asked = [point for point in move.points if point.literal == ASKED]
        given = [point for point in move.points if point.literal != ASKED]
        if given:
            yield _renamed(move, "select" if move.name == "request" else move.name, given)
        wanted = []
        for point in asked:
            is_boolean = self._repertoire.relation(point.relation).kind == "boolean"
            has_own = move.subject[0] < 0 and self._chooser.own_wordings(point, "request")
            if is_boolean and not has_own:
                point.literal = True
                yield _renamed(move, "request_boolean", [point])
            else:
                wanted.append(point)
        if wanted:
            yield _renamed(move, "request", wanted)

    def _check_known(self, move: Move) -> None:
        repertoire = self._repertoire
        is_claim = move.name in CLAIMS and not move.points
        if move.name in _KNOWN_ACTS or is_claim or move.name in repertoire.acts - CLAIMS:
            return
        if not (repertoire.ontology.open and move.points):
            known = (_KNOWN_ACTS | repertoire.acts) - CLAIMS
            raise MeaningError(f"The lexicon has no act {move.name!r}. {suggest(move.name, known)}")

    def _informs(self, moves: list[Move]) -> Iterator[list[Point]]:
        points = [point for move in moves for point in move.points]
        if self._linked:
            yield from self._links(points)
        elif self._shape.is_graph:
            yield self._sorter.along_graph(self._listed(points))
        elif len({point.subject for move in moves for point in move.points[:2]}) > len(
            moves
        ) or any(len({point.subject for point in move.points}) > 1 for move in moves):
            # Each act is about one attribute of several entities.
            for move in moves:
                groups = self._sorter.by_entity(self._listed(move.points))
                yield from _cued("break", [[point for group in groups for point in group]])
        else:
            for group in self._sorter.by_entity(self._listed(points)):
                yield from _cued("break", [group])

    def _links(self, points: list[Point]) -> Iterator[list[Point]]:
        sides: dict[tuple[int, int] | None, list[Point]] = {}
        for point in points:
            sides.setdefault(self._side(point), []).append(point)
        for group in self._sorter.by_entity(self._listed(sides.pop(None, []))):
            yield from _cued("break", [group])
        for number, (kind, *_) in enumerate(self._shape.links):
            if ((number, 0) in sides) != ((number, 1) in sides):
                raise MeaningError(
                    f"The {kind} link joins facts of different acts. Link facts of inform."
                )
            for side, cue in enumerate(("break", kind)):
                if (number, side) in sides:
                    yield from _cued(cue, self._sorter.by_entity(self._listed(sides[number, side])))

    def _side(self, point: Point) -> tuple[int, int] | None:
        facts = self._inventory.units[point.says.bit_length() - 1]
        return next((self._linked[fact] for fact in facts if fact in self._linked), None)

    def _framed(self, move: Move) -> Iterator[list[Point]]:
        if any(self._side(point) for point in move.points):
            raise MeaningError(
                f"A link holds a fact of the act {move.name!r}. Link facts of inform."
            )
        frame, points = self._frame(move)
        is_named = move.subject[0] >= 0
        describes = move.name == "request_boolean" or (
            move.name in DESCRIBING_ACTS and not (move.name == "recommend" and is_named)
        )
        if move.name == "confirm" and points and all(p.literal == DONT_CARE for p in points):
            yield points
            return
        if (move.name == "request" and points) or not self._has_frame(move):
            yield self._sorter.sorted(self._listed(points))
            return
        for point in points:
            point.is_description = describes
            point.conjunction = "or" if move.name in ("select", "no_match", "confirm") else "and"
        points = self._sorter.sorted(self._listed(points))
        if describes:
            yield [frame, *_with_alternatives(points, move.name == "select")]
        elif move.name == "recommend" or move.name in CLAIMS:
            reasons = [point for point in points if point.stance > 0 and point.is_rating]
            reasons.sort(key=move.points.index)
            others = [point for point in points if point not in reasons]
            if reasons:
                reasons[0].cue = "support"
                yield [frame, *reasons]
                yield from _cued("break", [others])
            else:
                yield [frame, *others]
        else:
            yield [frame, *points]

    def _has_frame(self, move: Move) -> bool:
        repertoire = self._repertoire
        if move.name in repertoire.book.roles or not move.points or move.points[0].literal == NAMED:
            return True
        return bool(repertoire.wordings(move.name, move.domain, (), 1, False))

    def _frame(self, move: Move) -> tuple[Point, list[Point]]:
        """The act's own point, which takes over a fact that the frame itself expresses."""
        points = move.points
        if move.name == COUNT or (points and points[0].literal == NAMED):
            own = [point for point in points if point.relation == points[0].relation]
            frame = _joined(own)
            several = move.name == INFORM and len(move.subject) > 1
            frame.act, frame.is_frame = "listing" if several else move.name, True
            return frame, points[len(own) :]
        frame = Point(move.name, move.domain, move.subject, move.relation, is_frame=True)
        if move.name == "best":
            frame.literal = True
        frame.slots = move.rival
        return frame, points

    def _listed(self, points: Iterable[Point]) -> list[Point]:
        """The values of one relation as one point, unless they have wordings of their own."""
        lists: dict[tuple[object, ...], list[list[Point]]] = {}
        for point in points:
            is_item = point.literal is None or (
                isinstance(point.literal, str)
                and point.literal not in (ASKED, DONT_CARE)
                and not self._has_own_words(point)
            )
            key = (
                (point.subject, point.relation)
                if is_item and not self._leads_on(point)
                else (id(point),)
            )
            chunks = lists.setdefault(key, [[]])
            words = self._inventory.words_in(tuple([p.slots[0] for p in (*chunks[-1], point)]))
            if chunks[-1] and words > _LIST_WORDS and not point.is_description:
                chunks.append([])
            chunks[-1].append(point)
        return [_joined(chunk) for chunks in lists.values() for chunk in chunks]

    def _has_own_words(self, point: Point) -> bool:
        return any(1 not in wording.slots for wording in self._chooser.own_wordings(point))

    def _leads_on(self, point: Point) -> bool:
        return self._shape.is_graph and self._inventory.entity_at(point.slots[0]) is not None


def _is_plain(move: Move) -> bool:
    return move.name == INFORM and bool(move.points) and move.points[0].literal != NAMED


def _renamed(move: Move, name: str, points: list[Point]) -> Move:
    for point in points:
        point.act = name
    return move._replace(name=name, points=points)


def _joined(points: list[Point]) -> Point:
    if len(points) == 1:
        return points[0]
    slots = tuple([point.slots[0] for point in points])
    bits = tuple([point.bits[0] for point in points])
    return replace(points[0], literal=None, stance=0, slots=slots, bits=bits)


def _cued(cue: str, groups: list[list[Point]]) -> list[list[Point]]:
    if groups and groups[0]:
        groups[0][0].cue = cue
    return [group for group in groups if group]


def _with_alternatives(points: list[Point], is_choice: bool) -> list[Point]:
    """In a choice, each further value of a relation describes another thing."""
    first: dict[str, Point] = {}
    others = []
    for point in points:
        if first.setdefault(point.relation, point) is not point:
            others.append(point)
    if not is_choice:
        return points
    for point in others:
        point.cue = "alternative"
    return [*first.values(), *others]
