"""Stanza through its real API: its own trainers make tiny models, and a Pipeline runs them."""

from itertools import pairwise, product

import pytest

import sentplan
from sentplan.errors import ModelError
from sentplan.mining.examples import compile_examples
from sentplan.mining.extraction import Mark, to_tree
from sentplan.mining.parsers import load_parser
from sentplan.mining.parsers.stanza_parser import tokens_of
from sentplan.tree.conllu import Token, write_conllu

stanza = pytest.importorskip("stanza")

PRESENT = {"Mood": "Ind", "Number": "Sing", "Person": "3", "Tense": "Pres", "VerbForm": "Fin"}


def sentence(name, verb, adjective):
    return [
        Token(1, name, name, "PROPN", {"Number": "Sing"}, 2, "nsubj"),
        Token(2, verb + "s", verb, "VERB", PRESENT, 0, "root"),
        Token(3, adjective, adjective, "ADJ", {"Degree": "Pos"}, 4, "amod"),
        Token(4, "food", "food", "NOUN", {"Number": "Sing"}, 2, "obj", False),
        Token(5, ".", ".", "PUNCT", {}, 2, "punct", False),
    ]


WORDS = list(product(["Orso", "Luna", "Pico"], ["serve", "offer"], ["good", "fresh", "spicy"]))


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    from stanza.models import lemmatizer, parser, tagger, tokenizer

    folder = tmp_path_factory.mktemp("stanza")
    treebank, text, labels = folder / "train.conllu", folder / "train.txt", folder / "train.labels"
    treebank.write_text("".join(write_conllu(sentence(*words)) for words in WORDS))
    lines = [f"{name} {verb}s {adjective} food." for name, verb, adjective in WORDS]
    text.write_text("\n\n".join(lines) + "\n\n")
    labels.write_text("\n\n".join(map(word_ends, lines)) + "\n\n")

    (folder / "fused.json").write_text("[]")

    def options(name, *more):
        place = ["--save_dir", folder, "--save_name", f"{name}.pt", "--shorthand", "en_tiny"]
        return [*map(str, [*place, "--cpu", "--seed", 1, *more])]

    data = ["--train_file", treebank, "--eval_file", treebank, "--output_file", folder / "out"]
    small = ["--no_pretrain", "--no_char", "--max_steps", 60, "--eval_interval", 60, "--lang", "en"]
    small += ["--hidden_dim", 24, "--deep_biaff_hidden_dim", 24, "--num_layers", 1, "--lr", 0.02]
    small += ["--dropout", 0, "--word_dropout", 0]
    tokenizer.main(
        options(
            "tokenize",
            *("--txt_file", text, "--label_file", labels, "--lang", "en", "--max_seqlen", 40),
            *("--dev_txt_file", text, "--dev_label_file", labels, "--dev_conll_gold", treebank),
            *("--mwt_json_file", folder / "fused.json"),
            *("--conll_file", folder / "out", "--steps", 60, "--eval_steps", 60, "--lr0", 0.02),
            *("--hidden_dim", 16, "--batch_size", 8, "--dropout", 0, "--unit_dropout", 0),
        )
    )
    tagger.main(options("pos", *data, *small))
    lemmatizer.main(options("lemma", *data, "--dict_only"))
    parser.main(options("depparse", *data, *small, "--optim", "adam"))
    return folder


def word_ends(line):
    """The tokenizer's labels: 1 ends a word, and 2 a sentence."""
    pairs = pairwise(line)
    return "".join("1" if after in " ." else "0" for _, after in pairs) + "2"


def test_a_real_pipeline_gives_ud_tokens_for_each_string(models):
    parser = load_parser("en", f"stanza:{models}")
    first, blank, second = parser.parse(["Luna serves fresh food.", " ", "Orso offers good food."])
    assert first == sentence("Luna", "serve", "fresh")
    assert blank == []
    assert second == sentence("Orso", "offer", "good")


def test_stanza_and_spacy_compile_an_example_to_the_same_tree(models):
    example = ["[Orso](name) serves [spicy](taste) food."]
    by_stanza = compile_examples(example, parser=f"stanza:{models}")
    assert by_stanza.entries == compile_examples(example).entries


def test_a_document_with_gold_annotation_converts():
    from stanza.utils.conll import CoNLL

    gold = sentence("Pico", "serve", "good")
    tokens = tokens_of(CoNLL.conll2doc(input_str=write_conllu(gold)))
    assert tokens == gold
    tree, values = to_tree(tokens, [Mark(1, 1, slot=0)], sentplan.language("en"))
    assert sentplan.realize(tree.with_features(Polarity="Neg"), values=values) == (
        "Pico does not serve good food."
    )


def test_missing_models_name_the_remedy(tmp_path):
    with pytest.raises(ModelError, match=r"stanza\.download\('en'\)"):
        load_parser("en", f"stanza:{tmp_path}")


def test_reviews_are_mined_through_stanza(models):
    reviews = [{"text": "Luna serves good food.", "food": 4}]
    lexicon = sentplan.mine(reviews, parser=f"stanza:{models}")
    (entry,) = [entry for entry in lexicon if entry.origin == "mined"]
    assert entry.text.endswith("good food.")
