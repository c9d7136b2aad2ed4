"""What one sentence gives, with its words taken on trust."""

import pytest

from sentplan.errors import InputError
from sentplan.meaning import Slot
from sentplan.mining.reviews import why

FOOD, SERVICE, ATMOSPHERE = "food_quality", "service", "atmosphere"


def kept(sentence, **options):
    entries = [finding.entry for finding in why(sentence, "restaurant", **options) if finding.entry]
    return {
        entry.text.replace("[Orso](name)", "X"): {fact.relation: fact.value for fact in entry.facts}
        for entry in entries
    }


@pytest.mark.parametrize(
    ("sentence", "text", "facts"),
    [
        ("We waited ages, but the food was superb.", "The food is superb.", {FOOD: 5}),
        ("Our waiter Marco was very rude.", "The waiters are very rude.", {SERVICE: 1}),
        ("The staff were so helpful!", "The staff is helpful.", {SERVICE: 4}),
        ("Service: excellent", "The service is excellent.", {SERVICE: 5}),
        ("Not a good experience.", "The experience is not good.", {"overall": 2}),
        ("food delicious", "The food is delicious.", {FOOD: 5}),
        ("Such a cozy atmosphere", "X has a cozy atmosphere.", {ATMOSPHERE: 4}),
        ("The food wasn't very good.", "The food is not very good.", {FOOD: 2}),
        ("The food was over-priced.", "The food is overpriced.", {"value": 2}),
        ("This place is very noisy.", "X is very noisy.", {ATMOSPHERE: 2}),
        ("The food tasted great.", "The food tastes great.", {FOOD: 5}),
        ("The food lacked flavor.", "The food lacks flavor.", {FOOD: 2}),
        ("The food was out of this world.", "The food is out of this world.", {FOOD: 5}),
        ("A hidden gem!", "X is a hidden gem.", {"overall": 5}),
        ("Great Thai food.", "X has great [Thai](food) food.", {FOOD: 5, "food": Slot(1)}),
        (
            "The food and the service were awful.",
            "The food and service are awful.",
            {FOOD: 1, SERVICE: 1},
        ),
        (
            "Superb food but slow service.",
            "X has superb food but slow service.",
            {FOOD: 5, SERVICE: 2},
        ),
    ],
)
def test_a_clause_comes_to_stand_alone(sentence, text, facts):
    assert kept(sentence)[text] == facts


def test_a_list_gives_its_members_but_a_contrast_does_not():
    assert "The staff is polite." in kept("The staff was polite and quick.")
    assert kept("The staff was polite but slow.") == {"The staff is polite but slow.": {SERVICE: 3}}


def test_the_entity_is_known_by_its_name():
    assert kept("Chez Nous is excellent.", name="Chez Nous") == {"X is excellent.": {"overall": 5}}
    assert kept("Chez Nous is excellent.", name="Luna") == {}


@pytest.mark.parametrize(
    ("sentence", "filter_"),
    [
        ("We parked behind the church.", "no relations"),
        ("If the food is good, I will be amazed.", "not asserted"),
        ("I wish the service was friendly.", "not asserted"),
        ("I heard the food was amazing.", "not asserted"),
        ("I don't think the food was good.", "not asserted"),
        ("Usually the service is excellent.", "not asserted"),
        ("The service was great until the manager came.", "not asserted"),
        ("The food was better than at home.", "not asserted"),
        ("The food was great?", "not asserted"),
        ("They do not have good food.", "not asserted"),
        ("It would be nice to have good food and fast service.", "not asserted"),
        ("The service was delicious.", "other relations"),
        ("The food cost 40 dollars.", "other relations"),
        ("The service was awful and the owner is an idiot.", "other relations"),
        ("I loved the food.", "contextual"),
        ("The food was scrumdiddly.", "unknown words"),
        ("The food was not perfect.", "unknown words"),
        ('The food was "good".', "unknown words"),
    ],
)
def test_what_is_not_asserted_of_an_attribute_is_dropped(sentence, filter_):
    findings = why(sentence, "restaurant")
    assert not any(finding.entry for finding in findings)
    assert findings[0].filter == filter_


def test_stars_that_contradict_the_words_drop_them():
    (finding,) = why("The waiter was great.", "restaurant", stars={SERVICE: 1})
    assert (finding.filter, finding.entry) == ("stars", None)
    assert kept("The waiter was great.", stars={SERVICE: 5})


def test_a_mined_lexicon_lends_its_own_entry(mined):
    (finding,) = why("The food was superb.", mined)
    assert finding.entry in mined.entries
    assert finding.entry.count == 2


@pytest.mark.parametrize("stars", [{SERVICE: 9}, {"servise": 3}])
def test_bad_stars_are_refused(stars):
    with pytest.raises(InputError):
        why("Good food.", "restaurant", stars=stars)
