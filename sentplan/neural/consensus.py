"""Ordering a beam by how much each candidate agrees with the others (minimum Bayes risk).

The likeliest text is shorter and barer than what people write. The one that shares most with all
likely texts is not.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import exp

from sentplan.neural.samples import Hypothesis, Tokens

_TEMPERATURE = 0.3
_RECALL_WEIGHT = 3


def by_consensus(beam: Sequence[Hypothesis]) -> list[Hypothesis]:
    best = max((candidate.score for candidate in beam), default=0)
    voters = [(_ngrams(tokens), exp((score - best) / _TEMPERATURE)) for tokens, score in beam]
    support = [sum(weight * _overlap(own, other) for other, weight in voters) for own, _ in voters]
    return [beam[at] for at in sorted(range(len(beam)), key=lambda at: -support[at])]


def _ngrams(tokens: Tokens) -> frozenset[tuple[Tokens, int]]:
    """Numbered, so that a set can hold one that occurs twice."""
    counts = Counter(tokens[at : at + n] for n in (1, 2, 3) for at in range(len(tokens) - n + 1))
    return frozenset((gram, number) for gram, count in counts.items() for number in range(count))


def _overlap(own: frozenset[tuple[Tokens, int]], other: frozenset[tuple[Tokens, int]]) -> float:
    return len(own & other) / (len(own) + _RECALL_WEIGHT * len(other))
