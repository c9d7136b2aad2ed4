"""How varied a set of texts is."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import log2
from typing import NamedTuple

from sentplan.evaluation.overlap import words


class Variety(NamedTuple):
    distinct_texts: float
    """The percentage of texts that differ."""
    vocabulary: int
    trigrams: int
    """The number of different runs of three words."""
    entropy: float
    """Of words, in bits."""
    length: float
    """The mean number of tokens."""


def measure_variety(texts: Sequence[str]) -> Variety:
    tokenised = [words(text) for text in texts]
    counts = Counter(word for text in tokenised for word in text)
    total = counts.total()
    trigrams = {gram for text in tokenised for gram in zip(text, text[1:], text[2:], strict=False)}
    return Variety(
        distinct_texts=100 * len(set(texts)) / len(texts),
        vocabulary=len(counts),
        trigrams=len(trigrams),
        entropy=sum(count / total * log2(total / count) for count in counts.values()),
        length=total / len(texts),
    )
