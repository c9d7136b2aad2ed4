"""Conjunctions become the heads of their coordinations."""

from __future__ import annotations

from sentplan.realization.deepening import Word, raise_conjunction

from .verbs import is_verb


def raise_conjunctions(root: Word) -> Word:
    for word in list(root.walk()):
        conjuncts = [child for child in word.children if child.rel == "conj"]
        if word.pos == "CCONJ" or not conjuncts:
            continue
        if conjuncts[0].position < word.position:
            for conjunct in conjuncts:
                conjunct.rel = "dep"
            continue
        _close_gaps(word, conjuncts)
        _drop_late_conjunction(conjuncts[-1])
        conjunction = raise_conjunction(word, conjuncts, _shared(word, conjuncts))
        if "Case" in word.feats and word.pos != "ADJ":
            conjunction.feats["Case"] = word.feats["Case"]
    return root.root


def _close_gaps(first: Word, conjuncts: list[Word]) -> None:
    """What stands between two conjuncts goes to the earlier, so that the order survives."""
    for child in list(first.children):
        if child.rel != "conj" and conjuncts[0].position < child.position < conjuncts[-1].position:
            [word for word in conjuncts if word.position < child.position][-1].attach(child)


def _drop_late_conjunction(conjunct: Word) -> None:
    """ "však" stands inside its conjunct, as an adverb does."""
    for word in conjunct.dependents("cc"):
        if word.position > conjunct.start or word.children:
            word.rel = "advmod"


def _shared(first: Word, others: list[Word]) -> list[Word]:
    """The first conjunct's opening dependents, up to the last that the others lack and need."""
    if is_verb(first):
        rels = ["mark"] if all(not other.dependent("mark") for other in others) else []
        if all(_shares_subject(first, other) for other in others):
            rels.append("nsubj")
    else:
        rels = ["case"] if all(not other.dependent("case") for other in others) else []
    before = [child for child in first.children if child.position < first.position]
    last = max((child.position for child in before if child.rel in rels), default=None)
    return [] if last is None else [child for child in before if child.position <= last]


def _shares_subject(first: Word, other: Word) -> bool:
    if not is_verb(other) or other.dependent("nsubj", "csubj"):
        return False
    same_person = first.feats.get("Person", "3") == other.feats.get("Person", "3")
    number = first.feats.get("Number")
    return same_person and other.feats.get("Number", number) == number
