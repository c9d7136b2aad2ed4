"""Seeds, early stopping, checkpoints, stored models and their errors."""

import json
import shutil
import subprocess
import sys

import pytest
import torch

import sentplan
from sentplan.cli.main import main
from sentplan.errors import InputError, MeaningError, ModelError
from sentplan.meaning.reading import read_meaning
from sentplan.neural import load_model

ACT = "inform(name=Zima, food=Basque)"


def weights(model):
    return torch.cat([weight.flatten() for weight in model.network.weights().values()])


@pytest.fixture
def train(corpus, grammar, quick, tmp_path):
    def run(folder, **changes):
        settings = quick | {"epochs": 3, "dropout": 0.2} | changes
        return sentplan.train(corpus, tmp_path / folder, lexicon=grammar, **settings)

    return run


def test_a_seed_fixes_the_weights_and_spares_the_callers_random_state(train):
    state = torch.get_rng_state()
    first = weights(train("first"))
    assert torch.equal(torch.get_rng_state(), state)
    torch.rand(3)
    assert torch.equal(first, weights(train("second")))
    assert not torch.equal(first, weights(train("third", seed=1)))


def interrupt(line):
    if line.startswith("Epoch 2"):
        raise KeyboardInterrupt


def test_resuming_gives_the_weights_of_an_unbroken_run(train, grammar, tmp_path):
    with pytest.raises(KeyboardInterrupt):
        train("broken", checkpoint_seconds=0, report=interrupt)
    with pytest.raises(ModelError, match=r"unfinished.*--resume"):
        load_model(tmp_path / "broken", grammar)
    with pytest.raises(ModelError, match="other data or settings"):
        train("broken", resume=True, dropout=0.1)
    lines = []
    resumed = train("broken", resume=True, report=lines.append)
    assert [line[:7] for line in lines if line.startswith("Epoch")] == ["Epoch 3"]
    assert torch.equal(weights(resumed), weights(train("whole")))


def test_stops_early_and_keeps_the_best_epoch(train, corpus, tmp_path):
    # The dev texts are in another style, so they get less likely as training goes on.
    dev = [one._replace(references=(" ".join(one.references[0].split()[::-1]),)) for one in corpus]
    stopped = train("stopped", dev=dev, epochs=30, patience=2, clean=False)
    epochs = json.loads((tmp_path / "stopped/model.json").read_bytes())["training"]["epochs"]
    best = min(epochs, key=lambda epoch: epoch["dev_loss"])["number"]
    assert len(epochs) == best + 2 < 30
    assert torch.equal(weights(stopped), weights(train("best", dev=dev, epochs=best, clean=False)))


def test_batches_agree_with_single_calls_and_keep_bad_rows_in_place(trained, grammar, records):
    model = load_model(trained, grammar)
    said = model.say_all([*records[:7], "inform(", {"name": "Zima", "fod": "Basque"}, ACT])
    assert said[:7] == [model.say(record) for record in records[:7]]
    assert isinstance(said[7], MeaningError)
    assert "Did you mean 'food'" in str(said[8])
    assert said[9].text == "Zima cooks Basque dishes."


def test_the_grammar_says_what_the_model_never_learned(trained, grammar):
    model = load_model(trained, grammar)
    for meaning in (
        {"name": "Zima", "near": "the zoo"},
        "confirm(name=Zima, food=Thai)",
        {"name": "Zima", "food": list("abcdefghij" * 4)},
    ):
        said = model.say(meaning)
        assert (said.text, said.backend) == (grammar.say(meaning).text, "grammar")


def test_alternatives_are_distinct_and_a_seed_picks_among_them(trained, grammar):
    model = load_model(trained, grammar, beam=8)
    texts = [said.text for said in model.alternatives(ACT, 8)]
    assert texts[0] == model.say(ACT).text
    assert len(set(texts)) == len(texts) > 1
    assert model.say(ACT, seed=3).text in texts


def test_values_stay_text(trained, grammar):
    said = load_model(trained, grammar).say({"name": "eBay {0} <b>", "food": "Thai"})
    assert (said.text, said.backend) == ("eBay {0} <b> cooks Thai dishes.", "seq2seq")


def truncate(data):
    return data[: len(data) // 2]


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("model.json", truncate, "is damaged"),
        ("model.json", lambda data: b"[]", "no model of this version"),
        ("model.json", lambda data: data.replace(b'"size": 32', b'"size": 64'), "does not belong"),
        ("model.safetensors", truncate, "Cannot read"),
        ("model.safetensors", lambda data: data[:-1] + bytes([data[-1] ^ 1]), "checksum"),
    ],
)
def test_a_damaged_model_is_a_clear_error(trained, grammar, tmp_path, name, damage, message):
    folder = shutil.copytree(trained, tmp_path / "model")
    (folder / name).write_bytes(damage((folder / name).read_bytes()))
    with pytest.raises(ModelError, match=message):
        load_model(folder, grammar)


def test_a_missing_or_mismatched_model_is_a_clear_error(trained, train, tmp_path):
    with pytest.raises(ModelError, match="sentplan train"):
        load_model(tmp_path / "nowhere", "restaurant")
    with pytest.raises(ModelError, match="speaks 'en', and the lexicon 'cs'"):
        load_model(trained, sentplan.load("restaurant", lang="cs"))
    with pytest.raises(ModelError, match="backend='seq2seq', not 'tree'"):
        train("tree", backend="tree", start=trained)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"backend": "seq2sek"}, "Did you mean 'seq2seq'"),
        ({"epoch": 3}, "Did you mean 'epochs'"),
        ({"size": 0}, "from 2 to 4096"),
        ({"dropout": "much"}, "type float"),
        ({"device": "abacus"}, "no device 'abacus'"),
        ({"output": "lemma-tag"}, "does not analyse words"),
        ({"backend": "rewrite"}, "--pretrained"),
    ],
)
def test_a_bad_setting_is_a_clear_error(train, changes, message):
    with pytest.raises(InputError, match=message):
        train("model", **changes)


def test_a_corpus_that_teaches_nothing_is_a_clear_error(corpus, tmp_path):
    with pytest.raises(InputError, match="no texts"):
        sentplan.train([one._replace(references=()) for one in corpus], tmp_path)
    with pytest.raises(InputError, match="Too few"):
        sentplan.train([one._replace(meaning=read_meaning(ACT)) for one in corpus], tmp_path)


def test_a_missing_extra_names_the_install_command(tmp_path):
    program = (
        "import sys; sys.modules['torch'] = None; from sentplan.cli.main import main; "
        "sys.exit(main('train x.csv --format e2e --backend seq2seq -o model'.split()))"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert 'pip install ".[neural]"' in result.stderr


def test_the_commands_train_and_generate(records, in_house_style, tmp_path, capsys):
    def row(record):
        slots = ", ".join(f"{slot}[{value}]" for slot, value in record.items())
        return f'"{slots}",{in_house_style(record)}\n'

    corpus, model = tmp_path / "corpus.csv", str(tmp_path / "model")
    corpus.write_text("mr,ref\n" + "".join(map(row, records)))
    given = [str(corpus), "--format", "e2e"]
    small = "--size 32 --batch 8 --learning-rate 0.01 --epochs 12 --dropout 0 --no-reranker"
    assert main(["train", *given, "--backend", "seq2seq", "-o", model, *small.split()]) == 0
    printed = capsys.readouterr()
    assert (printed.out, "Epoch 1: training loss" in printed.err) == ("", True)
    assert main(["generate", "restaurant", *given, "--model", model]) == 0
    assert capsys.readouterr().out.splitlines() == [in_house_style(one) for one in records]
