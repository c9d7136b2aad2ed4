"""From Universal Dependencies to deep trees."""

import pytest

import sentplan
from benchmarks import english_accuracy
from sentplan import Quantity
from sentplan.tree.conllu import Token
from sentplan.tree.features import read_features

EN = sentplan.language("en")
THIRD = "Number=Sing|Person=3|VerbForm=Fin"
PAST = "Tense=Past|VerbForm=Fin"
PARTICIPLE = "Tense=Past|VerbForm=Part"


def sentence(text):
    """Words as `lemma POS head relation [features]`, separated by semicolons."""
    rows = [[*word.split(), ""] for word in text.split(";")]
    return [
        Token(n, "_", lemma, pos, dict(read_features(feats).table), int(head), rel)
        for n, (lemma, pos, head, rel, feats, *_) in enumerate(rows, 1)
    ]


@pytest.mark.parametrize(
    ("words", "tree", "text"),
    [
        (
            f"the DET 2 det; soup NOUN 7 nsubj; be AUX 7 cop {PAST}|Number=Sing; n't PART 7 advmod;"
            "always ADV 7 advmod; very ADV 7 advmod; hot ADJ 0 root; . PUNCT 7 punct",
            "(root be VERB Polarity=Neg|Tense=Past (nsubj soup NOUN Definite=Def) (advmod always "
            "ADV) * (pred hot ADJ (advmod very ADV) *))",
            "The soup was not always very hot.",
        ),
        (
            f"have AUX 5 aux {THIRD}; Orso PROPN 5 nsubj:pass; be AUX 5 aux:pass {PARTICIPLE};"
            f"fully ADV 5 advmod; rebuild VERB 0 root {PARTICIPLE}; ? PUNCT 5 punct",
            "(root rebuild VERB Perfect=Yes|Question=Yes|Voice=Pass (nsubj Orso PROPN) (advmod "
            "fully ADV Place=Main) *)",
            "Has Orso been fully rebuilt?",
        ),
        (
            "at ADP 2 case; Orso PROPN 6 obl; , PUNCT 6 punct; Ann PROPN 6 nsubj; can AUX 6 aux "
            "VerbForm=Fin; bake VERB 0 root VerbForm=Inf; a DET 8 det; éclair NOUN 6 obj",
            "(root bake VERB Modal=can (obl Orso PROPN Commas=Yes (case at ADP) *) (nsubj Ann "
            "PROPN) * (obj éclair NOUN Definite=Ind))",
            "At Orso, Ann can bake an éclair.",
        ),
        (
            f"Orso PROPN 3 nsubj; be AUX 3 cop {THIRD}; cheap ADJ 0 root; but CCONJ 5 cc; "
            f"have VERB 3 conj {THIRD}; 2 NUM 7 nummod; star NOUN 5 obj Number=Plur",
            "(root but CCONJ (nsubj Orso PROPN) * (conj be VERB (pred cheap ADJ)) (conj have VERB "
            "(obj star NOUN (nummod 2 NUM) *)))",
            "Orso is cheap but has 2 stars.",
        ),
        (
            "staff NOUN 3 nsubj Number=Sing; be AUX 3 cop Tense=Pres|VerbForm=Fin; kind ADJ 0 root",
            "(root be VERB (nsubj staff NOUN Count=Plur) * (pred kind ADJ))",
            "Staff are kind.",
        ),
        (
            f"Ann PROPN 3 nsubj:pass; get AUX 3 aux:pass {PAST}; pay VERB 0 root {PARTICIPLE}",
            "(root get VERB Tense=Past (nsubj Ann PROPN) * "
            "(xcomp pay VERB VerbForm=Part|Voice=Pass))",
            "Ann got paid.",
        ),
    ],
)
def test_function_words_become_features(words, tree, text):
    deep = EN.deepen(sentence(words))
    assert str(deep) == tree
    assert EN.realize(deep) == text


