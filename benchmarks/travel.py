"""The `travel` lexicon on MultiWOZ's system turns, with one reference each and no training."""

from __future__ import annotations

import argparse
from collections import Counter
from pathlib import Path

import sentplan
from sentplan.evaluation.overlap import bleu, chrf
from sentplan.formats.corpora import read_corpus


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--split", choices=("valid", "test"), default="valid")
    args = parser.parse_args()

    examples = list(read_corpus([args.data / "multiwoz" / f"{args.split}.csv.gz"], "multiwoz"))
    nlg = sentplan.load("travel")
    outputs, refusals = [], Counter[str]()
    for example in examples:
        try:
            outputs.append(nlg.say(example.meaning).text)
        except sentplan.SentplanError as error:
            outputs.append("")
            refusals[str(error)] += 1
    references = [example.references for example in examples]
    print(f"{len(examples)} turns, {refusals.total()} refused and scored as empty")
    print(f"BLEU {bleu(outputs, references):.1f}, chrF++ {chrf(outputs, references):.1f}")
    for message, count in refusals.most_common(10):
        print(f"{count:5}  {message}")


if __name__ == "__main__":
    main()
