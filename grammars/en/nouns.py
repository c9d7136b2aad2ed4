"""The forms of nouns, and what a noun as typed reveals: its head, number and countability."""

from __future__ import annotations

import re
from functools import lru_cache

from .spelling import cased_like, with_s, without_s
from .tables import FUNCTION_WORDS, NOUNS, longest_ending, table

_IRREGULAR = table("irregular_nouns")
_PLURAL = {row[0]: row[1] for row in _IRREGULAR}
_SINGULAR = {row[1]: row[0] for row in _IRREGULAR}
_COMPOUND_PLURAL = {row[0]: row[1] for row in _IRREGULAR if row[2:]}
_COMPOUND_SINGULAR = {row[1]: row[0] for row in _IRREGULAR if row[2:]}
_COMPOUND_PLURALS = tuple(_COMPOUND_SINGULAR)
# Not every word in -men is a compound of "man": ramen, specimen, abdomen.
_NOT_MEN = re.compile(r"(?:^a|ra|[iuo]|^ye|^se|^hy|sta|^car)men$")
_UNCHANGED = (
    NOUNS["invariant"]
    | NOUNS["uncountable"]
    | NOUNS["plural"]
    | NOUNS["unit"] - FUNCTION_WORDS["preposition"]
)
_MASS = NOUNS["uncountable"] | NOUNS["mass"]
_MASS_ENDINGS = ("ness", "ware", "wear", "ology", "ism", "ing")
_ABBREVIATED_TITLE = re.compile(r"[A-Z][a-z]*[a-rt-z]\.")
_WORD = re.compile(r"[^\s\-/]+")
_AFTER_HEAD = re.compile(r"\s\(|,\s|\s(?:that|which|who)\s")

TELLING_WORDS = _MASS.union(NOUNS["plural"], _SINGULAR)
TELLING_ENDINGS = ("s", *(end for end in (*_MASS_ENDINGS, *_COMPOUND_PLURALS) if end[-1] != "s"))
"""Any word that these two do not match is a singular count noun."""


def split_at_head(phrase: str) -> tuple[str, str, str]:
    """What precedes the head, the head, and what follows: "large ", "bottle", " of wine"."""
    if phrase.isalpha() or phrase.lower() in _PLURAL or phrase.lower() in _SINGULAR:
        return "", phrase, ""
    aside = _AFTER_HEAD.search(phrase)
    words = list(_WORD.finditer(phrase, 0, aside.start() if aside else len(phrase)))
    if not words:
        return "", phrase, ""
    head = words[-1]
    for position in range(1, len(words)):
        if _follows_head(phrase, words, position):
            head = words[position - 1]
            break
    return phrase[: head.start()], head[0], phrase[head.end() :]


@lru_cache(maxsize=8192)
def plural(phrase: str, is_name: bool = False) -> str:
    """bottles of wine, Bakeries, TVs. A plural stays as it is, and so does a mass noun."""
    before, head, after = split_at_head(phrase)
    lower = head.lower()
    if _ABBREVIATED_TITLE.fullmatch(head) and lower not in _PLURAL:
        return f"{before}{head[:-1]}s.{after}"
    if not (head[-1:].isalnum() or lower in _PLURAL) or is_plural_word(head):
        return phrase
    if lower in _UNCHANGED and lower not in _PLURAL and not (is_name and lower in _MASS):
        return phrase
    if _is_abbreviation(head):
        return f"{before}{head}s{after}"
    return before + cased_like(head, _plural_word(lower)) + after


@lru_cache(maxsize=8192)
def singular(phrase: str) -> str:
    before, head, after = split_at_head(phrase)
    lower = head.lower()
    if not is_plural_word(head) or (lower in _UNCHANGED and lower not in _SINGULAR):
        return phrase
    if lower in _SINGULAR:
        form = _SINGULAR[lower]
    elif ending := longest_ending(lower, _COMPOUND_SINGULAR):
        form = lower.removesuffix(ending) + _COMPOUND_SINGULAR[ending]
    else:
        form = without_s(lower)
    return before + cased_like(head, form) + after


@lru_cache(maxsize=8192)
def is_plural(phrase: str) -> bool:
    """Whether a noun as typed is already plural: dogs, rooms with a view."""
    return is_plural_word(split_at_head(phrase)[1])


@lru_cache(maxsize=8192)
def is_mass(phrase: str) -> bool:
    """Whether a noun goes without "a": luggage, free wifi."""
    before, head, _ = split_at_head(phrase.lower())
    pair = " ".join((before + head).split()[-2:])
    if pair in NOUNS["countable"]:
        return False
    return pair in _MASS or is_mass_word(head) or pair.rpartition(" ")[2] in _MASS


def is_mass_word(word: str) -> bool:
    """Listed as one, or longer than "spring" and with the ending of one: "birdwatching"."""
    has_ending = len(word) > 6 and word.endswith(_MASS_ENDINGS)
    return word in _MASS or (has_ending and word not in NOUNS["countable"])


def possessive_ending(last_word: str, is_many: bool) -> str:
    """the guest's, the guests', the children's, McDonald's"""
    if last_word.endswith(("'s", "’s", "s'", "s’")):
        return ""
    return "'" if is_many and last_word.endswith(("s", "S")) else "'s"


def _follows_head(phrase: str, words: list[re.Match[str]], position: int) -> bool:
    word, previous = words[position], words[position - 1]
    text = word[0].lower()
    if text in NOUNS["postposed"]:
        return previous[0].lower().removesuffix("s") in NOUNS["postposing"]
    if text not in FUNCTION_WORDS["preposition"] or position == len(words) - 1:
        return False
    if previous[0].lower() in FUNCTION_WORDS["modifier"]:
        return False
    # Inside a hyphenated modifier, the head is yet to come: "walk-in shower".
    hyphenated = "-" in (phrase[word.start() - 1], phrase[word.end()])
    return not hyphenated or " " not in phrase[word.start() - 1 : words[-1].end()]


def _is_abbreviation(word: str) -> bool:
    if word.isupper():
        return len(word) <= 4 and word.lower() not in _PLURAL
    return word[-1].isupper() or word[-1].isdigit()


def is_plural_word(word: str) -> bool:
    lower = word.lower()
    if lower in _SINGULAR or lower in NOUNS["plural"]:
        return True
    if not lower.endswith("s"):
        return lower.endswith(_COMPOUND_PLURALS) and not (
            _NOT_MEN.search(lower) or lower.endswith(("lice", "mice"))
        )
    if word[:-1].isupper() and len(word) > 2 and word[-1] == "s":
        return True
    return not (
        lower in _PLURAL
        or lower in NOUNS["singular"]
        or lower.endswith(("ss", "us", "is", "'s", "’s"))
        or len(lower) < 3
    )


def _plural_word(word: str) -> str:
    if word in _PLURAL:
        return _PLURAL[word]
    if ending := longest_ending(word, _COMPOUND_PLURAL):
        return word.removesuffix(ending) + _COMPOUND_PLURAL[ending]
    return word[:-2] + "es" if word.endswith("sis") else with_s(word)
