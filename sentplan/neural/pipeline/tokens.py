"""Splitting text into tokens, in a way that joins back exactly in any language."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from sentplan.neural.samples import Tokens, is_placeholder
from sentplan.realization.orthography import FINAL_MARKS

JOINER = "￭"
"""Marks the side of a token on which no space stands."""

_TOKEN = re.compile(r"\w+|[^\w\s￭]")
_CLOSING_MARKS = frozenset(",;" + FINAL_MARKS)

Cut = tuple[int, int, str]
"""The start and end of a value in a text, and the placeholder that replaces it."""


class Piece(NamedTuple):
    text: str
    opens: bool
    """It is the first word of a sentence."""


def split(text: str, cuts: Iterable[Cut] = ()) -> Tokens:
    """The tokens of a text. Cuts stand in order and do not overlap."""
    spans: list[Cut] = []
    done = 0
    for cut in (*cuts, (len(text), len(text), "")):
        spans += [(m.start(), m.end(), m[0]) for m in _TOKEN.finditer(text, done, cut[0])]
        spans.append(cut)
        done = cut[1]
    spans.pop()
    tokens = [token for _, _, token in spans]
    for at, ((_, end, left), (start, _, right)) in enumerate(pairwise(spans)):
        # Corpora that come tokenised have a space before these marks, and readers want none.
        if end < start and right not in _CLOSING_MARKS:
            continue
        # The mark goes on the punctuation, so that a word is one token wherever it stands.
        if is_placeholder(right) or (_is_punctuation(left) and not _is_punctuation(right)):
            tokens[at] += "" if is_placeholder(left) else JOINER
        else:
            tokens[at + 1] = JOINER + right
    return tuple(tokens)


def pieces(tokens: Sequence[str]) -> list[Piece]:
    """The tokens without their marks, and the spaces between them."""
    parts: list[Piece] = []
    glued = True
    for at, token in enumerate(tokens):
        if not (glued or token.startswith(JOINER)):
            parts.append(Piece(" ", False))
        parts.append(Piece(token.strip(JOINER), opens_sentence(tokens, at)))
        glued = token.endswith(JOINER)
    return parts


def opens_sentence(tokens: Sequence[str], at: int) -> bool:
    return at == 0 or tokens[at - 1].lstrip(JOINER) in tuple(FINAL_MARKS)


def proper_words(texts: Iterable[Tokens]) -> set[str]:
    """The words that keep their capital inside a sentence more often than they lose it."""
    inside = Counter(
        token for text in texts for at, token in enumerate(text) if not opens_sentence(text, at)
    )
    return {word for word in inside if word[0].isupper() and inside[word] > inside[word.lower()]}


def without_opening_capitals(tokens: Tokens, proper: Container[str]) -> Tokens:
    return tuple(
        token.lower()
        if opens_sentence(tokens, at) and token.istitle() and token not in proper
        else token
        for at, token in enumerate(tokens)
    )


def with_final_mark(tokens: Tokens) -> Tokens:
    """With a full stop, where the writer stopped at a word."""
    ends_in_word = tokens and not _is_punctuation(tokens[-1].strip(JOINER))
    return (*tokens, f"{JOINER}.") if ends_in_word else tokens


def _is_punctuation(token: str) -> bool:
    return len(token) == 1 and not token.isalnum()
