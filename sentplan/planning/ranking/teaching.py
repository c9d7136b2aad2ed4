"""Teaching the planner a style: write alternatives out, have them rated, train on the ratings."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from math import exp
from typing import NamedTuple

from sentplan.errors import InputError
from sentplan.files import StrPath, replacing
from sentplan.formats.spreadsheets import csv_bytes
from sentplan.lexicon import Lexicon
from sentplan.meaning.reading import MeaningLike, read_meaning
from sentplan.planning.generator import Generator
from sentplan.planning.plan import Plan
from sentplan.planning.ranking.features import Counts, plan_features, tree_features
from sentplan.planning.ranking.judgements import (
    RATING_COLUMNS,
    Judgement,
    Table,
    read_judgements,
)
from sentplan.planning.ranking.rankboost import Preference, train
from sentplan.planning.style import DEFAULT_WEIGHTS, SAFEGUARDS, Weights
from sentplan.planning.typed import read_typed_meaning
from sentplan.tree import Node

Parse = Callable[[str], Sequence[Node]]
"""The deep tree of each sentence of a text."""

# Raters need plans that really differ, so these are drawn much further from the best than seeds.
_HEAT = 3.0
_MOST_DRAWS = 300
_LISTED = 60
_EPOCHS, _STEP, _PULL = 60, 0.5, 0.002
_WIDER_SEARCH = {"beam": 6, "entries": 4, "finalists": 6, "margin": 3.0}


class Lesson(NamedTuple):
    lexicon: Lexicon
    """The generator's lexicon with the new style and ranker."""
    pairs: int
    skipped: int
    """Pairs with a text that the planner does not give, and that no parser was given for."""
    accuracy_before: float
    accuracy_after: float
    """The share of the pairs that are ordered right. They are the training data."""


