"""A shallow reading of the clause around a field: its verbs, and whether it has a subject."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..paradigms import CASE_INDEX, PLURAL
from .government import Verb
from .surroundings import NOMINAL, Word, at, clause_part, phrase_start

Subject = Literal["personal", "taken", "disagrees", "dropped", "open"]

_NONFINITE = ("infinitive", "passive")
_MODALS = ("chtít", "mít", "potřebovat", "umět", "přát", "zkusit", "začít")
_LIGHT = ("reflexive", "auxiliary", "pronoun", "adverb", "joins", "verb")
"""What may stand before a verb whose subject is dropped."""
_PARTICIPLES = {
    "": {(False, "Anim"), (False, "Inan")},
    "a": {(False, "Fem"), (True, "Neut")},
    "o": {(False, "Neut")},
    "i": {(True, "Anim")},
    "y": {(True, "Inan"), (True, "Fem"), (True, "Neut")},
}


class Filler(NamedTuple):
    """What the rules need to know about the value."""

    gender: str
    plural: bool
    name: bool = False
    person: bool = False
    flags: frozenset[str] = frozenset()


class Clause(NamedTuple):
    left: Sequence[Word]
    right: Sequence[Word]
    """Both from right to left, as a word's governor is sought."""
    verb: Verb | None
    """The verb that has the objects: the last of `chci zkusit`."""
    finite: Verb | None
    reflexive: str
    verb_before: bool
    has_auxiliary: bool

    @property
    def government(self) -> tuple[str, ...] | None:
        return self.verb.government(self.reflexive) if self.verb else None

    @property
    def objects(self) -> list[str]:
        return [frame for frame in self.government or () if frame in CASE_INDEX]

    def has_bare(self, case: str, *, only: bool = False) -> bool:
        """Whether another phrase with no preposition may be, or can `only` be, in this case."""
        return any(
            case in word.cases and not (only and "Nom" in word.cases) and _is_bare(words, position)
            for words in (self.left, self.right)
            for position, word in enumerate(words)
        )


def read_clause(before: Sequence[Word], after: Sequence[Word]) -> Clause:
    left, right = clause_part(before), clause_part(after)
    earlier = [word.verb for word in reversed(left) if word.verb]
    if earlier:
        right = next((right[:end] for end, word in enumerate(right) if word.kind == "joins"), right)
    group = _verb_group(earlier, [word.verb for word in right if word.verb])
    finite = next((verb for verb in group if verb.form not in _NONFINITE), None)
    lexical = group[-1] if group else None
    if (
        earlier
        and earlier[-1].lemma not in _MODALS
        and {"Acc", "Dat"} & set(earlier[-1].government() or ())
    ):
        lexical = earlier[-1]
    words = [*before[: len(left) + 1], *right]
    reflexive = next((word.text for word in words if word.kind == "reflexive"), "")
    if finite and lexical is not finite and finite.is_reflexive(reflexive):
        reflexive = ""
    auxiliary = any(word.flags & {"auxiliary", "impersonal"} for word in words)
    return Clause(left, right[::-1], lexical, finite, reflexive, bool(earlier), auxiliary)


def subject_of(clause: Clause, filler: Filler) -> Subject:
    """Personal is I, you or nobody. Open means that the value may be the subject."""
    finite = clause.finite
    if finite is None or finite.form == "personal" or clause.has_auxiliary:
        return "personal"
    if any(_may_be_subject(clause.left, position, finite) for position in range(len(clause.left))):
        return "taken"
    coordinated = "conjunct" in filler.flags or (clause.right and clause.right[-1].kind == "joins")
    if not agrees(finite, filler.plural, filler.gender) and not (
        coordinated and _is_plural(finite)
    ):
        return "disagrees"
    case = next(iter(clause.objects), "Acc")
    for position, word in enumerate(clause.right):
        subject = _may_be_subject(clause.right, position, finite) and word.cells
        if subject and not _may_be_object(clause.right, position, case) and not coordinated:
            return "taken"
    if not clause.verb_before or clause.has_bare("Acc") or clause.has_bare("Dat", only=True):
        return "open"
    fronted = any(word.kind not in _LIGHT for word in clause.left)
    unsure = clause.government is None and finite.form == "past"
    return "open" if filler.name and (fronted or unsure) else "dropped"


def agrees(verb: Verb, plural: bool, gender: str) -> bool:
    if verb.form in ("past", "passive"):
        return (plural, gender) in _PARTICIPLES[verb.ending]
    return verb.form == "third" or plural == (verb.form == "plural")


def _verb_group(earlier: list[Verb], later: list[Verb]) -> list[Verb]:
    """After a finite verb, only an infinitive or a participle can belong to the same group."""
    group = list(earlier)
    for verb in later:
        if (
            group
            and verb.form not in _NONFINITE
            and any(one.form not in _NONFINITE for one in group)
        ):
            break
        group.append(verb)
    return group


def _may_be_subject(words: Sequence[Word], position: int, verb: Verb) -> bool:
    word = words[position]
    if word.text == "to":
        return at(words, position + 1).kind != "preposition" and agrees(verb, False, "Neut")
    if word.kind not in (*NOMINAL, "relative") or not _is_bare(words, position):
        return False
    # Before "byla", jednání is far likelier an object than a plural subject.
    cells = _cells_in_phrase(words, position) - (
        {(PLURAL, "Neut")} if verb.ending == "a" and (0, "Neut") in word.cells else set()
    )
    fits = (cell % PLURAL == 0 and agrees(verb, cell >= PLURAL, gender) for cell, gender in cells)
    return not word.cells or any(fits)


def _may_be_object(words: Sequence[Word], position: int, case: str) -> bool:
    cells = _cells_in_phrase(words, position)
    return any(cell % PLURAL == CASE_INDEX[case] for cell, _ in cells)


def _is_plural(verb: Verb) -> bool:
    return verb.form == "plural" or verb.ending in ("i", "y")


def _cells_in_phrase(words: Sequence[Word], position: int) -> frozenset[tuple[int, str]]:
    adjective, cells = at(words, position + 1), words[position].cells
    return (cells & adjective.cells or cells) if adjective.kind == "adjective" else cells


def _is_bare(words: Sequence[Word], position: int) -> bool:
    """No preposition governs it, and it is no attribute of a noun before it."""
    word, governor = words[position], at(words, phrase_start(words, position + 1))
    if word.kind == "adjective" or governor.kind == "preposition":
        return False
    return governor.kind not in ("noun", "name") or (
        word.kind == "noun" and "Gen" not in word.cases
    )
