"""How many distinct wordings the bundled lexicons give a random record of six facts."""

from __future__ import annotations

import argparse
import random

import sentplan
from sentplan.lexicon import Lexicon
from sentplan.meaning import Relation, Slot, Value

FACTS, WANTED = 6, 100


def random_value(lexicon: Lexicon, relation: Relation, chance: random.Random) -> Value:
    """A rating, a yes or a no, or one of the lexicon's own samples."""
    if relation.kind == "rating":
        return chance.randint(*relation.scale)
    if relation.kind == "boolean":
        return chance.random() < 0.5
    if relation.order:
        return chance.choice(relation.order).split(" = ")[0]
    entries = lexicon.find(relation.name, act="inform")
    return next(entry.samples[1] for entry in entries if entry.facts[0].value == Slot(1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", type=int, default=0, help="wordings to print for each record")
    args = parser.parse_args()
    chance = random.Random(args.seed)
    for name in ("restaurant", "hotel"):
        nlg = sentplan.load(name)
        relations = [relation for relation in nlg.lexicon.ontology if relation.name != "count"]
        counts = []
        for _ in range(args.records):
            chosen = chance.sample(relations, FACTS)
            record = {each.name: random_value(nlg.lexicon, each, chance) for each in chosen}
            texts = [said.text for said in nlg.alternatives({"name": "Orso", **record}, n=WANTED)]
            counts.append(len(set(texts)))
            for text in chance.sample(texts, min(args.show, len(texts))):
                print(text)
        reached = sum(count >= WANTED for count in counts)
        print(
            f"{name}: {reached} of {len(counts)} records have {WANTED}; the least has {min(counts)}"
        )


if __name__ == "__main__":
    main()
