"""Filling a template: grouping its fields, choosing their forms, and fitting prepositions."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING

from sentplan.errors import RealizationError, suggest
from sentplan.meaning import Quantity, Term, Value
from sentplan.realization.forms.choice import Blank, Candidate, Gap, choose_together
from sentplan.realization.orthography import capitalized, ending
from sentplan.realization.templates import Template
from sentplan.tree import Features, features

from ..paradigms import CASES, NUMBERS, PLURAL, cell_features
from ..phrases import Phrase
from ..prepositions import onset, plain_preposition, vocalised
from ..structure import Wanted
from .cases import Filler, expect
from .gaps import filler_of, gap_for
from .surroundings import UNFILLED, surroundings

if TYPE_CHECKING:
    from ..morphology import Morphology

Wording = Callable[[Value, Features], str]

BUNDLED_SCORER = Path(__file__).with_name("scorer.safetensors")
_OF_PLACE = "v/na"
_LAST_WORD = re.compile(r"(?<![\w/])(v/na|[^\W\d_]{1,5})(\s+[\"„‚»]?)$", re.IGNORECASE)
_SENTENCE_START = re.compile(r"(?:^|[^\W\d_]{4}[.!?]\s)\s*$")
_SPECS = {name.lower(): ("Case", name) for name in CASES} | {
    name.lower(): ("Number", name) for name in NUMBERS
}
_PLACE_PREPOSITIONS = ("v", "do", "z", _OF_PLACE)


@dataclass
class Group:
    """One field, or a count or adjectives with the noun field that they describe."""

    before: str
    value: Value
    asked: Features
    adjectives: list[tuple[Phrase, str]] = field(default_factory=list)
    """Each with the space after it."""
    cases: dict[str, str] = field(default_factory=dict)
    """The case of each form that was offered."""


def fill(
    morphology: Morphology, template: Template, values: Mapping[str, Value], word: Wording
) -> str:
    groups = _groups(morphology, template, values)
    pieces: list[str | Blank] = []
    for group in groups:
        # The search reads v/na as the preposition that always takes the locative here.
        pieces += [
            re.sub(r"(?i)\b(v)/na(?=\s+$)", r"\1", group.before),
            _blank(morphology, group, word),
        ]

    def best(left: str, gap: Gap, right: str) -> str:
        # The model, and numpy with it, is loaded only once the grammar leaves a choice.
        return (
            gap.candidates[0].text
            if len(gap.candidates) == 1
            else morphology.scorer.best(left, gap, right)
        )

    forms = choose_together([*pieces, template.tail], best)[1::2]
    parts: list[str] = []
    sentence = template.tail.rstrip().endswith((".", "!", "?"))
    for group, form in zip(groups, forms, strict=True):
        before = _with_preposition(morphology, group, form)
        opens = sentence and _SENTENCE_START.search(before[-20:]) and (before.strip() or not parts)
        parts += [_after(parts, before), capitalized(form) if opens else form]
    return "".join([*parts, _after(parts, template.tail)])


def _after(parts: Sequence[str], text: str) -> str:
    """A value that ends in a stop, such as `s.r.o.`, also ends its sentence."""
    doubled = parts and ending(parts[-1]) and text[:1] == "." and text[:2] != ".."
    return text[1:] if doubled else text


def _groups(morphology: Morphology, template: Template, values: Mapping[str, Value]) -> list[Group]:
    groups: list[Group] = []
    for before, name, spec in template.fields:
        group = Group(before, values[name], _read_spec(name, spec))
        previous = groups[-1] if groups and before.isspace() and not groups[-1].asked else None
        if previous and isinstance(group.value, str | Term):
            if (
                isinstance(previous.value, str | Term)
                and (adjective := morphology.phrase(previous.value)).adjective
                and not morphology.phrase(group.value).adjective
            ):
                group.before, group.adjectives = groups.pop().before, [(adjective, before)]
            elif (
                isinstance(previous.value, int | float | Decimal)
                and not isinstance(previous.value, bool)
                and str(group.value).islower()
            ):
                group.before, group.value = (
                    groups.pop().before,
                    Quantity(previous.value, str(group.value)),
                )
        groups.append(group)
    return groups


def _read_spec(name: str, spec: str) -> Features:
    """`{x:Gen}`, `{x:Dat,Plur}`."""
    asked = {}
    for word in re.findall(r"[^\s,|]+", spec):
        if word.lower() not in _SPECS:
            hint = suggest(word, [*CASES, *NUMBERS])
            raise RealizationError(
                f"Cannot read {{{name}:{spec}}}: {word!r} is no case or number. {hint}"
            )
        feature, value = _SPECS[word.lower()]
        asked[feature] = value
    return features(**asked)


def _blank(morphology: Morphology, group: Group, word: Wording) -> Blank:
    def gap(left: str, right: str) -> Gap:
        if isinstance(group.value, str | Term):
            found = _text_gap(morphology, group, group.value, left, right)
        else:
            found = _typed_gap(morphology, group, word, left, right)
        group.cases = {one.text: "".join(one.tags[:1])[:3] for one in found.candidates}
        return found

    return Blank(UNFILLED, gap)


def _text_gap(
    morphology: Morphology, group: Group, value: str | Term, left: str, right: str
) -> Gap:
    if group.asked.Case == "Voc":
        phrase = morphology.phrase(value, Wanted(person=True))
    else:
        phrase = _phrase_in_context(morphology, value, left, right)
    gap = gap_for(phrase, left, right, group.asked)
    return _with_adjectives(gap, group, phrase) if group.adjectives else gap


def _phrase_in_context(morphology: Morphology, value: str | Term, left: str, right: str) -> Phrase:
    """An unlisted name is a place after v or do, and a person where only a person fits."""
    phrase = morphology.phrase(value)
    if not phrase.guessed or phrase.text.islower():
        return phrase
    before, after = surroundings(left, right)
    if before and before[0].text in _PLACE_PREPOSITIONS:
        return morphology.phrase(value, Wanted(person=False)) if phrase.text.isalpha() else phrase
    if before and (
        before[0].flags & {"man", "woman"}
        or ("title" in before[0].flags and "place" not in before[0].flags)
    ):
        female = {gender for _, gender in before[0].cells} == {"Fem"}
        return morphology.phrase(value, Wanted(("Fem",) if female else ("Anim",), person=True))
    expectation = expect(before, after, filler_of(phrase)._replace(person=True))
    if expectation.case == "Voc" or (
        expectation.case == "Dat"
        and expectation.rule == "object"
        and phrase.text.isalpha()
        and not phrase.head.plural
        and expect(before, after, filler_of(phrase)).case == "Dat"
    ):
        return morphology.phrase(value, Wanted(person=True))
    return phrase


def _with_adjectives(gap: Gap, group: Group, noun: Phrase) -> Gap:
    tags: dict[str, list[str]] = {}
    for candidate in gap.candidates:
        for tag in candidate.tags or ("Nom|Sing|",):
            case, number, _ = tag.split("|", 2)
            cell = CASES.index(case) + PLURAL * NUMBERS.index(number)
            agreement = cell_features(cell, noun.head.paradigm.gender)
            words = [
                adjective.inflected(agreement) + space for adjective, space in group.adjectives
            ]
            tags.setdefault("".join(words) + candidate.text, []).append(tag)
    return Gap(tuple([Candidate(text, tuple(found)) for text, found in tags.items()]), gap.cues)


def _typed_gap(morphology: Morphology, group: Group, word: Wording, left: str, right: str) -> Gap:
    """A list takes the case that its first item would; a count, date or price the rules' case."""
    value, case = group.value, group.asked.Case
    if case is None and isinstance(value, tuple) and value and isinstance(value[0], str | Term):
        first = morphology.phrase(value[0])
        gap = gap_for(first, left, right)
        chosen = morphology.scorer.best(left, gap, right)
        tag = (
            next("".join(one.tags[:1]) for one in gap.candidates if one.text == chosen)
            or "Nom|Sing|Inan"
        )
        case, number, gender, *_ = tag.split("|")
        if first.adjective:
            feats = cell_features(CASES.index(case) + PLURAL * NUMBERS.index(number), gender)
            return Gap((Candidate(word(value, feats), (case,)),))
    case = case or _case_of_amount(left, right)
    return Gap((Candidate(word(value, group.asked.but(Case=case)), (case,)),))