def test_a_slot_keeps_what_its_place_governs_and_not_its_samples_number():
    tokens = sentence(f"_ PROPN 2 nsubj; have VERB 0 root {THIRD}; _ NUM 4 nummod; star NOUN 2 obj")
    tokens[0] = tokens[0]._replace(form="Orso", slot=0)
    tokens[2] = tokens[2]._replace(form="1", slot=1, says=1)
    tokens[3] = tokens[3]._replace(feats={"Number": "Sing"})
    assert EN.realize(EN.deepen(tokens), [("Luna", "Pico"), 4]) == "Luna and Pico have 4 stars."


@pytest.mark.parametrize(
    ("words", "sample", "value", "text"),
    [
        ("_ NOUN 2 obj", "parking", "outdoor pool", "It has an outdoor pool."),
        ("_ NOUN 2 obj", "parking", "birdwatching", "It has birdwatching."),
        ("_ NOUN 2 obj", "parking", "8 GB of RAM", "It has 8 GB of RAM."),
        ("_ ADJ 4 amod; place NOUN 2 obj", "third", 2.0, "It has 2nd place."),
        ("_ NUM 4 nummod; mile NOUN 2 obj Number=Plur", "2", Quantity(1, "km"), "It has 1 km."),
    ],
)
def test_a_slot_serves_values_unlike_its_sample(words, sample, value, text):
    tokens = sentence(f"it PRON 2 nsubj; have VERB 0 root {THIRD}; {words}")
    tokens[2] = tokens[2]._replace(form=sample, slot=0)
    assert EN.realize(EN.deepen(tokens), [value]) == text


def test_the_command_obeys_given_agreement_and_the_miner_recomputes_it():
    tokens = sentence(f"room NOUN 3 nsubj Number=Plur; be AUX 3 cop {THIRD}; big ADJ 0 root")
    assert EN.realize_tokens(tokens) == "Rooms is big."
    assert EN.realize(EN.deepen(tokens)) == "Rooms are big."


def test_the_treebank_and_the_verb_list_are_regenerated(shared_data):
    results = english_accuracy.treebank_results(shared_data)
    results["verbs"] = english_accuracy.morphology_results(shared_data)
    share = {way: 1 - len(english_accuracy.misses(r)) / len(r) for way, r in results.items()}
    assert share["FORM blanked"] >= 0.95
    assert share["verbs"] >= 0.95
    assert min(share.values()) >= 0.92


@pytest.mark.parametrize(
    ("words", "text"),
    [
        (f"you PRON 2 nsubj; do VERB 0 root {PAST}; what PRON 2 obj PronType=Int", "You did what."),
        (
            "with ADP 2 case; who PRON 0 root PronType=Int; ? PUNCT 2 punct",
            "With who?",
        ),
        ("stupid ADJ 2 amod Degree=Sup; training NOUN 0 root Number=Plur", "Stupidest trainings."),
        ("2 NUM 2 nummod; luggage NOUN 0 root Number=Sing", "2 luggage."),
        ("12000 NUM 2 nummod; man NOUN 0 root Number=Plur", "12,000 men."),
        ("extension NOUN 0 root Number=Sing; 3456 NUM 1 nummod", "Extension 3456."),
        (f"can VERB 2 amod {PARTICIPLE}; food NOUN 0 root Number=Sing", "Canned food."),
        (
            "he PRON 4 nsubj; need AUX 4 aux VerbForm=Fin; not PART 4 advmod;"
            "go VERB 0 root VerbForm=Inf",
            "He need not go.",
        ),
    ],
)
def test_a_treebank_overrules_what_the_grammar_would_choose(words, text):
    assert EN.realize_tokens(sentence(words)) == text


@pytest.mark.parametrize(
    ("verb", "sample", "value", "text"),
    [
        ("allow", "dogs", "cat", "It allows cats."),
        ("sell", "bread", "bagel", "It sells bagels."),
        ("have", "towels", "oven", "It has an oven."),
        ("serve", "noodles", "laksa", "It serves laksa."),
    ],
)
def test_a_bare_sample_shows_what_a_count_noun_needs(verb, sample, value, text):
    *words, slot = sentence(f"it PRON 2 nsubj; {verb} VERB 0 root {THIRD}; _ NOUN 2 obj")
    tree = EN.deepen([*words, slot._replace(form=sample, lemma="", slot=0)])
    assert EN.realize(tree, [value]) == text
