"""The planner's search, steered by how a corpus words things."""

from __future__ import annotations

from collections import Counter
from operator import attrgetter, itemgetter

from sentplan.planning.frontier import OBJECT_OPERATIONS, OPENERS, Frontier, Step
from sentplan.planning.learned.weighing import LearnedWeigher
from sentplan.planning.points import Point
from sentplan.planning.search import Search

_TRIED_PER_KEPT = 4
_MOST_ALIKE = 4
_REACH = 8
_APART = OPENERS | OBJECT_OPERATIONS | {"share_subject"}


class LearnedSearch(Search):
    _weigher: LearnedWeigher

    def _next_points(self, frontier: Frontier) -> list[Point]:
        """Any fact of the group whose subject is known by now: the corpus decides the order."""
        first = self._agenda[frontier.position]
        is_bound = first.cue not in ("", "break") or (first.cue and frontier.step)
        if first.is_frame or first.is_description or is_bound:
            return [first]
        return [
            point
            for point in self._agenda[frontier.position : frontier.position + _REACH]
            if point.group == first.group and not frontier.covered >> point.position & 1
            if point is first or not point.cue
            if point.subject == first.subject or frontier.named >> max(point.subject[0], 0) & 1
        ]

    def _survivors(self, said: int) -> list[Frontier]:
        """The most promising steps are carried out, and the best sentences stay."""
        entries, self._pending[said] = self._pending[said], []
        entries.sort(key=itemgetter(0), reverse=True)
        tried: dict[object, Frontier] = {}
        outlooks: Counter[object] = Counter()
        for score, frontier, step, length in entries:
            option = step.option
            if _would_misattach(frontier, step):
                continue
            key = (frontier, option.wording, option.covers, step.operation, step.cue, step.mention)
            outlook = (frontier.covered, option.covers, step.operation)
            if key not in tried and (
                outlooks[outlook] < _MOST_ALIKE or self._setting.is_exhaustive
            ):
                outlooks[outlook] += 1
                tried[key] = self._weigher.advanced(frontier, step, score, length)
                if len(tried) == _TRIED_PER_KEPT * self._style.beam:
                    break
        # Plans with the same words so far are one plan.
        distinct: dict[object, Frontier] = {}
        for new in sorted(tried.values(), key=attrgetter("score"), reverse=True):
            distinct.setdefault((new.covered, self._weigher.phrasing(new)), new)
        width = self._style.finalists if said == len(self._agenda) else self._style.beam
        return list(distinct.values())[:width]


def _would_misattach(frontier: Frontier, step: Step) -> bool:
    """Whether a phrase would be added to a wording that has gone on to another subject."""
    if frontier.step is None or step.operation in _APART:
        return False
    return len({point.subject for point in frontier.step.option.points}) > 1
