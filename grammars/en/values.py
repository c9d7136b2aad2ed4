"""The text and the shape of a value of any type.

Strings, terms and lists are worded here. `amounts` has the rest, and is imported on first use.
"""

from __future__ import annotations

from decimal import Decimal
from functools import lru_cache

from sentplan.errors import RealizationError
from sentplan.meaning import Term, Value
from sentplan.tree import Features

from . import adjectives, nouns
from .pronouns import personal_form
from .shapes import is_bare_count_noun, split_article, text_shape
from .style import Style


def word(value: Value, feats: Features, style: Style) -> str:
    if isinstance(value, str):
        if feats.NumType == "Ord" and value.isascii() and value.isdigit():
            return word(Decimal(value), feats, style)
        return _text(value, feats) if feats else value
    if isinstance(value, Term):
        return _term(value, feats)
    if isinstance(value, tuple | list):
        return _list(tuple(value), feats, style)
    from . import amounts

    return amounts.word(value, feats, style)


def shape(value: Value, style: Style) -> Features:
    if isinstance(value, str):
        return text_shape(value)
    if isinstance(value, Term):
        return _term_shape(value)
    if isinstance(value, tuple | list) and value:
        return shape(value[0], style).but(
            Fixed=None,
            Variant="List",
            Number="Plur" if len(value) > 1 else None,
            Ending=shape(value[-1], style).Ending,
            Head=shape(value[-1], style).Head,
            Gender=None,
            Person=None,
        )
    from . import amounts

    return amounts.shape(value, style)


def join(items: list[str], conjunction: str, style: Style) -> str:
    if len(items) < 3:
        return f" {conjunction} ".join(items)
    return f"{', '.join(items[:-1])}{',' * style.oxford_comma} {conjunction} {items[-1]}"


def with_article(text: str, value_shape: Features, definite: str | None) -> str:
    """A value's text after the article that it needs: a pool, free wifi, the Netherlands."""
    if value_shape.Definite == "Spec":
        return f"the {text}"
    if value_shape.Definite or definite is None:
        return text
    if definite == "Def":
        return text if value_shape.NameType else f"the {text}"
    if value_shape.Count in ("Kind", "Mass", "Plur"):
        return text
    return f"{'an' if value_shape.Onset == 'Vowel' else 'a'} {text}"


def counted_noun(noun: str, is_one: bool) -> str:
    """A noun as it follows a number, which replaces its "a"."""
    definite, bare = split_article(noun)
    return nouns.counted(bare if definite == "Ind" else noun, is_one)


def _text(text: str, feats: Features) -> str:
    if feats.Case and text_shape(text).Person:
        return personal_form(text, feats, "")
    if feats.Variant == "Generic" and is_bare_count_noun(text_shape(text)):
        return nouns.plural(text)
    definite, bare = split_article(text)
    if feats.Definite == "Cons" or (feats.Number == "Plur" and definite == "Ind"):
        text = bare
    if feats.Number == "Plur":
        text = nouns.plural(text)
    elif feats.Number == "Sing":
        text = nouns.singular(text)
    return adjectives.compared(text, feats.Degree) if feats.Degree in ("Cmp", "Sup") else text


def _term(term: Term, feats: Features) -> str:
    for cell, form in term.forms:
        if all(pair in feats.split("|") for pair in cell.split("|")):
            return form
    is_fixed = term.indeclinable or term.number == "Plur"
    return _text(term.text, feats.but(Number=None, Degree=None) if is_fixed else feats)


@lru_cache(maxsize=4096)
def _term_shape(term: Term) -> Features:
    found = text_shape(term.text)
    count = {"Plur": "Plur", "Sing": None}.get(term.number or "", found.Count)
    return found.but(
        Number=term.number,
        Count="Mass" if term.paradigm == "mass" else count,
        Gender=term.gender,
        Animacy=term.animacy,
        Definite=found.Definite or ("Spec" if term.definite else None),
        Fixed=None if term.forms else "Yes",
    )


def _list(items: tuple[Value, ...], feats: Features, style: Style) -> str:
    """pool, an outdoor gym and free wifi. The grammar has written the first item's article."""
    if not items:
        raise RealizationError("Cannot say an empty list. Leave the value out, or give None.")
    later = feats.but(Definite=None)
    article = feats.Definite if feats.Definite != "Cons" and feats.Number != "Plur" else None
    texts = [word(items[0], feats if feats.Definite == "Cons" else later, style)]
    for item in items[1:]:
        text = word(item, later, style)
        is_phrase = isinstance(item, str | Term) and feats.Place != "Attr"
        texts.append(with_article(text, shape(item, style), article) if is_phrase else text)
    return join(texts, "or" if feats.Polarity == "Neg" else "and", style)
