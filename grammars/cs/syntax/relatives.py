"""What a noun does to its relative clause."""

from __future__ import annotations

from sentplan.tree import Node

from ..verbs.groups import BE
from .agreement import conjuncts, first_conjunct, is_coordination
from .resources import Resources


def with_relatives_settled(noun: Node, resources: Resources) -> Node:
    """`Variant=Short` marks a clause that the planner made. It shrinks if it can.

    One that stays is conditional where its noun is denied: "žádný hotel, který by měl bazén".
    """
    if not any(child.rel == "acl:relcl" for child in noun.right):
        return noun
    is_denied = any(child.lemma in resources.classes["negative"] for child in noun.left)
    right: list[Node] = []
    for child in noun.right:
        if child.rel != "acl:relcl":
            right.append(child)
        elif child.feats.Variant == "Short" and (attribute := _as_attribute(child)):
            right.append(attribute)
        else:
            right.append(child.transform(_conditional) if is_denied else child)
    return noun._replace(right=tuple(right))


def _conditional(clause: Node) -> Node:
    is_planned = clause.feats.Variant == "Short" and first_conjunct(clause).pos == "VERB"
    return clause.with_features(Mood=clause.feats.Mood or "Cnd") if is_planned else clause


def _as_attribute(clause: Node) -> Node | None:
    """ "která je vhodná pro děti" as "vhodná pro děti"."""
    subject = clause.left[0] if len(clause.left) == 1 else None
    if subject is None or subject.rel != "nsubj" or subject.feats.PronType != "Rel":
        return None
    if clause.feats.Commas:
        return None
    if not is_coordination(clause):
        adjective = _predicate(clause._replace(left=()))
        return adjective and adjective._replace(rel="amod")
    members = [_predicate(member) for member in conjuncts(clause)]
    adjectives = tuple([member._replace(rel="conj") for member in members if member is not None])
    if len(adjectives) != len(clause.right):
        return None
    return Node(clause.lemma, "CCONJ", "amod", right=adjectives, says=clause.says)


def _predicate(clause: Node) -> Node | None:
    """The adjective of "je vhodná pro děti". A bare one cannot follow its noun."""
    is_plain = clause.lemma == BE and not clause.feats.but(Variant=None) and not clause.left
    if not is_plain or len(clause.right) != 1:
        return None
    adjective = clause.right[0]
    members = conjuncts(adjective) or [adjective]
    if adjective.rel != "pred" or not all(one.pos == "ADJ" and one.right for one in members):
        return None
    return adjective._replace(says=adjective.says | clause.says)
