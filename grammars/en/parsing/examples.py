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
    return tokens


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
