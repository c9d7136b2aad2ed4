"""What the phrase builder and the planner leave to the grammar, settled before agreement."""

from __future__ import annotations

from collections.abc import Callable

from sentplan.meaning import Value
from sentplan.realization.literals import read_literal
from sentplan.tree import NO_FEATURES, Features, Node, features

from ..verbs.groups import BE
from .agreement import NOMINAL, first_conjunct
from .resources import Resources


class Settler:
    """Typed values and bare strings become slots, numbered down from -1."""

    def __init__(self, resources: Resources, shape: Callable[[int], Features]) -> None:
        self._shape = shape
        self._resources = resources
        self._values: list[Value] = []

    def value(self, slot: int) -> Value | None:
        """The value of a slot that was made here."""
        return self._values[-slot - 1] if slot < 0 else None

    def settled(self, node: Node) -> Node:
        if node.left or node.right:
            left = tuple(
                [self.settled(child) for child in node.left if not _is_silent(child, node)]
            )
            right = tuple([self.settled(child) for child in node.right])
            if left != node.left or right != node.right:
                node = node._replace(left=left, right=right)
        if node.pos == "VERB":
            return self._verb(node)
        if node.slot is not None and node.right:
            return self._under_its_apposition(node, node.slot)
        feats = node.feats
        if feats.Place == "Front":
            node = node.with_features(Place=None, Commas=None)
        if feats.Literal:
            return self._as_slot(node.with_features(Literal=None), read_literal(node.lemma))
        if node.pos == "X" and not feats.Fixed:
            return self._string(node)
        if feats.Count == "Plur":
            return node.with_features(Count=None, Number="Plur")
        if node.rel == "mark" and not node.lemma:
            return node._replace(lemma=self._resources.wording.words["that"])
        if node.pos == "PRON" and feats.PronType == "Int" and node.rel == "det":
            return node._replace(pos="DET")
        return node

    def _under_its_apposition(self, name: Node, slot: int) -> Node:
        """ "U Lípy, levnou restauraci" shows no case, so it is "levnou restauraci U Lípy"."""
        noun = name.dependent("appos")
        if noun is None or noun.lemma not in self._resources.classes["establishment"]:
            return name
        if self._shape(slot).NameType != "Opaque" or name.dependent("clf"):
            return name
        bare = Node("", "PROPN", "nmod", features(Case="Nom"), slot=slot, says=name.says)
        return noun._replace(
            rel=name.rel,
            feats=noun.feats.but(Commas=name.feats.Commas, Case=name.feats.Case),
            left=name.left + noun.left,
            right=(bare, *noun.right, *name.without(noun).right),
        )

    def _as_slot(self, node: Node, value: Value) -> Node:
        self._values.append(value)
        return node._replace(lemma="", slot=-len(self._values))

    def _string(self, node: Node) -> Node:
        """A pronoun, an adjective, or else a name or a noun phrase."""
        if node.lemma in self._resources.persons:
            return node._replace(pos="PRON").with_features(PronType="Prs")
        is_adjective = self._resources.shapes.shape(node.lemma).Paradigm == "adjective"
        return self._as_slot(node._replace(pos="ADJ" if is_adjective else "PROPN"), node.lemma)

    def _verb(self, verb: Node) -> Node:
        feats = verb.feats
        if verb.lemma == BE and verb.dependent("obj"):
            verb = _with_objects_as(verb, "pred")
        if feats.Question == "Tag":
            tag = Node(
                self._resources.wording.words["that"], "PART", "discourse", features(Commas="Yes")
            )
            return verb._replace(right=(*verb.right, tag))
        forms = self._resources.conjugator
        if feats.VerbForm == "Part" and verb.rel == "acl" and not verb.dependent("nsubj"):
            adjective = forms.adjective(verb.lemma, passive=feats.Voice == "Pass")
            return verb._replace(
                lemma=adjective, pos="ADJ", feats=features(Polarity=feats.Polarity)
            )
        if feats.VerbForm == "Ger":
            noun = _with_objects_as(verb, "nmod")
            return noun._replace(lemma=forms.noun(verb.lemma), pos="NOUN", feats=NO_FEATURES)
        return verb


def _is_silent(node: Node, head: Node) -> bool:
    """Czech has no "there", no "by" before an agent, and no "to" before an infinitive."""
    if node.lemma or node.slot is not None:
        return False
    if node.rel == "mark":
        return first_conjunct(head).feats.VerbForm == "Inf"
    return node.rel in ("expl", "case") and node.feats.PronType is None


def _with_objects_as(verb: Node, rel: str) -> Node:
    def changed(node: Node) -> Node:
        is_object = node.rel == "obj" and (node.pos == "ADJ" or first_conjunct(node).pos in NOMINAL)
        return node._replace(rel=rel) if is_object and not node.feats.Case else node

    return verb._replace(right=tuple(map(changed, verb.right)))
