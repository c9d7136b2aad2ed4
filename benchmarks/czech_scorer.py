"""Train the bundled Czech form scorer: `python -m benchmarks.czech_scorer [--data DIR]`.

It learns from three openly licensed sets: CS-Rest train, UD Czech CAC dev, and the training
part of the Czech restaurant reviews.
"""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path

import sentplan
from benchmarks import czech_data
from sentplan.realization.forms import Candidate, Example, Gap, train_scorer
from sentplan.tree.conllu import Token


def training_examples(data: Path, treebank: Sequence[list[Token]]) -> list[Example]:
    cs = sentplan.language("cs")
    mentions = czech_data.restaurant_mentions(data, "train")
    verbs = [
        one
        for one in mentions
        if one.slot == "good_for_meal" and one.lemma.split()[0].endswith("t")
    ]
    names = dict.fromkeys(one.lemma.rstrip("0123456789 ") for one in mentions if one not in verbs)
    restaurants = dict.fromkeys(czech_data.restaurant_sentences(data))
    sentences = [*restaurants, *czech_data.review_sentences(data), *treebank]
    # The grammar lists no forms for a verb, so these teach the scorer to read untagged ones.
    untagged = [
        Example(one.left, Gap(tuple(map(Candidate, one.candidates))), one.right, one.gold)
        for one in verbs
    ]
    return [*cs.module("form_examples").examples(cs, sentences, names), *untagged]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=czech_data.DEFAULT_DATA)
    parser.add_argument("--epochs", type=int, default=2)
    parser.add_argument("-o", "--output", type=Path)
    args = parser.parse_args()
    examples = training_examples(args.data, czech_data.treebank(args.data, "dev"))
    scorer = train_scorer("context", examples=examples, epochs=args.epochs)
    scorer.save(args.output or sentplan.language("cs").module("morphology.filling").BUNDLED_SCORER)


if __name__ == "__main__":
    main()
