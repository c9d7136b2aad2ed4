import itertools
import re

import pytest

import sentplan
from sentplan import Act, Fact, Link, Meaning
from sentplan.errors import InputError, LexiconError, LimitError, MeaningError


@pytest.mark.parametrize(
    ("meaning", "wanted"),
    [
        (
            "inform_no_match(food=Thai, near=the river)",
            r"I found no Thai restaurant near the river\.",
        ),
        ("inform_only_match(name=Orso, area=Soho)", r"Orso is the only restaurant in Soho\."),
        ("inform(count=2, type=pub, area=Soho)", r"There are 2 pubs in Soho\."),
        ("inform_count(count=1, food=Thai)", r"There is 1 Thai restaurant\."),
        ("?request(area)", r"Which area .*\?"),
        ("?confirm(food=Thai)", r"Are you looking for a Thai restaurant\?"),
        ("?confirm(area=dont_care)", r"[^.]*area[^.]*\?"),
        ("?select(food=Thai, food=Greek)", r"Would you like a Thai or Greek restaurant\?"),
        ("?select(name=Orso, name=Luna)", r"Would you like Orso or Luna\?"),
        (
            "?select(kids_allowed='no or yes')",
            r"Would you like a restaurant that .* or one that .*\?",
        ),
        ("recommend(name=Orso, type=pub)", r"I recommend Orso, a pub\."),
        ("recommend(name=Orso, service=5)", r"I recommend Orso because it has \w+ service\."),
        ("recommend(name=Orso, service=1)", r"I recommend Orso\. However, [^.]*service[^.]*\."),
        ("goodbye()&request(food)&hello()", r"Hello[^?]*\. [^.]*\? [^?]*[Gg]oodbye\."),
        (
            "inform(name=A, name=B, food=Thai, food=Greek)",
            r"A serves Thai food, while B serves Greek food\.",
        ),
        ("inform(name=Orso, food=Seafood)", r"Orso serves Seafood\."),
    ],
)
def test_act(nlg, meaning, wanted):
    said = nlg.say(meaning)
    assert re.fullmatch(wanted, said.text)
    assert {span.fact for span in said.spans} == set(said.meaning.facts)


def test_a_turn_of_several_domains():
    said = sentplan.load("travel").say(
        "general-reqmore(), Hotel-Inform(Choice[3], Area[north]), "
        "Train-Inform(Id[TR1], Leave[5:40])"
    )
    assert re.fullmatch(r"There are 3 hotels .*north.*\. TR1 leaves at 5:40\. [^.]*\?", said.text)


def test_a_name_that_is_the_only_fact_has_a_span(nlg):
    said = nlg.say("recommend(name=Orso)")
    assert [said.text[span.start : span.end] for span in said.spans] == ["Orso"]


def test_every_combination_of_three_ratings(nlg):
    relations = ("food_quality", "service", "atmosphere")
    for ratings in itertools.product(range(1, 6), repeat=3):
        record = dict(zip(relations, ratings, strict=True))
        said = nlg.say({"name": "Babbo", **record})
        assert said.text.count("Babbo") == 1
        assert {(span.fact.relation, span.fact.value) for span in said.spans} == set(record.items())
        is_mixed = min(ratings) < 3 < max(ratings)
        assert bool(re.search(r"\bbut\b|However", said.text)) == is_mixed, said.text


def test_the_same_adjective_serves_two_nouns(nlg):
    found = nlg.alternatives("inform(name=Babbo, food_quality=5, atmosphere=5)")
    assert "Babbo has superb food and decor." in [said.text for said in found]


def test_a_half_is_not_overstated(nlg):
    for given, said in ((4.5, 4), (1.5, 2), (4.6, 5), ("3.0", 3)):
        assert (
            nlg.say({"name": "O", "service": given}).text
            == nlg.say({"name": "O", "service": said}).text
        )


