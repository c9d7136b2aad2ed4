"""The rating of a wording, from its own occurrences and those of its parts.

A wording has a true value between 1 and 5. A reviewer who uses it gives stars near that value, and
otherwise as the whole corpus does. So five stars prove little where most reviews give five.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sentplan.mining.reviews.claims import Grade
from sentplan.mining.reviews.filters import STARS, UNKNOWN_WORDS, Dropped
from sentplan.mining.reviews.meanings import MIDDLE, Reading
from sentplan.mining.reviews.vocabulary import Vocabulary

Floats = NDArray[np.float64]
Votes = Counter[int]

STAR_SPREAD = 0.9
"""How far a reviewer's stars usually lie from the value of the words."""
STRAY_STARS = 0.03
"""The weight of stars that have nothing to do with the words."""
PRIOR_SPREAD = 0.3
MAX_SHIFT = 0.33
"""How far a corpus can move a wording from what the tables say of its words."""
MAX_VOTES = 40
"""Votes beyond this many add no certainty, since the model is not exact."""
UNLISTED_ODDS = 50.0
"""How much likelier than chance its votes must be for an unlisted word to count as an opinion."""
UNLISTED_VOTES = 4
NEGATED_RATING = 2.1

_VALUES = np.linspace(0.6, 5.4, 49)
_RATINGS = np.arange(1, 6)
_NEAREST = np.clip(np.floor(_VALUES + 0.5 + 1e-9), 1, 5).astype(int)


class Rating(NamedTuple):
    stars: int
    confidence: float
    value: float
    """The estimate before rounding."""


def whole_stars(stars: float) -> int:
    return int(stars + 0.5)


def contradicts(rating: int, stars: int) -> bool:
    return (rating - MIDDLE) * (stars - MIDDLE) < 0


