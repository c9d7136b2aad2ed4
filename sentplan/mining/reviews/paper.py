"""The method of Higashinaka, Prasad and Walker (2006), kept for comparison.

It keeps or drops whole sentences, and gives each the stars of its own review.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sentplan.formats.reviews import Review, Reviews
from sentplan.lexicon import MAX_SOURCES, Entry, MiningReport, Source
from sentplan.meaning import Fact, Slot
from sentplan.mining.extraction import ExtractionError, Mark, locate, make_entry, to_tree
from sentplan.mining.parsers import load_parser
from sentplan.mining.reviews import filters
from sentplan.mining.reviews.attributes import Attributes
from sentplan.mining.reviews.execution import Runner
from sentplan.mining.reviews.filters import Dropped, Funnel, Verdict
from sentplan.mining.reviews.harvest import Settings, tagged_sentences
from sentplan.mining.reviews.ratings import whole_stars
from sentplan.mining.reviews.shapes import shapes_of
from sentplan.mining.reviews.tagging import NAME, NOUN, NUMBER, PROPER, UNKNOWN, Word
from sentplan.mining.reviews.vocabulary import OVERALL, vocabulary_of
from sentplan.realization import language
from sentplan.tree import Node, read_brackets
from sentplan.tree.conllu import Token

MAX_WORDS = 20
FILTERS = tuple(
    name for name in filters.FILTERS if name not in (filters.NOT_ASSERTED, filters.STARS)
)

_LETTERS = re.compile(r"[^\W\d_]+")
_BEFORE_NOUN = ("definite", "indefinite", "this", "adjective")
_BEFORE_OR_IN_PHRASE = (NOUN, UNKNOWN, "adjective")


class _Mention(NamedTuple):
    start: int
    end: int
    fact: int | None
    """None for the entity's name."""


class _Candidate(NamedTuple):
    text: str
    mentions: tuple[_Mention, ...]


def mine_sentences(
    reviews: Reviews, attributes: Attributes, settings: Settings, runner: Runner
) -> tuple[list[Entry], MiningReport]:
    funnel = Funnel()
    if attributes.domain:
        # The paper knew only the few words that its authors had listed.
        listed = (word for relation in attributes.relations.values() for word in relation.words)
        settings = settings._replace(nouns=(*listed, *attributes.entity_words))
    passed: list[Sequence[Any]] = []
    for batch in runner.map(filter_sentences, settings, reviews, reviews.size, "Reading reviews"):
        for *sentence, verdict in batch:
            if verdict:
                funnel.drop(sentence[3], sentence[2], Verdict(*verdict))
            else:
                passed.append(sentence)
    stars = reviews.stars()
    found: dict[tuple[_Candidate, tuple[Fact, ...]], list[Source]] = {}
    for number, file, row, text, words in passed:
        facts, mentions = _meaning([Word(*word) for word in words], stars[number], attributes)
        if not facts:
            funnel.drop(text, row, filters.NO_MENTION)
            continue
        name = reviews.files[file] if len(reviews.files) > 1 else None
        source = Source(row, text, stars[number][facts[0].relation], name)
        found.setdefault((_Candidate(text, mentions), facts), []).append(source)
    distinct = list(dict.fromkeys(candidate for candidate, _ in found))
    batches = runner.map(parse_sentences, settings, distinct, len(distinct), "Parsing sentences")
    parsed = dict(zip(distinct, (result for batch in batches for result in batch), strict=True))
    pooled: dict[tuple[str, tuple[Fact, ...]], list[Source]] = {}
    for (candidate, facts), sources in found.items():
        brackets, verdict = parsed[candidate]
        for source in sources if verdict else ():
            funnel.drop(source.text, source.row, Verdict(*verdict))
        if not verdict:
            pooled.setdefault((brackets, facts), []).extend(sources)
    entries = [_entry(*key, sources, attributes) for key, sources in pooled.items()]
    entries.sort(key=lambda entry: -entry.count)
    return entries, funnel.report("sentences", entries, FILTERS)


def filter_sentences(settings: Settings, reviews: Sequence[Review]) -> list[Sequence[object]]:
    """Each sentence with its mentions, and the word-level filter that it fails, if any."""
    context = vocabulary_of(language(settings.lang)).context
    nouns = frozenset(settings.nouns)
    return [
        (review.number, review.file, review.row, text, *_filtered(text, words, nouns, context))
        for review in reviews
        for text, words in tagged_sentences(settings, review)
    ]


