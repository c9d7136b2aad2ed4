"""What a value brings to its slot: all about it that can change the words around it.

| Feature | Says that the value |
|---|---|
| `Fixed` | is a string, and stands as typed |
| `Definite` | has its own article (`Def`, `Ind`) or determiner (`Own`), or needs "the" (`Spec`) |
| `Onset=Vowel` | takes "an", once its own article is gone |
| `Count` | is `Mass`, mass unless a `Kind` is meant, `Plur` in form, or a number: `One` or `Many` |
| `Ending` | ends in a `Stop` or `Mark`, a plural `S`, or a possessive (`Poss`) |
| `NameType` | is a name that takes no "the" |
| `Order` | has this rank among adjectives |
| `Head`, `Preposition` | ends in a generic noun, or opens with a preposition |
| `Person`, `Number` | is a personal pronoun |
| `Variant=List` | is a list; the rest describes its first item, and `Ending` its last |
| `Variant=Unit` | is a quantity or money, and names its own unit |
"""

from __future__ import annotations

import re
from functools import cache, lru_cache

from sentplan.realization.orthography import FINAL_MARKS, ending
from sentplan.tree import Features, features

from . import adjectives, nouns
from .articles import opens_with_vowel, settles_onset
from .pronouns import PERSONAL, SUBJECT_FORMS
from .spelling import is_numeral
from .tables import ADJECTIVES, FUNCTION_WORDS, NOUNS

BARE = features(Definite="Cons")
"""Asks for a value without its own article."""

_ARTICLES = {"the": "Def", "The": "Def", "THE": "Def", "a": "Ind", "an": "Ind", "An": "Ind"}
# "A quiet room" opens with an article, but "A la carte" and "A B" do not.
_AFTER_CAPITAL_A = r"(?![Ll]a )[a-z]|[A-Z][a-z]{3}"
_CONJUNCTION = r"(?:,| and| or| &) "
_TELLING_WORDS = nouns.TELLING_WORDS.union(
    NOUNS["generic"], NOUNS["landmark"], adjectives.RANKED, FUNCTION_WORDS["one"]
)
_TELLING_ENDINGS = (*nouns.TELLING_ENDINGS, *FINAL_MARKS, "'", "’")
# "I" may be a numeral, and "it" changes nothing around it.
_PRONOUNS = SUBJECT_FORMS - {"I", "it"}
_ORIGIN = str(adjectives.rank("Name"))


def split_article(text: str) -> tuple[str | None, str]:
    """The definiteness of a phrase's own article, and the phrase without it."""
    first, _, rest = text.partition(" ")
    rest = rest.lstrip(" ")
    if first == "A" and re.match(_AFTER_CAPITAL_A, rest):
        first = "a"
    return (_ARTICLES[first], rest) if rest and first in _ARTICLES else (None, text)


def is_bare_count_noun(shape: Features) -> bool:
    """ "cat" is, but not "cats", "smoking", "a cat", "Visa", "cheap" or a number."""
    is_bare = not (shape.Definite or shape.Count or shape.Order or shape.Preposition)
    return is_bare and shape.Fixed is not None and not (shape.Person or shape.Ending)


@lru_cache(maxsize=8192)
def text_shape(text: str) -> Features:
    """Names are often new to the cache, so one is judged by its first letters and last word."""
    last = text.rpartition(" ")[2]
    opening = _plain_opening(text[:3]) or _name_opening(text)
    if opening is None or not last or last[0].islower() or last[-1] == "S":
        return _phrase_shape(text)
    last = last.lower()
    if last not in _TELLING_WORDS and not last.endswith(_TELLING_ENDINGS):
        return opening
    if last in NOUNS["mass"] or last in adjectives.RANKED or last in FUNCTION_WORDS["one"]:
        return _phrase_shape(text)
    return _name_shape(opening, _closing(last))


def _name_opening(text: str) -> Features | None:
    """The shape of a name whose last word tells nothing; None if the text is no name."""
    definite, phrase = split_article(text) if text[:1] in "TA" else (None, text)
    if not phrase[:1].isupper():
        return None
    plain = _plain_opening(phrase[:3])
    vowel = plain.Onset is not None if plain else opens_with_vowel(phrase)
    return _plain_name(definite, vowel, phrase.isupper())


