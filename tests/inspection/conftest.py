import pytest

from sentplan.lexicon import Entry, Lexicon, MiningReport, Rejection, Source
from sentplan.meaning import Fact, Ontology, Relation, Slot


def rated(noun, adjective, relation, rating, count, sources=()):
    return Entry(
        f"The {noun} is {adjective}.",
        (Fact(Slot(0), relation, rating),),
        f"(root be VERB (nsubj {noun} NOUN Definite=Def #0) * (pred {adjective} ADJ #0))",
        origin="mined",
        count=count,
        confidence=1 - 1 / (count + 1),
        sources=sources,
    )


@pytest.fixture
def lexicon():
    praise = (Source(0, "The food was superb!", 5), Source(4, "Well, the food is superb.", 4))
    return Lexicon(
        "tiny",
        "en",
        Ontology(
            (
                Relation("food_quality", "rating", "food", words=("food",)),
                Relation("service", "rating", "service", words=("service", "staff")),
                Relation("portions", "rating", parent="food_quality", proposed=True),
            ),
            "restaurant",
        ),
        (
            rated("food", "superb", "food_quality", 5, 90, praise),
            rated("food", "divine", "food_quality", 5, 2),
            rated("food", "fine", "food_quality", 4, 5),
            rated("service", "slow", "service", 2, 7),
            Entry(
                "[Orso](name) has rude staff.",
                (Fact(Slot(0), "service", 1),),
                "(root have VERB (nsubj $0 PROPN) * (obj staff NOUN #0 (amod rude ADJ #0) *))",
                origin="generic",
                samples=("Orso",),
            ),
        ),
        report=MiningReport(
            (("sentences", 40), ("contextual", 12)),
            (Rejection("We left early.", "contextual", "it has 'we'", 3),),
        ),
    )


@pytest.fixture
def saved(lexicon, tmp_path):
    lexicon.save(tmp_path / "tiny.xml")
    return str(tmp_path / "tiny.xml")
