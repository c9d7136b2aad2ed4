"""Values in the place of an adjective, and alternatives among a noun's attributes."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from operator import or_

from sentplan.tree import Features, Node

from .agreement import conjuncts
from .resources import Resources

Shape = Callable[[int], Features]


def with_values_placed(noun: Node, shape: Shape, resources: Resources) -> Node:
    """A value that is no adjective cannot stand where the entry has one.

    For "pizza", "italskou kuchyni" gives "pizzu", and "italská restaurace" "restaurace s pizzou".
    A foreign word gives "kuchyni typu Cajun".
    """
    for attribute in noun.left:
        if attribute.rel != "amod":
            continue
        members = conjuncts(attribute) or [attribute]
        nouns = [one for one in members if one.slot is not None and not _agrees(shape(one.slot))]
        if len(nouns) == len(members):
            return _with_noun(noun.without(attribute), attribute, shape, resources)
        if nouns:
            adjectives = [one for one in members if one not in nouns]
            return _said_twice(noun, attribute, (adjectives, nouns))
    return noun


def with_exclusive_choices(noun: Node, resources: Resources) -> Node:
    """Under a noun with `Question=Yes`, "nebo" offers a choice: "levnou, nebo drahou?"."""

    def marked(node: Node) -> Node:
        if node.pos != "CCONJ" or node.lemma not in resources.classes["disjunction"]:
            return node
        right = [
            one.with_features(Question="Yes") if one.rel == "conj" else one for one in node.right
        ]
        return node._replace(right=tuple(right))

    offers = noun.feats.Question and noun.rel not in ("root", "conj")
    return noun.transform(marked) if offers else noun


def _agrees(shape: Features) -> bool:
    return shape.Paradigm == "adjective" or shape.Count is not None


def _with_noun(noun: Node, attribute: Node, shape: Shape, resources: Resources) -> Node:
    value = attribute.transform(lambda one: one if one.slot is None else one._replace(pos="NOUN"))
    shapes = [shape(one.slot) for one in value.walk() if one.slot is not None]
    words = resources.wording.words
    if any(one.Foreign for one in shapes):
        label = value._replace(rel="nmod").with_features(Case="Nom")
        phrase = Node(words["type"], "NOUN", "nmod", right=(label,))
    elif _is_replaceable(noun, value, resources):
        own = value.with_features(Case=noun.feats.Case, Question=noun.feats.Question)
        return own._replace(rel=noun.rel, left=noun.left + own.left, right=own.right + noun.right)
    else:
        return _having(noun, value, resources)
    return _with_phrase(noun, phrase)


def _having(noun: Node, value: Node, resources: Resources) -> Node:
    """ "s pizzou", or beside another such phrase, "s pizzou a dobrou obsluhou"."""
    words = resources.wording.words
    preposition = Node(words["with"], "ADP", "case")
    for other in noun.right:
        if (own := other.dependent("case")) and own.lemma == preposition.lemma:
            members = tuple([one._replace(rel="conj") for one in (value, other.without(own))])
            both = Node(words["and"], "CCONJ", "nmod", left=(own,), right=members)
            return noun._replace(right=tuple([both if one is other else one for one in noun.right]))
    phrase = value._replace(rel="nmod", left=(preposition, *value.left))
    return _with_phrase(noun, phrase)


def _with_phrase(noun: Node, phrase: Node) -> Node:
    """First after the noun, but after its name: "restaurace U Lípy s pizzou"."""
    cut = sum(child.feats.Case == "Nom" for child in noun.right[:1])
    return noun._replace(right=(*noun.right[:cut], phrase, *noun.right[cut:]))


def _is_replaceable(noun: Node, value: Node, resources: Resources) -> bool:
    said = reduce(or_, (node.says for node in value.walk()))
    is_bare = all(child.rel == "case" for child in noun.left) and not noun.says & ~said
    return is_bare and noun.lemma in resources.classes["generic_noun"]


def _said_twice(noun: Node, attribute: Node, groups: tuple[list[Node], list[Node]]) -> Node:
    """ "thajskou restauraci nebo restauraci s pizzou": one noun for each kind of value."""
    shared = tuple([child for child in noun.left if child.rel not in ("amod", "det")])
    halves = []
    for members in groups:
        own = attribute._replace(right=tuple(members))
        if len(members) == 1:
            own = members[0]._replace(rel="amod", feats=members[0].feats.but(Question=None))
        left = [own if child is attribute else child for child in noun.left if child not in shared]
        halves.append(noun._replace(rel="conj", left=tuple(left), right=()))
    feats = attribute.feats.but(Case=noun.feats.Case)
    return Node(
        attribute.lemma,
        "CCONJ",
        noun.rel,
        feats,
        shared,
        (*halves, *noun.right),
        says=attribute.says,
    )
