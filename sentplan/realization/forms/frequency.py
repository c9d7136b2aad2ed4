"""The baseline: the form that the training text has most often, whatever the context."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from math import log

import numpy as np

from sentplan.realization.forms.choice import Gap, tokens
from sentplan.realization.forms.stored import StoredScorer

_LONGEST_PHRASE = 3
_MOST_PHRASES = 200_000


class FrequencyScorer(StoredScorer):
    kind = "frequency"

    def scores(self, left: str, gap: Gap, right: str) -> list[float]:
        return [self._score(tokens(candidate.text.lower())) for candidate in gap.candidates]

    def _score(self, words: list[str]) -> float:
        """The phrase's own count, with the counts of its words to break ties."""
        whole = self._log_count(" ".join(words[:_LONGEST_PHRASE]))
        return whole + sum(map(self._log_count, words)) / 1000

    def _log_count(self, phrase: str) -> float:
        row = self.ids["phrases"].get(phrase)
        return 0.0 if row is None else float(self.weights["phrases"][row])


def count_forms(sentences: Iterable[str]) -> FrequencyScorer:
    counts: Counter[str] = Counter()
    for sentence in sentences:
        words = tokens(sentence.lower())
        for length in range(1, _LONGEST_PHRASE + 1):
            counts.update(
                " ".join(words[start : start + length]) for start in range(len(words) - length + 1)
            )
    kept = counts.most_common(_MOST_PHRASES)
    weights = np.array([log(count + 1) for _, count in kept], np.float32)
    return FrequencyScorer({"phrases": weights}, {"phrases": [phrase for phrase, _ in kept]})
