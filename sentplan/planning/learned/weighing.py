"""The features of a plan under a corpus's wording model."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import islice
from operator import mul
from typing import NamedTuple

from sentplan.meaning import Slot
from sentplan.meaning.facts import NAME
from sentplan.planning.assembly import Assembler
from sentplan.planning.frontier import Frontier, Step
from sentplan.planning.learned.phrases import (
    act_unit,
    fact_unit,
    labelled_words,
    open_parts,
    parts_of,
    value_word,
)
from sentplan.planning.learned.wording import FEATURES, Expectation, Phrasing, WordingModel
from sentplan.planning.options import Option
from sentplan.planning.outline import outlined
from sentplan.planning.points import Inventory, Point
from sentplan.planning.repertoire import Repertoire
from sentplan.planning.unseen.open_world import VARIANT
from sentplan.planning.weighing import Weigher

ESTIMATE = "estimate"

_MOST_UNITS = 24


class _Progress(NamedTuple):
    closed: Phrasing = Phrasing()
    """The finished sentences."""
    steps: tuple[Step, ...] = ()
    """Those of the open sentence."""
    whole: Phrasing = Phrasing()
    gain: float = 0.0


class LearnedWeigher(Weigher):
    """A step is first weighed by its wording alone, and then by the sentence that it makes."""

    def __init__(
        self,
        inventory: Inventory,
        max_words: int,
        worn: Mapping[str, float],
        repertoire: Repertoire,
        model: WordingModel,
        weights: Mapping[str, float],
    ) -> None:
        super().__init__(inventory, max_words, worn)
        self._repertoire, self._model = repertoire, model
        self._shapes = [token.shape for token in inventory.tokens]
        self._gains = [weights[name] for name in FEATURES]
        self._estimate_weight = weights[ESTIMATE]
        self._progress: dict[Frontier, _Progress] = {}
        self._estimates: dict[object, float] = {}
        self._sentences: dict[object, tuple[str, ...]] = {}
        self._expectations: dict[tuple[str, str | None], Expectation] = {}

    def features(self, plan: Frontier) -> dict[str, float]:
        counts = super().features(plan)
        counts.pop(ESTIMATE, None)
        return counts | dict(zip(FEATURES, self.phrasing(plan), strict=True))

    def phrasing(self, plan: Frontier) -> tuple[float, ...]:
        return self._progress[plan].whole.features

    def of_option(self, option: Option, is_detailed: bool) -> Mapping[str, float]:
        features = {**super().of_option(option, False), ESTIMATE: self._estimate(option)}
        # Where the corpus has nothing to tell, the order of the written entries counts for more.
        if "rank" in features and not all(map(self._model.knows, self._units(option.points))):
            features["unseen_rank"] = features.pop("rank")
        return features

    def of_step(self, frontier: Frontier, step: Step, is_detailed: bool) -> list[str]:
        names = super().of_step(frontier, step, is_detailed)
        # A corpus shows how any sentence opens, but not how a wording that it lacks is joined.
        entry = step.option.wording.entry
        if step.operation == "period" and entry is not None and entry.origin != "learned":
            names.append("unlearned_period")
        return names

    def advanced(self, frontier: Frontier, step: Step, score: float, length: int) -> Frontier:
        """The step carried out, with the worth of its sentence in place of the estimate."""
        before = self._progress.get(frontier, _Progress())
        opens = step.operation == "period"
        closed = before.whole if opens else before.closed
        steps = (step,) if opens else (*before.steps, step)
        context = (".",) if any(closed.features) else ()
        expectation = self._expectation(step.option.first)
        whole = expectation.extended(closed, context + self._sentence(steps), len(context))
        gain = sum(map(mul, whole.features, self._gains))
        score += gain - before.gain - self._estimate_weight * self._estimate(step.option)
        new = frontier.advanced(step, score, length)
        self._progress[new] = _Progress(closed, steps, whole, gain)
        return new

    def _sentence(self, steps: tuple[Step, ...]) -> tuple[str, ...]:
        key = tuple([(one.option.wording, one.option.covers, one[0], *one[2:5]) for one in steps])
        if key not in self._sentences:
            tree = Assembler(self._inventory, self._repertoire).sentence(outlined(steps)[0])
            draft = self._repertoire.language.draft([tree], self._shapes)
            self._sentences[key] = labelled_words(parts_of(draft), self._labels)
        return self._sentences[key]

    def _estimate(self, option: Option) -> float:
        key = option.wording, option.covers
        if key not in self._estimates:
            wording, point = option.wording, option.first
            labels = dict.fromkeys(wording.slots, value_word(NAME))
            for fact, said in zip(wording.facts, option.points, strict=False):
                if isinstance(fact.value, Slot) and said.slots:
                    labels[fact.value.number] = self._labels[said.slots[0]]
            words = labelled_words(open_parts(wording.tree, self._repertoire.language), labels)[:-1]
            units = (*self._units(option.points), act_unit(point.act))
            features = self._model.worth(words, int(wording.is_predicate), units, point.domain)
            self._estimates[key] = sum(map(mul, features, self._gains))
        return self._estimates[key]

    @cached_property
    def _labels(self) -> dict[int, str]:
        """What stands for each slot in the counted phrases: its relation, or its very value."""
        labels = {}
        for slot, token in enumerate(self._inventory.tokens):
            if self._inventory.entity_at(slot) is not None:
                labels[slot] = value_word(NAME)
            elif self._model.knows(fact_unit(token.relation, token.literal or "")):
                labels[slot] = str(token.literal)
            else:
                labels[slot] = value_word(self._counted(token.relation))
        return labels

    def _expectation(self, point: Point) -> Expectation:
        """What to expect of the sentences of one act, given all the facts of such acts."""
        key = point.act, point.domain
        if key not in self._expectations:
            points = [one for move in self._inventory.moves for one in move.points]
            units = [
                self._model.narrowed(unit, one.domain)
                for one in islice((one for one in points if one.act == point.act), _MOST_UNITS)
                for unit in self._units([one])
            ]
            self._expectations[key] = self._model.expectation(
                [*units, self._model.narrowed(act_unit(point.act), point.domain)], None
            )
        return self._expectations[key]

    def _counted(self, relation: str) -> str:
        """A variant that the corpus lacks is worded much as its relation is."""
        return relation if self._model.knows(relation) else relation.partition(VARIANT)[0]

    def _units(self, points: Iterable[Point]) -> list[str]:
        units = []
        for point in points:
            if point.relation and point.relation != NAME:
                own = fact_unit(point.relation, point.literal)
                units.append(own if self._model.knows(own) else self._counted(point.relation))
        return units
