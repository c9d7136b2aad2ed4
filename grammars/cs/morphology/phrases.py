"""A value as a phrase: its words, which of them decline, and what its hints change."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache

from sentplan.errors import RealizationError, SentplanError, suggest
from sentplan.meaning import Term
from sentplan.tree import Features
from sentplan.tree.features import read_features

from .guessing import UNCZECH, Kind, as_foreign
from .paradigms import (
    CASE_INDEX,
    CASES,
    NUMBERS,
    PLURAL,
    Reading,
    cell_features,
    cell_of,
    find_paradigm,
    fixed_reading,
    gender_of,
)
from .prepositions import onset
from .structure import Part, Structure, Wanted, structure_of
from .vocabulary import phrase_flags

_MOST_WORDS = 12
"""Whatever follows this many words stays as it is."""
_GAP = re.compile(r"((?:[\s,;–-]|:(?=\s))+)")
_ADDRESS = re.compile(r"[^\s/@]*[/@]\S*")
"""A web or mail address, or a path."""
_HINTED = "given by a hint"
_HINT_VALUES = {
    "gender": ("Masc", "Fem", "Neut"),
    "number": NUMBERS,
    "animacy": ("Anim", "Inan"),
    "preposition": ("v", "na"),
}
_GENDER_NAMES = {
    "Anim": "masculine animate",
    "Inan": "masculine inanimate",
    "Fem": "feminine",
    "Neut": "neuter",
}
_TAKES_NA = frozenset(["na", "either"])
ANYTHING = Wanted()


class Phrase:
    """A word or a name in the nominative, ready to decline."""

    __slots__ = ("pieces", "structure", "table", "text")

    def __init__(self, text: str, pieces: list[str], structure: Structure) -> None:
        self.text = text
        self.pieces = pieces
        """Words, and between them the gaps."""
        self.structure = structure
        self.table: Mapping[int, str] | None = None
        """Forms given by a hint."""

    @property
    def head(self) -> Reading:
        return self.structure.head.reading

    @property
    def adjective(self) -> bool:
        return self.structure.adjective

    @property
    def flags(self) -> frozenset[str]:
        return self.structure.flags

    @property
    def guessed(self) -> bool:
        """An adjective's ending leaves nothing to guess."""
        parts = (self.structure.head, *self.structure.parts)
        return any(part.reading.guessed and not part.reading.paradigm.agrees for part in parts)

    def inflected(self, feats: Features) -> str:
        structure = self.structure
        cell = cell_of(feats, structure.head.reading.plural)
        return self.form(cell, gender_of(feats) if structure.adjective else None)

    def form(self, cell: int, gender: str | None = None, variant: int = 0) -> str:
        """One cell. `gender` is for an adjective, and `variant` counts from the usual form."""
        if self.table and cell in self.table:
            return self.table[cell]
        structure = self.structure
        own_cell = PLURAL * structure.head.reading.plural
        if cell == own_cell and gender is None:
            return self.text
        case = cell - own_cell
        if case < 0 and "plural only" in structure.flags:
            raise RealizationError(
                f"{self.text!r} has no singular. Leave the number out, or ask for Plur."
            )
        pieces = self.pieces.copy()
        for position, reading, short in structure.parts:
            word = pieces[2 * position]
            # A conjunct keeps its own number, unless the whole phrase changes it.
            wanted = case + PLURAL * reading.plural if 0 <= case < PLURAL else cell
            if word[-1].isupper():
                form = reading.form(word.capitalize(), wanted, gender, variant).upper()
            else:
                form = reading.form(word, wanted, gender, variant)
            if short and form.endswith("ovi") and wanted < PLURAL:
                form = reading.form(word, wanted, gender, variant + 1)
            if not form:
                raise RealizationError(
                    f"{word!r} has no {CASES[wanted % PLURAL]} {NUMBERS[wanted // PLURAL]}. "
                    "Ask for another form, or give this one as a hint: Term(text, forms=...)."
                )
            pieces[2 * position] = form
        return "".join(pieces)

    def has(self, cell: int) -> bool:
        """Whether the cell exists: vrata has no singular."""
        try:
            self.form(cell)
        except RealizationError:
            return False
        return True

    def variants(self, cell: int, gender: str | None = None) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.form(cell, gender, variant) for variant in range(2)))

    def shape(self) -> Features:
        structure, start = self.structure, onset(self.text)
        # Only a very short word changes its first letters: pes, se psem.
        if self.table or (len(self.pieces[0]) < 4 and structure.parts):
            oblique = onset(self.form(CASE_INDEX["Ins"] + PLURAL * self.head.plural))
            start = start if oblique == start else f"{start}/{oblique}"
        return _shape(structure, start, self.table is None)

    def explanation(self) -> str:
        head = self.structure.head
        paradigm, word = head.reading.paradigm, self.pieces[2 * head.position]
        whose = "" if word == self.text or not self.structure.parts else f"its head {word!r} is "
        number = "plural" if head.reading.plural else "singular"
        pattern = "does not decline" if paradigm.fixed else f"declines like {paradigm.name!r}"
        tabled = f", with {len(self.table)} of its forms {_HINTED}" if self.table else ""
        gender = _GENDER_NAMES[paradigm.gender]
        return f"{whose}{gender} {number}, and {pattern} ({head.reading.source}){tabled}"


