"""A verb's person and number are dropped, since the realizer recomputes them."""

from __future__ import annotations

from sentplan.realization import Writer
from sentplan.realization.deepening import Word

from ..syntax.agreement import MANY, ONE, agreement
from ..tables import NOUNS, VERBS

_EITHER_NUMBER = NOUNS["collective"] | NOUNS["partitive"]


def drop_agreement(root: Word, out: Writer, literal: bool) -> None:
    for verb in root.walk():
        if verb.pos != "VERB":
            continue
        subject = _subject(verb)
        number = verb.feats.get("Number")
        if subject is not None:
            is_many = agreement(subject.frozen(), out, ONE)
            if number and number != is_many.Number and _takes_either_number(subject):
                subject.feats["Count"] = number  # the staff are; the United States is
            if agreement(subject.frozen(), out, ONE) == MANY or subject.feats.get("PronType"):
                _keep_singular_predicate(verb, subject)
        # With no subject in sight ("thank you"), only the verb knows its person.
        is_known = subject is not None or verb.dependent("expl", "csubj") is not None
        is_usual = verb.feats.get("Person", "3") == "3" and number != "Plur"
        if not literal and (is_known or is_usual):
            verb.feats.pop("Number", None)
            verb.feats.pop("Person", None)
        elif literal and not is_known and not number and _takes_speaker(verb):
            verb.feats["Person"] = "1"


def _takes_speaker(verb: Word) -> bool:
    """A dropped subject is most often the writer: "Hope to see you soon"."""
    return verb.lemma in VERBS["of_speaker"] and "VerbForm" not in verb.feats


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


def _keep_singular_predicate(verb: Word, subject: Word) -> None:
    """The rooms are a delight, not "delights"."""
    if subject.feats.get("PronType") == "Prs" and subject.feats.get("Number") != "Plur":
        return
    for predicate in verb.dependents("pred"):
        for noun in (predicate, *predicate.dependents("conj")):
            if noun.feats.get("Definite") == "Ind" and noun.slot is None:
                noun.feats.setdefault("Number", "Sing")
