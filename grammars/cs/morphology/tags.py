"""Prague positional tags to and from UD features: `NNFS6-----A----` is a feminine locative.

Both the tag set of MorfFlex CZ up to 161115 and its revision in PDT-C (MorfFlex 2) are read.
"""

from __future__ import annotations

from functools import cache, lru_cache

from sentplan.tree import Features, features
from sentplan.tree.features import read_features

from .paradigms import table

TAG_LENGTH = 15
VARIANT = 14
"""The position that marks variants and styles. `-` is the basic form."""
STANDARD_VARIANTS = "-1234"
"""In order of preference. The others are colloquial, misspelt or abbreviated."""


@lru_cache(maxsize=8192)
def read_tag(tag: str) -> tuple[str, tuple[Features, ...]]:
    """The part of speech, and each bundle of features that the tag's merged codes stand for."""
    pos, implied = _word_classes().get(tag[:2]) or _word_classes().get(tag[:1], ("X", features()))
    bundles = [implied]
    for position, codes in _positions().items():
        code = tag[position : position + 1]
        if position == 2 and tag[2:4] == "QW":
            code = "QW"
        if options := codes.get(code):
            bundles = [bundle.overlaid(option) for bundle in bundles for option in options]
    return pos, tuple(bundles)


def write_tag(pos: str, feats: Features) -> str:
    """The tag of a word, with `-` for what the features leave unsaid."""
    wanted = "NOUN" if pos == "PROPN" else "VERB" if pos == "AUX" else pos
    classes = [
        (len(implied.table), -order, start)
        for order, (start, (known, implied)) in enumerate(_word_classes().items())
        if known == wanted and len(start) == 2 and implied.table.items() <= feats.table.items()
    ]
    tag = list(max(classes, default=(0, 0, "X@"))[2].ljust(TAG_LENGTH, "-"))
    if feats.Gender == "Masc" and not feats.Animacy:
        tag[2] = "Y"
    for position, codes in _positions().items():
        for code, options in codes.items():
            if len(options) == 1 and options[0].table.items() <= feats.table.items():
                tag[position] = code
                break
    return "".join(tag)


def expresses(tag: str, pos: str, feats: Features) -> bool:
    """Whether a form with this tag can stand for these features.

    What the features leave out must be unmarked, so that a plain request never gets a
    negative, a superlative, or a participle with a fused auxiliary (dělals).
    """
    found, bundles = read_tag(tag)
    if found != {"PROPN": "NOUN", "AUX": "VERB"}.get(pos, pos):
        return False
    wanted = {"Polarity": "Pos", "Degree": "Pos"} | feats.table
    return any(
        all(wanted.get(name, value) == value for name, value in bundle.table.items())
        and bundle.Variant == feats.Variant
        and (bundle.VerbForm != "Part" or not bundle.Person)
        and (bundle.VerbForm != "Part" or bundle.Case == feats.Case)
        for bundle in bundles
    )


@cache
def _word_classes() -> dict[str, tuple[str, Features]]:
    return {row[0]: (row[1], read_features("".join(row[2:]))) for row in table("tag-classes")}


@cache
def _positions() -> dict[int, dict[str, tuple[Features, ...]]]:
    positions: dict[int, dict[str, tuple[Features, ...]]] = {}
    for position, code, *options in table("tag-positions"):
        positions.setdefault(int(position) - 1, {})[code] = tuple(map(read_features, options))
    return positions
