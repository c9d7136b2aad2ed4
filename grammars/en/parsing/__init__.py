"""From the labels of spaCy's English models, which are ClearNLP's, to Universal Dependencies."""

from __future__ import annotations

from collections.abc import Collection

from sentplan.tree.conllu import Token

from .entities import person_term
from .examples import fault, has_plural_name, settle, stand_ins
from .repairs import repair
from .sentence import Sentence
from .structure import restructure
from .tags import retag
from .vocabulary import Tables, Vocabulary

__all__ = [
    "Conversion",
    "converts",
    "fault",
    "has_plural_name",
    "person_term",
    "settle",
    "stand_ins",
]


def converts(labels: Collection[str]) -> bool:
    """Whether a model with these dependency labels needs the conversion."""
    return "pobj" in labels


class Conversion:
    """It needs the model's tags and tree alone, and finds the lemmas and features itself."""

    def __init__(self, tables: Tables) -> None:
        self._vocabulary = Vocabulary(tables)

    def __call__(self, tokens: list[Token], *, repaired: bool = True) -> list[Token]:
        """The tokens come with a Penn Treebank tag in the place of `upos`."""
        if not tokens:
            return []
        sentence = Sentence(tokens, self._vocabulary)
        if repaired:
            repair(sentence)
        restructure(sentence)
        retag(sentence)
        return sentence.tokens()
