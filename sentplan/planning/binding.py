"""An entry's tree with the slots and fact bits of one meaning."""

from __future__ import annotations

from sentplan.planning.mentions import ENTITY, Mentioner
from sentplan.planning.options import Option
from sentplan.planning.phrasebook import Phrasebook
from sentplan.planning.points import Point
from sentplan.planning.trees import NOMINAL, conjuncts, with_dependents
from sentplan.tree import Node, features

_OWN_TO_EACH = ("Definite", "Number", "Variant")


def bound(option: Option, book: Phrasebook, mentioner: Mentioner) -> Node:
    """The entity's own slot becomes ENTITY, and a list becomes a coordination."""
    bits = [point.says for point in option.points]
    fillers = option.fillers

    # "Does not allow dogs or cats": under a denial, "and" would deny only the pair.
    is_denied = option.wording.negative and option.wording.is_predicate

    def bind(node: Node) -> Node:
        lemma, pos, rel, feats, left, right, slot, marks = node
        if left:
            left = tuple(map(bind, left))
        if right:
            right = tuple(map(bind, right))
        says = sum([bit for index, bit in enumerate(bits) if marks >> index & 1]) if marks else 0
        if slot is None:
            return Node(lemma, pos, rel, feats, left, right, None, says)
        filler = fillers[slot]
        if isinstance(filler, Point):
            says &= ~filler.says
            return _with_values(
                Node(lemma, pos, rel, feats, left, right, None, says), filler, book, is_denied
            )
        if slot:
            return mentioner.names(Node(lemma, pos, rel, feats, left, right, None, says), filler)
        return Node(lemma, pos, rel, feats, left, right, ENTITY, says)

    tree = bind(option.wording.tree)
    if option.first.is_frame and option.first.bits and mentioner.is_counted(option.first):
        return tree.transform(_without_own_number)
    if len(option.subject) > 1 and option.wording.place == "subject":
        return _with_plural(tree, "pred", only_classes=True)
    if any(len(point.slots) > 1 for point in option.points) and tree.lemma == book.lemma("be"):
        return _agreeing_with_list(tree)
    return tree


def _without_own_number(noun: Node) -> Node:
    """A frame's plural serves a count such as "several". A real number decides for itself."""
    is_counted = any(node.rel == "nummod" and node.slot is not None for node in noun.left)
    return noun.with_features(Number=None) if is_counted else noun


def _with_values(place: Node, point: Point, book: Phrasebook, is_denied: bool) -> Node:
    bits = point.bits or (0,) * len(point.slots)
    if len(bits) == 1:
        return place._replace(slot=point.slots[0], says=place.says | bits[0])
    own = features(**{name: place.feats.table.get(name) for name in _OWN_TO_EACH})
    members = [
        Node("", place.pos, feats=own, slot=slot, says=place.says | bit)
        for slot, bit in zip(point.slots, bits, strict=True)
    ]
    is_choice = (is_denied or point.conjunction == "or") and "or" in book.roles
    joined = book.joined("or" if is_choice else "and", members)
    shared = place.feats.but(**dict.fromkeys(_OWN_TO_EACH))
    if place.feats.Definite and any(node.rel in ("amod", "compound") for node in place.left):
        # "a free pool and gym": the article goes with the adjective that all members share.
        shared = place.feats
        joined = with_dependents(
            joined, (), tuple([m._replace(feats=features()) for m in joined.right])
        )
    return Node(joined.lemma, joined.pos, place.rel, shared, place.left, joined.right + place.right)


def _agreeing_with_list(clause: Node) -> Node:
    """ "Its owner is A and B" as "its owners are A and B"."""
    for listed, other in (("pred", "nsubj"), ("nsubj", "pred")):
        members = clause.dependent(listed)
        if members is not None and members.pos == "CCONJ" and not members.dependent("case"):
            first = conjuncts(members)[0]
            if first.slot is not None and first.pos != "ADJ":
                return _with_plural(clause, other, only_classes=False)
    return clause


def _with_plural(clause: Node, rel: str, only_classes: bool) -> Node:
    def plural(node: Node) -> Node:
        if node.rel != rel or node.pos not in NOMINAL or node.dependent("case"):
            return node
        if node.slot is not None and not (only_classes and node.feats.Definite == "Ind"):
            return node
        definite = None if node.feats.Definite == "Ind" else node.feats.Definite
        return node.with_features(Number="Plur", Definite=definite)

    return with_dependents(
        clause, tuple(map(plural, clause.left)), tuple(map(plural, clause.right))
    )
