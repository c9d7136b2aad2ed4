"""A MorphoDiTa dictionary or tagger as a source of forms and analyses."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from sentplan.errors import ModelError
from sentplan.extras import needs_extra
from sentplan.files import StrPath
from sentplan.tree import Features

from . import vocabulary
from .analysis import Analysis
from .guessing import Kind
from .paradigms import CASES, CELLS, PLURAL, Paradigm, Reading, cell_of, gender_of
from .spelling import cased_like, shared_start
from .tags import STANDARD_VARIANTS, TAG_LENGTH, VARIANT, expresses, read_tag

with needs_extra("morphodita"):
    from ufal import morphodita

_SOURCE = "from the MorphoDiTa dictionary"
_PERSONAL = (";Y", ";S")
"""Marks in a lemma: a given name (in MorfFlex 2, any personal name), and a surname."""
_NONSTANDARD = (",h", ",l", ",n", ",s", ",i", ",a")
"""Marks in a lemma: colloquial, slang, dialect, bookish, misspelt, archaic."""
_INFORMAL = ("ju", "jou")
_LONGEST_WORD = 60


class Dictionary:
    def __init__(self, path: Path) -> None:
        # A tagger owns its dictionary, so it must be kept alive.
        self._tagger = None
        self._morpho = morphodita.Morpho.load(str(path))
        if self._morpho is None:
            self._tagger = morphodita.Tagger.load(str(path))
            if self._tagger is None:
                raise ModelError(
                    f"{path} is damaged, or is not a MorphoDiTa dictionary or tagger. "
                    "Download it again, unpack it, and name the .dict or .tagger file."
                )
            self._morpho = self._tagger.getMorpho()
        self.kind_of = lru_cache(maxsize=16384)(self._kind_of)
        self._paradigm = lru_cache(maxsize=2048)(self._tagged_forms)

    def analyse(self, form: str) -> tuple[Analysis, ...]:
        """Every reading of a form, standard ones first."""
        found = []
        for lemma, tag in self._analyses(form):
            pos, bundles = read_tag(tag)
            raw = self._morpho.rawLemma(lemma)
            pos = "PROPN" if pos == "NOUN" and raw[:1].isupper() else pos
            found += [Analysis(raw, pos, bundle) for bundle in bundles]
        return tuple(dict.fromkeys(found))

    def forms(self, lemma: str, pos: str, feats: Features) -> tuple[str, ...]:
        """The standard forms that have these features, the basic variant first."""
        if pos in ("NOUN", "PROPN", "ADJ"):
            feats = feats.but(Case=feats.Case or "Nom", Number=feats.Number or "Sing")
        if pos == "ADJ":
            feats = feats.but(Gender=feats.Gender or "Masc")
            feats = feats.but(Animacy=feats.Animacy or "Inan") if feats.Gender == "Masc" else feats
        found = (form for form, tag in self._paradigm(lemma) if expresses(tag, pos, feats))
        return tuple(dict.fromkeys(found))

    def generate(self, lemma: str, pos: str, feats: Features) -> str | None:
        """The best form, or None if the dictionary lacks the word or the form."""
        # MorfFlex gives one tag to rival spellings (minimalizovat, minimalisovat), and calls
        # the informal lyžuju basic.
        return min(
            self.forms(lemma, pos, feats),
            key=lambda form: (-shared_start(lemma[:-3], form), form.endswith(_INFORMAL)),
            default=None,
        )

    def _kind_of(self, word: str) -> Kind:
        """The built-in kind, with the dictionary's nouns in place of guesses."""
        kind = vocabulary.kind_of(word)
        if kind.man is None or kind.flags & {"preposition", "conjunction", "adverb", "prefix"}:
            return kind
        nouns = sorted(self._nouns(word, kind), key=lambda one: _rank_by_ending(one, kind))
        things = [one for one in nouns if "personal" not in one.flags]
        men = [
            one
            for one in nouns
            if "personal" in one.flags and one.paradigm.gender == "Anim" and not one.plural
        ]
        listed = [one for one in kind.heads if not one.guessed]
        flags = set(kind.flags)
        if "capital" in flags:
            heads = _name_readings(kind, things, men)
            flags |= {"surname"} if men and not things and not listed else set()
        else:
            heads = (
                things
                if things and not (kind.heads[0].paradigm.agrees and self._is_adjective(word))
                else []
            )
            flags |= {"noun"} if heads else set()
        return replace(
            kind,
            heads=(*listed, *heads, *kind.heads, *things),
            modifiers=() if "noun" in flags and not self._is_adjective(word) else kind.modifiers,
            man=men[0] if men and kind.man.guessed else kind.man,
            flags=frozenset(flags),
        )

    def _nouns(self, word: str, kind: Kind) -> Iterator[Reading]:
        """A reading for each noun of which the word is a nominative."""
        for lemma, tag in self._analyses(word):
            pos, bundles = read_tag(tag)
            if (
                pos != "NOUN"
                or bundles[0].Case != "Nom"
                or tag[VARIANT] not in STANDARD_VARIANTS
                or bundles[0].Polarity == "Neg"
            ):
                continue
            raw, gender, plural = (
                self._morpho.rawLemma(lemma),
                gender_of(bundles[0]),
                bundles[0].Number == "Plur",
            )
            name = raw[:1].isupper()
            if (
                gender is None
                or (name and raw != word)
                or any(mark in lemma for mark in _NONSTANDARD[:4])
            ):
                continue
            guess = next(
                (
                    one
                    for one in (*kind.heads, kind.man)
                    if one and one.plural == plural and one.paradigm.gender == gender
                ),
                None,
            )
            cells = self._cells(lemma, tag[:3], word, guess)
            flags = {"noun", "name"} if name else {"noun"}
            if any(mark in lemma for mark in _PERSONAL) and ";G" not in lemma:
                flags = {"personal"}
            if not cells[0] and not name:
                flags.add("plural only")
            paradigm = Paradigm(raw, gender, (("?",),) * len(CELLS))
            yield Reading(paradigm, plural, source=_SOURCE, irregular=cells, flags=frozenset(flags))

    def _cells(
        self, lemma: str, start: str, word: str, guess: Reading | None
    ) -> dict[int, tuple[str, ...]]:
        """The dictionary's forms. Of two that are standard, the built-in rules' comes first."""
        listed: dict[int, list[str]] = {cell: [] for cell in CELLS}
        for form, tag in self._paradigm(lemma):
            feats = read_tag(tag)[1][0]
            if (
                tag.startswith(start)
                and feats.Polarity != "Neg"
                and feats.Case in CASES
                and feats.Number
            ):
                listed[cell_of(feats)].append(cased_like(word, form))
        cells = {}
        for cell, forms in listed.items():
            usual = guess.forms(word, cell) if guess else ()
            ranked = [form for form in usual if form in forms] + forms
            exists = cell >= PLURAL or any(listed[other] for other in range(PLURAL))
            cells[cell] = tuple(dict.fromkeys(ranked)) or (usual if exists else ())
        return cells

    def _is_adjective(self, word: str) -> bool:
        return any(tag[0] == "A" and tag[4] == "1" for _, tag in self._analyses(word))

    def _analyses(self, form: str) -> list[tuple[str, str]]:
        lemmas = morphodita.TaggedLemmas()
        if not _is_word(form) or self._morpho.analyze(form, self._morpho.NO_GUESSER, lemmas) < 0:
            return []
        return sorted(
            ((one.lemma, one.tag) for one in lemmas if len(one.tag) == TAG_LENGTH),
            key=lambda pair: _rank(*pair),
        )

    def _tagged_forms(self, lemma: str) -> list[tuple[str, str]]:
        """The standard forms of a lemma. A bare lemma gives those of all its homonyms."""
        found = morphodita.TaggedLemmasForms()
        if _is_word(lemma.partition("_")[0]):
            self._morpho.generate(lemma, "", self._morpho.NO_GUESSER, found)
        exact = [entry for entry in found if entry.lemma == lemma] if "_" in lemma else []
        rows = [
            (_rank(entry.lemma, one.tag), one.form, one.tag)
            for entry in exact or found
            for one in entry.forms
            if len(one.tag) == TAG_LENGTH and one.tag[VARIANT] in STANDARD_VARIANTS
        ]
        return [(form, tag) for _, form, tag in sorted(rows, key=lambda row: row[0])]


