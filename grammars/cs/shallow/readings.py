"""Splits a sentence into words, and gives each the readings that its form allows."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from sentplan.tree import features

from ..morphology import Analysis
from ..values.numerals import CASES
from ..verbs.analysis import GENDERS
from ..verbs.conjugation import participle_ending
from ..verbs.groups import BE
from .samples import SampleReader
from .words import Word, unchanging

if TYPE_CHECKING:
    from ..rules import Czech

_TOKEN = re.compile(r"[0-9]+(?:[,.:][0-9]+)*|\w+(?:-(?!li\b)\w+)*|\S")
_SHORT_ADJECTIVE = re.compile(r"(\w{3,}(?:en|ěn|án))([aoiy]?)")
_SURE_VERB = re.compile(
    r"(uj[eiuí]|uje[šmt]e?|[áí](te|me)|ov[aá](t|l[aoiy]?|n[aoiy]?)|ávají|ává|nout)$"
)

Marked = tuple[int, int, str | None, bool]
"""A value's start and end, its base form if that is known, and whether it names the entity."""


class Reader:
    def __init__(self, grammar: Czech) -> None:
        self._grammar = grammar
        self._morphology = grammar.morphology
        self._resources = grammar.resources
        self._has_copula = False
        self._samples = SampleReader(grammar.resources)
        self._classes = grammar.resources.classes

    def words(self, text: str, values: Sequence[Marked]) -> list[Word]:
        words: list[Word] = []
        position = 0
        listed = self._resources.verb_analyser.listed
        self._has_copula = any(one.lemma == BE for word in text.split() for one in listed(word))
        for start, end, base, is_entity in [*sorted(values), (len(text), len(text), None, False)]:
            for found in _TOKEN.finditer(text, position, start):
                spaced = text[found.end() : found.end() + 1].isspace()
                for form, readings in self._parts(found[0], opens_sentence=not words):
                    words.append(Word(len(words) + 1, form, readings, False))
                words[-1].space_after = spaced
            if start < end:
                readings = self._samples.readings(text[start:end], base)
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
            return unchanging(form, "NOUN")
        found = [
            _as_in_treebanks(one) for one in self._grammar.analyse(form if capitalised else lower)
        ]
        found = [one for one in found if capitalised or opens_sentence or one.lemma.islower()]
        found.sort(key=lambda one: not one.lemma.islower())
        if any(not reading.guessed for reading in found):
            found = [reading for reading in found if not reading.guessed]
        elif (short := _SHORT_ADJECTIVE.fullmatch(lower)) and self._has_copula and not capitalised:
            found = [_short_adjective(short[1], short[2])]
        elif _SURE_VERB.search(lower) and not capitalised:
            found = [reading for reading in found if reading.pos == "VERB"] or found
        else:
            # Of unknown nouns, those in -ka outnumber those in -ek.
            found = sorted(
                (one for one in found if one.pos != "VERB"),
                key=lambda one: one.lemma.endswith("k") and one.lemma != lower,
            )
        if lower in self._classes["adverb"] or self._is_derived_adverb(lower, found):
            found = [
                Analysis(lower, "ADV"),
                *(one for one in found if not one.guessed and one.pos == "ADP"),
            ]
        if capitalised:
            found = [one._replace(lemma=one.lemma[:1].upper() + one.lemma[1:]) for one in found]
        found = [*self._numeral_readings(lower), *found]
        return found or unchanging(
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
        if lower in self._classes["fixed_possessive"]:
            return [Analysis(lower, "DET")]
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


def _short_adjective(stem: str, ending: str) -> Analysis:
    """ "vzdálena" is a form of "vzdálený"."""
    agreement = next(feats for feats in GENDERS if participle_ending(feats) == ending)
    return Analysis(
        re.sub("án$", "an", stem) + "ý", "ADJ", agreement.but(Case="Nom", Variant="Short")
    )


def _as_in_treebanks(reading: Analysis) -> Analysis:
    if reading.pos == "PRON" and (reading.feats.Person or reading.feats.Reflex):
        short = reading.feats.Variant or ("Short" if reading.feats.Case in ("Acc", "Gen") else None)
        return reading._replace(feats=reading.feats.but(PronType="Prs", Variant=short))
    return reading
