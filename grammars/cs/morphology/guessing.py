"""How a word declines, guessed from its ending."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache

from .paradigms import (
    GENDERS,
    Reading,
    agreeing_paradigms,
    find_paradigm,
    fixed_reading,
    read_as,
    table,
)

_LONGEST_ENDING = 7
_UNCZECH = re.compile("[wq]|th|oo|ee|ph|sh|ck$|ing$|ght|ea[^u]|ll|ss|tt")


@dataclass(frozen=True, slots=True, eq=False)
class Kind:
    """All that decides how a word behaves in a phrase. Words with one ending share a kind."""

    heads: tuple[Reading, ...]
    """Its readings as the head of a phrase, likeliest first. There is always one."""
    modifiers: tuple[Reading, ...] = ()
    """Its readings as an adjective before a noun."""
    man: Reading | None = None
    woman: Reading | None = None
    """Its readings as a part of a person's name."""
    flags: frozenset[str] = frozenset()


def guess(word: str) -> Kind:
    """The kind of a word of letters that no table lists."""
    lower = word.lower()
    endings = _endings()
    ending = lower[1:][-_LONGEST_ENDING:]
    while ending and ending not in endings:
        ending = ending[1:]
    return _kind(ending, lower != word, _UNCZECH.search(lower) is not None)


def agreeing_readings(
    ending: str, family: str, stem: str, source: str, *, guessed: bool
) -> list[Reading]:
    """Each gender and number in which an adjective's nominative ends so, singulars first."""
    paradigms = agreeing_paradigms()[family]
    return [
        read_as(ending, paradigms[gender], plural, stem, source, guessed=guessed)
        for plural in (False, True)
        for gender in GENDERS
        if ending.endswith(paradigms[gender].nominative(plural))
    ]


@cache
def _endings() -> dict[str, list[tuple[str, str, str]]]:
    rules: dict[str, list[tuple[str, str, str]]] = {}
    for ending, scope, paradigm, *stem in table("endings"):
        rules.setdefault(ending, []).append((scope, paradigm, "".join(stem)))
    return rules


@cache
def _kind(ending: str, capital: bool, foreign: bool) -> Kind:
    nouns, noun_length = _readings(ending, ("surname", "name") if capital else ("common",))
    adjectives, adjective_length = _readings(ending, ("adjective",))
    # A possessive alone declines like the noun that it looks like: Kaprova, Kaprovy.
    substantive = [reading for reading in adjectives if reading.paradigm.name in ("mladý", "jarní")]
    if substantive and adjective_length > noun_length:
        if capital and ending.endswith("í"):
            # Alone, such a name is most often a street.
            substantive.sort(key=lambda reading: reading.paradigm.gender != "Fem")
        heads = substantive + nouns
    else:
        heads = nouns + substantive or adjectives
    flags = {"capital"} if capital else set()
    if ending.endswith(("ě", "o", "ky")):
        flags.add("adverbial")
    if foreign:
        flags.add("foreign")
    if nouns and capital and nouns[0].paradigm.gender == "Anim":
        flags.add("surname")
    unknown = "guessed not to decline"
    return Kind(
        tuple(heads) or (fixed_reading("Neut", unknown, guessed=True),),
        tuple(adjectives) if adjective_length >= noun_length else (),
        _personal(ending, "man", "Anim", substantive)
        or fixed_reading("Anim", unknown, guessed=True),
        _personal(ending, "woman", "Fem", substantive)
        or fixed_reading("Fem", unknown, guessed=True),
        frozenset(flags),
    )


def _personal(ending: str, scope: str, gender: str, adjectives: list[Reading]) -> Reading | None:
    readings = [reading for reading in adjectives if not reading.plural] + _readings(
        ending, (scope,)
    )[0]
    return next((reading for reading in readings if reading.paradigm.gender == gender), None)


def _readings(ending: str, scopes: tuple[str, ...]) -> tuple[list[Reading], int]:
    """The readings by this ending and each shorter one, and the longest length that gave any."""
    readings: list[Reading] = []
    longest = 0
    for start in range(len(ending)):
        suffix = ending[start:]
        for scope, name, stem in _endings().get(suffix, ()):
            if scope not in scopes:
                continue
            longest = longest or len(suffix)
            source = f"guessed from the ending -{suffix}"
            if scope == "adjective":
                readings += agreeing_readings(suffix, name, stem, source, guessed=True)
            else:
                readings.append(read_as(suffix, *find_paradigm(name), stem, source, guessed=True))
    return readings, longest
