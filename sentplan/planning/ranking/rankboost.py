"""RankBoost (Freund, Iyer, Schapire and Singer 2003) over thresholded counts, as in SPaRKy."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from math import isfinite
from typing import TYPE_CHECKING, NamedTuple

from sentplan.errors import LexiconError
from sentplan.planning.ranking.features import plan_features

if TYPE_CHECKING:
    from sentplan.planning.plan import Plan

_SMOOTHING = 1e-3


class Rule(NamedTuple):
    """Adds its weight where a feature's count reaches the threshold."""

    feature: str
    threshold: float
    weight: float


class Preference(NamedTuple):
    """Two items by their numbers."""

    better: int
    worse: int
    strength: float = 1.0


class Ranker:
    """A `Scorer`."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = tuple(rules)
        self._by_feature: dict[str, list[Rule]] = {}
        for rule in self.rules:
            self._by_feature.setdefault(rule.feature, []).append(rule)

    @classmethod
    def read(cls, rows: object) -> Ranker:
        """From rows of feature, threshold and weight, as a lexicon or a grammar holds them."""
        try:
            assert isinstance(rows, Iterable)
            rules = [Rule(str(name), float(least), float(weight)) for name, least, weight in rows]
            assert all(isfinite(rule.weight) for rule in rules)
        except (AssertionError, TypeError, ValueError):
            raise LexiconError("The ranker's rules are damaged. Train it again.") from None
        return cls(rules)

    def score(self, plan: Plan) -> float:
        return self.score_features(plan_features(plan))

    def score_features(self, counts: Mapping[str, float]) -> float:
        known = self._by_feature
        return sum(
            rule.weight
            for name, count in counts.items()
            if name in known
            for rule in known[name]
            if count >= rule.threshold
        )


def train(
    items: Sequence[Mapping[str, float]],
    preferences: Sequence[Preference],
    *,
    offsets: Sequence[float] | None = None,
    rounds: int = 200,
    shrinkage: float = 0.3,
    least_items: int = 3,
) -> Ranker:
    """Rules under which each better item outscores its worse one.

    With `offsets`, the rules learn only what those scores get wrong. A rule must hold of
    `least_items` items.
    """
    import numpy as np

    tests, rows, columns = _indicators(items, least_items)
    if not (tests and preferences):
        return Ranker(())
    item_of, test_of = np.array(rows), np.array(columns)
    better, worse, strength = (np.array(column) for column in zip(*preferences, strict=True))
    scores = np.zeros(len(items)) if offsets is None else np.array(offsets, dtype=float)
    weights: dict[int, float] = {}
    for _ in range(rounds):
        # The cap keeps a few pairs that no rule can order from taking all the attention.
        urgency = strength * np.exp(np.clip(scores[worse] - scores[better], -30, 2))
        urgency /= urgency.sum()
        potential = np.bincount(better, urgency, len(items)) - np.bincount(
            worse, urgency, len(items)
        )
        best = int(np.abs(np.bincount(test_of, potential[item_of], len(tests))).argmax())
        holds = np.zeros(len(items))
        holds[item_of[test_of == best]] = 1
        verdict = holds[better] - holds[worse]
        right, wrong = urgency[verdict > 0].sum(), urgency[verdict < 0].sum()
        weight = shrinkage * float(np.log((right + _SMOOTHING) / (wrong + _SMOOTHING))) / 2
        scores += weight * holds
        weights[best] = weights.get(best, 0.0) + weight
    rules = (Rule(*tests[test], round(weight, 4)) for test, weight in weights.items())
    return Ranker(sorted(rule for rule in rules if rule.weight))


def _indicators(
    items: Sequence[Mapping[str, float]], least_items: int
) -> tuple[list[tuple[str, float]], list[int], list[int]]:
    """Every test "count >= threshold", and the (item, test) pairs for which one holds."""
    holders: dict[str, list[tuple[float, int]]] = {}
    for number, counts in enumerate(items):
        for name, count in counts.items():
            if count > 0:
                holders.setdefault(name, []).append((count, number))
    tests: list[tuple[str, float]] = []
    rows: list[int] = []
    columns: list[int] = []
    for name, counted in sorted(holders.items()):
        for threshold in sorted({count for count, _ in counted}):
            passing = [number for count, number in counted if count >= threshold]
            if least_items <= len(passing) < len(items):
                rows += passing
                columns += [len(tests)] * len(passing)
                tests.append((name, threshold))
    return tests, rows, columns
