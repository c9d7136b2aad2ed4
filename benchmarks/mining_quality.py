"""Yield, agreement with readers, and combinability of mined entries, beside the paper's method."""

import gzip
import random
from collections import Counter, defaultdict

from lxml import etree

import sentplan
from benchmarks.mining_data import (
    REVIEWS,
    arguments,
    mined,
    mined_entries,
    print_table,
    review_file,
    share,
)
from sentplan.formats.tables import read_rows
from sentplan.planning.variants import joining_operations

PRESETS = ("clauses", "paper")
PAIRS = 5000
CLAUSE_CONJUNCTIONS = {"conjoin"}
CEBAB_COLUMNS = {
    "food_quality": "food_aspect_majority",
    "service": "service_aspect_majority",
    "atmosphere": "ambiance_aspect_majority",
}
TRIPR_CATEGORIES = {
    "FOOD#QUALITY": "food_quality",
    "SERVICE#GENERAL": "service",
    "RESTAURANT#PRICES": "value",
    "FOOD#PRICES": "value",
    "RESTAURANT#GENERAL": "overall",
}


def ratings(entry):
    return [fact for fact in entry.facts if isinstance(fact.value, int)]


def yield_row(lexicon):
    entries = mined_entries(lexicon)
    single = [entry for entry in entries if len(entry.facts) == 1]
    covered = {entry.facts[0][1:] for entry in single}
    relations = {fact.relation for entry in entries for fact in ratings(entry)}
    by_wording = defaultdict(list)
    for entry in lexicon:
        for fact in ratings(entry) if entry.origin == "mined" else ():
            by_wording[entry.text.lower(), fact.relation].append(fact.value)
    ambiguous = {text for (text, _), seen in by_wording.items() if max(seen) - min(seen) >= 2}
    return (
        f"{len({entry.text.lower() for entry in entries}):,}",
        f"{len(single):,}",
        f"{len(covered)} of {5 * len(relations)}",
        len(ambiguous),
    )


def construction(entry):
    tree = entry.tree
    if len(ratings(entry)) > 1:
        return "several ratings"
    if len(entry.facts) > 1:
        return "with a cuisine or place slot"
    if any(node.pos == "X" for node in tree.walk()):
        return "idiom"
    predicate = tree.dependent("pred")
    if tree.lemma in ("have", "offer", "serve") or (predicate and predicate.pos == "NOUN"):
        return "noun phrase"
    return "X is ADJ" if tree.lemma == "be" and not tree.feats.Modal else "other verb"


def cebab_labels(data):
    """Readers' majority on each aspect of each review, where there is one."""
    return {
        (row.number, relation): row.cells[column].lower()
        for row in read_rows(review_file(data, "cebab"))
        for relation, column in CEBAB_COLUMNS.items()
        if row.cells[column] in ("Positive", "Negative")
    }


def tripr_labels(data):
    """The polarity that most of a review's annotated opinions on an aspect have."""
    with gzip.open(data / "gold" / "tripr.xml.gz") as stream:
        reviews = etree.parse(stream).findall("Review")
    balance = Counter()
    for row, review in enumerate(reviews):
        for opinion in review.iter("Opinion"):
            if relation := TRIPR_CATEGORIES.get(opinion.get("category")):
                polarity = opinion.get("polarity")
                balance[row, relation] += (polarity == "positive") - (polarity == "negative")
    return {key: "positive" if n > 0 else "negative" for key, n in balance.items() if n}


def agreement(lexicon, labels):
    """Over the sources of every rating other than 3."""
    outcomes = [
        (labels[source.row, fact.relation] == "positive") == (fact.value > 3)
        for entry in mined_entries(lexicon)
        for fact in ratings(entry)
        for source in entry.sources
        if fact.value != 3 and (source.row, fact.relation) in labels
    ]
    return share(sum(outcomes), len(outcomes))


def combining(lexicon):
    """Random pairs of entries of different relations that join other than as two full clauses."""
    generator = sentplan.load(lexicon)
    single = [entry for entry in mined_entries(lexicon) if len(entry.facts) == 1]
    chooser, combined, merged, tried = random.Random(0), 0, 0, 0
    while tried < PAIRS:
        first, second = chooser.sample(single, 2)
        if first.facts[0].relation != second.facts[0].relation:
            operations = set(joining_operations(generator, first, second))
            tried += 1
            combined += bool(operations - CLAUSE_CONJUNCTIONS)
            merged += "merge" in operations
    return share(combined, tried), share(merged, tried)


def main():
    data = arguments(__doc__).parse_args().data
    print_table(
        "Yield",
        ("File", "Preset", "Distinct", "Of one relation", "Ratings covered", "Ambiguous wordings"),
        (
            (name, preset, *yield_row(mined(data, name, preset)))
            for name in REVIEWS
            for preset in (PRESETS if name == "portland" else PRESETS[:1])
        ),
    )
    kinds = Counter(map(construction, mined_entries(mined(data, "portland"))))
    print_table("Constructions in portland", ("Construction", "Entries"), kinds.most_common())
    labels = {"cebab": cebab_labels(data), "tripr": tripr_labels(data)}
    print_table(
        "Sources whose readers' polarity agrees with the entry's rating",
        ("File", *PRESETS),
        (
            (name, *(agreement(mined(data, name, preset), gold) for preset in PRESETS))
            for name, gold in labels.items()
        ),
    )
    runs = [(name, "clauses") for name in ("portland", "hotels", "lounges")]
    print_table(
        "Pairs that combine",
        ("File", "Preset", "By merge, reduction or embedding", "By merge"),
        ((*run, *combining(mined(data, *run))) for run in [*runs, ("portland", "paper")]),
    )


if __name__ == "__main__":
    main()
