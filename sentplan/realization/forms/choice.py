"""The one interface of all scorers, and the search over a sentence's gaps together."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sentplan.errors import RealizationError

CONTEXT = 300
"""A gap sees this many characters on each side, so that time is linear in a long text."""
_PASSES = 3
_TOKEN = re.compile(r"\w+|[^\w\s]")


class Candidate(NamedTuple):
    text: str
    tags: tuple[str, ...] = ()
    """Each reading that the grammar gives the form, as features joined by `|`."""
    prior: float = 0.0
    """How much the grammar favours it. This is added to its score."""


class Gap(NamedTuple):
    """The forms that may stand in one place, the grammar's favourite first."""

    candidates: tuple[Candidate, ...]
    cues: tuple[str, ...] = ()
    """What the grammar noticed about the value and its surroundings."""


class Blank(NamedTuple):
    """A gap whose candidates depend on the text around it."""

    placeholder: str
    """What its neighbours see until it is filled."""
    gap: Callable[[str, str], Gap]


class Example(NamedTuple):
    """A gap with the form that stood in it, for training."""

    left: str
    gap: Gap
    right: str
    form: str
    tag: str = ""
    """How the right reading's tag begins, where a treebank says so."""


class Scorer(ABC):
    """Implement `scores`. Scorers do not change once made, so threads share them."""

    @abstractmethod
    def scores(self, left: str, gap: Gap, right: str) -> Sequence[float]:
        """One score for each candidate, as a logarithm of its likelihood."""

    def best(self, left: str, gap: Gap, right: str) -> str:
        """The likeliest candidate. A tie goes to the earlier one."""
        if not gap.candidates:
            raise RealizationError(
                f"The gap after {left[-40:]!r} has no candidates. Give one or more."
            )
        if len(gap.candidates) == 1:
            return gap.candidates[0].text
        scored = zip(gap.candidates, self.scores(left, gap, right), strict=True)
        return max(scored, key=lambda pair: pair[0].prior + pair[1])[0].text

    def choose(self, pieces: Sequence[str | Blank | Sequence[str]]) -> list[str]:
        """The text of each piece: a string is fixed, and a list or a `Blank` is a gap."""
        return choose_together(pieces, self.best)


def choose_together(
    pieces: Sequence[str | Blank | Sequence[str]], best: Callable[[str, Gap, str], str]
) -> list[str]:
    """Fill the gaps from the left, then revise each in the light of the others."""
    blanks = {
        index: _as_blank(piece) for index, piece in enumerate(pieces) if not isinstance(piece, str)
    }
    texts = [
        piece if isinstance(piece, str) else blanks[index].placeholder
        for index, piece in enumerate(pieces)
    ]
    decided_in: dict[int, tuple[str, str]] = {}
    for _ in range(_PASSES):
        for index, blank in blanks.items():
            left = "".join(texts[max(0, index - CONTEXT) : index])[-CONTEXT:]
            right = "".join(texts[index + 1 : index + CONTEXT])[:CONTEXT]
            if decided_in.get(index) != (left, right):
                decided_in[index] = (left, right)
                texts[index] = best(left, blank.gap(left, right), right)
    return texts


def tokens(text: str) -> list[str]:
    """Words and single marks."""
    return _TOKEN.findall(text)


def _as_blank(piece: Blank | Sequence[str]) -> Blank:
    if isinstance(piece, Blank):
        return piece
    gap = Gap(tuple(map(Candidate, piece)))
    return Blank("".join(piece[:1]), lambda left, right: gap)
