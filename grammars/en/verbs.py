"""The forms of verbs, known or not."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from .spelling import (
    cased_like,
    ends_in_short_syllable,
    syllables,
    with_e_ending,
    with_s,
    without_s,
)
from .tables import VERBS, longest_ending, pairs, table

_ROWS = table("irregular_verbs")
_IRREGULAR = {row[0]: (row[1], row[2]) for row in _ROWS}
_IN_COMPOUNDS = frozenset(row[0] for row in _ROWS if row[3:])
_BASE_OF = {form: row[0] for row in (*table("second_verbs"), *_ROWS) for form in row[1:3]}
_BASE_OF |= pairs("present_forms")
_FORMS_IN_COMPOUNDS = {form for row in _ROWS if row[3:] for form in row[1:3] if len(form) > 4}
_BASES = VERBS["base"].union(VERBS["common"], VERBS["no_rule"], _IRREGULAR)
_BRITISH = pairs("british_verbs")
_PRESENT = {base: form for form, base in reversed(table("present_forms"))}
_STRESS_ENDINGS = VERBS["doubles"] | VERBS["single"]
_SECOND_FORMS = {row[0]: (row[1], row[2]) for row in table("second_verbs")}
CUES = {row[0]: frozenset(row[3:]) for row in table("second_verbs")}
"""What calls for a verb's second set of forms: "lied to us", but "lay down"."""
# Stems that are no word without an e: serv-, produc-, organiz-, relat-, handl-.
_NEEDS_E = (
    r"(?:[vcu]|[^zt]z|[^s]s|[^gn]g|[^aeiourlw]l|[^aeo]at|[^aeiou][aiu][dkmb]|[^aeiou][aiu]r|quir"
    r"|[^aeiou][ou][dk]|[^aeiou]in|[^aeiou]ut|[^aeiou]ul|[^aeiou]ap|yp|yl|[^aeiour]r"
    r"|[^bhgt]ang|eng|[cdlnr]eat(?<!treat))$"
)


class Forms(NamedTuple):
    base: str
    present: str
    """The third person singular."""
    past: str
    participle: str
    gerund: str


@lru_cache(maxsize=8192)
def conjugate(verb: str, british: bool = False, second: bool = False) -> Forms:
    """serve, overpay, check in, dry-clean. `second` asks for a verb's second set of forms."""
    before, head, after = _split_at_head(verb)
    if not head[-1:].isalpha() or _is_abbreviation(head):
        forms = (head, head + "s", head + "ed", head + "ed", head + "ing")
        return Forms(*[before + form + after for form in forms])
    word = head.lower()
    if word in CUES and (second or after.strip() in CUES[word]):
        past, participle = _SECOND_FORMS[word]
    else:
        past, participle = _past_forms(word, british)
    forms = (word, _present(word), past, participle, _gerund(word, british))
    return Forms(*[before + cased_like(head, form) + after for form in forms])


@lru_cache(maxsize=8192)
def base_form(verb: str) -> str:
    """The base of a verb that may be typed in any form: serves, paid, stopping."""
    before, head, after = _split_at_head(verb)
    word = head.lower()
    if word in _BASES or VERBS["base"].intersection(_after_prefix(word)):
        return verb
    if known := _known_base(word):
        return before + cased_like(head, known) + after
    if word not in _BASE_OF and _irregular(word):
        return verb
    return before + cased_like(head, _base_of(word)) + after


def _is_abbreviation(word: str) -> bool:
    """OKed, but SERVED and PAID."""
    is_known = word.lower() in _IRREGULAR or word.lower() in VERBS["common"]
    return word.isupper() and 1 < len(word) <= 4 and not is_known


def _split_at_head(verb: str) -> tuple[str, str, str]:
    first, space, rest = verb.partition(" ")
    if space and not _opens_with_head(first.lower(), verb.split()[-1]):
        before, space, head = verb.rpartition(" ")
        return before + space, head, ""
    before, hyphen, head = first.rpartition("-")
    if hyphen and head in VERBS["particle"]:
        return "", before, hyphen + head + space + rest
    return before + hyphen, head, space + rest


def _opens_with_head(first: str, last: str) -> bool:
    """make sure, wait tables and check in, but not deep fry."""
    if first in _IRREGULAR or first in _BASE_OF or last in VERBS["particle"]:
        return True
    return last.endswith("s") and base_form(first) in VERBS["common"]


