"""The choice of "a" or "an", which goes by sound."""

from __future__ import annotations

import re
from functools import lru_cache

from .tables import classes

_ONSETS = classes("onsets")
_BEGINNINGS = _ONSETS["vowel"] | _ONSETS["consonant"]
_UNSETTLED = frozenset(word[:3] for word in _BEGINNINGS if len(word) > 3)
_FIRST_WORD = r"[^\W\d_]+|[0-9][0-9,]*"
_VOWELS = frozenset("aeiouy")
_SAYABLE = r"(?:[^AEIOU]|[BCFGP][LR]|[DT]R|S[CKLMNPTW]R?|[CSTW]H)?[AEIOU][A-Z]"


@lru_cache(maxsize=8192)
def opens_with_vowel(text: str) -> bool:
    """an hour, a Ukrainian, a USB cable, an 8-inch screen, an $11 meal"""
    word = _first_word(text[:40])
    if not word:
        return False
    if word[0].isdigit():
        return _number_opens_with_vowel(word)
    lower = word.lower()
    if _is_spelled_out(word):
        return lower[0] in _ONSETS["vowel_letter"]
    for end in range(min(len(lower), 8), 1, -1):
        if lower[:end] in _BEGINNINGS:
            return lower[:end] in _ONSETS["vowel"]
    return lower[0] in "aeiouæœø"


def settles_onset(letters: str) -> bool:
    """Whether all words that begin with these three letters begin with the same sound."""
    return letters.lower() not in _UNSETTLED


def _first_word(text: str) -> str:
    """The first run of letters or of figures, without accents."""
    if not text.isascii():
        from unicodedata import combining, normalize

        text = "".join(letter for letter in normalize("NFKD", text) if not combining(letter))
    first = text.partition(" ")[0]
    if first.isalpha():
        return first
    found = re.search(_FIRST_WORD, text)
    return found[0] if found else ""


def _number_opens_with_vowel(digits: str) -> bool:
    """Eight, eleven and eighteen, also as 11,000 and as the year 1850."""
    if digits[0] == "8":
        return True
    length = len(digits.partition(",")[0])
    return digits[:2] in ("11", "18") and (length % 3 == 2 or length == 4)


def _is_spelled_out(word: str) -> bool:
    lower = word.lower()
    if len(word) > 1 and word.istitle():
        return False
    if len(word) == 1 or lower in _ONSETS["letters"] or _VOWELS.isdisjoint(lower):
        return word.isascii()
    if word[0].islower() and word[1].isupper():
        return True
    capitals = None if word.islower() else re.match("[A-Z]{2,}", word)
    if capitals is None or capitals[0].lower() in _ONSETS["word"]:
        return False
    is_short = len(capitals[0]) <= 3 or (word[0] == "U" and len(word) == 4)
    return is_short or not re.match(_SAYABLE, word)
