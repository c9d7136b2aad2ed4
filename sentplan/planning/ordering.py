"""The order of facts: by what they can become in a sentence, and along the graph of entities."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from sentplan.planning.options import Chooser
from sentplan.planning.points import Inventory, Point, Subject, is_open
from sentplan.planning.repertoire import Repertoire

# The places in a description of one entity: "a cheap Thai pub in Soho that ..., but ...".
HEAD, JUDGING, CLASSIFYING, PLACING, PREDICATE, GOOD, MIDDLING, BAD = range(8)
SUMMARY, DETAIL, OPEN = range(8, 11)

_OVERALL = "overall"
_MOST_SUBJECTS = 3
# What holds of every entity is said of more of them at once, if their names are short.
_SUBJECT_WORDS = 22
_MOST_VOTERS = 16


class Sorter:
    def __init__(
        self,
        inventory: Inventory,
        repertoire: Repertoire,
        chooser: Chooser,
        learned: Mapping[str, float],
    ) -> None:
        self._inventory = inventory
        self._repertoire = repertoire
        self._chooser = chooser
        self._learned = learned

    def by_entity(self, points: list[Point], keeps_order: bool = False) -> list[list[Point]]:
        """The points of each subject, with what all of a few subjects share first."""
        groups = _grouped(self._with_shared_subjects(points, None))
        if not keeps_order:
            groups.sort(key=lambda group: -len(group[0].subject))
        return [self.sorted(group) for group in groups]

    def along_graph(self, points: list[Point]) -> list[Point]:
        """Depth first from the roots, so that each entity is introduced before it is described."""
        groups = _grouped(points)
        if len(groups) > 1:
            leaves = {group[0].subject for group in groups if len(group) == 1}
            groups = _grouped(self._with_shared_subjects(points, leaves))
        facts = {entity: group for group in groups for entity in group[0].subject}
        ordered: list[Point] = []
        visited: set[int] = set()
        for root in self._roots(groups):
            pending: list[Point | int] = [root]
            while pending:
                current = pending.pop()
                if isinstance(current, Point):
                    ordered.append(current)
                    pending += reversed(self._objects(current))
                elif current in facts and current not in visited:
                    visited.update(facts[current][0].subject)
                    own = self.sorted(facts[current])
                    if not self._learned:
                        # What leads on to another entity comes last, next to what is said of it.
                        own.sort(
                            key=lambda point: sum(
                                len(facts.get(e, ())) for e in self._objects(point)
                            )
                        )
                        own = self._with_partners_together(own)
                    pending += reversed(own)
        return ordered

    def sorted(self, points: list[Point]) -> list[Point]:
        if len(points) < 2:
            return points
        ontology = self._repertoire.ontology
        is_as_given = ontology.open and not ontology.entity and not self._learned
        positions = {} if is_as_given else self._repertoire.positions
        places = {point: self.place(point) for point in points}
        if {GOOD, BAD} <= set(places.values()):
            # "Expensive" joins the other bad news, so that the text turns only once.
            places |= {point: BAD for point in points if point.stance < 0}
        for point in points:
            if point.relation == _OVERALL and point.is_rating:
                is_unanimous = all(other.stance * point.stance >= 0 for other in points)
                places[point] = JUDGING if places[point] == JUDGING and is_unanimous else SUMMARY
        ordered = sorted(
            points,
            key=lambda point: (
                places[point],
                point.literal is False,
                -point.literal if point.is_rating and isinstance(point.literal, int) else 0,
                positions.get(point.relation, len(positions)),
            ),
        )
        if self._learned and len(points) <= _MOST_VOTERS:
            ordered.sort(key=lambda point: -sum(self._lead(point, other) for other in points))
        return ordered

    def place(self, point: Point) -> int:
        wordings = self._chooser.own_wordings(point)
        if is_open(point) and not wordings:
            return OPEN
        preferred = [w for w in wordings if w.traits["filler"] == wordings[0].traits["filler"]][:3]
        own = [wording for wording in preferred if not wording.derivation]
        is_judged = point.is_rating or isinstance(point.literal, bool)
        is_class = any(wording.is_host and not wording.is_generic for wording in own)
        if is_class and not is_judged and len(point.slots) == 1:
            return HEAD
        is_adjective = any(
            w.adjectives and (w.is_generic or not point.is_rating) for w in preferred
        )
        if is_adjective and not (is_judged and point.stance < 0):
            return JUDGING if point.literal is not None else CLASSIFYING
        if not is_judged and any(wording.is_preposition for wording in own):
            return PLACING
        if point.stance or point.is_rating:
            return (MIDDLING, GOOD, BAD)[point.stance]
        return PREDICATE if not own or own[0].is_predicate else DETAIL

    def _with_partners_together(self, points: list[Point]) -> list[Point]:
        """Facts that share a verb stand side by side, where the last of them stood."""
        runs: dict[object, list[Point]] = {}
        for point in points:
            best = next(iter(self._chooser.own_wordings(point)), None)
            key = best.stack_key if best and best.adjuncts and best.stack_key else point
            runs[key] = runs.pop(key, [])
            runs[key].append(point)
        return [point for run in runs.values() for point in run]

    def _lead(self, point: Point, other: Point) -> float:
        forward, backward = (
            f"{point.relation} {other.relation}",
            f"{other.relation} {point.relation}",
        )
        return self._learned.get(forward, 0.0) - self._learned.get(backward, 0.0)

    def _objects(self, point: Point) -> list[int]:
        found = (self._inventory.entity_at(slot) for slot in point.slots)
        return [entity for entity in found if entity is not None]

    def _roots(self, groups: list[list[Point]]) -> list[int]:
        """Every subject: first those that nothing points to, the largest description first."""
        objects = {entity for group in groups for p in group for entity in self._objects(p)}
        sources = [group for group in groups if group[0].subject[0] not in objects]
        if not sources and len(groups) > 1:
            sources = self._cycle_entries(groups)
        return [group[0].subject[0] for group in (*sorted(sources, key=len, reverse=True), *groups)]

    def _cycle_entries(self, groups: list[list[Point]]) -> list[list[Point]]:
        """Where every entity is pointed to, the groups in the cycles that nothing else leads to."""
        import networkx

        by_subject = {group[0].subject[0]: group for group in groups}
        graph: networkx.DiGraph[int] = networkx.DiGraph()
        graph.add_nodes_from(by_subject)
        for subject, group in by_subject.items():
            graph.add_edges_from((subject, to) for point in group for to in self._objects(point))
        cycles = networkx.condensation(graph)
        entries = (cycles.nodes[node]["members"] for node in cycles if not cycles.in_degree(node))
        members = sorted(entity for cycle in entries for entity in cycle)
        return [by_subject[entity] for entity in members if entity in by_subject]

    def _with_shared_subjects(self, points: list[Point], only: set[Subject] | None) -> list[Point]:
        """One point for a fact that holds of several entities: "Orso and Luna serve lunch"."""
        subjects = {point.subject for point in points}
        if len(subjects) == 1:
            return points
        alike: dict[object, list[Point]] = {}
        for point in points:
            is_free = point.subject[0] >= 0 and (only is None or point.subject in only)
            alike.setdefault((point.relation, point.value) if is_free else point, []).append(point)
        differing = {group[0].relation for group in alike.values() if len(group) < len(subjects)}
        profiles: dict[Subject, list[int]] = {}
        for number, group in enumerate(alike.values()):
            for point in group:
                profiles.setdefault(point.subject, []).append(number)
        shared = []
        for first, *others in alike.values():
            is_everyone = len(others) + 1 == len(subjects)
            profile = profiles[first.subject]
            are_twins = all(profiles[other.subject] == profile for other in others[:_MOST_SUBJECTS])
            is_shared = is_everyone or are_twins or len(differing) == 1 or only
            subject = tuple([entity for point in (first, *others) for entity in point.subject])
            is_few = len(others) < _MOST_SUBJECTS or (
                is_everyone and self._inventory.words_in(subject) <= _SUBJECT_WORDS
            )
            if is_shared and others and is_few:
                bits = tuple(map(sum, zip(first.bits, *(p.bits for p in others), strict=True)))
                shared.append(replace(first, subject=subject, bits=bits))
            else:
                shared += [first, *others]
        return shared


def _grouped(points: list[Point]) -> list[list[Point]]:
    groups: dict[Subject, list[Point]] = {}
    for point in points:
        groups.setdefault(point.subject, []).append(point)
    return list(groups.values())
