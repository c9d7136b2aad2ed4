"""Trains the English grammar's default ranker, and writes grammars/en/planning_ranker.tsv.

It learns from three kinds of pair:
- two plans for a meaning of the Enriched E2E development set, of which one groups the facts into
  sentences more as the references do, and shares more of their character n-grams;
- two references of one such meaning, of which one is nearer to all the others;
- the model-labelled pairs of ranker_preferences.tsv.
"""

from __future__ import annotations

import argparse
import tarfile
from collections.abc import Iterator
from itertools import combinations, islice
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from lxml import etree
from sacrebleu import sentence_chrf

import sentplan
from sentplan.files import replacing
from sentplan.mining.texts import TextParser
from sentplan.planning import Plan
from sentplan.planning.ranking.features import plan_features, tree_features
from sentplan.planning.ranking.rankboost import Preference, train
from sentplan.planning.ranking.teaching import varied_plans
from sentplan.realization.grammar import read_table

PLANS, LEAST_GAP, ROUNDS = 8, 0.05, 120
LABELLED_STRENGTH = 3.0
# The search's weights already keep out what is awkward. The ranker decides between close plans.
SCALE = 0.3
# Words of one domain would not carry over to another, so these kinds of feature are left out.
LEXICAL = ("w ", "head ")
HEADER = """\
# The default ranker: each rule adds its weight where a feature's count reaches the threshold.
# Written by `python -m benchmarks.ranker_default`, from model-labelled preferences and from the
# Enriched E2E data (Castro Ferreira et al. 2021; Novikova, Dušek and Rieser 2017; CC BY-SA 4.0).
feature\tthreshold\tweight
"""


class Example(NamedTuple):
    record: dict[str, str]
    texts: list[str]
    groupings: list[list[set[str]]]
    """For each text, the attributes of each of its sentences."""


def read_examples(path: Path) -> Iterator[Example]:
    with tarfile.open(path) as archive:
        for member in sorted(archive.getmembers(), key=lambda member: member.name):
            if not member.name.endswith(".xml"):
                continue
            for entry in etree.parse(archive.extractfile(member)).iter("entry"):
                record = {slot.get("attribute"): slot.get("value") for slot in entry.find("source")}
                targets = [one for one in entry.iter("target") if one.findtext("text")]
                groupings = [
                    [{slot.get("attribute") for slot in one} for one in target.iter("sentence")]
                    for target in targets
                ]
                if len(targets) > 3 and "name" in record:
                    yield Example(record, [one.findtext("text") for one in targets], groupings)


def grouping_agreement(plan: Plan, example: Example, names: dict[str, str]) -> float:
    """How often the references join and part each two facts as the plan does."""
    sentence_of, sentence = {}, 0
    for step in plan.steps:
        sentence += step.operation == "period"
        sentence_of |= {names[point.relation]: sentence for point in step.option.points}
    return fmean(
        (sentence_of[first] == sentence_of[second]) == any({first, second} <= one for one in own)
        for first, second in combinations(sentence_of, 2)
        for own in example.groupings
    )


class Pairs:
    def __init__(self) -> None:
        self.items, self.preferences = [], []

    def add(self, scored: list[tuple[dict, float]], strength: float | None = None) -> None:
        """Alternatives, each as its features and its merit."""
        start = len(self.items)
        for features, _ in scored:
            self.items.append({n: c for n, c in features.items() if not n.startswith(LEXICAL)})
        ranked = sorted(enumerate(scored, start), key=lambda item: -item[1][1])
        for (better, (_, high)), (worse, (_, low)) in combinations(ranked, 2):
            if high - low > LEAST_GAP:
                self.preferences.append(Preference(better, worse, strength or high - low))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    examples = list(read_examples(parser.parse_args().data / "planning/enriched_e2e_dev.tar.gz"))
    nlg, pairs = sentplan.load("restaurant"), Pairs()
    parse = TextParser(nlg.language).trees_of_all
    for example in examples:
        names = {nlg.repertoire.relation(slot).name: slot for slot in example.record}
        scored = []
        for text, plan in islice(varied_plans(nlg, example.record), PLANS):
            overlap = sentence_chrf(text, example.texts).score / 100
            merit = (grouping_agreement(plan, example, names) + overlap) / 2
            scored.append((plan_features(plan), merit))
        pairs.add(scored)
        texts = example.texts[:PLANS]
        centrality = (
            fmean(sentence_chrf(text, [other]).score for other in texts if other is not text) / 100
            for text in texts
        )
        trees = parse(texts)
        pairs.add([(tree_features(t), c) for t, c in zip(trees, centrality, strict=True)])
    for labelled in read_table(Path(__file__).with_name("ranker_preferences.tsv")):
        better, worse = map(tree_features, parse(labelled))
        pairs.add([(better, 1.0), (worse, 0.0)], LABELLED_STRENGTH)
    ranker = train(pairs.items, pairs.preferences, rounds=ROUNDS, least_items=20)
    lines = (
        f"{name}\t{threshold:g}\t{weight * SCALE:.4f}\n" for name, threshold, weight in ranker.rules
    )
    with replacing(nlg.language.folder / "planning_ranker.tsv") as stream:
        stream.write((HEADER + "".join(lines)).encode())
    print(
        f"{len(ranker.rules)} rules from {len(pairs.preferences)} pairs of {len(examples)} meanings"
    )


if __name__ == "__main__":
    main()
