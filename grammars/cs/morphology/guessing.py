"""How a word declines, guessed from its ending."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from .paradigms import (
    GENDERS,
    Reading,
    agreeing_paradigms,
    find_paradigm,
    fixed_reading,
    read_as,
    table,
)
from .spelling import VOWELS

UNCZECH = re.compile("[wq]|th|oo|ee|ph|sh|ck$|ing$|ght|ea[^u]|ll|ss|tt", re.IGNORECASE)
"""Spellings that mark a word as foreign."""
_NO_SYLLABLE = re.compile(f".?[^{VOWELS}lr]*(?<![{VOWELS}])")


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
    ending = lower[-1]
    for length in range(2, len(lower)):
        if (longer := lower[-length:]) not in endings:
            break
        ending = longer
    # The only vowel of a word is never a fleeting e: Peč, v Peči.
    if len(lower) < 5 and lower[-2:-1] in "eě" and _NO_SYLLABLE.fullmatch(lower[:-2]):
        ending = lower[-1]
    return _kind(ending if ending in endings else "", lower != word)


@lru_cache(maxsize=1024)
def as_foreign(kind: Kind) -> Kind:
    return replace(kind, flags=kind.flags | {"foreign"})


def standing_alone(adjectives: Iterable[Reading], capital: bool) -> list[Reading]:
    """An adjective's readings with no noun after it. With a capital, it is most often a street."""
    singulars = [
        one for one in adjectives if not (capital and one.plural and one.paradigm.gender == "Anim")
    ]
    return sorted(
        singulars,
        key=lambda one: (
            one.plural,
            capital and one.paradigm.name == "jarní" and one.paradigm.gender != "Fem",
        ),
    )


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
    """The rules by ending. Each shorter part of an ending is a key too, so a search can stop."""
    rules: dict[str, list[tuple[str, str, str]]] = {}
    for ending, scope, paradigm, *stem in table("endings"):
        for start in range(len(ending)):
            rules.setdefault(ending[start:], [])
        rules[ending].append((scope, paradigm, "".join(stem)))
    return rules


@cache
def _kind(ending: str, capital: bool) -> Kind:
    nouns, noun_length = _readings(ending, ("surname", "name") if capital else ("common",))
    nouns += [] if capital else _readings(ending, ("rare",))[0]
    adjectives, adjective_length = _readings(ending, ("adjective",))
    # A possessive alone declines like the noun that it looks like: Kaprova, Kaprovy.
    alone = standing_alone(
        [
            one
            for one in adjectives
            if one.paradigm.name in ("mladý", "jarní") or ending.endswith("ův")
        ],
        capital,
    )
    heads = alone + nouns if adjective_length > noun_length else nouns + alone
    flags = {
        "capital": capital,
        "adverbial": ending.endswith(("ě", "o", "ky")),
        "surname": capital
        and bool(nouns)
        and nouns[0].paradigm.gender == "Anim"
        and not nouns[0].plural,
    }
    return Kind(
        tuple(heads or adjectives) or (_unchanging("Neut"),),
        tuple(adjectives) if adjective_length >= noun_length else (),
        _personal(ending, "man", "Anim", alone),
        _personal(ending, "woman", "Fem", alone),
        frozenset(flag for flag, holds in flags.items() if holds),
    )


def _unchanging(gender: str) -> Reading:
    return fixed_reading(gender, "guessed not to decline", guessed=True)


def _personal(ending: str, scope: str, gender: str, adjectives: list[Reading]) -> Reading:
    readings = [reading for reading in adjectives if not reading.plural] + _readings(
        ending, (scope,)
    )[0]
    return next(
        (reading for reading in readings if reading.paradigm.gender == gender), _unchanging(gender)
    )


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
