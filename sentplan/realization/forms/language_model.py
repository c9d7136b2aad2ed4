"""The LSTM language model of Dušek and Jurčíček (2019), which sees only the words to the left."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from sentplan.realization.forms.choice import Gap, tokens
from sentplan.realization.forms.recurrent import Lstm, State
from sentplan.realization.forms.stored import Array, StoredScorer

UNKNOWN, START = "<unknown>", "<start>"
"""The first two words of the vocabulary."""
HISTORY = 24
_UNKNOWN_COST = 10.0
"""The unknown word's probability is shared by all the words that the model lacks."""


class LanguageModelScorer(StoredScorer):
    kind = "lstm"

    def scores(self, left: str, gap: Gap, right: str) -> list[float]:
        history = self._rows([START, *tokens(left.lower())][-HISTORY:])
        state = self._lstm.run(self.weights["words"][history])
        first = self._next_words(state)
        return [
            self._score(self._rows(tokens(one.text.lower())), state, first)
            for one in gap.candidates
        ]

    def _score(self, rows: list[int], state: State, expected: Array) -> float:
        total = -_UNKNOWN_COST * rows.count(0)
        for position, row in enumerate(rows):
            if position:
                state = self._lstm.run(self.weights["words"][rows[position - 1 : position]], state)
                expected = self._next_words(state)
            total += float(expected[row])
        return total

    def _next_words(self, state: State) -> Array:
        logits = self.weights["words"] @ state[0] + self.weights["bias"]
        logits -= logits.max()
        normalised: Array = logits - np.log(np.exp(logits).sum())
        return normalised

    def _rows(self, words: list[str]) -> list[int]:
        return [self.ids["words"].get(word, 0) for word in words]

    @cached_property
    def _lstm(self) -> Lstm:
        return Lstm(self.weights, "lstm")
