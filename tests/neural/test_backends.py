"""Each backend trains briefly on a toy corpus, and must then speak its style of new values."""

import json

import pytest

import sentplan
from sentplan.formats.corpora import Example
from sentplan.meaning.reading import read_meaning
from sentplan.neural import load_model

NEW = [
    {"name": "Zima", "food": "Basque"},
    {"name": "Ostrov", "area": "Hackney", "phone": "555777"},
    {"name": "Mele", "food": "Sicilian", "area": "Ancoats", "phone": "555000"},
]


def dev_losses(folder):
    epochs = json.loads((folder / "model.json").read_text("utf-8"))["training"]["epochs"]
    return [epoch["dev_loss"] for epoch in epochs]


@pytest.mark.parametrize(
    ("backend", "settings"),
    [
        ("seq2seq", {"attention": "luong", "reranker": False}),
        ("seq2seq", {"attention": "bahdanau", "slot_forms": "frequent"}),
        ("pointer", {}),
        ("pointer", {"aggregate": False, "entity_types": False}),
        ("tree", {}),
        ("tree", {"layer_attention": False, "epochs": 40, "patience": 40}),
        ("sclstm", {"epochs": 25}),
    ],
)
def test_learns_the_style(backend, settings, corpus, grammar, quick, in_house_style, tmp_path):
    # Unconstrained and unguarded, so that nothing but the network can get it right.
    settings = quick | {"constrained": False, "consensus": False} | settings
    sentplan.train(corpus, tmp_path, backend=backend, lexicon=grammar, **settings)
    said = load_model(tmp_path, grammar, guard=False).say_all(NEW)
    assert [one.text for one in said] == [in_house_style(record) for record in NEW]
    assert {one.backend for one in said} == {backend}
    losses = dev_losses(tmp_path)
    assert min(losses) < losses[0] / 3
    assert sorted(file.name for file in tmp_path.iterdir()) == ["model.json", "model.safetensors"]


def test_pointer_copies_words_that_it_never_saw(quick, tmp_path):
    words = [
        f"{first}{vowel}{last}" for first in "BDKLMNRST" for vowel in "aeiou" for last in "lnt"
    ]
    corpus = [
        Example(read_meaning([(person, "birthPlace", town)]), (f"{person} hails from {town}.",))
        for person, town in zip(words[::2], words[1::2], strict=False)
    ]
    settings = quick | {"delexicalise": False, "epochs": 20, "patience": 20}
    model = sentplan.train(corpus, tmp_path, backend="pointer", **settings)
    assert model.say([("Zelda", "birthPlace", "Brno")]).text == "Zelda hails from Brno."


def test_template_is_borrowed_from_the_most_similar_input(quick, tmp_path):
    texts = {
        ("birthPlace",): "{} was born in Brno.",
        ("employer",): "{} serves Brno.",
    }
    corpus = [
        Example(read_meaning([(name, relations[0], "Brno")]), (text.format(name),))
        for relations, text in texts.items()
        for name in ("Ada", "Eva", "Ida", "Ota")
    ]
    settings = quick | {"template": True, "epochs": 1}
    sentplan.train(corpus, tmp_path, backend="pointer", **settings)
    model = load_model(tmp_path, "general")

    def template(relation):
        source = model.framed([("Zoe", relation, "Linz")])[1].source
        return " ".join(label.removeprefix("tree:") for label in source.template)

    assert template("deathPlace") == "(S NP (VP PP ) )"
    assert template("formerEmployer") == "(S NP (VP NP ) )"


def test_adaptation_keeps_the_source_and_learns_the_target(grammar, quick, tmp_path):
    def turns(domain, slot, wording, values):
        acts = {f"{domain}-Inform({slot}[{value}])": wording.format(value) for value in values}
        return [Example(read_meaning(act), (text,)) for act, text in acts.items()]

    places = [f"{first}{last}" for first in ("Kel", "Lom", "Mar", "Nor") for last in "aeiou"]
    source = turns("Train", "Dest", "We are bound for {}.", places)
    target = turns("Taxi", "Depart", "The cab waits at {}.", places)
    settings = quick | {"backend": "tree", "lexicon": "travel", "epochs": 40, "patience": 40}
    first = sentplan.train(source, tmp_path / "train", **settings)
    assert first.say("Taxi-Inform(Depart[Ely])").text != "The cab waits at Ely."

    barely = settings | {"epochs": 1, "learning_rate": 1e-6}
    kept = sentplan.train(target, tmp_path / "kept", start=tmp_path / "train", **barely)
    assert kept.say("Train-Inform(Dest[Ely])").text == "We are bound for Ely."
    adapted = sentplan.train(target, tmp_path / "taxi", start=tmp_path / "train", **settings)
    assert adapted.say("Taxi-Inform(Depart[Ely])").text == "The cab waits at Ely."
