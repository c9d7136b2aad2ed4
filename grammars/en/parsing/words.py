"""The tables of the conversion."""

from __future__ import annotations

from pathlib import Path


def _rows(name: str) -> list[list[str]]:
    lines = Path(__file__).with_name(f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def _features(text: str) -> dict[str, str]:
    return {
        name: value for name, _, value in (pair.partition("=") for pair in text.split("|")) if value
    }


LABELS = {label: relation for label, relation in _rows("labels")}
TAGS = {tag: (pos, _features(feats)) for tag, pos, feats in _rows("tags")}
FUNCTION_WORDS = {
    (form, tag): (lemma, pos, _features(feats))
    for forms, tags, lemma, pos, feats in _rows("function_words")
    for form in forms.split()
    for tag in tags.split()
}
CLASSES = {name: frozenset(members.split()) for name, members in _rows("classes")}
STAND_INS = {kind: tuple(words) for kind, *words in _rows("stand_ins")}
