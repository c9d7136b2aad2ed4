"""The acts of a turn: what each really holds, and the order in which a speaker makes them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from sentplan.errors import MeaningError, suggest
from sentplan.meaning import ASKED
from sentplan.planning.options import Chooser
from sentplan.planning.points import QUESTIONS, Inventory, Move, Point, Subject, is_open
from sentplan.planning.repertoire import COUNT, DESCRIBING_ACTS, INFORM, Repertoire

CLAIMS = frozenset({"better", "best", "best_overall", "tied_overall", "listing"})

# A turn opens with courtesies and results, and ends with what hands it over.
_BODY = 3
_TURN_ORDER = {
    "greet": 0,
    "welcome": 1,
    **dict.fromkeys(("no_match", "no_booking", COUNT), 2),
    **dict.fromkeys(("select", "confirm", "offer_booking"), 5),
    **dict.fromkeys(("request", "request_boolean"), 6),
    "anything_more": 7,
    "goodbye": 8,
}
_KNOWN_ACTS = frozenset({INFORM, "booked", *DESCRIBING_ACTS, *_TURN_ORDER} - {"request_boolean"})


def in_turn_order(inventory: Inventory, repertoire: Repertoire, chooser: Chooser) -> list[Move]:
    for move in inventory.moves:
        _check_known(move, repertoire)
    moves = [part for move in inventory.moves for part in _split(move, repertoire, chooser)]
    if len(moves) == 1:
        return [_as_listing(moves[0])]
    named: dict[str | None, set[Subject]] = {}
    for move in moves:
        if move.subject[0] >= 0 and move.name != "no_match":
            named.setdefault(move.domain, set()).add(move.subject)
    ranked = []
    for move in moves:
        rank = _TURN_ORDER.get(move.name, _BODY)
        candidates = named.get(move.domain, set())
        if move.name == INFORM and move.subject[0] < 0 and move.points and len(candidates) == 1:
            # It goes on about the one entity that the turn names.
            move, rank = _about(move, *candidates), _BODY + 1
        ranked.append((rank, move))
    ranked.sort(key=lambda pair: pair[0])
    return _without_repeats([move for _, move in ranked])


def _without_repeats(moves: list[Move]) -> list[Move]:
    """An act with no facts is made once, and an empty inform only if nothing else says as much."""
    kept: dict[object, Move] = {}
    spoken_of = {e for m in moves if m.points or m.name != INFORM for e in m.subject}
    for number, move in enumerate(moves):
        is_said = move.subject[0] < 0 or spoken_of.issuperset(move.subject)
        if move.points:
            kept[number] = move
        elif move.name != INFORM or not is_said:
            subject = move.subject if move.subject[0] >= 0 else None
            kept.setdefault((move.name, subject, move.relation), _as_listing(move))
    return list(kept.values()) or moves[:1]


def _as_listing(move: Move) -> Move:
    is_names = move.name == INFORM and not move.points and len(move.subject) > 1
    return move._replace(name="listing") if is_names else move


def _check_known(move: Move, repertoire: Repertoire) -> None:
    if move.name in _KNOWN_ACTS or (move.name in CLAIMS and move.is_claim):
        return
    known = (_KNOWN_ACTS | repertoire.acts) - CLAIMS
    if move.name not in known and not (repertoire.ontology.open and move.name not in CLAIMS):
        raise MeaningError(f"The lexicon has no act {move.name!r}. {suggest(move.name, known)}")


def _split(move: Move, repertoire: Repertoire, chooser: Chooser) -> Iterator[Move]:
    """An act as the acts that it really holds: a count in an inform, a value in a request."""
    name = move.name
    if name in (INFORM, COUNT, "recommend"):
        counts = [p for p in move.points if p.relation == COUNT and not is_open(p)]
        if counts and (COUNT in repertoire.book.roles or COUNT in repertoire.acts):
            yield from _counted(move, counts)
            return
    if name != INFORM and (apart := [p for p in move.points if p.subject != move.subject]):
        yield move._replace(points=[point for point in move.points if point not in apart])
        yield _renamed(move, INFORM, apart)
    elif name in QUESTIONS and move.points:
        yield from _questions(move, repertoire, chooser)
    elif name == COUNT or not (name in _KNOWN_ACTS or move.is_claim or name in repertoire.acts):
        yield _renamed(move, INFORM, move.points)
    else:
        yield move


def _counted(move: Move, counts: list[Point]) -> Iterator[Move]:
    others = [point for point in move.points if point not in counts]
    if move.subject[0] < 0 and move.name != "recommend":
        yield _renamed(move, COUNT, counts + others)
        return
    yield _renamed(_about(move._replace(points=counts), (-1,)), COUNT, None)
    if move.name == "recommend" or others:
        yield _renamed(move, INFORM if move.name == COUNT else move.name, others)
    else:
        yield move._replace(name="listing", points=[])


def _questions(move: Move, repertoire: Repertoire, chooser: Chooser) -> Iterator[Move]:
    if given := [point for point in move.points if point.literal != ASKED]:
        yield _renamed(move, "select" if move.name == "request" else move.name, given)
    wanted = []
    for point in (point for point in move.points if point.literal == ASKED):
        has_own = move.subject[0] < 0 and chooser.own_wordings(point, "request")
        if repertoire.relation(point.relation).kind == "boolean" and not has_own:
            yield _renamed(move, "request_boolean", [replace(point, literal=True)])
        else:
            wanted.append(point)
    if wanted:
        yield _renamed(move, "request", wanted)


def _renamed(move: Move, name: str, points: list[Point] | None) -> Move:
    points = move.points if points is None else points
    for point in points:
        point.act = name
    return move._replace(name=name, points=points)


def _about(move: Move, subject: Subject) -> Move:
    return move._replace(subject=subject, points=[replace(p, subject=subject) for p in move.points])
