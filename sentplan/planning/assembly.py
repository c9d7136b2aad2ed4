"""Carries out a plan's operations on the entries' trees, and gives one tree a sentence."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from itertools import groupby

from sentplan.planning.binding import bound
from sentplan.planning.frontier import SUBORDINATORS, Step
from sentplan.planning.mentions import Mentioner, is_entity
from sentplan.planning.outline import Clause, Part
from sentplan.planning.paraphrases import as_modifier
from sentplan.planning.phrasebook import THING
from sentplan.planning.points import Inventory
from sentplan.planning.repertoire import Repertoire
from sentplan.planning.trees import (
    appended,
    conjuncts,
    ending_with,
    grafted,
    marked_as_both,
    prepended,
    replaced,
    said_by,
    unmarked,
    with_dependents,
    with_rel,
)
from sentplan.tree import NO_FEATURES, Node

_PRONOUN_KINDS = ("pronoun", "description", "both")


class Assembler:
    def __init__(self, inventory: Inventory, repertoire: Repertoire) -> None:
        self._book = repertoire.book
        self._mentioner = Mentioner(inventory, repertoire)

    def sentence(self, clauses: Sequence[Clause]) -> Node:
        trees = [self._main_clause(clause) for clause in clauses]
        turn = next((n for n, c in enumerate(clauses) if n and c.step.cue != "and"), len(clauses))
        tree = self._book.joined("and", trees[:turn])
        if turn < len(clauses):
            step, other = clauses[turn].step, self._book.joined("and", trees[turn:])
            if step.cue in SUBORDINATORS:
                tree = appended(tree, self._book.around(step.cue, other, step.variant))
            else:
                tree = self._book.joined(step.cue, [tree, other])
        opening = clauses[0].step
        if opening.cue == "reason":
            tree = self._book.around(opening.cue, tree, opening.variant)
        elif opening.cue and opening.cue != "also":
            tree = prepended(tree, self._book.tree(opening.cue, opening.variant))
        return with_rel(tree, "root")

    def _main_clause(self, clause: Clause) -> Node:
        step = clause.step
        if clause.parts[0].step.option.wording.is_predicate:
            tree = self._with_subject(clause)
        else:
            tree = self._mentioner.mentioned(self._part(clause.parts[0]), step.mention, step.option)
            if clause.aside is not None:
                venue = appended(tree.left[0], self._remark(*clause.aside))
                tree = with_dependents(tree, (venue, *tree.left[1:]), tree.right)
        for part in clause.trailing:
            phrase = self._part(part)
            if part.step.operation == "trailing_with":
                phrase = self._book.around("trailing_with", _uncased(phrase.right[-1]))
            if phrase.rel == "root":
                tree = self._book.joined("or", [tree, phrase]).with_features(
                    Question=tree.feats.Question
                )
            else:
                tree = appended(tree, phrase)
        return tree

    def _with_subject(self, clause: Clause) -> Node:
        step, book = clause.step, self._book
        option = step.option
        trees = [self._part(part) for part in clause.parts]
        remark = None if clause.aside is None else self._remark(*clause.aside)
        subject = self._mentioner.phrase(
            trees[0].left[0], step.mention, option, appended(trees[0], *trees[1:])
        )
        if (
            len(option.subject) == 2
            and len(option.last.slots) <= 1
            and step.mention not in _PRONOUN_KINDS
            and not option.first.is_frame
        ):
            subject, trees[0] = self._paired(subject, trees[0])
        predicates = [_without_first(tree) for tree in trees]
        if step.cue == "also":
            predicates[0] = prepended(predicates[0], book.tree("also", step.variant))
        for part, tree in zip(clause.parts, trees, strict=True):
            if part.step.option.wording.is_host:
                self._mentioner.note_class(option.subject, tree.right[-1])
        tree = self._coordinated(clause.parts, predicates)
        if remark is None:
            return prepended(tree, subject)
        if remark.rel == "advcl":
            return prepended(tree, remark, subject)
        return prepended(tree, appended(subject, remark))

    def _paired(self, subject: Node, clause: Node) -> tuple[Node, Node]:
        """ "Both A and B serve lunch", "neither A nor B serves lunch"."""
        role = "neither" if clause.feats.Polarity == "Neg" else "both"
        if role not in self._book.roles:
            return subject, clause
        paired = with_rel(self._book.joined(role, list(conjuncts(subject))), subject.rel)
        return paired, clause.with_features(Polarity=None)

    def _remark(self, operation: str, part: Part) -> Node:
        tree = self._part(part)
        if operation == "apposition":
            return self._book.around(operation, _uncased(tree.right[-1]))
        if operation == "venue_relative":
            clause = self._mentioner.relative(tree, part.step.option)
            return self._book.around("relative", clause).with_features(Commas="Yes")
        if operation == "opening_participle":
            return self._book.around(operation, _reduced(tree))
        return self._relative([_without_first(tree)], [part]).with_features(Commas="Yes")

    def _relative(self, predicates: list[Node], parts: list[Part]) -> Node:
        clause = prepended(
            self._coordinated(parts, predicates), self._book.tree("relative_pronoun")
        )
        return self._book.around("relative", clause)

    def _coordinated(self, parts: Sequence[Part], members: list[Node]) -> Node:
        return self._listed([part.step for part in parts], members)

    def _listed(self, steps: Sequence[Step], members: list[Node]) -> Node:
        """The members joined by their steps' cues: "A and B but C"."""
        if len(members) == 1:
            return members[0]
        turn = next((n for n, step in enumerate(steps) if n and step.cue == "but"), len(steps))
        sides = [
            self._side(steps[start:end], members[start:end])
            for start, end in ((0, turn), (turn, len(steps)))
            if start < end
        ]
        return self._book.joined("but", sides)

    def _side(self, steps: Sequence[Step], members: list[Node]) -> Node:
        if len(members) == 1:
            return members[0]
        if steps[1].operation == "shared_modifier":
            modifier = members[0].left[0]
            for member in members[1:]:
                modifier = marked_as_both(modifier, member.left[0])
            nouns = [with_dependents(m.with_features(Definite=None), (), ()) for m in members]
            return prepended(self._book.joined("and", nouns), modifier)
        conjunction = "or" if steps[-1].cue == "or" else "and"
        if steps[0].option.last.relation == steps[-1].option.first.relation and _share_noun(
            members
        ):
            # "a dull or terrible atmosphere"
            noun = reduce(marked_as_both, map(_without_first, members))
            return prepended(noun, self._book.joined(conjunction, [m.left[0] for m in members]))
        return self._book.joined(conjunction, members)

    def _part(self, part: Part) -> Node:
        """The part as a whole clause, with its entity not yet mentioned."""
        option = part.step.option
        tree = bound(option, self._book, self._mentioner)
        for operation, run in groupby(part.joined, lambda step: step.operation == "stack"):
            steps = list(run)
            tree = (
                self._stacked(tree, steps) if operation else self._merged(tree, [part.step, *steps])
            )
        if option.wording.has_thing:
            tree = self._described(tree, part)
        elif part.nouns[0]:
            noun = self._modified(tree.right[-1], part.nouns[0], option.wording.is_generic)
            if noun.slot is not None and self._mentioner.is_person(option):
                noun = noun.with_features(Animacy="Anim")  # "an actor who"
            tree = with_dependents(tree, tree.left, (*tree.right[:-1], noun))
        if part.tail is not None:
            tree = ending_with(tree, self._tail(part.tail))
        return tree

    def _merged(self, tree: Node, steps: list[Step]) -> Node:
        others = [bound(step.option, self._book, self._mentioner) for step in steps[1:]]
        if steps[1].operation == "share_predicate":
            subjects = [clause.left[0] for clause in (tree, *others)]
            for other in others:
                tree = marked_as_both(
                    tree, with_dependents(other, (tree.left[0], *other.left[1:]), other.right)
                )
            nouns = [subject.with_features(Definite=None) for subject in subjects]
            shared = self._book.joined("and", nouns).with_features(
                Definite=subjects[0].feats.Definite
            )
            return with_dependents(tree, (shared, *tree.left[1:]), tree.right)
        members = [clause.right[-1] for clause in (tree, *others)]
        case = members[0].dependent("case")
        if case is not None:
            for member in members[1:]:
                case = marked_as_both(case, member.dependent("case") or case)
            members = [m.without(m.dependent("case") or m) for m in members]
        listed = self._listed(steps, members)
        says = tree.says | sum(other.says & ~tree.says for other in others)
        right = (*tree.right[:-1], prepended(listed, case) if case else listed)
        return Node(tree.lemma, tree.pos, tree.rel, tree.feats, tree.left, right, tree.slot, says)

    def _stacked(self, tree: Node, steps: list[Step]) -> Node:
        for step in steps:
            wording = step.option.wording
            other = bound(step.option, self._book, self._mentioner)
            places = range(len(other.right)) if wording.is_preposition else wording.adjuncts
            added = [other.right[place] for place in places]
            adjuncts = [with_rel(node, "obl") if node.rel == "pred" else node for node in added]
            tree = appended(tree._replace(says=tree.says | other.says), *adjuncts)
        return tree

    def _described(self, frame: Node, part: Part) -> Node:
        """The frame with the description that its facts make in the place of its noun."""

        def description(place: Node) -> Node:
            nouns = [self._modified(generic, modifiers, True) for modifiers in part.nouns]
            if self._mentioner.is_person(part.step.option):
                nouns = [n if n.slot is None else n.with_features(Animacy="Anim") for n in nouns]
            if "one" in self._book.roles:
                nouns[1:] = [self._as_one(noun, nouns[0]) for noun in nouns[1:]]
            if len(nouns) == 1:
                return _described_in(place, nouns[0])
            own = place._replace(left=(), right=())
            listed = self._book.joined("or", [_described_in(own, noun) for noun in nouns])
            return with_dependents(listed, place.left, listed.right + place.right)

        generic = self._mentioner.noun(part.step.option)
        if not any(part.nouns):
            frame = frame.transform(_without_empty_apposition)
        return replaced(frame, lambda node: node.lemma == THING, description)

    def _as_one(self, noun: Node, first: Node) -> Node:
        """ "A cheap pub or an expensive one"."""
        if noun.says or noun.lemma != first.lemma:
            return noun
        return with_dependents(self._book.tree("one"), noun.left, noun.right)

    def _modified(self, noun: Node, modifiers: list[Part | Clause], is_generic: bool) -> Node:
        before: list[Node] = []
        after: list[Node] = []
        heavy: list[Node] = []
        relatives: list[Node] = []
        for modifier in modifiers:
            if isinstance(modifier, Clause):
                relatives.append(self._relative_clause(modifier))
                continue
            operation, wording = modifier.step.operation, modifier.step.option.wording
            tree = self._part(modifier)
            last = tree.right[-1]
            if operation == "head":
                noun, is_generic = _bare(last), False
                noun = noun._replace(says=noun.says | tree.says)
            elif operation == "adjective":
                adjectives = last.left if wording.is_generic else (as_modifier(last, self._book),)
                extra = tree.says | (last.says if wording.is_generic else 0)
                marked = [node._replace(says=node.says | extra) for node in adjectives]
                if modifier.step.cue in ("and", "or") and before:
                    marked[0] = self._book.joined(
                        modifier.step.cue, [*conjuncts(before.pop()), marked[0]]
                    )
                before += [
                    with_rel(node, "amod") if node.rel == "conj" else node for node in marked
                ]
            elif operation == "heavy_adjective":
                heavy.append(
                    self._book.around(
                        operation, _uncased(last)._replace(says=last.says | tree.says)
                    )
                )
            else:
                after += self._postmodifiers(operation, tree)
        after += [self._book.joined("and", members) for members in (heavy, relatives) if members]
        own = len([node for node in noun.left if node.rel == "amod"]) if is_generic else 0
        return with_dependents(
            noun, (*noun.left[:own], *before, *noun.left[own:]), (*noun.right, *after)
        )

    def _postmodifiers(self, operation: str, tree: Node) -> list[Node]:
        if operation in ("participle", "gerund"):
            return [self._book.around(operation, _reduced(tree))]
        phrases = tree.right if operation == "preposition" else (_uncased(tree.right[-1]),)
        found = [self._book.around(operation, phrase) for phrase in phrases]
        if tree.says & ~sum(map(said_by, found[:1])):
            found[0] = found[0]._replace(says=found[0].says | tree.says)
        return found

    def _relative_clause(self, clause: Clause) -> Node:
        trees = [self._part(part) for part in clause.parts]
        option = clause.step.option
        if option.wording.is_predicate:
            return self._relative([_without_first(tree) for tree in trees], clause.parts)
        return self._book.around("relative", self._mentioner.relative(trees[0], option))

    def _tail(self, clause: Clause) -> Node:
        if clause.step.operation == "object_apposition":
            return self._remark("apposition", clause.parts[0])
        return self._relative_clause(clause).with_features(Commas="Yes")


