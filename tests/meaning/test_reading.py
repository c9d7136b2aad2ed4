import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentplan.errors import LimitError, MeaningError, SentplanError
from sentplan.meaning import ASKED, DONT_CARE, Fact, Ontology, Relation
from sentplan.meaning.reading import MAX_FACTS, read_meaning

ORSO = (Fact("Orso", "food", "Thai"), Fact("Orso", "near", "the station"))


@pytest.mark.parametrize(
    "given",
    [
        "inform(name=Orso, food=Thai, near=the station)",
        " inform ( name = Orso , food='Thai',near=\"the station\" ) ",
        "inform(name='Orso';food=Thai;near='the station')",
        "inform(name=“Orso”, food=‘Thai’, near=the station,)",
        "inform(name=Orso)&inform(food=Thai)&inform(near='the station')",
        "inform(name[Orso], food[Thai], near[the station])",
        "name[Orso], food[Thai], near[the station]",
        {
            "name": "Orso",
            "food": "Thai",
            "area": None,
            "price": float("nan"),
            "near": "the station",
        },
        {"Name": "Orso", "food": ["Thai"], "phone": " ", "near": "the station"},
        [("Orso", "food", "Thai"), ["Orso", "near", "the station"]],
    ],
)
def test_every_notation_gives_the_same_facts(given):
    (act,) = read_meaning(given).acts
    assert (act.name, act.facts) == ("inform", ORSO)


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("'Joe's Diner, Soho'", "Joe's Diner, Soho"),
        ("Joe's Diner", "Joe's Diner"),
        ("Orso (Soho)", "Orso (Soho)"),
        ("Fish & Chips", "Fish & Chips"),
        ("£1,200", "£1,200"),
        ("dontcare", DONT_CARE),
    ],
)
def test_values_keep_their_punctuation(written, value):
    assert read_meaning(f"inform(near={written}, food=Thai)").facts[0].value == value


def test_several_acts_and_domains():
    acts = read_meaning(
        "Hotel-NoOffer(Area[east]), Train-Request(Day[?]), Booking-Inform(), general-reqmore()"
    ).acts
    assert [(act.name, act.domain) for act in acts] == [
        ("no_match", "hotel"),
        ("request", "train"),
        ("offer_booking", "booking"),
        ("anything_more", None),
    ]
    assert acts[1].facts == (Fact(None, "Day", ASKED),)


def test_a_repeated_slot_is_a_list():
    assert read_meaning("?select(food=Thai;food=Greek)").facts[0].value == ("Thai", "Greek")
    assert read_meaning("inform(name=A, name=B, food=Thai)").acts[0].subject == ("A", "B")


def test_a_value_for_each_name_keeps_its_place():
    act = "Hotel-Inform(Name[A], Name[B], Name[C], Stars[3], Stars[4], Stars[3])"
    assert read_meaning(act).facts == (Fact(("A", "B", "C"), "Stars", ("3", "4", "3")),)


def test_each_name_keeps_the_facts_that_follow_it():
    expected = (Fact("A", "food", "Thai"), Fact("B", "food", "Greek"))
    assert read_meaning("inform(name=A, food=Thai, name=B, food=Greek)").facts == expected
    assert read_meaning("inform(name=A, food=Thai)&inform(name=B, food=Greek)").facts == expected


def test_typed_values_pass_through():
    day = datetime.date(2027, 3, 5)
    facts = read_meaning({"opens": day, "parking": False, "stars": 0}).facts
    assert [fact.value for fact in facts] == [day, False, 0]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("inform(name=Orso, food=Thai", "column 28.*the end"),
        ("inform(name='Orso, food=Thai)", "column 8"),
        ("Orso is good", "column 1: expected an act"),
        ("inform(name=Orso, food=)", "column 19"),
        ("inform(name=Orso) food", "expected an act"),
        ("inform()", "empty"),
        ("", "empty"),
        ({}, "empty"),
        ([], "empty"),
        ({"food": {"a": 1}}, "'food' is a dict"),
        ([("Orso", "food")], "Item 1 is not a triple"),
        (7, "Cannot say a int"),
    ],
)
def test_mistakes_name_their_place(given, message):
    with pytest.raises(MeaningError, match=message):
        read_meaning(given)


def test_too_many_facts_are_refused():
    with pytest.raises(LimitError):
        read_meaning([("a", "b", "c")] * (MAX_FACTS + 1))


@given(st.text("inform(name=a,;'\"[]&?- 1", max_size=40))
def test_any_text_is_read_or_refused(text):
    try:
        assert read_meaning(text).acts
    except SentplanError as error:
        assert str(error).endswith(".")


def test_the_ontology_accepts_spellings_and_suggests():
    ontology = Ontology((Relation("price_range", aliases=("cost",)),))
    assert ontology["priceRange"] is ontology["Cost"] is ontology.relations[0]
    with pytest.raises(MeaningError, match="Did you mean 'price_range'"):
        ontology["prize_range"]
