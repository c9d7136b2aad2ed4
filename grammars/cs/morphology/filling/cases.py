"""The case that a noun phrase's surroundings ask for. The first rule that applies decides."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..paradigms import CASES, PLURAL
from ..prepositions import cases_of
from .clauses import Clause, Filler, agrees, read_clause, subject_of
from .surroundings import Word, at, clause_part, phrase_start

BARE_CASES = ("Nom", "Acc", "Gen", "Ins", "Dat")
"""Those that need no preposition, commonest first."""
_ANY_CASE = (*BARE_CASES, "Loc")
_ENDS_PHRASE = ("mark", "edge")


class Expectation(NamedTuple):
    rule: str
    case: str
    allowed: tuple[str, ...] = BARE_CASES
    """The cases that the scorer may choose from."""


def certain(rule: str, case: str) -> Expectation:
    return Expectation(rule, case, (case,))


def expect(before: Sequence[Word], after: Sequence[Word], filler: Filler) -> Expectation:
    """`before` starts at the first word outside the phrase."""
    return (
        _in_foreign_phrase(before, after, filler)
        or _after_se(before, after, filler)
        or _after_preposition(before, after, filler)
        or _as_address(before, after, filler)
        or _in_apposition(before, after, filler)
        or _as_attribute(before, after, filler)
        or _as_conjunct(before, after, filler)
        or _after_other_word(before)
        or _in_clause(before, after, filler)
    )


def _in_foreign_phrase(
    before: Sequence[Word], after: Sequence[Word], filler: Filler
) -> Expectation | None:
    """na University of Toronto, v Tower of London."""
    foreign = "foreign" in at(before, 0).flags or (at(after, 0).text == "of" and not filler.person)
    return certain("foreign phrase", "Nom") if filler.name and foreign else None


def _after_se(before: Sequence[Word], after: Sequence[Word], filler: Filler) -> Expectation | None:
    """prohrál se Švédskem, but: jmenuje se Slavia."""
    if at(before, 0).text != "se":
        return None
    clause = read_clause(before[1:], after)
    # The reflexive stands second in its clause, and only once.
    if clause.reflexive or not clause.left:
        return certain("preposition", "Ins")
    if clause.verb and clause.verb.is_reflexive("se"):
        return None
    late = clause.verb_before and len(clause.left) > 1
    if late or ("takes se" in filler.flags and not clause.verb):
        return certain("preposition", "Ins")
    return None


def _after_preposition(
    before: Sequence[Word], after: Sequence[Word], filler: Filler
) -> Expectation | None:
    """v Praze. Of two cases, the word or verb before it may select one: jet na Moravu."""
    if at(before, 0).kind != "preposition":
        return None
    preposition = before[0].text
    cases = cases_of(preposition)
    if len(cases) == 1:
        return certain("preposition", cases[0])
    if "day" in filler.flags and preposition in ("v", "na"):
        return certain("day", "Acc")
    if "meal" in filler.flags and preposition == "na" and at(before, 1).kind == "noun":
        return Expectation("purpose", "Acc", cases)
    governor, clause = at(before, 1), read_clause(before[1:], after)
    # An attribute may stand between a noun and its preposition: dopad krize na Evropu.
    governed = governor.government or (
        at(before, phrase_start(before, 2)).government if "Gen" in governor.cases else ()
    )
    for rule, frames in (("word", governed), ("verb", clause.government or ())):
        for frame in frames:
            if frame.startswith(f"{preposition}+"):
                case = frame.partition("+")[2]
                sure = (
                    rule == "verb"
                    and filler.name
                    and clause.verb_before
                    and governor.verb is not None
                )
                return Expectation(f"{rule}+{preposition}", case, (case,) if sure else cases)
    if preposition == "v" or (filler.name and preposition in ("po", "nad", "pod", "před", "mezi")):
        return certain("preposition", cases[0])
    if preposition == "za" and filler.name and not filler.person:
        return (
            certain("behind", "Ins")
            if "Acc" not in clause.objects
            else Expectation("behind", "Ins", cases)
        )
    if (
        preposition == "na"
        and any(word.text == "z" for word in clause.left[:4])
        and not clause.verb
    ):
        return Expectation("from-to", "Acc", cases)
    if preposition == "na" and not filler.name and not filler.flags & {"na", "either"}:
        return Expectation(
            "purpose", "Acc" if governor.kind in ("adjective", "noun") else "Loc", cases
        )
    if preposition == "na" and filler.name and "na" not in filler.flags and governor.kind != "name":
        # It would be "v Brně", so this is the na of "zaměřit se na Brno".
        return (
            Expectation("target", "Acc", cases)
            if "listed" in filler.flags or filler.person
            else Expectation("usual+na", "Loc", cases)
        )
    return Expectation(f"usual+{preposition}", cases[0], cases)


def _as_address(
    before: Sequence[Word], after: Sequence[Word], filler: Filler
) -> Expectation | None:
    """Dobrý den, Petře. Petře, vaše zásilka je tu."""
    if at(after, 0).kind not in _ENDS_PHRASE or not (filler.name or filler.person):
        return None
    comma = at(before, 0).text == ","
    greeting = at(before, comma)
    if (
        "greeting" in greeting.flags
        and (comma or (len(before) <= 2 and not any(word.verb for word in before)))
        and (filler.person or len(before) <= 3)
    ):
        return certain("address", "Voc")
    set_off = (comma or not before) and at(after, 0).text in (",", "")
    in_list = "name" in (at(before, 1).kind, at(after, 1).kind) or at(after, 1).kind == "relative"
    if (
        filler.person
        and set_off
        and not in_list
        and any(map(_speaks_to_listener, [*before, *after]))
    ):
        return certain("address", "Voc")
    return None


def _speaks_to_listener(word: Word) -> bool:
    second_person = word.kind in ("verb", "auxiliary") and word.text.endswith(("te", "š", "jsi"))
    return (
        second_person
        or "listener" in word.flags
        or ("greeting" in word.flags and word.kind != "noun")
    )


def _in_apposition(
    before: Sequence[Word], after: Sequence[Word], filler: Filler
) -> Expectation | None:
    """panu Novákovi and ve městě Brně agree; v hotelu Slavia does not."""
    word = at(before, 0)
    if not filler.name or word.kind not in ("noun", "name"):
        return None
    if (
        filler.person
        and "place" not in word.flags
        and (word.human or word.flags & {"title", "man", "woman"})
    ):
        return _same_case("title", before, after, filler)
    if "place" in word.flags and not filler.person:
        same = _same_case("place", before, after, filler)
        # A river's name agrees, and so does a well-known town's: ve městě Brně, ve městě Tuzla.
        agreeing = "listed" in filler.flags or "river" in word.flags
        return same if agreeing else certain("label", "Nom")
    is_label = (
        "generic" in word.flags and "owned" not in word.flags and "full name" not in filler.flags
    )
    is_route = at(after, 0).text in ("-", "–") and at(after, 1).kind == "name" and not filler.person
    if "town" in filler.flags and _ends_organisation(before):
        return Expectation("seat", "Nom", ("Nom", "Gen"))
    if is_label or is_route or ("initials" in word.flags and not filler.person):
        return certain("label", "Nom")
    if "house number" in filler.flags:
        return Expectation("address label", "Nom", ("Nom", "Gen"))
    return None


def _ends_organisation(before: Sequence[Word]) -> bool:
    """An organisation's name ends in its seat: Nemocnice Jihlava, Dopravní podnik Ostrava."""
    noun = before[0]
    named = any("capital" in word.flags for word in before[: phrase_start(before, 1)])
    return (
        named
        and (noun.kind == "noun" or "common" in noun.flags)
        and not noun.human
        and "owned" not in noun.flags
    )


