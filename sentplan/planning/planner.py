"""From the shape of a meaning to its plans, best first."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from sentplan.planning.agenda import plan_text
from sentplan.planning.content import Content
from sentplan.planning.frontier import Frontier
from sentplan.planning.options import Chooser
from sentplan.planning.plan import Plan
from sentplan.planning.points import Inventory, Subject, take_inventory
from sentplan.planning.ranking import Scorer
from sentplan.planning.ranking.rankboost import Ranker
from sentplan.planning.reference import Referrer
from sentplan.planning.repertoire import Repertoire
from sentplan.planning.search import Search, Setting
from sentplan.planning.style import read_style
from sentplan.planning.weighing import Weigher

if TYPE_CHECKING:
    from sentplan.planning.learned.wording import WordingModel

# How far a seed may move a choice, against costs of 1 or more for a fault.
TEMPERATURE = 1.0
_SAMPLED_ENTRIES = 12
_WIDE_MARGIN = 4.0
_MOST_RANKED = 40
# The default ranker decides only between plans that the search finds this close.
_CLOSE = 0.3


class Context(NamedTuple):
    """What earlier turns mean for this one. Entities are the slots of their names."""

    topic: Subject | None = None
    worn: tuple[tuple[str, float], ...] = ()


NO_CONTEXT = Context()


class Planner:
    def __init__(self, repertoire: Repertoire, scorer: Scorer | None, max_words: int) -> None:
        self._repertoire = repertoire
        self._scorer = scorer or _own_ranker(repertoire)
        self._is_default = scorer is None and "ranker" not in repertoire.lexicon.models
        self._max_words = max_words
        self.style = read_style(repertoire.lexicon.models.get("style"))
        self._wording: WordingModel | None = None
        if "wording" in repertoire.lexicon.models:
            from sentplan.planning.learned import wording

            self._wording = wording.WordingModel(repertoire.lexicon.models["wording"])

    def best(self, content: Content, context: Context = NO_CONTEXT) -> Plan:
        style = self.style
        if len(content.values) > _MOST_RANKED:
            # The finalists of a long text differ only in their last words.
            style = replace(style, finalists=1)
        if context.worn:
            style = replace(style, entries=style.entries + len(context.worn[:4]))
        return self._plans(content, context, Setting(style))[0]

    def sampled(
        self, content: Content, seed: int, context: Context = NO_CONTEXT, heat: float = TEMPERATURE
    ) -> Plan:
        """The best plan under preferences that the seed has shaken a little."""
        from random import Random

        style = replace(self.style, entries=max(self.style.entries, _SAMPLED_ENTRIES))
        return self._plans(content, context, Setting(style, False, Random(seed), heat))[0]

    def many(self, content: Content, count: int) -> list[Plan]:
        style = self.style
        wide = replace(
            style,
            beam=max(style.beam, count),
            entries=max(style.entries, min(count, _SAMPLED_ENTRIES)),
            leeway=max(style.leeway, 2),
            finalists=count,
            margin=max(style.margin, _WIDE_MARGIN),
        )
        return self._plans(content, NO_CONTEXT, Setting(wide, True))

    def _plans(self, content: Content, context: Context, setting: Setting) -> list[Plan]:
        repertoire, shape, style = self._repertoire, content.shape, setting.style
        inventory = take_inventory(content, repertoire)
        chooser = Chooser(inventory, repertoire, style.entries, shape.is_graph)
        agenda = plan_text(shape, inventory, repertoire, chooser, style.order)
        referrer = Referrer(inventory, repertoire, shape.is_graph)
        kind, weigher = self._searcher(inventory, dict(context.worn))
        search = kind(agenda, repertoire.book, chooser, referrer, weigher, setting)
        finished = search.plans(_opening(context, inventory))
        if self._is_default and not setting.is_exhaustive:
            finished = [plan for plan in finished if plan.score > finished[0].score - _CLOSE]
        features, scorer = weigher.features, self._scorer
        plans = [Plan(frontier, inventory, repertoire, features, scorer) for frontier in finished]
        if len(plans) > 1:
            plans.sort(key=lambda plan: -plan.score)
        return plans

    def _searcher(
        self, inventory: Inventory, worn: dict[str, float]
    ) -> tuple[type[Search], Weigher]:
        if self._wording is None:
            return Search, Weigher(inventory, self._max_words, worn)
        from sentplan.planning.learned.search import LearnedSearch
        from sentplan.planning.learned.weighing import LearnedWeigher

        return LearnedSearch, LearnedWeigher(
            inventory, self._max_words, worn, self._repertoire, self._wording, self.style.weights
        )


def _own_ranker(repertoire: Repertoire) -> Ranker | None:
    """The lexicon's, or else the grammar's, which corrects the default style and no other."""
    models, language = repertoire.lexicon.models, repertoire.language
    if "ranker" in models:
        return Ranker.read(models["ranker"])
    if "style" in models or not (language.folder / "planning_ranker.tsv").is_file():
        return None
    return Ranker.read(language.table("planning_ranker")[1:])


def _opening(context: Context, inventory: Inventory) -> Frontier:
    start = Frontier()
    # A name that is itself a fact has to be said again.
    if context.topic and inventory.name_bits.keys().isdisjoint(context.topic):
        start.named = sum([1 << entity for entity in context.topic])
        start.topic, start.is_salient = context.topic, True
    return start
