"""Personal, demonstrative and relative pronouns."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from sentplan.tree import Features

from .tables import pairs, table


class Pronoun(NamedTuple):
    person: str
    number: str
    gender: str
    subject: str
    object: str
    determiner: str
    independent: str
    reflexive: str


_ROWS = [Pronoun(*row) for row in table("pronouns")]
PERSONAL = {form: row for row in reversed(_ROWS) for form in row[3:]}
"""Each form's pronoun."""
SUBJECT_FORMS = frozenset(row.subject for row in _ROWS)
PLURAL_DEMONSTRATIVE = pairs("demonstratives")
SINGULAR_DEMONSTRATIVE = {plural: singular for singular, plural in PLURAL_DEMONSTRATIVE.items()}


@lru_cache(maxsize=1024)
def personal(lemma: str, feats: Features) -> Pronoun:
    """The pronoun that a lemma names, or with no lemma the features."""
    known = PERSONAL.get(lemma)
    if known is not None and (known.person != "2" or feats.Number != "Plur"):
        return known
    person = known.person if known else feats.Person or "3"
    number = "Plur" if feats.Number == "Plur" else "Sing"
    gender = feats.Gender if feats.Gender in ("Masc", "Fem") else "Neut"
    rows = (row for row in _ROWS if row[:2] == (person, number) and row.gender in ("", gender))
    return next(rows, PERSONAL["it"])


@lru_cache(maxsize=1024)
def personal_form(lemma: str, feats: Features, rel: str) -> str:
    """The form that the pronoun's place asks for: they, them, their, theirs, themselves."""
    pronoun = personal(lemma, feats)
    if feats.Reflex or lemma == pronoun.reflexive:
        return pronoun.reflexive
    if rel in ("nmod:poss", "det") or feats.Case == "Gen":
        return pronoun.determiner
    is_possessive = lemma in (pronoun.determiner, pronoun.independent) and lemma != pronoun.object
    if feats.Poss or is_possessive:
        return pronoun.independent
    is_subject = feats.Case == "Nom" if feats.Case else rel in ("nsubj", "expl", "root")
    return pronoun.subject if is_subject else pronoun.object


def relative_form(rel: str, antecedent: Features, after_preposition: bool) -> str:
    """the guest who, the room that, Orso, which, the hotel in which, the chef whose"""
    if rel in ("nmod:poss", "det"):
        return "whose"
    if antecedent.Animacy in ("Anim", "Hum"):
        return "who" if rel.startswith("nsubj") else "whom"
    return "which" if after_preposition or antecedent.Commas else "that"