def parse_sentences(settings: Settings, candidates: Sequence[_Candidate]) -> list[Sequence[Any]]:
    """Each sentence's tree in brackets, or why it has none."""
    parses = load_parser(settings.lang, settings.parser).parse(text for text, _ in candidates)
    results: list[Sequence[Any]] = []
    for candidate, tokens in zip(candidates, parses, strict=True):
        try:
            results.append((str(_tree(candidate, tokens, settings.lang)), None))
        except Dropped as dropped:
            results.append(("", dropped.verdict))
        except ExtractionError as error:
            results.append(("", Verdict(filters.PARSING, str(error))))
    return results


def _filtered(
    text: str, words: Sequence[Word], nouns: Collection[str], context: Mapping[str, frozenset[str]]
) -> tuple[list[Word], Verdict | None]:
    mentions = [word for word in words if word.word_class == NAME or word.lemma in nouns]
    if not mentions:
        return [], filters.NO_MENTION
    for word in words:
        if word.word_class in (PROPER, NUMBER, NOUN, "abuse") and word not in mentions:
            return [], Verdict(filters.OTHER_RELATIONS, f"It mentions {word.lemma!r}.")
    forms = _LETTERS.findall(text.lower())
    pointing = [form for form in forms if form in context["anywhere"]]
    if pointing := pointing or [form for form in forms[:1] if form in context["opening"]]:
        return [], Verdict(filters.CONTEXTUAL, f"{pointing[0]!r} depends on the context.")
    if len(forms) > MAX_WORDS:
        return [], Verdict(filters.UNKNOWN_WORDS, f"It has over {MAX_WORDS} words.")
    # An unlisted word that ends a noun phrase is a noun, as the parser would only confirm.
    classes = [word.word_class for word in words] + [""]
    for index, word in enumerate(words[1:], 1):
        ends_phrase = classes[index + 1] not in _BEFORE_OR_IN_PHRASE
        if word.word_class == UNKNOWN and classes[index - 1] in _BEFORE_NOUN and ends_phrase:
            return [], Verdict(filters.UNKNOWN_WORDS, f"{word.lemma!r} is another noun.")
    return mentions, None


def _meaning(
    words: Sequence[Word], stars: Mapping[str, float], attributes: Attributes
) -> tuple[tuple[Fact, ...], tuple[_Mention, ...]]:
    """A word for the entity stands for the overall rating."""
    overall = attributes.by_attribute.get(OVERALL, "")
    named = [attributes.by_noun.get(word.lemma, overall) if word.lemma else "" for word in words]
    relations = list(dict.fromkeys(filter(None, named)))
    if not all(relation in stars for relation in relations):
        return (), ()
    facts = tuple([Fact(Slot(0), name, whole_stars(stars[name])) for name in relations])
    return facts, tuple(
        _Mention(word.start, word.end, relations.index(name) if name else None)
        for word, name in zip(words, named, strict=True)
        if name or word.word_class == NAME
    )


def _tree(candidate: _Candidate, tokens: list[Token], lang: str) -> Node:
    marks = [
        Mark(*locate(tokens, candidate.text, start, end), fact, 0 if fact is None else None)
        for start, end, fact in candidate.mentions
    ]
    marked = {position for mark in marks for position in range(mark.first, mark.last + 1)}
    for token in tokens:
        if token.upos in ("NOUN", "PROPN") and token.id not in marked:
            raise Dropped(filters.UNKNOWN_WORDS, f"{token.form!r} is another noun.")
    tree = to_tree(tokens, marks, language(lang)).tree
    return tree.transform(
        lambda node: node if node.feats.VerbForm else node.with_features(Tense=None)
    )


def _entry(
    brackets: str, facts: Sequence[Fact], sources: list[Source], attributes: Attributes
) -> Entry:
    vocabulary = attributes.vocabulary
    values = [shapes_of(vocabulary).sample_name]
    entry = make_entry(read_brackets(brackets), values, facts, vocabulary.language, origin="mined")
    sources.sort(key=lambda source: (source.file or "", source.row))
    return replace(entry, count=len(sources), sources=tuple(sources[:MAX_SOURCES]))
