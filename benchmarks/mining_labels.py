"""Model-labelled quality of mined entries, and a blind comparison with written ones.

`--sample NAME` prints entries to label. The labels are kept by entry id in mining_labels.tsv.
"""

import csv
import random
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from benchmarks.mining_data import arguments, mined, mined_entries, print_table, share
from sentplan.lexicon.sources import open_lexicon

LABELS = Path(__file__).with_suffix(".tsv")
FILES = ("portland", "hotels", "lounges")
BLIND = "blind"
SAMPLE_SIZE = 200
PER_RATING = 3
SEED = 5


def sample(data, name):
    chooser = random.Random(SEED)
    if name != BLIND:
        entries = sorted(mined_entries(mined(data, name)), key=lambda entry: entry.id)
        return chooser.sample(entries, SAMPLE_SIZE)
    found = by_rating(mined_entries(mined(data, "portland")))
    written = by_rating(open_lexicon("restaurant"))
    chosen = []
    for rating, entries in sorted(found.items()):
        count = min(PER_RATING, len(entries), len(written[rating]))
        chosen += chooser.sample(entries, count) + chooser.sample(written[rating], count)
    chooser.shuffle(chosen)
    return chosen


def by_rating(entries):
    groups = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry.id):
        if entry.act == "inform" and len(entry.facts) == 1 and type(entry.facts[0].value) is int:
            groups[entry.facts[0][1:]].append(entry)
    return groups


def meaning(entry):
    return " ".join(f"{fact.relation}={fact.value}" for fact in entry.facts)


def report(data):
    with LABELS.open(encoding="utf-8") as stream:
        labels = list(csv.DictReader(stream, delimiter="\t"))
    rows = []
    for name in FILES:
        current = {(entry.id, meaning(entry)) for entry in mined_entries(mined(data, name))}
        own = [row for row in labels if row["set"] == name]
        valid = [row for row in own if (row["id"], row["meaning"]) in current]
        rows.append((name, share(sum(row["fault"] == "-" for row in valid), len(valid)), len(own)))
    header = ("File", "Grammatical, free of context and true", "Labelled")
    print_table("Labelled entries that are still mined with that meaning", header, rows)
    rows = []
    for origin in ("mined", "written"):
        own = [row for row in labels if row["set"] == f"{BLIND} {origin}"]
        means = (fmean(int(row[name]) for row in own) for name in ("consistency", "naturalness"))
        rows.append((origin, len(own), *(f"{mean:.2f}" for mean in means)))
    print_table("Blind, from 1 to 5", ("Origin", "Entries", "Consistency", "Naturalness"), rows)


def main():
    parser = arguments(__doc__)
    parser.add_argument("--sample", choices=(*FILES, BLIND))
    args = parser.parse_args()
    if args.sample is None:
        report(args.data)
        return
    for number, entry in enumerate(sample(args.data, args.sample)):
        print(number, meaning(entry), entry.text, sep="\t")


if __name__ == "__main__":
    main()
