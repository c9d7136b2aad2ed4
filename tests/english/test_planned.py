"""English that the planner puts together from single clauses."""

import pytest

import sentplan
from sentplan import Entry, Fact, Lexicon, Ontology, Relation
from sentplan.meaning import Slot

WORDINGS = {
    "starter": ("(root serve VERB (nsubj $0 PROPN) * (obj $1 NOUN #0))", Slot(1)),
    "dessert": ("(root serve VERB (nsubj $0 PROPN) * (obj $1 NOUN #0))", Slot(1)),
    "amenity": ("(root have VERB (nsubj $0 PROPN) * (obj $1 NOUN Definite=Ind #0))", Slot(1)),
    "lunch": ("(root serve VERB #0 (nsubj $0 PROPN) * (obj lunch NOUN #0))", True),
    "pets": ("(root allow VERB (nsubj $0 PROPN) * (obj $1 NOUN #0))", Slot(1)),
    "meal": ("(root serve VERB (nsubj $0 PROPN) * (obj $1 NOUN #0))", Slot(1)),
    "near": ("(root be VERB (nsubj $0 PROPN) * (pred $1 PROPN #0 (case near ADP) *))", Slot(1)),
}


@pytest.fixture(scope="module")
def nlg():
    relations = [Relation(name, kind="boolean" if name == "lunch" else "text") for name in WORDINGS]
    entries = [
        Entry(name, (Fact(Slot(0), name, value),), tree) for name, (tree, value) in WORDINGS.items()
    ]
    return sentplan.load(Lexicon("inns", "en", Ontology(tuple(relations)), tuple(entries)))


@pytest.mark.parametrize(
    ("meaning", "text"),
    [
        (
            {"name": "the cafe", "starter": "soup", "dessert": "cake"},
            "The cafe serves soup and cake.",
        ),
        (
            {"name": "the hotel", "amenity": "pool", "pets": "pets", "meal": "breakfast"},
            "The hotel has a pool, allows pets and serves breakfast.",
        ),
        (
            {"name": "the inn", "lunch": False, "pets": "dogs"},
            "The inn allows dogs but does not serve lunch.",
        ),
        ("inform(name=Orso, near=the station)", "Orso is near the station."),
    ],
)
def test_aggregation_keeps_every_fact_in_its_scope(nlg, meaning, text):
    assert nlg.say(meaning).text == text
