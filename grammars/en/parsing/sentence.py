"""A parse that the conversion rearranges in place."""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterator

from sentplan.tree.conllu import Token

from .vocabulary import Vocabulary
from .words import FUNCTION_WORDS, TAGS


class Word:
    def __init__(self, token: Token, vocabulary: Vocabulary) -> None:
        self.id, self.form, self.tag, self.rel = token.id, token.form, token.upos, token.deprel
        self.low = token.form.lower().replace("’", "'")
        self.head: Word | None = None
        self.dependents: list[Word] = []
        self.pos = ""
        self.feats: dict[str, str] = {}
        self._vocabulary = vocabulary
        self.set_tag(token.upos)

    def set_tag(self, tag: str) -> None:
        """The tag decides the lemma, the part of speech and the features."""
        self.tag = tag
        if listed := FUNCTION_WORDS.get((self.low, tag)) or FUNCTION_WORDS.get((self.low, "*")):
            lemma, self.pos, feats = listed
            self.lemma = self.low if lemma == "_" else lemma
        else:
            self.pos, feats = TAGS.get(tag, ("PUNCT", {}))
            self.lemma = self._vocabulary.lemma(self.form, tag)
        self.feats = dict(feats)

    def having(self, *rels: str) -> list[Word]:
        return [word for word in self.dependents if word.rel in rels]

    def first(self, *rels: str) -> Word | None:
        for word in self.dependents:
            if word.rel in rels:
                return word
        return None

    def attach(self, head: Word | None, rel: str | None = None) -> None:
        if self.head is not None:
            self.head.dependents.remove(self)
        self.head, self.rel = head, rel or self.rel
        if head is not None:
            insort(head.dependents, self, key=lambda word: word.id)

    def take_over(self, old: Word, rel: str, *, keeping: tuple[str, ...] = ()) -> None:
        """Stand where `old`, a word above this one, stood, with its dependents and `old` below."""
        self.attach(old.head, old.rel)
        for word in list(old.dependents):
            if word.rel not in keeping:
                word.attach(self)
        old.attach(self, rel)

    def dominates(self, other: Word | None) -> bool:
        while other is not None and other is not self:
            other = other.head
        return other is self


class Sentence:
    def __init__(self, tokens: list[Token], vocabulary: Vocabulary) -> None:
        self._source, self.vocabulary = tokens, vocabulary
        self.words = [Word(token, vocabulary) for token in tokens]
        for token, word in zip(tokens, self.words, strict=True):
            if token.head:
                word.head = self.words[token.head - 1]
                word.head.dependents.append(word)

    def __iter__(self) -> Iterator[Word]:
        return iter(self.words)

    def before(self, word: Word) -> Word | None:
        return self.words[word.id - 2] if word.id > 1 else None

    def after(self, word: Word) -> Word | None:
        return self.words[word.id] if word.id < len(self.words) else None

    def is_spaced(self, word: Word) -> bool:
        return self._source[word.id - 1].space_after

    def tokens(self) -> list[Token]:
        return [
            Token(
                word.id,
                word.form,
                word.lemma,
                word.pos,
                word.feats,
                word.head.id if word.head else 0,
                word.rel,
                source.space_after,
            )
            for word, source in zip(self.words, self._source, strict=True)
        ]
