"""Single words other than nouns: adjectives, adverbs, determiners and pronouns."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from sentplan.errors import RealizationError
from sentplan.tree import Features
from sentplan.tree.features import read_features

from .paradigms import CASES, NUMBERS, PLURAL, Reading, cell_of, gender_of, table
from .spelling import attach, cased_like, softened
from .vocabulary import comparatives, determiner, entries, kind_of

NEGATIVE = "ne"
SUPERLATIVE = "nej"
PRONOUN_CASES = tuple([case for case in CASES if case != "Voc"])
PRONOUN_VARIANTS = (None, "Short", "Prep")


class Pronoun(NamedTuple):
    lemma: str
    feats: Features
    cells: tuple[tuple[str, ...], ...]
    """For each of PRONOUN_CASES, the forms in the order of PRONOUN_VARIANTS."""


def adjective_form(lemma: str, feats: Features) -> str:
    lemma = graded_adjective(lemma, feats)
    if feats.Variant == "Short" and lemma == "samý":
        return pronoun_form("sám", feats)
    if feats.Variant == "Short" and lemma.endswith("ý"):
        stem = lemma[:-3] + "án" if lemma.endswith("aný") else lemma[:-1]
        return _agreeing_form(stem, _short_adjective(), feats)
    reading = _adjective_reading(lemma)
    return _agreeing_form(lemma, reading, feats) if reading else lemma


def graded_adjective(lemma: str, feats: Features) -> str:
    """The citation form in the wanted degree and polarity: nejlepší, nelevný."""
    word = lemma.lower()
    if feats.Degree in ("Cmp", "Sup") and not word.endswith(("ší", "čí")):
        word = comparatives("adjectives").get(word) or _regular_comparative(lemma, "ější")
    return _prefixed(lemma, word, feats)


def adverb_form(lemma: str, feats: Features) -> str:
    word = lemma.lower()
    if feats.Degree in ("Cmp", "Sup") and word not in comparatives("adverbs").values():
        word = comparatives("adverbs").get(word) or _regular_comparative(lemma, "ěji")
    return _prefixed(lemma, word, feats)


def pronoun_form(lemma: str, feats: Features) -> str:
    """A pronoun or determiner. The lemma of a personal pronoun may be empty."""
    if reading := determiner(lemma.lower()):
        return _agreeing_form(lemma, reading, feats)
    pronoun = _find_pronoun(lemma.lower(), feats)
    if pronoun is None:
        return (
            adjective_form(lemma, feats if lemma == "samý" else feats.but(Variant=None))
            if lemma.endswith(("ý", "í"))
            else lemma
        )
    cell_of(feats)
    case = feats.Case if feats.Case in PRONOUN_CASES else "Nom"
    forms = pronoun.cells[PRONOUN_CASES.index(case)]
    variant = PRONOUN_VARIANTS.index(feats.Variant) if feats.Variant in PRONOUN_VARIANTS else 0
    form = forms[variant if variant < len(forms) else 0]
    if form == "?":
        raise RealizationError(
            f"The pronoun {pronoun.lemma!r} has no {case}. Give it another case."
        )
    return cased_like(lemma, form)


@cache
def pronouns() -> tuple[Pronoun, ...]:
    return tuple(
        [
            Pronoun(lemma, read_features(feats), tuple([tuple(cell.split("|")) for cell in cells]))
            for lemma, feats, *cells in table("pronouns")
        ]
    )


@cache
def pronoun_lemmas() -> frozenset[str]:
    return frozenset(pronoun.lemma for pronoun in pronouns())


@lru_cache(maxsize=2048)
def _find_pronoun(lemma: str, feats: Features) -> Pronoun | None:
    rows = [row for row in pronouns() if row.lemma == lemma]
    if not lemma or (rows and rows[0].feats.Person and not feats.Reflex):
        # Treebanks give my the lemma já, so the features choose among the personal pronouns.
        own = rows[0].feats if rows else feats
        feats = feats.but(
            Person=feats.Person or own.Person or "3", Number=feats.Number or own.Number
        )
        rows = [
            row for row in pronouns() if (row.feats.Reflex if feats.Reflex else row.feats.Person)
        ]
    gender = gender_of(feats) or "Anim"
    given = feats.but(
        Number=feats.Number or "Sing",
        Gender="Masc" if gender in ("Anim", "Inan") else gender,
        Reflex="Yes",
    )
    return next((row for row in rows if row.feats.table.items() <= given.table.items()), None)


def _agreeing_form(lemma: str, reading: Reading, feats: Features) -> str:
    cell = cell_of(feats, not reading.forms(lemma, 0))
    forms = reading.forms(lemma, cell, gender_of(feats) or "Inan")
    if not forms:
        raise RealizationError(
            f"{lemma!r} has no {NUMBERS[cell // PLURAL]}. Ask for the other number."
        )
    return forms[0]


def _adjective_reading(lemma: str) -> Reading | None:
    listed = [entry.readings[0] for entry in entries(lemma.lower()) if entry.pos in ("ADJ", "DET")]
    if listed:
        return listed[0]
    kind = kind_of(lemma.rpartition("-")[2].rpartition(" ")[2].lower())
    readings = [reading for reading in (*kind.modifiers, *kind.heads) if reading.paradigm.agrees]
    if not readings and lemma.endswith("in"):
        readings = list(kind_of("matčin").modifiers)
    return readings[0] if readings else None


def _short_adjective() -> Reading:
    return next(entry.readings[0] for entry in entries("rád") if entry.pos == "ADJ")


def _regular_comparative(lemma: str, suffix: str) -> str:
    word = lemma.lower()
    if word.startswith(NEGATIVE):
        positive = word.removeprefix(NEGATIVE)
        if irregular := comparatives("adjectives" if suffix == "ější" else "adverbs").get(positive):
            return NEGATIVE + irregular
    if not word.endswith(("ý", "í") if suffix == "ější" else ("e", "ě", "y", "o")) or len(word) < 3:
        raise RealizationError(
            f"{lemma!r} has no comparative or superlative. Leave the degree out."
        )
    stem = word[:-1]
    if stem.endswith("k") and not stem.endswith(("sk", "ck")):
        return attach(stem[:-1] + "č", suffix)
    return attach(
        stem[:-1] + "ž"
        if stem.endswith("h") and not stem.endswith("ch")
        else softened(stem, adjective=True),
        suffix,
    )


def _prefixed(lemma: str, word: str, feats: Features) -> str:
    prefix = SUPERLATIVE * (feats.Degree == "Sup" and not word.startswith(SUPERLATIVE))
    prefix += NEGATIVE * (feats.Polarity == "Neg")
    return lemma if not prefix and word == lemma.lower() else cased_like(lemma, prefix + word)
