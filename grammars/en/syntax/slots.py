"""Fitting a value, which arrives as typed, into its phrase."""

from __future__ import annotations

from sentplan.realization import Writer
from sentplan.tree import NO_FEATURES, Features, Node, features

from .. import nouns
from ..shapes import BARE
from ..tables import FUNCTION_WORDS
from . import nominals
from .agreement import is_generic

_MODIFIERS = ("amod", "compound")


def write_value(
    node: Node, article: str | None, plural: bool, out: Writer, controller: Features
) -> None:
    shape = out.value_shape(node)
    assert shape is not None
    asked = _asked_of(node, shape, article, plural)
    if shape.Preposition:
        node = _without_repeated_preposition(node, shape)
    if shape.Variant == "Unit" and node.left and node.left[-1].pos == "SYM":
        node = node.without(node.left[-1]).with_features(Glue=None)
    start = len(out.parts)
    article = _article_for(node, shape, article, plural)
    index = (
        nominals.write_left(node, article, out, controller, plural) if node.left or article else 0
    )
    if node.feats.Glue in ("Left", "Both"):
        out.glue()
    out.value(node, asked)
    if node.feats.Glue in ("Right", "Both"):
        out.glue()
    if node.left or index:
        nominals.settle_articles(out, start, index, node)


def says_head_already(noun: Node, plural: bool, out: Writer) -> bool:
    """No "food" follows "fast food", and no "minutes" follows "17 minutes"."""
    if noun.says or not noun.left:
        return False
    rel = noun.left[-1].rel
    shape = out.shape_at(len(out.parts) - 1)
    if shape is not None and shape.Variant == "Unit":
        return rel == "nummod"
    if shape is None or shape.Head is None or shape.Head != nouns.singular(noun.lemma):
        return False
    return rel == "nummod" or (rel in _MODIFIERS and plural == (shape.Count == "Plur"))


def drop_second_articles(out: Writer, start: int, index: int, node: Node) -> None:
    """A value loses its own article inside a phrase: "a cheap city centre pub".

    `start` is where the phrase begins, and `index` where its article stands.
    """
    for place in range(start + 3, len(out.parts), 2):
        shape = out.shape_at(place)
        if shape is None or shape.Definite not in ("Def", "Ind"):
            continue
        gap = out.gaps[place]
        if place == index + 2 and (out.parts[index] == "the") == (shape.Definite == "Def"):
            out.erase(index)
        elif (index and place > index) or _follows_modifier(node, gap.slot):
            out.gaps[place] = gap._replace(feats=gap.feats.overlaid(BARE), verbatim=False)


def _follows_modifier(node: Node, slot: int | None) -> bool:
    inside = node.left[nominals.article_place(node.left) :]
    words = [
        word
        for word in (*inside, node)
        if word.pos != "PUNCT" and not nominals.is_typed_article(word)
    ]
    return any(word.slot == slot for word in words[1:])


def _asked_of(node: Node, shape: Features, article: str | None, plural: bool) -> Features:
    """What the value's own text depends on. Nothing, for most strings."""
    feats = node.feats
    if shape.Person:
        return features(Case="Nom" if node.rel in ("nsubj", "root") else "Acc")
    if shape.Fixed and shape.Count == "Plur" and not plural and _is_counted(node):
        return features(Number="Sing")
    if shape.Fixed and not (plural or feats.Degree or feats.NumForm or feats.NumType == "Ord"):
        return NO_FEATURES
    preposition = node.dependent("case")
    is_count = node.rel == "nummod" or any(word.pos == "SYM" for word in node.left)
    return features(
        Number="Plur" if plural else None,
        Definite=article if shape.Variant == "List" else None,
        Polarity="Neg" if any(word.lemma == "no" for word in node.left) else None,
        Variant="Generic" if is_generic(node) else None,
        Degree=feats.Degree,
        NumForm=feats.NumForm,
        NumType=feats.NumType or ("Card" if is_count else None),
        Place="Attr" if node.rel in _MODIFIERS and not shape.Fixed else None,
        Preposition="between" if preposition and preposition.lemma == "between" else None,
    )


def _is_counted(node: Node) -> bool:
    return node.rel not in _MODIFIERS and any(word.rel == "nummod" for word in node.left)


def _article_for(node: Node, shape: Features, article: str | None, plural: bool) -> str | None:
    """The article that the grammar writes before this value."""
    inside = node.left[nominals.article_place(node.left) :]
    inside = tuple([word for word in inside if not nominals.is_typed_article(word)])
    is_modified = bool(inside)
    if shape.Definite:
        is_determined = any(word.rel in ("det", "nmod:poss", "nummod") for word in inside)
        if shape.Definite == "Own" or is_determined or (plural and shape.Definite == "Ind"):
            return None
        if shape.Definite == "Spec":
            return None if node.rel in _MODIFIERS else "Def"  # the Netherlands
        # "The Mill" keeps its own article, which moves before any adjective.
        return shape.Definite if is_modified else None
    if article == "Ind" and (plural or shape.Count in ("Mass", "Plur")):
        return None
    if article == "Ind" and shape.Count == "Kind" and not nominals.names_a_kind(node):
        return None
    if article == "Def" and shape.NameType and node.pos == "NOUN" and not is_modified:
        return article if node.right else None  # near the station, but near Soho
    return article


def _without_repeated_preposition(node: Node, shape: Features) -> Node:
    """ "in" + "near the river" is "near the river"."""
    own = node.left[-1] if node.left else None
    if own is None or own.rel != "case":
        return node
    both_of_place = shape.Definite == "Own" and own.lemma in FUNCTION_WORDS["place_preposition"]
    return node.without(own) if own.lemma == shape.Preposition or both_of_place else node
