"""Shallow clause trees from morphological analysis alone, for want of a Czech parser.

Words get their readings, agreeing words join into phrases, and the phrases of each clause hang
on its verb. The result is in Universal Dependencies, so it takes the same road as any parse.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sentplan.tree.conllu import Token

from .clauses import link_sentence
from .phrases import find_phrases
from .readings import Marked, Reader
from .words import Word

if TYPE_CHECKING:
    from ..rules import Czech


def parse(text: str, values: Sequence[Marked], grammar: Czech) -> list[Token]:
    """Each marked value becomes one token, whose lemma is its base form."""
    classes = grammar.resources.classes
    words = Reader(grammar).words(text, values)
    if words:
        link_sentence(find_phrases(words, classes), classes)
    return [_token(word, grammar) for word in words]


def _token(word: Word, grammar: Czech) -> Token:
    """The plural of "rajčata" as a sample is the value's own, and no demand of its slot."""
    token = word.token()
    if word.is_value and grammar.shape(word.lemma).Number == "Plur":
        token.feats.pop("Number", None)
    return token
