"""A word under analysis, and the tests on its readings."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from sentplan.tree import Features, features
from sentplan.tree.conllu import Token

from ..morphology import Analysis
from ..values.numerals import CASES

Classes = Mapping[str, frozenset[str]]


@dataclass(eq=False)
class Word:
    """Readings are struck out as the context allows. The first one left is taken."""

    id: int
    form: str
    readings: list[Analysis]
    space_after: bool = True
    is_value: bool = False
    is_entity: bool = False
    head: Word | None = field(default=None, repr=False)
    rel: str = "root"

    @property
    def lemma(self) -> str:
        return self.readings[0].lemma

    @property
    def pos(self) -> str:
        return self.readings[0].pos

    @property
    def feats(self) -> Features:
        return self.readings[0].feats

    def may_be(self, *parts_of_speech: str) -> bool:
        return any(reading.pos in parts_of_speech for reading in self.readings)

    def may_have(self, case: str) -> bool:
        return any(reading.feats.Case == case for reading in self.readings)

    def keep(self, test: Callable[[Analysis], object]) -> bool:
        """Keep the readings that pass, if any does."""
        passing = [reading for reading in self.readings if test(reading)]
        self.readings = passing or self.readings
        return bool(passing)

    def keep_pos(self, *parts_of_speech: str) -> bool:
        return self.keep(lambda reading: reading.pos in parts_of_speech)

    def keep_case(self, *cases: str) -> bool:
        return self.keep(lambda reading: reading.feats.Case in cases)

    def hang(self, head: Word, rel: str) -> None:
        self.head, self.rel = head, rel

    def token(self) -> Token:
        head = self.head.id if self.head else 0
        feats = dict(self.feats.table)
        return Token(
            self.id, self.form, self.lemma, self.pos, feats, head, self.rel, self.space_after
        )


def unchanging(lemma: str, pos: str, fixed: str | None = "Yes") -> list[Analysis]:
    """The readings of a word that stands as it is in any case."""
    return [Analysis(lemma, pos, features(Case=case, Fixed=fixed)) for case in CASES]


def agree(one: Features, other: Features) -> bool:
    """Whether no feature of agreement tells the two apart."""
    return all(
        one.table[name] == other.table[name]
        for name in ("Case", "Number", "Gender", "Animacy")
        if name in one.table and name in other.table
    )


def fits(word: Word, feats: Features) -> bool:
    return any(agree(reading.feats, feats) for reading in word.readings)
