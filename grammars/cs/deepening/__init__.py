"""From a Universal Dependencies sentence to a deep tree: the realizer's rules, undone."""

from __future__ import annotations

from collections.abc import Sequence

from sentplan.realization import deepening
from sentplan.tree import Node
from sentplan.tree.conllu import Token

from ..syntax.resources import Resources
from . import coordination, placement, verbs, words
from .recomputing import without_recomputable


def deepen(tokens: Sequence[Token], resources: Resources) -> Node:
    root = deepening.read_sentence([words.as_name(token) for token in tokens])
    final = deepening.drop_final_mark(root)
    commas = placement.take_commas(root)
    words.normalise_words(root, resources)
    root = verbs.raise_copulas(root)
    verbs.fold_auxiliaries(root, resources)
    deepening.make_projective(root)
    root = coordination.raise_conjunctions(root)
    verbs.restore_subjects(root)
    placement.keep_unruly_commas(root, commas, resources)
    placement.keep_unruly_clitics(root, resources)
    placement.keep_final_mark(root, final)
    tree = without_recomputable(root.frozen(), resources)
    return tree.transform(lambda node: verbs.with_reflexive_in_lemma(node, resources))
