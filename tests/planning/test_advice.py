import re
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sentplan import Money
from sentplan.errors import InputError, LimitError, MeaningError

BABBO = {"name": "Babbo", "food_quality": 5, "service": 2, "price": Money(40, "USD")}
LUNA = {"name": "Luna", "food_quality": 4, "service": 4, "price": Money(25, "USD")}
PICO = {"name": "Pico", "food_quality": 2, "service": 4, "price": Money(15, "USD")}
ALL = [BABBO, LUNA, PICO]


def test_weights_decide_the_recommendation(nlg):
    assert nlg.recommend(ALL).text.startswith("I recommend Luna because")
    assert nlg.recommend(ALL, {"food_quality": 5}).text.startswith("I recommend Babbo because")
    assert nlg.recommend(ALL, {"price": 9}).text.startswith(
        "I recommend Pico because it is the cheapest."
    )


def test_only_strengths_are_given_as_reasons(nlg):
    reason, caveat = nlg.recommend(ALL, {"food_quality": 5}).text.split(". ")[:2]
    assert "service" not in reason
    assert re.match(r"However, .*service", caveat)


def test_a_tie_is_said_to_be_one(nlg):
    text = nlg.recommend([LUNA, {**LUNA, "name": "Orso"}, PICO], {"price": 0}).text
    assert text.startswith("Luna and Orso are equally good choices.")


def test_conciseness_keeps_what_matters_most(nlg):
    said = nlg.recommend(ALL, {"service": 3}, conciseness=1)
    assert {span.fact.relation for span in said.spans} == {"service"}
    assert len(nlg.compare(ALL, conciseness=0.7).meaning.facts) == 3


def test_groupings(nlg):
    def order(by, field):
        return [getattr(span.fact, field) for span in nlg.compare([BABBO, LUNA], by=by).spans]

    for by, field in (("entity", "subject"), ("attribute", "relation")):
        said = order(by, field)
        assert said == sorted(said, key=said.index)


def test_claims(nlg):
    assert re.search(r"Luna is cheaper than Babbo", nlg.compare([BABBO, LUNA], by="attribute").text)
    assert "Luna and Pico have the best service" in nlg.compare(ALL, {"service": 9}).text


def test_nothing_is_claimed_of_what_does_not_compare(nlg):
    def compared(first, second, relation):
        return nlg.compare([{"name": "A", relation: first}, {"name": "B", relation: second}]).text

    assert "than" in compared(Money(5, "USD"), Money(9, "USD"), "price")
    assert "than" not in compared(Money(5, "USD"), Money(9, "EUR"), "price")
    assert "cheaper" not in compared("cheap", "less than £20", "price_range")
    assert "than" not in compared(4, 4, "service")


@settings(max_examples=60)
@given(st.lists(st.tuples(st.integers(1, 5), st.integers(1, 4)), min_size=2, max_size=4))
def test_every_claim_is_true(nlg, rows):
    records = {f"N{n}": {"service": s, "price": Money(p, "USD")} for n, (s, p) in enumerate(rows)}
    said = nlg.compare([{"name": name, **facts} for name, facts in records.items()], by="attribute")
    merits = {
        r"(?:has|have|offers?) (?:better|the best) service": lambda facts: facts["service"],
        r"(?:is|are) (?:cheaper|the cheapest)": lambda facts: -facts["price"].amount,
    }
    for claim, merit in merits.items():
        best = max(map(merit, records.values()))
        for subject in re.findall(rf"((?:N\d(?:, | and | ))+){claim}", said.text):
            leaders = {name for name, facts in records.items() if merit(facts) == best}
            assert set(re.findall(r"N\d", subject)) == leaders
    assert {span.fact for span in said.spans} == set(said.meaning.facts)


@pytest.mark.parametrize(
    ("records", "options", "error", "message"),
    [
        ([], {}, MeaningError, "nothing to judge"),
        ([LUNA], {}, MeaningError, "two records"),
        ([LUNA, LUNA], {}, MeaningError, "Two records are named"),
        ([LUNA, {"service": 1}], {}, MeaningError, "Record 2 has no name"),
        ([LUNA, {"name": "Z", "service": 9}], {}, MeaningError, "off the scale"),
        (ALL, {"weights": {"servise": 1}}, MeaningError, "Did you mean"),
        (ALL, {"weights": {"service": -1}}, InputError, "0 or more"),
        (ALL, {"conciseness": 2}, InputError, "0 to 1"),
        (ALL, {"by": "colour"}, InputError, "entity"),
    ],
)
def test_bad_input_is_refused(nlg, records, options, error, message):
    with pytest.raises(error, match=message):
        nlg.compare(records, **options)


def test_a_missing_value_bears_out_no_tie_and_no_best(nlg):
    unlike = [{"name": "A", "service": 5}, {"name": "B", "food_quality": 5}]
    assert nlg.recommend(unlike).text.startswith("The options include A and B.")
    unread = [{"name": "A", "price": "10-20"}, {"name": "B", "price": "15"}]
    assert "equally" not in nlg.recommend(unread).text
    poor = [{"name": "A", "service": 3, "value": 3}, {"name": "B", "service": 2}]
    assert "best" not in nlg.recommend(poor).text
    assert "best" in nlg.recommend([poor[0], {**poor[1], "value": 3}]).text


@pytest.mark.parametrize(
    ("dear", "cheap", "compares"),
    [
        ("$10", "$9.50", True),
        ("10 €", "9 €", True),
        ("$10", "£9", False),
        ("9 €", "1.200 €", False),
    ],
)
def test_prices_typed_with_one_sign_compare(nlg, dear, cheap, compares):
    text = nlg.compare([{"name": "A", "price": dear}, {"name": "B", "price": cheap}]).text
    assert re.findall(r"\w is cheaper than \w", text) == ["B is cheaper than A"] * compares


def test_two_currencies_make_no_tie(nlg):
    euros = {**LUNA, "name": "Orso", "price": Money(90, "EUR")}
    assert "equally" not in nlg.recommend([LUNA, euros], {"price": 4}).text
    assert "equally" in nlg.recommend([LUNA, euros]).text


def test_what_has_no_weight_is_no_reason(nlg):
    records = [{"name": n, "service": 5, "food_quality": q} for n, q in (("A", 4), ("B", 2))]
    reason, rest = nlg.recommend(records, {"service": 0}).text.split(". ")
    assert re.fullmatch(r"I recommend A because [^,]* food", reason)
    assert "service" in rest


def test_a_weight_is_any_number_within_the_limit(nlg):
    assert nlg.recommend(ALL, {"food_quality": Decimal(5)}).text.startswith("I recommend Babbo")
    with pytest.raises(LimitError, match="100 digits"):
        nlg.recommend(ALL, {"service": 10**400})
