"""`why`: what the miner makes of one sentence."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sentplan.errors import InputError
from sentplan.formats.reviews import Review
from sentplan.lexicon import Entry, Lexicon
from sentplan.lexicon.sources import DEFAULT_LANGUAGE, LexiconLike, open_lexicon
from sentplan.mining.reviews.attributes import Attributes, rated_name
from sentplan.mining.reviews.execution import Runner
from sentplan.mining.reviews.filters import NOT_ASSERTED, Verdict
from sentplan.mining.reviews.frames import frames_of
from sentplan.mining.reviews.harvest import Harvest, Settings, harvest_reviews, tagged_sentences
from sentplan.mining.reviews.vocabulary import ENTITY, Vocabulary, vocabulary_of
from sentplan.mining.reviews.wordings import Wordings, verdict_on
from sentplan.realization import language


class Finding(NamedTuple):
    """Some words of the sentence, with the entry that they give or the filter that drops them."""

    words: str
    entry: Entry | None = None
    filter: str | None = None
    reason: str | None = None

    def __str__(self) -> str:
        if self.entry is None:
            return f"dropped  {self.words}\n         {self.filter}: {self.reason}"
        facts = ", ".join(f"{fact.relation}={fact.value}" for fact in self.entry.facts)
        return f"kept     {self.entry.text}\n         {facts}, from {self.words!r}"


def why(
    sentence: str,
    domain: LexiconLike | None = None,
    *,
    stars: Mapping[str, float] | None = None,
    name: str = "",
    lang: str | None = None,
    parser: str | None = None,
) -> list[Finding]:
    """What is kept of a sentence, and why the rest is dropped.

    `stars` are its review's, from 1 to 5 by relation; with none, the words are taken on trust.
    Where `domain` is a mined lexicon, a wording that it holds has the rating found there.
    """
    if not sentence.strip():
        raise InputError("The sentence is empty. Give one from a review, in quotes.")
    lexicon = None if domain is None else open_lexicon(domain, lang and language(lang).code)
    lang = lang or (lexicon.lang if lexicon else DEFAULT_LANGUAGE)
    attributes = _attributes(vocabulary_of(language(lang)), lexicon)
    review = Review(0, 0, 0, sentence, name, {})
    settings = Settings(lang, attributes.nouns, parser)
    harvest = Harvest()
    harvest.stars = [_checked(stars or {}, attributes)]
    harvest.extend(harvest_reviews(settings, [review]))
    wordings = Wordings(harvest, attributes, [""])
    known = {entry.id: entry for entry in lexicon or () if entry.origin == "mined"}
    findings = [
        Finding(_words(entry, wordings), known.get(entry.id, entry))
        for entry in wordings.entries(settings, Runner())
    ]
    findings += _dropped_clauses(harvest, wordings, settings, review)
    if not findings:
        wordings.count_dropped()
        findings = [Finding(text, None, *verdict) for text, *verdict, _ in harvest.funnel.rejected]
    return list(dict.fromkeys(findings))


def _attributes(vocabulary: Vocabulary, lexicon: Lexicon | None) -> Attributes:
    """With no domain, every attribute that the grammar knows counts as rated."""
    if lexicon:
        rated = [r.name for r in lexicon.ontology if r.kind == "rating" and not r.proposed]
        return Attributes(vocabulary, lexicon.ontology, rated, {})
    listed = dict.fromkeys(topic.attribute for topic in vocabulary.topics.values())
    attributes = Attributes(vocabulary, None, [name for name in listed if name != ENTITY], {})
    attributes.entity_words = vocabulary.nouns_of(ENTITY)
    return attributes


def _checked(stars: Mapping[str, float], attributes: Attributes) -> dict[str, float]:
    ontology = attributes.ontology((), ())
    for relation, given in stars.items():
        if not 1 <= given <= 5:
            raise InputError(f"{relation}={given:g} is off the scale. Give stars from 1 to 5.")
    return {rated_name(ontology, relation): given for relation, given in stars.items()}


def _words(entry: Entry, wordings: Wordings) -> str:
    """The clause that gives an entry; an entry of several relations comes from the sentence."""
    for judged in wordings.of_claim.values():
        if not isinstance(judged, Verdict) and judged.entry is entry:
            return judged.example.text
    return entry.sources[0].text


def _dropped_clauses(
    harvest: Harvest, wordings: Wordings, settings: Settings, review: Review
) -> Iterator[Finding]:
    for claim, judged in wordings.of_claim.items():
        if verdict := verdict_on(judged):
            yield Finding(harvest.examples[claim].text, None, *verdict)
    frames = frames_of(vocabulary_of(language(settings.lang)))
    for text, words in tagged_sentences(settings, review):
        for clause in frames.clauses(words):
            if clause.doubt:
                span = slice(words[clause.first].start, words[clause.last].end)
                yield Finding(text[span], None, NOT_ASSERTED, clause.doubt)
