"""Sentences, and the class of each of their words, found without a parser."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from sentplan.mining.reviews.vocabulary import HEADER_ONLY, Vocabulary

# The classes that no table lists.
NOUN, NAME, PLACE, CUISINE = "noun", "name", "place", "cuisine"
DEGREE, LINKING, COMMA, BREAK = "degree", "linking", "comma", "break"
PROPER, NUMBER, UNKNOWN = "proper", "number", "word"
FILLER = "filler"

_SENTENCE_END = re.compile(
    r"(?<![.!?…])[.!?…]++[\"'”’)]*+(?:\s+|(?<=[^\W\d_]{2}[.!?])(?=[^\W\d_]{2}))|[\r\n]+"
)
_LAST_WORD = re.compile(r"\w{1,8}$")
_NAME_QUALIFIER = re.compile(r" [-–@] |[,(]")
_VALUE_SEPARATOR = re.compile(r"[,/;|]")
_REMEMBERED_FORMS = 100_000


class Word(NamedTuple):
    """A word or a listed phrase, with its place in the sentence."""

    word_class: str
    lemma: str
    start: int
    end: int


class Phrases:
    """Phrases by the base forms of their words, each with its class and its listed spelling."""

    def __init__(self) -> None:
        self.found: dict[str, tuple[str, str]] = {}
        self.beginnings: set[str] = set()

    def add(self, bases: list[str], word_class: str, lemma: str) -> None:
        self.found.setdefault(" ".join(bases), (word_class, lemma))
        self.beginnings.update(" ".join(bases[:length]) for length in range(1, len(bases)))

    def longest(self, bases: list[str], start: int) -> tuple[int, tuple[str, str] | None]:
        """Where the longest phrase that begins at `start` ends, and what it is."""
        key, end = bases[start], start + 1
        best = end, self.found.get(key)
        while key in self.beginnings and end < len(bases):
            key, end = f"{key} {bases[end]}", end + 1
            if key in self.found:
                best = end, self.found[key]
        return best


class Tagger:
    """`nouns` are a domain's own words, beside those of the grammar's tables."""

    def __init__(self, vocabulary: Vocabulary, nouns: tuple[str, ...]) -> None:
        self.vocabulary = vocabulary
        # A hyphen inside a word is no token, so "top-notch" and "top notch" read alike.
        self._token = re.compile(rf"{vocabulary.word_pattern}|(?<!\w)-|-(?!\w)|[^\w\s-]", re.I)
        self._abbreviations = frozenset(vocabulary.classes["abbreviation"])
        listed = list(_listed_phrases(vocabulary, nouns))
        self._whole = {lemma.lower() for _, lemma in listed}
        self._parts = {form for _, lemma in listed for form in self._forms(lemma)}
        self._base = lru_cache(_REMEMBERED_FORMS)(self._find_base)
        self.own_phrases = lru_cache(256)(self._own_phrases)
        self._phrases = Phrases()
        for word_class, lemma in listed:
            self._phrases.add(self._bases(lemma), word_class, lemma)
        self._prefixes = frozenset(vocabulary.classes["prefix"])
        self._beginnings = self._phrases.beginnings | self._prefixes

    def sentences(self, text: str) -> Iterator[str]:
        start = 0
        for end in _SENTENCE_END.finditer(text):
            last = _LAST_WORD.search(text[max(start, end.start() - 9) : end.start()])
            if end[0] == ". " and last and last[0].lower() in self._abbreviations:
                continue
            if sentence := text[start : end.end()].strip():
                yield sentence
            start = end.end()
        if sentence := text[start:].strip():
            yield sentence

    def tag(self, sentence: str, own: Phrases) -> list[Word]:
        """The words of a sentence, less its fillers. `own` holds the entity's name and values."""
        tokens = list(self._token.finditer(sentence.replace("’", "'")))
        bases = list(map(self._base, map(re.Match.group, tokens)))
        words, end = [], 0
        listed, beginnings = self._phrases.found, self._beginnings
        for start, base in enumerate(bases):
            if start < end:
                continue
            if base in beginnings or base in own.beginnings or base in own.found:
                end, found = self._phrase_at(tokens, bases, start, own)
            else:
                end, found = start + 1, listed.get(base)
            first = tokens[start]
            word_class, lemma = found or (_guess_class(first[0], start), base)
            if word_class != FILLER:
                words.append(Word(word_class, lemma, first.start(), tokens[end - 1].end()))
        return words

    def _phrase_at(
        self, tokens: list[re.Match[str]], bases: list[str], start: int, own: Phrases
    ) -> tuple[int, tuple[str, str] | None]:
        end, found = self._phrases.longest(bases, start)
        own_end, own_found = own.longest(bases, start)
        if own_found and (own_end > end or not found):
            return own_end, own_found
        # People write "over priced" and "sub-par".
        if bases[start] in self._prefixes and end == start + 1 < len(bases):
            joined = self._phrases.found.get(self._base(bases[start] + tokens[end][0]))
            return (end + 1, joined) if joined else (end, found)
        return end, found

    def _own_phrases(self, name: str, values: tuple[tuple[str, str], ...]) -> Phrases:
        phrases = Phrases()
        for spelling in (name, _NAME_QUALIFIER.split(name)[0]):
            if bases := self._bases(spelling):
                phrases.add(bases, NAME, "")
        for word_class, cell in values:
            for value in map(str.strip, _VALUE_SEPARATOR.split(cell)):
                if len(value) > 2 and (bases := self._bases(value)):
                    phrases.add(bases, word_class, value)
        return phrases

    def _forms(self, phrase: str) -> list[str]:
        return self._token.findall(phrase.replace("’", "'").lower())

    def _bases(self, phrase: str) -> list[str]:
        return [self._base(form) for form in self._forms(phrase)]

    def _find_base(self, form: str) -> str:
        form = form.lower()
        if form in self.vocabulary.irregular:
            return self.vocabulary.irregular[form]
        bases = self.vocabulary.bases(form)
        known = (base for words in (self._whole, self._parts) for base in bases if base in words)
        return next(known, form)


@lru_cache(maxsize=8)
def tagger_of(vocabulary: Vocabulary, nouns: tuple[str, ...]) -> Tagger:
    return Tagger(vocabulary, nouns)


def _listed_phrases(vocabulary: Vocabulary, nouns: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Each phrase with its class. Where one is listed twice, the first class holds."""
    yield COMMA, ","
    yield from ((DEGREE, adverb) for adverb in vocabulary.degrees)
    for word, senses in vocabulary.senses.items():
        yield min(sense.word_class for sense in senses), word
    yield from ((LINKING, verb) for verb in vocabulary.links)
    topics: Mapping[str, str] = {noun: topic.shape for noun, topic in vocabulary.topics.items()}
    yield from ((NOUN, noun) for noun, shape in topics.items() if shape != HEADER_ONLY)
    yield from ((NOUN, noun) for noun in nouns if noun not in topics)
    for word_class, words in vocabulary.classes.items():
        if word_class not in ("abbreviation", "prefix"):
            yield from ((word_class, word) for word in words)


def _guess_class(form: str, position: int) -> str:
    if form.isalpha():
        return PROPER if position and form.istitle() else UNKNOWN
    if any(map(str.isdigit, form)):
        return NUMBER
    # An emoji ends a clause, but a quotation mark may well be irony, and fits no frame.
    return BREAK if form > "⁯" else "sign"
