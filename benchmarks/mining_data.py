"""What the mining benchmarks share: the review files, and Markdown tables."""

import argparse
from functools import cache
from pathlib import Path

import sentplan

DATA = Path(__file__).parents[2] / "shared" / "data"

REVIEWS = {
    "portland": ("portland.csv.gz", "restaurant"),
    "cebab": ("cebab_train.jsonl.gz", "restaurant"),
    "tripr": ("tripr.csv.gz", "restaurant"),
    "hotels": ("hotels.csv.gz", "hotel"),
    "lounges": ("lounges.csv.gz", None),
    "zomato": ("zomato.csv.gz", "restaurant"),
    "one_restaurant": ("one_restaurant.csv.gz", None),
}


def arguments(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, default=DATA)
    return parser


def review_file(data, name):
    return data / "reviews" / REVIEWS[name][0]


@cache
def mined(data, name, preset="clauses"):
    return sentplan.mine(review_file(data, name), REVIEWS[name][1], preset=preset, workers=1)


def mined_entries(lexicon):
    return [entry for entry in lexicon if entry.origin == "mined"]


def print_table(title, header, rows):
    print(f"\n{title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def share(part, whole):
    return f"{100 * part / whole:.1f}% of {whole:,}" if whole else "-"
