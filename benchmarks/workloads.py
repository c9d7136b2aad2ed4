"""Seeded inputs for the speed benchmarks."""

import random
from dataclasses import replace
from itertools import count, product

import sentplan
from sentplan.lexicon import Source

CHOICES = {
    "food": ["Thai", "Italian", "French", "Indian"],
    "area": ["Soho", "Karlín", "Smíchov"],
    "near": ["Central Station", "Anděl"],
    "price_range": ["cheap", "moderate", "expensive"],
    "kids_allowed": [True, False],
    "phone": ["01632 960123"],
    **{name: [1, 2, 3, 4, 5] for name in ("food_quality", "service", "atmosphere", "value")},
}
SYLLABLES = [consonant + vowel for consonant in "bdklmnprstvz" for vowel in "aeiou"]


def names():
    """Names that never repeat."""
    for length in count(4):
        for syllables in product(SYLLABLES, repeat=length):
            yield "".join(reversed(syllables)).title()


def shapes(seed):
    """Records of 3 to 8 facts, no two alike, without a name."""
    chance, seen = random.Random(seed), set()
    while True:
        relations = chance.sample(list(CHOICES), chance.randint(3, 8))
        record = {relation: chance.choice(CHOICES[relation]) for relation in relations}
        if (key := frozenset(record.items())) not in seen:
            seen.add(key)
            yield record


def as_record(name, shape):
    return {"name": name, **shape}


def as_act(name, shape):
    return f"inform(name={name}, {', '.join(f'{slot}={value}' for slot, value in shape.items())})"


def as_triples(name, shape):
    return [(name, relation, value) for relation, value in shape.items()]


def large_lexicon(size):
    """The restaurant lexicon, filled up with made-up mined wordings that have two sources each."""
    base = sentplan.load("restaurant").lexicon
    models = [
        entry
        for relation in ("food_quality", "service", "atmosphere")
        for entry in base.find(relation, act="inform")
        if len(entry.facts) == 1 and any(node.pos == "ADJ" for node in entry.tree.walk())
    ]
    entries = []
    for number, word in zip(range(size - len(base)), names(), strict=False):
        model = models[number % len(models)]
        adjective = next(node.lemma for node in model.tree.walk() if node.pos == "ADJ")
        text = model.text.replace(adjective, word.lower())
        entries.append(
            replace(
                model,
                text=text,
                brackets=model.brackets.replace(f" {adjective} ", f" {word.lower()} "),
                origin="mined",
                count=2,
                confidence=0.9,
                sources=(Source(number, text, 5), Source(number + 1, text, 4)),
            )
        )
    return replace(base, name="large", entries=(*entries, *base.entries))
