"""What a set of examples shows about the kind of entity that they describe."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from sentplan.meaning import Term
from sentplan.tree import Node

from ..tables import NOUNS
from .words import CLASSES, STAND_INS

_PERSON_ENDINGS = ("ician", "ogist", "entist", "alist", "icist")


def person_term(noun: str | None, clauses: Iterable[tuple[Node, Sequence[str]]]) -> Term | None:
    """The entity's noun, marked as a person's, if it is one or the clauses are about people.

    Each clause comes with the sample values of its slots.
    """
    if noun is not None:
        return Term(noun, animacy="Anim") if _is_person_noun(noun) else None
    if any(_is_about_person(*clause) for clause in clauses):
        return Term(STAND_INS["person"][0], animacy="Anim")
    return None


def _is_about_person(clause: Node, samples: Sequence[str]) -> bool:
    subject, predicate = clause.dependent("nsubj"), clause.dependent("pred")
    if any(node.pos == "PRON" and node.feats.Gender in ("Masc", "Fem") for node in clause.walk()):
        return True
    if subject is None or subject.slot != 0:
        return False
    if predicate is None:
        predicate = next((node for node in clause.right if _has_case(node, "as")), clause)
    word = predicate.lemma if predicate.slot is None else samples[predicate.slot]
    return word in CLASSES["of_people"] or (predicate.pos == "NOUN" and _is_person_noun(word))


def _has_case(noun: Node, preposition: str) -> bool:
    return any(node.rel == "case" and node.lemma == preposition for node in noun.left)


def _is_person_noun(phrase: str) -> bool:
    noun = phrase.lower().rpartition(" ")[2]
    if noun in CLASSES["device"]:
        return False
    return noun in NOUNS["person"] or noun in CLASSES["person"] or noun.endswith(_PERSON_ENDINGS)
