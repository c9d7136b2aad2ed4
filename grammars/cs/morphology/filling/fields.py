"""Filling a template: grouping its fields, choosing their forms, and fitting prepositions."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sentplan.errors import RealizationError, suggest
from sentplan.meaning import Quantity, Term, Value
from sentplan.realization.forms.choice import Blank, Candidate, Gap, choose_together
from sentplan.realization.orthography import capitalized, ending
from sentplan.realization.templates import Template
from sentplan.tree import NO_FEATURES, Features, features

from ..paradigms import CASES, NUMBERS, PLURAL, cell_features
from ..phrases import Phrase
from ..prepositions import onset, plain_preposition, vocalised
from ..spelling import cased_like
from ..structure import Wanted
from .cases import expect
from .clauses import Filler
from .gaps import candidates_of, filler_of, gap_for, read_tag_start
from .government import listed_verb
from .surroundings import UNFILLED, at, surroundings

if TYPE_CHECKING:
    from ..morphology import Morphology

Wording = Callable[[Value, Features], str]

BUNDLED_SCORER = Path(__file__).with_name("scorer.safetensors")
_LONGEST_NAME = 60
_NEARBY = 40
"""Characters before a field that can hold its preposition or the start of its sentence."""
_OF_PLACE = "v/na"
_LAST_WORD = re.compile(r"(?<![\w/])(v/na|[^\W\d_]{1,5})(\s+(?:[\"„‚»*_]|<\w+>)*)$", re.IGNORECASE)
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

    forms = choose_together([*pieces, template.tail], partial(_best, morphology))[1::2]
    parts: list[str] = []
    sentence = template.tail.rstrip().endswith((".", "!", "?"))
    for group, form in zip(groups, forms, strict=True):
        before = _with_preposition(morphology, group, form)
        opens = (
            sentence and _SENTENCE_START.search(before[-_NEARBY:]) and (before.strip() or not parts)
        )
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
        while (
            groups
            and group.before.isspace()
            and not groups[-1].asked
            and (joined := _joined(morphology, groups[-1], group))
        ):
            groups.pop()
            group = joined
        groups.append(group)
    return groups


def _joined(morphology: Morphology, first: Group, second: Group) -> Group | None:
    """`{count} {noun}`, `{adjective} {noun}` and `{given_name} {surname}` are one phrase each."""
    one, other = first.value, second.value
    if not isinstance(other, str | Term) or first.adjectives or morphology.phrase(other).adjective:
        return None
    together = replace(second, before=first.before)
    if isinstance(one, int | float | Decimal) and not isinstance(one, bool):
        agreement = morphology.shape(other)
        noun = "".join(
            [word.inflected(agreement) + space for word, space in second.adjectives]
        ) + str(other)
        return (
            replace(together, value=Quantity(one, noun), adjectives=[])
            if str(other).islower()
            else None
        )
    if isinstance(one, str | Term) and (adjective := morphology.phrase(one)).adjective:
        return replace(together, adjectives=[(adjective, second.before), *second.adjectives])
    if (
        isinstance(one, str)
        and isinstance(other, str)
        and not second.adjectives
        and len(other) < _LONGEST_NAME
    ):
        name = one + second.before + other
        if other[:1].isupper() and "personal" in morphology.phrase(name).flags:
            return replace(together, value=name)
    return None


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
    # The grammar rewords a few notations, such as a range of prices, and then declines them itself.
    reworded = isinstance(group.value, str) and word(group.value, NO_FEATURES) != group.value

    def gap(left: str, right: str) -> Gap:
        if isinstance(group.value, str | Term) and not reworded:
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
    if phrase.guessed and (verb := listed_verb(phrase.pieces[0])) and verb.form == "infinitive":
        return morphology.phrase(Term(phrase.text, indeclinable=True))
    if phrase.text.islower() or not (phrase.guessed or len(phrase.pieces) == 1):
        return phrase
    before, after = surroundings(left, right)
    previous = at(before, 0)
    if previous.text in _PLACE_PREPOSITIONS:
        return morphology.phrase(value, Wanted(person=False)) if len(phrase.pieces) == 1 else phrase
    if (
        previous.flags & {"title", "man", "woman"}
        and ("office" not in previous.flags or phrase.text.endswith("ová"))
        and "place" not in previous.flags
    ):
        female = "woman" in previous.flags or {gender for _, gender in previous.cells} == {"Fem"}
        return morphology.phrase(value, Wanted(("Fem",) if female else ("Anim",), person=True))
    if phrase.guessed and not phrase.head.plural:
        expectation = expect(before, after, filler_of(phrase)._replace(person=True))
        told = (
            expectation.rule == "object"
            and expectation.case == "Dat"
            and phrase.head.paradigm.gender == "Inan"
        )
        if told or expectation.case == "Voc":
            return morphology.phrase(value, Wanted(person=True))
    return phrase


def _with_adjectives(gap: Gap, group: Group, noun: Phrase) -> Gap:
    readings = []
    for candidate in gap.candidates:
        for tag in candidate.tags:
            agreement = cell_features(read_tag_start(tag)[0], noun.head.paradigm.gender)
            words = [
                adjective.inflected(agreement) + space for adjective, space in group.adjectives
            ]
            readings.append(("".join(words) + candidate.text, tag))
    return Gap(candidates_of(noun, readings), gap.cues)


def _typed_gap(morphology: Morphology, group: Group, word: Wording, left: str, right: str) -> Gap:
    """A list takes the case that its first item would; a count, date or price the rules' case."""
    value, feats = group.value, group.asked
    if isinstance(value, tuple) and value and isinstance(value[0], str | Term):
        first = morphology.phrase(value[0])
        gap = gap_for(first, left, right, feats)
        chosen = _best(morphology, left, gap, right)
        cell, gender = read_tag_start(
            next(one.tags[0] for one in gap.candidates if one.text == chosen)
        )
        feats = (
            cell_features(cell, gender) if first.adjective else feats.but(Case=CASES[cell % PLURAL])
        )
    feats = feats.but(Case=feats.Case or _case_of_amount(left, right))
    return Gap((Candidate(word(value, feats), (str(feats.Case),)),))


