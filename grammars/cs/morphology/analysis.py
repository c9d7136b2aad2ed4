"""From a form back to the lemmas and features that spell it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from sentplan.tree import NO_FEATURES, Features, features

from .paradigms import (
    AS_LEMMA,
    CELLS,
    GENDERS,
    PLURAL,
    agreeing_paradigms,
    cell_features,
    noun_paradigms,
)
from .prepositions import cases_of, plain_preposition
from .spelling import NO_ENDING, SOFTENS, cased_like, possible_stems, softened
from .vocabulary import comparatives, conjunctions, forms_spelt, is_adverb, kind_of
from .words import (
    NEGATIVE,
    PRONOUN_CASES,
    PRONOUN_VARIANTS,
    SUPERLATIVE,
    graded_adjective,
    pronouns,
)

_LONGEST_ENDING = 5
_POSSESSIVE = ("otcův", "matčin")
_LONGEST_WORD = 60


class Analysis(NamedTuple):
    lemma: str
    pos: str
    feats: Features = NO_FEATURES
    guessed: bool = False


def analyse(form: str) -> tuple[Analysis, ...]:
    """What the tables list, or else what the ending allows."""
    if not form.isalpha() or len(form) > _LONGEST_WORD:
        return ()
    return listed_analyses(form) or (*guessed_adjectives(form), *_guessed_nouns(form))


@lru_cache(maxsize=8192)
def listed_analyses(form: str) -> tuple[Analysis, ...]:
    lower = form.lower()
    found = list(_function_words().get(lower, ()))
    found += [
        Analysis(plain_preposition(lower), "ADP", features(Case=case)) for case in cases_of(lower)
    ]
    if is_adverb(lower):
        found.append(Analysis(lower, "ADV"))
    for entry, reading, cell in forms_spelt(lower):
        if "prefix" not in entry.flags and (entry.pos != "PROPN" or form != lower):
            found.append(
                Analysis(entry.lemma, entry.pos, cell_features(cell, reading.paradigm.gender))
            )
    return tuple(dict.fromkeys(found or _derived_adjectives(form)))


@lru_cache(maxsize=8192)
def guessed_adjectives(form: str) -> tuple[Analysis, ...]:
    lower = form.lower()
    found = []
    for length in range(min(_LONGEST_ENDING, len(lower) - 2), 0, -1):
        spelt = lower[:-length]
        for (family, lemma_ending, softens), cells in (
            _adjective_endings().get(lower[-length:], {}).items()
        ):
            for stem in possible_stems(spelt) if softens else [spelt]:
                lemma = stem + lemma_ending
                fits = not softens or softened(stem, adjective=True) == spelt
                if fits and any(one.paradigm.name == family for one in kind_of(lemma).modifiers):
                    lemma = cased_like(form, lemma) if family in _POSSESSIVE else lemma
                    found += [Analysis(lemma, "ADJ", feats, True) for feats in cells]
    return tuple(found)


def _derived_adjectives(form: str) -> Iterator[Analysis]:
    """Comparatives, superlatives and negatives of listed adjectives."""
    for guess in guessed_adjectives(form):
        lemma, changes = guess.lemma, {}
        if lemma.endswith(("ší", "čí")):
            changes["Degree"] = "Sup" if lemma.startswith(SUPERLATIVE) else "Cmp"
            lemma = lemma.removeprefix(SUPERLATIVE)
        for word, polarity in ((lemma, None), (lemma.removeprefix(NEGATIVE), "Neg")):
            positive = _positives().get(word) if changes else word
            if positive in comparatives("adjectives"):
                yield Analysis(str(positive), "ADJ", guess.feats.but(**changes, Polarity=polarity))
                break


def _guessed_nouns(form: str) -> tuple[Analysis, ...]:
    found: list[Analysis] = []
    pos = "NOUN" if form.islower() else "PROPN"
    for length in range(min(_LONGEST_ENDING, len(form) - 2), -1, -1):
        spelt = form[: len(form) - length]
        for lemma_ending in _noun_endings().get(form[len(spelt) :], ()):
            for stem in possible_stems(spelt):
                lemma = stem + lemma_ending
                reading = kind_of(lemma).heads[0]
                if reading.paradigm.agrees or (reading.paradigm.fixed and (found or lemma != form)):
                    continue
                found += [
                    Analysis(lemma, pos, cell_features(cell, reading.paradigm.gender), True)
                    for cell in CELLS
                    if (cell >= PLURAL or not reading.plural) and form in reading.forms(lemma, cell)
                ]
    return tuple(dict.fromkeys(found))


@cache
def _positives() -> dict[str, str]:
    lemmas = [lemma for lemma in comparatives("adjectives") if lemma.endswith(("ý", "í"))]
    # The first of two lemmas with one comparative wins.
    return {
        graded_adjective(lemma, features(Degree="Cmp")): lemma
        for lemma in sorted(lemmas, reverse=True, key=lambda lemma: (len(lemma), lemma))
    }


@cache
def _function_words() -> dict[str, list[Analysis]]:
    index: dict[str, list[Analysis]] = {}
    for lemma, feats, cells in pronouns():
        for case, forms in zip(PRONOUN_CASES, cells, strict=True):
            for variant, form in zip(PRONOUN_VARIANTS, forms, strict=False):
                if form != "?" and (variant is None or form != forms[0]):
                    index.setdefault(form, []).append(
                        Analysis(lemma, "PRON", feats.but(Case=case, Variant=variant))
                    )
    for word, role in conjunctions().items():
        index.setdefault(word, []).append(Analysis(word, "CCONJ" if role == "joins" else "SCONJ"))
    for lemma, comparative in comparatives("adverbs").items():
        if comparative:
            for prefix, degree in (("", "Cmp"), (SUPERLATIVE, "Sup")):
                index.setdefault(prefix + comparative, []).append(
                    Analysis(lemma, "ADV", features(Degree=degree))
                )
    return index


@cache
def _adjective_endings() -> dict[str, dict[tuple[str, str, bool], list[Features]]]:
    """For each written ending: the paradigm, its lemma's ending, whether it softens, and cells."""
    index: dict[str, dict[tuple[str, str, bool], list[Features]]] = {}
    for family in ("mladý", "jarní", *_POSSESSIVE):
        paradigms = agreeing_paradigms()[family]
        lemma_ending = paradigms["Inan"].nominative(False)
        for cell, gender in product(CELLS, GENDERS):
            for ending in paradigms[gender].endings[cell]:
                ways = index.setdefault(ending.removeprefix(SOFTENS), {})
                way = (family, lemma_ending, ending.startswith(SOFTENS))
                ways.setdefault(way, []).append(cell_features(cell, gender))
    return index


@cache
def _noun_endings() -> dict[str, dict[str, None]]:
    """For each written ending, the endings that the lemma may have."""
    index: dict[str, dict[str, None]] = {}
    for paradigm in noun_paradigms().values():
        lemma_endings = _spellings(paradigm.nominative(False))
        if paradigm.name in ("Hradčany", "žena"):
            lemma_endings.append(paradigm.nominative(True))
        for variants in paradigm.endings:
            for ending in variants:
                for written in (
                    [""]
                    if ending in (AS_LEMMA, NO_ENDING)
                    else _spellings(ending.removeprefix(SOFTENS))
                ):
                    index.setdefault(written, {}).update(dict.fromkeys(lemma_endings))
    return index


def _spellings(ending: str) -> list[str]:
    return [ending, "e" + ending[1:]] if ending.startswith("ě") else [ending]
