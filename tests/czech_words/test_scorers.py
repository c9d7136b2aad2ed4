"""Scorers share one interface, train from text, and are stored safely."""

import json
import pickle

import numpy as np
import pytest
from safetensors.numpy import save_file

import sentplan
from sentplan.cli.main import main
from sentplan.errors import InputError, ModelError, RealizationError
from sentplan.mining.word_forms import train_forms
from sentplan.realization.forms import Candidate, Example, Gap, Scorer, load_scorer, train_scorer

TEXT = ["jedu do Prahy", "jsem v Praze", "jsem v Praze rád", "znám Prahu"]
PRAHA = ["Praha", "Prahy", "Praze", "Prahu"]


def test_the_most_frequent_form_ignores_its_context():
    assert train_scorer("frequency", TEXT).choose(["jedu do ", PRAHA]) == ["jedu do ", "Praze"]


def test_the_language_model_reads_the_left_context(tmp_path):
    train_scorer("lstm", TEXT).save(tmp_path / "model")
    scorer = pickle.loads(pickle.dumps(load_scorer(tmp_path / "model")))
    assert [scorer.choose([left, PRAHA])[1] for left in ("jedu do ", "jsem v ", "znám ")] == PRAHA[
        1:
    ]


def test_the_two_sided_model_reads_the_right_context_and_knows_forms_by_their_tags():
    def gap(subject, other):
        return Gap((Candidate(subject, ("Nom",)), Candidate(other, ("Acc",))))

    seen = gap("Praha", "Prahu")
    examples = [Example("", seen, " leží", "Praha"), Example("", seen, " najdete", "Prahu")] * 10
    scorer = train_scorer("context", examples=examples)
    unseen = gap("Opava", "Opavu")
    assert [scorer.best("", unseen, right) for right in (" leží", " najdete")] == ["Opava", "Opavu"]


def test_training_repeats_for_a_seed_and_leaves_the_random_state_alone():
    import torch

    state = torch.get_rng_state()
    first, again, other = (
        train_scorer("lstm", TEXT[:1], seed=seed).weights["words"] for seed in (1, 1, 2)
    )
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
    assert torch.equal(state, torch.get_rng_state())


def test_the_numpy_lstm_agrees_with_torch():
    import torch

    from sentplan.realization.forms.recurrent import Lstm

    lstm, inputs = torch.nn.LSTM(3, 4), torch.linspace(-2, 2, 15).reshape(5, 3)
    weights = {f"x.{name}": tensor.numpy() for name, tensor in lstm.state_dict().items()}
    assert np.allclose(
        Lstm(weights, "x").run(inputs.numpy())[0], lstm(inputs)[0][-1].detach(), atol=1e-5
    )


class Agreeing(Scorer):
    def scores(self, left, gap, right):
        return [(left + right).count(one.text) for one in gap.candidates]


def test_an_earlier_gap_is_revised_once_a_later_one_is_filled():
    assert "".join(Agreeing().choose([["a", "b"], "-", ["c", "b"], "-", ["b"]])) == "b-b-b"
    with pytest.raises(RealizationError, match="no candidates"):
        Agreeing().choose(["a", []])


def test_the_command_teaches_fill_a_house_style(tmp_path):
    text = "Dnes jde řeč o Lhotu.\nZítra jde řeč o Opavu.\nŘeč o Ostravu je dlouhá.\n" * 5
    (tmp_path / "text.txt").write_bytes(text.encode("cp1250"))
    (tmp_path / "names.txt").write_text("Lhota\n", encoding="utf-8")
    model = tmp_path / "style.safetensors"
    arguments = [
        tmp_path / "text.txt",
        "--lang",
        "cs",
        "--names",
        tmp_path / "names.txt",
        "-o",
        model,
    ]
    assert main(["train-forms", *map(str, arguments)]) == 0
    assert sentplan.language("cs").fill("Řeč o {x}.", x="Jihlava") == "Řeč o Jihlavě."
    assert sentplan.language("cs", scorer=model).fill("Řeč o {x}.", x="Jihlava") == "Řeč o Jihlavu."


def test_a_treebank_gives_examples_with_their_case(tmp_path):
    rows = [
        "1 o o ADP _ _ 2 case _ _",
        "2 kavárně kavárna NOUN _ Case=Loc|Gender=Fem|Number=Sing 0 root _ _",
    ]
    (tmp_path / "tiny.conllu").write_text(
        "\n".join(rows).replace(" ", "\t") + "\n\n", encoding="utf-8"
    )
    assert "Loc" in train_forms(tmp_path / "tiny.conllu", "cs").vocabularies["tags"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"kind": "lsmt"}, "Did you mean 'lstm'"),
        ({"kind": "lstm", "sentences": [" "]}, "no text"),
        ({"kind": "context"}, "no word"),
        ({"kind": "lstm", "sentences": TEXT, "epochs": 0}, "epochs"),
    ],
)
def test_nothing_to_learn(arguments, message):
    with pytest.raises(InputError, match=message):
        train_scorer(**arguments)


def test_missing_damaged_and_newer_files(tmp_path):
    path = tmp_path / "model.safetensors"
    with pytest.raises(ModelError, match="no scorer file"):
        sentplan.language("cs", scorer=path)
    train_scorer("frequency", TEXT).save(path)
    path.write_bytes(path.read_bytes()[:-3])
    with pytest.raises(ModelError, match="damaged"):
        load_scorer(path)
    weights = {"phrases": np.zeros(1, np.float16)}
    for header, message in [
        ({"format": 2}, "Upgrade"),
        ({"format": 1, "kind": "frequency", "vocabularies": {"phrases": ["a", "b"]}}, "damaged"),
        ({"format": 1, "kind": "context", "vocabularies": {}}, "damaged"),
    ]:
        save_file(weights, path, {"sentplan.forms": json.dumps(header)})
        with pytest.raises(ModelError, match=message):
            load_scorer(path)


@pytest.mark.parametrize("masked", [True, False])
def test_a_hugging_face_model(tmp_path, masked):
    """A tiny model of each kind, with a bias towards one word, loaded as any other would be."""
    transformers = pytest.importorskip("transformers")
    import torch
    from tokenizers import Tokenizer, models, pre_tokenizers

    words = ["[UNK]", "[MASK]", "v", *PRAHA]
    tokenizer = Tokenizer(models.WordLevel({word: row for row, word in enumerate(words)}, "[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, mask_token="[MASK]"
    ).save_pretrained(tmp_path)
    sizes = {
        "hidden_size": 4,
        "num_hidden_layers": 1,
        "num_attention_heads": 1,
        "intermediate_size": 4,
    }
    config = transformers.BertConfig(vocab_size=len(words), is_decoder=not masked, **sizes)
    model = (transformers.BertForMaskedLM if masked else transformers.BertLMHeadModel)(config)
    with torch.no_grad():
        model.get_output_embeddings().bias[words.index("Praze")] = 10
    model.save_pretrained(tmp_path)
    assert load_scorer(f"hf:{tmp_path}").choose(["v ", PRAHA, " ."])[1] == "Praze"
    (tmp_path / "model.safetensors").write_bytes(b"broken")
    with pytest.raises(ModelError, match="Cannot load"):
        load_scorer(f"hf:{tmp_path}")
