"""Lexical choice: the wordings that could say a point, each bound to the slots of its facts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from sentplan.errors import LexiconError, MeaningError
from sentplan.meaning import ASKED, DONT_CARE, Slot
from sentplan.planning.fields import refuse_boolean
from sentplan.planning.points import QUESTIONS, Inventory, Point, Subject
from sentplan.planning.repertoire import INFORM, Need, Repertoire, Signature
from sentplan.planning.tokens import BARE_SLOT
from sentplan.planning.wordings import Wording

Fillers = dict[int, Point | Subject]
"""What stands in each slot of an entry: a point's value, or an entity's name."""

# An entry of several facts looks this far for the others, which keeps long texts linear.
_REACH = 12
_MOST_LABELS = 3
_LABELLED_ROLES = {"request": "request", "confirm": "confirm_dont_care"}


class Option:
    """A wording with the points that it would say."""

    __slots__ = (
        "covers",
        "fillers",
        "first",
        "last",
        "length",
        "mentions",
        "points",
        "score",
        "size",
        "stance",
        "subject",
        "tail",
        "wording",
    )

    def __init__(
        self,
        wording: Wording,
        points: Sequence[Point],
        fillers: Fillers,
        inventory: Inventory,
        frame: Point | None = None,
    ) -> None:
        self.wording = wording
        self.points = points
        """The point for each fact of the wording."""
        self.fillers = fillers
        said = [frame, *points] if frame else points
        self.first = next((point for point in said if point.is_frame), said[0])
        self.last = said[-1]
        self.size = len(said)
        self.covers = sum([1 << point.position for point in said])
        owner = fillers.get(0)
        self.subject = owner if isinstance(owner, tuple) else self.first.subject
        self.stance = next((point.stance for point in said if point.stance), 0)
        self.score = 0.0
        self.length = wording.words
        self.mentions: list[int] = []
        """The entities that it names, besides the one that it is about."""
        self.tail: int | None = None
        """The entity whose name ends it."""
        for number, filler in fillers.items():
            slots = filler if isinstance(filler, tuple) else filler.slots
            if number or isinstance(filler, Point):
                self.length += inventory.words_in(slots) + (len(slots) - 1) * 2
                named = (inventory.entity_at(slot) for slot in slots if slot >= 0)
                self.mentions += [entity for entity in named if entity is not None]
            if number == wording.tail and len(slots) == 1 and slots[0] >= 0:
                self.tail = inventory.entity_at(slots[0])

    def __repr__(self) -> str:
        return f"<Option {self.wording.tree}>"


class Chooser:
    """Finds the options for the points of one text."""

    def __init__(
        self, inventory: Inventory, repertoire: Repertoire, count: int, is_graph: bool
    ) -> None:
        self._inventory = inventory
        self._repertoire = repertoire
        self._count = count
        self._classed = not (is_graph and repertoire.ontology.open)

    def own_wordings(self, point: Point, act: str = INFORM) -> tuple[Wording, ...]:
        """The wordings of this point alone. One for its very value comes before one with a slot."""
        exact: tuple[Wording, ...] = ()
        if point.literal is not None and len(point.slots) == 1:
            exact = self._wordings(act, point, (Need(0, point.relation, point.literal),))
        if isinstance(point.literal, bool) or point.literal in (ASKED, DONT_CARE):
            return exact
        if exact and point.literal == BARE_SLOT:
            return exact
        if point.is_respelled:
            exact = tuple([self._repertoire.respelled(w, point.literal) for w in exact])
        slotted = self._wordings(act, point, (Need(0, point.relation, Slot(1)),))
        if not exact:
            return slotted
        learned = (w for w in slotted if w.entry is not None and w.entry.origin == "learned")
        return (*exact, *learned)

    def options(self, point: Point, agenda: Sequence[Point]) -> list[Option]:
        nearby = agenda[max(0, point.position - _REACH) : point.position + _REACH]
        if point.is_frame:
            after = agenda[point.position + 1 : point.position + _REACH]
            found = list(self._frame_options(point, [p for p in after if p.group == point.group]))
        else:
            fellows = [other for other in nearby if other.group == point.group]
            found = list(self._fact_options(point, [p for p in fellows if not p.is_frame]))
        if not found:
            raise self._refusal(point)
        return found

    def _wordings(self, act: str, point: Point, signature: Signature) -> tuple[Wording, ...]:
        classed = self._classed and not point.is_description
        return self._repertoire.wordings(act, point.domain, signature, self._count, classed)

    def _fact_options(self, point: Point, fellows: list[Point]) -> Iterator[Option]:
        # A question cannot be put in the words of a statement.
        is_asked = point.act in QUESTIONS and not point.is_description
        acts: tuple[str, ...] = (
            (INFORM,) if point.act == INFORM or point.is_description else (point.act, INFORM)
        )
        found = False
        if point.cue == "alternative" and point.literal == DONT_CARE and point.act == "select":
            acts = ()
        for act in acts[: 1 if is_asked else None]:
            for option in self._entry_options(act, point, fellows, None):
                found = found or option.size == 1
                if act != INFORM or not option.wording.has_thing:
                    yield option
            if found:
                return
        if is_asked or point.literal == DONT_CARE:
            yield from self._label_options(point, fellows)

    def _entry_options(
        self, act: str, point: Point, fellows: list[Point], frame: Point | None
    ) -> Iterator[Option]:
        for wording in self.own_wordings(point, act):
            fillers: Fillers = {0: point.subject}
            if 1 in wording.slots:
                fillers[1] = point
            if self._fits(wording, fillers, point):
                yield Option(wording, (point,), fillers, self._inventory, frame)
        if len(fellows) < 2:
            return
        present = {other.relation for other in fellows}
        for relations, signature in self._repertoire.combinations(act, point.relation):
            if relations <= present:
                for points, bound in self._unified(signature, fellows, (), {}):
                    if point in points:
                        for wording in self._wordings(act, point, signature):
                            if self._fits(wording, bound, point):
                                yield Option(wording, points, bound, self._inventory, frame)
                        break

    def _fits(self, wording: Wording, fillers: Fillers, point: Point) -> bool:
        if not all(slot in fillers for slot in wording.slots):
            return False
        is_named = point.subject[0] >= 0
        return wording.act != "request" or is_named == (0 in wording.slots)

    def _unified(
        self, needs: Signature, fellows: list[Point], chosen: tuple[Point, ...], fillers: Fillers
    ) -> Iterator[tuple[tuple[Point, ...], Fillers]]:
        """Each way to give every fact of an entry a point, with slots filled consistently."""
        if not needs:
            yield chosen, fillers
            return
        need = needs[0]
        for point in fellows:
            if point.relation != need.relation or point in chosen:
                continue
            if (extended := self._bound(need, point, fillers)) is not None:
                yield from self._unified(needs[1:], fellows, (*chosen, point), extended)

    def _bound(self, need: Need, point: Point, fillers: Fillers) -> Fillers | None:
        owner = fillers.get(need.subject, point.subject)
        if self._identity(owner) != self._identity(point.subject):
            return None
        extended = {**fillers, need.subject: owner}
        if not isinstance(need.value, Slot):
            is_equal = need.value == point.literal and type(need.value) is type(point.literal)
            return extended if is_equal and len(point.slots) == 1 else None
        if isinstance(point.literal, bool) or point.literal in (ASKED, DONT_CARE):
            return None
        earlier = extended.get(need.value.number)
        if earlier is not None and (
            isinstance(earlier, Point) or self._identity(earlier) != self._identity(point)
        ):
            return None
        return {**extended, need.value.number: point}

    def _identity(self, filler: Point | Subject) -> tuple[int, ...]:
        slots = filler if isinstance(filler, tuple) else filler.slots
        return tuple([self._inventory.same[slot] if slot >= 0 else slot for slot in slots])

    def _label_options(self, point: Point, fellows: list[Point]) -> Iterator[Option]:
        """The grammar's frames, which name a relation that has no entry for a missing value."""
        act = point.act if point.act in QUESTIONS and not point.is_description else INFORM
        alike = [
            other
            for other in fellows
            if other.position > point.position
            and (other.literal, other.subject) == (point.literal, point.subject)
            and not self.own_wordings(other, act)
        ]
        role = "regardless" if point.is_description else _LABELLED_ROLES.get(act, "dont_care")
        if point.cue == "alternative" and "select_dont_care" in self._repertoire.book.roles:
            role, alike = "select_dont_care", []
        if f"{role}:{point.act}" in self._repertoire.book.roles:
            role = f"{role}:{point.act}"
        together = (point, *alike[: _MOST_LABELS - 1])
        for points in dict.fromkeys([together] if point.is_description else [together, (point,)]):
            relations = tuple([other.relation for other in points])
            wordings = self._repertoire.frames(role, relations)
            for wording in _for_subject(wordings, point.subject) or wordings:
                yield Option(wording, points, {0: point.subject}, self._inventory)

    def _frame_options(self, frame: Point, fellows: list[Point]) -> Iterator[Option]:
        described = [point for point in fellows if point.is_description]
        needs_name = frame.subject[0] >= 0
        if frame.bits:
            # An entry may say the count together with other facts.
            for option in self._entry_options(frame.act, frame, [frame, *fellows], None):
                if option.size > 1 and (option.wording.has_thing or option.size > len(described)):
                    yield option
        elif not frame.relation:
            for point in fellows:
                for option in self._entry_options(frame.act, point, fellows, frame):
                    is_whole = option.wording.has_thing or all(
                        p in option.points for p in described
                    )
                    is_first = point is min(option.points, key=lambda other: other.position)
                    if is_whole and is_first and (not needs_name or 0 in option.wording.slots):
                        yield option
        fillers: Fillers = {0: frame.subject}
        if frame.slots:
            fillers[1] = frame
        for wordings in self._frame_wordings(frame):
            usable = [
                wording
                for wording in _for_subject(wordings, frame.subject)
                if (wording.has_thing or not described) and all(n in fillers for n in wording.slots)
            ]
            if not fellows and not frame.slots:
                usable = [wording for wording in usable if not wording.has_thing] or usable
            for wording in usable:
                if wording.facts and frame.bits:
                    yield Option(wording, (frame,), fillers, self._inventory)
                else:
                    yield Option(wording, (), fillers, self._inventory, frame)
            if usable:
                return

    def _frame_wordings(self, frame: Point) -> Iterator[tuple[Wording, ...]]:
        """The lexicon's sentences for an act, and then the grammar's."""
        repertoire = self._repertoire
        if frame.literal is not None:
            yield self._wordings(frame.act, frame, (Need(0, frame.relation, frame.literal),))
        if frame.slots:
            yield self._wordings(frame.act, frame, (Need(0, frame.relation, Slot(1)),))
        elif not frame.relation:
            yield self._wordings(frame.act, frame, ())
        yield repertoire.frames(frame.act, ())
        if frame.relation:
            yield repertoire.frames(frame.act, (frame.relation,))

    def _refusal(self, point: Point) -> MeaningError | LexiconError:
        lexicon = self._repertoire.lexicon
        if point.is_frame:
            named = "with" if point.subject[0] >= 0 else "without"
            return LexiconError(
                f"Neither the lexicon {lexicon.name!r} nor its grammar can say the act "
                f"{point.act!r} {named} a name. Add an example of it."
            )
        relation = self._repertoire.relation(point.relation)
        if point.literal == ASKED and point.act != "request":
            return MeaningError(
                f"The slot {relation.name!r} has no value. Write it as {relation.name}=..."
            )
        if relation.kind == "boolean" and not isinstance(point.literal, bool):
            return refuse_boolean(relation)
        known = sorted(map(str, self._repertoire.literals(relation.name) - {ASKED, DONT_CARE}))[:12]
        value = "this value of " if point.literal is None else f"the value {point.literal} of "
        remedy = f"Use one of {', '.join(known)}, or add" if known else "Add"
        return LexiconError(
            f"The lexicon {lexicon.name!r} has no wording for {value}{relation.name!r}. "
            f"{remedy} an example of it."
        )


def _for_subject(wordings: tuple[Wording, ...], subject: Subject) -> list[Wording]:
    """The frames with a place for a name where there is one, and else those without."""
    return [wording for wording in wordings if (0 in wording.slots) == (subject[0] >= 0)]
