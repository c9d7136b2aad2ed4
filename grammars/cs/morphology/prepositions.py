"""The cases that prepositions govern, and the -e that they take before a hard cluster."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from .paradigms import table

NO_ONSET = "none"
_LONGEST_BEGINNING = 12
_DIGITS = re.compile("[0-9]+")


def cases_of(preposition: str) -> tuple[str, ...]:
    """Commonest first; empty for any other word."""
    return _government().get(plain_preposition(preposition.lower()), ())


def plain_preposition(preposition: str) -> str:
    """ve is v."""
    return _plain_spellings().get(preposition, preposition)


def onset(text: str) -> str:
    """The prepositions that take -e before this text, as in `k,s,v,z`, or `none`."""
    start = text[:2].lower()
    if start.isalpha() and start not in _first_letters():
        return _onsets().get(start[0], NO_ONSET)
    return _onset_of(text[:_LONGEST_BEGINNING])


def vocalised(preposition: str, onset: str | None, case: str | None = None) -> str:
    """The preposition as it is spelt before a word with this onset.

    An onset `direct/oblique` is that of a word whose first letters change: pes, se psem.
    """
    plain = plain_preposition(preposition.lower())
    direct, _, oblique = (onset or NO_ONSET).partition("/")
    takers = oblique if oblique and case not in ("Nom", "Acc") else direct
    spelt = _vocalised_spellings().get(plain, plain) if plain in takers.split(",") else plain
    if preposition.lower() == spelt or (
        plain == "k" and preposition.lower() == "ku" and spelt == plain
    ):
        return preposition
    return spelt.capitalize() if preposition[:1].isupper() else spelt


@lru_cache(maxsize=4096)
def _onset_of(beginning: str) -> str:
    beginning = beginning.lstrip("\"'„‚“»«(").lower()
    if digits := _DIGITS.match(beginning):
        # A number is read from its leading group of up to three digits.
        group = digits[0][: (len(digits[0]) - 1) % 3 + 1]
        beginning = group if len(group) == 2 else group[0] + "#" * (len(group) - 1)
    onsets = _onsets()
    while beginning and beginning not in onsets:
        beginning = beginning[:-1]
    return onsets.get(beginning, NO_ONSET)


@cache
def _onsets() -> dict[str, str]:
    return {row[0]: ",".join("".join(row[1:]).split()) or NO_ONSET for row in table("onsets")}


@cache
def _first_letters() -> frozenset[str]:
    return frozenset(beginning[:2] for beginning in _onsets() if beginning[:2].isalpha())


@cache
def _government() -> dict[str, tuple[str, ...]]:
    return {row[0]: tuple(row[1].split(",")) for row in table("prepositions")}


@cache
def _vocalised_spellings() -> dict[str, str]:
    return {row[0]: row[2] for row in table("prepositions") if len(row) > 2}


@cache
def _plain_spellings() -> dict[str, str]:
    return {spelt: plain for plain, spelt in _vocalised_spellings().items()} | {"ku": "k"}
