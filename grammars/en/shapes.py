"""What a value brings to its slot: all about it that can change the words around it.

| Feature | Says that the value |
|---|---|
| `Fixed` | is a string, and stands as typed |
| `Definite` | has its own article (`Def`, `Ind`) or determiner (`Own`), or needs "the" (`Spec`) |
| `Onset=Vowel` | takes "an", once its own article is gone |
| `Count` | is `Mass`, `Plur` in form, or a number: `One` or `Many` |
| `Ending` | ends in a `Stop` or `Mark`, a plural `S`, or a possessive (`Poss`) |
| `NameType` | is a name that takes no "the" |
| `Order` | has this rank among adjectives |
| `Head`, `Preposition` | ends in a generic noun, or opens with a preposition |
| `Variant=List` | is a list; the rest describes its first item, and `Ending` its last |
"""

from __future__ import annotations

import re
from functools import lru_cache

from sentplan.realization.orthography import ending
from sentplan.tree import Features, features

from . import adjectives, nouns
from .articles import opens_with_vowel
from .numbers import NUMERAL
from .tables import ADJECTIVES, FUNCTION_WORDS, NOUNS

BARE = features(Definite="Cons")
"""Asks for a value without its own article."""

_ARTICLE = re.compile(
    r"(?:([Tt]he|THE)|an?|An|A(?= (?![Ll]a )[a-z]|\S+ \S| [A-Z][a-z]{3})) +(?=\S)"
)
_CONJUNCTION = re.compile(r"(?:,| and| or| &) ")
_ORIGIN = str(adjectives.rank("Name"))


def split_article(text: str) -> tuple[str | None, str]:
    """The definiteness of a phrase's own article, and the phrase without it."""
    article = _ARTICLE.match(text)
    if article is None:
        return None, text
    return "Def" if article[1] else "Ind", text[article.end() :]


@lru_cache(maxsize=8192)
def text_shape(text: str) -> Features:
    definite, phrase = split_article(text.strip())
    first, _, rest = phrase.partition(" ")
    last = phrase.rpartition(" ")[2].lower()
    is_name = phrase[:1].isupper()
    preposition = first if rest and first in FUNCTION_WORDS["preposition"] else None
    if definite is None and _has_determiner(first, rest):
        definite = "Own"
    rank = adjectives.listed_rank(phrase)
    is_bare_name = is_name and not (definite or phrase.isupper() or last in NOUNS["landmark"])
    return features(
        Fixed="Yes",
        Definite=definite,
        Onset="Vowel" if opens_with_vowel(phrase) else None,
        Count=_count(phrase),
        Ending=ending(text) or _possessive_class(last),
        NameType="Oth" if is_bare_name else None,
        Order=str(rank) if rank is not None else _ORIGIN if is_name else None,
        Head=last if last in NOUNS["generic"] else None,
        Preposition=preposition,
    )


def _has_determiner(first: str, rest: str) -> bool:
    """our terrace, Mario's kitchen, near the river; not "one bedroom flat"."""
    if not rest:
        return False
    if first in FUNCTION_WORDS["place_preposition"]:
        return rest.startswith("the ")
    if first in FUNCTION_WORDS["one"]:
        return " " not in rest or rest.split()[0] in ADJECTIVES["purpose"] | {"of"}
    return (
        first in FUNCTION_WORDS["determiner"]
        and " ".join((first, rest.split()[0])) not in (FUNCTION_WORDS["false_determiner"])
    )


def _count(phrase: str) -> str | None:
    if phrase.lower() in FUNCTION_WORDS["one"]:
        return "One"
    if NUMERAL.fullmatch(phrase):
        return "Many"
    first_item = _CONJUNCTION.split(phrase, 1)[0]
    if nouns.is_plural(first_item):
        return "Plur"
    return "Mass" if nouns.is_mass(first_item) else None


def _possessive_class(last_word: str) -> str | None:
    if not nouns.possessive_ending(last_word, False):
        return "Poss"
    return "S" if last_word.endswith("s") and nouns.is_plural(last_word) else None
