"""The first pass: from reviews to the claims that they make. It needs no parser."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from sentplan.formats.reviews import Review, clean_text
from sentplan.lexicon import Rejection
from sentplan.mining.reviews import filters
from sentplan.mining.reviews.claims import Claim, Example, Grade, Statement, read_claims
from sentplan.mining.reviews.filters import Funnel, Verdict
from sentplan.mining.reviews.frames import frames_of
from sentplan.mining.reviews.tagging import NOUN, UNKNOWN, Word, tagger_of
from sentplan.mining.reviews.vocabulary import vocabulary_of
from sentplan.realization import language

MAX_SENTENCE_CHARACTERS = 1000

_NO_OPINION = Verdict(filters.UNKNOWN_WORDS, "It states no opinion that can stand alone.")
_TOO_LONG = Verdict(filters.UNKNOWN_WORDS, f"It has over {MAX_SENTENCE_CHARACTERS} characters.")


class Settings(NamedTuple):
    """All that a worker needs to know, as plain data."""

    lang: str
    nouns: tuple[str, ...]
    """The words for the entity and for its rated attributes."""
    parser: str | None


class Sentence(NamedTuple):
    review: int
    file: int
    row: int
    text: str
    otherwise: Verdict
    """Why it is dropped if none of its claims is about a rated attribute."""


class Harvest:
    """What some reviews claim. Harvests add up, in file order, to the harvest of all of them."""

    def __init__(self) -> None:
        self.read = 0
        """How many sentences there were."""
        self.sentences: list[Sentence] = []
        """Those that make a claim."""
        self.claims: dict[Claim, list[int]] = {}
        self.statements: dict[Statement, list[int]] = {}
        self.examples: dict[Claim, Example] = {}
        self.pointed_at: Counter[str] = Counter()
        """The nouns after "this", among which is the word for the entity."""
        self.funnel = Funnel()
        self.stars: Sequence[Mapping[str, float]] = ()
        """Of each review, once the last has been read."""

    def stars_at(self, position: int) -> Mapping[str, float]:
        return self.stars[self.sentences[position].review]

    def add(
        self, sentence: Sentence, examples: Mapping[Claim, Example], statements: Iterable[Statement]
    ) -> None:
        position = len(self.sentences)
        self.sentences.append(sentence)
        for claim, example in examples.items():
            self._note(claim, example, [position])
        for statement in dict.fromkeys(statements):
            self.statements.setdefault(statement, []).append(position)

    def as_data(self) -> dict[str, Any]:
        """What JSON can hold, and `extend` reads."""
        return {
            "read": self.read,
            "sentences": self.sentences,
            "claims": [(claim, self.examples[claim], at) for claim, at in self.claims.items()],
            "statements": list(self.statements.items()),
            "pointed_at": self.pointed_at,
            "dropped": self.funnel.dropped,
            "rejected": self.funnel.rejected,
        }

    def extend(self, data: Mapping[str, Any]) -> None:
        offset = len(self.sentences)
        self.read += data["read"]
        for review, file, row, text, otherwise in data["sentences"]:
            self.sentences.append(Sentence(review, file, row, text, Verdict(*otherwise)))
        for claim, example, positions in data["claims"]:
            self._note(_claim(claim), _example(example), [offset + at for at in positions])
        for (link, claims), positions in data["statements"]:
            statement = Statement(link, tuple(map(_claim, claims)))
            self.statements.setdefault(statement, []).extend(offset + at for at in positions)
        self.pointed_at.update(data["pointed_at"])
        self.funnel.dropped.update(data["dropped"])
        for rejection in data["rejected"]:
            self.funnel.sample(Rejection(*rejection))

    def _note(self, claim: Claim, example: Example, positions: list[int]) -> None:
        self.claims.setdefault(claim, []).extend(positions)
        if claim not in self.examples or len(example.text) < len(self.examples[claim].text):
            self.examples[claim] = example


def harvest_reviews(settings: Settings, reviews: Sequence[Review]) -> dict[str, Any]:
    """One task of the first pass."""
    frames = frames_of(vocabulary_of(language(settings.lang)))
    nouns = frozenset(settings.nouns)
    harvest = Harvest()
    for review in reviews:
        for text, words in tagged_sentences(settings, review):
            harvest.read += 1
            harvest.pointed_at.update(_pointed_at(words))
            refusal = _refusal(text, words)
            clauses = [] if refusal else frames.clauses(words)
            doubts = [Verdict(filters.NOT_ASSERTED, c.doubt) for c in clauses if c.doubt]
            verdict = filters.first_fault(text, words, nouns) or _NO_OPINION
            if verdict != filters.NO_MENTION or not words:
                verdict = refusal or next(iter(doubts), verdict)
            examples, statements = read_claims(text, words, [c for c in clauses if not c.doubt])
            if examples:
                sentence = Sentence(review.number, review.file, review.row, text, verdict)
                harvest.add(sentence, examples, statements)
            else:
                harvest.funnel.drop(text[:MAX_SENTENCE_CHARACTERS], review.row, verdict)
    return harvest.as_data()


def tagged_sentences(settings: Settings, review: Review) -> Iterator[tuple[str, list[Word]]]:
    """Each sentence with its words; one that is too long to be a sentence has none."""
    tagger = tagger_of(vocabulary_of(language(settings.lang)), settings.nouns)
    own = tagger.own_phrases(clean_text(review.name), tuple(review.values.items()))
    for text in tagger.sentences(clean_text(review.text)):
        yield text, tagger.tag(text, own) if len(text) <= MAX_SENTENCE_CHARACTERS else []


def _refusal(text: str, words: Sequence[Word]) -> Verdict | None:
    """Why no clause of the sentence may be used."""
    if len(text) > MAX_SENTENCE_CHARACTERS:
        return _TOO_LONG
    if "?" in text[-3:]:
        return filters.QUESTION
    return filters.ABUSE if any(word.word_class == "abuse" for word in words) else None


def _pointed_at(words: Sequence[Word]) -> list[str]:
    return [
        noun.lemma
        for pointer, noun in pairwise(words)
        if pointer.word_class == "this" and noun.word_class in (NOUN, UNKNOWN)
    ]


def _claim(data: Sequence[Any]) -> Claim:
    shape, topic, grades, *rest = data
    return Claim(shape, topic, tuple([Grade(*grade) for grade in grades]), *rest)


def _example(data: Sequence[Any]) -> Example:
    text, topic, grades, value = data
    spans = tuple([(tuple(degree), tuple(word)) for degree, word in grades])
    return Example(text, tuple(topic), spans, value)
