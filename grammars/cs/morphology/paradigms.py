"""Paradigms, and the reading of a word as a member of one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sentplan.errors import RealizationError, suggest
from sentplan.realization.grammar import Table, read_table
from sentplan.tree import Features, features

from .spelling import SOFTENS, attach, cased_like, shared_start

CASES = ("Nom", "Gen", "Dat", "Acc", "Voc", "Loc", "Ins")
NUMBERS = ("Sing", "Plur")
GENDERS = ("Inan", "Fem", "Neut", "Anim")
"""The four classes of agreement. Inan and Anim are the masculines."""
PLURAL = len(CASES)
"""A cell is the index of a case, plus this much in the plural."""
CELLS = range(2 * PLURAL)
CASE_INDEX: dict[str | None, int] = {None: 0} | {case: cell for cell, case in enumerate(CASES)}

AS_LEMMA = "="
MISSING = "?"
_FIXED = {"Anim": "atašé", "Inan": "Bordeaux", "Fem": "whisky", "Neut": "menu"}


def table(name: str) -> Table:
    return read_table(Path(__file__).parent / "tables" / f"{name}.tsv")


class Paradigm(NamedTuple):
    name: str
    gender: str
    endings: tuple[tuple[str, ...], ...]
    """For each cell, its variants, the usual one first."""
    agrees: bool = False
    """It is one gender of an adjective's paradigm."""

    @property
    def fixed(self) -> bool:
        return self.name == _FIXED[self.gender]

    def nominative(self, plural: bool) -> str:
        """The ending of the nominative, as it is written."""
        ending = self.endings[PLURAL * plural][0]
        return "" if ending == AS_LEMMA else ending.removeprefix(SOFTENS)


@dataclass(frozen=True, slots=True, eq=False)
class Reading:
    """One way to decline a word. Words with the same ending share their readings."""

    paradigm: Paradigm
    plural: bool = False
    """The word as typed is a plural."""
    cut: int = 0
    tail: str = ""
    """The stem is the word less `cut` letters, with `tail` in their place."""
    source: str = ""
    """Where the reading comes from, in words."""
    guessed: bool = False
    irregular: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    suffix: str = ""
    """What follows the ending: toho-to."""
    flags: frozenset[str] = frozenset()

    def form(self, word: str, cell: int, gender: str | None = None, variant: int = 0) -> str:
        """Empty if there is no such form. `gender` is for adjectives."""
        paradigm = self.paradigm
        if gender and paradigm.agrees:
            paradigm = agreeing_paradigms()[paradigm.name][gender]
        elif cell in self.irregular:
            forms = self.irregular[cell]
            return cased_like(word, forms[variant % len(forms)]) if forms else ""
        endings = paradigm.endings[cell]
        ending = endings[variant and variant % len(endings)]
        if ending == AS_LEMMA:
            return word
        if ending == MISSING:
            return ""
        return attach(word[: -self.cut or None] + self.tail, ending, paradigm.agrees) + self.suffix

    def forms(self, word: str, cell: int, gender: str | None = None) -> tuple[str, ...]:
        """Every variant of a cell, the usual one first."""
        count = len(self.irregular.get(cell, ())) or (
            2 if gender else len(self.paradigm.endings[cell])
        )
        variants = [self.form(word, cell, gender, variant) for variant in range(count)]
        return tuple(dict.fromkeys(filter(None, variants)))

    def agrees_with(self, other: Reading) -> bool:
        return self.plural == other.plural and self.paradigm.gender == other.paradigm.gender


def read_as(
    ending: str, paradigm: Paradigm, plural: bool, stem: str, source: str, *, guessed: bool
) -> Reading:
    """The reading of words that end so. `stem` replaces the ending, unless it is empty."""
    if not stem:
        return Reading(paradigm, plural, len(paradigm.nominative(plural)), "", source, guessed)
    stem = stem.removesuffix("-")
    kept = shared_start(ending, stem)
    return Reading(paradigm, plural, len(ending) - kept, stem[kept:], source, guessed)


def fixed_reading(
    gender: str, source: str, *, plural: bool = False, guessed: bool = False
) -> Reading:
    return Reading(noun_paradigms()[_FIXED[gender]], plural, source=source, guessed=guessed)


def find_paradigm(name: str) -> tuple[Paradigm, bool]:
    """A paradigm and whether its word is a plural, from `hrad`, `žena:Plur` or `jarní.Fem`."""
    name, _, number = name.partition(":")
    family, _, gender = name.partition(".")
    found = noun_paradigms().get(name) or agreeing_paradigms().get(family, {}).get(gender or "Inan")
    if found is None:
        known = [*noun_paradigms(), *agreeing_paradigms()]
        raise RealizationError(f"Czech has no paradigm {name!r}. {suggest(name, known)}")
    return found, number == "Plur"


@cache
def noun_paradigms() -> dict[str, Paradigm]:
    return {row[0]: _paradigm(row, agrees=False) for row in table("noun-paradigms")}


@cache
def agreeing_paradigms() -> dict[str, dict[str, Paradigm]]:
    """By name, then by gender."""
    families: dict[str, dict[str, Paradigm]] = {}
    for row in table("adjective-paradigms"):
        families.setdefault(row[0], {})[row[1]] = _paradigm(row, agrees=True)
    return families


def cell_of(feats: Features, plural: bool = False) -> int:
    """The cell that features name. With no Number, the word keeps its own."""
    if feats.Case not in CASE_INDEX:
        raise RealizationError(
            f"Czech has no case {feats.Case!r}. Choose from: {', '.join(CASES)}."
        )
    if feats.Number:
        plural = feats.Number != "Sing"
    return CASE_INDEX[feats.Case] + PLURAL * plural


def gender_of(feats: Features) -> str | None:
    """The class of agreement that UD's Gender and Animacy name."""
    gender = feats.Gender and feats.Gender.partition(",")[0]
    if gender in ("Fem", "Neut"):
        return gender
    if gender or feats.Animacy:
        return "Anim" if feats.Animacy == "Anim" else "Inan"
    return None


@cache
def cell_features(cell: int, gender: str) -> Features:
    masculine = gender in ("Anim", "Inan")
    return features(
        Case=CASES[cell % PLURAL],
        Number=NUMBERS[cell // PLURAL],
        Gender="Masc" if masculine else gender,
        Animacy=gender if masculine else None,
    )


def _paradigm(row: tuple[str, ...], *, agrees: bool) -> Paradigm:
    return Paradigm(row[0], row[1], tuple([tuple(cell.split("|")) for cell in row[2:]]), agrees)