@cache
def _plain_name(definite: str | None, vowel: bool, is_acronym: bool) -> Features:
    return features(
        Fixed="Yes",
        Definite=definite,
        Onset="Vowel" if vowel else None,
        NameType=None if definite or is_acronym else "Oth",
        Order=_ORIGIN,
    )


@lru_cache(maxsize=4096)
def _closing(last_word: str) -> tuple[str | None, str | None, str | None, bool]:
    """The count, ending and generic head that a last word gives, and whether it keeps "the"."""
    count = "Plur" if nouns.is_plural_word(last_word) else None
    return (
        count or ("Mass" if nouns.is_mass_word(last_word) else None),
        ending(last_word) or _possessive_class(last_word, count is not None),
        _generic_head(last_word),
        last_word in NOUNS["landmark"],
    )


@lru_cache(maxsize=4096)
def _name_shape(
    opening: Features, closing: tuple[str | None, str | None, str | None, bool]
) -> Features:
    count, final, head, is_landmark = closing
    name_type = None if is_landmark else opening.NameType
    return opening.but(Count=count, Ending=final, Head=head, NameType=name_type)


def _phrase_shape(text: str) -> Features:
    if text in _PRONOUNS:
        pronoun = PERSONAL[text]
        return features(Person=pronoun.person, Number=pronoun.number, Definite="Own")
    definite, phrase = split_article(text.strip())
    first, _, rest = phrase.partition(" ")
    _, final, head, is_landmark = _closing(text.rpartition(" ")[2].lower())
    is_name = not first.islower() and first[:1].isalpha()
    if definite is None and (
        first in FUNCTION_WORDS["indefinite"] or _has_determiner(first, rest.strip())
    ):
        definite = "Own"
    rank = adjectives.listed_rank(phrase)
    return features(
        Fixed="Yes",
        Definite=definite,
        Onset="Vowel" if opens_with_vowel(phrase) else None,
        Count=_count(phrase),
        Ending=final,
        NameType="Oth" if is_name and not (definite or is_landmark or phrase.isupper()) else None,
        Order=str(rank) if rank is not None else _ORIGIN if is_name else None,
        Head=head,
        Preposition=first if rest and first in FUNCTION_WORDS["preposition"] else None,
    )


def _generic_head(noun: str) -> str | None:
    head = nouns.singular(noun)
    return head if head in NOUNS["generic"] else None


def _has_determiner(first: str, rest: str) -> bool:
    """our terrace, Mario's kitchen, near the river; not "one bedroom flat"."""
    if not rest:
        return False
    if first in FUNCTION_WORDS["place_preposition"]:
        return rest.startswith("the ")
    if is_numeral(first) and first != "1":
        unit, _, after = rest.partition(" ")
        return nouns.is_plural(rest) or (unit.lower() in NOUNS["unit"] and after[:3] in ("", "of "))
    if first in FUNCTION_WORDS["one"]:
        return " " not in rest or rest.split()[0] in ADJECTIVES["purpose"] | {"of"}
    return (
        first in FUNCTION_WORDS["determiner"]
        and " ".join((first, rest.split()[0])) not in (FUNCTION_WORDS["false_determiner"])
    )


def _count(phrase: str) -> str | None:
    if phrase.lower() in FUNCTION_WORDS["one"]:
        return "One"
    if is_numeral(phrase):
        return "Many"
    first_item = re.split(_CONJUNCTION, phrase, maxsplit=1)[0] if " " in phrase else phrase
    if nouns.is_plural(first_item):
        return "Plur"
    if not nouns.is_mass(first_item):
        return None
    return "Kind" if nouns.split_at_head(first_item.lower())[1] in NOUNS["mass"] else "Mass"


def _possessive_class(last_word: str, is_plural: bool) -> str | None:
    return {"": "Poss", "'": "S"}.get(nouns.possessive_ending(last_word, is_plural))


@lru_cache(maxsize=16384)
def _plain_opening(letters: str) -> Features | None:
    """A plain name's shape, if its first three letters are no article and settle its sound."""
    if len(letters) < 3 or not (letters.isalpha() and letters.istitle()) or letters == "The":
        return None
    return _plain_name(None, opens_with_vowel(letters), False) if settles_onset(letters) else None
