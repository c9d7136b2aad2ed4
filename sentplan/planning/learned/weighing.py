"""The features of a plan under a corpus's wording model."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from operator import mul
from typing import NamedTuple

from sentplan.meaning import Slot
from sentplan.meaning.facts import NAME
from sentplan.planning.assembly import Assembler
from sentplan.planning.frontier import Frontier, Step
from sentplan.planning.learned.phrases import act_unit, fact_unit, is_value, value_word, words_of
from sentplan.planning.learned.wording import FEATURES, Chances, Phrasing, WordingModel
from sentplan.planning.options import Option
from sentplan.planning.outline import outlined
from sentplan.planning.points import Inventory
from sentplan.planning.repertoire import Repertoire
from sentplan.planning.weighing import Weigher
from sentplan.realization import Draft
from sentplan.tree import NO_FEATURES

ESTIMATE = "estimate"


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
        self._estimates: dict[Option, float] = {}

    def features(self, plan: Frontier) -> dict[str, float]:
        counts = super().features(plan)
        counts.pop(ESTIMATE, None)
        return counts | dict(zip(FEATURES, self.phrasing(plan), strict=True))

    def phrasing(self, plan: Frontier) -> tuple[float, ...]:
        return self._progress[plan].whole.features

    def of_option(self, option: Option, is_detailed: bool) -> Mapping[str, float]:
        features = {**super().of_option(option, False), ESTIMATE: self._estimate(option)}
        # Where the corpus has nothing to tell, the order of the written entries counts for more.
        if "rank" in features and not all(map(self._model.knows, self._units([option]))):
            features["unseen_rank"] = features.pop("rank")
        return features

    def advanced(self, frontier: Frontier, step: Step, score: float, length: int) -> Frontier:
        """The step carried out, with the worth of its sentence in place of the estimate."""
        before = self._progress.get(frontier, _Progress())
        opens = step.operation == "period"
        closed = before.whole if opens else before.closed
        steps = (step,) if opens else (*before.steps, step)
        tree = Assembler(self._inventory, self._repertoire).sentence(outlined(steps)[0])
        words = _words(self._repertoire.language.draft([tree], self._shapes), self._labels)
        context = ["."] if any(closed.features) else []
        tables = self._tables([one.option for one in steps])
        whole = self._model.extended(closed, context + words, len(context), tables)
        gain = sum(map(mul, whole.features, self._gains))
        score += gain - before.gain - self._estimate_weight * self._estimate(step.option)
        new = frontier.advanced(step, score, length)
        self._progress[new] = _Progress(closed, steps, whole, gain)
        return new

    def _estimate(self, option: Option) -> float:
        if option not in self._estimates:
            wording = option.wording
            labels = dict.fromkeys(range(max(wording.slots, default=0) + 1), value_word(NAME))
            for fact, point in zip(wording.facts, option.points, strict=False):
                if isinstance(fact.value, Slot) and point.slots:
                    labels[fact.value.number] = self._labels[point.slots[0]]
            draft = self._repertoire.language.draft([wording.tree], [NO_FEATURES] * len(labels))
            words, start = _words(draft, labels)[:-1], int(wording.is_predicate)
            phrasing = self._model.extended(Phrasing(), words, start, self._tables([option]))
            self._estimates[option] = sum(map(mul, phrasing.features, self._gains))
        return self._estimates[option]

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
                labels[slot] = value_word(token.relation)
        return labels

    def _tables(self, options: Sequence[Option]) -> tuple[Chances, ...]:
        units = (*self._units(options), act_unit(options[0].first.act))
        return self._model.chances(units, options[0].first.domain)

    def _units(self, options: Sequence[Option]) -> list[str]:
        points = (point for option in options for point in (option.first, *option.points))
        units = {}
        for point in points:
            if point.relation and point.relation != NAME:
                own = fact_unit(point.relation, point.literal)
                units[own if self._model.knows(own) else point.relation] = None
        return list(units)


def _words(draft: Draft, labels: Mapping[int, str]) -> list[str]:
    words: list[str] = []
    text = ""
    for piece in draft.pieces:
        label = piece.text if piece.slot is None else labels[piece.slot]
        if piece.slot is not None and is_value(label):
            words += [*words_of(text), label]
            text = ""
        else:
            text += label
    return words + words_of(text)
