"""The person and number that a phrase passes to its verb, predicate and relative clause."""

from __future__ import annotations

from collections.abc import Sequence

from sentplan.realization import Writer
from sentplan.tree import Features, Node, features

from .. import nouns
from ..pronouns import PERSONAL, personal
from ..shapes import is_bare_count_noun
from ..tables import FUNCTION_WORDS, NOUNS

ONE = features(Number="Sing")
MANY = features(Number="Plur")
"""Several things, of which each is what a predicate says: "are pubs"."""
GROUP = features(Number="Plur", Count="Group")
"""One thing with a plural name: "The Beatles are a band"."""
WE = features(Person="1", Number="Plur")

SUBJECTS = frozenset(("nsubj", "expl", "csubj"))
_PARTITIVES = NOUNS["partitive"]
_PLURAL_DETERMINERS = FUNCTION_WORDS["plural_determiner"]
_UNCOUNTED = NOUNS["uncountable"] - NOUNS["collective"]
_PLURAL_WORDS = FUNCTION_WORDS["plural_word"]


def agreement(node: Node, out: Writer, controller: Features) -> Features:
    """What agrees with this phrase. A relative pronoun passes on the `controller`."""
    lemma, pos, _, feats, _, right, slot, _ = node
    if pos == "CCONJ" and is_list(node):
        return _of_coordination(node, out, controller)
    if feats.Count:
        return GROUP if feats.Count == "Plur" else ONE
    if slot is not None or feats.Literal:
        return _of_value(node, out)
    if right and lemma in _PARTITIVES and (whole := _whole_of(node)):
        return agreement(whole, out, controller)
    if pos == "NOUN":
        return MANY if is_plural(node, out) or _is_typed_plural(node) else ONE
    if pos == "PROPN":
        if is_plural(node, out):
            return GROUP
        return ONE.but(Gender=feats.Gender) if feats.Gender else ONE
    if feats.PronType == "Rel":
        return controller
    if is_personal(node):
        pronoun = personal(lemma, feats)
        if feats.Poss:
            return ONE
        return features(Person=pronoun.person, Number=pronoun.number, Gender=pronoun.gender or None)
    if feats.Person in ("1", "2"):
        return features(Person=feats.Person, Number=feats.Number)
    if pos == "NUM":
        is_year = len(lemma) == 4 and lemma.isdigit() and not right
        return MANY if counts_several(node, out) and not is_year else ONE
    if pos == "X" and lemma[-1:].islower() and _is_plural_phrase(lemma):
        return MANY
    return MANY if feats.Number == "Plur" or lemma in _PLURAL_WORDS else ONE


def subject_of(left: Sequence[Node]) -> Node | None:
    for dependent in reversed(left):
        if dependent.rel in SUBJECTS:
            return dependent
    return None


def to_relative(noun: Node, agrees: Features, clause: Node, out: Writer) -> Features:
    """What a noun passes to its relative clause, where it also picks who, which or that."""
    return agrees.but(Animacy=_animacy(noun, out), Commas=clause.feats.Commas)


def is_several(agrees: Features) -> bool:
    """Whether a predicate is said of each of several: "you and I are doctors"."""
    return agrees == MANY or agrees.Count == "Each"


def is_personal(node: Node) -> bool:
    if node.lemma:
        return node.lemma in PERSONAL and node.pos in ("PRON", "X", "DET") and not node.feats.Fixed
    return node.pos == "PRON" and node.slot is None and node.feats.PronType in (None, "Prs")


def is_plural(noun: Node, out: Writer) -> bool:
    """Whether a noun is to take its plural: by its features, its number or its determiner."""
    number = noun.feats.Number
    if number == "Sing":
        return False
    for dependent in noun.left:
        if dependent.rel == "nummod" and (not number or dependent.slot is not None):
            # A number in a modifier leaves it singular: "a 5 star hotel".
            return noun.rel not in ("compound", "amod") and counts_several(dependent, out)
        if dependent.lemma in _PLURAL_DETERMINERS:
            return number is not None or noun.lemma not in _UNCOUNTED
    if noun.feats.Variant == "Generic" and is_generic(noun):
        shape = out.value_shape(noun)
        return shape is not None and is_bare_count_noun(shape) and shape.Variant != "List"
    return number is not None


