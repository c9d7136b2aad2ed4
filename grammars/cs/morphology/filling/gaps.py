"""The forms of a value that the grammar allows between two texts, with cues for the scorer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sentplan.realization.forms import Candidate, Gap
from sentplan.tree import NO_FEATURES, Features

from ...values.numerals import count_class
from ..paradigms import CASE_INDEX, CASES, CELLS, GENDERS, NUMBERS, PLURAL
from ..phrases import Phrase
from ..prepositions import onset
from .cases import BARE_CASES, Expectation, certain, expect
from .clauses import Filler, agrees, read_clause
from .surroundings import NOMINAL, Word, at, clause_part, surroundings

Cell = tuple[int, str]
"""A cell and a gender."""

_FAVOURITE = "|favourite"
_TRUST = 2.5
_TRUST_FOR_NAMES = 5.0
"""The log odds that a scorer needs to overrule the rules, which are the safer guide far from its
training text. Names are scarce in such text outside one domain."""
_TOWN_PARADIGMS = ("ostrov", "ulice", "Hradčany", "píseň", "noc")
"""A name that is guessed to follow one of these is most likely a Czech town."""
_PRONOUNS_TOO = ("to", "ti", "tu", "tomu", "všechno", "vše")
"""Without a preposition, these stand alone: je to {x}, mám tu {x}."""
_ADJECTIVE_CELLS = [
    (cell, gender) for cell in CELLS for gender in GENDERS if CASES[cell % PLURAL] != "Voc"
]


class Narrowed(NamedTuple):
    rule: str
    expected: list[Cell]
    allowed: list[Cell]
    inside: int = 0
    """How many words before the field belong to its phrase."""


def gap_for(
    phrase: Phrase,
    left: str,
    right: str,
    asked: Features = NO_FEATURES,
    *,
    any_number: bool = False,
) -> Gap:
    """A noun keeps its number, unless `any_number` is set or its context demands the other."""
    before, after = surroundings(left, right)
    if phrase.adjective:
        narrowed = _narrow_adjective(before, after)
    else:
        narrowed = _narrow_noun(filler_of(phrase), before, after, any_number)
    if asked:
        narrowed = _as_asked(narrowed, asked)
    # The nominative stands in where the value has none of the forms that its place allows.
    cells = [one for one in narrowed.expected + narrowed.allowed if asked or phrase.has(one[0])]
    readings = [
        (
            phrase.form(cell, gender if phrase.adjective else None),
            _tag(cell, gender, phrase, narrowed),
        )
        for cell, gender in dict.fromkeys(cells) or [(PLURAL * phrase.head.plural, "Inan")]
    ]
    return Gap(
        candidates_of(phrase, readings),
        tuple(_cues(phrase, narrowed.rule, before[narrowed.inside :], after)),
    )


def candidates_of(phrase: Phrase, readings: Iterable[tuple[str, str]]) -> tuple[Candidate, ...]:
    """One candidate for each form, from pairs of a form and a tag."""
    trust = _TRUST if phrase.text.islower() else _TRUST_FOR_NAMES
    tags: dict[str, list[str]] = {}
    for form, tag in readings:
        tags.setdefault(form, []).append(tag)
    return tuple(
        [
            Candidate(form, tuple(own), trust * any(tag.endswith(_FAVOURITE) for tag in own))
            for form, own in tags.items()
        ]
    )


def tag_start(cell: int, gender: str | None = None) -> str:
    return f"{CASES[cell % PLURAL]}|{NUMBERS[cell // PLURAL]}|" + (f"{gender}|" if gender else "")


def read_tag_start(tag: str) -> tuple[int, str]:
    """The cell of a tag, and its gender if it is an adjective's."""
    case, number, gender, *_ = tag.split("|")
    return CASE_INDEX[case] + PLURAL * NUMBERS.index(number), gender


def filler_of(phrase: Phrase) -> Filler:
    head, name = phrase.head, not phrase.text.islower()
    person = head.paradigm.gender == "Anim" or "personal" in phrase.flags
    traits = {
        "house number": name and phrase.text[-1:].isdigit(),
        "takes se": "s" in onset(phrase.text).split(","),
        "full name": "personal" in phrase.flags and len(phrase.pieces) > 1,
        "town": phrase.guessed and name and head.paradigm.name in _TOWN_PARADIGMS,
        "listed": not phrase.guessed and len(phrase.pieces) == 1,
    }
    flags = phrase.flags | {trait for trait, holds in traits.items() if holds}
    return Filler(head.paradigm.gender, head.plural, name, person, flags)


