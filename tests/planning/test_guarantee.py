import re
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sentplan
from benchmarks.planning_meanings import Meanings
from sentplan import Act, Fact, Meaning, Utterance
from sentplan.lexicon.sources import bundled_lexicons
from sentplan.planning.style import DEFAULT_WEIGHTS

BUNDLED = [(name, lang) for name, languages in bundled_lexicons().items() for lang in languages]
SIX_FACTS = {"name": "Orso", "food": "Thai", "area": "Soho", "price_range": "cheap"}
SIX_FACTS |= {"food_quality": 5, "service": 4, "atmosphere": 2}


@cache
def meanings(name, lang):
    return Meanings(sentplan.load(name, lang=lang))


@pytest.mark.parametrize(("name", "lang"), BUNDLED)
@settings(max_examples=120)
@given(draw=st.integers(0, 10**9), seed=st.none() | st.integers())
def test_every_fact_is_said_once(name, lang, draw, seed):
    source = meanings(name, lang)
    meaning = source.draw(Random(draw))
    assert source.faults(meaning, source.generator.say(meaning, seed=seed)) == []


def test_the_guarantee_holds_under_every_operation():
    used = set()
    rare = [
        Act(act, tuple(Fact(name, *fact) for fact in facts.items()), name)
        for act, name, facts in (
            ("inform", "Zq1x", {"food_quality": 5, "service": 5}),
            ("no_match", None, {"type": "Zq2x"}),
        )
    ]
    for name, chosen in (("restaurant", rare), ("general", [])):
        source = meanings(name, "en")
        drawn = [(source.draw(Random(draw)), 15) for draw in range(60)]
        for meaning, count in [*drawn, *((Meaning((act,)), 1000) for act in chosen)]:
            for said in source.generator.alternatives(meaning, count):
                assert source.faults(meaning, said) == []
                used |= said.features.keys()
    operations = {name for name in DEFAULT_WEIGHTS if name.startswith("op:")}
    # English has no adjective after its noun.
    assert operations - used <= {"op:heavy_adjective"}


def test_the_check_itself_notices_faults():
    source = meanings("restaurant", "en")
    meaning = Meaning((Act("inform", (Fact("Zq1x", "food", "Zq2x"),), "Zq1x"),))
    for text, fault in (
        ("Zq1x.", "lost"),
        ("Zq1x Zq2x Zq2x.", "doubled"),
        ("Zq1x Zq2x Zq3x.", "invented"),
    ):
        assert any(fault in found for found in source.faults(meaning, Utterance(text, (), meaning)))
    praise = source.generator.say({"name": "Zq1x", "food": "Zq2x", "service": 5})
    assert "the word 'service' is invented" in source.faults(meaning, praise)


def test_six_facts_have_a_hundred_wordings(nlg):
    found = nlg.alternatives(SIX_FACTS, 100)
    assert len({said.text for said in found}) == 100
    assert found[0].text == nlg.say(SIX_FACTS).text
    assert [said.score for said in found[1:]] == sorted((s.score for s in found[1:]), reverse=True)


def test_seeds_vary_and_repeat(nlg):
    texts = [nlg.say(SIX_FACTS, seed=seed).text for seed in range(20)]
    assert len(set(texts)) >= 15
    fresh = sentplan.load("restaurant")
    assert [fresh.say(SIX_FACTS, seed=seed).text for seed in reversed(range(20))] == texts[::-1]


def test_planning_shortens(nlg):
    facts = [{"name": "Orso", key: value} for key, value in SIX_FACTS.items() if key != "name"]
    assert len(nlg.say(SIX_FACTS).text) <= 0.85 * len(" ".join(nlg.say(f).text for f in facts))


@pytest.mark.parametrize("most", [12, 35])
def test_long_values_and_lists_keep_sentences_short(most):
    record = {**SIX_FACTS, "near": "the old mill by the weir", "address": "Unit 4 Long Acre"}
    record["food"] = [f"Kind{n}" for n in range(40 if most == 35 else 2)]
    text = sentplan.load("restaurant", max_words=most).say(record).text
    assert max(len(sentence.split()) for sentence in text.split(". ")) <= most


def test_a_thousand_facts(general):
    triples = [(f"Town_{n}", "isPartOf", f"Town_{n + 1}") for n in range(1000)]
    said = general.say(triples)
    assert len({span.fact for span in said.spans}) == 1000
    assert set(re.findall(r"Town (\d+)", said.text)) == set(map(str, range(1001)))


def test_nothing_hangs_on_a_name_that_became_a_relative_word(general):
    triples = [
        ("Ann", "nickname", "Bo"),
        ("Bo", "officialLanguage", "Lao"),
        ("Bo", "sport", "polo"),
    ]
    for said in general.alternatives(triples, 200):
        assert {tuple(span.fact) for span in said.spans} == set(triples)
