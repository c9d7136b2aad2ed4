"""The regular mistakes of a parser that was trained on news and is given reviews."""

from __future__ import annotations

from .sentence import Sentence


def repair(sentence: Sentence) -> None:
    pass
