"""The forms of a value that the grammar allows between two texts, with cues for the scorer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sentplan.realization.forms import Candidate, Gap
from sentplan.tree import NO_FEATURES, Features, features

from ..paradigms import CASE_INDEX, CASES, CELLS, GENDERS, NUMBERS, PLURAL, cell_features, cell_of
from ..phrases import Phrase
from ..prepositions import onset
from .cases import Expectation, Filler, expect, read_clause
from .surroundings import NOMINAL, Word, at, clause_part, surroundings

Cell = tuple[int, str]
"""A cell and a gender."""


class Narrowed(NamedTuple):
    rule: str
    expected: list[Cell]
    allowed: list[Cell]
    outside: int = 0
    """How many words before the field belong to its phrase."""


def gap_for(
    phrase: Phrase,
    left: str,
    right: str,
    asked: Features = NO_FEATURES,
    *,
    any_number: bool = False,
) -> Gap:
    """A noun keeps its number, unless `any_number` is set or the words before it demand the other."""
    before, after = surroundings(left, right)
    if phrase.adjective:
        narrowed = _narrow_adjective(before, after)
    else:
        narrowed = _narrow_noun(phrase, before, after, any_number)
    if asked:
        narrowed = _as_asked(narrowed, phrase, asked)
    tags: dict[str, list[str]] = {}
    for cell, gender in dict.fromkeys(narrowed.expected + narrowed.allowed):
        if asked or phrase.has(cell):
            form = phrase.form(cell, gender if phrase.adjective else None)
            tags.setdefault(form, []).append(_tag(cell, gender, phrase, narrowed))
    candidates = tuple([Candidate(form, tuple(readings)) for form, readings in tags.items()])
    return Gap(
        candidates or (Candidate(phrase.text),), tuple(_cues(phrase, narrowed, before, after))
    )


def _as_asked(narrowed: Narrowed, phrase: Phrase, asked: Features) -> Narrowed:
    """What the template says outright overrides what the rules found."""

    def moved(cells: list[Cell]) -> list[Cell]:
        own = features(Number=NUMBERS[phrase.head.plural])
        return [
            (
                cell_of(
                    cell_features(cell, gender)
                    .overlaid(NO_FEATURES if phrase.adjective else own)
                    .overlaid(asked)
                ),
                gender,
            )
            for cell, gender in cells
        ]

    return narrowed._replace(expected=moved(narrowed.expected), allowed=moved(narrowed.allowed))


def tag_start(cell: int, gender: str | None = None) -> str:
    return f"{CASES[cell % PLURAL]}|{NUMBERS[cell // PLURAL]}|" + (f"{gender}|" if gender else "")


def filler_of(phrase: Phrase) -> Filler:
    head = phrase.head
    name = not phrase.text.islower()
    person = head.paradigm.gender == "Anim" or phrase.structure.personal
    flags = phrase.flags | ({"number"} if phrase.text[-1:].isdigit() and name else set())
    return Filler(
        head.paradigm.gender, head.plural, name, person, flags, "s" in onset(phrase.text).split(",")
    )


def _narrow_noun(
    phrase: Phrase, before: Sequence[Word], after: Sequence[Word], any_number: bool
) -> Narrowed:
    filler = filler_of(phrase)
    own = [(cell, filler.gender) for cell in CELLS if (cell >= PLURAL) == filler.plural]
    every = own if filler.name or filler.plural else [(cell, filler.gender) for cell in CELLS]
    outside, agreeing = _modifiers(before, every)
    expectation = expect(before[outside:], after, filler)
    if (
        outside
        and (filler.name or filler.person)
        and outside == len(before)
        and "address" in before[-1].flags
        and at(after, 0).kind in ("mark", "edge")
    ):
        expectation = Expectation("address", "Voc", ("Voc",))
    allowed = _in_cases(agreeing, expectation.allowed)
    if not allowed and len(expectation.allowed) < 4 and at(before, outside).kind == "preposition":
        allowed = _in_cases(every, expectation.allowed)
    allowed = allowed or [cell for cell in agreeing if CASES[cell[0] % PLURAL] != "Voc"] or agreeing
    if "several" in at(before, outside).flags:
        allowed = [cell for cell in allowed if cell[0] >= PLURAL] or allowed
    elif not any_number:
        allowed = [cell for cell in allowed if cell in own] or allowed
    return Narrowed(expectation.rule, _in_cases(allowed, [expectation.case]), allowed, outside)


def _modifiers(before: Sequence[Word], cells: list[Cell]) -> tuple[int, list[Cell]]:
    """How many words before the value modify it, and the cells in which they all agree with it."""
    count = 0
    for position, word in enumerate(before):
        shared = [cell for cell in cells if cell in word.cells]
        governs = (
            any("+" not in frame for frame in word.government)
            and at(before, position + 1).kind != "preposition"
        )
        # Alone, these are pronouns: je to {x}, ti {x} pošle.
        alone = (
            word.text in ("to", "ti", "tu", "tomu", "všechno", "vše")
            and at(before, position + 1).kind != "preposition"
        )
        inside = (
            word.kind == "relative"
            and at(before, position + 1).kind != "mark"
            and at(before, position + 2).kind != "mark"
        )
        if (word.kind == "adjective" or inside) and shared and not governs and not alone:
            count, cells = position + 1, shared
        elif word.kind == "possessive" or (
            word.kind == "number" and at(before, position + 1).kind == "preposition"
        ):
            count = position + 1
        elif word.kind == "adverb" and at(before, position + 1).kind == "preposition" and count:
            count = position + 1
        elif not (
            count
            and word.kind in ("joins", "adverb")
            and at(before, position + 1).kind == "adjective"
        ):
            break
    return count, cells


def _narrow_adjective(before: Sequence[Word], after: Sequence[Word]) -> Narrowed:
    every = [
        (cell, gender) for cell in CELLS for gender in GENDERS if CASES[cell % PLURAL] != "Voc"
    ]
    outside, agreeing = _modifiers(before, every)
    position = 0
    while (
        at(after, position).kind == "adjective"
        or (at(after, position).kind == "joins" or at(after, position).text == ",")
        and at(after, position + 1).kind == "adjective"
    ):
        position += 1
    noun = at(after, position)
    cells = [cell for cell in agreeing if cell in noun.cells] if noun.kind in NOMINAL[:2] else []
    for word in after[:position]:
        cells = [cell for cell in cells if cell in word.cells] or cells
    if not cells:
        return _narrow_predicate(before, after, every)
    cell, gender = cells[0]
    expectation = expect(
        before[outside:],
        after[position + 1 :],
        Filler(gender, cell >= PLURAL, False, False, noun.flags),
    )
    allowed = _in_cases(cells, expectation.allowed) or cells
    return Narrowed(
        f"attributive, {expectation.rule}", _in_cases(allowed, [expectation.case]), allowed, outside
    )


def _narrow_predicate(before: Sequence[Word], after: Sequence[Word], every: list[Cell]) -> Narrowed:
    """With no noun after it, an adjective agrees with the subject or with the noun just before."""
    if at(before, 0).kind == "preposition":
        expectation = expect(before, after, Filler("Fem", False, False, False))
        allowed = _in_cases(every, expectation.allowed)
        return Narrowed("elliptical", _in_cases(allowed, [expectation.case]), allowed)
    if at(before, 0).kind == "noun" and not read_clause(before, after).verb_before:
        return Narrowed("postposed", [cell for cell in every if cell in before[0].cells], every)
    nominatives = _in_cases(every, ["Nom"])
    verb = read_clause(before, after).finite
    if verb and verb.form in ("singular", "plural"):
        nominatives = [
            cell for cell in nominatives if (cell[0] >= PLURAL) == (verb.form == "plural")
        ]
    copula = verb is not None and "Nom" in (verb.government() or ())
    allowed = nominatives if copula else every
    for words in (clause_part(before)[::-1], clause_part(after), before):
        for position, word in enumerate(words):
            governed = (
                position and words[position - 1].kind == "preposition" and words is not before
            )
            if (
                word.kind in (*NOMINAL, "relative")
                and not governed
                and (shared := [cell for cell in nominatives if cell in word.cells])
            ):
                sure = (
                    copula
                    and words is not before
                    and word.kind in ("noun", "relative")
                    and "guessed" not in word.flags
                )
                return Narrowed(
                    "predicate" if copula else "complement", shared, shared if sure else allowed
                )
    return Narrowed("no noun", [], allowed)


def _in_cases(cells: Iterable[Cell], cases: Sequence[str]) -> list[Cell]:
    wanted = {CASE_INDEX[case] for case in cases}
    return [cell for cell in cells if cell[0] % PLURAL in wanted]


def _tag(cell: int, gender: str, phrase: Phrase, narrowed: Narrowed) -> str:
    tag = tag_start(cell, gender if phrase.adjective else None)
    tag += "own number" if (cell >= PLURAL) == phrase.head.plural else "other number"
    return (
        f"{tag}|expected|expected by {narrowed.rule}"
        if (cell, gender) in narrowed.expected
        else tag
    )


def _cues(
    phrase: Phrase, narrowed: Narrowed, before: Sequence[Word], after: Sequence[Word]
) -> Iterator[str]:
    filler, before = filler_of(phrase), before[narrowed.outside :]
    value = "adjective" if phrase.adjective else "name" if filler.name else "noun"
    yield f"value={value}"
    yield f"rule={narrowed.rule}"
    yield f"rule={narrowed.rule}&{value}"
    if value == "noun":
        yield f"lemma={phrase.text}"
    yield from (f"value is {flag}" for flag in sorted(filler.flags & {"na", "number", "generic"}))
    if filler.person:
        yield "value is person"
    for side, words in (("left", before), ("right", after)):
        yield f"{side}={at(words, 0).text}"
        yield f"{side} kinds={at(words, 0).kind} {at(words, 1).kind}"
        yield f"{side} kind={at(words, 0).kind}"
        yield from (f"{side} may be {case}" for case in sorted(at(words, 0).cases))
    yield f"between={at(before, 0).kind} {at(after, 0).kind}"
    clause = read_clause(before, after)
    if clause.verb:
        yield f"verb={clause.verb.lemma}"
        yield f"verb is {clause.verb.form}, before={clause.verb_before}"
        yield f"governs={clause.government}"
