import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sentplan
from sentplan.planning.unseen import written_value


@pytest.fixture(scope="module")
def general():
    return sentplan.load("general")


@pytest.mark.parametrize(
    ("relation", "value", "text"),
    [
        ("numberOfTowers", 4, "Orso has 4 towers."),
        ("bedroom_count", 1, "Orso has 1 bedroom."),
        ("bedrooms", 3, "Orso has 3 bedrooms."),
        ("restoredBy", "Luna", "Orso was restored by Luna."),
        ("isMaintainedBy", "Luna", "Orso is maintained by Luna."),
        ("serves cuisine", "Thai", "Orso serves Thai cuisine."),
        ("dependsOn", "Luna", "Orso depends on Luna."),
        ("isRivalOf", "Luna", "Orso is a rival of Luna."),
        ("similarTo", "Luna", "Orso is similar to Luna."),
        ("hasToItsEast", "Luna", "Orso has Luna to its east."),
        ("renovationDate", "1999-05-04", "Orso was renovated on May 4, 1999."),
        ("renovationDate", "1999", "Orso was renovated in 1999."),
        ("foundingDate", "1999", "Orso was founded in 1999."),
        ("windSpeed", "3.0 (metrePerSeconds)", "Orso has a wind speed of 3 metres per second."),
        ("weight_kg", 3, "The weight of Orso is 3 kg."),
        ("headChef", "Ana_Lima", "The head chef of Orso is Ana Lima."),
        ("wonAward", "Hugo_Award", "Orso won the Hugo Award."),
        ("isWaterproof", False, "Orso is not waterproof."),
        ("has_garden", True, "Orso has a garden."),
        ("pets_allowed", False, "Orso does not allow pets."),
        ("inPrint", True, "Orso is in print."),
        ("can_fly", True, "Orso can fly."),
    ],
)
def test_a_relation_is_worded_from_its_name(general, relation, value, text):
    assert general.say([("Orso", relation, value)]).text == text


def test_a_synonym_borrows_the_tree_and_a_near_word_does_not(general):
    assert general.say([("Orso", "proprietor", "Luna")]).text == "Orso is owned by Luna."
    assert general.say([("Orso", "placeOfDecease", "Ely")]).text == "Orso died in Ely."
    assert general.say([("Orso", "ownerOf", "Luna")]).text == "Orso is the owner of Luna."


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Ada_Lovelace", "Ada Lovelace"),
        ("Mercury_(planet)", "Mercury"),
        ("Mercury (planet)", "Mercury (planet)"),
        ('"1815-12-10"^^xsd:date', datetime.date(1815, 12, 10)),
        ("1815-13-10", "1815-13-10"),
        ('"Dune"@en', "Dune"),
        ("1.0 (squareKilometres)", "1 square kilometre"),
        ("http://dbpedia.org/resource/S%C3%A3o_Paulo", "São Paulo"),
        ("<http://example.org/a_b>", "http://example.org/a_b"),
        ("ada_l@example.org", "ada_l@example.org"),
    ],
)
def test_identifiers_are_written_as_people_write_them(typed, shown):
    assert written_value(typed, sentplan.language("en")) == shown


@pytest.mark.parametrize(
    ("triples", "text"),
    [
        ([("Ely", "country", "United_Kingdom")], "Ely is in the United Kingdom."),
        ([("Ana_Lima", "occupation", "Test_pilot")], "Ana Lima is a test pilot."),
        ([("Ana_Lima", "nationality", "Brazilian")], "Ana Lima is Brazilian."),
        ([("Ana_Lima", "nationality", "Brazil")], "Ana Lima is a national of Brazil."),
        ([("Paris,_Texas", "isPartOf", "Texas")], "Paris is part of Texas."),
        ([("Dune_(film)", "basedOn", "Dune_(novel)")], "Dune (film) is based on Dune (novel)."),
    ],
)
def test_names_get_their_articles_and_stay_distinct(general, triples, text):
    assert general.say(triples).text == text


def test_a_person_of_unknown_gender_gets_no_pronoun(general):
    facts = {"birthPlace": "Ely", "almaMater": "Yale", "spouse": "Bo", "religion": "Zen", "age": 9}
    words = general.say([("Ana_Lima", *fact) for fact in facts.items()]).text.lower().split()
    assert not {"it", "its", "he", "his", "she", "her"} & set(words)


PARTS = "is has was of by in the number count date year served owns part pages kg can first 2 é"


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from(PARTS.split()), min_size=1, max_size=4),
    st.sampled_from(["Luna", 7, True]),
)
def test_any_name_of_a_relation_gives_a_text_with_its_fact(general, parts, value):
    said = general.say([("Orso", "_".join(parts), value)])
    assert len({span.fact for span in said.spans}) == 1
    assert "Orso" in said.text
    assert value is True or str(value) in said.text
