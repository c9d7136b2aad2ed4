"""The weights of the planner's choices, fitted to references that were kept out of learning."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from sentplan.errors import SentplanError
from sentplan.extras import needs_extra
from sentplan.formats.corpora import Example
from sentplan.lexicon import Lexicon
from sentplan.planning import Generator
from sentplan.planning.learned.phrases import LONGEST_PHRASE, phrases, words_of
from sentplan.planning.learned.wording import FEATURES
from sentplan.planning.style import DEFAULT_WEIGHTS
from sentplan.realization import Language

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray

ROUNDS = 2

START_WEIGHTS: Mapping[str, float] = {
    "estimate": 1.0,
    "phrase:1": 0.5,
    "phrase:2": 1.0,
    "phrase:3": 1.3,
    "phrase:4": 1.2,
    "phrase_at_value:2": 1.2,
    "phrase_at_value:3": 1.2,
    "phrase_at_value:4": 1.0,
    "loose_phrase:2": 0.6,
    "loose_phrase:3": 0.6,
    "loose_phrase:4": 0.4,
    "token": -1.5,
    "strange_pair": -0.3,
    "unseen_rank": -1.5,
    "filler": -0.5,
    "entry_cost": -0.3,
    "rarity": -0.3,
}

_LONE_TOKEN_WEIGHT = -0.7
_SEARCH = {"beam": 6, "entries": 8, "finalists": 1, "margin": 12}
# The weights of faults stay as they are: no score is worth a clumsy or ambiguous sentence.
_TUNED = (*FEATURES, "filler", "entry_cost", "rarity", "multi_fact:learned", "skip", "load", "long")
_TUNED_KINDS = ("op:", "derived:")
_NEVER_A_GAIN = ("load", "long")
_MENTIONS = ("name_again", "pronoun", "description", "possessive", "again:pronoun")
_ALTERNATIVES = 6
_STEPS, _STEP_SIZE = 150, 0.02
_PULL = 0.002
"""How strongly a weight is drawn back to where it started."""


class _Candidate(NamedTuple):
    features: Mapping[str, float]
    counts: tuple[float, ...]
    """Matches and totals for each length of phrase, then the length of the nearest reference."""


def start_weights(writers: int) -> dict[str, float]:
    """With one reference to a meaning every chance is lower, and so is the price of a word."""
    return {**START_WEIGHTS, **({"token": _LONE_TOKEN_WEIGHT} if writers == 1 else {})}


def style_of(weights: Mapping[str, float], order: Mapping[str, float]) -> dict[str, object]:
    return {"weights": dict(weights), "order": dict(order), **_SEARCH}


def tuned_weights(
    lexicon: Lexicon,
    language: Language,
    start: Mapping[str, float],
    order: Mapping[str, float],
    examples: Sequence[Example],
    advance: Callable[[float], None],
) -> dict[str, float]:
    """Each round adds the alternatives under the last weights, and fits the weights to all."""
    weights = dict(start)
    pools: list[dict[str, _Candidate]] = [{} for _ in examples]
    for _ in range(ROUNDS):
        styled = replace(lexicon, models={**lexicon.models, "style": style_of(weights, order)})
        generator = Generator([styled], language)
        for example, pool in zip(examples, pools, strict=True):
            _add_candidates(generator, example, pool)
            advance(1)
        if any(pools):
            weights |= _fitted([list(pool.values()) for pool in pools if pool], weights)
    return weights


def _add_candidates(generator: Generator, example: Example, pool: dict[str, _Candidate]) -> None:
    try:
        alternatives = generator.alternatives(example.meaning, _ALTERNATIVES)
    except SentplanError:
        return
    references = [words_of(text) for text in example.references]
    allowed: Counter[str] = Counter()
    for words in references:
        allowed |= Counter(phrases(words))
    for utterance in alternatives:
        words = words_of(utterance.text)
        matches = [0.0] * LONGEST_PHRASE
        for phrase, count in (Counter(phrases(words)) & allowed).items():
            matches[phrase.count(" ")] += count
        totals = [max(len(words) - length, 0) for length in range(LONGEST_PHRASE)]
        nearest = min((abs(len(one) - len(words)), len(one)) for one in references)[1]
        pool[utterance.text] = _Candidate(utterance.features, (*matches, *totals, nearest))


def _is_tuned(name: str) -> bool:
    return (
        name in _TUNED
        or name in _MENTIONS
        or (name.startswith(_TUNED_KINDS) and name.count(":") == 1)
    )


def _fitted(pools: list[list[_Candidate]], weights: Mapping[str, float]) -> dict[str, float]:
    """Gradient ascent on the BLEU to expect if each candidate were drawn by its score."""
    with needs_extra("mine"):
        import numpy

    candidates = [one for pool in pools for one in pool]
    names = sorted({name for one in candidates for name in one.features if _is_tuned(name)})
    start = {**DEFAULT_WEIGHTS, **START_WEIGHTS}
    features = numpy.array([[one.features.get(name, 0.0) for name in names] for one in candidates])
    fixed = numpy.array(
        [
            sum(
                start.get(name, 0.0) * count
                for name, count in one.features.items()
                if not _is_tuned(name)
            )
            for one in candidates
        ]
    )
    counts = numpy.array([one.counts for one in candidates])
    owners = numpy.repeat(numpy.arange(len(pools)), list(map(len, pools)))
    firsts = numpy.flatnonzero(numpy.diff(owners, prepend=-1))
    origin = numpy.array([start.get(name, 0.0) for name in names])
    current = numpy.array([weights.get(name, start.get(name, 0.0)) for name in names])
    ceilings = numpy.array([0.0 if name in _NEVER_A_GAIN else numpy.inf for name in names])
    energy = numpy.zeros(len(names))
    for step in range(1, _STEPS + 1):
        scores = features @ current + fixed
        chances = numpy.exp(scores - numpy.maximum.reduceat(scores, firsts)[owners])
        chances /= numpy.add.reduceat(chances, firsts)[owners]
        gains = counts @ _slope(chances @ counts)
        gains -= numpy.add.reduceat(chances * gains, firsts)[owners]
        gradient = (chances * gains) @ features - _PULL * (current - origin)
        energy += (gradient**2 - energy) / min(step, 20)
        current += _STEP_SIZE * gradient / (numpy.sqrt(energy) + 1e-6)
        current = numpy.minimum(current, ceilings)
    return {name: round(float(weight), 3) for name, weight in zip(names, current, strict=True)}


def _slope(counts: NDArray[float64]) -> NDArray[float64]:
    """How the logarithm of BLEU changes with each count."""
    slope = 1 / (LONGEST_PHRASE * (counts + 1))
    slope[LONGEST_PHRASE:] *= -1
    length, wanted = counts[LONGEST_PHRASE] + 1, counts[-1] + 1
    # The brevity penalty comes on gradually, so that the length settles beside its edge.
    shortness = min(max((wanted / length - 0.98) / 0.03, 0.0), 1.0)
    slope[LONGEST_PHRASE] += shortness * wanted / length**2
    slope[-1] = -shortness / length
    return slope
