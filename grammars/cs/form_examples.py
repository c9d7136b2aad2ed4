"""Training examples for a form scorer, cut out of Czech text or of a treebank."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from sentplan.errors import SentplanError
from sentplan.realization.forms import Example
from sentplan.realization.forms.choice import CONTEXT
from sentplan.tree import features
from sentplan.tree.conllu import Token

from .morphology import Morphology
from .morphology.filling.gaps import gap_for, tag_start
from .morphology.filling.government import listed_verb
from .morphology.paradigms import PLURAL, cell_of, gender_of
from .morphology.phrases import Phrase, wanted_genders
from .morphology.structure import Wanted

if TYPE_CHECKING:
    from .rules import Czech

_WORD = re.compile(r"\w+")
_HOUSE_NUMBER = re.compile(r" [0-9]+\b")
_STAND_INS = {"Fem": "Praha", "Inan": "Karlín", "Neut": "Brno", "Anim": "Novák"}
_TREEBANK_WEIGHT = 2
"""A treebank's cases are certain, where plain text gives only the form."""


def examples(
    language: Czech, sentences: Iterable[str | Sequence[Token]], names: Iterable[str]
) -> Iterator[Example]:
    """In plain text, the given names and the words that have one lemma in the tables."""
    morphology = language.morphology
    spellings: dict[str, list[tuple[str, str]]] = {}
    for name in filter(None, map(str.strip, names)):
        for form in morphology.forms(name):
            spellings.setdefault(form.lower().partition(" ")[0], []).append((form, name))
    for sentence in sentences:
        if isinstance(sentence, str):
            yield from _from_text(morphology, sentence, spellings)
        else:
            yield from list(_from_tree(morphology, sentence)) * _TREEBANK_WEIGHT


def _from_text(
    morphology: Morphology, text: str, spellings: dict[str, list[tuple[str, str]]]
) -> Iterator[Example]:
    end = 0
    for word in _WORD.finditer(text):
        start = word.start()
        if start < end:
            continue
        named = [
            (len(form), form, name)
            for form, name in spellings.get(word[0].lower(), ())
            if text[start : start + len(form)].lower() == form.lower()
            and (form.islower() or not word[0].islower())
        ]
        length, form, lemma = max(
            named, default=(len(word[0]), word[0], _only_lemma(morphology, word[0]))
        )
        end = start + length
        if named and not form.islower() and (number := _HOUSE_NUMBER.match(text, end)):
            form, lemma, end = form + number[0], lemma + number[0], number.end()
        if lemma:
            left, right = text[max(0, start - CONTEXT) : start], text[end : end + CONTEXT]
            gap = gap_for(morphology.phrase(lemma), left, right, any_number=True)
            yield Example(left, gap, right, form.lower() if lemma.islower() else form)


def _only_lemma(morphology: Morphology, word: str) -> str:
    found = morphology.analyse(word) if word.isalpha() and not listed_verb(word.lower()) else ()
    lemmas = {one.lemma for one in found}
    declined = all(
        one.pos in ("NOUN", "PROPN", "ADJ")
        and not one.guessed
        and one.feats.Degree in (None, "Pos")
        for one in found
    )
    return found[0].lemma if declined and len(lemmas) == 1 else ""


def _from_tree(morphology: Morphology, tokens: Sequence[Token]) -> Iterator[Example]:
    for position, token in enumerate(tokens):
        if (
            token.upos not in ("NOUN", "PROPN", "ADJ")
            or not {"Case", "Number"} <= token.feats.keys()
        ):
            continue
        feats = features(
            **{name: token.feats.get(name) for name in ("Case", "Number", "Gender", "Animacy")}
        )
        try:
            cell = cell_of(feats)
            phrase = _phrase_of(morphology, token)
            gender = gender_of(feats) if phrase.adjective else None
            form = phrase.form(cell, gender)
        except SentplanError:
            continue
        # A value brings its own adjectives, so they must not give its case away.
        start = position
        while (
            token.upos != "ADJ"
            and start
            and tokens[start - 1].head == token.id
            and tokens[start - 1].upos in ("ADJ", "DET")
        ):
            start -= 1
        left = " ".join(one.form for one in tokens[:start]) + " " * bool(start)
        right = " " + " ".join(one.form for one in tokens[position + 1 :])
        if phrase.adjective != (token.upos == "ADJ"):
            continue
        gap = gap_for(phrase, left, right, any_number=True)
        yield Example(left, gap, right, form, tag_start(cell, gender))
        # A treebank has few names, so a common noun's place also teaches the case of one.
        if (
            token.upos == "NOUN"
            and cell < PLURAL
            and (feats.Case != "Ins" or token.deprel == "obl")
        ):
            name = morphology.phrase(_STAND_INS[phrase.head.paradigm.gender])
            yield Example(left, gap_for(name, left, right), right, name.form(cell), tag_start(cell))


def _phrase_of(morphology: Morphology, token: Token) -> Phrase:
    if token.upos == "ADJ":
        return morphology.phrase(token.lemma)
    genders = wanted_genders(
        token.feats.get("Gender", "").partition(",")[0], token.feats.get("Animacy")
    )
    return morphology.phrase(token.lemma, Wanted(genders))
