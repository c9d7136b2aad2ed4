"""Train the bundled Czech form scorer: `python -m benchmarks.czech_scorer [--data DIR]`.

It learns from three openly licensed sets: CS-Rest train, UD Czech CAC dev, and the training
part of the Czech restaurant reviews.
"""

from __future__ import annotations

import argparse
from pathlib import Path

import sentplan
from benchmarks import czech_data
from sentplan.realization.forms import Example, train_scorer


def training_examples(data: Path) -> list[Example]:
    cs = sentplan.language("cs")
    names = dict.fromkeys(
        mention.lemma.rstrip("0123456789 ")
        for mention in czech_data.restaurant_mentions(data, "train")
        if not mention.lemma.endswith("t") or not mention.lemma.islower()
    )
    sentences = [
        *dict.fromkeys(czech_data.restaurant_sentences(data)),
        *czech_data.review_sentences(data),
        *czech_data.treebank(data, "dev"),
    ]
    return list(cs.module("form_examples").examples(cs, sentences, names))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=czech_data.DEFAULT_DATA)
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("-o", "--output", type=Path)
    args = parser.parse_args()
    scorer = train_scorer("context", examples=training_examples(args.data), epochs=args.epochs)
    scorer.save(args.output or sentplan.language("cs").module("morphology.filling").BUNDLED_SCORER)


if __name__ == "__main__":
    main()