def _after_prefix(word: str) -> list[str]:
    """What is left of the word after each prefix that it opens with."""
    cuts = range(2, min(len(word) - 1, 8))
    return [word[cut:] for cut in cuts if word[:cut] in VERBS["prefix"]]


def _irregular(word: str) -> str:
    """The irregular verb that this one is or ends in, or ""."""
    if word in _IRREGULAR:
        return word
    if word in VERBS["regular"] or len(word) > 40:
        return ""
    for rest in _after_prefix(word):
        if rest not in VERBS["modal"] and rest != "be" and (base := _irregular(rest)):
            return base
    base = longest_ending(word, _IN_COMPOUNDS)
    return base if len(word) - len(base) >= 3 else ""


def _present(word: str) -> str:
    if word in VERBS["modal"]:
        return word
    if word in _PRESENT:
        return _PRESENT[word]
    if word in VERBS["takes_es"] or _irregular(word) in VERBS["takes_es"]:
        return word + "es"
    return word + "zes" if word.endswith("z") and _doubles(word, False) else with_s(word)


def _past_forms(word: str, british: bool) -> tuple[str, str]:
    if british and word in _BRITISH:
        return _BRITISH[word], _BRITISH[word]
    if base := _irregular(word):
        prefix = word.removesuffix(base)
        return prefix + _IRREGULAR[base][0], prefix + _IRREGULAR[base][1]
    past = with_e_ending(_hard_c(word), "ed", _doubles(word, british))
    return past, past


def _gerund(word: str, british: bool) -> str:
    if word.endswith("ie"):
        return word[:-2] + "ying"
    if word[-1] == "e" and word[-2:-1] not in "eoy" and word not in VERBS["keeps_e"]:
        return word[:-1] + "ing"
    return _hard_c(word) + word[-1] * _doubles(word, british) + "ing"


def _hard_c(word: str) -> str:
    """panicked, bivouacking"""
    return word + "k" if word.endswith(("ic", "ac", "oc")) else word


def _doubles(word: str, british: bool) -> bool:
    """Whether the last consonant doubles, which it does after a stressed short vowel."""
    if british and word.endswith(("ial", "ual", "uel")):
        return True
    if not ends_in_short_syllable(word) or word.endswith("c"):
        return False
    if syllables(word) <= 1:
        return not word.endswith("us")
    if british and word.endswith("l"):
        return True
    if ending := longest_ending(word, _STRESS_ENDINGS):
        return ending in VERBS["doubles"]
    if _irregular(word):
        return True
    return not word.endswith(("s", "er", "el", "en", "it", "et", "on", "or")) and any(
        syllables(rest) == 1 and len(rest) > 2 for rest in _after_prefix(word)
    )


def _known_base(word: str) -> str:
    """The listed verb of which this is a form, or "": "costing" is no compound of "sting"."""
    for cut in (1, 2, 3, 4):
        for base in (word[:-cut], word[:-cut] + "e", word[:-cut] + "y", word[:-cut] + "ie"):
            if base in _BASES and word in conjugate(base):
                return base
    return ""


def _base_of(word: str) -> str:
    for rest in (word, *_after_prefix(word), longest_ending(word, _FORMS_IN_COMPOUNDS)):
        if rest in _BASE_OF and rest not in VERBS["base"]:
            base = word.removesuffix(rest) + _BASE_OF[rest]
            if rest == word or (len(rest) > 2 and word in conjugate(base)):
                return base
    if word.endswith("s") and not word.endswith(("ss", "us", "is")):
        return word[:-2] if word.removesuffix("es") in VERBS["takes_es"] else without_s(word)
    for ending in ("ed", "ing"):
        stem = word.removesuffix(ending)
        if stem != word and syllables(stem):
            base = _restored(stem, ending)
            if word in conjugate(base) or word in conjugate(base, True):
                return base
    return word


def _restored(stem: str, ending: str) -> str:
    """The verb whose stem this is before -ed or -ing."""
    if _irregular(stem + "e") and not _irregular(stem):
        return stem + "e"
    if stem.endswith("e") or (_irregular(stem) and not _doubles(stem, False)):
        return stem
    if ending == "ed" and stem.endswith("i"):
        return stem[:-1] + "y"
    if len(stem) > 3 and stem[-1] == stem[-2] and stem[-1] not in "sfz":
        is_short_ll = stem[-1] == "l" and (syllables(stem) == 1 or stem.endswith(("all", "ill")))
        return stem if is_short_ll else stem[:-1]
    return stem + "e" if re.search(_NEEDS_E, stem) or _doubles(stem, False) else stem