def varied_plans(generator: Generator, meaning: MeaningLike) -> Iterator[tuple[str, Plan]]:
    """Distinct texts with their plans: the best, then ones far from it, then ones near it."""
    content = generator.reader.read(read_meaning(meaning))
    planner = generator.planner

    def plans() -> Iterator[Plan]:
        yield planner.best(content)
        yield from (planner.sampled(content, seed, heat=_HEAT) for seed in range(_MOST_DRAWS // 10))
        yield from planner.many(content, _LISTED)
        for seed in range(_MOST_DRAWS // 10, _MOST_DRAWS):
            yield planner.sampled(content, seed, heat=_HEAT)

    seen = set()
    for plan in plans():
        text = plan.draft.text(content.values)
        if text not in seen:
            seen.add(text)
            yield text, plan


def write_alternatives(
    generator: Generator,
    meanings: Iterable[str | Mapping[str, object] | Sequence[object]],
    output: StrPath,
    n: int = 6,
) -> int:
    """A CSV file with up to n wordings of each meaning and an empty rating. Gives their number."""
    if not isinstance(n, int) or not 2 <= n <= _MOST_DRAWS // 10:
        raise InputError(
            f"n cannot be {n!r}. Ask for 2 to {_MOST_DRAWS // 10} wordings of a meaning."
        )
    rows: list[Sequence[str]] = [RATING_COLUMNS]
    for meaning in meanings:
        cell = meaning if isinstance(meaning, str) else _as_json(meaning)
        texts = [text for text, _ in islice(varied_plans(generator, read_typed_meaning(cell)), n)]
        # In alphabetical order, so that raters cannot tell the planner's favourite.
        rows += [(cell, text, "") for text in sorted(texts)]
    with replacing(output) as stream:
        stream.write(csv_bytes(rows))
    return len(rows) - 1


def train_ranker(
    generator: Generator, judgements: Table, *, parse: Parse | None = None, rounds: int = 100
) -> Lesson:
    """Fit the search's weights to the judgements, and then RankBoost to what they leave.

    A text that a rater wrote or edited has no plan. It is used if `parse` is given.
    """
    pairs = read_judgements(judgements, generator.language.encodings)
    plans = _recovered(generator, pairs)
    planned = [pair for pair in pairs if _sides(pair) <= plans.keys()]
    parsed = [pair for pair in pairs if not _sides(pair) <= plans.keys()] if parse else []
    if not planned and not parsed:
        raise InputError(
            "This lexicon gives none of the judged texts. Rate the output of `sentplan "
            "alternatives` for the same lexicon, or pass --parse to learn from other texts."
        )
    old = generator.planner.style.weights
    differences = [
        (
            _difference(plans[p.meaning, p.better].features, plans[p.meaning, p.worse].features),
            p.strength,
        )
        for p in planned
    ]
    weights = _fitted(old, differences)

    numbers: dict[tuple[bool, str, str], int] = {}
    items: list[Counts] = []
    offsets: list[float] = []
    before: list[float] = []

    def item(is_planned: bool, meaning: str, text: str) -> int:
        if (is_planned, meaning, text) not in numbers:
            numbers[is_planned, meaning, text] = len(items)
            plan = plans[meaning, text] if is_planned else None
            items.append(
                plan_features(plan) if plan else tree_features(parse(text) if parse else ())
            )
            offsets.append(_weighed(plan.features, weights) if plan else 0.0)
            before.append(_weighed(plan.features, old) if plan else 0.0)
        return numbers[is_planned, meaning, text]

    preferences = [
        Preference(item(flag, p.meaning, p.better), item(flag, p.meaning, p.worse), p.strength)
        for flag, group in ((True, planned), (False, parsed))
        for p in group
    ]
    ranker = train(items, preferences, offsets=offsets, rounds=min(rounds, len(preferences) // 4))
    after = [
        offset + ranker.score_features(own) for offset, own in zip(offsets, items, strict=True)
    ]
    lexicon = generator.lexicon
    changed = {
        name: round(w, 4)
        for name, w in sorted(weights.items())
        if w != DEFAULT_WEIGHTS.get(name, 0)
    }
    style = {**_WIDER_SEARCH, **lexicon.models.get("style", {}), "weights": changed}
    models = {**lexicon.models, "style": style, "ranker": [list(rule) for rule in ranker.rules]}
    accuracies = (_accuracy(scores, preferences) for scores in (before, after))
    skipped = len(pairs) - len(preferences)
    return Lesson(replace(lexicon, models=models), len(preferences), skipped, *accuracies)


def _sides(pair: Judgement) -> set[tuple[str, str]]:
    return {(pair.meaning, pair.better), (pair.meaning, pair.worse)}


def _recovered(generator: Generator, pairs: list[Judgement]) -> dict[tuple[str, str], Plan]:
    """The plan of each judged text, found by planning its meaning again."""
    wanted: dict[str, set[str]] = {}
    for pair in pairs:
        wanted.setdefault(pair.meaning, set()).update((pair.better, pair.worse))
    plans = {}
    for meaning, texts in wanted.items():
        for text, plan in varied_plans(generator, read_typed_meaning(meaning)):
            if text in texts:
                plans[meaning, text] = plan
                texts.remove(text)
            if not texts:
                break
    return plans


def _difference(better: Mapping[str, float], worse: Mapping[str, float]) -> Counts:
    changes = {name: better.get(name, 0) - worse.get(name, 0) for name in (*better, *worse)}
    return {name: change for name, change in changes.items() if change}


def _fitted(start: Weights, differences: list[tuple[Counts, float]]) -> Weights:
    """Pairwise logistic regression by AdaGrad, pulled towards the weights that it starts from."""
    weights = Weights(start)
    squares: Counts = {}
    for _ in range(_EPOCHS):
        slopes: Counts = {}
        for difference, strength in differences:
            error = strength / (1 + exp(min(_weighed(difference, weights), 30)))
            for name, change in difference.items():
                slopes[name] = slopes.get(name, 0) + error * change / len(differences)
        for name, slope in slopes.items():
            if name not in SAFEGUARDS:
                # A feature of one entry or relation needs more evidence than a general one.
                slope -= (
                    _PULL * (1 if name in DEFAULT_WEIGHTS else 10) * (weights[name] - start[name])
                )
                squares[name] = squares.get(name, 1e-4) + slope * slope
                weights[name] += _STEP * slope / squares[name] ** 0.5
    return weights


def _weighed(features: Mapping[str, float], weights: Weights) -> float:
    return sum(weights[name] * count for name, count in features.items())


def _accuracy(scores: Sequence[float], preferences: Sequence[Preference]) -> float:
    right = sum((scores[b] > scores[w]) + (scores[b] == scores[w]) / 2 for b, w, _ in preferences)
    return right / len(preferences)


def _as_json(meaning: object) -> str:
    try:
        return json.dumps(meaning, ensure_ascii=False)
    except TypeError:
        raise InputError(
            f"Cannot write {meaning!r} in a cell. Give acts, or records of strings and numbers."
        ) from None