def _narrow_noun(
    filler: Filler, before: Sequence[Word], after: Sequence[Word], any_number: bool
) -> Narrowed:
    own = [(cell, filler.gender) for cell in CELLS if (cell >= PLURAL) == filler.plural]
    every = own if filler.name or filler.plural else [(cell, filler.gender) for cell in CELLS]
    inside, agreeing = _modifiers(before, every)
    greeted = (
        inside
        and "address" in before[inside - 1].flags
        and at(before, inside).kind in ("mark", "edge")
    )
    if greeted and (filler.name or filler.person) and at(after, 0).kind in ("mark", "edge"):
        expectation = certain("address", "Voc")
    else:
        expectation = expect(before[inside:], after, filler)
    expected, allowed = _fitting(
        agreeing, expectation, before[: inside + 1], counted=not filler.name
    )
    if at(before, inside).kind == "preposition" and not _in_cases(allowed, expectation.allowed):
        expected, allowed = _fitting(every, expectation, (), counted=False)
    if "meal" in filler.flags and not inside and _serves_habitually(before, after):
        allowed = [cell for cell in allowed if cell[0] >= PLURAL] or allowed
    elif not any_number:
        allowed = [cell for cell in allowed if cell in own] or allowed
    return Narrowed(
        expectation.rule, [cell for cell in expected if cell in allowed], allowed, inside
    )


def _serves_habitually(before: Sequence[Word], after: Sequence[Word]) -> bool:
    """A restaurant "podává obědy": the singular would be one particular lunch."""
    clause = read_clause(before, after)
    general = clause.verb is not None and clause.verb.form in ("singular", "plural", "third")
    return (
        general
        and "serves" in (clause.government or ())
        and at(before, 0).kind in ("verb", "adverb")
    )


def _fitting(
    cells: list[Cell], expectation: Expectation, phrase: Sequence[Word], *, counted: bool
) -> tuple[list[Cell], list[Cell]]:
    """The expected and the allowed cells. A count sets the number, or even the genitive."""
    allowed = (
        _in_cases(cells, expectation.allowed) or _in_cases(cells, (*BARE_CASES, "Loc")) or cells
    )
    expected = _in_cases(allowed, [expectation.case])
    count = next(filter(None, map(_count_of, phrase)), None) if counted else None
    if count is None:
        return expected, allowed
    if count == "Many" and expectation.case in ("Nom", "Acc", "Gen"):
        allowed = _in_cases(cells, ["Gen"]) or allowed
    allowed = [cell for cell in allowed if (cell[0] >= PLURAL) == (count != "One")] or allowed
    return [cell for cell in expected if cell in allowed] or allowed, allowed


def _count_of(word: Word) -> str | None:
    # Four digits are likelier a year.
    if word.kind == "number" and word.text.isdecimal() and len(word.text) < 4:
        return count_class(int(word.text))
    return "Many" if "several" in word.flags else None


def _modifiers(before: Sequence[Word], cells: list[Cell]) -> tuple[int, list[Cell]]:
    """How many words before the value modify it, and the cells in which they all agree with it."""
    count = 0
    for position, word in enumerate(before):
        outer = at(before, position + 1)
        governed = outer.kind == "preposition"
        if _is_modifier(word, outer, at(before, position + 2)) and (
            shared := [cell for cell in cells if cell in word.cells]
        ):
            count, cells = position + 1, shared
        elif _is_invariable_modifier(word, outer) or (word.kind == "adverb" and governed and count):
            count = position + 1
        elif not (word.kind in ("joins", "adverb") and outer.kind == "adjective" and count):
            break
    return count, cells


def _is_invariable_modifier(word: Word, outer: Word) -> bool:
    is_count = word.kind == "number" and outer.kind != "name" and len(word.text) < 4
    return is_count or word.kind in ("possessive", "ordinal")


def _is_modifier(word: Word, outer: Word, outermost: Word) -> bool:
    if word.kind == "relative":
        # V které {x}, but not: hotel, který {x} nabízí.
        return "mark" not in (outer.kind, outermost.kind)
    stands_alone = word.text in _PRONOUNS_TOO or any(frame in CASES for frame in word.government)
    return word.kind == "adjective" and (outer.kind == "preposition" or not stands_alone)


def _narrow_adjective(before: Sequence[Word], after: Sequence[Word]) -> Narrowed:
    inside, agreeing = _modifiers(before, _ADJECTIVE_CELLS)
    position = 0
    while at(after, position).kind == "adjective" or (
        at(after, position).kind in ("joins", "mark")
        and at(after, position + 1).kind == "adjective"
    ):
        position += 1
    noun = at(after, position)
    cells = [cell for cell in agreeing if cell in noun.cells and noun.kind in ("noun", "name")]
    for word in after[:position]:
        cells = [cell for cell in cells if cell in word.cells or word.kind != "adjective"]
    if not cells:
        return _narrow_predicate(before, after)
    verb = read_clause(before[inside:], after[position + 1 :]).finite
    # Of restaurace, singular or plural, a subject's number is its verb's.
    subjects = [
        cell
        for cell in _in_cases(cells, ["Nom"])
        if not verb or verb.form == "personal" or agrees(verb, cell[0] >= PLURAL, cell[1])
    ]
    cell, gender = (subjects or cells)[0]
    expectation = expect(
        before[inside:], after[position + 1 :], Filler(gender, cell >= PLURAL, flags=noun.flags)
    )
    expected, allowed = _fitting(cells, expectation, before[: inside + 1], counted=True)
    expected = [cell for cell in expected if cell in subjects] or expected
    return Narrowed(f"attributive, {expectation.rule}", expected, allowed, inside)


