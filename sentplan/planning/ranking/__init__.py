"""Ranking: the interface of a scorer, and RankBoost over the features of plans and trees."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from sentplan.planning.plan import Plan


class Scorer(Protocol):
    def score(self, plan: Plan) -> float:
        """Higher is better. It adds to the search's score, in which a fault costs 1 to 4."""
