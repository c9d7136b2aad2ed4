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
_FIRST_VERB = re.compile(r"^( (?:that |which |who |also )?)([a-z']+)")
_ADJECTIVES = frozenset().union(*ADJECTIVES.values())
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
    count = None
    for place, (field, shape) in enumerate(zip(template.fields, shapes, strict=True)):
        value, feats = values[field.name], _read_spec(field)
        before, after = texts[place], texts[place + 1]
        is_head = not (_next_words(after) or (after == " " and place + 1 < len(shapes)))
        opens = not (place or before.strip()) or bool(_SENTENCE_END.search(field.before))
        if count and before == " " and is_head and isinstance(value, str) and value.islower():
            value = nouns.singular(value) if count == "One" else nouns.plural(value)
            after = _agreeing_verb(after, count == "One")
        count = _count_of(shape, feats, before)
        if count:
            before = _agreeing_existential(before, count == "One")
            after = (
                _agreeing_verb(after, count == "One")
                if shape.Definite
                else _counted_words(after, count == "One")
            )
        elif is_head and shape.Count == "Plur" and not shape.NameType:
            before = _agreeing_existential(before, False)
        if shape.Number == "Plur" and opens:
            after = _plural_verb(after)
        before, text = _after_article(before, value, feats, is_head, english)
        texts[place + 1] = _after_ending(after, text, shape)
        parts += (before, capitalized(text) if opens and is_sentence else text)
    return "".join(parts) + texts[-1]


def _count_of(shape: Features, feats: Features, before: str) -> str | None:
    """`One` or `Many`, if the field counts what follows it."""
    previous = before.lower().split()[-1:]
    if shape.Count not in ("One", "Many") or feats.NumType or before.endswith(("#", "$", "£", "€")):
        return None
    is_label = bool(previous) and previous[0] in FUNCTION_WORDS["label"]
    return None if is_label or previous in (["a"], ["an"]) else shape.Count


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
    noun = nouns.singular(noun) if is_one else nouns.plural(noun)
    return after[:start] + noun + _agreeing_verb(rest, is_one)


def _agreeing_verb(text: str, is_one: bool) -> str:
    """The text after a counted noun, with an auxiliary that opens it made to agree."""
    forms = _SINGULAR_VERB if is_one else _PLURAL_VERB
    return _FIRST_VERB.sub(lambda found: found[1] + forms.get(found[2], found[2]), text)


def _plural_verb(text: str) -> str:
    """Luna and Orso serve lunch."""
    found = _FIRST_VERB.match(text)
    if found is None or found[2] in _PLURAL_VERB or found[2] in _STOP_WORDS:
        return _agreeing_verb(text, False)
    is_singular = found[2].endswith("s") and found[2] not in ADJECTIVES["middle"]
    return found[1] + verbs.base_form(found[2]) + text[found.end() :] if is_singular else text


def _agreeing_existential(before: str, is_one: bool) -> str:
    """There are 3 hotels."""
    forms = _SINGULAR_VERB if is_one else _PLURAL_VERB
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
