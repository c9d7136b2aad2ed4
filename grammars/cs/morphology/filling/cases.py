"""The case that a noun phrase's surroundings ask for, by a shallow reading of its clause."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..paradigms import CASES, PLURAL
from ..prepositions import cases_of
from .government import Verb
from .surroundings import NOMINAL, Word, at, clause_part

_BARE_CASES = ("Nom", "Gen", "Dat", "Acc", "Ins")
_IN_PHRASE = ("adjective", "possessive", "number")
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
    name: bool
    person: bool
    flags: frozenset[str] = frozenset()
    takes_se: bool = False
    """The preposition s is spelt se before it."""


class Expectation(NamedTuple):
    rule: str
    case: str
    allowed: tuple[str, ...] = _BARE_CASES
    """The cases that the scorer may choose from."""


def certain(rule: str, case: str) -> Expectation:
    return Expectation(rule, case, (case,))


def expect(before: Sequence[Word], after: Sequence[Word], filler: Filler) -> Expectation:
    """`before` starts at the first word outside the phrase."""
    return (
        _after_preposition(before, after, filler)
        or _as_address(before, after, filler)
        or _after_noun(before, after, filler)
        or _as_conjunct(before, after, filler)
        or _after_other_word(before)
        or _in_clause(before, after, filler)
    )


class Clause(NamedTuple):
    words: tuple[Word, ...]
    verb: Verb | None
    """The verb that has the objects: the last of `chci zkusit`."""
    finite: Verb | None
    reflexive: str
    verb_before: bool

    @property
    def government(self) -> tuple[str, ...] | None:
        return self.verb.government(self.reflexive) if self.verb else None


def read_clause(before: Sequence[Word], after: Sequence[Word]) -> Clause:
    left, right = clause_part(before), clause_part(after)
    earlier = [word.verb for word in reversed(left) if word.verb]
    if earlier:
        right = next(
            (right[:position] for position, word in enumerate(right) if word.kind == "joins"), right
        )
    later = [word.verb for word in right if word.verb]
    words = (*reversed(left), *right)
    if at(before, len(left)).kind == "opens":
        words = (before[len(left)], *words)
    # Past a finite verb, only an infinitive or a participle can belong to the same group.
    group = earlier + [
        verb
        for verb in later
        if not earlier
        or verb.form in ("infinitive", "passive")
        or (earlier[-1].lemma == "být" and verb.form == "past")
    ]
    finite = next((verb for verb in group if verb.form not in ("infinitive", "passive")), None)
    lexical = group[-1] if group else None
    if (
        earlier
        and len(group) > len(earlier)
        and set(earlier[-1].government() or ()) & {"Acc", "Dat"}
        and earlier[-1].lemma not in ("chtít", "mít", "potřebovat")
    ):
        lexical = earlier[-1]
    reflexive = next((word.text for word in words if word.kind == "reflexive"), "")
    return Clause(words, lexical, finite, reflexive, bool(earlier))


def _after_preposition(
    before: Sequence[Word], after: Sequence[Word], filler: Filler
) -> Expectation | None:
    word = at(before, 0)
    if word.text == "se" and filler.takes_se:
        clause = read_clause(before[1:], after)
        # The reflexive stands second in its clause, and only once.
        if (
            clause.reflexive
            or (
                len(clause_part(before)) > 2
                and not (clause.verb and clause.verb.is_reflexive("se"))
            )
            or len(before) == 1
        ):
            return certain("preposition", "Ins")
        if (
            clause.verb
            and not clause.verb.is_reflexive("se")
            and "Acc" not in (clause.government or ("Acc",))
        ):
            return certain("preposition", "Ins")
    if word.kind != "preposition":
        return None
    cases = cases_of(word.text)
    if len(cases) == 1:
        return certain("preposition", cases[0])
    if "day" in filler.flags and word.text in ("v", "na"):
        return certain("day", "Acc")
    governor, clause = at(before, 1), read_clause(before[1:], after)
    for rule, frames in (("word+", governor.government), ("verb+", clause.government or ())):
        for frame in frames:
            preposition, _, case = frame.partition("+")
            if preposition == word.text:
                return Expectation(rule + word.text, case, cases)
    if word.text in ("v", "po", "nad", "pod", "před") and (word.text == "v" or filler.name):
        return certain("preposition", cases[0])
    if word.text == "na" and any(one.text == "z" for one in clause_part(before)):
        return Expectation("from-to", "Acc", cases)
    if word.text == "na" and not filler.name and not filler.flags & {"na", "either"}:
        return Expectation("purpose", "Acc", cases)
    if word.text == "za" and filler.name:
        return Expectation("behind", "Ins", cases)
    return Expectation(f"usual+{word.text}", cases[0], cases)


def _as_address(
    before: Sequence[Word], after: Sequence[Word], filler: Filler
) -> Expectation | None:
    """Dobrý den, Petře. Petře, vaše zásilka je tu. Vážený pane Nováku."""
    if at(after, 0).kind not in ("mark", "edge") or not (filler.name or filler.person):
        return None
    previous = at(before, 0)
    if "title" in previous.flags and previous.cases == {"Voc"}:
        return certain("address", "Voc")
    start = 1 if previous.text == "," else 0
    greeted = "greeting" in at(before, start).flags
    if (
        greeted
        and (start or (len(before) <= 2 and previous.kind != "verb"))
        and (filler.person or len(before) <= 3)
    ):
        return certain("address", "Voc")
    if (
        filler.person
        and (not before or start)
        and at(after, 0).text in (",", "")
        and at(after, 1).kind != "relative"
    ):
        words = [*before, *after]
        listener = any(
            word.flags & {"listener", "greeting"}
            or word.text.endswith(("te", "š"))
            and word.kind in ("verb", "auxiliary")
            for word in words
        )
        if listener and at(before, 1).kind != "name" and at(after, 1).kind != "name":
            return certain("address", "Voc")
    return None


def _after_noun(
    before: Sequence[Word], after: Sequence[Word], filler: Filler
) -> Expectation | None:
    noun = at(before, 0)
    if noun.kind == "name" and filler.person and noun.flags & {"man", "woman"}:
        return _same_case("given name", before, after, filler)
    if noun.kind != "noun":
        return None
    if filler.name and "title" in noun.flags and "place" not in noun.flags:
        return _same_case("title", before, after, filler)
    if (
        filler.person
        and noun.cells
        and all(gender == "Anim" for _, gender in noun.cells)
        and "guessed" not in noun.flags
    ):
        return _same_case("role", before, after, filler)
    if filler.name and noun.flags & {"generic", "place"} and "owned" not in noun.flags:
        if "place" in noun.flags:
            same = _same_case("place", before, after, filler)
            return Expectation(
                f"place:{noun.text}", same.case, tuple(dict.fromkeys([same.case, "Nom"]))
            )
        return certain("label", "Nom")
    if "number" in filler.flags:
        return Expectation("address label", "Nom", ("Nom", "Gen"))
    if "Dat" in noun.government:
        return Expectation("noun+Dat", "Dat")
    clause = read_clause(before, after)
    if (
        filler.person
        and clause.verb_before
        and "Dat" in (clause.government or ())
        and "Acc" in noun.cases
    ):
        return certain("recipient", "Dat")
    return Expectation("attribute+verb" if at(after, 0).verb else "attribute", "Gen")


def _same_case(
    rule: str, before: Sequence[Word], after: Sequence[Word], filler: Filler
) -> Expectation:
    """The case of the noun just before, as its own form and its own surroundings have it."""
    noun = before[0]
    start = _phrase_start(before, 1)
    cases = (
        noun.cases.intersection(*(word.cases for word in before[1:start] if word.cells))
        or noun.cases
    )
    singular = {
        case
        for case in cases
        if any(cell < PLURAL and _case_of(cell) == case for cell, _ in noun.cells)
    }
    cases = frozenset(singular) or cases
    if (
        "Voc" in cases
        and any("address" in word.flags for word in before[1:start])
        and start == len(before)
        and at(after, 0).kind in ("mark", "edge")
    ):
        return certain("address", "Voc")
    outer = expect(before[start:], after, filler)
    if outer.case in cases or not cases:
        return Expectation(
            rule,
            outer.case,
            tuple([case for case in outer.allowed if case in cases]) or (outer.case,),
        )
    allowed = [case for case in (*outer.allowed, *_BARE_CASES, "Loc", "Voc") if case in cases]
    return Expectation(rule, allowed[0], tuple(dict.fromkeys(allowed)))


def _as_conjunct(
    before: Sequence[Word], after: Sequence[Word], filler: Filler
) -> Expectation | None:
    """v Praze, Brně a {x}: the case of the first conjunct."""
    link = 2 if at(before, 0).kind == "joins" and at(before, 1).text == "," else 1
    if at(before, 0).kind != "joins" and at(before, 0).text not in (",", "-", "–", "/"):
        return None
    previous = at(before, link)
    if previous.kind not in (
        ("name",) if filler.name and before[0].kind == "mark" else NOMINAL[:2]
    ):
        return None
    has_verb = any(word.verb for word in before)
    if (
        has_verb
        and any(word.verb and word.verb.form != "infinitive" for word in clause_part(after)[:3])
        and at(after, 0).kind != "joins"
    ):
        return None
    start = link + 1
    while previous.kind == "name" and at(before, start).kind == "name":
        start += 1
    outer = expect(before[_phrase_start(before, start) :], after, filler)
    cases = previous.cases - {"Voc"}
    sure = "guessed" not in previous.flags and previous.kind == "noun"
    if outer.case in cases or not cases or (len(outer.allowed) == 1 and not sure):
        return Expectation(
            "conjunct",
            outer.case,
            outer.allowed
            if len(outer.allowed) < 4 and previous.kind == "name"
            else (*_BARE_CASES, "Loc"),
        )
    case = next(case for case in (*outer.allowed, *_BARE_CASES, "Loc") if case in cases)
    return Expectation("conjunct's form", case, (*_BARE_CASES, "Loc"))


def _after_other_word(before: Sequence[Word]) -> Expectation | None:
    word = at(before, 0)
    if word.flags & {"quantity", "several"}:
        return certain("quantity", "Gen")
    if word.kind == "compares":
        return Expectation("comparison", "Nom", ("Nom", "Acc"))
    if word.text in (":", "(", "-", "–"):
        return Expectation(f"after {word.text}", "Nom")
    if word.kind == "adjective" and (
        bare := [frame for frame in word.government if "+" not in frame]
    ):
        return certain("adjective", bare[0])
    return None


def _in_clause(before: Sequence[Word], after: Sequence[Word], filler: Filler) -> Expectation:
    clause = read_clause(before, after)
    if clause.verb is None and at(after, 0).text == "," and at(after, 1).kind == "relative":
        # {x}, která leží u řeky, najdete snadno.
        resumed = next(
            (position for position in range(2, len(after)) if after[position].text == ","),
            len(after),
        )
        after = after[resumed + 1 :]
        clause = read_clause(before, after)
    if clause.verb is None:
        if any("auxiliary" in word.flags for word in clause.words):
            return Expectation("copula", "Nom")
        return Expectation("no verb", "Nom")
    objects = [frame for frame in clause.government or () if "+" not in frame]
    if "Nom" in objects:
        return Expectation("copula", "Nom", ("Nom",) if filler.name else ("Nom", "Ins"))
    subject = _subject(clause, before, after, filler)
    known = clause.government is not None
    if clause.verb.form == "passive":
        return (
            Expectation("agent", "Ins")
            if subject == "taken" and clause.verb_before
            else Expectation("passive", "Nom")
        )
    passive_se = clause.reflexive == "se" and not clause.verb.is_reflexive("se")
    if subject != "personal" and ((known and not objects) or (passive_se and "Dat" not in objects)):
        return Expectation(
            "intransitive", "Nom", ("Nom",) if known and filler.name else _BARE_CASES
        )
    case = _object_case(objects, filler, clause)
    if subject == "personal":
        return Expectation("object", case, (case,) if objects else _BARE_CASES[1:])
    if subject == "open":
        return Expectation("subject after verb" if clause.verb_before else "subject", "Nom")
    return Expectation(f"object, subject {subject}", case)


def _object_case(objects: Sequence[str], filler: Filler, clause: Clause) -> str:
    if "Dat" in objects and "Acc" in objects:
        has_recipient = any(
            word.cases == {"Dat"} or word.text in ("vám", "ti") for word in clause.words
        )
        return "Dat" if filler.person and not has_recipient else "Acc"
    return objects[0] if objects else "Acc"


def _subject(clause: Clause, before: Sequence[Word], after: Sequence[Word], filler: Filler) -> str:
    """personal (I, you or nobody), taken (by another word), dropped, disagrees or open."""
    finite = clause.finite
    if (
        finite is None
        or finite.form == "personal"
        or any(word.flags & {"auxiliary", "impersonal"} for word in clause.words)
    ):
        return "personal"
    left = clause_part(before)
    if any(_may_be_subject(left, position, finite, surely=False) for position in range(len(left))):
        return "taken"
    if not _agrees(finite, filler.plural, filler.gender):
        return "disagrees"
    right = [*reversed(clause_part(after))]
    if any(_may_be_subject(right, position, finite, surely=True) for position in range(len(right))):
        return "taken"
    has_object = any(
        word.kind in NOMINAL and "Acc" in word.cases and _is_bare(right, position)
        for position, word in enumerate(right)
    )
    has_object = has_object or any(
        word.kind in (*NOMINAL, "relative")
        and "Nom" not in word.cases
        and _is_bare(left, position)
        and word.cases & {"Acc", "Dat"}
        for position, word in enumerate(left)
    )
    return (
        "dropped"
        if clause.verb_before
        and not has_object
        and not (filler.person and at(left, 1).kind != "edge")
        else "open"
    )


def _may_be_subject(words: Sequence[Word], position: int, verb: Verb, *, surely: bool) -> bool:
    """`words` run from right to left. Surely: its form cannot be an object's."""
    word = words[position]
    if word.kind not in (*NOMINAL, "relative") and word.text not in ("to", "ten", "ta"):
        return False
    if not _is_bare(words, position):
        return False
    if not word.cells:
        return not surely and word.kind == "name"
    cells = word.cells
    if (adjective := at(words, position + 1)).kind == "adjective":
        cells = cells & adjective.cells or cells
    fits = any(
        cell % PLURAL == 0 and _agrees(verb, cell >= PLURAL, gender) for cell, gender in cells
    )
    return fits and not (surely and any(_case_of(cell) == "Acc" for cell, _ in cells))


def _is_bare(words: Sequence[Word], position: int) -> bool:
    """No preposition or noun before it governs it."""
    return at(words, _phrase_start(words, position + 1)).kind not in ("preposition", "noun", "name")


def _agrees(verb: Verb, plural: bool, gender: str) -> bool:
    if verb.form == "past":
        return (plural, gender) in _PARTICIPLES[verb.ending]
    return verb.form == "third" or plural == (verb.form == "plural")


def _phrase_start(words: Sequence[Word], position: int) -> int:
    """The first position, outwards from this one, that is past a noun's modifiers."""
    while at(words, position).kind in _IN_PHRASE:
        position += 1
    return position


def _case_of(cell: int) -> str:
    return CASES[cell % PLURAL]
