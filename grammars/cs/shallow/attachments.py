"""What completes a noun or an adjective, and so does not hang on the verb."""

from __future__ import annotations

from itertools import takewhile

from ..values.numerals import CASES
from ..verbs.groups import BE
from .phrases import Phrase, agrees_with
from .words import Classes, Word

_NOUNS = ("NOUN", "PROPN")


def link_to_nouns(phrases: list[Phrase], finite: Word | None, classes: Classes) -> list[Phrase]:
    """Hang on nouns and adjectives what completes them, and return the phrases that are left."""
    free: list[Phrase] = []
    last: Phrase | None = None
    position = 0
    while position < len(phrases):
        phrase = phrases[position]
        position += 1
        is_early = finite is None or phrase.head.id < finite.id
        links = [one.head for one in takewhile(_is_separator, phrases[position - 1 : -1])]
        if last is not None and links:
            second = phrases[position - 1 + len(links)]
            if partner := _partner(second, [last, free[-1]]):
                _conjoin(partner, links, second)
                last, position = second, position + len(links)
                continue
        describes = is_early or (finite is not None and finite.lemma == BE)
        if last is None or not _completes(phrase, last, free[-1], classes, describes=describes):
            free.append(phrase)
        last = phrase if phrase.is_nominal or phrase.head.pos == "ADJ" else None
    return free


def _is_separator(phrase: Phrase) -> bool:
    return phrase.head.pos == "CCONJ" or phrase.head.form == ","


def _partner(second: Phrase, candidates: list[Phrase]) -> Phrase | None:
    """The earlier phrase of the same kind and case."""
    for first in reversed(candidates) if second.preposition else candidates:
        if (first.head.pos == "ADJ") != (second.head.pos == "ADJ") or not (
            second.is_nominal or second.head.pos == "ADJ"
        ):
            continue
        if second.preposition is not None:
            if first.preposition is not None:
                return first
        elif cases := [case for case in CASES if first.may_have(case) and second.may_have(case)]:
            first.head.keep_case(*cases)
            second.head.keep_case(*cases)
            return first
    return None


def _conjoin(first: Phrase, links: list[Word], second: Phrase) -> None:
    head = first.head.head if first.head.rel == "conj" and first.head.head else first.head
    for link in links:
        link.hang(second.head, "cc" if link.pos == "CCONJ" else "punct")
    second.head.hang(head, "conj")
    second.align()
    first.partners.append(second)


def _completes(
    phrase: Phrase, last: Phrase, whole: Phrase, classes: Classes, *, describes: bool
) -> bool:
    """`last` is the phrase just before, and `whole` the free phrase to which that belongs."""
    if last.head.pos == "ADJ":
        return _completes_adjective(phrase, last)
    if last.head.pos not in _NOUNS:
        return False
    if phrase.preposition is not None:
        return _describes(phrase, last, whole, classes, describes=describes)
    if phrase.head.pos == "ADJ":
        for noun in (whole, last):
            if noun.head.pos == "NOUN" and agrees_with(phrase, noun):
                phrase.head.hang(noun.head, "amod")
                return True
        return False
    return phrase.head.pos in (*_NOUNS, "NUM") and (
        _names(phrase, last, classes) or _owns(phrase, last)
    )


def _completes_adjective(phrase: Phrase, adjective: Phrase) -> bool:
    """ "vhodná pro děti"; "přístupná dětem"; "vybavený bazénem"."""
    if phrase.preposition:
        phrase.head.hang(adjective.head, "obl")
        return True
    case = next((case for case in ("Dat", "Ins") if phrase.may_have(case)), None)
    if (
        case is None
        or not phrase.is_nominal
        or (phrase.may_have("Nom") and not phrase.head.is_value)
    ):
        return False
    phrase.settle(case)
    phrase.head.hang(adjective.head, "obl:arg" if case == "Dat" else "obl")
    return True


def _describes(
    phrase: Phrase, last: Phrase, whole: Phrase, classes: Classes, *, describes: bool
) -> bool:
    """A prepositional phrase goes with a noun before the verb, or after the copula."""
    preposition = phrase.preposition.lemma if phrase.preposition else ""
    if last.head.rel == "obl" and preposition in classes["having_preposition"]:
        phrase.head.hang(last.head, "nmod")
        return True
    clings = preposition in classes["noun_preposition"] and whole.head.pos == "NOUN"
    if whole.head.pos not in _NOUNS or not (clings or (describes and not whole.preposition)):
        return False
    phrase.head.hang(whole.head, "nmod")
    return True


def _names(phrase: Phrase, noun: Phrase, classes: Classes) -> bool:
    """ "restaurace Orso" and "adresa Újezd 2" keep the nominative, but "adresa Orsa" does not."""
    word = phrase.head
    is_name = word.is_value or word.pos != "NOUN" or bool(word.feats.Fixed)
    if not is_name or phrase.attributes or phrase.count or not phrase.may_have("Nom"):
        return False
    naming = (
        classes["kind_noun"] if word.is_entity else classes["kind_noun"] | classes["naming_noun"]
    )
    is_plain = noun.head.pos == "NOUN" and not noun.head.is_value and not word.is_entity
    if noun.head.lemma in naming or (is_plain and not phrase.may_have("Gen")):
        phrase.settle("Nom")
        word.hang(noun.head, "nmod")
        return True
    return False


def _is_object(noun: Phrase) -> bool:
    return noun.preposition is None and noun.may_have("Acc") and not noun.may_have("Nom")


def _owns(phrase: Phrase, noun: Phrase) -> bool:
    word = phrase.head
    is_amount = word.form[0].isdigit() or phrase.is_partitive
    if noun.head.is_value or is_amount or not phrase.may_have("Gen"):
        return False
    # In "jakou kuchyni Orso nabízí" the entity is the subject.
    if word.is_entity and phrase.may_have("Nom") and _is_object(noun):
        return False
    phrase.settle("Gen")
    word.hang(noun.head, "nmod")
    return True
