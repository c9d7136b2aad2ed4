"""Text planning: every act's frame and facts in the order of the text, tied by their cues."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from sentplan.errors import MeaningError, suggest
from sentplan.meaning import DONT_CARE
from sentplan.planning.content import Shape
from sentplan.planning.moves import CLAIMS, in_turn_order
from sentplan.planning.options import Chooser
from sentplan.planning.ordering import HEAD, PLACING, Sorter
from sentplan.planning.points import Inventory, Move, Point, is_open
from sentplan.planning.repertoire import COUNT, DESCRIBING_ACTS, INFORM, Repertoire

Group = list[Point]

_LINK_KINDS = ("justify", "contrast", "concession", "elaboration")
_DOUBTING_ACTS = ("no_match", "confirm")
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
    planner = _TextPlanner(shape, inventory, repertoire, chooser, sorter)
    agenda: list[Point] = []
    for number, group in enumerate(planner.groups(in_turn_order(inventory, repertoire, chooser))):
        for point in _with_alternatives(group):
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
        self._sides = _sides_of_links(shape)

    def groups(self, moves: list[Move]) -> Iterator[Group]:
        previous = None
        for is_plain, run in groupby(moves, lambda move: move.name == INFORM and bool(move.points)):
            if is_plain:
                yield from self._informs(list(run))
                previous = None
                continue
            for move in run:
                groups = list(self._framed(move))
                # A claim that follows a bare recommendation is its reason.
                if move.name in CLAIMS and previous and previous.name == "recommend":
                    groups[0][0].cue = "support"
                elif move.is_claim and previous and previous.is_claim:
                    groups[0][0].cue = "pairing"
                elif move.name == "best" and moves[-1].is_claim:
                    groups[0][0].cue = "summary"
                yield from groups
                previous = move

    def _informs(self, moves: list[Move]) -> Iterator[Group]:
        points = [point for move in moves for point in move.points]
        if self._sides:
            yield from self._links(points)
        elif self._shape.is_graph:
            yield self._sorter.along_graph(self._listed(points))
        elif all(len({point.relation for point in move.points}) == 1 for move in moves) and any(
            point.subject != move.subject for move in moves for point in move.points
        ):
            for move in moves:
                groups = self._sorter.by_entity(self._listed(move.points), keeps_order=True)
                yield _in_series([point for group in groups for point in group])
        else:
            groups = self._sorter.by_entity(self._listed(points))
            for relation, run in groupby(
                groups, lambda group: len(group) == 1 and group[0].relation
            ):
                if relation:
                    yield _in_series([point for group in run for point in group])
                else:
                    yield from (_cued("break", group) for group in run)

    def _links(self, points: list[Point]) -> Iterator[Group]:
        sides: dict[tuple[int, int] | None, list[Point]] = {}
        for point in points:
            sides.setdefault(self._side(point), []).append(point)
        # What the entities are comes before the argument, and other verdicts after it.
        rest = sides.pop(None, [])
        for group in self._sorter.by_entity(self._listed(p for p in rest if not p.is_rating)):
            yield _cued("break", group)
        for number, (kind, *_) in enumerate(self._shape.links):
            if ((number, 0) in sides) != ((number, 1) in sides):
                raise MeaningError(
                    f"The {kind} link joins facts that another act parts. Link facts of one inform."
                )
            for side, cue in enumerate(("break", kind) if (number, 0) in sides else ()):
                groups = self._sorter.by_entity(self._listed(sides[number, side]))
                said = [point for group in groups for point in group]
                for point in said:
                    point.is_nucleus = not side and kind != "elaboration"
                yield _cued(cue, said)
        for group in self._sorter.by_entity(self._listed(p for p in rest if p.is_rating)):
            yield _cued("break", group)

    def _side(self, point: Point) -> tuple[int, int] | None:
        facts = self._inventory.units[point.says.bit_length() - 1]
        return next((self._sides[fact] for fact in facts if fact in self._sides), None)

    def _framed(self, move: Move) -> Iterator[Group]:
        if self._sides and any(self._side(point) for point in move.points):
            raise MeaningError(
                f"A link holds a fact of the act {move.name!r}. Link facts of inform."
            )
        frame, points = _frame_of(move)
        is_indifferent = move.name == "confirm" and all(p.literal == DONT_CARE for p in points)
        if points and (move.name == "request" or is_indifferent):
            yield points
            return
        if not self._has_frame(move):
            yield self._sorter.sorted(self._listed(points))
            return
        describes = move.name == "request_boolean" or (
            move.name in DESCRIBING_ACTS and not (move.name == "recommend" and move.subject[0] >= 0)
        )
        for point in (frame, *points):
            point.is_description = describes and point is not frame
            if move.name == "select" or (move.name in _DOUBTING_ACTS and self._is_exclusive(point)):
                point.conjunction = "or"
        listed = self._listed(points)
        if move.name == "recommend" and not describes:
            yield from self._recommendation(frame, listed)
        else:
            ordered = self._sorter.sorted(listed)
            if describes:
                ordered.sort(key=lambda point: self._sorter.place(point) != HEAD)
            yield [frame, *ordered]

    def _is_exclusive(self, point: Point) -> bool:
        """Whether one thing cannot have two values: two names, two ratings, cheap and dear."""
        if point.is_frame or isinstance(point.literal, int):
            return True
        return bool(self._repertoire.relation(point.relation).order)

    def _recommendation(self, frame: Point, points: list[Point]) -> Iterator[Group]:
        """What it is, why it is good, what is not so good, and the rest."""
        ordered = self._sorter.sorted(points)
        identity = [p for p in ordered if not p.is_rating and self._sorter.place(p) <= PLACING]
        if not identity or all(self._sorter.place(p) == PLACING or p.stance for p in identity):
            identity = []
        reasons = [point for point in points if point.stance > 0 and point not in identity]
        reasons = [point for point in reasons if point.is_rating] or reasons
        # Unless it is weighed against something, "expensive" may be just what was asked for.
        is_weighed = bool(reasons) or any(point.is_rating and point.stance for point in points)
        caveats = [point for point in ordered if point.stance < 0 and is_weighed]
        if not (reasons or caveats):
            yield [frame, *ordered]
            return
        others = [point for point in ordered if point not in reasons and point not in caveats]
        identity = [point for point in identity if point in others][:2]
        yield [frame, *identity]
        rest = [point for point in others if point not in identity]
        caveats.sort(key=lambda point: point.literal is False)  # A denial ends its sentence.
        for cue, group in (("support", reasons), ("caveat", caveats), ("break", rest)):
            if group:
                yield _cued(cue, group)

    def _has_frame(self, move: Move) -> bool:
        repertoire = self._repertoire
        if move.name in repertoire.book.roles or not move.points or move.name == COUNT:
            return True
        return bool(repertoire.wordings(move.name, move.domain, (), 1, False))

    def _listed(self, points: Iterable[Point]) -> list[Point]:
        """The values of one relation as one point, unless they have wordings of their own."""
        lists: dict[object, list[list[Point]]] = {}
        words: dict[object, int] = {}
        for point in points:
            key = (point.subject, point.relation) if self._is_item(point) else point
            chunks = lists.setdefault(key, [[]])
            # Each item may bring an article.
            size = self._inventory.tokens[point.slots[0]].words + 1
            words[key] = words.get(key, 0) + size
            if chunks[-1] and words[key] > _LIST_WORDS and not point.is_description:
                chunks.append([])
                words[key] = size
            chunks[-1].append(point)
        return [_joined(chunk) for chunks in lists.values() for chunk in chunks]

    def _is_item(self, point: Point) -> bool:
        if self._shape.is_graph and self._inventory.entity_at(point.slots[0]) is not None:
            return False  # More will be said of it.
        if point.literal is None:
            return True
        if not isinstance(point.literal, str) or is_open(point) or point.is_respelled:
            return False
        # Of several entities, each value may hold of only some, so they stay one list.
        as_item = replace(point, literal=None) if len(point.subject) > 1 else point
        wordings = self._chooser.own_wordings(as_item)
        return bool(wordings) and all(1 in wording.slots for wording in wordings)


def _sides_of_links(shape: Shape) -> dict[int, tuple[int, int]]:
    """For each linked fact, its link and its side of it."""
    found: dict[int, tuple[int, int]] = {}
    for number, (kind, nucleus, satellite) in enumerate(shape.links):
        if kind not in _LINK_KINDS:
            raise MeaningError(f"There is no link {kind!r}. {suggest(str(kind), _LINK_KINDS)}")
        for side, facts in enumerate((nucleus, satellite)):
            for fact in facts:
                if found.setdefault(fact, (number, side)) != (number, side):
                    raise MeaningError(
                        f"Fact {fact + 1} stands in two links, or on both sides of one, but is "
                        "said only once. Link it once."
                    )
    return found


def _frame_of(move: Move) -> tuple[Point, list[Point]]:
    """The act's own point, and its other points. A count is said by its frame."""
    if move.name == COUNT:
        counts = [point for point in move.points if point.relation == COUNT]
        return replace(_joined(counts), is_frame=True), move.points[len(counts) :]
    frame = Point(move.name, move.domain, move.subject, move.relation, is_frame=True)
    frame.literal, frame.slots = (True if move.name == "best" else None), move.rival
    return frame, move.points


