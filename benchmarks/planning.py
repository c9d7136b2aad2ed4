"""The planner's guarantee on random meanings, how much it shortens, and how its time grows."""

from __future__ import annotations

import argparse
import time
from collections import Counter
from random import Random

import sentplan
from benchmarks.planning_meanings import Meanings
from sentplan.lexicon.sources import bundled_lexicons

SIX_FACTS = {
    "food": ["Thai", "Italian"],
    "area": ["Soho", "riverside"],
    "near": ["the station"],
    "price_range": ["cheap", "moderate", "expensive"],
    "kids_allowed": [True, False],
    "type": ["pub", "cafe"],
    "phone": ["01632 960123"],
    **{name: [1, 2, 3, 4, 5] for name in ("food_quality", "service", "atmosphere", "value")},
}


def guarantee(count: int, seed: int) -> None:
    chance = Random(seed)
    sources = [
        Meanings(sentplan.load(name, lang=lang))
        for name, languages in bundled_lexicons().items()
        for lang in languages
    ]
    outcomes: Counter[str] = Counter()
    for number in range(count):
        source = sources[number % len(sources)]
        meaning = source.draw(chance)
        try:
            said = source.generator.say(meaning, seed=number if number % 7 == 0 else None)
            faults = source.faults(meaning, said)
        except sentplan.SentplanError as error:
            outcome, shown = "refused", f"{meaning}\n  {error}"
        else:
            outcome, shown = "faulty" if faults else "right", f"{said.text}\n  {faults}"
        outcomes[outcome] += 1
        if outcome != "right" and outcomes[outcome] <= 20:
            print(shown)
    print(f"guarantee: {count} meanings, {dict(outcomes)}")


def brevity(seed: int) -> None:
    chance, nlg = Random(seed), sentplan.load("restaurant")
    planned, plain = [], []
    for _ in range(500):
        facts = {name: chance.choice(SIX_FACTS[name]) for name in chance.sample(list(SIX_FACTS), 6)}
        planned.append(nlg.say({"name": "Orso", **facts}).text)
        plain.append(" ".join(nlg.say({"name": "Orso", name: facts[name]}).text for name in facts))
    for unit, length in (("characters", len), ("words", lambda text: len(text.split()))):
        share = sum(map(length, planned)) / sum(map(length, plain))
        print(f"brevity: planned text has {share:.0%} of the {unit} of one sentence a fact")


def growth() -> None:
    workloads = {
        "records": ("restaurant", lambda n: [
            {"name": f"Place {i}", "food": f"Food{i}", "service": i % 5 + 1} for i in range(n // 2)
        ]),
        "a chain of triples": ("general", lambda n: [
            (f"Town_{i}", "isPartOf", f"Town_{i + 1}") for i in range(n)
        ]),
        "one subject": ("general", lambda n: [("Orso", f"property{i}", f"V{i}") for i in range(n)]),
        "one list": ("restaurant", lambda n: {"name": "Orso", "food": [f"F{i}" for i in range(n)]}),
    }  # fmt: skip
    for label, (lexicon, meaning) in workloads.items():
        nlg, times = sentplan.load(lexicon, cache_size=0), []
        for size in (10, 100, 1000):
            nlg.say(meaning(size))
            start = time.process_time()
            nlg.say(meaning(size))
            times.append(f"{(time.process_time() - start) / size * 1000:.2f} at {size}")
        print(f"ms a fact, {label}: {', '.join(times)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--meanings", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    guarantee(arguments.meanings, arguments.seed)
    brevity(arguments.seed)
    growth()


if __name__ == "__main__":
    main()
