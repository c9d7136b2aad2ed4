"""The readings of a marked value, whose base form may be unknown: "Malé Straně"."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, product

from sentplan.errors import SentplanError
from sentplan.tree import Features, features

from ..morphology import Analysis
from ..syntax.agreement import DIGITS
from ..syntax.resources import Resources
from ..values.numerals import CASES
from .words import unchanging

_MAX_BASE_FORMS = 200


class SampleReader:
    def __init__(self, resources: Resources) -> None:
        self._morphology = resources.morphology
        self._shape = resources.shapes.shape

    def readings(self, form: str, base: str | None) -> list[Analysis]:
        """Each has the base form as its lemma."""
        if DIGITS.fullmatch(form):
            return [Analysis(form, "NUM")]
        try:
            bases = self._base_forms(form) if base is None else [base]
            found = [reading for one in bases for reading in self._as_form_of(one, form, base)]
        except SentplanError:
            found = []
        return found or unchanging(base or form, "NOUN" if form.islower() else "PROPN", None)

    def _as_form_of(self, base: str, form: str, given: str | None) -> list[Analysis]:
        """Only a common noun whose base is given may stand in another number than its own."""
        shape = self._shape(base)
        is_common = base.islower() and not base[0].isdigit()
        pos = "ADJ" if shape.Paradigm == "adjective" else "NOUN" if is_common else "PROPN"
        if shape.NumForm or shape.Paradigm == "fixed":
            return [Analysis(base, pos, features(Case=case, Number=shape.Number)) for case in CASES]
        is_free = pos == "ADJ" or (pos == "NOUN" and given is not None)
        return [
            Analysis(base, pos, cell)
            for cell in self._cells(base, form)
            if cell.Case != "Voc" and (is_free or cell.Number == shape.Number)
        ]

    def _cells(self, base: str, form: str) -> list[Features]:
        """The cells in which the realizer would write this very form."""
        spelt = self._morphology.cases_in(base, form)
        return [
            cell for cell in spelt if self._morphology.inflect(base, cell).lower() == form.lower()
        ]

    def _base_forms(self, form: str) -> list[str]:
        """What the nominative may be: listed words if any fit, and otherwise guesses."""
        if self._shape(form).Preposition not in ("v", "na"):
            return [form]
        choices = [list(dict.fromkeys(self._nominatives(word))) for word in form.split(" ")]
        candidates = [" ".join(words) for words in islice(product(*choices), _MAX_BASE_FORMS)]
        declining = [
            base
            for base in candidates
            if self._shape(base).Paradigm != "fixed" and self._cells(base, form)
        ]
        listed = [base for base in declining if not self._morphology.guessed(base)]
        # "Lucerna" may be a name as it stands, even where a table lists "lucerno".
        as_typed = [form] if form in declining and not form.islower() else []
        if listed:
            return listed if self._shape(form).Number == "Plur" else [*listed, *as_typed]
        return declining if as_typed else [*declining, form]

    def _nominatives(self, word: str) -> Iterator[str]:
        readings = [
            one for one in self._morphology.analyse(word) if one.pos in ("NOUN", "PROPN", "ADJ")
        ]
        # An unknown name is likeliest a singular, and one that needs no change is likelier still.
        readings.sort(key=lambda one: (one.feats.Number != "Sing", one.feats.Case != "Nom"))
        for reading in readings:
            base = self._morphology.word(reading.lemma, reading.pos, reading.feats.but(Case="Nom"))
            if base.lower() == word.lower():
                yield word
            else:
                yield base[:1].upper() + base[1:] if word[0].isupper() else base
        yield word
