"""The form of a phrase's own word."""

from __future__ import annotations

from sentplan.realization import Writer
from sentplan.tree import Features, Node

from .. import adjectives, nouns, pronouns
from . import phrases
from .agreement import agreement, is_personal


def write_word(node: Node, plural: bool, out: Writer, controller: Features) -> None:
    lemma, _, rel, feats, _, _, _, says = node
    if feats.Fixed:
        text = lemma
    elif plural:
        text = nouns.plural(lemma, node.pos == "PROPN")
    elif feats.Degree in ("Cmp", "Sup"):
        text = adjectives.compared(lemma, feats.Degree)
    elif is_personal(node):
        if feats.Reflex and not (lemma or feats.Person or feats.Number):
            feats = controller.overlaid(feats)
        text = pronouns.personal_form(lemma, feats, rel)
    elif feats.PronType == "Rel" and not lemma:
        text = pronouns.relative_form(rel, controller, node.dependent("case") is not None)
    elif lemma == "who" and not feats.Case and node.left and node.left[-1].rel == "case":
        text = "whom"
    elif feats.Number == "Plur":
        text = _plural_of_other(node)
    else:
        text = lemma
    if feats.Glue in ("Left", "Both"):
        out.glue()
    if text:
        out.word(text, says)
    if feats.Glue in ("Right", "Both"):
        out.glue()


def is_blank(node: Node) -> bool:
    """Whether a node is a mere place for a word that the grammar chooses."""
    return not (node.lemma or node.feats or node.left or node.right) and node.slot is None


def write_or_supply(dependent: Node, verb: Node, out: Writer, controller: Features) -> None:
    """A verb's dependent whose word may be left to the grammar: "there", "to", "that"."""
    if dependent.rel not in ("expl", "mark") or not is_blank(dependent):
        phrases.write(dependent, out, controller)
    elif dependent.rel == "expl":
        out.word("there", dependent.says)
    else:
        out.word("to" if verb.feats.VerbForm == "Inf" else "that", dependent.says)


def write_possessive(owner: Node, out: Writer) -> None:
    """the guests' lounge, Orso's garden, McDonald's menu; nothing after a pronoun."""
    last = owner
    while last.right:
        last = last.right[-1]
    if is_personal(last) or last.feats.Poss or last.feats.PronType == "Rel" or not out.parts:
        return
    shape = out.shape_at(len(out.parts) - 1)
    if shape is None:
        many = agreement(last, out, last.feats).Number == "Plur"
        ending = nouns.possessive_ending(out.parts[-1], many)
    else:
        ending = {"S": "'", "Poss": ""}.get(shape.Ending or "", "'s")
    if ending and out.parts[-1] != "whose":
        out.glue()
        out.word(ending)


def write_punctuation(node: Node, out: Writer, controller: Features) -> None:
    for dependent in node.left:
        phrases.write(dependent, out, controller)
    glue = node.feats.Glue
    if node.lemma:
        joins = (glue in ("Left", "Both"), glue in ("Right", "Both")) if glue else None
        out.mark(node.lemma, joins)
    for dependent in node.right:
        phrases.write(dependent, out, controller)


def _plural_of_other(node: Node) -> str:
    if node.pos in ("PRON", "DET"):
        return pronouns.PLURAL_DEMONSTRATIVE.get(node.lemma, node.lemma)
    return node.lemma
