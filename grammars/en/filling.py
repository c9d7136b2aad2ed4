"""Templates: each value is fitted to the words that the template has around it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING

from sentplan.errors import RealizationError, suggest
from sentplan.meaning import Value
from sentplan.realization.orthography import capitalized
from sentplan.realization.templates import Field, Template
from sentplan.tree import NO_FEATURES, Features, features

from . import nouns, verbs
from .shapes import BARE
from .tables import ADJECTIVES, FUNCTION_WORDS, NOUNS, pairs
from .values import with_article

if TYPE_CHECKING:
    from .rules import English

_SPECS = {
    "plural": features(Number="Plur"),
    "words": features(NumForm="Word"),
    "ordinal": features(NumType="Ord"),
    "comparative": features(Degree="Cmp"),
    "superlative": features(Degree="Sup"),
}
_ARTICLE = re.compile(r"(?<![\w'’-])(a/an|a\(n\)|an?|the)( +[\"“]?)$", re.IGNORECASE)
_EXISTENTIAL = re.compile(r"\b([Tt]here )(is|are|was|were)((?: \w+)? )$")
_NEXT_WORDS = re.compile(r"((?: [a-z][a-z-]*(?:\(e?s\))?){0,4})(.?)", re.DOTALL)
_SENTENCE_END = re.compile(r"[.!?] +$")
_PLURAL_VERB = pairs("plural_verbs")
_SINGULAR_VERB = {plural: singular for singular, plural in _PLURAL_VERB.items()}
_STOP_WORDS = (
    FUNCTION_WORDS["preposition"]
    | FUNCTION_WORDS["connective"]
    | FUNCTION_WORDS["determiner"]
    | FUNCTION_WORDS["after_noun"]
    | {*_PLURAL_VERB, *_SINGULAR_VERB}
)


def fill(template: Template, values: Mapping[str, Value], english: English) -> str:
    texts = [*(field.before for field in template.fields), template.tail]
    is_sentence = template.tail.rstrip()[-1:] in (".", "!", "?")
    shapes = [english.shape(values[field.name]) for field in template.fields]
    parts: list[str] = []
    for place, (field, shape) in enumerate(zip(template.fields, shapes, strict=True)):
        value, feats = values[field.name], _read_spec(field)
        before, after = texts[place], texts[place + 1]
        next_shape = shapes[place + 1] if after == " " and shapes[place + 1 :] else None
        is_last = next_shape is None and not _next_words(after)
        is_count = shape.Count in ("One", "Many") and not feats.NumType
        if place and shapes[place - 1].Count in ("One", "Many") and before == " ":
            value, feats = _counted_value(value, feats, shapes[place - 1], is_last)
        if is_count and not shape.Definite and not _ARTICLE.search(before):
            after = _counted_words(after, shape.Count == "One")
            feats = feats.but(NumType="Card") if after != texts[place + 1] else feats
        opens = not (place or before.strip()) or bool(_SENTENCE_END.search(before))
        if shape.Number == "Plur" and opens:
            after = _plural_verb_first(after)
        if is_count or shape.Count == "Plur":
            before = _agreeing_existential(before, shape.Count == "One")
        before, text = _after_article(before, value, feats, is_last, english)
        texts[place + 1] = _after_ending(after, text, shape)
        parts += (
            before,
            capitalized(text) if opens and is_sentence and not _ARTICLE.search(before) else text,
        )
    return "".join(parts) + texts[-1]


def _read_spec(field: Field) -> Features:
    feats = NO_FEATURES
    for name in field.spec.replace(",", " ").split():
        if name not in _SPECS:
            raise RealizationError(
                f"Cannot read {{{field.name}:{field.spec}}}. {suggest(name, _SPECS)}"
            )
        feats = feats.overlaid(_SPECS[name])
    return feats


def _next_words(after: str) -> list[str]:
    """The words after a field that may be the rest of its noun phrase."""
    found = _NEXT_WORDS.match(after)
    words = found[1].split() if found else []
    for place, word in enumerate(words):
        if word in _STOP_WORDS or word in ADJECTIVES["middle"]:
            return words[:place]
    return words


def _after_article(
    before: str, value: Value, feats: Features, is_head: bool, english: English
) -> tuple[str, str]:
    """It has an 8-inch screen; it has free wifi; it is near the station."""
    found = _ARTICLE.search(before)
    if found is None:
        shape = english.shape(value)
        return before, with_article(english.word(value, feats), shape, None)
    definite = "Def" if found[1].lower() == "the" else "Ind"
    if not is_head:
        text = english.word(value, feats.overlaid(BARE).but(Place="Attr"))
        shape = english.shape(text).but(Count=None, Definite=None)
    else:
        text = english.word(value, feats.but(Definite=definite))
        shape = english.shape(text if feats else value)
    article = with_article("", shape.but(NameType=None), definite).strip()
    opening = before[: found.start()]
    if not article:
        return opening + found[2].lstrip(), capitalized(text) if found[1][0].isupper() else text
    return opening + (capitalized(article) if found[1][0].isupper() else article) + found[2], text


def _counted_value(
    value: Value, feats: Features, count: Features, is_head: bool
) -> tuple[Value, Features]:
    """ "{n} {thing}" """
    if not (isinstance(value, str) and value.islower() and is_head) or count.Definite:
        return value, feats
    return nouns.singular(value) if count.Count == "One" else nouns.plural(value), feats


def _counted_words(after: str, is_one: bool) -> str:
    """1 hotel is; 3 free rooms are. Only a noun that can be told for one is changed."""
    words = _next_words(after)
    marked = [place for place, word in enumerate(words) if "(" in word or nouns.is_plural(word)]
    unmarked = [
        place
        for place, word in enumerate(words)
        if not (word in _ADJECTIVES or word.endswith(("ed", "ly")) or word in NOUNS["unit"])
    ]
    if not marked and len(unmarked) != 1:
        return after
    head = (marked or unmarked)[0]
    noun = words[head].partition("(")[0]
    start = len(" ".join(["", *words[:head], ""]))
    rest = after[start + len(words[head]) :]
    rest = _singular_verb_first(rest) if is_one else _plural_verb_first(rest, auxiliary_only=True)
    return after[:start] + (nouns.singular(noun) if is_one else nouns.plural(noun)) + rest


_ADJECTIVES = frozenset().union(*ADJECTIVES.values())


def _plural_verb_first(text: str, auxiliary_only: bool = False) -> str:
    """Luna and Orso serve lunch."""
    word = _first_word(text)
    if word in _PLURAL_VERB:
        return text.replace(word, _PLURAL_VERB[word], 1)
    if auxiliary_only or not word.endswith("s") or word in ADJECTIVES["middle"]:
        return text
    return text.replace(word, verbs.base_form(word), 1)


def _singular_verb_first(text: str) -> str:
    word = _first_word(text)
    return text.replace(word, _SINGULAR_VERB[word], 1) if word in _SINGULAR_VERB else text


def _first_word(text: str) -> str:
    found = re.match(r" ([a-z']+)", text)
    return found[1] if found else ""


def _agreeing_existential(before: str, is_one: bool) -> str:
    """There are 3 hotels."""
    forms = _SINGULAR_VERB if is_one else _PLURAL_VERB
    if _ARTICLE.search(before) and is_one:
        return before
    return _EXISTENTIAL.sub(
        lambda found: found[1] + forms.get(found[2], found[2]) + found[3], before
    )


def _after_ending(after: str, text: str, shape: Features) -> str:
    """Acme Inc. takes no second stop, and "the guests" no second s."""
    if after.startswith(".") and not after.startswith("..") and text.endswith((".", "!", "?")):
        return after[1:]
    if re.match(r"['’]s\b", after):
        return nouns.possessive_ending(text, shape.Ending == "S").replace("'", after[0]) + after[2:]
    return after
