"""A spaCy model that was trained on UD is used as it is."""

import pytest
import spacy
from spacy.training import Example

from sentplan.errors import ModelError
from sentplan.mining.parsers import load_parser
from sentplan.tree.conllu import Token

GOLD = {
    "words": ["Pokoje", "jsou", "malé"],
    "spaces": [True, True, False],
    "pos": ["NOUN", "AUX", "ADJ"],
    "morphs": ["Case=Nom|Number=Plur", "Tense=Pres", "Number=Plur"],
    "lemmas": ["pokoj", "být", "malý"],
    "heads": [2, 2, 2],
    "deps": ["nsubj", "cop", "ROOT"],
}


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    spacy.util.fix_random_seed(1)
    nlp = spacy.blank("cs")
    nlp.add_pipe("morphologizer")
    nlp.add_pipe("trainable_lemmatizer", config={"min_tree_freq": 1})
    nlp.add_pipe("parser", config={"min_action_freq": 1})
    examples = [Example.from_dict(nlp.make_doc("Pokoje jsou malé"), GOLD)]
    optimizer = nlp.initialize(lambda: examples)
    for _ in range(30):
        nlp.update(examples, sgd=optimizer)
    folder = tmp_path_factory.mktemp("model")
    nlp.to_disk(folder)
    return str(folder)


def test_its_own_analysis_comes_through(model):
    assert next(load_parser("cs", model).parse(["Pokoje jsou malé"])) == [
        Token(1, "Pokoje", "pokoj", "NOUN", {"Case": "Nom", "Number": "Plur"}, 3, "nsubj"),
        Token(2, "jsou", "být", "AUX", {"Tense": "Pres"}, 3, "cop"),
        Token(3, "malé", "malý", "ADJ", {"Number": "Plur"}, 0, "root", False),
    ]


def test_a_model_for_another_language_is_refused(model):
    with pytest.raises(ModelError, match="is for 'cs', not 'en'"):
        load_parser("en", model)


def test_a_model_with_no_parser_is_refused(tmp_path):
    spacy.blank("en").to_disk(tmp_path)
    with pytest.raises(ModelError, match="has no parser"):
        load_parser("en", str(tmp_path))
