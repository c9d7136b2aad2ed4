"""Other clauses that an entry's words can make, so that entries of any shape combine."""

from __future__ import annotations

from collections.abc import Iterator

from sentplan.planning.phrasebook import Phrasebook
from sentplan.planning.trees import (
    appended,
    conjuncts,
    nodes,
    parts_of,
    prepended,
    replaced,
    said_by,
    with_dependents,
    with_rel,
)
from sentplan.planning.wordings import DETERMINERS, Wording, is_attributive, owner_of
from sentplan.realization import Language
from sentplan.tree import Node, features

ENTITY = Node("", "PROPN", "nsubj", slot=0)


def as_clause(tree: Node, book: Phrasebook, entity_words: frozenset[str]) -> Node:
    """A bare phrase as a clause about the entity: "great food" gives "X has great food"."""
    first = conjuncts(tree)[0]
    if first.pos == "ADJ" and "be" in book.roles:
        copula = book.tree("be")
        return with_dependents(copula, (ENTITY,), (with_rel(tree, "pred"),))
    if first.pos == "NOUN" and first.lemma in entity_words and "be" in book.roles:
        is_determined = tree.feats.Definite or any(node.rel in DETERMINERS for node in tree.left)
        clause = prepended(book.around("be", tree), ENTITY)
        if is_determined:
            noun = clause.right[-1].with_features(Definite=tree.feats.Definite)
            return with_dependents(clause, clause.left, (noun,))
        return clause
    if first.pos == "NOUN" and "have" in book.roles:
        owned = replaced(tree, lambda node: node.pos == "NOUN", lambda node: _owned(node, book))
        return prepended(book.around("have", owned), ENTITY)
    subject = tree.dependent("nsubj")
    if subject is not None and _describes_entity(subject, entity_words) and not _has_entity(tree):
        return replaced(tree, lambda node: node is subject, lambda node: ENTITY)
    return tree


def paraphrases(
    wording: Wording, book: Phrasebook, noun: Node | None
) -> Iterator[tuple[str, Node]]:
    """(derivation, tree) pairs. `noun` is the kind of thing that the entity is, if known."""
    if (possession := _as_possession(wording, book)) is not None:
        yield "possession", possession
    if noun is None or "be" not in book.roles or wording.is_host:
        return
    if wording.adjectives and "adjective" in book.roles:
        phrase = prepended(noun, *[as_modifier(node, book) for node in wording.adjectives])
        yield "generic_noun", prepended(book.around("be", phrase), ENTITY)
    elif wording.is_preposition and "preposition" in book.roles:
        phrase = appended(noun, *[book.around("preposition", node) for node in wording.tree.right])
        yield "placed_noun", prepended(book.around("be", phrase), ENTITY)


def negated(tree: Node) -> Node | None:
    """The clause denied, with the denial expressing its fact. None where the scope is unclear."""
    if tree.pos != "VERB" or tree.feats.Polarity:
        return None
    return tree._replace(feats=tree.feats.but(Polarity="Neg"), says=1)


def with_slot_for(tree: Node, value: str, language: Language) -> Node:
    """The tree with slot 1 in place of the phrase that spells the value, if one does."""

    def spells_value(node: Node) -> bool:
        if node.rel == "root" or not said_by(node) or any(n.slot is not None for n in nodes(node)):
            return False
        phrase = node.without(node.dependent("case") or node)
        return language.realize(phrase).casefold() == value

    def slot(node: Node) -> Node:
        pos = "ADJ" if node.pos == "ADJ" else "PROPN"
        return Node(
            "", pos, node.rel, features(Case=node.feats.Case), parts_of(node, "case"), (), 1, 1
        )

    return replaced(tree, spells_value, slot)


def as_modifier(adjective: Node, book: Phrasebook) -> Node:
    """A predicate adjective as it stands before a noun, whose case it then takes."""
    if adjective.rel != "pred":
        return adjective
    return book.around("adjective", adjective.with_features(Case=None, Variant=None))


def _as_possession(wording: Wording, book: Phrasebook) -> Node | None:
    """ "The food is superb" as "X has superb food"."""
    tree, noun = wording.tree, wording.subject
    if noun is None or not (wording.has_attribute or wording.place == "owner"):
        return None
    if not {"have", "adjective"} <= book.roles or tree.lemma != book.lemma("be") or tree.feats:
        return None
    if tree.left != (noun,) or len(tree.right) != 1 or not is_attributive(tree.right[0], book):
        return None
    if (owner := owner_of(noun)) is not None:
        noun = noun.without(owner)
    is_known = noun.lemma in book.owned_nouns or noun.feats.Number == "Plur"
    if noun.pos != "NOUN" or not is_known or any(n.rel != "compound" for n in noun.dependents):
        return None
    noun = _owned(noun.with_features(Definite=None, Case=None), book)
    clause = book.around("have", prepended(noun, as_modifier(tree.right[0], book)))
    return prepended(clause._replace(says=tree.says), ENTITY)


def _owned(noun: Node, book: Phrasebook) -> Node:
    is_determined = noun.feats.Definite or any(node.rel in DETERMINERS for node in noun.left)
    if is_determined or noun.feats.Number == "Plur" or noun.lemma not in book.owned_nouns:
        return noun
    return noun._replace(feats=noun.feats.overlaid(book.owned_nouns[noun.lemma]))


def _describes_entity(subject: Node, entity_words: frozenset[str]) -> bool:
    return (
        subject.lemma in entity_words
        and not subject.says
        and subject.feats.Number != "Plur"
        and subject.feats.Definite == "Def"
        and not subject.dependents
    )


def _has_entity(tree: Node) -> bool:
    return any(node.slot == 0 for node in tree.walk())