def _same_case(
    rule: str, before: Sequence[Word], after: Sequence[Word], filler: Filler
) -> Expectation:
    """The case of the noun just before, as its own form and its own surroundings have it."""
    start = phrase_start(before, 1)
    cells = before[0].cells
    for word in before[1:start]:
        cells = cells & word.cells or cells
    cases = {CASES[cell] for cell, _ in cells if cell < PLURAL} or before[0].cases
    addressed = cases == {"Voc"} or any("address" in word.flags for word in before[1:start])
    if "Voc" in cases and addressed:
        return certain("address", "Voc")
    genders = sorted(gender for cell, gender in cells if cell < PLURAL)
    outer = expect(before[start:], after, filler._replace(gender=genders[0]) if genders else filler)
    likeliest = (outer.case, *outer.allowed, *_ANY_CASE)
    return certain(rule, next((case for case in likeliest if case in cases), outer.case))


def _as_attribute(
    before: Sequence[Word], after: Sequence[Word], filler: Filler
) -> Expectation | None:
    """centrum Prahy, unless the clause needs the value more: podle zprávy Čína zvýšila vývoz."""
    noun = at(before, 0)
    # The capital of a sentence's first word hides whether it is a name.
    opening = (
        len(before) == 1 and noun.kind == "name" and "guessed" in noun.flags and not filler.person
    )
    if noun.kind != "noun" and "common" not in noun.flags and not opening:
        return None
    if "Dat" in noun.government:
        return Expectation("noun+Dat", "Dat")
    clause = read_clause(before, after)
    in_phrase = at(before, phrase_start(before, 1)).kind == "preposition"
    if (
        filler.person
        and clause.verb_before
        and "Dat" in clause.objects
        and "Acc" in noun.cases
        and not in_phrase
    ):
        return certain("recipient", "Dat")
    if in_phrase and clause.verb and "Acc" in clause.objects and not clause.reflexive:
        subject = subject_of(clause, filler)
        if subject == "open" and at(after, 0).verb and clause.verb.form == "past":
            return Expectation("subject after a phrase", "Nom")
        if (
            clause.verb_before
            and not filler.name
            and not clause.has_bare("Acc", only=subject == "taken")
        ):
            return Expectation("object after a phrase", "Acc")
    # A name that follows a noun is its attribute or its label, and hardly ever anything else.
    allowed = (
        ("Gen",)
        if filler.name
        and (not in_phrase or "guessed" not in noun.flags)
        and not noun.flags & {"generic"}
        and not filler.person
        else BARE_CASES
    )
    return Expectation("attribute+verb" if at(after, 0).verb else "attribute", "Gen", allowed)


