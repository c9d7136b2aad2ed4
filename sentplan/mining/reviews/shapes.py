"""Making a clause stand alone: in the present tense, and about the entity in general."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from sentplan.mining.reviews.claims import AND, ATTRIBUTIVE, BUT, SHARED
from sentplan.mining.reviews.meanings import Reading
from sentplan.mining.reviews.vocabulary import ENTITY, Topic, Vocabulary
from sentplan.planning.phrasebook import PHRASE, filled
from sentplan.planning.trees import appended, coordinated, prepended, replaced
from sentplan.tree import Node, features, read_brackets
from sentplan.tree.conllu import Token
from sentplan.tree.features import read_features


class Shapes:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._trees = {role: read_brackets(tree) for role, tree in vocabulary.rows("shapes", 2)}
        self.sample_name = self._trees.pop("name").lemma
        self.copulas = [
            Token(0, form, lemma, "AUX", dict(read_features(feats).table), 0, "cop")
            for form, lemma, feats in vocabulary.rows("copulas", 3)
        ]

    def stated(self, clause: Node, reading: Reading) -> Node:
        """ "Our waiter was rude" as "the waiters are rude"."""
        claim = reading.claim
        clause = clause.transform(self._freed).with_features(Tense=None, Perfect=None, Aspect=None)
        if claim.link:
            clause = clause._replace(lemma=claim.link)
        if claim.negated:
            clause = clause._replace(feats=clause.feats.but(Polarity="Neg"), says=1)
        subject = clause.dependent("nsubj")
        if subject is None or subject.slot is not None:
            return clause
        general = filled(self._trees["subject"], PHRASE, _in_general(subject, reading.topic))
        return replaced(clause, lambda node: node is subject, lambda node: general)

    def had(self, phrase: Node, reading: Reading) -> Node:
        """ "Great food" as "X has great food"."""
        noun = _in_general(phrase.transform(self._freed), reading.topic)
        if reading.topic.attribute == ENTITY:
            noun = noun._replace(says=0)
        if reading.claim.slot:
            value = self._trees[reading.claim.slot]
            before = value.rel == "amod"
            noun = noun._replace(left=(*noun.left, value)) if before else appended(noun, value)
        return filled(self._trees[reading.topic.shape], PHRASE, noun)

    def generic(self, noun: Node | None, rating: int) -> Node:
        """The plainest wording of a rating, of an attribute or else of the entity."""
        entity = Node("", "PROPN", "nsubj", slot=0)
        subject = filled(self._trees["subject"], PHRASE, noun) if noun else entity
        adjective = Node(self.vocabulary.generic[rating], "ADJ", "pred", says=1)
        return Node(self.copulas[0].lemma, "VERB", left=(subject,), right=(adjective,))

    def together(self, link: str, shape: str, trees: Sequence[Node]) -> Node | None:
        """One sentence for several claims, or None where their trees differ too much."""
        trees = [_saying(tree, fact) for fact, tree in enumerate(trees)]
        conjunction = Node(self.vocabulary.plain(BUT if link == BUT else AND), "CCONJ")
        first = trees[0]
        if shape == ATTRIBUTIVE:
            if len({(tree.lemma, tree.right[0].rel) for tree in trees}) > 1:
                return None
            objects = [tree.right[0] for tree in trees]
            joined = _sharing(conjunction, objects) if link == SHARED else None
            if link == SHARED and (joined is None or "shared" not in self._trees):
                return None
            return first._replace(right=(joined or coordinated(conjunction, objects),))
        if any(tree.left[0].slot is not None for tree in trees):
            return None
        if link != SHARED:
            return coordinated(conjunction, trees)
        if "shared" not in self._trees:
            return None
        nouns = [tree.left[0].with_features(Definite=None) for tree in trees]
        subjects = filled(self._trees["shared"], PHRASE, coordinated(conjunction, nouns))
        opinion = _saying_all(first._replace(left=first.left[1:]), len(trees))
        return prepended(opinion, subjects)

    def _freed(self, node: Node) -> Node:
        """Agreement is left to the grammar. Idioms and some adverbs are marked as fixed."""
        if node.pos in ("ADJ", "VERB"):
            return node.with_features(
                Number=None, Person=None, Gender=None, Animacy=None, Case=None
            )
        degree = self.vocabulary.degrees.get(node.lemma) if node.pos == "ADV" else None
        if node.pos == "X" or (degree and degree.use == "fixed"):
            return node.with_features(Fixed="Yes")
        return node


@lru_cache(maxsize=8)
def shapes_of(vocabulary: Vocabulary) -> Shapes:
    return Shapes(vocabulary)


def _in_general(noun: Node, topic: Topic) -> Node:
    if not topic.attribute:
        return noun.with_features(Case=None)
    # The grammar knows a listed noun better than a parser does.
    return noun._replace(feats=features(Number="Plur" if topic.plural else None))


def _saying(tree: Node, fact: int) -> Node:
    return tree.transform(lambda node: node._replace(says=node.says << fact))


def _saying_all(tree: Node, facts: int) -> Node:
    return tree.transform(lambda node: node._replace(says=node.says * (2**facts - 1)))


def _sharing(conjunction: Node, objects: Sequence[Node]) -> Node | None:
    """ "Great food and service". A noun that needs an article cannot share its adjective."""
    if any(noun.feats.Definite for noun in objects):
        return None
    nouns = [noun._replace(left=()) for noun in objects]
    opinion = [_saying_all(node, len(objects)) for node in objects[0].left]
    return prepended(coordinated(conjunction, nouns), *opinion)
