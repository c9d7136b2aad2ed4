"""A tree with the labels of a deep syntactic structure (DSyntS), as RealPro names them."""

from __future__ import annotations

from lxml import etree

from sentplan.tree import Node

_ARGUMENTS = {
    "nsubj": "I",
    "csubj": "I",
    "obj": "II",
    "pred": "II",
    "ccomp": "II",
    "xcomp": "II",
    "iobj": "III",
    "conj": "COORD",
}
_LOOSELY_ATTACHED = frozenset({"appos", "parataxis", "discourse", "vocative", "punct"})
_CLASSES = {
    "NOUN": "common_noun",
    "PROPN": "proper_noun",
    "VERB": "verb",
    "AUX": "verb",
    "ADJ": "adjective",
    "ADV": "adverb",
    "ADP": "preposition",
    "CCONJ": "coordinating_conj",
    "SCONJ": "subordinating_conj",
    "NUM": "numeral",
    "PRON": "pronoun",
    "DET": "determiner",
}


def dsynts_label(node: Node) -> str:
    if node.rel == "root":
        return ""
    base = node.rel.partition(":")[0]
    return _ARGUMENTS.get(base) or ("APPEND" if base in _LOOSELY_ATTACHED else "ATTR")


def lexeme(node: Node) -> str:
    """The lemma, `$N` for a slot, or the part of speech of a word that the grammar chooses."""
    return node.lemma or (node.pos if node.slot is None else f"${node.slot}")


def add_dsynts(parent: etree._Element, node: Node, position: str | None = None) -> None:
    element = etree.SubElement(parent, "DSYNTNODE", lexeme=lexeme(node))
    element.set("class", _CLASSES.get(node.pos, node.pos.lower()))
    if position:
        element.set("rel", dsynts_label(node))
        element.set("position", position)
    for name, value in node.feats.table.items():
        element.set(name.lower(), value.lower())
    for side, dependents in (("pre-head", node.left), ("post-head", node.right)):
        for dependent in dependents:
            add_dsynts(element, dependent, side)
