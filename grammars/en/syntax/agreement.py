"""The person and number that a phrase passes to its verb, predicate and relative clause."""

from __future__ import annotations

from sentplan.realization import Writer
from sentplan.tree import Features, Node, features

from .. import nouns
from ..pronouns import PERSONAL, personal
from ..tables import FUNCTION_WORDS, NOUNS

ONE = features(Number="Sing")
MANY = features(Number="Plur")
"""Several things, of which each is what a predicate says: "are pubs"."""
GROUP = features(Number="Plur", Count="Group")
"""One thing with a plural name: "The Beatles are a band"."""

_PARTITIVES = NOUNS["partitive"]
_PLURAL_DETERMINERS = FUNCTION_WORDS["plural_determiner"]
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
        return GROUP if is_plural(node, out) else ONE
    if feats.PronType == "Rel":
        return controller
    if is_personal(node):
        pronoun = personal(lemma, feats)
        if feats.Poss:
            return ONE
        return features(Person=pronoun.person, Number=pronoun.number)
    if feats.Person in ("1", "2"):
        return features(Person=feats.Person, Number=feats.Number)
    if pos == "NUM":
        is_year = len(lemma) == 4 and lemma.isdigit() and not right
        return MANY if counts_several(node, out) and not is_year else ONE
    if pos == "X" and lemma.islower() and nouns.is_plural(lemma):
        return MANY
    return MANY if feats.Number == "Plur" or lemma in _PLURAL_WORDS else ONE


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
            return True
    return number is not None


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


def animacy(noun: Node, out: Writer) -> str | None:
    if is_list(noun):
        return animacy(conjuncts_of(noun)[-1], out)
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
    return MANY


def _of_value(node: Node, out: Writer) -> Features:
    shape = out.value_shape(node)
    assert shape is not None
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


def _is_typed_plural(noun: Node) -> bool:
    return noun.feats.Number is None and nouns.is_plural(noun.lemma)
