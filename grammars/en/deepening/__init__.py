"""From a Universal Dependencies sentence to a deep tree, in passes.

A function word becomes a feature only where the realizer would put it back in the same place.
Anything else stays a node, so that unusual sentences still come back as they were.
"""

from __future__ import annotations

from collections.abc import Sequence

from sentplan.realization import Language, Writer
from sentplan.realization.deepening import drop_final_mark, make_projective, read_sentence
from sentplan.tree import Features, Node
from sentplan.tree.conllu import Token

from . import agreement, clauses, coordination, nominals, punctuation, words


def deepen(tokens: Sequence[Token], language: Language, *, literal: bool = False) -> Node:
    """With `literal`, agreement and punctuation stay as attested, even where they are wrong."""
    samples = [
        token._replace(lemma=token.form) if token.slot is not None else token for token in tokens
    ]
    root = read_sentence(samples)
    words.normalize(root, literal)
    final_mark = drop_final_mark(root)
    punctuation.record_spacing(root)
    commas = punctuation.remove_commas(root)
    words.fuse_hyphenated(root)
    root = clauses.fold_verb_groups(root, "?" in final_mark, literal)
    make_projective(root)
    root = coordination.raise_conjunctions(root)
    make_projective(root)
    nominals.fold_function_words(root)
    punctuation.restore_commas(root, commas, literal)
    punctuation.restore_final_mark(root, final_mark, literal)
    out = Writer(language, _sample_shapes(samples, language))
    nominals.drop_predictable_features(root, out)
    agreement.drop_agreement(root, out, literal)
    return root.frozen()


def _sample_shapes(tokens: Sequence[Token], language: Language) -> list[Features]:
    samples = {token.slot: token.lemma for token in tokens if token.slot is not None}
    return [language.shape(samples.get(slot, "")) for slot in range(max(samples, default=-1) + 1)]
