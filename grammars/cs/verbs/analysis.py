"""From a verb's form back to its infinitive and features, as treebanks give them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property

from sentplan.errors import RealizationError
from sentplan.tree import Features, features

from ..morphology import Analysis
from .conjugation import NEGATION, Conjugator, Tables
from .groups import BE

_PERSONS = [
    features(Person=person, Number=number) for number in ("Sing", "Plur") for person in "321"
]
_COMMANDS = [feats for feats in _PERSONS if feats.Person == "2"] + [_PERSONS[-1]]
GENDERS = [
    features(Gender="Masc", Number="Sing"),
    features(Gender="Fem", Number="Sing"),
    features(Gender="Neut", Number="Sing"),
    features(Gender="Masc", Animacy="Anim", Number="Plur"),
    features(Gender="Fem", Number="Plur"),
]
_LONGEST_ENDING = 7


class VerbAnalyser:
    def __init__(self, table: Tables, conjugator: Conjugator) -> None:
        self._table = table
        self._forms = conjugator

    def listed(self, form: str) -> list[Analysis]:
        """The readings of a form of a common verb."""
        form = form.lower()
        found = self._index.get(form, [])
        if not found and form.startswith(NEGATION):
            positive = self._index.get(form.removeprefix(NEGATION), [])
            return [_negated(reading) for reading in positive if reading.pos == "VERB"]
        return found

    def guessed(self, form: str) -> list[Analysis]:
        """The regular verbs that would have this form, from the longest ending down."""
        form = form.lower()
        if form.startswith(NEGATION) and len(form) > 5:
            return [_negated(reading) for reading in self.guessed(form.removeprefix(NEGATION))]
        for length in range(min(_LONGEST_ENDING, len(form) - 2), 0, -1):
            found = [
                Analysis(verb, "VERB", feats, True)
                for ending in self._infinitive_endings.get(form[-length:], ())
                for verb in [form[:-length] + ending]
                for spelt, feats in self.cells(verb)
                if spelt == form and feats.Mood != "Imp"
            ]
            if found:
                return found
        return []

    def cells(self, verb: str) -> Iterator[tuple[str, Features]]:
        """Each one-word form that the verb has."""
        forms = self._forms
        kinds: list[tuple[Callable[[str, Features], str | None], Features, list[Features]]] = [
            (forms.present, features(Tense="Pres"), _PERSONS),
            (forms.own_future, features(Tense="Fut"), _PERSONS),
            (forms.infinitive, features(VerbForm="Inf"), [features()]),
            (forms.past_participle, features(Tense="Past", VerbForm="Part"), GENDERS),
            (forms.passive_participle, features(Voice="Pass", VerbForm="Part"), GENDERS),
            (forms.imperative, features(Mood="Imp"), _COMMANDS),
        ]
        for conjugate, kind, cells in kinds:
            for cell in cells:
                with suppress(RealizationError):
                    if form := conjugate(verb, cell):
                        yield form, kind.overlaid(cell)

    @cached_property
    def _index(self) -> dict[str, list[Analysis]]:
        index: dict[str, list[Analysis]] = {}
        for (verb,) in self._table("verbs/verbs"):
            for form, feats in self.cells(verb):
                index.setdefault(form, []).append(Analysis(verb, "VERB", feats))
        for cell in _PERSONS:
            negated = cell.but(Tense="Pres", Polarity="Neg")
            index[self._forms.present(BE, negated)] = [Analysis(BE, "VERB", negated)]
            conditional = Analysis(BE, "AUX", cell.but(Mood="Cnd"))
            index.setdefault(self._forms.auxiliary("conditional", cell), [conditional])
        return index

    @cached_property
    def _infinitive_endings(self) -> dict[str, dict[str, None]]:
        """For each ending of a regular verb's form, the endings that its infinitive may have."""
        index: dict[str, dict[str, None]] = {}
        for pattern, *_ in self._table("verbs/conjugations"):
            if pattern.startswith("-"):
                stem = "xax"
                for form, _ in self.cells(stem + pattern[1:]):
                    index.setdefault(form[len(stem) :], {})[pattern[1:]] = None
        return index


def _negated(reading: Analysis) -> Analysis:
    return reading._replace(feats=reading.feats.but(Polarity="Neg"))
