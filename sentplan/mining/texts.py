"""Running text as deep trees, for a ranker that learns from texts which it did not plan."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice

from sentplan.mining.corpus.texts import sentence_spans
from sentplan.mining.parsers import load_parser
from sentplan.realization import Language
from sentplan.tree import Node


class TextParser:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._parser = load_parser(language.code)

    def trees(self, text: str) -> list[Node]:
        return self.trees_of_all([text])[0]

    def trees_of_all(self, texts: Sequence[str]) -> list[list[Node]]:
        """The tree of each sentence of each text, parsed in batches."""
        split = [[text[start:end] for start, end in sentence_spans(text, ())] for text in texts]
        split = [[sentence for sentence in own if sentence.strip()] for own in split]
        parsed = self._parser.parse(sentence for sentences in split for sentence in sentences)
        return [list(map(self._language.deepen, islice(parsed, len(own)))) for own in split]
