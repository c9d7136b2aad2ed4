"""From the shape of a meaning to its plans, best first."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from sentplan.planning.agenda import plan_text
from sentplan.planning.content import Content
from sentplan.planning.frontier import Frontier
from sentplan.planning.options import Chooser
from sentplan.planning.plan import Plan
from sentplan.planning.points import Subject, take_inventory
from sentplan.planning.ranking import Scorer
from sentplan.planning.reference import Referrer
from sentplan.planning.repertoire import Repertoire
from sentplan.planning.search import Search, Setting
from sentplan.planning.style import Style, read_style

# How far a seed may move a choice, against costs of 1 or more for a fault.
TEMPERATURE = 1.0
_SAMPLED_ENTRIES = 12


class Context(NamedTuple):
    """What earlier turns mean for this one. Entities are the slots of their names."""

    topic: Subject | None = None
    worn: tuple[tuple[str, float], ...] = ()


NO_CONTEXT = Context()


class Planner:
    def __init__(self, repertoire: Repertoire, scorer: Scorer | None, max_words: int) -> None:
        self._repertoire = repertoire
        self._scorer = scorer
        self._max_words = max_words
        self.style = read_style(repertoire.lexicon.models.get("style"))

    def best(self, content: Content, context: Context = NO_CONTEXT) -> Plan:
        style = replace(self.style, entries=2 * self.style.entries) if context.worn else self.style
        return self._plans(content, context, Setting(style, self._max_words))[0]

    def sampled(
        self, content: Content, seed: int, context: Context = NO_CONTEXT, heat: float = TEMPERATURE
    ) -> Plan:
        """The best plan under preferences that the seed has shaken a little."""
        from random import Random

        style = replace(self.style, entries=max(self.style.entries, _SAMPLED_ENTRIES))
        setting = Setting(style, self._max_words, False, Random(seed), heat)
        return self._plans(content, context, setting)[0]

    def many(self, content: Content, count: int) -> list[Plan]:
        style = self.style
        wide = Style(
            style.weights,
            style.order,
            max(style.beam, count),
            max(style.entries, min(count, _SAMPLED_ENTRIES)),
            max(style.leeway, 2),
            count,
            style.is_detailed,
        )
        return self._plans(content, NO_CONTEXT, Setting(wide, self._max_words, True))

    def _plans(self, content: Content, context: Context, setting: Setting) -> list[Plan]:
        repertoire, shape = self._repertoire, content.shape
        inventory = take_inventory(content, repertoire)
        chooser = Chooser(inventory, repertoire, setting.style.entries, shape.is_graph)
        agenda = plan_text(shape, inventory, repertoire, chooser, setting.style.order)
        referrer = Referrer(inventory, repertoire, shape.is_graph)
        setting = setting._replace(worn=dict(context.worn))
        search = Search(agenda, inventory, repertoire, chooser, referrer, setting)
        finished = search.plans(_opening(context))
        plans = [Plan(frontier, inventory, repertoire, search.features) for frontier in finished]
        if self._scorer is not None:
            for plan in plans:
                plan.ranker_score = self._scorer.score(plan)
            plans.sort(key=lambda plan: -plan.score)
        return plans


def _opening(context: Context) -> Frontier:
    start = Frontier()
    start.named = sum([1 << entity for entity in context.topic or ()])
    start.topic, start.is_salient = context.topic, context.topic is not None
    return start
