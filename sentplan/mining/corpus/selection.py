"""Which sentences are worth parsing: those that add nothing to their facts, and are typical."""

from __future__ import annotations

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from sentplan.lexicon import Lexicon
from sentplan.meaning import Fact, Slot
from sentplan.meaning.facts import NAME
from sentplan.mining.alignment.negation import Negations
from sentplan.mining.alignment.words import alike, fold, keys_of
from sentplan.mining.corpus.samples import Sample
from sentplan.planning.learned.phrases import (
    act_unit,
    anonymous,
    fact_unit,
    is_value,
    value_word,
    words_of,
)
from sentplan.planning.learned.wording import Phrasing, WordingModel
from sentplan.planning.unseen.identifiers import name_words
from sentplan.planning.unseen.tables import word_roles
from sentplan.realization import Language

MAX_PATTERNS = 5000
MAX_WORDS = 32

ONE_DOMAIN_SHARE = 0.9
"""Where one domain has this share of a relation, it tells nothing of the other domains."""

_SLOT = re.compile(r"\$[0-9]+")
_LEAST_BARE_SHARE = 0.12
"""The share of its meaning that a wording with no content word needs: "X is Y"."""
_LEAST_WORD_SHARE = 0.03
_FEW_RIVALS = 8
"""Among fewer sentences of a meaning than this, a wording seen once is all there is."""
_TYPE_WORD_UNITS = 5
"""A word that goes with so many relations of a domain names its type: "airport"."""
_DENYING_ACTS = ("no_match", "no_booking")
_SPARE_WORDS = 3
"""Added to each wording's length, so that the shortest is not always the most typical."""
_KEPT_BY_SIZE = (12, 8, 4, 3)
"""How many wordings are kept for a meaning of no fact, one, two, and more."""


@dataclass
class Pattern:
    """Sentences that differ only in their values."""

    domain: str | None
    samples: list[Sample] = field(default_factory=list)
    typicality: float = 0.0

    @property
    def merit(self) -> float:
        return self.typicality + 0.03 * math.log(len(self.samples))

    @property
    def key(self) -> tuple[str, str | None, frozenset[Fact]]:
        return self.samples[0].act, self.domain, frozenset(self.samples[0].facts)


def units_of(act: str, facts: Iterable[Fact]) -> list[str]:
    units = [
        fact_unit(one.relation, None if isinstance(one.value, Slot) else one.value) for one in facts
    ]
    return units if units and act == "inform" else [*units, act_unit(act)]


class Vocabulary:
    """The words that go with each relation and act. Any other word would add something."""

    def __init__(self, samples: Iterable[Sample], language: Language, base: Lexicon | None) -> None:
        roles = word_roles(language, "learning")
        self._function, self._barred = roles["function"], roles["connective"]
        self._negations = Negations(language)
        self._sizes: dict[str, Counter[str | None]] = {}
        self._counts: dict[tuple[str, str], Counter[str | None]] = {}
        company: dict[tuple[str | None, str], Counter[str]] = {}
        for sample in samples:
            words = set(sample.pattern)
            for unit in units_of(sample.act, sample.facts):
                self._sizes.setdefault(unit, Counter())[sample.domain] += 1
                for word in words:
                    self._counts.setdefault((unit, word), Counter())[sample.domain] += 1
            for word in ("", *words):
                company.setdefault((sample.domain, word), Counter()).update(sample.beside)
        # "Room" is usual in a booking only where the same turn is about a hotel.
        self._bound = {
            key
            for key, others in company.items()
            for other, count in others.most_common(1)
            if count >= max(5, 0.9 * others.total())
            and company[key[0], ""][other] < 0.7 * company[key[0], ""].total()
        }
        self._written = {
            (unit, word)
            for entry in base or ()
            if entry.domain is None
            for unit in units_of(entry.act, entry.facts)
            for node in entry.tree.walk()
            for word in words_of(node.lemma)
        }
        self._written_units = {unit for unit, _ in self._written}
        spread = Counter(
            (word, domain) for unit, word in self._counts for domain in self._usual_in(unit, word)
        )
        self._type_words = {
            word for (word, _), units in spread.items() if units >= _TYPE_WORD_UNITS
        }

    def domains(self, sample: Sample) -> list[str | None]:
        """Where the sentence adds nothing: anywhere (None), in its own domain, or nowhere."""
        units = units_of(sample.act, sample.facts)
        is_general = not any(self._is_written_for_others(unit) for unit in units)
        if sample.act in _DENYING_ACTS and not any(map(self._is_denial, sample.pattern)):
            return []
        if any(map(_adds_currency, pairwise(sample.pattern))):
            return []
        for word in set(sample.pattern) - self._function:
            if (sample.domain, word) in self._bound:
                return []
            if _SLOT.fullmatch(word) or any(self._names(unit, word) for unit in units):
                continue
            if word in self._barred:
                return []
            domains = {domain for unit in units for domain in self._usual_in(unit, word)}
            if sample.domain not in domains:
                return []
            is_general = is_general and (len(domains) > 1 or self._is_neutral(units, word))
        return [None if is_general else sample.domain]

    def _is_written_for_others(self, unit: str) -> bool:
        """A university's "director" does not word a film's: the base does that."""
        sizes = self._sizes.get(unit, Counter())
        is_narrow = max(sizes.values(), default=0) >= ONE_DOMAIN_SHARE * sizes.total()
        return is_narrow and unit in self._written_units

    def is_bare(self, sample: Sample) -> bool:
        """Whether it has one fact, and no word that tells which."""
        words = (word for word in sample.pattern if not _SLOT.fullmatch(word))
        return len(sample.facts) == 1 and self._function.issuperset(words)

    def _is_denial(self, word: str) -> bool:
        return any(key in self._negations for key in keys_of(word))

    def _is_neutral(self, units: Sequence[str], word: str) -> bool:
        """Whether a word of one domain may serve all, as its relation has no wording elsewhere."""
        own = (unit for unit in units if any(True for _ in self._usual_in(unit, word)))
        is_only = any(
            len(self._sizes[unit]) == 1 and unit not in self._written_units for unit in own
        )
        return is_only and word not in self._type_words

    def _names(self, unit: str, word: str) -> bool:
        if (unit, word) in self._written:
            return True
        return any(alike(fold(word), fold(part)) for part in name_words(unit))

    def _usual_in(self, unit: str, word: str) -> Iterator[str | None]:
        for domain, count in self._counts.get((unit, word), {}).items():
            if count >= max(2, _LEAST_WORD_SHARE * self._sizes[unit][domain]):
                yield domain


