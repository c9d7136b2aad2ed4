"""The bundled lexicons are what their sources build, and their wordings cover the ontology."""

from collections import defaultdict
from functools import cache

import pytest

import sentplan
from sentplan.files import bundled
from sentplan.formats.corpora import read_corpus
from sentplan.lexicon.xml_reader import read_lexicon

FOLDER = bundled("lexicons")
STEMS = sorted({f"{file.parent.name}/{file.stem}" for file in FOLDER.glob("*/*.*ml")})
RATED = {
    "restaurant": ["food_quality", "service", "atmosphere", "value", "overall"],
    "hotel": ["rooms", "service", "cleanliness", "location", "value", "overall"],
}
load = cache(sentplan.load)


@pytest.mark.parametrize("stem", STEMS)
def test_the_compiled_file_agrees_with_its_source(stem):
    built, stored = sentplan.build(FOLDER / f"{stem}.yaml"), read_lexicon(FOLDER / f"{stem}.xml")
    remedy = f"Run: sentplan build lexicons/{stem}.yaml -o lexicons/{stem}.xml"
    assert set(built.entries) ^ set(stored.entries) == set(), remedy
    assert built == stored, remedy


@pytest.mark.parametrize("name", RATED)
def test_every_rating_has_several_wordings_of_its_own(name):
    lexicon = load(name).lexicon
    assert [relation.name for relation in lexicon.ontology if relation.kind == "rating"] == RATED[
        name
    ]
    meanings = defaultdict(set)
    for relation in RATED[name]:
        for rating in range(1, 6):
            entries = lexicon.find(relation, rating, "inform")
            assert len(entries) >= 4
            for entry in entries:
                meanings[entry.text].add(entry.facts)
    assert {text for text, facts in meanings.items() if len(facts) > 1} == set()


@pytest.mark.parametrize("name", ["restaurant", "hotel", "travel"])
def test_every_relation_can_be_told_and_asked(name):
    nlg = load(name)
    samples = {"rating": 4, "boolean": False, "number": 7, "money": "£7", "time": "7:07"}
    for relation in nlg.lexicon.ontology:
        value = samples.get(relation.kind, "Zed")
        text = nlg.say({"name": "Orso", relation.name: value}).text
        assert relation.kind in ("rating", "boolean") or str(value) in text
        if relation.name != "count":
            assert nlg.say(f"request({relation.name})").text.endswith("?")


def test_equal_ratings_can_share_an_adjective():
    wordings = load("restaurant").alternatives(
        "inform(name=Babbo, food_quality=5, atmosphere=5)", 30
    )
    assert "Babbo has superb food and decor." in [wording.text for wording in wordings]


@pytest.mark.parametrize(
    ("name", "meaning"),
    [
        ("restaurant", "food=Thai, area=Soho, price_range=cheap, service=2, value=4, atmosphere=4"),
        ("hotel", "stars=4, area=Soho, amenities=spa, rooms=5, service=2, dogs_allowed=no"),
    ],
)
def test_six_facts_have_a_hundred_wordings(name, meaning):
    wordings = load(name).alternatives(f"inform(name=Orso, {meaning})", n=100)
    assert len({wording.text for wording in wordings}) == 100


@pytest.mark.parametrize(
    ("name", "meaning", "words"),
    [
        ("restaurant", "name[Orso], food[Fast food]", "fast food."),
        ("restaurant", "name[Orso], food[Fish and Chips]", "serves Fish and Chips."),
        ("restaurant", "name[Orso], area[city centre]", "in the city centre"),
        ("restaurant", "name[Orso], familyFriendly[no], eatType[pub]", "not family-friendly"),
        ("restaurant", "name[Orso], customer rating[3 out of 5]", "3 out of 5"),
        ("hotel", "inform(name=Astor;acceptscreditcards=no)", "does not accept credit cards"),
        ("travel", "Booking-NoBook(Day[Monday])", "could not book"),
        ("travel", "Train-Inform(Time[50 minutes])", "travel time is 50 minutes"),
        ("travel", "Booking-Book(Time[18:30], People[1])", "for 1 person"),
        ("travel", "Hotel-Inform(Name[Astor], Parking[none])", "has free parking"),
        ("travel", "Taxi-Inform(Car[orange Audi])", "an orange Audi"),
    ],
)
def test_the_corpora_s_own_spellings(name, meaning, words):
    assert words in load(name).say(meaning).text


@pytest.mark.parametrize(
    ("name", "path", "format_"),
    [
        ("restaurant", "e2e/dev.csv.gz", "e2e"),
        ("restaurant", "cs_rest/devel.json.gz", "cs-rest"),
        ("restaurant", "rnnlg/train_valid.tar.gz/restaurant/valid.json", "rnnlg"),
        ("hotel", "rnnlg/train_valid.tar.gz/hotel/valid.json", "rnnlg"),
        ("travel", "multiwoz/valid.csv.gz", "multiwoz"),
    ],
)
def test_every_slot_of_a_corpus_is_said_in_every_act(shared_data, name, path, format_):
    meanings = {
        (act.name, act.domain, fact.relation): example.meaning
        for example in read_corpus([shared_data / path], format_)
        for act in example.meaning.acts
        for fact in act.facts
    }
    for meaning in meanings.values():
        assert {span.fact for span in load(name).say(meaning).spans} == set(meaning.facts)
