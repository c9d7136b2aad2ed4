"""Sentences as the runs of words that a corpus is counted in."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from sentplan.planning.trees import nodes
from sentplan.realization import Draft, Language
from sentplan.tree import NO_FEATURES, Node

LONGEST_PHRASE = 4
ANY_VALUE = "<>"

_WORD = re.compile(r"\w+(?:['-]\w+)*|'\w+|[^\w\s]")


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def value_word(relation: str) -> str:
    return f"<{relation.replace(' ', '_')}>"


def is_value(word: str) -> bool:
    return len(word) > 1 and word[0] == "<"


def anonymous(words: Sequence[str]) -> list[str]:
    return [ANY_VALUE if is_value(word) else word for word in words]


def phrases(words: Sequence[str]) -> Iterator[str]:
    """Every run of one to four words."""
    for first in range(len(words)):
        for after in range(first + 1, min(first + LONGEST_PHRASE, len(words)) + 1):
            yield " ".join(words[first:after])


def fact_unit(relation: str, literal: object = None) -> str:
    """What phrases are counted under: a relation, with its value where that picks the words."""
    return relation if literal is None else f"{relation}={str(literal).casefold()}"


def act_unit(act: str) -> str:
    return f"{act}()"


def parts_of(draft: Draft) -> tuple[str | int, ...]:
    """Its fixed texts, with the number of each slot between them."""
    return tuple([piece.text if piece.slot is None else piece.slot for piece in draft.pieces])


@lru_cache(maxsize=16384)
def open_parts(tree: Node, language: Language) -> tuple[str | int, ...]:
    slots = max((node.slot for node in nodes(tree) if node.slot is not None), default=0)
    return parts_of(language.draft([tree], [NO_FEATURES] * (slots + 1)))


def labelled_words(parts: Sequence[str | int], labels: Mapping[int, str]) -> tuple[str, ...]:
    words: list[str] = []
    text = ""
    for part in parts:
        if isinstance(part, int) and is_value(labels[part]):
            words += [*words_of(text), labels[part]]
            text = ""
        else:
            text += labels[part] if isinstance(part, int) else part
    return (*words, *words_of(text))
