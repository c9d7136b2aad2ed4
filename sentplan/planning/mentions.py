"""Puts a chosen kind of mention into a clause: a name, a pronoun, a description, or nothing."""

from __future__ import annotations

from sentplan.planning.options import Option
from sentplan.planning.points import Inventory, Point, Subject
from sentplan.planning.repertoire import Repertoire
from sentplan.planning.trees import conjuncts, nodes, prepended, replaced, with_dependents, with_rel
from sentplan.planning.wordings import TITLES
from sentplan.tree import Features, Node, features

ENTITY = -1
"""The slot that stands for a clause's entity until its mention is chosen."""


def is_entity(node: Node) -> bool:
    return node.slot == ENTITY


class Mentioner:
    """Serves one text, since a pronoun agrees with the noun that last stood for its entity."""

    def __init__(self, inventory: Inventory, repertoire: Repertoire) -> None:
        self._inventory = inventory
        self._tokens = inventory.tokens
        self._unsaid_names = dict(inventory.name_bits)
        self._repertoire = repertoire
        self._book = repertoire.book
        self._several: set[Subject] = set()
        self._last_noun: dict[int, Node] = {}

    def mentioned(self, clause: Node, kind: str, option: Option) -> Node:
        place = option.wording.place
        if place == "absent":
            return self._added(clause, kind, option)
        if kind == "implicit" or kind == "possessive":
            return self._without_entity(clause, kind, option)
        return replaced(clause, is_entity, lambda node: self.phrase(node, kind, option, clause))

    def phrase(self, place: Node, kind: str, option: Option, clause: Node) -> Node:
        """The mention that stands where the entity's slot did."""
        subject = option.subject
        if kind == "pronoun":
            return _in_place(place, self.pronoun("pronoun", option))
        if kind == "both":
            return _in_place(place, self._book.tree("both_pronoun"))
        if kind == "description":
            noun = self._last_noun[subject[0]] = self.noun(option)
            noun = noun.with_features(Number="Plur") if self._is_several(option) else noun
            has_role = "description" in self._book.roles
            return _in_place(place, self._book.around("description", noun) if has_role else noun)
        if kind == "short_name":
            short = self._inventory.short_names[subject[0]]
            return _in_place(place, Node("", "PROPN", slot=short))
        named = self.names(
            place, subject, option.first.conjunction if option.first.is_frame else "and"
        )
        if len(subject) == 1:
            return self._classified(named, option, clause)
        return named

    def names(self, place: Node, subject: Subject, conjunction: str = "and") -> Node:
        bits = [place.says | self._unsaid_names.pop(entity, 0) for entity in subject]
        if len(subject) == 1:
            return place._replace(slot=subject[0], says=bits[0])
        members = [
            Node("", "PROPN", slot=e, says=says) for e, says in zip(subject, bits, strict=True)
        ]
        return _in_place(place._replace(says=0), self._book.joined(conjunction, members))

    def noun(self, option: Option) -> Node:
        """The noun for the kind of thing that the entity is."""
        noun = self._repertoire.noun(option.first.domain)
        if noun is not None:
            return noun
        return self._book.tree("thing") if "thing" in self._book.roles else Node("", "NOUN")

    def pronoun(self, role: str, option: Option) -> Node:
        tree = self._book.tree(role)
        return tree._replace(feats=tree.feats.overlaid(self._agreement(option)))

    def relative(self, clause: Node, option: Option) -> Node:
        """The clause with a relative word for its entity: which, whose, where."""
        book, place = self._book, option.wording.place
        if place == "absent":
            return prepended(clause, book.tree("where"))
        if place == "venue" and "where" in book.roles:
            return prepended(self._without_entity(clause, "implicit", option), book.tree("where"))
        if place == "owner":
            return self._with_possessor(_with_owned_subject(clause), book.tree("whose"))
        pronoun = book.tree("relative_pronoun")
        clause = _with_entity_first(clause)
        return replaced(clause, is_entity, lambda node: _in_place(node, pronoun))

    def is_person(self, option: Option) -> bool:
        entity = option.subject[0]
        shape = self._tokens[entity].shape if entity >= 0 else self.noun(option).feats
        return shape.Animacy == "Anim"

    def is_counted(self, point: Point) -> bool:
        return (
            self._tokens[point.slots[0]].shape.Count not in (None, "Plur") and len(point.slots) == 1
        )

    def note_class(self, subject: Subject, noun: Node) -> None:
        self._last_noun[subject[0]] = noun

    def _agreement(self, option: Option) -> Features:
        subject = option.subject
        own = self._tokens[subject[0]].shape if subject[0] >= 0 else features()
        noun = self._last_noun.get(subject[0]) if len(subject) == 1 else None
        if noun is None and (subject[0] < 0 or own.NameType == "Opaque"):
            noun = self._repertoire.noun(option.first.domain) or (
                self.noun(option) if subject[0] < 0 else None
            )
        shape = own if noun is None else self._shape_of(noun)
        if shape.Gender is None:
            shape = own
        number = "Plur" if len(subject) > 1 or self._is_several(option) else shape.Number or "Sing"
        return features(Gender=shape.Gender, Number=number, Animacy=shape.Animacy)

    def _shape_of(self, noun: Node) -> Features:
        if noun.slot is not None:
            return self._tokens[noun.slot].shape
        return self._repertoire.language.shape(noun.lemma) if noun.lemma else features()

    def _is_several(self, option: Option) -> bool:
        """Whether something unnamed is classed by a plural: "they are guesthouses"."""
        subject, wording, slots = option.subject, option.wording, option.first.slots
        is_classed = subject[0] < 0 and wording.is_nominal and not wording.is_generic
        if is_classed and slots and self._inventory.is_plural(slots[0]):
            self._several.add(subject)
        return subject in self._several

    def _classified(self, name: Node, option: Option, clause: Node) -> Node:
        """A name that cannot inflect gets a noun before it to carry its case."""
        entity = option.subject[0]
        self._last_noun.pop(entity, None)
        if "classifier" not in self._book.roles:
            return name
        noun = self.noun(option)
        classifier = name.dependent("clf")
        if option.wording.is_nominal or any(
            n.lemma == noun.lemma and n.rel != "clf" for n in nodes(clause)
        ):
            return name.without(classifier) if classifier else name
        is_known = self._repertoire.noun(option.first.domain) is not None
        if classifier is None and is_known and self._tokens[entity].shape.NameType == "Opaque":
            classifier = self._book.around("classifier", noun)
            name = with_dependents(name, (*name.left, classifier), name.right)
        if classifier is not None:
            self._last_noun[entity] = classifier
        return name

    def _added(self, clause: Node, kind: str, option: Option) -> Node:
        book = self._book
        if kind in ("venue", "owner"):
            name = book.around(kind, Node("", "PROPN", slot=ENTITY))
            name = replaced(name, is_entity, lambda node: self.phrase(node, "name", option, clause))
            return prepended(clause, name) if kind == "venue" else _owning(clause, name)
        if kind == "possessive":
            return _owning(clause, self.pronoun("possessive", option))
        return clause

    def _without_entity(self, clause: Node, kind: str, option: Option) -> Node:
        if option.wording.place == "venue":
            return replaced(clause, _holds_entity, _without_mention)
        return self._with_possessor(
            clause, self.pronoun(kind, option) if kind == "possessive" else None
        )

    def _with_possessor(self, clause: Node, possessor: Node | None) -> Node:
        def owned(noun: Node) -> Node:
            noun = _without_mention(noun)
            if possessor is not None:
                return _possessed(noun, possessor)
            roles = self._book.roles
            definite = (
                self._book.tree("description").feats.Definite if "description" in roles else None
            )
            return noun.with_features(Definite=definite)

        return replaced(clause, _holds_entity, owned)


