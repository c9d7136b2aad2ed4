"""The filters, in order, and the account of what each has dropped."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sentplan.lexicon import Entry, MiningReport, Rejection
from sentplan.mining.reviews.tagging import NAME, NOUN, NUMBER, PROPER, UNKNOWN, Word

NO_RELATIONS = "no relations"
NOT_ASSERTED = "not asserted"
OTHER_RELATIONS = "other relations"
CONTEXTUAL = "contextual"
UNKNOWN_WORDS = "unknown words"
STARS = "stars"
PARSING = "parsing"
DUPLICATES = "duplicates"

FILTERS = (NO_RELATIONS, NOT_ASSERTED, OTHER_RELATIONS, CONTEXTUAL, UNKNOWN_WORDS, STARS, PARSING)
SAMPLE_SIZE = 25


class Verdict(NamedTuple):
    """Why something is dropped."""

    filter: str
    reason: str


class Dropped(Exception):
    """Raised inside the miner by a test that a clause fails. It never reaches a caller."""

    def __init__(self, filter_: str, reason: str) -> None:
        super().__init__(reason)
        self.verdict = Verdict(filter_, reason)


NO_MENTION = Verdict(NO_RELATIONS, "It mentions no rated attribute.")
QUESTION = Verdict(NOT_ASSERTED, "It is a question.")
ABUSE = Verdict(OTHER_RELATIONS, "It holds abuse.")


def mentions(words: Iterable[Word], nouns: Collection[str]) -> bool:
    return any(word.word_class == NAME or word.lemma in nouns for word in words)


def first_fault(sentence: str, words: Sequence[Word], nouns: Collection[str]) -> Verdict | None:
    """The first word-level filter that a whole sentence fails."""
    if not mentions(words, nouns):
        return NO_MENTION
    first: dict[str, str] = {}
    for word in words:
        if word.lemma not in nouns:
            first.setdefault(word.word_class, sentence[word.start : word.end])
    for word_class, filter_, reason in _FAULTS:
        if word_class in first:
            return Verdict(filter_, reason.format(repr(first[word_class])))
    return None


_FAULTS = (
    ("unreal", NOT_ASSERTED, "{} marks a condition, a wish, hearsay or another occasion."),
    ("limit", NOT_ASSERTED, "{} limits or compares what is said."),
    (PROPER, OTHER_RELATIONS, "{} names somebody or something else."),
    (NUMBER, OTHER_RELATIONS, "{} is a number."),
    (NOUN, OTHER_RELATIONS, "{} is not a rated attribute."),
    ("context", CONTEXTUAL, "{} depends on the speaker or the visit."),
    (UNKNOWN, UNKNOWN_WORDS, "{} is part of no opinion that can stand alone."),
)


class Funnel:
    """Counts what each filter drops, and keeps the first few sentences of each."""

    def __init__(self) -> None:
        self.dropped: Counter[str] = Counter()
        self.samples: dict[str, list[Rejection]] = {}

    def drop(self, text: str, row: int, verdict: Verdict) -> None:
        self.dropped[verdict.filter] += 1
        self.sample(Rejection(text, verdict.filter, verdict.reason, row))

    def sample(self, rejection: Rejection) -> None:
        sample = self.samples.setdefault(rejection.filter, [])
        if len(sample) < SAMPLE_SIZE and rejection not in sample[-1:]:
            sample.append(rejection)

    @property
    def rejected(self) -> list[Rejection]:
        return [rejection for name in FILTERS for rejection in self.samples.get(name, ())]

    def report(
        self,
        unit: str,
        entries: Sequence[Entry],
        filters: Sequence[str] = FILTERS,
    ) -> MiningReport:
        """`unit` names what the first stage counts."""
        stages = [(unit, self.dropped.total() + sum(entry.count for entry in entries))]
        for name in filters:
            stages.append((name, stages[-1][1] - self.dropped[name]))
        return MiningReport((*stages, (DUPLICATES, len(entries))), tuple(self.rejected))