def _adds_currency(pair: tuple[str, str]) -> bool:
    sign, following = pair
    is_sign = len(sign) == 1 and unicodedata.category(sign) == "Sc"
    return is_sign and _SLOT.fullmatch(following) is not None


def _rated(pattern: Pattern, rivals: int, model: WordingModel) -> Pattern | None:
    """The pattern with its typicality, or None where it may be one writer's slip.

    Its typicality is about the share of its phrases that others who said the same have used.
    """
    sample = pattern.samples[0]
    labels = {str(fact.value): value_word(fact.relation) for fact in sample.facts}
    labels |= {str(fact.subject): value_word(NAME) for fact in sample.facts}
    words = [
        labels.get(word, value_word(NAME)) if _SLOT.fullmatch(word) else word
        for word in sample.pattern
    ]
    words += [] if words[-1] == "?" else ["."]
    expectation = model.expectation(units_of(sample.act, sample.facts), pattern.domain)
    *matches, _, _ = expectation.extended(Phrasing(), tuple(words), 0).features
    pattern.typicality = sum(matches) / (4 * (len(words) + _SPARE_WORDS))
    writers = len({one.source[::3] for one in pattern.samples})
    if len(sample.facts) <= 1:
        return pattern if writers >= min(2 + rivals // 400, 1 + rivals // _FEW_RIVALS) else None
    settings = (
        " ".join(words[max(index + shift, 0) : index + shift + 3])
        for index, word in enumerate(words)
        for shift in (-2, -1)
        if is_value(word) and word != value_word(NAME)
    )
    pairs = map(" ".join, pairwise(anonymous(words)))
    is_usual = all(map(expectation.chance, (*settings, *pairs)))
    return pattern if writers > 2 or is_usual else None


def patterns_of(
    samples: Iterable[Sample], vocabulary: Vocabulary, model: WordingModel
) -> list[Pattern]:
    patterns: dict[object, Pattern] = {}
    verdicts: dict[object, list[str | None]] = {}
    for sample in samples:
        identity = sample.act, sample.facts, sample.pattern
        if (identity, sample.domain) not in verdicts:
            is_short = 0 < len(sample.pattern) <= MAX_WORDS
            verdicts[identity, sample.domain] = vocabulary.domains(sample) if is_short else []
        for domain in verdicts[identity, sample.domain]:
            patterns.setdefault((identity, domain), Pattern(domain)).samples.append(sample)
    rivals: Counter[object] = Counter()
    everywhere: Counter[object] = Counter()
    for pattern in patterns.values():
        rivals[pattern.key] += len(pattern.samples)
        everywhere[pattern.key[::2]] += len(pattern.samples)
    rated = (
        _rated(pattern, rivals[pattern.key], model)
        for pattern in patterns.values()
        if not vocabulary.is_bare(pattern.samples[0])
        or len(pattern.samples) >= _LEAST_BARE_SHARE * everywhere[pattern.key[::2]]
    )
    return _of_one_act([pattern for pattern in rated if pattern])


def _of_one_act(patterns: list[Pattern]) -> list[Pattern]:
    """A sentence with no facts belongs to the act that it serves most: "Goodbye" is no welcome."""
    acts: dict[tuple[str, ...], Counter[str]] = {}
    for pattern in patterns:
        first = pattern.samples[0]
        if not first.facts:
            acts.setdefault(first.pattern, Counter())[first.act] += len(pattern.samples)
    return [
        pattern
        for pattern in patterns
        for first in pattern.samples[:1]
        if first.facts or acts[first.pattern].most_common(1)[0][0] == first.act
    ]


def best_patterns(patterns: Sequence[Pattern]) -> list[Pattern]:
    """The most typical wordings of each meaning; of large meanings, only the common ones."""
    meanings: dict[object, list[Pattern]] = {}
    for pattern in patterns:
        meanings.setdefault(pattern.key, []).append(pattern)
    ranked: list[tuple[float, Pattern]] = []
    for group in meanings.values():
        size, total = len(group[0].key[2]), sum(len(one.samples) for one in group)
        group.sort(key=lambda one: -one.merit)
        for rank, pattern in enumerate(group[: _KEPT_BY_SIZE[min(size, 3)]]):
            need = (1000 if size <= 1 and rank < 3 else 1) * total * len(pattern.samples) ** 0.5
            ranked.append((need * pattern.typicality / (1 + rank) ** 2, pattern))
    ranked.sort(key=lambda pair: -pair[0])
    sentences: dict[object, None] = {}
    kept = []
    for _, pattern in ranked:
        sentence = pattern.samples[0].facts, pattern.samples[0].pattern
        if sentence in sentences or len(sentences) < MAX_PATTERNS:
            sentences[sentence] = None
            kept.append(pattern)
    return kept
