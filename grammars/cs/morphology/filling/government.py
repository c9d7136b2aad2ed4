"""Recognising verbs in running text, and what verbs and other words govern."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sentplan.realization.grammar import read_table
from sentplan.tree import features

from ...verbs.conjugation import Conjugator
from ..paradigms import table
from ..words import NEGATIVE

_GRAMMAR = Path(__file__).parents[2]
_PARTICIPLE_ENDINGS = ("", "a", "o", "i", "y")
_GUESSED = re.compile(
    r"(?P<personal>..(?:uji|uju|uješ|[eíáě]me|[eíáě]te|ujte|ejte|ujme))$"
    r"|(?P<singular>..(?:uje|[áí]vá|íná|írá))$"
    r"|(?P<plural>..(?:ují|ají|ějí|ejí))$"
    r"|(?P<infinitive>..(?:ovat|[áí]vat|nout|[^aeiou][ai]t|ět))$"
    r"|(?P<past>..(?:ova|[^aeiou]i|áva|nu|ě|[^aeiou]a)l(?P<ending>[aoiy]?))$"
    r"|(?P<passive>..(?:ován|[čřšžjlzvbp]en|ěn)(?P<passive_ending>[aoy]?))$"
)


class Verb(NamedTuple):
    form: str
    """personal (first or second person, or imperative), singular, plural, third (either), past,
    passive or infinitive."""
    lemma: str = ""
    """Empty for a verb that is only guessed to be one."""
    ending: str = ""
    """Of a participle."""

    def government(self, reflexive: str = "") -> tuple[str, ...] | None:
        """None if the tables do not say. With a `se` of its own, it is another verb."""
        listed = _verb_government()
        return listed.get(f"{self.lemma} {reflexive}", listed.get(self.lemma))

    def is_reflexive(self, reflexive: str) -> bool:
        return f"{self.lemma} {reflexive}" in _verb_government()


def listed_verb(form: str) -> Verb | None:
    forms = _verb_forms()
    return forms.get(form) or forms.get(form.removeprefix(NEGATIVE))


def guessed_verb(form: str) -> Verb | None:
    found = _GUESSED.search(form)
    if found is None:
        return None
    return Verb(str(found.lastgroup), ending=found["ending"] or found["passive_ending"] or "")


@cache
def word_government() -> dict[str, tuple[str, ...]]:
    return {lemma: tuple(frames.split()) for lemma, _, frames in table("word-government")}


@cache
def _verb_government() -> dict[str, tuple[str, ...]]:
    return {row[0]: tuple("".join(row[1:]).split()) for row in table("verb-government")}


@cache
def _verb_forms() -> dict[str, Verb]:
    conjugator = Conjugator(lambda name: read_table(_GRAMMAR / f"{name}.tsv"))
    forms: dict[str, Verb] = {}
    for verb in _verb_government():
        lemma, _, reflexive = verb.partition(" ")
        for form, found in _conjugated(
            conjugator, conjugator.reading_with(lemma, reflexive), lemma
        ).items():
            forms.setdefault(form, found)
    return forms


def _conjugated(conjugator: Conjugator, verb: str, lemma: str) -> dict[str, Verb]:
    parts = conjugator.parts(verb)
    forms = {lemma: Verb("infinitive", lemma)}
    if parts.passive:
        forms |= {
            parts.passive + ending: Verb("passive", lemma, ending) for ending in _PARTICIPLE_ENDINGS
        }
    feminine = conjugator.past_participle(verb, features(Gender="Fem"))
    forms |= {
        feminine[:-1] + ending if ending else parts.past: Verb("past", lemma, ending)
        for ending in _PARTICIPLE_ENDINGS
    }
    for number in ("Sing", "Plur"):
        if parts.imperative:
            forms[conjugator.imperative(verb, features(Number=number))] = Verb("personal", lemma)
        for person in "123":
            feats = features(Person=person, Number=number)
            kind = "personal" if person != "3" else "singular" if number == "Sing" else "plural"
            if person == "3" and parts.third_singular == parts.third_plural:
                kind = "third"
            spelt = [conjugator.present(verb, feats), conjugator.own_future(verb, feats)]
            spelt.append(
                conjugator.present(verb, feats.but(Polarity="Neg")) if person == "3" else None
            )
            if spelt[0] and spelt[0].endswith("ji") and person == "1":
                spelt.append(spelt[0][:-1] + "u")
            forms |= dict.fromkeys(filter(None, spelt), Verb(kind, lemma))
    return forms