@pytest.mark.parametrize(
    ("kind", "satellite", "cue"),
    [
        ("justify", 5, "because"),
        ("concession", 1, "although"),
        ("contrast", 1, "but|However|while"),
    ],
)
def test_a_link_is_stated_between_its_sides(nlg, kind, satellite, cue):
    claim, other = Fact("Orso", "overall", 5), Fact("Orso", "service", satellite)
    facts = (Fact("Orso", "atmosphere", 1), other, claim, Fact("Orso", "area", "Soho"))
    meaning = Meaning((Act("inform", facts, "Orso"),), (Link(kind, (claim,), (other,)),))
    for seed in (None, *range(10)):
        said = nlg.say(meaning, seed=seed)
        start = max(span.end for span in said.spans if span.fact == claim)
        end = min(span.start for span in said.spans if span.fact == other)
        assert re.search(cue + "|since|though|other hand", said.text[start:end]), said.text


@pytest.mark.parametrize(
    ("meaning", "error", "message"),
    [
        ({}, MeaningError, "empty"),
        ({"name": None, "food": None}, MeaningError, "empty"),
        ("inform(name=O, servise=5)", MeaningError, "Did you mean 'service'"),
        ({"name": "O", "service": 7}, MeaningError, "off the scale.*1 to 5"),
        ({"name": "O", "service": True}, MeaningError, "off the scale"),
        ("inform(name=O, service=good)", MeaningError, "off the scale"),
        ("inform(name=O, service=1, service=5)", MeaningError, "contradict.*of O is both 1 and 5"),
        ("inform(name=O, service=1)&recommend(name=O, service=5)", MeaningError, "contradict"),
        ([("O", "kids_allowed", "yes"), ("O", "kids_allowed", "no")], MeaningError, "contradict"),
        ({"name": "O", "atmosphere": 1, "decor": 5}, MeaningError, "contradict"),
        ("inform(name=O, kids_allowed=maybe)", MeaningError, "neither yes nor no"),
        ("inform(name=O, food)", MeaningError, "no value"),
        ("infrom(name=O, food=Thai)", MeaningError, "Did you mean 'inform'"),
        ([("O", "food", str(n)) for n in range(10_001)], LimitError, "over 10,000"),
    ],
)
def test_a_bad_meaning_is_refused(nlg, meaning, error, message):
    with pytest.raises(error, match=message):
        nlg.say(meaning)


def test_bad_arguments_are_refused(nlg):
    with pytest.raises(InputError, match="seed"):
        nlg.say("request(area)", seed="7")
    with pytest.raises(InputError, match="n cannot be 0"):
        nlg.alternatives("request(area)", 0)
    with pytest.raises(LexiconError, match="nothing to load"):
        sentplan.load()


def test_a_fact_given_twice_is_said_once(nlg):
    said = nlg.say({"name": "Orso", "food": "Thai", "cuisine": "Thai"})
    assert said.text.count("Thai") == 1
    assert {span.fact.relation for span in said.spans} == {"food", "cuisine"}


def test_a_conversation_refers_back_and_varies_its_words(nlg):
    talk = nlg.conversation()
    assert talk.say({"name": "Orso", "food": "Thai"}).text.startswith("Orso ")
    assert talk.say({"name": "Orso", "service": 5}).text.startswith("It ")
    assert talk.say({"name": "Luna", "food": "Thai"}).text != "Luna serves Thai food."
    assert "Orso" in talk.say({"name": "Orso", "area": "Soho"}).text
    assert talk.say("request(food)").text != talk.say("request(food)").text
    assert nlg.say({"name": "Orso", "service": 5}).text.startswith("Orso ")


def test_no_pronoun_after_a_turn_about_two(nlg):
    talk = nlg.conversation([[{"name": "Luna", "service": 2}, {"name": "Orso", "area": "Soho"}]])
    assert "Orso" in talk.say({"name": "Orso", "service": 5}).text
    assert (
        "Orso"
        not in nlg.conversation(["recommend(name=Orso)"]).say("inform(name=Orso, service=5)").text
    )


def test_the_explanation_and_the_plan(nlg):
    said = nlg.say({"name": "Orso", "food_quality": 5, "service": 1})
    assert all(part in said.explain() for part in ("entries:", "merge: but", "score:", "service=1"))
    (sentence,) = said.plan.children
    assert [leaf.facts[0].relation for leaf in sentence.children[0].children] == [
        "food_quality",
        "service",
    ]
    assert said.contrasted == said.spans
    assert nlg.say({"name": "Orso", "food_quality": 5, "service": 5}).contrasted == ()
