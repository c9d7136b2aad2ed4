"""The spelling rules that nouns, verbs and adjectives share."""

from __future__ import annotations

import re

_CONSONANT_Y = re.compile(r"(?:[^aeiou\W]|qu)y$")
_SIBILANT = re.compile(r"(?:s|x|z|ch|sh)$")
_SHORT_SYLLABLE = re.compile(r"(?:[^aeiou]|qu|^)[aeiou][b-df-gj-np-tvz]$|[^aeiou]y[bmnp]$")
_VOWEL_GROUP = re.compile(r"[aeiouáéíóúàèâêîôûäëïöü]+|(?<=[^aeiou])y")
_SILENT_E = re.compile(r"[aeiouy].*(?:[^aeiouyl]|[aeiouy]l|[gq]u)e$")


def with_s(word: str) -> str:
    """rooms, dishes, bakeries"""
    if _CONSONANT_Y.search(word):
        return word[:-1] + "ies"
    return word + ("es" if _SIBILANT.search(word) else "s")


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
    if _CONSONANT_Y.search(word):
        return word[:-1] + "i" + ending
    return word + word[-1] * doubled + ending


def ends_in_short_syllable(word: str) -> bool:
    """One vowel, then one consonant that can double: "stop", but not "seat" or "fix"."""
    return bool(_SHORT_SYLLABLE.search(word))


def syllables(word: str) -> int:
    return len(_VOWEL_GROUP.findall(word)) - bool(_SILENT_E.search(word[-20:]))


def cased_like(typed: str, form: str) -> str:
    """A lower-case form with the capitals of the word as typed: Bakery gives Bakeries."""
    lower = typed.lower()
    if typed == lower or len(typed) != len(lower):
        return form
    if typed.isupper() and len(typed) > 1:
        return form.upper()
    kept = next((n for n in range(len(lower), 0, -1) if form.startswith(lower[:n])), 0)
    return typed[:kept] + form[kept:] if kept else form.capitalize()
