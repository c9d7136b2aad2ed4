"""From the labels of spaCy's English models, which are ClearNLP's, to Universal Dependencies."""

from __future__ import annotations

from collections.abc import Collection

from sentplan.tree.conllu import Token

from .examples import fault, settle, stand_ins
from .repairs import repair
from .sentence import Sentence
from .structure import restructure
from .tags import retag

__all__ = ["converts", "fault", "settle", "stand_ins", "to_ud"]


def converts(labels: Collection[str]) -> bool:
    """Whether a model with these dependency labels needs the conversion."""
    return "pobj" in labels


def to_ud(tokens: list[Token], tags: list[str]) -> list[Token]:
    """`tags` are the Penn Treebank tags of the tokens."""
    if not tokens:
        return []
    sentence = Sentence(tokens, tags)
    repair(sentence)
    restructure(sentence)
    retag(sentence)
    return sentence.tokens()
