"""Splits a sentence into words, and gives each the readings that its form allows."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import TYPE_CHECKING

from sentplan.errors import SentplanError
from sentplan.tree import Features, features

from ..morphology import Analysis
from ..syntax.agreement import DIGITS
from ..values.numerals import CASES
from .words import Word

if TYPE_CHECKING:
    from ..rules import Czech

_TOKEN = re.compile(r"[0-9]+(?:[,.:][0-9]+)*|\w+(?:-(?!li\b)\w+)*|\S")
_SURE_VERB = re.compile(
    r"(uj[eiuí]|uje[šmt]e?|[áí](te|me)|ov[aá](t|l[aoiy]?|n[aoiy]?)|ávají|ává|nout)$"
)
_MAX_BASE_FORMS = 200

Marked = tuple[int, int, str | None, bool]
"""A value's start and end, its base form if that is known, and whether it names the entity."""


class Reader:
    def __init__(self, grammar: Czech) -> None:
        self._grammar = grammar
        self._morphology = grammar.morphology
        self._resources = grammar.resources
        self._classes = grammar.resources.classes

    def words(self, text: str, values: Sequence[Marked]) -> list[Word]:
        words: list[Word] = []
        position = 0
        for start, end, base, is_entity in [*sorted(values), (len(text), len(text), None, False)]:
            for found in _TOKEN.finditer(text, position, start):
                spaced = text[found.end() : found.end() + 1].isspace()
                for form, readings in self._parts(found[0], opens_sentence=not words):
                    words.append(Word(len(words) + 1, form, readings, False))
                words[-1].space_after = spaced
            if start < end:
                readings = self._value_readings(text[start:end], base)
                spaced = text[end : end + 1].isspace()
                words.append(
                    Word(len(words) + 1, text[start:end], readings, spaced, True, is_entity)
                )
            position = end
        self._guess_missing_verb(words)
        return words

    def _parts(self, form: str, *, opens_sentence: bool) -> list[tuple[str, list[Analysis]]]:
        """ "abyste" is a conjunction and an auxiliary."""
        for mark in self._classes["conditional_mark"]:
            cut = len(mark) - len("by")
            if form.lower().startswith(mark) and (
                rest := self._resources.verb_analyser.listed(form[cut:])
            ):
                return [(form[:cut], [Analysis(mark, "SCONJ")]), (form[cut:], rest)]
        return [(form, self._readings(form, opens_sentence))]

    def _readings(self, form: str, opens_sentence: bool) -> list[Analysis]:
        lower = form.lower()
        if not form[0].isalnum():
            return [Analysis(form, "PUNCT")]
        if form[0].isdigit():
            return [Analysis(form, "NUM")]
        if closed := self._closed_class(lower, opens_sentence):
            return closed
        capitalised = form != lower and not opens_sentence and not self._is_polite(lower)
        if form.isupper() and len(form) > 1:
            return self._fixed(form, "NOUN")
        found = [
            _as_in_treebanks(one) for one in self._grammar.analyse(form if capitalised else lower)
        ]
        if any(not reading.guessed for reading in found):
            found = [reading for reading in found if not reading.guessed]
        elif _SURE_VERB.search(lower) and not capitalised:
            found = [reading for reading in found if reading.pos == "VERB"] or found
        else:
            found = [reading for reading in found if reading.pos != "VERB"]
        if lower in self._classes["adverb"] or self._is_derived_adverb(lower, found):
            found = [
                Analysis(lower, "ADV"),
                *(one for one in found if not one.guessed and one.pos == "ADP"),
            ]
        if capitalised:
            found = [one._replace(lemma=one.lemma[:1].upper() + one.lemma[1:]) for one in found]
        found = [*self._numeral_readings(lower), *found]
        return found or self._fixed(
            form if capitalised else lower, "PROPN" if capitalised else "NOUN"
        )

    def _closed_class(self, lower: str, opens_sentence: bool) -> list[Analysis]:
        if lower in self._classes["coordinator"]:
            return [Analysis(lower, "CCONJ")]
        if lower in self._classes["interjection"]:
            return [Analysis(lower, "INTJ")]
        if lower in self._classes["subordinator"] and not (
            opens_sentence and lower in self._classes["adverb"]
        ):
            return [Analysis(lower, "SCONJ")]
        if lower in self._classes["comparison"]:
            return [Analysis(lower, "ADP", features(Case=case)) for case in CASES]
        return []

    def _is_polite(self, lower: str) -> bool:
        """Letters write "Vám" and "Váš" with a capital."""
        hearer = features(Person="2", Number="Plur")
        lemmas = {self._resources.pronoun(hearer, possessive=owns) for owns in (False, True)}
        return any(reading.lemma in lemmas for reading in self._morphology.analyse(lower))

    def _is_derived_adverb(self, lower: str, found: list[Analysis]) -> bool:
        """ "výborně", "italsky": where no table lists the word, and one lists its adjective."""
        if not all(reading.guessed for reading in found) or not lower.endswith(("ě", "ky")):
            return False
        adjectives = (lower[:-1] + ending for ending in "ýí")
        listed = (one for word in adjectives for one in self._morphology.analyse(word))
        return lower.endswith(("sky", "cky", "ně", "vě")) or any(not one.guessed for one in listed)

    def _numeral_readings(self, lower: str) -> list[Analysis]:
        is_number = self._resources.wording.numerals.number_of(lower) is not None
        return [Analysis(lower, "NUM")] if is_number or lower in self._classes["quantifier"] else []

    def _value_readings(self, form: str, base: str | None) -> list[Analysis]:
        if DIGITS.fullmatch(form):
            return [Analysis(form, "NUM")]
        readings = []
        for candidate in [base] if base is not None else self._base_forms(form):
            try:
                shape = self._grammar.shape(candidate)
                cells = self._cells(candidate, form)
            except SentplanError:
                continue
            pos = (
                "ADJ"
                if shape.Paradigm == "adjective"
                else "NOUN"
                if candidate.islower()
                else "PROPN"
            )
            if shape.NumForm or shape.Paradigm == "fixed":
                cells = tuple(features(Case=case, Number=shape.Number) for case in CASES)
            own_number = [cell for cell in cells if pos != "PROPN" or cell.Number == shape.Number]
            readings += [
                Analysis(candidate, pos, cell) for cell in own_number if cell.Case != "Voc"
            ]
        if readings:
            return readings
        # A name's words may be left as they are, or worded in a way that only an entry can hold.
        return [
            one._replace(lemma=form)
            for one in self._fixed(form, "NOUN" if form.islower() else "PROPN")
        ]

    def _cells(self, value: str, form: str) -> tuple[Features, ...]:
        """The cells in which the realizer would write this very form."""
        spelt = self._morphology.cases_in(value, form)
        return tuple(
            [
                cell
                for cell in spelt
                if self._morphology.inflect(value, cell).lower() == form.lower()
            ]
        )

    def _base_forms(self, form: str) -> list[str]:
        """Of a sample typed in some case: what its nominative may be, listed words first."""
        choices = [list(dict.fromkeys(self._nominatives(word))) for word in form.split(" ")]
        candidates = [" ".join(words) for words in islice(product(*choices), _MAX_BASE_FORMS)]
        fitting = [
            candidate
            for candidate in candidates
            if self._cells(candidate, form) and not self._morphology.guessed(candidate)
        ]
        guesses = [
            candidate
            for candidate in candidates
            if self._morphology.shape(candidate).Paradigm != "fixed"
        ]
        return list(dict.fromkeys([*fitting, *([] if fitting else [*guesses, form])]))

    def _nominatives(self, word: str) -> Iterator[str]:
        readings = self._morphology.analyse(word)
        if any(
            (one.feats.Case, one.feats.Number) == ("Nom", "Sing") and not one.guessed
            for one in readings
        ):
            yield word
        # An unknown name is likeliest a singular, and one that needs no change is likelier still.
        for reading in sorted(
            readings, key=lambda one: (one.feats.Number != "Sing", one.feats.Case != "Nom")
        ):
            if reading.pos in ("NOUN", "PROPN", "ADJ"):
                asked = reading.feats.but(Case="Nom")
                lemma = self._morphology.word(reading.lemma, reading.pos, asked)
                yield lemma[:1].upper() + lemma[1:] if word[0].isupper() else lemma
        yield word

    def _guess_missing_verb(self, words: list[Word]) -> None:
        """A sentence with no known verb takes the first word that could be an unknown one."""
        if any(word.may_be("VERB") for word in words):
            return
        for previous, word in zip([None, *words], words, strict=False):
            unknown = not word.is_value and word.readings[0].guessed
            if unknown and not (previous and previous.pos == "ADP"):
                finite = self._resources.verb_analyser.guessed(word.form)
                if finite and not finite[0].feats.Voice and len(words) > 2:
                    word.readings = finite
                    return

    @staticmethod
    def _fixed(lemma: str, pos: str) -> list[Analysis]:
        return [Analysis(lemma, pos, features(Case=case, Fixed="Yes")) for case in CASES]


def _as_in_treebanks(reading: Analysis) -> Analysis:
    if reading.pos == "PRON" and (reading.feats.Person or reading.feats.Reflex):
        short = reading.feats.Variant or ("Short" if reading.feats.Case in ("Acc", "Gen") else None)
        return reading._replace(feats=reading.feats.but(PronType="Prs", Variant=short))
    return reading
