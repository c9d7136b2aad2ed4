"""The grammar's word lists, read once."""

from __future__ import annotations

from collections.abc import Container
from functools import cache
from pathlib import Path

from sentplan.realization.grammar import Table, read_table

_FOLDER = Path(__file__).parent


@cache
def table(name: str) -> Table:
    return read_table(_FOLDER / f"{name}.tsv")


def pairs(name: str) -> dict[str, str]:
    return {row[0]: row[1] for row in table(name)}


def classes(name: str) -> dict[str, frozenset[str]]:
    """The members of each class, from rows that open with the class's name."""
    members: dict[str, list[str]] = {}
    for row in table(name):
        members.setdefault(row[0], []).extend(row[1:])
    return {role: frozenset(words) for role, words in members.items()}


def longest_ending(word: str, endings: Container[str]) -> str:
    """The longest of `endings` that the word ends in, or ""."""
    starts = range(max(0, len(word) - 20), len(word))
    return next((word[start:] for start in starts if word[start:] in endings), "")


ADJECTIVES = classes("adjectives")
FUNCTION_WORDS = classes("function_words")
NOUNS = classes("nouns")
VERBS = classes("verbs")
