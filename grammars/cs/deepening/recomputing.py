"""Drops each feature that agreement and government give back, so that trees recombine."""

from __future__ import annotations

from sentplan.errors import RealizationError
from sentplan.tree import NO_FEATURES, Features, Node, features

from ..syntax import clitics
from ..syntax.agreement import (
    ATTRIBUTES,
    PREDICATES,
    VERBAL,
    Agreement,
    Scope,
    is_coordination,
    is_personal,
)
from ..syntax.forms import word_form
from ..syntax.resources import Resources
from .verbs import AGREEMENT

_OWN = ("Gender", "Animacy", "Number")


def without_recomputable(tree: Node, resources: Resources) -> Node:
    return _Recomputer(tree, resources).reduced(tree, Scope())


class _Recomputer:
    def __init__(self, tree: Node, resources: Resources) -> None:
        self._resources = resources
        self._shapes = {
            node.slot: _sample_shape(node) for node in tree.walk() if node.slot is not None
        }
        self._agreement = Agreement(resources, self._shapes.__getitem__)

    def reduced(self, node: Node, head: Scope) -> Node:
        if node.pos in VERBAL and node.rel not in ("aux", "aux:clitic"):
            node = self._verb(node, head)
        elif node.feats:
            node = self._nominal(node, head)
        scope = self._agreement.resolve(node, head)
        whole = self._agreement.as_whole(node, scope) if is_coordination(node) else scope
        return node._replace(
            left=tuple([self.reduced(child, scope) for child in node.left]),
            right=tuple(
                [
                    self.reduced(child, scope if child.rel == "conj" else whole)
                    for child in node.right
                ]
            ),
        )

    def _verb(self, node: Node, head: Scope) -> Node:
        stored = {name: node.feats.table.get(name) for name in AGREEMENT}
        bare = node.with_features(**dict.fromkeys(AGREEMENT))
        if node.feats.Fixed or not node.feats.Number:
            return bare
        attested = self._said(node.with_features(Person=stored["Person"] or "3"), head)
        for candidate in (self._with_usual_subject(bare), bare):
            if self._said(candidate, head) == attested:
                return candidate
        # A frozen verb would be wrong for the next value of a slot.
        return bare if self._shapes else node

    def _with_usual_subject(self, clause: Node) -> Node:
        """ "jsem našla" and "hledáte" are the speaker and the hearer, whoever they are."""

        def usual(child: Node) -> Node:
            feats = child.feats
            if not clitics.is_dropped(child) or feats.Person not in ("1", "2"):
                return child
            number = feats.Number if feats.Person == "1" else None
            return child._replace(
                feats=features(Person=feats.Person, Number=number, PronType="Prs")
            )

        return clause._replace(left=tuple(map(usual, clause.left)))

    def _nominal(self, node: Node, head: Scope) -> Node:
        role = head.role if node.rel == "conj" and head.outer else node.rel
        agrees = node.pos in ("ADJ", "DET", "NUM") and role in (*ATTRIBUTES, *PREDICATES)
        if agrees and self._shapes and role in ATTRIBUTES:
            return node.with_features(Case=None, **dict.fromkeys(_OWN))
        if node.slot is not None or (agrees and self._shapes):
            keeps_number = node.pos == "NOUN" and node.feats.Number == "Plur"
            keeps_number = keeps_number and not self._agreement.count_of(node)
            node = node.with_features(**dict.fromkeys(_OWN[:2] if keeps_number else _OWN))
            return self._without_case(node, head)
        if node.feats.PronType == "Rel" and self._shapes:
            return self._without_case(node.with_features(**dict.fromkeys(_OWN)), head)
        if is_personal(node):
            return self._personal(node)
        if is_coordination(node):
            return self._without_case(node, head)
        node = self._uncounted_if_unruly(node, head)
        for names in (("Case", *_OWN), _OWN, _OWN[:2], ("Number",), ("Case",)):
            bare = node.with_features(**dict.fromkeys(names))
            if bare.feats != node.feats and self._same(bare, node, head, exactly=not agrees):
                node = bare
        return node

    def _personal(self, node: Node) -> Node:
        hearer = self._resources.hearer
        is_hearer = (node.feats.Person, node.feats.Number) == ("2", hearer.Number)
        return (
            node.with_features(Number=None, Polite=None)
            if is_hearer and node.rel != "nsubj"
            else node
        )

    def _without_case(self, node: Node, head: Scope) -> Node:
        bare = node.with_features(Case=None)
        resolve = self._agreement.resolve
        return bare if resolve(bare, head).case == resolve(node, head).case else node

    def _uncounted_if_unruly(self, node: Node, head: Scope) -> Node:
        """In "1 000 korun" or "dvacet jeden den" the numeral found first is not the one at work."""
        feats = self._agreement.resolve(node, head).feats
        if not feats.Count or node.feats.Number in (None, feats.Number) or self._shapes:
            return node.with_features(Number=None) if feats.Count else node
        counts = tuple(
            child.with_features(Count="Off")
            if child.rel.startswith(("nummod", "det:num"))
            else child
            for child in node.left
        )
        governed = any(child.rel.endswith("gov") for child in node.left)
        return node._replace(left=counts).with_features(Case="Gen" if governed else node.feats.Case)

    def _same(self, bare: Node, node: Node, head: Scope, *, exactly: bool) -> bool:
        """A noun must keep what others agree with. For an adjective, the same form is enough."""
        one, other = (self._agreement.resolve(each, head) for each in (bare, node))
        if exactly:
            return one.case == other.case and all(
                other.feats.table.get(name) in (None, one.feats.table.get(name)) for name in _OWN
            )
        return word_form(bare, one, self._resources) == word_form(node, other, self._resources)

    def _said(self, verb: Node, head: Scope) -> object:
        try:
            return self._resources.verb_group(verb, (), self._agreement.resolve(verb, head).feats)
        except RealizationError:
            return None


def _sample_shape(slot: Node) -> Features:
    feats = slot.feats
    return NO_FEATURES.but(
        Gender=feats.Gender, Animacy=feats.Animacy, Number=feats.Number or "Sing"
    )
