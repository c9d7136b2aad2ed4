"""What a clause claims: its wording, stripped of tense, speaker and occasion."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from sentplan.mining.reviews.frames import Clause
from sentplan.mining.reviews.tagging import (
    COMMA,
    CUISINE,
    DEGREE,
    LINKING,
    NAME,
    NOUN,
    PLACE,
    UNKNOWN,
    Word,
)

PREDICATIVE, ATTRIBUTIVE, VERBAL = "predicative", "attributive", "verbal"
AND, BUT = "and", "but"
SHARED = "shared"
"""The link between claims that one opinion makes of several topics."""
IMPLIED = "?"
"""The topic of a clause that names none: "A hidden gem!"."""

_OPINIONS = ("adjective", "idiom", "nominal", "verb")
_LONGEST_LIST = 3

Span = tuple[int, int]


class Grade(NamedTuple):
    """An evaluative word with its adverb of degree, or ""."""

    degree: str
    word: str

    def __str__(self) -> str:
        return f"{self.degree} {self.word}".strip()


class Claim(NamedTuple):
    """One opinion of one topic. The topic "" is the entity."""

    shape: str
    topic: str
    grades: tuple[Grade, ...]
    contrast: bool = False
    """The grades are joined by "but"."""
    negated: bool = False
    link: str = ""
    """A verb in place of the copula."""
    slot: str = ""
    """The class of a categorical value that goes with the topic."""


class Example(NamedTuple):
    """A clause that makes a claim, for the parser, with the place of each word of the claim."""

    text: str
    topic: Span
    grades: tuple[tuple[Span, Span], ...]
    value: str = ""


class Statement(NamedTuple):
    """Claims that a review makes in one breath, and which an entry can make together."""

    link: str
    claims: tuple[Claim, ...]


class _Head(NamedTuple):
    lemma: str
    span: Span
    value: Word | None


def read_claims(
    sentence: str, words: Sequence[Word], clauses: Sequence[Clause]
) -> tuple[dict[Claim, Example], list[Statement]]:
    """All that the clauses entail: "friendly and quick" also claims "friendly", and "quick"."""
    examples: dict[Claim, Example] = {}
    statements, wholes = [], []
    for clause in clauses:
        offset = words[clause.first].start
        text = sentence[offset : words[clause.last].end]
        variants = [list(_claims(clause, head, text, offset)) for head in _heads(clause)]
        for claim, example in (pair for variant in variants for pair in variant):
            examples.setdefault(claim, example)
        whole = tuple([variant[0][0] for variant in variants if variant])
        wholes.append(whole)
        if len(whole) > 1:
            statements.append(Statement(SHARED, whole))
    return examples, statements + list(_neighbours(words, clauses, wholes))


def _claims(clause: Clause, head: _Head, text: str, offset: int) -> Iterator[tuple[Claim, Example]]:
    opinion = clause.parts["opinion"]
    link = clause.parts["link"][0].lemma if "link" in clause.parts else ""
    negated = "negation" in clause.parts
    contrast = any(word.word_class == BUT for word in opinion)
    value = head.value or next(iter(clause.parts.get(PLACE, ())), None)
    for chosen in _selections(opinion, whole_only=contrast or negated):
        grades = tuple(
            [Grade(adverb.lemma if adverb else "", word.lemma) for adverb, word in chosen]
        )
        spans = tuple([(_span(adverb, offset), _span(word, offset)) for adverb, word in chosen])
        claim = Claim(clause.shape, head.lemma, grades, contrast, negated, link)
        topic = (head.span[0] - offset, head.span[1] - offset)
        yield claim, Example(text, topic, spans)
        if value:
            yield claim._replace(slot=value.word_class), Example(text, topic, spans, value.lemma)


def _selections(
    opinion: Sequence[Word], whole_only: bool
) -> Iterator[Sequence[tuple[Word | None, Word]]]:
    """The opinion's graded words: all together first, then each by itself."""
    graded = [
        (opinion[index - 1] if index and opinion[index - 1].word_class == DEGREE else None, word)
        for index, word in enumerate(opinion)
        if word.word_class not in (DEGREE, COMMA, AND, BUT)
    ]
    listed = [pair for pair in graded if pair[1].word_class in _OPINIONS]
    if whole_only or len(graded) == 1:
        yield graded
        return
    joined = any(word.word_class in (COMMA, AND) for word in opinion)
    if joined and 1 < len(listed) <= _LONGEST_LIST:
        yield listed
    yield from ([pair] for pair in listed)


def _heads(clause: Clause) -> Iterator[_Head]:
    if "topics" not in clause.parts:
        yield _Head("" if "entity" in clause.parts else IMPLIED, (0, 0), None)
    for group in ("topics", "more"):
        runs = groupby(clause.parts.get(group, ()), _is_nominal)
        for run in (list(words) for nominal, words in runs if nominal):
            value = run[0] if run[0].word_class == CUISINE else None
            if nouns := [word for word in run if word.word_class != CUISINE]:
                lemma = " ".join(word.lemma for word in nouns)
                yield _Head(lemma, (nouns[0].start, nouns[-1].end), value)


def _is_nominal(word: Word) -> bool:
    return word.word_class in (NOUN, UNKNOWN, NAME, CUISINE, LINKING)


def _neighbours(
    words: Sequence[Word], clauses: Sequence[Clause], wholes: Sequence[tuple[Claim, ...]]
) -> Iterator[Statement]:
    """Runs of two or three clauses of one shape, with only conjunctions between them."""
    links = []
    for index, (left, right) in enumerate(pairwise(clauses)):
        between = {word.word_class for word in words[left.last + 1 : right.first]}
        simple = len(wholes[index]) == len(wholes[index + 1]) == 1
        adjacent = simple and left.shape == right.shape and between and between <= {COMMA, AND, BUT}
        links.append((BUT if BUT in between else AND) if adjacent else None)
    for index, link in enumerate(links):
        if link:
            yield Statement(link, wholes[index] + wholes[index + 1])
        if links[index : index + 2] == [AND, AND]:
            yield Statement(AND, wholes[index] + wholes[index + 1] + wholes[index + 2])


def _span(word: Word | None, offset: int) -> Span:
    return (word.start - offset, word.end - offset) if word else (0, 0)