def _narrow_predicate(before: Sequence[Word], after: Sequence[Word]) -> Narrowed:
    """With no noun after it, an adjective agrees with the subject or with the noun just before."""
    if at(before, 0).kind == "preposition":
        expectation = expect(before, after, Filler("Fem", False))
        return Narrowed("elliptical", *_fitting(_ADJECTIVE_CELLS, expectation, (), counted=False))
    clause = read_clause(before, after)
    if at(before, 0).kind == "noun" and not clause.verb_before:
        return Narrowed(
            "postposed",
            [cell for cell in _ADJECTIVE_CELLS if cell in before[0].cells],
            _ADJECTIVE_CELLS,
        )
    nominatives = _in_cases(_ADJECTIVE_CELLS, ["Nom"])
    if (verb := clause.finite) and verb.form != "personal":
        nominatives = [cell for cell in nominatives if agrees(verb, cell[0] >= PLURAL, cell[1])]
    for side in (before, after):
        # Je drahá a vhodná pro děti.
        if (at(side, 0).kind == "joins" or at(side, 0).text == ",") and at(
            side, 1
        ).kind == "adjective":
            nominatives = [cell for cell in nominatives if cell in side[1].cells] or nominatives
    copula = "Nom" in clause.objects
    allowed = nominatives if copula else _ADJECTIVE_CELLS
    for near, words in (
        (True, clause.left[::-1]),
        (True, clause_part(after)),
        (False, before[::-1]),
    ):
        for position, word in enumerate(words):
            governed = position and words[position - 1].kind == "preposition"
            shared = [cell for cell in nominatives if cell in word.cells]
            if word.kind in (*NOMINAL, "relative") and shared and not governed:
                sure = copula and near and word.kind == "noun" and "guessed" not in word.flags
                return Narrowed(
                    "predicate" if copula else "complement", shared, shared if sure else allowed
                )
    return Narrowed("no noun", nominatives, allowed)


def _as_asked(narrowed: Narrowed, asked: Features) -> Narrowed:
    """What the template says outright overrides what the rules found."""

    def moved(cells: list[Cell]) -> list[Cell]:
        return [
            (
                (CASE_INDEX[asked.Case] if asked.Case else cell % PLURAL)
                + PLURAL * (NUMBERS.index(asked.Number) if asked.Number else cell // PLURAL),
                gender,
            )
            for cell, gender in cells
        ]

    return narrowed._replace(expected=moved(narrowed.expected), allowed=moved(narrowed.allowed))


def _in_cases(cells: Sequence[Cell], cases: Iterable[str]) -> list[Cell]:
    """In the order of the cases."""
    return [cell for case in cases for cell in cells if cell[0] % PLURAL == CASE_INDEX[case]]


def _tag(cell: int, gender: str, phrase: Phrase, narrowed: Narrowed) -> str:
    tag = tag_start(cell, gender if phrase.adjective else None)
    tag += "own number" if (cell >= PLURAL) == phrase.head.plural else "other number"
    if (cell, gender) in narrowed.expected:
        tag += f"|expected|expected by {narrowed.rule}"
    favourite = (narrowed.expected or narrowed.allowed)[0]
    return tag + _FAVOURITE if (cell, gender) == favourite else tag


def _cues(
    phrase: Phrase, rule: str, before: Sequence[Word], after: Sequence[Word]
) -> Iterator[str]:
    filler = filler_of(phrase)
    yield f"rule={rule}"
    yield f"value={'adjective' if phrase.adjective else 'name' if filler.name else 'noun'}"
    if not (filler.name or phrase.adjective):
        yield f"lemma={phrase.text}"
    yield from (f"value has {flag}" for flag in sorted(filler.flags & {"na", "house number"}))
    if filler.person:
        yield "value is a person"
    for side, words in (("left", before), ("right", after)):
        yield f"{side}={at(words, 0).text}"
        yield f"{side} kind={at(words, 0).kind}"
        yield f"{side} kinds={at(words, 0).kind} {at(words, 1).kind}"
        yield from (f"{side} may be {case}" for case in sorted(at(words, 0).cases))
    clause = read_clause(before, after)
    if clause.verb:
        yield f"verb={clause.verb.lemma}"
        yield f"verb is {clause.verb.form}, before={clause.verb_before}"
        yield f"objects={clause.objects}"
