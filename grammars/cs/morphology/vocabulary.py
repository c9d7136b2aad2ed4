"""The words that the tables list, and the kind of any word."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from .guessing import Kind, guess, standing_alone
from .paradigms import (
    CASE_INDEX,
    CELLS,
    GENDERS,
    PLURAL,
    Reading,
    agreeing_paradigms,
    find_paradigm,
    fixed_reading,
    read_as,
    table,
)
from .prepositions import cases_of
from .spelling import attach

_LISTED = "listed in the built-in tables"
_POS_OF_TABLE = {"nouns": "NOUN", "names": "PROPN", "people": "PROPN"}
_INFLECTED_ENDINGS = "yeěaáiéíou"
_AS_IT_IS = fixed_reading("Neut", "left as it is")


class Entry(NamedTuple):
    lemma: str
    pos: str
    readings: tuple[Reading, ...]
    """One for a noun, and one for each gender of a word that agrees."""
    flags: frozenset[str] = frozenset()


class Form(NamedTuple):
    entry: Entry
    reading: Reading
    cell: int


def _undeclined(flag: str) -> Kind:
    return Kind((_AS_IT_IS,), flags=frozenset([flag]))


NUMBER, ABBREVIATION, SYMBOL = map(_undeclined, ("number", "abbreviation", "symbol"))
AMPERSAND = Kind((_AS_IT_IS,), flags=frozenset(["conjunction", "symbol"]))


def kind_of(word: str) -> Kind:
    lower = word.lower()
    if lower in _listed() or (
        lower[-1:] in _INFLECTED_ENDINGS and lower in _nominatives(lower[:2])
    ):
        return _kind_of_listed(word)
    if word.isalpha():
        return SYMBOL if word[-1].isupper() and _is_initialism(word, False) else guess(word)
    if word[:1].isdigit():
        return NUMBER
    return AMPERSAND if word == "&" else ABBREVIATION if word.endswith(".") else SYMBOL


@lru_cache(maxsize=8192)
def _kind_of_listed(word: str) -> Kind:
    lower = word.lower()
    if word[-1].isupper() and _is_initialism(word, True):
        return SYMBOL
    # BarBar is no barbarian, though iPhone is listed.
    if word[1:] == lower[1:] or word.isupper() or any(one.lemma == word for one in entries(lower)):
        return _listed_kind(lower, lower != word)
    return guess(word)


def _is_initialism(word: str, listed: bool) -> bool:
    """LED and IKEA stay as they are, but MALÁ STRANA declines."""
    if 1 < len(word) < 4:
        return all(entry.lemma != word for entry in entries(word.lower()))
    return not listed and word[-1] not in "ÝÁÉ"


def forms_spelt(spelling: str) -> list[Form]:
    """Each cell of each listed word that is spelt so, in lower case."""
    return _forms(spelling[:2]).get(spelling, [])


@lru_cache(maxsize=8192)
def entries(lower: str) -> tuple[Entry, ...]:
    """The entries of a lemma: names, then people, then common words."""
    return tuple([_entry(name, row) for name, row in _listed().get(lower, ())])


def determiner(lemma: str) -> Reading | None:
    return next((entry.readings[0] for entry in entries(lemma) if entry.pos == "DET"), None)


def is_adverb(lower: str) -> bool:
    return lower in comparatives("adverbs")


@cache
def comparatives(name: str) -> dict[str, str]:
    """By lemma; empty where the rule gives it."""
    column = 1 if name == "adverbs" else 2
    return {row[0]: "".join(row[column:]) for row in table(name)}


@cache
def phrase_flags() -> dict[str, frozenset[str]]:
    """The flags of names of several words."""
    return {row[0]: frozenset(row[4].split()) for row in table("names") if " " in row[0]}


@cache
def _listed() -> dict[str, list[tuple[str, tuple[str, ...]]]]:
    rows: dict[str, list[tuple[str, tuple[str, ...]]]] = {}
    for name in ("names", "people", "nouns", "determiners", "adjectives"):
        for row in table(name):
            if " " not in row[0]:
                rows.setdefault(row[0].lower(), []).append((name, row))
    for name in ("adverbs", "prepositions", "conjunctions"):
        for row in table(name):
            rows.setdefault(row[0], [])
    for row in table("prepositions"):
        rows.setdefault(row[-1] if len(row) > 2 else row[0], [])
    return rows


@cache
def _lemmas_by_start() -> dict[str, list[str]]:
    """The lemmas with a form that begins with two given letters, so that indexes grow on demand."""
    lemmas: dict[str, list[str]] = {}
    for lower, rows in _listed().items():
        starts = {lower[:2]}
        for name, row in rows:
            # The second letter of a short word may change: ten, toho; dno, den.
            if name == "determiners":
                starts.add(lower[:1])
            elif len(lower) < 4:
                starts.add(lower[:1] + "e")
            if name in _POS_OF_TABLE:
                starts |= {
                    attach(stem, end)[:2].lower() for stem in row[2:3] if stem for end in "ai"
                }
                starts |= {cell.partition("=")[2][:2].lower() for cell in "".join(row[3:4]).split()}
        for start in starts:
            lemmas.setdefault(start, []).append(lower)
    return lemmas


@lru_cache(maxsize=4096)
def _forms(start: str) -> dict[str, list[Form]]:
    return _index(start, CELLS)


@lru_cache(maxsize=4096)
def _nominatives(start: str) -> dict[str, list[Form]]:
    return _index(start, CELLS[::PLURAL])


def _index(start: str, cells: range) -> dict[str, list[Form]]:
    index: dict[str, list[Form]] = {}
    by_start = _lemmas_by_start()
    for lower in dict.fromkeys(by_start.get(start, []) + by_start.get(start[:1], [])):
        for entry in entries(lower):
            # Names and given names are seldom plural, and would shadow words that are.
            numbers = (False, True) if entry.pos != "PROPN" else ()
            for reading in entry.readings:
                for cell in cells:
                    if (cell >= PLURAL) == reading.plural or (numbers and not reading.plural):
                        for form in reading.forms(lower, cell):
                            index.setdefault(form.lower(), []).append(Form(entry, reading, cell))
    return index


@lru_cache(maxsize=8192)
def _listed_kind(lower: str, capital: bool) -> Kind:
    """The listed readings of a word, with the guessed ones behind them."""
    guessed = guess(lower.capitalize() if capital else lower)
    listed = entries(lower)
    own = [entry for entry in listed if entry.pos == "NOUN" or (capital and entry.pos == "PROPN")]
    heads = [entry.readings[0] for entry in own if "prefix" not in entry.flags]
    nominatives = _nominatives(lower[:2]).get(lower, [])
    plurals = [_as_typed(lower, form) for form in nominatives if _is_plural_noun(form)]
    if capital and lower.endswith("ky"):
        # As a place, Rybníky is "v Rybníkách", whatever the ponds are.
        plurals = [one for one in plurals if one.paradigm.gender == "Fem"]
    adjectives = [
        _as_typed(lower, form) for form in nominatives if form.entry.pos in ("ADJ", "DET")
    ]
    modifiers = adjectives or guessed.modifiers
    if not adjectives and (heads or plurals) and not any(one.paradigm.agrees for one in heads):
        modifiers = ()
    flags = {flag for entry in own for flag in entry.flags} | _word_classes(lower, listed)
    if heads or plurals:
        flags.add("noun" if not heads or any(entry.pos == "NOUN" for entry in own) else "name")
    women = [entry for entry in listed if "woman" in entry.flags]
    return Kind(
        (*heads, *plurals, *standing_alone(adjectives, capital), *guessed.heads),
        tuple(modifiers),
        _first(listed, "Anim") or guessed.man,
        _first(women, "Fem") or guessed.woman,
        frozenset(flags | (guessed.flags & {"capital"})),
    )


def _is_plural_noun(form: Form) -> bool:
    reading = form.reading
    return (
        form.entry.pos == "NOUN"
        and form.cell == PLURAL
        and not (reading.plural or reading.paradigm.agrees)
    )


def _word_classes(lower: str, listed: tuple[Entry, ...]) -> set[str]:
    """The flags that hold whether or not the word has a capital."""
    classes = {flag for entry in listed for flag in entry.flags & {"man", "woman", "untranslated"}}
    if len(lower) < 4 and any(entry.flags & {"prefix", "untranslated"} for entry in listed):
        classes.add("particle")
    if not any(entry.pos == "NOUN" for entry in listed):
        if cases_of(lower):
            classes.add("preposition")
        elif is_adverb(lower):
            classes.add("adverb")
        elif lower in conjunctions():
            classes.add("conjunction")
    return classes


@cache
def conjunctions() -> dict[str, str]:
    """Each conjunction's role: joins (phrases and clauses), compares, or opens (a clause)."""
    return {row[0]: row[1] for row in table("conjunctions")}


