"""Shallow clause trees, for a language that has morphological analysis but no parser at hand.

The analysis is the grammar's own: its module `shallow` has `parse(text, values, grammar)`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from sentplan.mining.examples.markup import Span
from sentplan.mining.parsers.base import tidy
from sentplan.realization import Language
from sentplan.tree.conllu import Token


def analyse(text: str, spans: Sequence[Span], grammar: Language) -> list[Token]:
    """The sentence in Universal Dependencies. A slot's span is one token, with its base as lemma.

    Where a span's base is just its text, the base form is worked out: "Praha" for "Praze".
    """
    values = [
        (
            span.start,
            span.end,
            None if span.base == text[span.start : span.end] else span.base,
            span.slot == 0,
        )
        for span in spans
        if span.slot is not None
    ]
    return list(grammar.module("shallow").parse(text, values, grammar))


class ShallowParser:
    """The same analysis behind the interface of a parser, for text with no marked values."""

    def __init__(self, grammar: Language) -> None:
        self._grammar = grammar

    def parse(self, sentences: Iterable[str]) -> Iterator[list[Token]]:
        return (analyse(tidy(sentence), (), self._grammar) for sentence in sentences)