@lru_cache(maxsize=8192)
def _shape(structure: Structure, start: str, untabled: bool) -> Features:
    head, flags = structure.head.reading, structure.flags
    fixed = untabled and not structure.parts
    return cell_features(PLURAL * head.plural, head.paradigm.gender).but(
        Case=None,
        Onset=start,
        Preposition="none" if "prepositional" in flags else "na" if flags & _TAKES_NA else "v",
        Paradigm="adjective" if structure.adjective else "fixed" if fixed else None,
    )


def read_phrase(kind_of: Callable[[str], Kind], text: str, wanted: Wanted = ANYTHING) -> Phrase:
    if text.isalpha() or (" " not in text and _ADDRESS.fullmatch(text)):
        return Phrase(text, [text], structure_of(wanted, kind_of(text)))
    pieces = _GAP.split(unicodedata.normalize("NFC", text), _MOST_WORDS)
    items: list[Kind | str] = [*pieces]
    items[::2] = kinds = [*map(kind_of, pieces[::2])]
    if kinds[0].heads[0].guessed and UNCZECH.search(pieces[0]):
        items[0] = as_foreign(kinds[0])
    structure = structure_of(wanted, *items)
    if text in phrase_flags():
        structure = _with_preposition(structure, phrase_flags()[text])
    return Phrase(text, pieces, structure)


@lru_cache(maxsize=1024)
def _with_preposition(structure: Structure, flags: frozenset[str]) -> Structure:
    return replace(structure, flags=structure.flags - _TAKES_NA - {"prepositional"} | flags)


def read_term(kind_of: Callable[[str], Kind], term: Term, wanted: Wanted = ANYTHING) -> Phrase:
    """The phrase as its hints have it. What they leave open is looked up or guessed."""
    _check_hints(term)
    phrase = read_phrase(kind_of, term.text, _wanted_by(term, wanted))
    structure = phrase.structure
    if term.indeclinable:
        reading = fixed_reading(phrase.head.paradigm.gender, _HINTED, plural=phrase.head.plural)
        head = structure.head._replace(reading=reading)
        structure = replace(structure, parts=(), head=head, flags=structure.flags - {"plural only"})
    elif term.paradigm:
        structure = _with_paradigm(phrase, term.paradigm)
    if term.pos or term.indeclinable or term.gender:
        adjective = term.pos == "ADJ" and structure.head.reading.paradigm.agrees
        if adjective != structure.adjective:
            structure = replace(structure, adjective=adjective)
    if term.preposition:
        structure = _with_preposition(structure, frozenset([term.preposition]))
    phrase.structure = structure
    phrase.table = _read_forms(term, phrase.head.plural) if term.forms else None
    return phrase


def _wanted_by(term: Term, wanted: Wanted) -> Wanted:
    paradigm, plural = find_paradigm(term.paradigm) if term.paradigm else (None, False)
    genders = wanted_genders(term.gender, term.animacy)
    if paradigm and not paradigm.agrees:
        genders = (paradigm.gender,)
    person = wanted.person if term.pos not in ("NOUN", "ADJ") else None
    if term.animacy or genders == ("Anim",):
        person = term.animacy != "Inan"
    return Wanted(
        genders or wanted.genders, term.number == "Plur" if term.number else plural or None, person
    )


def wanted_genders(gender: str | None, animacy: str | None) -> tuple[str, ...]:
    if gender == "Masc":
        return (animacy,) if animacy else ("Inan", "Anim")
    return (gender,) if gender else ()


def _check_hints(term: Term) -> None:
    for name, known in _HINT_VALUES.items():
        given = getattr(term, name)
        if given is not None and given not in known:
            raise RealizationError(
                f"The {name} of {term.text!r} cannot be {given!r}. {suggest(str(given), known)}"
            )


def _with_paradigm(phrase: Phrase, name: str) -> Structure:
    head = phrase.structure.head
    paradigm, plural = find_paradigm(name)
    if paradigm.agrees and "." not in name:
        paradigm, _ = find_paradigm(f"{name.partition(':')[0]}.{head.reading.paradigm.gender}")
    plural = plural or head.reading.plural
    word, ending = phrase.pieces[2 * head.position], paradigm.nominative(plural)
    if not word.lower().replace("ě", "e").endswith(ending.replace("ě", "e")) or word == ending:
        raise RealizationError(
            f"{word!r} cannot decline like {name!r}, whose {NUMBERS[plural]} ends in -{ending}. "
            "Name another paradigm, or give a table of forms."
        )
    reading = Reading(paradigm, plural, len(ending), "", _HINTED, flags=head.reading.flags)
    if (
        not ending
        and not head.reading.paradigm.nominative(plural)
        and len(head.reading.tail) < head.reading.cut
    ):
        # The fleeting e belongs to the word, whatever its paradigm.
        reading = replace(reading, cut=head.reading.cut, tail=head.reading.tail)
    parts = [part for part in phrase.structure.parts if part.position != head.position]
    head = Part(head.position, reading, head.short)
    parts = sorted([*parts, head], key=lambda part: part.position)
    return replace(phrase.structure, parts=tuple(parts), head=head)


def _read_forms(term: Term, plural: bool) -> dict[int, str] | None:
    try:
        return {
            cell_of(read_features(name), plural): form for name, form in dict(term.forms).items()
        } or None
    except (SentplanError, ValueError, TypeError) as error:
        raise RealizationError(
            f"Cannot read the forms of {term.text!r}: {error} "
            'Write them as (("Case=Loc", "Praze"),).'
        ) from None
