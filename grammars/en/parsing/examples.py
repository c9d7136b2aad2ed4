"""Help with example sentences, of which more is known than of running text: they are sound
clauses, and their names and values are marked."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from sentplan.tree.conllu import Token

from .words import STAND_INS


class Span(Protocol):
    start: int
    end: int
    slot: int | None


class Mark(Protocol):
    first: int
    last: int
    slot: int | None


def stand_ins(text: str, spans: Sequence[Span], of_values: bool) -> list[list[str]]:
    """Sets of familiar words to parse in place of the marked ones."""
    samples = [text[span.start : span.end] for span in spans]
    names = STAND_INS["name"]
    if any(span.slot == 0 and span.start == 0 and text[span.end :][:1] == " " for span in spans):
        names += STAND_INS["subject"]
    values = [samples]
    if of_values:
        values += [[_like(sample, choice) for sample in samples] for choice in range(3)]
    return [
        [
            name if span.slot == 0 else sample if span.slot is None else word
            for span, sample, word in zip(spans, samples, words, strict=True)
        ]
        for words in values
        for name in names
    ]


def _like(sample: str, choice: int) -> str:
    kind = "number" if sample[0].isdigit() else "proper" if sample[0].isupper() else "common"
    return STAND_INS[kind][choice]


def settle(tokens: list[Token], marks: Sequence[Mark]) -> list[Token]:
    """The parse with what the marks tell: every name is marked, and a value is a whole phrase."""
    slots = {
        id_ for mark in marks if mark.slot is not None for id_ in range(mark.first, mark.last + 1)
    }
    words = {token.id: token for token in tokens}
    for token in tokens:
        if token.id not in slots:
            words[token.id] = _as_common_noun(token, tokens)
        elif token.upos == "ADJ" and token.deprel != "amod" and any(map(str.isdigit, token.form)):
            words[token.id] = token._replace(upos="PROPN", feats={})
        if token.deprel in ("nmod", "obl") and token.head < token.id:
            words[token.id] = _reattached(words[token.id], words, slots)
    return list(words.values())


def _as_common_noun(token: Token, tokens: list[Token]) -> Token:
    """A capital that only opens the sentence makes no name: "Breakfast costs ..."."""
    after = tokens[token.id : token.id + 1]
    if token.id > 1 or token.upos != "PROPN" or not token.form.istitle():
        return token
    if after and after[0].form.istitle():
        return token
    return token._replace(upos="NOUN", lemma=token.lemma.lower())


def _reattached(phrase: Token, words: dict[int, Token], slots: set[int]) -> Token:
    """A phrase after a value belongs to the verb, and "for money" to the noun before it."""
    head = words[phrase.head]
    cases = [word for word in words.values() if word.head == phrase.id and word.deprel == "case"]
    if not cases or cases[0].id in slots:
        return phrase
    if head.id in slots and head.deprel in ("obj", "obl") and cases[0].lemma != "of":
        return phrase._replace(head=head.head, deprel="obl")
    noun = words.get(cases[0].id - 1)
    is_bare = phrase.id == cases[0].id + 1 and phrase.upos == "NOUN" and phrase.id not in slots
    if (
        is_bare
        and cases[0].lemma == "for"
        and noun
        and noun.deprel == "obj"
        and noun.id not in slots
    ):
        return phrase._replace(head=noun.id, deprel="nmod") if noun.upos == "NOUN" else phrase
    return phrase


def fault(tokens: Sequence[Token]) -> str | None:
    """Why this cannot be the parse of a sound example. Each value is one token by now."""
    root = next(token for token in tokens if token.head == 0)
    below = [token for token in tokens if token.head == root.id]
    entity = next((token for token in tokens if token.slot == 0), None)
    has_verb = root.upos in ("VERB", "AUX") or any(token.deprel == "cop" for token in below)
    if entity is not None and not has_verb:
        return "it finds no verb"
    if entity is tokens[0] and not entity.deprel.startswith(("nsubj", "nmod:poss", "compound")):
        return "it does not take the name for the subject"
    if stray := next((token for token in tokens if token.deprel == "dep"), None):
        return f"it finds no role for {stray.form!r}"
    return None
