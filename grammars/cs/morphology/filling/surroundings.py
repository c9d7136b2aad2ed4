"""The words around a field, each with what the tables can tell of it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from sentplan.realization.forms.choice import tokens

from ..analysis import Analysis, guessed_adjectives, listed_analyses
from ..paradigms import AS_LEMMA, CASES, PLURAL, cell_of, gender_of, noun_paradigms, table
from ..prepositions import cases_of, plain_preposition
from ..spelling import NO_ENDING, SOFTENS
from ..vocabulary import conjunctions, entries, is_adverb
from .government import Verb, guessed_verb, listed_verb, word_government

UNFILLED = "XXX"
"""Stands for a field that has no form yet. It reads as a name of unknown case."""
NOMINAL = ("noun", "name", "pronoun")
_QUOTES = frozenset("\"'„“”‚‘’»«*_")
_SENTENCE_ENDS = frozenset(".!?…\n")
_CLAUSE_MARKS = frozenset(",;:()[]–—-|")
_RELATIVES = ("který", "jenž", "jaký")
_COMMONEST_PARADIGMS = ("pán", "hrad", "les", "stroj", "žena", "růže", "kost", "město", "stavení")
_ADJECTIVE = re.compile(
    "(?:[ýáé]|ý(?:ch|mi?)|é(?:ho|mu?)|(?:sk|ck|[oia]v|n|l|[iae]t)ou|[ncš]í(?:ho|mu|mi?|ch)?)$"
)
_NOUN = re.compile("(?:[áeě]n|[aknr]c)í(?:mi?|ch)?$")
_ADVERB = re.compile("(?:(?<![yi])ně|[sc]ky|(?<!o)vě|[eě]ji|krát)$")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
"""HTML and SSML markup, which stands between words without parting them."""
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
    def human(self) -> bool:
        return self.kind == "noun" and {gender for _, gender in self.cells} == {"Anim"}

    @property
    def cases(self) -> frozenset[str]:
        return frozenset(CASES[cell % PLURAL] for cell, _ in self.cells)


EDGE = Word("", "edge")


def surroundings(left: str, right: str) -> tuple[list[Word], list[Word]]:
    """The sentence's words on each side of the field, both from the nearest outwards."""
    before = _within_sentence(
        tokens(_TAG.sub("", left.rpartition("\n")[2]))[-_MOST_WORDS:][::-1], backwards=True
    )
    after = _within_sentence(
        tokens(_TAG.sub("", right.partition("\n")[0]))[:_MOST_WORDS], backwards=False
    )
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


def phrase_start(words: Sequence[Word], position: int) -> int:
    """The first position, outwards from this one, that is past a noun's modifiers."""
    while at(words, position).kind in ("adjective", "possessive", "number", "ordinal"):
        position += 1
    return position


def at(words: Sequence[Word], position: int) -> Word:
    return words[position] if position < len(words) else EDGE


def _within_sentence(texts: list[str], *, backwards: bool) -> list[str]:
    """Less quotes, and less the stops of ordinals and abbreviations."""
    kept = []
    for position, text in enumerate(texts):
        nearer, farther = (
            "".join(texts[position - 1 : position]),
            "".join(texts[position + 1 :][:1]),
        )
        before, after = (farther, nearer) if backwards else (nearer, farther)
        if text in _SENTENCE_ENDS and not (
            text == "." and (after.islower() or _takes_stop(before))
        ):
            break
        if text not in _QUOTES and text != ".":
            kept.append(f"{text}." if after == "." and text.isdigit() else text)
    return kept


def _takes_stop(text: str) -> bool:
    return (text.isdigit() and len(text) < 3) or "abbreviation" in _roles().get(text.lower(), ())


@lru_cache(maxsize=16384)
def _word(text: str, opens_sentence: bool) -> Word:
    lower = text.lower()
    roles = _roles().get(lower, frozenset())
    if text[0].isdigit():
        return Word(lower, "ordinal" if text.endswith(".") else "number")
    if not text.isalpha():
        return Word(lower, "mark" if text in _CLAUSE_MARKS else "symbol")
    if len(text) > 1 and text.isupper():
        return Word(
            lower, "name", flags=frozenset() if text == UNFILLED else frozenset(["initials"])
        )
    if text != lower and not opens_sentence:
        return _capitalised_word(text, roles | {"capital"})
    return _function_word(lower, roles) or _listed_word(text, roles) or _guessed_word(text, roles)