def _holds_entity(node: Node) -> bool:
    return any(map(is_entity, node.dependents))


def _without_mention(node: Node) -> Node:
    return node.without(next(filter(is_entity, node.dependents)))


def _in_place(place: Node, phrase: Node) -> Node:
    """The phrase with the relation, case and preposition of the entity's slot."""
    own = tuple([node for node in place.left if node.rel not in TITLES])
    feats = phrase.feats.but(Case=place.feats.Case, Commas=place.feats.Commas)
    return Node(
        phrase.lemma,
        phrase.pos,
        place.rel,
        feats,
        own + phrase.left,
        phrase.right + place.right,
        phrase.slot,
        place.says,
    )


def _with_entity_first(clause: Node) -> Node:
    """The order of "that you can watch" and "of which there are two showings"."""
    for node in clause.right:
        if is_entity(node):
            return prepended(clause.without(node), node)
        if node.rel == "nsubj" and (owner := next(filter(is_entity, node.right), None)):
            right = tuple([n.without(owner) if n is node else n for n in clause.right])
            return with_dependents(clause, (with_rel(owner, "obl"), *clause.left), right)
    return clause


def _with_owned_subject(clause: Node) -> Node:
    """ "Y is the mayor of X" as "the mayor of X is Y", which can become "whose mayor is Y"."""
    subject, owned = clause.dependent("nsubj"), clause.dependent("pred")
    if subject is None or owned is None or not any(map(is_entity, owned.dependents)):
        return clause
    swapped = {id(subject): with_rel(owned, "nsubj"), id(owned): with_rel(subject, "pred")}
    left, right = (
        tuple([swapped.get(id(n), n) for n in side]) for side in (clause.left, clause.right)
    )
    return with_dependents(clause, left, right)


def _owning(clause: Node, possessor: Node) -> Node:
    subject = clause.dependent("nsubj") or conjuncts(clause)[0].dependent("nsubj")
    return replaced(clause, lambda node: node is subject, lambda node: _possessed(node, possessor))


def _possessed(noun: Node, possessor: Node) -> Node:
    noun = noun.with_features(Definite=None)
    if possessor.rel == "nmod":
        return with_dependents(noun, noun.left, (*noun.right, possessor))
    return prepended(noun, possessor)
