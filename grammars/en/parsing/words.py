"""The tables of the conversion."""

from __future__ import annotations

from sentplan.tree.features import read_features

from ..tables import classes, pairs, table


def _features(text: str) -> dict[str, str]:
    return {} if text == "_" else read_features(text).table


LABELS = pairs("parsing/labels")
TAGS = {tag: (pos, _features(feats)) for tag, pos, feats in table("parsing/tags")}
FUNCTION_WORDS = {
    (form, tag): (lemma, pos, _features(feats))
    for forms, tags, lemma, pos, feats in table("parsing/function_words")
    for form in forms.split()
    for tag in tags.split()
}
CLASSES = classes("parsing/classes")
STAND_INS = {kind: tuple(words) for kind, *words in table("parsing/stand_ins")}