def _capitalised_word(text: str, roles: frozenset[str]) -> Word:
    lower = text.lower()
    if cases_of(lower) and not entries(lower):
        return Word(plain_preposition(lower), "preposition")
    listed = listed_analyses(text)
    if listed and all(one.pos == "NOUN" for one in listed):
        return _nominal(lower, "name", listed, roles | {"common"})
    adjectives = [one for one in listed if one.pos in ("ADJ", "DET", "PRON")] or _likely_adjectives(
        lower
    )
    if adjectives and all(one.pos != "PROPN" for one in listed) and "ov" not in lower[-5:]:
        return _nominal(
            lower, "pronoun" if adjectives[0].pos == "PRON" else "adjective", adjectives, roles
        )
    return _named(lower, [*listed, *adjectives], roles)


def _named(lower: str, found: Sequence[Analysis], roles: frozenset[str]) -> Word:
    """Whatever else it is, a name may be one that no table lists: Ferdinanda, Jana."""
    word = _nominal(lower, "name", found, roles)
    return word._replace(cells=word.cells | _cells_by_ending(lower))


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
    return Word(lower, "adverb", flags=roles) if is_adverb(lower) or "particle" in roles else None


def _listed_word(text: str, roles: frozenset[str]) -> Word | None:
    lower = text.lower()
    found = [one for one in listed_analyses(text) if one.pos != "ADP"]
    nouns = [one for one in found if one.pos in ("NOUN", "PROPN")]
    verb = listed_verb(lower)
    if verb and not _is_likelier_nominal(verb, found):
        return Word(lower, "verb", flags=roles, verb=verb)
    if not found:
        return None
    if found[0].lemma in _RELATIVES:
        return _nominal(lower, "relative", found, roles)
    common = [one for one in nouns if one.pos == "NOUN"]
    if nouns and not common:
        return _named(lower, nouns, roles)
    nouns = common
    kinds = {"ADJ": "adjective", "DET": "adjective", "PRON": "pronoun"}
    return _nominal(
        lower, "noun" if nouns else kinds.get(found[0].pos, "adverb"), nouns or found, roles
    )


def _is_likelier_nominal(verb: Verb, found: Sequence[Analysis]) -> bool:
    """stát, prodej and cenu are likelier nouns; je, mám and hostí are likelier verbs."""
    if verb.form in ("infinitive", "passive"):
        return bool(found)
    return any(
        one.pos in ("NOUN", "PROPN")
        and one.feats.Number == "Sing"
        and one.feats.Case in ("Nom", "Gen", "Acc")
        for one in found
    )


def _guessed_word(text: str, roles: frozenset[str]) -> Word:
    lower = text.lower()
    guessed = roles | {"guessed"}
    if verb := guessed_verb(lower):
        return Word(lower, "verb", flags=guessed, verb=verb)
    if adjectives := _likely_adjectives(lower):
        return _nominal(lower, "adjective", adjectives, guessed)
    if _ADVERB.search(lower):
        return Word(lower, "adverb", flags=guessed)
    return Word(lower, "noun" if text == lower else "name", _cells_by_ending(lower), guessed)


def _likely_adjectives(lower: str) -> list[Analysis]:
    """Its readings as an adjective, unless nouns end so more often: službou, operací, jednáním."""
    if not _ADJECTIVE.search(lower) or _NOUN.search(lower):
        return []
    return [one for one in guessed_adjectives(lower) if one.lemma.endswith(("ý", "í"))]


@lru_cache(maxsize=4096)
def _cells_of_ending(ending: str) -> frozenset[tuple[int, str]]:
    return frozenset(
        (cell, paradigm.gender)
        for paradigm in map(noun_paradigms().__getitem__, _COMMONEST_PARADIGMS)
        for cell, variants in enumerate(paradigm.endings)
        if ending
        in [one.lstrip(SOFTENS + AS_LEMMA + NO_ENDING).replace("ě", "e") for one in variants]
    )


def _cells_by_ending(lower: str) -> frozenset[tuple[int, str]]:
    """What the commonest paradigms make of a word's longest ending."""
    plain = lower.replace("ě", "e")
    for start in range(max(2, len(plain) - 3), len(plain)):
        if cells := _cells_of_ending(plain[start:]):
            return cells
    return _cells_of_ending("")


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
            if (entry.pos == "PROPN") == (found[0].pos == "PROPN")
        )
    )
    government = tuple([frame for lemma in lemmas for frame in word_government().get(lemma, ())])
    return Word(lower, kind, cells, flags, government)


@cache
def _roles() -> dict[str, frozenset[str]]:
    roles: dict[str, frozenset[str]] = {}
    for form, role in table("cue-words"):
        roles[form] = roles.get(form, frozenset()) | {role}
    return roles
