"""The forms of nouns, and what a noun as typed reveals: its head, number and countability."""

from __future__ import annotations

import re
from functools import lru_cache

from .spelling import cased_like, with_s, without_s
from .tables import ADJECTIVES, FUNCTION_WORDS, NOUNS, VERBS, longest_ending, pairs, table

_IRREGULAR = table("irregular_nouns")
_PLURAL = {row[0]: row[1] for row in reversed(_IRREGULAR)}
_SINGULAR = {row[1]: row[0] for row in _IRREGULAR}
_COMPOUND_PLURAL = {row[0]: row[1] for row in _IRREGULAR if row[2:]}
_COMPOUND_SINGULAR = {row[1]: row[0] for row in _IRREGULAR if row[2:]}
_COMPOUND_PLURALS = tuple(_COMPOUND_SINGULAR)
# Not every word in -men is a compound of "man": ramen, specimen, abdomen.
_NOT_MEN = r"(?:^a|ra|[iu]|(?<!w)o|^ye|^se|^hy|sta|^car)men$"
_ALWAYS_PLURAL = NOUNS["plural"] | NOUNS["paired"]
_UNCHANGED = NOUNS["uncountable"].union(
    NOUNS["invariant"], _ALWAYS_PLURAL, NOUNS["unit"] - FUNCTION_WORDS["preposition"]
)
_MASS = NOUNS["uncountable"] | NOUNS["mass"]
_MASS_ENDINGS = tuple(sorted(NOUNS["mass_ending"]))
_ABBREVIATED_TITLE = r"[A-Z][a-z]*[a-rt-z]\."
_WORD = r"[^\s\-/]+"
_AFTER_HEAD = r"\s\(|,\s|\s(?:that|which|who)\s"
_MODIFIERS = FUNCTION_WORDS["modifier"].union(ADJECTIVES["opinion"], ADJECTIVES["size"])
_PORTIONS = pairs("portions")

TELLING_WORDS = _MASS.union(_ALWAYS_PLURAL, _SINGULAR)
TELLING_ENDINGS = ("s", *(end for end in (*_MASS_ENDINGS, *_COMPOUND_PLURALS) if end[-1] != "s"))
"""Any word that these two do not match is a singular count noun."""


def split_at_head(phrase: str) -> tuple[str, str, str]:
    """What precedes the head, the head, and what follows: "large ", "bottle", " of wine"."""
    if phrase.isalpha() or phrase.lower() in _PLURAL or phrase.lower() in _SINGULAR:
        return "", phrase, ""
    words = list(re.finditer(_WORD, re.split(_AFTER_HEAD, phrase, maxsplit=1)[0]))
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
    if head.endswith(".") and re.fullmatch(_ABBREVIATED_TITLE, head) and lower not in _PLURAL:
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
    elif lower.endswith("uses") and not lower.endswith(("ouses", "auses")):
        form = lower[:-1] if lower[:-1] in NOUNS["in_use"] else lower[:-2]
    else:
        form = without_s(lower)
    return before + cased_like(head, form) + after


@lru_cache(maxsize=8192)
def counted(phrase: str, is_one: bool) -> str:
    """A noun after a number: rooms, dozen, pieces of luggage, pair of jeans."""
    head = split_at_head(phrase)[1].lower()
    if head in NOUNS["numeral"]:
        return phrase
    if head in _PORTIONS:
        phrase = f"{_PORTIONS[head]} of {phrase}"
    elif is_one and head in NOUNS["paired"]:
        phrase = f"pair of {phrase}"
    return singular(phrase) if is_one else plural(phrase)


def has_portions(noun: str) -> bool:
    """Whether a noun is counted only in pieces: "2 staff" is said, but not "2 luggage"."""
    return noun in _PORTIONS and noun not in NOUNS["collective"]


def plural_name(name: str) -> str:
    """A surname keeps its spelling: the Kennedys, the Wolfs, the Joneses."""
    if is_plural(name) and name.lower() not in NOUNS["singular"]:
        return name
    return name + "s" if name.endswith("y") else with_s(name)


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
    """Listed as one, or longer than "thing" and with the ending of one: "birdwatching"."""
    has_ending = len(word) > 5 and word.endswith(_MASS_ENDINGS)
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
        is_last = text not in VERBS["particle"] or position == len(words) - 1
        if is_last and previous[0].lower().removesuffix("s") in NOUNS["postposing"]:
            return True
    if text not in FUNCTION_WORDS["preposition"] or position == len(words) - 1:
        return False
    if _is_no_noun(previous[0].lower()):
        return False
    if text in FUNCTION_WORDS["before_to"] and words[position + 1][0] != "to":
        return False
    if f"{previous[0].lower()} {text}" in NOUNS["modifier"] and len(words) == position + 3:
        return words[position + 1][0].lower() in ("a", "an", "the")
    # Inside a hyphenated modifier, the head is yet to come: "walk-in shower".
    hyphenated = "-" in (phrase[word.start() - 1], phrase[word.end()])
    return not hyphenated or " " not in phrase[word.start() - 1 : words[-1].end()]


def _is_no_noun(word: str) -> bool:
    """A preposition after one of these is part of a modifier: "large outside table"."""
    is_participle = (
        len(word) > 5 and word.endswith("ed") and not word.endswith(("bed", "eed", "shed"))
    )
    return is_participle or word in _MODIFIERS


def _is_abbreviation(word: str) -> bool:
    if word.isupper():
        return len(word) <= 4 and word.lower() not in _PLURAL and word.lower() not in NOUNS["short"]
    return word[-1].isupper() or word[-1].isdigit()


def is_plural_word(word: str) -> bool:
    lower = word.lower()
    if lower in _SINGULAR or lower in _ALWAYS_PLURAL:
        return True
    if not lower.endswith("s"):
        return lower.endswith(_COMPOUND_PLURALS) and not (
            re.search(_NOT_MEN, lower) or lower.endswith(("lice", "mice"))
        )
    if word[:-1].isupper() and len(word) > 2 and word[-1] == "s":
        return True
    if word.isupper() and len(word) <= 4:
        return lower[:-1] in NOUNS["short"]  # DOGS, but not UPS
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
