"""The single-word forms of a verb, from its principal parts."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from sentplan.errors import RealizationError
from sentplan.tree import NO_FEATURES, Features
from sentplan.tree.features import read_features

if TYPE_CHECKING:
    from ..morphology.dictionary import Dictionary

Tables = Callable[[str], Sequence[Sequence[str]]]
Found = TypeVar("Found")

NEGATION = "ne"
_SOFTENED = {"d": "ď", "t": "ť", "n": "ň"}
_SHORTENED = {"á": "a", "í": "i", "ou": "u", "ý": "y"}
_LONG_VOWEL = re.compile(r"(á|í|ou|ý)(?=(ch|[^aáeéěiíoóuúůyý])$)")
_ENDS_IN_CLUSTER = re.compile(r"(?<![^aáeéěiíoóuúůyý])(?:ch|[^aáeéěiíoóuúůyý]){2,}$")
_SYLLABIC = re.compile(r"[^aáeéěiíoóuúůyý][rl](ch|[^aáeéěiíoóuúůyý])$|[aáeéěiíoóuúůyý]ch$")
_VOWEL = re.compile(r"[aáeéěiíoóuúůyý]")


class PrincipalParts(NamedTuple):
    """Of "dělat": dělám, dělá, dělají, dělej, dělal, dělán. A missing part is empty."""

    first_singular: str
    third_singular: str
    third_plural: str
    imperative: str
    past: str
    passive: str


_CELLS = PrincipalParts(
    "Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin",
    "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin",
    "Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin",
    "Mood=Imp|Number=Sing|Person=2|VerbForm=Fin",
    "Gender=Neut|Number=Sing|Tense=Past|VerbForm=Part|Voice=Act",
    "Gender=Neut|Number=Sing|VerbForm=Part|Voice=Pass",
)


def person_index(feats: Features) -> int:
    """0 to 5, for the first person singular to the third person plural."""
    return int(feats.Person or 3) - 1 + 3 * (feats.Number == "Plur")


def participle_ending(feats: Features) -> str:
    """The ending of "byl, byla, bylo, byli, byly, byla"."""
    if feats.Number != "Plur":
        return {"Fem": "a", "Neut": "o"}.get(feats.Gender or "", "")
    if feats.Gender == "Neut":
        return "a"
    return "y" if feats.Gender == "Fem" or feats.Animacy == "Inan" else "i"


class Conjugator:
    """A dictionary, where there is one, replaces the guess for verbs that no table lists."""

    def __init__(self, table: Tables, dictionary: Dictionary | None = None) -> None:
        self._dictionary = dictionary
        self._classes = {row[0]: row[1:] for row in table("verbs/conjugations")}
        self._aspects = {row[0]: row[1] for row in table("verbs/aspects")}
        self._special = {(row[0], row[1]): row[2:] for row in table("verbs/special_forms")}
        prefixes = "|".join(row[0] for row in table("verbs/prefixes"))
        self._only_prefixes = re.compile(f"(?:{NEGATION})?(?:{prefixes}){{0,3}}").fullmatch
        self._prefixed = re.compile(f"(?:{prefixes}).*[aáeéěiíoóuúůyýrl].*..").fullmatch
        self.parts = lru_cache(maxsize=4096)(self._parts)

    def is_infinitive(self, word: str) -> bool:
        return self._match(word, self._classes) is not None

    def present(self, verb: str, feats: Features) -> str:
        """ "dělám, děláš, ...". Of a perfective verb, these forms mean the future."""
        person = person_index(feats)
        negated = feats.Polarity == "Neg"
        if listed := self._special.get((verb, "negated" if negated else "present")):
            return listed[person]
        parts = self.parts(verb)
        if person in (0, 2, 5):
            form = parts[{0: 0, 2: 1, 5: 2}[person]]
        else:
            form = (
                parts.first_singular and parts.third_singular + {1: "š", 3: "me", 4: "te"}[person]
            )
        return self._finished(form, verb, "present in that person", feats)

    def has_own_future(self, verb: str) -> bool:
        return (verb, "future") in self._special

    def own_future(self, verb: str, feats: Features) -> str | None:
        """ "budu", "půjdu": the future of the few imperfective verbs that need no auxiliary."""
        listed = self._special.get((verb, "future"))
        if listed is None:
            return None
        return self._finished(listed[person_index(feats)], verb, "future", feats)

    def auxiliary(self, kind: str, feats: Features) -> str:
        """The clitic of the past ("jsem", none in the third person) or conditional ("bych")."""
        forms = self._special["být", kind]
        person = person_index(feats)
        return forms[person] if person < len(forms) else ""

    def past_participle(self, verb: str, feats: Features) -> str:
        """ "dělal, dělala"; "šel, šla"."""
        past, ending = self.parts(verb).past, participle_ending(feats)
        if ending and verb.endswith("jít"):
            past = past.removesuffix("el") + "l"
        return self._finished(past and past + ending, verb, "past", feats)

    def passive_participle(self, verb: str, feats: Features) -> str:
        """ "obsazen, obsazena"."""
        passive = self.parts(verb).passive
        return self._finished(
            passive and passive + participle_ending(feats), verb, "passive", feats
        )

    def imperative(self, verb: str, feats: Features) -> str:
        """ "dělej, dělejme, dělejte"; "zvi, zvěme, zvěte"."""
        form = self.parts(verb).imperative
        if verb == "jít" and feats.Polarity == "Neg":
            return self.imperative("chodit", feats)
        if form and feats.Number == "Plur":
            if form.endswith("i"):
                form = _with_e(form[:-1])
            form += "me" if feats.Person == "1" else "te"
        return self._finished(form, verb, "imperative", feats)

    def converb(self, verb: str, feats: Features) -> str:
        """ "nesa, nesouc, nesouce"; "dělaje, dělajíc, dělajíce"; in the past, "udělav"."""
        if feats.Tense == "Past":
            stem = self.parts(verb).past.removesuffix("l")
            ending = "še" if feats.Number == "Plur" else "ši" * (feats.Gender in ("Fem", "Neut"))
            linked = stem + "v" * bool(_VOWEL.match(stem[-1:])) + ending
            return self._finished(stem and linked, verb, "converb", feats)
        form = self.parts(verb).third_plural
        if form and (feats.Number == "Plur" or feats.Gender in ("Fem", "Neut")):
            form += "ce" if feats.Number == "Plur" else "c"
        elif form.endswith("ou"):
            form = form[:-2] + "a"
        elif form:
            form = _with_e(form[:-1])
        return self._finished(form, verb, "converb", feats)

    def adjective(self, verb: str, *, passive: bool) -> str:
        """ "nabízející"; "nabízený"."""
        parts = self.parts(verb)
        stem = re.sub("án$", "an", parts.passive) if passive else parts.third_plural
        return self._finished(
            stem and stem + ("ý" if passive else "cí"), verb, "participle", NO_FEATURES
        )

    def noun(self, verb: str) -> str:
        """ "vaření"."""
        passive = self.parts(verb).passive
        return self._finished(passive and passive + "í", verb, "verbal noun", NO_FEATURES)

    def infinitive(self, verb: str, feats: Features) -> str:
        return self._finished(verb.partition(" ")[0], verb, "infinitive", feats)

    def is_perfective(self, verb: str) -> bool:
        if found := self._match(verb, self._aspects):
            return found[2] == "Perf"
        listed = self._match(verb, self._classes)
        is_prefixed_root = listed is not None and listed[1].startswith("+") and bool(listed[0])
        return is_prefixed_root or self._prefixed(verb) is not None

    def reading_with(self, verb: str, reflexive: str) -> str:
        """ "stát se" and "hodit se" are other verbs than "stát" and "hodit"."""
        joined = f"{verb} {reflexive}"
        return joined if joined in self._classes or joined in self._aspects else verb

    def _parts(self, verb: str) -> PrincipalParts:
        found = self._match(verb, self._classes) or self._match(verb.split(" ")[0], self._classes)
        if found is None:
            raise RealizationError(
                f"Cannot conjugate {verb!r}. Give a Czech infinitive, such as 'dělat'."
            )
        start, pattern, endings = found
        parts = PrincipalParts(*("" if ending == "-" else start + ending for ending in endings))
        if endings[3] == "*":
            parts = parts._replace(imperative=_regular_imperative(parts.third_plural))
        if self._dictionary is None or not pattern.startswith("-"):
            return parts
        chosen = []
        for guess, cell in zip(parts, _CELLS, strict=True):
            feats = read_features(cell)
            # A participle is looked up in the neuter, which has no fleeting vowel.
            ending = participle_ending(feats) if feats.VerbForm == "Part" else ""
            is_right = guess + ending in self._dictionary.forms(verb, "VERB", feats)
            best = None if is_right else self._dictionary.generate(verb, "VERB", feats)
            chosen.append(best.removesuffix(ending) if best else guess)
        return PrincipalParts(*chosen)

    def _match(self, verb: str, patterns: Mapping[str, Found]) -> tuple[str, str, Found] | None:
        """The letters before the longest matching pattern, that pattern, and its row."""
        if verb in patterns:
            return "", verb, patterns[verb]
        for cut in range(max(0, len(verb) - 12), len(verb)):
            start, end = verb[:cut], verb[cut:]
            if "+" + end in patterns and self._only_prefixes(start):
                return start, "+" + end, patterns["+" + end]
            if start and "-" + end in patterns:
                return start, "-" + end, patterns["-" + end]
        return None

    @staticmethod
    def _finished(form: str, verb: str, cell: str, feats: Features) -> str:
        if not form:
            raise RealizationError(f"The verb {verb!r} has no {cell}. Choose another verb.")
        return NEGATION + form if feats.Polarity == "Neg" else form


def _with_e(stem: str) -> str:
    return stem + ("ě" if stem[-1] in "bpvfmdtn" else "e")


def _regular_imperative(third_plural: str) -> str:
    """ "prosí" gives "pros", "vrátí" gives "vrať", and "jezdí" gives "jezdi"."""
    stem = third_plural.removesuffix("ou").removesuffix("í")
    if not _VOWEL.search(stem) and not _SYLLABIC.search(stem):
        return stem + "i"
    if _ENDS_IN_CLUSTER.search(stem) and not _SYLLABIC.search(stem):
        return stem + "i"
    stem = _LONG_VOWEL.sub(lambda vowel: _SHORTENED[vowel[1]], stem)
    return stem[:-1] + _SOFTENED.get(stem[-1], stem[-1])
