"""A small network that reads both sides of a gap, and the grammar's cues, and scores readings.

It scores a candidate's tags and not its letters, so what it learns from one word holds for
every other, and for names that it has never seen.
"""

from __future__ import annotations

from functools import cached_property

import numpy as np

from sentplan.realization.forms.choice import Candidate, Gap, tokens
from sentplan.realization.forms.recurrent import Lstm
from sentplan.realization.forms.stored import Array, StoredScorer

WINDOW = 7
"""Words read on each side."""
NOTHING = ""
"""Row 0 of each table: padding, and any feature that training never saw."""
_EDGE = "<edge>"


def word_features(word: str) -> tuple[str, ...]:
    lower = word.lower()
    shape = "digit" if word[:1].isdigit() else "lower" if word == lower else "capital"
    return f"word={lower}", f"start={lower[:4]}", f"end2={lower[-2:]}", f"end3={lower[-3:]}", shape


def windows(left: str, right: str) -> tuple[list[str], list[str]]:
    """The words on each side, from the farthest to the nearest."""
    edge = [_EDGE] * WINDOW
    return (edge + tokens(left))[-WINDOW:], (tokens(right) + edge)[:WINDOW][::-1]


def reading_features(candidate: Candidate) -> list[list[str]]:
    """The features of each reading. With no tags, the form's ending has to stand for them."""
    if candidate.tags:
        return [tag.split("|") for tag in candidate.tags]
    first = candidate.text.lower().partition(" ")[0]
    return [["untagged", *(f"end{length}={first[-length:]}" for length in (1, 2, 3))]]


class TwoSidedScorer(StoredScorer):
    kind = "context"

    def scores(self, left: str, gap: Gap, right: str) -> list[float]:
        before, after = windows(left, right)
        weights = self.weights
        cues = [self.ids["cues"].get(cue, 0) for cue in gap.cues]
        context = np.concatenate(
            [
                self._left.run(self._embedded(before))[0],
                self._right.run(self._embedded(after))[0],
                weights["cues"][cues].sum(axis=0),
            ]
        )
        hidden = np.tanh(weights["hidden.weight"] @ context + weights["hidden.bias"])
        # The last column of a tag's row is its weight whatever the context.
        worth = (weights["tags"] @ np.append(hidden, np.float32(1))).tolist()
        rows = self.ids["tags"]
        return [
            float(
                np.logaddexp.reduce(
                    [
                        sum(worth[rows.get(name, 0)] for name in reading)
                        for reading in reading_features(candidate)
                    ]
                )
            )
            for candidate in gap.candidates
        ]

    def _embedded(self, words: list[str]) -> Array:
        ids = self.ids["words"]
        rows = [[ids.get(name, 0) for name in word_features(word)] for word in words]
        summed: Array = self.weights["words"][rows].sum(axis=1)
        return summed

    @cached_property
    def _left(self) -> Lstm:
        return Lstm(self.weights, "left")

    @cached_property
    def _right(self) -> Lstm:
        return Lstm(self.weights, "right")
