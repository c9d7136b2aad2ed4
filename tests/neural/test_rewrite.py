"""The rewrite backend, on the real T5."""

import pytest

import sentplan
from sentplan.errors import ModelError
from sentplan.formats.corpora import Example
from sentplan.meaning.reading import read_meaning
from sentplan.neural import attention_page


def test_t5_learns_to_polish_the_draft(grammar, tmp_path):
    names = ["Orso", "Luna", "Babbo", "Kiln", "Dorian", "Brat", "Lyle", "Noble"]
    foods = ["Thai", "Greek", "Polish", "Cuban"]
    corpus = [
        Example(read_meaning({"name": name, "food": food}), (f"Try {name} for {food} dishes.",))
        for name in names
        for food in foods
    ]
    settings = {"pretrained": "google-t5/t5-small", "epochs": 4, "batch": 8, "beam": 2}
    model = sentplan.train(
        corpus, tmp_path, backend="rewrite", lexicon=grammar, learning_rate=0.003, **settings
    )
    # T5 has no ř or ň, so the name comes back only if its spelling is restored.
    said = model.say({"name": "Třešeň", "food": "Basque"})
    assert (said.text, said.backend) == ("Try Třešeň for Basque dishes.", "rewrite")
    assert "▁serves" in attention_page(model, [{"name": "Zima", "food": "Thai"}])


def test_a_folder_without_a_model_is_a_clear_error(corpus, grammar, tmp_path):
    with pytest.raises(ModelError, match="Name a seq2seq model"):
        sentplan.train(
            corpus, tmp_path, backend="rewrite", lexicon=grammar, pretrained=str(tmp_path)
        )
