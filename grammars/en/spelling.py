"""The spelling rules that nouns, verbs and adjectives share."""

from __future__ import annotations

import re

# Patterns are left for `re` to compile on first use, since most sentences need none of them.
_SHORT_SYLLABLE = r"(?:[^aeiou]|qu|^)[aeiou][b-df-gj-np-tvz]$|[^aeiou]y[bmnp]$"
_VOWEL_GROUP = r"[aeiouáéíóúàèâêîôûäëïöü]+|(?<=[^aeiou])y"
_SILENT_E = r"[aeiouy].*(?:[^aeiouyl]|[aeiouy]l|[gq]u)e$"
_NUMERAL = r"[-+−]?(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]+)?"
_HARD_CH = ("stomach", "monarch", "triarch", "oligarch", "epoch", "tech", "psych")


def with_s(word: str) -> str:
    """rooms, dishes, bakeries"""
    if _ends_in_consonant_y(word):
        return word[:-1] + "ies"
    is_sibilant = word.endswith(("s", "x", "z", "ch", "sh")) and not word.endswith(_HARD_CH)
    return word + ("es" if is_sibilant else "s")


def without_s(word: str) -> str:
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return (
        word[:-2] if word.endswith(("sses", "xes", "zzes", "tzes", "ches", "shes")) else word[:-1]
    )


def with_e_ending(word: str, ending: str, doubled: bool) -> str:
    """The word with -ed, -er or -est: served, cosier, biggest."""
    if word.endswith("e"):
        return word + ending[1:]
    if _ends_in_consonant_y(word):
        return word[:-1] + "i" + ending
    return word + word[-1] * doubled + ending


def ends_in_short_syllable(word: str) -> bool:
    """One vowel, then one consonant that can double: "stop", but not "seat" or "fix"."""
    has_vowel = word[-2:-1] in "aeiouy" and word[-1:] not in "aeiouhwxy"
    return has_vowel and bool(re.search(_SHORT_SYLLABLE, word[-4:]))


def syllables(word: str) -> int:
    return len(re.findall(_VOWEL_GROUP, word)) - bool(re.search(_SILENT_E, word[-20:]))


def is_numeral(text: str) -> bool:
    """A number as it is typed: "-1,250.5"."""
    return text[-1:].isdigit() and re.fullmatch(_NUMERAL, text) is not None


def cased_like(typed: str, form: str) -> str:
    """A lower-case form with the capitals of the word as typed: Bakery gives Bakeries."""
    lower = typed.lower()
    if typed == lower or len(typed) != len(lower):
        return form
    if typed.isupper() and len(typed) > 1:
        return form.upper()
    kept = next((n for n in range(len(lower), 0, -1) if form.startswith(lower[:n])), 0)
    return typed[:kept] + form[kept:] if kept else form.capitalize()


def _ends_in_consonant_y(word: str) -> bool:
    before = word[-2:-1]
    return word.endswith("quy") or (word[-1:] == "y" and before.isalnum() and before not in "aeiou")
