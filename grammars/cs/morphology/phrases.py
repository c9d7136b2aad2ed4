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

from .guessing import Kind
from .paradigms import (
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
_GAP = re.compile(r"([\s,;:/–-]+)")
_HINTED = "given by a hint"
_HINT_VALUES = {
    "gender": ("Masc", "Fem", "Neut"),
    "number": NUMBERS,
    "animacy": ("Anim", "Inan"),
    "preposition": ("v", "na"),
}
ANYTHING = Wanted()


class Phrase:
    """A word or a name in the nominative, ready to decline."""

    __slots__ = ("adjective", "pieces", "preposition", "structure", "table", "text")

    def __init__(self, text: str, pieces: list[str], structure: Structure) -> None:
        self.text = text
        self.pieces = pieces
        """Words, and between them the gaps."""
        self.structure = structure
        head = structure.head.reading
        self.adjective = (
            head.paradigm.agrees
            and "noun" not in head.flags
            and pieces[2 * structure.head.position].islower()
        )
        """It has no gender of its own, and agrees with whatever it describes."""
        self.preposition: str | None = None
        self.table: Mapping[int, str] | None = None

    @property
    def head(self) -> Reading:
        return self.structure.head.reading

    @property
    def guessed(self) -> bool:
        parts = (self.structure.head, *self.structure.parts)
        return any(part.reading.guessed and not part.reading.paradigm.agrees for part in parts)

    def inflected(self, feats: Features) -> str:
        cell = cell_of(feats, self.structure.head.reading.plural)
        return self.form(cell, gender_of(feats) if self.adjective else None)

    def form(self, cell: int, gender: str | None = None, variant: int = 0) -> str:
        """One cell. `gender` is for an adjective, and `variant` counts from the usual form."""
        if self.table and cell in self.table:
            return self.table[cell]
        head = self.structure.head.reading
        if cell == PLURAL * head.plural and gender is None:
            return self.text
        if cell < PLURAL and "plural only" in head.flags:
            raise RealizationError(
                f"{self.text!r} has no singular. Leave the number out, or ask for Plur."
            )
        pieces = self.pieces.copy()
        other_number = (cell >= PLURAL) != head.plural
        for position, reading, short in self.structure.parts:
            word = pieces[2 * position]
            # A conjunct keeps its own number, unless the whole phrase changes it.
            own = cell if other_number else cell % PLURAL + PLURAL * reading.plural
            shouted = word[-1].isupper()
            forms = reading.forms(word.capitalize() if shouted else word, own, gender)
            if not forms:
                raise RealizationError(
                    f"{word!r} has no {CASES[own % PLURAL]} {NUMBERS[own // PLURAL]}. "
                    "Ask for another form, or give this one as a hint: Term(text, forms=...)."
                )
            form = forms[min(variant, len(forms) - 1)]
            if short and form.endswith("ovi"):
                form = next((other for other in forms if not other.endswith("ovi")), form)
            pieces[2 * position] = form.upper() if shouted else form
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

    @property
    def flags(self) -> frozenset[str]:
        """The flags of the whole name if the tables list it, and otherwise those of its head."""
        if self.preposition:
            return frozenset([self.preposition])
        flags = self.structure.head.reading.flags
        if "either" in flags and not self.text[0].islower():
            # One is "na zahradě", but "v Babiččině zahradě", which is more likely a pub.
            flags -= {"either"}
        return phrase_flags().get(self.text) or flags

    def shape(self) -> Features:
        parts = self.structure.parts
        start = onset(self.text)
        # Only a very short word changes its first letters: pes, psa.
        if parts and not parts[0].position and len(self.pieces[0]) < 5:
            oblique = onset(self.form(cell_of(_INSTRUMENTAL, self.head.plural)))
            start = start if oblique == start else f"{start}/{oblique}"
        declines = bool(parts or self.table)
        return _shape(self.structure.head.reading, self.flags, start, self.adjective, declines)

    def explanation(self) -> str:
        head = self.structure.head
        paradigm = head.reading.paradigm
        feats = cell_features(PLURAL * head.reading.plural, paradigm.gender).but(Case=None)
        pattern = "does not decline" if paradigm.fixed else f"declines like {paradigm.name!r}"
        tabled = f", with {len(self.table)} forms {_HINTED}" if self.table else ""
        return f"{self.pieces[2 * head.position]!r} is {feats} and {pattern}{tabled} ({head.reading.source})"


_INSTRUMENTAL = read_features("Case=Ins")


@lru_cache(maxsize=8192)
def _shape(
    head: Reading, flags: frozenset[str], start: str, adjective: bool, declines: bool
) -> Features:
    return cell_features(PLURAL * head.plural, head.paradigm.gender).but(
        Case=None,
        Onset=start,
        Preposition="none"
        if "prepositional" in flags
        else "na"
        if flags & {"na", "either"}
        else "v",
        Paradigm="adjective" if adjective else None if declines else "fixed",
    )


def read_phrase(text: str, kind_of: Callable[[str], Kind], wanted: Wanted = ANYTHING) -> Phrase:
    if text.isalpha():
        return Phrase(text, [text], structure_of((kind_of(text),), (), wanted))
    pieces = _GAP.split(unicodedata.normalize("NFC", text), _MOST_WORDS)
    kinds = tuple(map(kind_of, pieces[::2]))
    return Phrase(text, pieces, structure_of(kinds, tuple(pieces[1::2]), wanted))


def read_term(term: Term, kind_of: Callable[[str], Kind], wanted: Wanted = ANYTHING) -> Phrase:
    """The phrase as its hints have it. What they leave open is looked up or guessed."""
    _check_hints(term)
    paradigm, plural = find_paradigm(term.paradigm) if term.paradigm else (None, False)
    genders = wanted_genders(term.gender, term.animacy)
    if paradigm and not paradigm.agrees:
        genders = (paradigm.gender,)
    person = term.animacy == "Anim" or genders == ("Anim",)
    wanted = Wanted(
        genders,
        term.number == "Plur" if term.number else plural or None,
        person if person or term.animacy else wanted.person,
    )
    phrase = read_phrase(term.text, kind_of, wanted)
    head = phrase.structure.head
    if term.indeclinable:
        reading = fixed_reading(head.reading.paradigm.gender, _HINTED, plural=head.reading.plural)
        phrase.structure = Structure(
            (), head._replace(reading=replace(reading, flags=head.reading.flags - {"plural only"}))
        )
    elif term.paradigm:
        phrase.structure = _with_paradigm(phrase, term)
    if term.pos or term.indeclinable or term.gender:
        phrase.adjective = term.pos == "ADJ" and phrase.head.paradigm.agrees
    phrase.preposition = term.preposition
    phrase.table = _read_forms(term, phrase.head.plural)
    return phrase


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


def _with_paradigm(phrase: Phrase, term: Term) -> Structure:
    head = phrase.structure.head
    name = str(term.paradigm)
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
    return Structure(tuple(sorted([*parts, head], key=lambda part: part.position)), head)


def _read_forms(term: Term, plural: bool) -> dict[int, str] | None:
    try:
        return {
            cell_of(read_features(name), plural): form for name, form in dict(term.forms).items()
        } or None
    except (SentplanError, ValueError, TypeError) as error:
        raise RealizationError(
            f'Cannot read the forms of {term.text!r}: {error} Write them as (("Case=Loc", "Praze"),).'
        ) from None
