"""Constituency trees of training texts, lent to the inputs that are most like theirs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from math import log

from sentplan.meaning import Meaning
from sentplan.neural.pipeline.constituency import skeleton
from sentplan.neural.samples import Tokens
from sentplan.planning.unseen.borrowing import signature
from sentplan.realization import Language

_LONGEST = 40


class Templates:
    def __init__(self, language: Language, stored: Iterable[Sequence[str]] = ()) -> None:
        self._language = language
        self._trees = {tuple(words.split()): tuple(tree.split()) for words, tree in stored}

    def stored(self) -> list[list[str]]:
        return [[" ".join(words), " ".join(tree)] for words, tree in self._trees.items()]

    def learn(self, sentences: Iterable[tuple[Meaning, Sequence[str]]]) -> None:
        """Parse the first text of each distinct set of relations."""
        from sentplan.mining.parsers import load_parser

        new: dict[Tokens, Sequence[str]] = {}
        for meaning, text in sentences:
            new.setdefault(self._words(meaning), text)
        parser = load_parser(self._language.code)
        parsed = parser.parse(sentence for text in new.values() for sentence in text)
        for words, text in new.items():
            tree = [label for _ in text for label in skeleton(next(parsed))]
            self._trees[words] = tuple(tree[:_LONGEST])

    def borrow(self, meaning: Meaning, *, training: bool) -> Tokens:
        """The tree of the most similar input. In training, an input may not borrow its own."""
        words = self._words(meaning)
        scores = self._similarities(words)
        if training:
            scores.pop(words, None)
        if not scores:
            return ()
        return tuple(f"tree:{label}" for label in self._trees[max(scores, key=scores.__getitem__)])

    def _words(self, meaning: Meaning) -> Tokens:
        """The words of its relations, with synonyms as one, and how many facts it has."""
        facts = meaning.facts
        words = {word for fact in facts for word in signature(fact.relation, self._language)}
        return (str(len(facts)), *sorted(word.replace(" ", "_") for word in words))

    def _similarities(self, words: Tokens) -> dict[Tokens, float]:
        """Mihalcea's measure: the share of each side's words that the other has, weighted by idf.

        Inputs with as many facts are compared, since a tree has a place for each.
        """
        shared: dict[Tokens, float] = {}
        for word in words:
            for other in self._having.get((words[0], word), ()):
                shared[other] = shared.get(other, 0) + self._idf[word]
        own = sum(self._idf.get(word, log(len(self._trees) + 2)) for word in words)
        return {other: both / own + both / self._weights[other] for other, both in shared.items()}

    @cached_property
    def _having(self) -> Mapping[tuple[str, str], list[Tokens]]:
        having: dict[tuple[str, str], list[Tokens]] = {}
        for words in self._trees:
            for word in words:
                having.setdefault((words[0], word), []).append(words)
        return having

    @cached_property
    def _idf(self) -> Mapping[str, float]:
        counts = Counter(word for words in self._trees for word in words)
        return {word: log((len(self._trees) + 1) / count) for word, count in counts.items()}

    @cached_property
    def _weights(self) -> Mapping[Tokens, float]:
        return {words: sum(self._idf[word] for word in words) for words in self._trees}
