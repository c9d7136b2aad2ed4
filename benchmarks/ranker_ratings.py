"""The ranker against people's ratings, cross-validated by meaning, beside its baselines."""

from __future__ import annotations

import argparse
import csv
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import sentplan
from sentplan.formats.text import open_text
from sentplan.mining.texts import TextParser
from sentplan.planning.ranking.features import tree_features
from sentplan.planning.ranking.rankboost import Preference, Ranker, train

FOLDS = 5


class Group(NamedTuple):
    """Texts that were judged against each other, with their mean ratings."""

    meaning: str
    ratings: dict[str, float]


def rows(path: Path) -> Iterator[dict[str, str]]:
    with open_text(path) as stream:
        yield from csv.DictReader(stream)


def personage(path: Path) -> list[Group]:
    groups = defaultdict(dict)
    for row in rows(path):
        groups[row["group"]][row["text"]] = float(row["naturalness"])
    return [Group(*item) for item in groups.items()]


def e2e(path: Path, column: str, raters: slice = slice(None)) -> list[Group]:
    """Only the order within a row counts: a text's rating is the share of the others it beats."""
    units = defaultdict(lambda: defaultdict(list))
    for row in rows(path):
        scores = {row[f"ref{n}"]: float(row[f"{column}{n}"] or 0) for n in range(1, 6)}
        for text, score in scores.items():
            others = [other for rival, other in scores.items() if rival != text]
            if text.strip() and others:
                beaten = fmean((score > other) + (score == other) / 2 for other in others)
                units[row["mr"], row["_unit_id"]][text].append(beaten)
    return [
        Group(meaning, {text: fmean(own[raters] or own) for text, own in texts.items()})
        for (meaning, _), texts in units.items()
    ]


def ordered_pairs(group: Group) -> Iterator[tuple[str, str, float]]:
    ranked = sorted(group.ratings.items(), key=lambda item: -item[1])
    for (better, high), (worse, low) in combinations(ranked, 2):
        if high > low:
            yield better, worse, high - low


def measure(groups: list[Group], score: Callable[[Group, str], float]) -> str:
    """Pairwise accuracy, and the share of the gap from a random pick to the best that is closed."""
    verdicts, picked, chance, best = [], [], [], []
    for group in groups:
        scores = {text: score(group, text) for text in group.ratings}
        for better, worse, _ in ordered_pairs(group):
            verdicts.append(
                (scores[better] > scores[worse]) + (scores[better] == scores[worse]) / 2
            )
        top = max(scores.values())
        picked.append(fmean(group.ratings[text] for text in scores if scores[text] == top))
        chance.append(fmean(group.ratings.values()))
        best.append(max(group.ratings.values()))
    closed = (fmean(picked) - fmean(chance)) / (fmean(best) - fmean(chance))
    return f"pairwise {fmean(verdicts):.1%}, gap closed {closed:.1%}"


def cross_validated(groups: list[Group], features: dict, rounds: int) -> dict[str, Ranker]:
    """For each meaning, a ranker that has seen none of its texts' ratings."""
    meanings = list(dict.fromkeys(group.meaning for group in groups))
    rankers = {}
    for fold in range(FOLDS):
        held_out = set(meanings[fold::FOLDS])
        seen = [group for group in groups if group.meaning not in held_out]
        texts = list(dict.fromkeys(text for group in seen for text in group.ratings))
        number = {text: index for index, text in enumerate(texts)}
        preferences = [
            Preference(number[better], number[worse], gap)
            for group in seen
            for better, worse, gap in ordered_pairs(group)
        ]
        ranker = train([features[text] for text in texts], preferences, rounds=rounds)
        rankers |= dict.fromkeys(held_out, ranker)
    return rankers


def report(name: str, groups: list[Group], features: dict, rounds: int) -> None:
    shipped = Ranker.read(sentplan.language("en").table("planning_ranker")[1:])
    rankers = cross_validated(groups, features, rounds)
    scorers = {
        "trained": lambda group, text: rankers[group.meaning].score_features(features[text]),
        "shortest text": lambda group, text: -len(text),
        "shipped default": lambda group, text: shipped.score_features(features[text]),
    }
    print(f"{name}: {len(groups)} groups")
    for label, score in scorers.items():
        print(f"  {label:16}{measure(groups, score)}")


def report_agreement(path: Path, column: str) -> None:
    """How well one rater predicts the others, which shows how noisy the ratings are."""
    others = e2e(path, column, slice(1, None))
    first = {id(group): own for group, own in zip(others, e2e(path, column, slice(1)), strict=True)}
    agreement = measure(others, lambda group, text: first[id(group)].ratings[text])
    print(f"{path.name}, one rater against the others: {agreement}")


def read_sets(folder: Path) -> dict[str, list[Group]]:
    return {
        "PERSONAGE naturalness": personage(folder / "personage_rated.csv.gz"),
        "E2E naturalness": e2e(folder / "e2e_naturalness.csv.gz", "natur"),
        "E2E quality": e2e(folder / "e2e_quality.csv.gz", "quality"),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--rounds", type=int, default=200)
    arguments = parser.parse_args()
    sets = read_sets(arguments.data / "planning")
    texts = list(dict.fromkeys(t for groups in sets.values() for g in groups for t in g.ratings))
    trees = TextParser(sentplan.language("en")).trees_of_all(texts)
    features = dict(zip(texts, map(tree_features, trees), strict=True))
    for name, groups in sets.items():
        report(name, groups, features, arguments.rounds)
    report_agreement(arguments.data / "planning/e2e_naturalness.csv.gz", "natur")
    report_agreement(arguments.data / "planning/e2e_quality.csv.gz", "quality")


if __name__ == "__main__":
    main()
