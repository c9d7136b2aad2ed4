"""Comparison, and the order of adjectives before a noun."""

from __future__ import annotations

from functools import lru_cache

from .spelling import cased_like, ends_in_short_syllable, syllables, with_e_ending
from .tables import ADJECTIVES, table

_IRREGULAR = {word: forms for word, *forms in table("irregular_degrees")}
_POSITIVE_OF = {form: word for word, forms in reversed(_IRREGULAR.items()) for form in forms}
_CLASSES = list(ADJECTIVES)[: list(ADJECTIVES).index("purpose") + 1]
RANKED = {word: rank for rank, name in enumerate(_CLASSES) for word in ADJECTIVES[name]}
_CLASSIFYING_ENDINGS = ("al", "ic", "ar", "ary")


@lru_cache(maxsize=4096)
def compared(adjective: str, degree: str) -> str:
    """cheaper, best, more comfortable. It may be typed in any degree."""
    superlative = degree == "Sup"
    word = adjective.lower()
    if word not in _IRREGULAR:
        word = _POSITIVE_OF.get(word, word)
    if word in _IRREGULAR:
        return cased_like(adjective, _IRREGULAR[word][superlative])
    if stem := _compared_stem(word):
        return cased_like(adjective, stem + ("est" if superlative else "er"))
    if _takes_ending(word) and adjective not in ADJECTIVES["takes_more"]:
        return with_ending(adjective, degree)
    opening = word.replace("-", " ").partition(" ")[0]
    if opening in ADJECTIVES["compared_first"]:
        return compared(adjective[: len(opening)], degree) + adjective[len(opening) :]
    first, _, rest = adjective.partition(" ")
    plain = rest if first in _IRREGULAR["much"] and rest else adjective
    return f"{_IRREGULAR['much'][superlative]} {plain}"


def with_ending(adjective: str, degree: str) -> str:
    """The form in -er or -est, whether or not it is the usual one: "stupidest"."""
    word = adjective.lower()
    doubled = syllables(word) == 1 and ends_in_short_syllable(word)
    return cased_like(adjective, with_e_ending(word, "est" if degree == "Sup" else "er", doubled))


def listed_rank(adjective: str) -> int | None:
    """Where an adjective of a known class stands: opinion, size, age, ..., material, purpose."""
    return RANKED.get(adjective.lower())


@lru_cache(maxsize=4096)
def rank(adjective: str) -> int:
    """The same for any adjective, guessing from its form."""
    listed = listed_rank(adjective)
    if listed is not None:
        return listed
    if adjective[:1].isupper():
        return _CLASSES.index("origin")
    if adjective.endswith(_CLASSIFYING_ENDINGS):
        return _CLASSES.index("purpose")
    return _CLASSES.index("condition" if adjective.endswith("ed") else "opinion")


def _compared_stem(word: str) -> str:
    """ "cheap" of "cheaper", "cosi" of "cosiest"; "" for a word that is not compared."""
    stem = word.removesuffix("est") if word.endswith("est") else word.removesuffix("er")
    if stem == word or word in ADJECTIVES["plain"] or not word.isalpha() or not syllables(stem):
        return ""
    is_short = syllables(stem) == 1 or stem.endswith("i")
    return stem if is_short or {stem, stem + "e"} & ADJECTIVES["takes_er"] else ""


def _takes_ending(word: str) -> bool:
    if word in ADJECTIVES["takes_er"]:
        return True
    if not word.isalpha() or (word.endswith("ed") and len(word) > 3):
        return False
    count = syllables(word)
    return count == 1 or (count == 2 and word.endswith("y") and not word.endswith("ly"))
