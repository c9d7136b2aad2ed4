"""Scores of word overlap with references, computed by sacrebleu and NLTK."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import cast

from sentplan.extras import needs_extra

with needs_extra("eval"):
    import numpy as np
    from numpy.typing import NDArray
    from sacrebleu.metrics.base import Metric
    from sacrebleu.metrics.bleu import BLEU
    from sacrebleu.metrics.chrf import CHRF
    from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a

References = Sequence[Sequence[str]]
"""For each output, its references."""
Rows = Sequence[int] | NDArray[np.int64]

_NIST_ORDER = 5
_tokenize = Tokenizer13a()


class Overlap:
    """One metric's counts for each output, so that any subset is scored without recounting."""

    def __init__(self, metric: Metric, outputs: Sequence[str], references: References) -> None:
        self._metric = metric
        # sacrebleu wants one stream for each reference position, padded with None.
        streams = cast("list[Sequence[str]]", list(zip_longest(*references)))
        self._counts = np.array(metric._extract_corpus_statistics(outputs, streams))

    @classmethod
    def bleu(cls, outputs: Sequence[str], references: References) -> Overlap:
        return cls(BLEU(lowercase=True, force=True), outputs, references)

    @classmethod
    def chrf(cls, outputs: Sequence[str], references: References) -> Overlap:
        return cls(CHRF(word_order=2, lowercase=True), outputs, references)

    def score(self, rows: Rows | None = None) -> float:
        """The corpus score of these rows, which may repeat, or of all."""
        counts = self._counts if rows is None else self._counts[rows]
        return float(self._metric._compute_score_from_stats(counts.sum(axis=0).tolist()).score)


def bleu(outputs: Sequence[str], references: References) -> float:
    """Corpus BLEU, in lower case."""
    return Overlap.bleu(outputs, references).score()


def chrf(outputs: Sequence[str], references: References) -> float:
    """Corpus chrF++, in lower case."""
    return Overlap.chrf(outputs, references).score()


def nist(outputs: Sequence[str], references: References) -> float:
    """Corpus NIST, on the tokens that BLEU counts."""
    with needs_extra("eval"):
        from nltk.translate.nist_score import corpus_nist

    said = [words(output) for output in outputs]
    # NLTK divides by the number of n-grams of each order, so every order must occur.
    order = min(_NIST_ORDER, max(map(len, said), default=0))
    if not order:
        return 0.0
    return float(corpus_nist([[words(text) for text in own] for own in references], said, order))


def words(text: str) -> list[str]:
    return str(_tokenize(text.lower())).split()
