"""A beam search over sentence plans. Its work is bounded for each point, so linear in all."""

from __future__ import annotations

from collections.abc import Iterable
from math import inf
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from sentplan.errors import PlanningError
from sentplan.planning.frontier import Frontier, Step
from sentplan.planning.operations import Rule, rules_for
from sentplan.planning.options import Chooser, Option
from sentplan.planning.phrasebook import Phrasebook
from sentplan.planning.points import Point
from sentplan.planning.reference import Referrer
from sentplan.planning.steps import Stepper
from sentplan.planning.style import Style, shaken
from sentplan.planning.weighing import Weigher

if TYPE_CHECKING:
    from random import Random

Entry = tuple[float, Frontier, Step, int]
"""A step that might be taken, with the score and the sentence's length after it."""
Choice = tuple[Option, list[tuple[float, str, Rule]]]
"""An option, with each operation that could take it and that operation's weight, best first."""


class Setting(NamedTuple):
    """All besides the meaning that decides a search."""

    style: Style
    is_exhaustive: bool = False
    """Keep plans that differ only in small ways, as a list of alternatives wants."""
    noise: Random | None = None
    temperature: float = 0.0


class Search:
    def __init__(
        self,
        agenda: list[Point],
        book: Phrasebook,
        chooser: Chooser,
        referrer: Referrer,
        weigher: Weigher,
        setting: Setting,
    ) -> None:
        style, is_exhaustive, noise, temperature = self._setting = setting
        self._agenda = agenda
        self._roles = book.roles
        self._chooser = chooser
        self._weigher = weigher
        self._style = style
        self._weights = (
            style.weights if noise is None else shaken(style.weights, noise, temperature)
        )
        varies = is_exhaustive or noise is not None
        self._stepper = Stepper(book, referrer, self._weights, is_exhaustive, varies)
        self._choices: dict[int, list[Choice]] = {}
        # By how many points they have said: the steps on offer, and the least score of use.
        self._pending: list[list[Entry]] = [[] for _ in range(len(agenda) + 1)]
        self._floors = [-inf] * (len(agenda) + 1)

    def plans(self, start: Frontier) -> list[Frontier]:
        """The finished plans, best first."""
        beam = [start]
        for said in range(len(self._agenda)):
            for frontier in beam:
                self._expand(frontier, said)
            beam = self._survivors(said + 1)
        if not beam:
            raise PlanningError(
                "The grammar cannot fit these facts into the sentence of their act. "
                "Give the lexicon wordings whose subject is the entity."
            )
        return beam

    def _survivors(self, said: int) -> list[Frontier]:
        entries, self._pending[said] = self._pending[said], []
        entries.sort(key=itemgetter(0), reverse=True)
        width = self._style.finalists if said == len(self._agenda) else self._style.beam
        found: list[Frontier] = []
        seen = set()
        for score, frontier, step, length in entries:
            if len(found) == width or score < self._floors[said]:
                break
            # Of plans that would go on alike, only the best can win.
            wording, covered = step.option.wording, frontier.covered | step.option.covers
            load = frontier.load if step.operation != "period" else 0
            outlook = (covered, step.operation, wording.verb, wording.is_host, load)
            if self._setting.is_exhaustive or outlook not in seen:
                seen.add(outlook)
                found.append(frontier.advanced(step, score, length))
        return found

    def _expand(self, frontier: Frontier, said: int) -> None:
        stepper, floors = self._stepper, self._floors
        tie = self._agenda[frontier.position].cue
        period = self._weights["op:period"]
        for point in self._next_points(frontier):
            is_open = (
                frontier.step and tie != "break" and frontier.describing == point.is_description
            )
            may_join = is_open and (not point.is_frame or tie in ("support", "pairing"))
            skips = point.position != frontier.position
            for option, rules in self._choices_for(point):
                if option.covers & frontier.covered:
                    continue
                base, after = frontier.score + option.score, said + option.size
                if may_join and rules:
                    steps = stepper.joining(frontier, option, tie, rules, floors[after] - base)
                    self._offer(frontier, steps, base, after, skips)
                if not point.is_description and base + period >= floors[after]:
                    self._offer(
                        frontier, stepper.opening(frontier, option, tie), base, after, skips
                    )

    def _offer(
        self, frontier: Frontier, steps: Iterable[Step], base: float, after: int, skips: bool
    ) -> None:
        weigh, weigher, style = self._weights.__getitem__, self._weigher, self._style
        floor = self._floors[after]
        for step in steps:
            if skips:
                step = step._replace(faults=(*step.faults, "skip"))
            score = base + sum(map(weigh, weigher.of_step(frontier, step, style.is_detailed)))
            if score < floor:
                continue
            length = weigher.length(frontier, step)
            for name, count in weigher.of_size(frontier, step, length):
                score += weigh(name) * count
            self._pending[after].append((score, frontier, step, length))
            if score - style.margin > floor:
                self._floors[after] = floor = score - style.margin

    def _next_points(self, frontier: Frontier) -> list[Point]:
        first = self._agenda[frontier.position]
        leeway = self._style.leeway
        if leeway == 1 or first.is_frame or first.is_description or first.cue not in ("", "break"):
            return [first]
        following = self._agenda[frontier.position : frontier.position + 2 * leeway]
        return [
            point
            for point in following
            if (point.group, point.subject) == (first.group, first.subject)
            and not frontier.covered >> point.position & 1
            and (point is first or not (point.cue or (first.cue and frontier.step)))
        ][:leeway]

    def _choices_for(self, point: Point) -> list[Choice]:
        if point.position not in self._choices:
            options = self._chooser.options(point, self._agenda)
            weights, noise = self._weights, self._setting.noise
            for option in options:
                features = self._weigher.of_option(option, self._style.is_detailed).items()
                option.score = sum([weights[name] * count for name, count in features])
                if noise is not None:
                    option.score -= noise.random() * self._setting.temperature
            options.sort(key=lambda option: -option.score)
            self._choices[point.position] = [
                (option, self._weighted_rules(option)) for option in self._few(options)
            ]
        return self._choices[point.position]

    def _weighted_rules(self, option: Option) -> list[tuple[float, str, Rule]]:
        weights = self._weights
        rules = rules_for(option.wording, self._roles)
        weighted = [(weights[feature], name, rule) for feature, name, rule in rules]
        return sorted(weighted, key=itemgetter(0), reverse=True)

    def _few(self, options: list[Option]) -> list[Option]:
        """The best options of each size, and the best of each build."""
        counts: dict[int, int] = {}
        builds = set()
        kept = []
        least = options[0].score - self._style.margin
        for option in options:
            wording = option.wording
            counts[option.size] = counts.get(option.size, 0) + 1
            build = (
                option.size,
                wording.place,
                wording.verb,
                wording.is_host,
                wording.modifier_key,
            )
            is_good = counts[option.size] == 1 or option.score > least
            if (is_good and counts[option.size] <= self._style.entries) or (
                build not in builds and (option.first.is_description or option.score > least)
            ):
                kept.append(option)
            builds.add(build)
        return kept