def _joined(points: list[Point]) -> Point:
    if len(points) == 1:
        return points[0]
    return replace(
        points[0],
        literal=None,
        stance=0,
        slots=tuple([point.slots[0] for point in points]),
        bits=tuple([point.bits[0] for point in points]),
        is_long=any(point.is_long for point in points) or len(points) > 3,
        conjunction=points[-1].conjunction,
        value=tuple([point.value for point in points]),
    )


def _cued(cue: str, group: Group) -> Group:
    group[0].cue = cue
    return group


def _in_series(points: Group) -> Group:
    """One attribute of several entities: "A is cheap and B is moderate, while C is dear"."""
    if all(point.is_rating and isinstance(point.literal, int) for point in points):
        points = sorted(points, key=lambda point: -int(point.literal or 0))
    for point in points[1:-1]:
        point.cue = "series"
    return _cued("break", points)


def _with_alternatives(group: Group) -> Group:
    """Values of which only one need hold stand side by side, and in a description last."""
    if all(point.conjunction != "or" for point in group):
        return group
    runs: dict[object, list[Point]] = {}
    for point in group:
        runs.setdefault(point if point.is_frame else (point.subject, point.relation), []).append(
            point
        )
    for _, *others in runs.values():
        for point in others:
            point.cue = "alternative" if point.conjunction == "or" else point.cue
    ordered = sorted(runs.values(), key=lambda run: len(run) > 1 and run[0].is_description)
    return [point for run in ordered for point in run]
