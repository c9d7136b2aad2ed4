import gzip
import json
import random

import pytest

import sentplan
from benchmarks.czech_outputs import meaning
from sentplan.formats.corpora import Example
from sentplan.meaning.reading import read_meaning

NLG = sentplan.load("restaurant", lang="cs")


def test_both_classic_sentences_are_planned():
    record = {"name": "Baráčnická rychta", "area": "Malá Strana"}
    assert NLG.say(record).text == "Baráčnická rychta je na Malé Straně."
    texts = [said.text for said in NLG.alternatives(record, 10)]
    assert "Baráčnickou rychtu najdete v oblasti Malé Strany." in texts


@pytest.mark.parametrize(
    ("act", "phrase"),
    [
        ("inform(name='U Lípy', price_range=cheap)", "Restaurace U Lípy je levná"),
        ("inform(name='Hospoda Na Rohu', phone=123456789)", "číslo Hospody Na Rohu je 123456789"),
        ("inform(name=Sakura, near='Charles Bridge')", "poblíž Karlova mostu"),
        ("inform(name=Sakura, price='between 90 and 120 Kč')", "90 až 120 Kč"),
        ("inform(name=Sakura, food_quality=5, service=2)", "jídlo, ale slabší obsluhu"),
        ("inform(name=Sakura, food=none)", "Nevím, jakou kuchyni"),
        ("inform(count=3, type=restaurant, food=Thai)", "3 thajské restaurace"),
        ("inform(count=12, good_for_meal=lunch)", "12 restaurací vhodných na oběd"),
        ("inform_no_match(kids_allowed=no)", "která by nebyla vhodná"),
        ("select(area=Karlín, area=Smíchov)", "v Karlíně, nebo na Smíchově?"),
        ("select(food=Thai, food=pizza)", "thajskou restauraci, nebo restauraci s pizzou?"),
        ("confirm(area=dont_care)", "vám nezáleží na lokalitě?"),
    ],
)
def test_wording(act, phrase):
    assert phrase in NLG.say(act).text


def test_a_span_holds_the_inflected_value():
    said = NLG.say({"name": "Sakura", "area": "Staré Brno"})
    assert [said.text[span.start : span.end] for span in said.spans] == ["Starém Brně"]


def test_every_fact_has_a_span_and_no_clitic_opens_a_sentence():
    rng = random.Random(0)
    for _ in range(120):
        said = NLG.say(meaning(rng), seed=rng.randrange(100))
        assert {span.fact for span in said.spans} == set(said.meaning.facts)
        assert not {"Se", "Si", "By", "Jsem", "Vám"} & set(said.text.split())


def test_a_guess_is_explained():
    assert "guess" in NLG.say({"name": "Sakura", "area": "Brumbalov"}).explain()


def learned(texts):
    examples = [
        Example(
            read_meaning(f"inform(name={name}, area={area})"),
            (text.format(name, where),),
            row,
            None,
        )
        for row, (name, area, where) in enumerate(
            [
                ("Lucerna", "Karlín", "v Karlíně"),
                ("Koliba", "Žižkov", "na Žižkově"),
                ("Sakura", "Libeň", "v Libni"),
            ]
        )
        for text in texts
    ]
    return sentplan.learn(examples, base="restaurant", lang="cs")


def test_learning_keeps_a_new_verb_and_refuses_an_added_judgement():
    lexicon = learned(["{} stojí {}.", "{} je krásná restaurace {}."])
    assert [entry.tree.lemma for entry in lexicon if entry.origin == "learned"] == ["stát"]


@pytest.mark.parametrize(
    ("relation", "value", "wanted"),
    [
        ("barva", "modrá", "Barva Zlaté Husy je modrá."),
        ("leží_v", "Praha", "Zlatá Husa leží v Praze."),
        ("stoly", 12, "Zlatá Husa má 12 stolů."),
        ("zahrádka", False, "Zlatá Husa nemá zahrádku."),
        ("battery_life", "12 h", "Zlatá Husa má v položce „battery life“ hodnotu 12 h."),
    ],
)
def test_an_open_lexicon_words_a_relation_from_its_name(relation, value, wanted):
    nlg = sentplan.load(learned(["{} stojí {}."]))
    assert nlg.say({"name": "Zlatá Husa", relation: value}).text == wanted


def test_every_act_of_cs_rest_is_said_in_czech(shared_data):
    with gzip.open(shared_data / "cs_rest/devel.json.gz") as stream:
        acts = {row["delex_da"]: row["da"] for row in json.load(stream)}
    for act in acts.values():
        words = set(NLG.say(act).text.lower().strip(".?").split())
        assert not words & {"or", "between", "none", "dont_care", "lunch", "cheap", "restaurant."}
