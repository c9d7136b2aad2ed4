"""A verb's person and number are dropped, since the realizer recomputes them."""

from __future__ import annotations

from sentplan.realization import Writer
from sentplan.realization.deepening import Word

from ..syntax.agreement import ONE, agreement, is_several
from ..tables import NOUNS, VERBS

_EITHER_NUMBER = NOUNS["collective"] | NOUNS["partitive"]


def drop_agreement(root: Word, out: Writer, literal: bool) -> None:
    for verb in root.walk():
        if verb.pos != "VERB" or verb.slot is not None:
            continue
        subject = _subject(verb)
        if subject is not None:
            _settle_subject(verb, subject, out, literal)
        elif not verb.dependent("expl", "csubj"):
            _settle_subjectless(verb, literal)
            continue
        if not literal:
            verb.feats.pop("Number", None)
            verb.feats.pop("Person", None)


def _settle_subject(verb: Word, subject: Word, out: Writer, literal: bool) -> None:
    """The staff are; the United States is. The subject keeps the number that its verb showed."""
    number = verb.feats.get("Number") or ("Plur" if not literal and _shows_number(verb) else None)
    if number and _takes_either_number(subject):
        usual = agreement(subject.frozen(), out, ONE).Number
        subject.feats |= {"Count": number} if number != usual else {}
    if is_several(agreement(subject.frozen(), out, ONE)) or subject.feats.get("PronType") == "Rel":
        _keep_singular_predicate(verb)


def _settle_subjectless(verb: Word, literal: bool) -> None:
    """With no subject, only the verb knows its person: "hope to see you", "have a nice day"."""
    if "Number" not in verb.feats and _shows_number(verb):
        if verb.lemma in VERBS["of_speaker"]:
            verb.feats["Person"] = "1"
        elif not literal and not {"Tense", "Perfect", "Voice", "Aspect"} & set(verb.feats):
            verb.feats |= {"Number": "Plur"} if verb.lemma == "be" else {"Mood": "Imp"}
    elif not literal and verb.feats.get("Person") == "3" and verb.feats.get("Number") == "Sing":
        del verb.feats["Person"], verb.feats["Number"]


def _shows_number(verb: Word) -> bool:
    """A tagger marks the singular wherever the form shows it, so such a verb is plural unmarked."""
    feats = verb.feats
    if {"VerbForm", "Modal", "Mood", "Person"} & set(feats) or feats.get("Tense") == "Fut":
        return False
    opens_with_be = verb.lemma == "be" or "Aspect" in feats or "Voice" in feats
    return "Tense" not in feats or (opens_with_be and "Perfect" not in feats)


def _subject(verb: Word) -> Word | None:
    while verb.dependent("nsubj") is None and verb.rel in ("conj", "xcomp") and verb.head:
        verb = verb.head
    return verb.dependent("nsubj")


def _takes_either_number(subject: Word) -> bool:
    if subject.slot is not None:
        return False
    return (
        subject.pos == "PROPN"
        or subject.lemma in _EITHER_NUMBER
        or subject.lemma in NOUNS["invariant"]
    )


def _keep_singular_predicate(verb: Word) -> None:
    """The rooms are a delight, not "delights"."""
    for predicate in verb.dependents("pred"):
        for noun in (predicate, *predicate.dependents("conj")):
            is_bare = noun.slot is None and not noun.dependent("case")
            if is_bare and noun.feats.get("Definite") == "Ind":
                noun.feats.setdefault("Number", "Sing")
