"""The words around a field, each with what the tables can tell of it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from sentplan.realization.forms.choice import tokens

from ..analysis import Analysis, analyse, guessed_adjectives, listed_analyses
from ..paradigms import CASES, PLURAL, cell_of, gender_of, table
from ..prepositions import cases_of, plain_preposition
from ..vocabulary import conjunctions, entries, is_adverb, kind_of
from .government import Verb, guessed_verb, listed_verb, word_government

UNFILLED = "XXX"
"""Stands for a field that has no form yet. It reads as a name of unknown case."""
NOMINAL = ("noun", "name", "pronoun")
_QUOTES = frozenset("\"'„“”‚‘’»«*_")
_SENTENCE_ENDS = frozenset(".!?…\n")
_CLAUSE_MARKS = frozenset(",;:()[]–—-|")
_RELATIVES = ("který", "jenž", "jaký")
_MOST_WORDS = 25


class Word(NamedTuple):
    text: str
    """In lower case."""
    kind: str
    cells: frozenset[tuple[int, str]] = frozenset()
    """The cells and genders that it may be, if it declines."""
    flags: frozenset[str] = frozenset()
    government: tuple[str, ...] = ()
    verb: Verb | None = None

    @property
    def cases(self) -> frozenset[str]:
        return frozenset(CASES[cell % PLURAL] for cell, _ in self.cells)


EDGE = Word("", "edge")


def surroundings(left: str, right: str) -> tuple[list[Word], list[Word]]:
    """The sentence's words on each side of the field, both from the nearest outwards."""
    before = _within_sentence(tokens(left.rpartition("\n")[2])[-_MOST_WORDS:][::-1], backwards=True)
    after = _within_sentence(tokens(right.partition("\n")[0])[:_MOST_WORDS], backwards=False)
    words = [_word(text, position == len(before) - 1) for position, text in enumerate(before)]
    return words, [_word(text, False) for text in after]


def clause_part(words: Sequence[Word]) -> Sequence[Word]:
    """The words up to the nearest mark, or to a conjunction that has a verb on both sides."""
    verb_seen = False
    for position, word in enumerate(words):
        if word.kind in ("mark", "opens") or (word.kind == "joins" and verb_seen):
            return words[:position]
        verb_seen = verb_seen or word.verb is not None
    return words


def at(words: Sequence[Word], position: int) -> Word:
    return words[position] if position < len(words) else EDGE


def _within_sentence(texts: list[str], *, backwards: bool) -> list[str]:
    """Less quotes, and less the stops of ordinals and abbreviations."""
    kept = []
    for position, text in enumerate(texts):
        if text in _SENTENCE_ENDS:
            before = "".join(
                texts[position + 1 : position + 2] if backwards else texts[position - 1 : position]
            )
            after = "".join(
                texts[position - 1 : position] if backwards else texts[position + 1 : position + 2]
            )
            shortened = (before.isdigit() and len(before) < 3) or "abbreviation" in _roles().get(
                before.lower(), ()
            )
            if text != "." or not (after.islower() or (shortened and (backwards or after))):
                break
        elif text not in _QUOTES:
            kept.append(text)
    return kept


@lru_cache(maxsize=16384)
def _word(text: str, opens_sentence: bool) -> Word:
    lower = text.lower()
    roles = _roles().get(lower, frozenset())
    if not text.isalpha():
        return Word(
            lower, "number" if text[0].isdigit() else "mark" if text in _CLAUSE_MARKS else "symbol"
        )
    if len(text) > 1 and text.isupper():
        return Word(lower, "name")
    if text != lower and not opens_sentence:
        found = analyse(text)
        named = listed_analyses(text) or guessed_adjectives(text) or found
        kind = "preposition" if cases_of(lower) and not entries(lower) else "name"
        if (
            kind == "name"
            and named
            and all(one.pos in ("ADJ", "DET") for one in named)
            and lower.endswith(("ý", "ého", "ém", "ých"))
        ):
            kind = "adjective"
        return _nominal(lower, kind, (*named, *found), roles)
    return _function_word(lower, roles) or _listed_word(text, roles) or _guessed_word(text, roles)