def _rank_by_ending(reading: Reading, kind: Kind) -> int:
    """Among the dictionary's readings, the ending still tells which is likeliest."""
    fits = (rank for rank, head in enumerate(kind.heads) if head.agrees_with(reading))
    return next(fits, len(kind.heads))


def _name_readings(kind: Kind, things: list[Reading], men: list[Reading]) -> list[Reading]:
    """A place's own entry, or else a namesake's that fits the ending."""
    likeliest = kind.heads[0]
    places = [one for one in things if "name" in one.flags]
    if not places:
        return [one for one in things + men if one.agrees_with(likeliest) and not one.plural]
    # MorfFlex knows which names are plural, but gives most of those in -y one and the same pattern.
    return [likeliest] if places[0].plural and likeliest.plural else places


def load_dictionary(path: StrPath) -> Dictionary:
    if not isinstance(path, str | os.PathLike) or not os.path.isfile(path):
        raise ModelError(
            f"There is no MorphoDiTa dictionary or tagger at {path}. Name its .dict or .tagger "
            "file, or leave `morphodita` out to use the built-in morphology."
        )
    status = os.stat(path)
    return _loaded(Path(path).resolve(), status.st_mtime_ns)


@lru_cache(maxsize=2)
def _loaded(path: Path, modified: int) -> Dictionary:
    """Grammars that differ only in other options share one copy, which takes 200 MB."""
    return Dictionary(path)


def _is_word(text: str) -> bool:
    return 0 < len(text) <= _LONGEST_WORD and text.isprintable()


def _rank(lemma: str, tag: str) -> tuple[bool, int]:
    variant = STANDARD_VARIANTS.find(tag[VARIANT])
    return any(mark in lemma for mark in _NONSTANDARD), variant if variant >= 0 else len(
        STANDARD_VARIANTS
    )