def _as_conjunct(
    before: Sequence[Word], after: Sequence[Word], filler: Filler
) -> Expectation | None:
    """v Praze, Brně a Ostravě: the case of the conjunct before."""
    link = at(before, 0)
    if link.kind != "joins" and link.text not in (",", "-", "–"):
        return None
    position = 2 if link.kind == "joins" and at(before, 1).text == "," else 1
    previous = at(before, position)
    if previous.kind != "name" and (
        previous.kind != "noun" or (filler.name and link.kind == "mark")
    ):
        return None
    next_verbs = [word.verb for word in clause_part(after)[:3] if word.verb]
    if (
        any(word.verb for word in before)
        and next_verbs
        and next_verbs[0].form != "infinitive"
        and at(after, 0).kind != "joins"
    ):
        return None
    while previous.kind == "name" and at(before, position + 1).kind == "name":
        position += 1
    start = phrase_start(before, position + 1)
    outer = expect(before[start:], after, filler._replace(flags=filler.flags | {"conjunct"}))
    # After a count, a noun's form says nothing of the phrase's case: 5 lůžek a 2 křesla.
    counted = any(word.kind == "number" for word in before[position:start])
    cases = frozenset() if counted else previous.cases - {"Voc"}
    alike = filler.name and previous.kind == "name"
    if outer.case in cases or not cases or (alike and len(outer.allowed) == 1):
        return Expectation(
            "conjunct", outer.case, (outer.case,) if alike and link.kind == "joins" else _ANY_CASE
        )
    case = next(case for case in (*outer.allowed, *_ANY_CASE) if case in cases)
    return Expectation("conjunct's form", case, _ANY_CASE)


def _after_other_word(before: Sequence[Word]) -> Expectation | None:
    word = at(before, 0)
    if word.flags & {"quantity", "several"}:
        return certain("quantity", "Gen")
    if word.kind == "compares":
        return Expectation("comparison", "Nom", ("Nom", "Acc"))
    if word.text in (":", "(", "-", "–"):
        return Expectation("aside", "Nom")
    bare = [frame for frame in word.government if frame in CASES]
    return certain("adjective", bare[0]) if word.kind == "adjective" and bare else None


def _in_clause(before: Sequence[Word], after: Sequence[Word], filler: Filler) -> Expectation:
    """The subject or an object of the clause's verb."""
    clause = read_clause(before, after)
    if (
        clause.verb is None
        and at(after, 0).text == ","
        and "relative" in (at(after, 1).kind, at(after, 2).kind)
    ):
        # Rychtu, která leží u řeky, najdete snadno.
        end = next((end for end in range(2, len(after)) if after[end].text == ","), len(after))
        clause = read_clause(before, after[end + 1 :])
    if clause.verb is None:
        return Expectation("no verb", "Nom")
    objects, subject = clause.objects, subject_of(clause, filler)
    if "Nom" in objects:
        return Expectation("copula", "Nom", ("Nom",) if filler.name else ("Nom", "Ins"))
    if clause.verb.form == "passive":
        if subject != "taken" and agrees(clause.verb, filler.plural, filler.gender):
            return Expectation("passive", "Nom")
        case = "Dat" if "Dat" in objects and filler.person else "Ins"
        beside = subject == "taken" and at(before, 0).verb is not None
        return certain("agent", case) if beside else Expectation("agent", case)
    known = clause.government is not None
    reflexive_passive = clause.reflexive == "se" and not clause.verb.is_reflexive("se")
    if (known and not objects) or (reflexive_passive and "Dat" not in objects):
        if subject == "personal":
            return Expectation("adverbial", "Acc", BARE_CASES[1:])
        return Expectation("intransitive", "Nom", ("Nom",) if filler.name else BARE_CASES)
    case = _object_case(clause, filler)
    acted_on = (
        "person" in (clause.government or ()) and not filler.person and clause.has_bare("Nom")
    )
    if subject == "open" and not acted_on:
        rule = "subject after verb" if clause.verb_before else "subject"
        return Expectation(rule, "Nom", ("Nom", case) if filler.name else BARE_CASES)
    if subject == "personal" or (
        filler.name and known and subject != "open" and clause.verb_before and subject != "dropped"
    ):
        return Expectation("object", case, (case,) if known and filler.name else BARE_CASES[1:])
    if subject == "disagrees" and filler.name and "listed" in filler.flags:
        return certain("object", case)
    return Expectation(
        f"object, subject {subject}", case, (case, "Nom") if filler.name else BARE_CASES
    )


def _object_case(clause: Clause, filler: Filler) -> str:
    objects = clause.objects
    if "Dat" in objects and "Acc" in objects:
        words = [*clause.left, *clause.right]
        has_recipient = any(word.cases == {"Dat"} or word.text == "ti" for word in words)
        return "Dat" if filler.person and not has_recipient else "Acc"
    return objects[0] if objects else "Acc"
