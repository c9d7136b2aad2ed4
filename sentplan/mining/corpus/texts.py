"""References, aligned with their meanings and cut into sentences."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from sentplan.meaning import Meaning
from sentplan.mining.alignment import Alignment, Mention

MAX_TEXT_LENGTH = 2000

# Corpora that come tokenised have a space before each mark, clitic and ending.
_LOOSE_MARK = re.compile(
    r" (?=[,.!?;:%)](?: |$)|n't\b|['’][a-z]{1,2}\b)|(?<=\() | -(?=(?:s|ly|er|est)\b)"
)
_SENTENCE_END = re.compile(r"[.!?]+(?= )")
_ABBREVIATION = re.compile(r"(?:^|[\s.])[A-Z][a-z]?$")


class Text(NamedTuple):
    """A reference that says all of its meaning and no more."""

    text: str
    meaning: Meaning
    alignment: Alignment
    domain: str | None
    """The category of a set of triples; acts have their own domains."""
    row: int
    file: str | None


def tidied(text: str) -> str:
    return _LOOSE_MARK.sub("", text.replace("’", "'"))


def sentence_spans(text: str, mentions: tuple[Mention, ...]) -> Iterator[tuple[int, int]]:
    """No sentence ends inside a value, or at an initial or a title such as "St."."""
    start = 0
    for mark in _SENTENCE_END.finditer(text):
        end = mark.end()
        if any(one.start < end < one.end for one in mentions):
            continue
        closes_value = any(one.end in (end, mark.start()) for one in mentions)
        if closes_value and any(one.end == end for one in mentions):
            if not text[end + 1].isupper():
                continue
        elif not closes_value and _ABBREVIATION.search(text[max(start, end - 5) : mark.start()]):
            continue
        yield start, end
        start = end + 1
    yield start, len(text)