class Rater:
    """`corpus` holds the votes of all reviews on each relation."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        corpus: Mapping[str, Votes],
        votes: Sequence[tuple[Reading, Votes]],
    ) -> None:
        self._vocabulary = vocabulary
        self._odds = {relation: _log_odds(counts) for relation, counts in corpus.items()}
        # One opinion has one rating, whatever noun it is said of and wherever it stands.
        self._by_phrase: dict[object, Votes] = {}
        self._by_word: dict[tuple[str, str], Votes] = {}
        self._estimates: dict[object, Rating] = {}
        for reading, own in votes:
            claim = reading.claim
            if claim.slot:
                continue
            self._by_phrase.setdefault(_phrase(reading), Counter()).update(own)
            if _is_plain(reading):
                word = reading.relation, claim.grades[0].word
                self._by_word.setdefault(word, Counter()).update(own)

    def rate(self, reading: Reading, own: Votes) -> Rating:
        """`own` are the votes of the reviews that use this very wording."""
        phrase = _phrase(reading)
        if phrase not in self._estimates:
            self._estimates[phrase] = self._estimate(reading, self._by_phrase.get(phrase, own))
        stars, certainty, value = self._estimates[phrase]
        support, against = _for_and_against(stars, own)
        return Rating(stars, round(certainty * (support + 1) / (support + against + 2), 3), value)

    def confirm(self, reading: Reading, stars: int, own: Votes) -> None:
        """Drop a wording whose own reviews do not bear its rating out."""
        support, against = _for_and_against(stars, own)
        if not support or (against >= support and not self._is_skew(reading, stars, own)):
            given = ", ".join(f"{count} gave {n}" for n, count in sorted(own.items()))
            reason = f"Its words mean {stars}, but of its reviews {given or 'none rates that'}."
            raise Dropped(STARS, reason)

    def _is_skew(self, reading: Reading, stars: int, own: Votes) -> bool:
        """Where nearly every review is glowing, so are many of those that hold a complaint."""
        evidence = self._evidence(reading.relation, own)[stars == _NEAREST]
        return own.total() >= UNLISTED_VOTES and bool(evidence.max() > 0)

    def _estimate(self, reading: Reading, votes: Votes) -> Rating:
        listed = self._composed(reading, from_votes=False)
        # A plain word's votes are its phrase's, and must not count twice.
        expected = listed if _is_plain(reading) else self._composed(reading, from_votes=True)
        belief = self._belief(reading.relation, listed, expected, votes)
        value = float(belief @ _VALUES)
        stars = min(5, max(1, whole_stars(value)))
        return Rating(stars, float(belief[stars == _NEAREST].sum()), value)

    def _composed(self, reading: Reading, from_votes: bool) -> float:
        """The value that the parts of the wording lead one to expect."""
        claim = reading.claim
        values = []
        for grade, sense in zip(claim.grades, reading.senses, strict=True):
            votes = self._by_word.get((reading.relation, grade.word), Counter())
            value = (
                self._unlisted(reading.relation, grade, votes) if sense is None else sense.rating
            )
            if claim.negated:
                if not 3.5 <= value <= 4.6:
                    raise Dropped(UNKNOWN_WORDS, f"To deny {grade.word!r} leaves the rating open.")
                return NEGATED_RATING
            if from_votes:
                value = float(self._belief(reading.relation, value, value, votes) @ _VALUES)
            force = self._vocabulary.degrees[grade.degree].force if grade.degree else 1
            values.append(min(5.0, max(1.0, MIDDLE + force * (value - MIDDLE))))
        return _together(values, claim.contrast)

    def _unlisted(self, relation: str, grade: Grade, votes: Votes) -> float:
        evidence = self._evidence(relation, votes)
        likelihood = np.exp(evidence)
        value = float(likelihood @ _VALUES / likelihood.sum())
        if (
            votes.total() < UNLISTED_VOTES
            or likelihood.mean() < UNLISTED_ODDS
            or abs(value - MIDDLE) < 0.7
        ):
            raise Dropped(UNKNOWN_WORDS, f"Too few reviews show what {grade.word!r} means.")
        if get_close_matches(grade.word, self._vocabulary.senses, 1, 0.85):
            raise Dropped(UNKNOWN_WORDS, f"{grade.word!r} looks misspelt.")
        return min(5.0, max(1.0, value))

    def _belief(self, relation: str, listed: float, expected: float, votes: Votes) -> Floats:
        weight = self._evidence(relation, votes) - (_VALUES - expected) ** 2 / (2 * PRIOR_SPREAD**2)
        belief: Floats = np.exp(weight - weight.max()) * (np.abs(_VALUES - listed) <= MAX_SHIFT)
        return belief / float(belief.sum())

    def _evidence(self, relation: str, votes: Votes) -> Floats:
        """For each value, the log odds of these votes against those of reviews picked at random."""
        counts = np.array([votes[stars] for stars in range(1, 6)], dtype=float)
        odds: Floats = counts @ self._odds[relation]
        return odds * min(1.0, MAX_VOTES / max(votes.total(), 1))


def _for_and_against(rating: int, votes: Votes) -> tuple[int, int]:
    support = sum(count for stars, count in votes.items() if abs(rating - stars) <= 1)
    return support, sum(count for stars, count in votes.items() if contradicts(rating, stars))


def _is_plain(reading: Reading) -> bool:
    first, *others = reading.claim.grades
    return not (others or first.degree or reading.claim.negated)


def _phrase(reading: Reading) -> object:
    claim = reading.claim
    return reading.relation, claim.grades, reading.senses, claim.negated, claim.contrast


def _log_odds(corpus: Votes) -> Floats:
    """By stars given and by true value: how much likelier those stars are than in any review."""
    shares = np.array([corpus[stars] + 1.0 for stars in range(1, 6)]) / (corpus.total() + 5)
    near = np.exp(-((_RATINGS[:, None] - _VALUES) ** 2) / (2 * STAR_SPREAD**2)) + STRAY_STARS
    odds: Floats = np.log(near / (shares @ near))
    return odds


def _together(values: Sequence[float], contrast: bool) -> float:
    low, high = min(values), max(values)
    if contrast:
        if not (1.8 <= low <= 2.9 and 3.1 <= high <= 4.7):
            raise Dropped(UNKNOWN_WORDS, "Its two sides do not balance to one rating.")
        return MIDDLE
    if low < MIDDLE - 0.2 < MIDDLE + 0.2 < high or high - low > 1.0:
        raise Dropped(UNKNOWN_WORDS, "Its parts mean different ratings.")
    # The strongest word sets the tone of a list.
    return high if high - MIDDLE > MIDDLE - low else low