def _case_of_amount(left: str, right: str) -> str:
    before, after = surroundings(left, right)
    if before and before[0].kind == "preposition" and before[0].text in ("na", "za", "o"):
        return "Acc"
    expectation = expect(before, after, Filler("Inan", False, name=False, person=False))
    return "Nom" if expectation.rule.startswith(("attribute", "conjunct")) else expectation.case


def _with_preposition(morphology: Morphology, group: Group, form: str) -> str:
    """The text before a field, with v or na as the place selects, and v or ve as the form begins."""
    found = _LAST_WORD.search(group.before, max(0, len(group.before) - 40))
    if found is None:
        return group.before
    typed, space = found.groups()
    preposition, case = plain_preposition(typed.lower()), group.cases.get(form)
    if typed.lower() == "se" and case != "Ins":
        return group.before
    if preposition == _OF_PLACE or (preposition == "v" and case == "Loc"):
        value = group.value[0] if isinstance(group.value, tuple) and group.value else group.value
        flags = morphology.phrase(value).flags if isinstance(value, str | Term) else frozenset()
        takes_na = "na" in flags or (preposition == _OF_PLACE and "either" in flags)
        if takes_na or preposition == _OF_PLACE:
            chosen = "na" if takes_na else "v"
            typed = chosen.capitalize() if typed[0].isupper() else chosen
    return group.before[: found.start()] + vocalised(typed, onset(form)) + space