def is_generic(slot: Node) -> bool:
    """Whether a slot names a kind of thing, and so puts a count noun in the plural."""
    if slot.feats.Variant != "Generic" or slot.feats.Definite or slot.rel in ("compound", "amod"):
        return False
    return not any(word.rel in ("det", "nmod:poss") and word.lemma != "no" for word in slot.left)


def counts_several(number: Node, out: Writer) -> bool:
    """0 vacancies, 1 mile, 1.5 miles, one or two rooms"""
    if is_list(number):
        return counts_several(conjuncts_of(number)[-1], out)
    shape = out.value_shape(number)
    if shape is not None:
        return shape.Count != "One"
    return number.lemma.lower() not in FUNCTION_WORDS["one"] or any(
        dependent.pos == "NUM" for dependent in number.left + number.right
    )


def is_list(node: Node) -> bool:
    """Whether this is a conjunction that heads conjuncts."""
    return node.pos == "CCONJ" and any(dependent.rel == "conj" for dependent in node.right)


def conjuncts_of(coordination: Node) -> list[Node]:
    return [node for node in coordination.right if node.rel == "conj"]


def _animacy(noun: Node, out: Writer) -> str | None:
    if is_list(noun):
        return _animacy(conjuncts_of(noun)[-1], out)
    feats = (out.value_shape(noun) or noun.feats).overlaid(noun.feats)
    is_person = (
        feats.Gender in ("Masc", "Fem")
        or feats.Person in ("1", "2")
        or (noun.pos != "PROPN" and nouns.singular(noun.lemma) in NOUNS["person"])
    )
    return feats.Animacy or ("Anim" if is_person else None)


def _of_coordination(node: Node, out: Writer, controller: Features) -> Features:
    """Luna and Orso serve; Luna or the others serve; each room and suite has."""
    conjuncts = conjuncts_of(node)
    if node.feats.Count:
        return GROUP if node.feats.Count == "Plur" else ONE
    if len(conjuncts) == 1 or (node.lemma and node.lemma not in FUNCTION_WORDS["additive"]):
        return agreement(conjuncts[-1], out, controller)
    for dependent in node.left + conjuncts[0].left:
        if dependent.lemma in FUNCTION_WORDS["singular_determiner"]:
            return ONE
    persons = {personal(word.lemma, word.feats).person for word in conjuncts if is_personal(word)}
    return MANY.but(Person=min(persons), Count="Each") if persons - {"3"} else MANY


def _of_value(node: Node, out: Writer) -> Features:
    shape = out.value_shape(node)
    assert shape is not None
    if shape.Person:
        return features(Person=shape.Person, Number=shape.Number)
    if shape.Number == "Plur":
        return MANY if shape.Variant == "List" else GROUP
    if is_plural(node, out):
        return MANY
    is_name = node.pos == "PROPN" or node.slot == 0
    if node.pos == "NUM":
        is_many = shape.Count in ("Many", "Plur")
    else:
        is_counted = shape.Count == "Many" and shape.Definite == "Own"
        is_many = (is_counted or shape.Count == "Plur") and not is_name
    return MANY if is_many and shape.Number != "Sing" else ONE


def _whole_of(part: Node) -> Node | None:
    """The "rooms" of "a lot of rooms", but not of "the number of rooms"."""
    if part.feats.Definite == "Def" and part.lemma not in NOUNS["definite_partitive"]:
        return None
    for dependent in part.right:
        if any(word.lemma == "of" for word in dependent.left):
            return dependent
    return None


def _is_plural_phrase(text: str) -> bool:
    """ "dogs" and "The guests" are, but a name such as "Three Horseshoes" is not."""
    head = nouns.split_at_head(text)[1]
    return head.islower() and nouns.is_plural_word(head)


def _is_typed_plural(noun: Node) -> bool:
    return noun.feats.Number is None and nouns.is_plural(noun.lemma)