def _function_word(lower: str, roles: frozenset[str]) -> Word | None:
    if lower in ("se", "si"):
        return Word(lower, "reflexive")
    if "auxiliary" in roles:
        return Word(lower, "opens" if lower in conjunctions() else "auxiliary", flags=roles)
    if "possessive" in roles:
        return Word(lower, "possessive")
    if cases_of(lower) and not entries(lower):
        return Word(plain_preposition(lower), "preposition", flags=roles)
    if lower in conjunctions():
        return Word(lower, conjunctions()[lower], flags=roles)
    return Word(lower, "adverb", flags=roles) if is_adverb(lower) else None


def _listed_word(text: str, roles: frozenset[str]) -> Word | None:
    lower = text.lower()
    found = [one for one in listed_analyses(text) if one.pos != "ADP"]
    verb = listed_verb(lower)
    nouns = [one for one in found if one.pos in ("NOUN", "PROPN")]
    # stát, prodej and cenu are likelier nouns; je, má and vede are likelier verbs.
    if verb and not (
        found
        and (
            verb.form in ("infinitive", "passive")
            or (nouns and not lower.endswith(("te", "me", "í")))
        )
    ):
        return Word(lower, "verb", flags=roles, verb=verb)
    if not found:
        return None
    if found[0].lemma in _RELATIVES:
        return _nominal(lower, "relative", found, roles)
    if nouns:
        return _nominal(lower, "name" if nouns[0].pos == "PROPN" else "noun", nouns, roles)
    kinds = {"ADJ": "adjective", "DET": "adjective", "PRON": "pronoun"}
    return _nominal(lower, kinds.get(found[0].pos, "adverb"), found, roles)


def _guessed_word(text: str, roles: frozenset[str]) -> Word:
    lower = text.lower()
    guessed = roles | {"guessed"}
    if verb := guessed_verb(lower):
        return Word(lower, "verb", flags=guessed, verb=verb)
    adjectives = [
        one for one in guessed_adjectives(lower) if one.lemma.endswith(("ý", "ní", "cí", "ší"))
    ]
    if (
        adjectives
        and not lower.endswith(("ací", "kcí", "ncí"))
        and (not lower.endswith("ou") or lower.endswith(("skou", "ckou", "ovou", "nou", "lou")))
        and (not lower.endswith("í") or kind_of(lower).heads[0].paradigm.agrees)
    ):
        return _nominal(lower, "adjective", adjectives, guessed)
    if lower.endswith(("ně", "sky", "cky", "vě", "ěji", "eji", "krát")) and not lower.endswith(
        ("yně", "ině", "ově")
    ):
        return Word(lower, "adverb", flags=guessed)
    return _nominal(lower, "noun" if text == lower else "name", analyse(text), guessed)


def _nominal(lower: str, kind: str, found: Sequence[Analysis], roles: frozenset[str]) -> Word:
    cells = frozenset(
        (cell_of(one.feats), gender_of(one.feats) or "Anim") for one in found if one.feats.Case
    )
    lemmas = list(dict.fromkeys(one.lemma for one in found))
    flags = roles.union(
        *(
            entry.flags
            for lemma in lemmas[:2]
            for entry in entries(lemma.lower())
            if (entry.pos == "PROPN") == (kind == "name")
        )
    )
    if any(one.pos == "DET" for one in found):
        flags |= {"determiner"}
    government = tuple([frame for lemma in lemmas for frame in word_government().get(lemma, ())])
    return Word(lower, kind, cells, flags, government)


@cache
def _roles() -> dict[str, frozenset[str]]:
    roles: dict[str, frozenset[str]] = {}
    for form, role in table("cue-words"):
        roles[form] = roles.get(form, frozenset()) | {role}
    return roles