def _without_first(clause: Node) -> Node:
    """A clause without its subject, or a noun without its first adjective."""
    return with_dependents(clause, clause.left[1:], clause.right)


def _share_noun(members: list[Node]) -> bool:
    """Whether the phrases differ only in one adjective."""
    if not all(member.left and member.left[0].rel == "amod" for member in members):
        return False
    return len({unmarked(_without_first(member)) for member in members}) == 1


def _reduced(clause: Node) -> Node:
    """A finite clause as the material of a participle."""
    return _without_first(clause)._replace(feats=NO_FEATURES)


def _uncased(phrase: Node) -> Node:
    """A phrase that leaves its verb takes the case of its new place."""
    if phrase.pos == "CCONJ":
        members = tuple([_uncased(node) if node.rel == "conj" else node for node in phrase.right])
        phrase = with_dependents(phrase, phrase.left, members)
    return phrase.with_features(Case=None) if phrase.feats.Case else phrase


def _bare(noun: Node) -> Node:
    """A predicate noun without the article and case that its clause gave it."""
    members = tuple([_bare(node) if node.rel == "conj" else node for node in noun.right])
    return with_dependents(noun.with_features(Definite=None, Case=None), noun.left, members)


def _described_in(place: Node, noun: Node) -> Node:
    """The frame's own determiners and adjectives come first, and its clauses last."""
    called = tuple([node for node in place.right if any(map(is_entity, node.walk()))])
    rest = tuple([node for node in place.right if node not in called])
    return grafted(
        place._replace(right=rest), with_dependents(noun, noun.left, called + noun.right)
    )


def _without_empty_apposition(node: Node) -> Node:
    empty = next((n for n in node.right if n.lemma == THING and n.rel == "appos"), None)
    return node if empty is None else node.without(empty)
