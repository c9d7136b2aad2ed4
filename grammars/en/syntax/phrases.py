"""Choosing the rule for a phrase, and the commas that set it off."""

from __future__ import annotations

from sentplan.realization import Writer
from sentplan.tree import MAX_DEPTH, Features, Node
from sentplan.tree.node import too_deep

from ..pronouns import PERSONAL
from ..tables import FUNCTION_WORDS
from . import clauses, coordination, nominals, words
from .agreement import is_list

_CONNECTIVES = FUNCTION_WORDS["connective"]
_INFLECTED = frozenset(("AUX", "PUNCT", "VERB"))


def write(node: Node, out: Writer, controller: Features) -> None:
    lemma, pos, _, feats, left, right, slot, says = node
    if not (feats or left or right) and lemma and pos not in _INFLECTED and lemma not in PERSONAL:
        out.word(lemma, says)
        return
    if out.depth >= MAX_DEPTH and (left or right):
        raise too_deep()
    out.depth += 1
    is_set_off = feats.Commas == "Yes"
    if is_set_off and out.parts and out.parts[-1] not in _CONNECTIVES:
        out.comma()
    if pos == "VERB" or pos == "AUX":
        if slot is None and not feats.Fixed:
            clauses.write_clause(node, out, controller)
        else:
            nominals.write_nominal(node, out, controller)
    elif pos == "CCONJ" and is_list(node):
        coordination.write_coordination(node, out, controller)
    elif pos == "PUNCT" and slot is None:
        words.write_punctuation(node, out, controller)
    else:
        nominals.write_nominal(node, out, controller)
    if is_set_off:
        out.comma()
    out.depth -= 1
