"""The few movements that Czech demands. Everything else keeps the tree's order."""

from __future__ import annotations

from sentplan.tree import Node, features

from ..verbs.groups import BE
from .agreement import NOMINAL, conjuncts, is_coordination, is_personal
from .resources import Resources

_OPENERS = ("cc", "mark", "discourse", "vocative", "punct")
_SHARED_BY_VERBS = ("Tense", "Mood", "Perfect", "Modal", "Voice", "VerbForm")


def with_reflexive(clause: Node, resources: Resources) -> Node:
    """A lemma such as "nacházet se" is a verb and its clitic."""
    verb, _, particle = clause.lemma.rpartition(" ")
    if not verb or particle not in resources.classes["reflexive"]:
        return clause
    case = "Acc" if particle == resources.pronoun(features(Reflex="Yes")) else "Dat"
    clitic = Node("", "PRON", "expl:pv", features(PronType="Prs", Reflex="Yes", Case=case))
    return clause._replace(lemma=verb, right=(clitic, *clause.right))


def with_fronted(clause: Node) -> Node:
    """A relative or interrogative phrase opens its clause: "kterou najdete", "Co hledáte?"."""
    asking = next((child for child in clause.left + clause.right if _is_wh(child)), None)
    if asking is None or clause.left[:1] == (asking,) or asking.feats.Place == "Kept":
        return clause
    rest = clause.without(asking)
    cut = 0
    while cut < len(rest.left) and rest.left[cut].rel in _OPENERS:
        cut += 1
    return rest._replace(left=(*rest.left[:cut], asking, *rest.left[cut:]))


def with_possessors_placed(noun: Node) -> Node:
    """A possessive pronoun precedes its noun, and a possessor in the genitive follows it."""
    for child in noun.right:
        if child.rel in ("nmod", "nmod:poss") and is_personal(child) and not child.left:
            possessive = child._replace(
                rel="nmod:poss", feats=child.feats.but(Poss="Yes", Case=None)
            )
            return _with_determiner(noun.without(child), possessive)
    for child in noun.left:
        if child.rel in ("nmod:poss", "compound") and child.pos in NOMINAL and not child.feats.Poss:
            rest = noun.without(child)
            if is_personal(child):
                return _with_determiner(rest, child.with_features(Poss="Yes", Case=None))
            return rest._replace(right=(child, *rest.right))
    return noun


def with_late_adverbs(clause: Node) -> Node:
    """ "má také": such an adverb follows the verb, whether or not a subject precedes it."""
    late = tuple([child for child in clause.left if child.feats.Place == "Late"])
    if not late:
        return clause
    left = tuple([child for child in clause.left if child not in late])
    return clause._replace(left=left, right=late + clause.right)


def with_demonstrative(clause: Node, resources: Resources) -> Node:
    """With its subject unsaid, "je hospoda" is "je to hospoda"."""
    noun = clause.dependent("pred")
    if (
        clause.lemma != BE
        or clause.feats.Tense
        or noun is None
        or noun.pos != "NOUN"
        or noun.feats.Case
    ):
        return clause
    word = Node(resources.wording.words["it"], "PART", "expl")
    return clause._replace(right=(word, *clause.right))


def distributed(coordination: Node) -> list[Node]:
    """The conjuncts of coordinated clauses, each with the features that they share."""
    shared = {
        name: value for name, value in coordination.feats.table.items() if name in _SHARED_BY_VERBS
    }
    if not shared:
        return conjuncts(coordination)
    base = features(**shared)
    first, *others = conjuncts(coordination)
    # Under one subject, one "by" serves all: "která by byla levná a nabízela pizzu".
    shares_auxiliary = base.Mood == "Cnd" and coordination.dependent("nsubj") is not None
    later = base.but(VerbForm="Part") if shares_auxiliary else base
    return [
        first._replace(feats=base.overlaid(first.feats)),
        *(child._replace(feats=later.overlaid(child.feats)) for child in others),
    ]


def _with_determiner(noun: Node, determiner: Node) -> Node:
    cut = sum(child.rel in ("case", "cc", "advmod:emph") for child in noun.left)
    return noun._replace(left=(*noun.left[:cut], determiner, *noun.left[cut:]))


def _is_wh(node: Node) -> bool:
    if node.feats.PronType in ("Rel", "Int"):
        return True
    if is_coordination(node) or node.pos == "VERB":
        return False
    return any(child.feats.PronType in ("Rel", "Int") for child in node.left)
