"""One walk over a deep tree, which writes its words in order."""

from __future__ import annotations

from collections.abc import Sequence

from sentplan.realization.writer import Writer
from sentplan.tree import NO_FEATURES, Features, Node

from . import attributes, clitics, order, relatives
from .agreement import (
    NOMINAL,
    VERBAL,
    Agreement,
    Scope,
    conjuncts,
    first_conjunct,
    is_coordination,
    subject_of,
)
from .building import Settler
from .clauses import ClauseWriter, Placed
from .commas import comma_before, is_set_off, opens_with_link
from .forms import gap_features, word_form
from .resources import Resources


class Walk:
    def __init__(self, resources: Resources, out: Writer) -> None:
        self._resources = resources
        self._out = out
        self._settler = Settler(resources, out.shape)
        self._agreement = Agreement(resources, self._shape)
        self._prepositions: list[tuple[int, str | None]] = []

    def sentence(self, tree: Node) -> None:
        self.phrase(self._settler.settled(tree), Scope())
        self._vocalise_prepositions()

    def phrase(self, node: Node, head: Scope, before: Sequence[Placed] = ()) -> None:
        if node.pos == "PUNCT" and not (node.left or node.right):
            self._out.mark(node.lemma)
            return
        if node.pos in NOMINAL and (node.left or node.right):
            node = order.with_possessors_placed(
                relatives.with_relatives_settled(node, self._resources)
            )
            node = attributes.with_exclusive_choices(node, self._resources)
            node = attributes.with_values_placed(node, self._shape, self._resources)
        set_off = is_set_off(node, self._resources)
        if set_off:
            self._out.comma()
        if is_coordination(node):
            self._coordination(node, head, before)
        elif node.pos in VERBAL and node.slot is None and not node.feats.Fixed:
            self._clause(node, head, before)
        else:
            for placed in before:
                self.phrase(*placed)
            self._word_with_dependents(node, head)
        if set_off:
            self._out.comma()

    # Phrases that are not clauses.

    def _word_with_dependents(self, node: Node, head: Scope) -> None:
        scope = self._agreement.resolve(node, head)
        classifier = self._agreement.classifier(node)
        # "v restauraci Lucerna", but "se spisovatelem Janem Nerudou".
        as_typed = (
            classifier is not None
            and classifier.lemma not in self._resources.classes["title"]
            and scope.feats.Animacy != "Anim"
        )
        chosen = self._agreement.preposition(node, scope.role)
        for child in node.left:
            if child.rel == "case" and child.pos == "ADP":
                self._preposition(child, scope, chosen[0] if chosen else child.lemma)
            elif child.rel != "clf" or child is classifier:
                self.phrase(child, scope)
        if node.slot is not None:
            feats = gap_features(node, scope, self._shape(node.slot))
            if chosen and self._shape(node.slot).Preposition == "range":
                feats = feats.but(Preposition="range")
            self._value(node.slot, NO_FEATURES if as_typed else feats, node.says)
        elif text := node.lemma if as_typed else word_form(node, scope, self._resources):
            self._out.word(text, node.says)
        for child in node.right:
            self.phrase(child, scope)

    def _shape(self, slot: int) -> Features:
        own = self._settler.value(slot)
        return self._out.shape(slot) if own is None else self._resources.shapes.shape(own)

    def _value(self, slot: int, feats: Features, says: int) -> None:
        own = self._settler.value(slot)
        if own is None:
            self._out.gap(slot, feats, says)
        else:
            self._out.word(self._resources.wording.word(own, feats), says)

    def _preposition(self, node: Node, noun: Scope, lemma: str) -> None:
        for child in node.left:
            self.phrase(child, noun)
        if lemma:
            self._out.word(lemma, node.says)
            self._prepositions.append((len(self._out.parts) - 1, noun.case))
        for child in node.right:
            self.phrase(child, noun)

    def _vocalise_prepositions(self) -> None:
        """ "ve sklepě", "se 7 hosty": settled last, when the next word or value is known."""
        parts, morphology = self._out.parts, self._resources.morphology
        for index, case in self._prepositions:
            following = index + 2
            while following < len(parts) and parts[following] in ('"', "„", "("):
                following += 2
            if following < len(parts):
                shape = self._out.shape_at(following)
                onset = shape.Onset if shape else self._resources.shapes.onset(parts[following])
                start, space, last = parts[index].rpartition(" ")
                parts[index] = start + space + morphology.vocalised(last, onset, case)

    # Coordination.

    def _coordination(self, node: Node, head: Scope, before: Sequence[Placed]) -> None:
        scope = self._agreement.resolve(node, head)
        of_clauses = first_conjunct(node).pos in VERBAL
        members = order.distributed(node) if of_clauses else conjuncts(node)
        shared = [*before, *(Placed(child, scope) for child in node.left)]
        if not of_clauses:
            members, shared = self._with_own_prepositions(node, members, shared, scope)
        subject = subject_of(node)
        leaves_subject_unsaid = (
            node.feats.Variant == "Short" and subject and subject.feats.PronType != "Rel"
        )
        for position, member in enumerate(members):
            if position:
                shared = self._link(node, member, position == len(members) - 1, scope)
                if leaves_subject_unsaid:
                    member = order.with_demonstrative(member, self._resources)
            self.phrase(member, scope, shared)
            if of_clauses:
                scope = self._agreement.after_conjunct(node, member, scope)
        for child in node.right:
            if child.rel != "conj":
                self.phrase(child, self._agreement.as_whole(node, scope))

    def _with_own_prepositions(
        self, node: Node, members: list[Node], shared: list[Placed], scope: Scope
    ) -> tuple[list[Node], list[Placed]]:
        """Choices repeat the preposition, and so do values that differ: "v Brně a na Letné"."""
        preposition = next((child for child in node.left if child.rel == "case"), None)
        if preposition is None:
            return members, shared
        own = [
            member._replace(left=(preposition, *member.left)).with_features(
                Case=member.feats.Case or scope.case
            )
            for member in members
        ]
        chosen = {self._agreement.preposition(member, scope.role) for member in own}
        if chosen == {None} and not members[-1].feats.Question:
            for placed in shared:
                if placed.node is preposition:
                    self._preposition(preposition, scope, preposition.lemma)
                else:
                    self.phrase(*placed)
            return members, []
        return own, [placed for placed in shared if placed.node is not preposition]

    def _link(self, node: Node, member: Node, is_last: bool, scope: Scope) -> list[Placed]:
        """Writes the comma before a conjunct, and returns its conjunction."""
        linked = is_last and bool(node.lemma)
        comma = comma_before(node.lemma, self._resources) if linked else not opens_with_link(member)
        # Alternatives that exclude each other: "Chcete čaj, nebo kávu?"
        if (comma or member.feats.Question) and member.feats.Commas != "No":
            self._out.comma()
        return [Placed(Node(node.lemma, "CCONJ", "cc", says=node.says), scope)] if linked else []

    # Clauses.

    def _clause(self, node: Node, head: Scope, before: Sequence[Placed]) -> None:
        node = order.with_late_adverbs(order.with_reflexive(node, self._resources))
        node = order.with_fronted(node)
        openers = (*(placed.node for placed in before), *node.left)
        if any(clitics.is_dropped(child) and child.feats.Variant for child in openers):
            node = order.with_demonstrative(node, self._resources)
        if any(map(self._fuses, openers)):
            node = node.with_features(Mood="Cnd")
        scope = self._agreement.resolve(node, head)
        node, cluster = clitics.extracted(node, self._resources)
        opening = [placed for placed in before if not self._moves(placed.node, cluster)]
        group = self._resources.verb_group(node, cluster, scope.feats)
        line = [*opening, *(Placed(child, scope) for child in node.left)]
        says = node.says
        for placed in line:
            if clitics.is_dropped(placed.node):
                says |= placed.node.says
        ClauseWriter(self.phrase, self._resources, self._out, scope, group, cluster).write(
            line, node, says
        )

    def _fuses(self, node: Node) -> bool:
        return node.rel == "mark" and node.lemma in self._resources.classes["conditional_mark"]

    @staticmethod
    def _moves(node: Node, cluster: list[Node]) -> bool:
        moves = clitics.is_clitic(node) and node.feats.Place != "Kept"
        if moves:
            cluster.append(node)
        return moves
