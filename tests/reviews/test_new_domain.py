"""A domain of which the grammar knows nothing: headphones."""

import random

import pytest

import sentplan
from sentplan.mining.reviews import ontology_graph

WORDS = {1: "terrible", 2: "disappointing", 3: "average", 4: "good", 5: "excellent"}


@pytest.fixture(scope="module")
def rows():
    chooser = random.Random(1)
    rows = []
    for number in range(150):
        sound, battery, fit, case = (chooser.randint(1, 5) for _ in range(4))
        text = (
            f"The {chooser.choice(['sound', 'audio'])} was {WORDS[sound]}. "
            f"The {chooser.choice(['battery', 'runtime'])} is {WORDS[battery]}. "
            f"The packaging was {WORDS[case]}. These headphones are {WORDS[sound]}. Order {number}."
        )
        stars = {"Sound quality": sound, "Battery life": battery, "Ear pads": fit, "Rating": sound}
        rows.append({"Comment": text, **stars})
    return rows


@pytest.fixture(scope="module")
def lexicon(rows):
    return sentplan.mine(rows)


def test_words_come_from_the_header_and_from_the_stars(lexicon, wordings):
    found = wordings(lexicon)
    assert found["The sound is excellent."] == found["The audio is excellent."]
    assert found["The audio is excellent."] == {"sound_quality": 5}
    assert found["The runtime is terrible."] == {"battery_life": 1}
    assert found["X is good."] == {"overall": 4}
    assert not any("packaging" in text for text in found)


def test_an_unmentioned_rating_gets_a_plain_wording(lexicon):
    said = sentplan.load(lexicon).say({"name": "Aria", "ear_pads": 2}).text
    assert "Aria" in said
    assert "ear pads are poor" in said or "poor ear pads" in said


def test_a_proposal_is_in_the_graph_and_can_be_accepted(lexicon, rows, wordings):
    graph = ontology_graph(lexicon)
    assert graph.nodes["packaging"]["proposed"]
    assert graph.has_edge(graph.graph["root"], "packaging")
    accepted = sentplan.mine(rows, accept=["packaging"])
    assert not accepted.ontology["packaging"].proposed
    assert wordings(accepted)["The packaging is good."] == {"packaging": 4}


def test_a_part_hangs_below_its_attribute(mined):
    assert ontology_graph(mined).has_edge("food_quality", "portions")


def test_seeds_can_be_given(wordings):
    rows = [{"text": "The treble is superb.", "sound": 5}]
    assert wordings(sentplan.mine(rows)) == {}
    seeded = sentplan.mine(rows, words={"sound": ["treble"]})
    assert wordings(seeded) == {"The treble is superb.": {"sound": 5}}