def _first(listed: Iterable[Entry], gender: str) -> Reading | None:
    readings = (entry.readings[0] for entry in listed)
    return next((one for one in readings if one.paradigm.gender == gender and not one.plural), None)


def _as_typed(word: str, form: Form) -> Reading:
    """The reading of a nominative that is not the lemma: pokoje, nová."""
    reading, lemma = form.reading, form.entry.lemma.lower()
    stem = lemma[: len(lemma) - reading.cut] + reading.tail
    plural = form.cell >= PLURAL
    typed = read_as(word, reading.paradigm, plural, stem, _LISTED, guessed=False)
    irregular = dict(reading.irregular)
    if not reading.paradigm.agrees:
        irregular |= {cell: reading.forms(lemma, cell) for cell in range(PLURAL)}
    flags = reading.flags - {"plural only"}
    return replace(typed, irregular=irregular, suffix=reading.suffix, flags=flags)


def _entry(name: str, row: tuple[str, ...]) -> Entry:
    lemma, paradigm, stem, forms, flags = (*row, "", "", "", "")[:5]
    if name == "determiners":
        suffix = forms
        readings = _each_gender(lemma, paradigm, stem)
        return Entry(lemma, "DET", tuple([replace(one, suffix=suffix) for one in readings]))
    if name == "adjectives":
        return Entry(
            lemma,
            "ADJ",
            _each_gender(lemma, paradigm or ("jarní" if lemma[-1] == "í" else "mladý"), ""),
        )
    marks = frozenset(flags.split())
    if paradigm:
        reading = read_as(lemma, *find_paradigm(paradigm), stem, _LISTED, guessed=False)
    else:
        kind = guess(lemma)
        personal = kind.woman if "woman" in marks else kind.man if name == "people" else None
        reading = replace(personal or kind.heads[0], source=_LISTED, guessed=False)
    own = marks | {"noun", "plural only"} if reading.plural else marks | {"noun"}
    reading = replace(reading, irregular=_read_cells(forms), flags=own)
    return Entry(lemma, _POS_OF_TABLE[name], (reading,), marks)


def _each_gender(lemma: str, family: str, stem: str) -> tuple[Reading, ...]:
    paradigms = agreeing_paradigms()[family]
    return tuple(
        [
            read_as(
                lemma,
                paradigms[gender],
                False,
                stem or lemma.removesuffix(paradigms["Inan"].nominative(False)),
                _LISTED,
                guessed=False,
            )
            for gender in GENDERS
        ]
    )


def _read_cells(text: str) -> dict[int, tuple[str, ...]]:
    """`Loc.Sing=roce|roku Gen.Plur=let`."""
    cells = {}
    for item in text.split():
        name, _, forms = item.partition("=")
        case, _, number = name.partition(".")
        cells[CASE_INDEX[case] + PLURAL * (number == "Plur")] = tuple(forms.split("|"))
    return cells