def _best(morphology: Morphology, left: str, gap: Gap, right: str) -> str:
    # The model, and numpy with it, is loaded only once the grammar leaves a choice.
    if len(gap.candidates) == 1:
        return gap.candidates[0].text
    return morphology.scorer.best(left, gap, right)


def _case_of_amount(left: str, right: str) -> str:
    before, after = surroundings(left, right)
    if before and before[0].kind == "preposition" and before[0].text in ("na", "za", "o"):
        return "Acc"
    expectation = expect(before, after, Filler("Inan", False))
    return "Nom" if expectation.rule.startswith(("attribute", "conjunct")) else expectation.case


def _with_preposition(morphology: Morphology, group: Group, form: str) -> str:
    """The text before a field, with v or na to suit the place, and v or ve to suit the form."""
    found = _LAST_WORD.search(group.before, max(0, len(group.before) - _NEARBY))
    if found is None:
        return group.before
    start, (typed, space) = group.before[: found.start()], found.groups()
    preposition, case = plain_preposition(typed.lower()), group.cases.get(form)
    if typed.lower() == "se" and case != "Ins":
        return group.before
    value = group.value[0] if isinstance(group.value, tuple) and group.value else group.value
    flags = morphology.phrase(value).flags if isinstance(value, str | Term) else frozenset()
    if preposition == _OF_PLACE:
        if "prepositional" in flags:
            return start + space.lstrip()
        typed = cased_like(typed, "na" if flags & {"na", "either"} else "v")
    elif preposition == "v" and case == "Loc" and "na" in flags:
        typed = cased_like(typed, "na")
    return start + vocalised(typed, onset(form)) + space
