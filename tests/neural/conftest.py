from itertools import combinations

import pytest

import sentplan
from sentplan.formats.corpora import Example
from sentplan.meaning.reading import read_meaning

NAMES = ["Orso", "Luna", "Babbo", "Kiln", "Dorian", "Brat"]
VALUES = {
    "food": ["Thai", "Greek", "Polish", "Nepali", "Cuban"],
    "area": ["Soho", "Camden", "Leith", "Digbeth"],
    "phone": ["555123", "555987", "555246"],
}
# A house style that no bundled lexicon has, so that a model which speaks it has learned it.
WORDINGS = {"food": "cooks {} dishes", "area": "sits in {}", "phone": "answers on {}"}


def house_style(record):
    phrases = [wording.format(record[slot]) for slot, wording in WORDINGS.items() if slot in record]
    return f"{record['name']} {' and '.join(phrases)}."


@pytest.fixture(scope="session")
def in_house_style():
    return house_style


@pytest.fixture(scope="session")
def records():
    slots = [chosen for size in (1, 2, 3) for chosen in combinations(VALUES, size)]
    return [
        {"name": NAMES[n % 6], **{slot: VALUES[slot][n // 2 % len(VALUES[slot])] for slot in own}}
        for n, own in enumerate(slots * 12)
    ]


@pytest.fixture(scope="session")
def corpus(records):
    return [Example(read_meaning(record), (house_style(record),)) for record in records]


@pytest.fixture(scope="session")
def grammar():
    return sentplan.load("restaurant")


@pytest.fixture(scope="session")
def quick():
    """Settings under which a network learns the toy corpus in a second or two."""
    return {
        "size": 32,
        "dropout": 0.0,
        "batch": 8,
        "learning_rate": 0.01,
        "epochs": 12,
        "beam": 3,
        "recombine": 0,
        "tolerance": 0,
    }


@pytest.fixture(scope="session")
def trained(tmp_path_factory, corpus, grammar, quick):
    """The folder of a seq2seq model. Tests copy it before they damage it."""
    folder = tmp_path_factory.mktemp("seq2seq")
    sentplan.train(corpus, folder, lexicon=grammar, **quick)
    return folder
