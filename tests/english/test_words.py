"""Morphology, a or an, values and speech."""

from datetime import UTC, date, datetime, time
from decimal import Decimal

import pytest

import sentplan
from sentplan import Money, Ordinal, Percent, Quantity, Range

EN = sentplan.language("en")
GB = sentplan.language("en", dialect="GB")


def pairs(text):
    return [tuple(pair.strip().split(":")) for pair in text.split(",")]


@pytest.mark.parametrize(
    ("one", "many"),
    pairs("""Bakery:Bakeries, dish:dishes, quiz:quizzes, CHILD:CHILDREN, TV:TVs, sheep:sheep,
    bookshelf:bookshelves, salesman:salesmen, human:humans, analysis:analyses, bus:buses,
    bottle of wine:bottles of wine, mother-in-law:mothers-in-law, check-in:check-ins, taxi:taxis,
    walk-in shower:walk-in showers, attorney general:attorneys general, cookie:cookies,
    room with a view:rooms with a view, luggage:luggage, stomach:stomachs, blorf:blorfs,
    BOX:BOXES, day off:days off, leaf:leaves, sinus:sinuses, excuse:excuses, jeans:jeans,
    point of sale terminal:point of sale terminals, large outside table:large outside tables,
    spokeswoman:spokeswomen"""),
)
def test_nouns_go_both_ways(one, many):
    assert EN.inflect(one, number="Plur") == EN.inflect(many, number="Plur") == many
    assert EN.inflect(many, number="Sing") == EN.inflect(one, number="Sing") == one


def test_a_plural_is_not_pluralised_again():
    assert EN.inflect("headphones", number="Plur") == "headphones"


@pytest.mark.parametrize(
    "forms",
    pairs("""restock:restocks:restocked:restocked:restocking, try:tries:tried:tried:trying,
    overpay:overpays:overpaid:overpaid:overpaying, outdo:outdoes:outdid:outdone:outdoing,
    prefer:prefers:preferred:preferred:preferring, offer:offers:offered:offered:offering,
    panic:panics:panicked:panicked:panicking, unzip:unzips:unzipped:unzipped:unzipping,
    present:presents:presented:presented:presenting, tie:ties:tied:tied:tying,
    check in:checks in:checked in:checked in:checking in, serve:serves:served:served:serving,
    co-write:co-writes:co-wrote:co-written:co-writing, behave:behaves:behaved:behaved:behaving,
    miss:misses:missed:missed:missing, get:gets:got:gotten:getting,
    wait tables:waits tables:waited tables:waited tables:waiting tables,
    ghostwrite:ghostwrites:ghostwrote:ghostwritten:ghostwriting"""),
)
def test_a_verb_may_be_typed_in_any_form(forms):
    asked = [
        {"verb_form": "Inf"},
        {"tense": "Pres"},
        {"tense": "Past"},
        {"verb_form": "Part", "tense": "Past"},
        {"verb_form": "Ger"},
    ]
    for typed in forms:
        assert tuple(EN.inflect(typed, pos="VERB", **feats) for feats in asked) == forms


@pytest.mark.parametrize(
    ("plain", "more", "most"),
    pairs("""big:bigger:biggest, cosy:cosier:cosiest, good:better:best, nice:nicer:nicest,
    quiet:quieter:quietest, tired:more tired:most tired, quickly:more quickly:most quickly,
    well-lit:better-lit:best-lit, worn:more worn:most worn,
    comfortable:more comfortable:most comfortable"""),
)
def test_comparison(plain, more, most):
    for typed in (plain, more, most):
        assert (EN.inflect(typed, degree="Cmp"), EN.inflect(typed, degree="Sup")) == (more, most)


def test_other_forms():
    assert EN.inflect("they", case="Acc") == "them"
    assert EN.inflect("he", poss=True) == "his"
    assert EN.inflect("guest", number="Plur", case="Gen") == "guests'"
    assert EN.inflect("Kennedy", pos="PROPN", number="Plur") == "Kennedys"
    assert EN.inflect("be", tense="Past", number="Plur") == "were"
    assert EN.inflect("22", num_type="Ord", num_form="Word") == "twenty-second"
    assert EN.inflect("twenty-one", num_type="Ord") == "twenty-first"
    assert (EN.inflect("who", case="Acc"), EN.inflect("She", case="Acc")) == ("whom", "Her")
    assert EN.inflect("lie down", tense="Past") == "lay down"
    assert GB.inflect("learn", tense="Past") == "learnt"


@pytest.mark.parametrize(
    "phrase",
    pairs("""
    an hourly bus, an heir, an honest man, a hotel, a Ukrainian dish, a uniform,
    an unusual view, an unimportant thing, a European plug, a one-way ticket, an onerous task,
    a USB cable, an SUV, an HDMI port, an MP3, an X-ray, a U-turn, a NASA badge, a SIM card,
    an iPad, an éclair,
    a Rémy Martin, a fête, an 8-inch screen, an 11th floor, a 110 V plug, an 18-hole course,
    an $80 fee, an 11000 km trip, a 4K TV, an 1850s house, an mRNA vaccine, a St. Louis hotel,
    an Hour Glass, a horse, a Union Jack"""),
)
def test_a_or_an_goes_by_sound(phrase):
    article, rest = phrase[0].split(" ", 1)
    assert EN.fill("a {x}", x=rest) == EN.fill("an {x}", x=rest) == f"{article} {rest}"


@pytest.mark.parametrize(
    ("number", "noun", "text"),
    [
        (0, "vacancy", "0 vacancies"),
        (1.5, "mile", "1.5 miles"),
        (1.0, "miles", "1 mile"),
        (-1, "degree", "-1 degree"),
        (1500, "person", "1,500 people"),
        (2, "luggage", "2 pieces of luggage"),
        (3, "km", "3 km"),
        (3, "dozen", "3 dozen"),
        (1, "jeans", "1 pair of jeans"),
        (3, "a room", "3 rooms"),
    ],
)
def test_count(number, noun, text):
    assert EN.count(number, noun) == text


@pytest.mark.parametrize(
    ("value", "american", "british"),
    [
        (date(2027, 3, 5), "March 5, 2027", "5 March 2027"),
        (datetime(2027, 3, 5, 17), "March 5, 2027, at 5 p.m.", "5 March 2027 at 5 pm"),
        (time(0), "midnight", "midnight"),
        (time(9, 30, tzinfo=UTC), "9:30 a.m. UTC", "9:30 am UTC"),
        (Money(1299.5, "USD"), "$1,299.50", "$1,299.50"),
        (Money(-5, "EUR"), "-€5", "-€5"),
        (Range(Quantity(2, "guest"), Quantity(4, "guest")), "2 to 4 guests", "2 to 4 guests"),
        (Ordinal(112), "112th", "112th"),
        (0.1 + 0.2, "0.3", "0.3"),
        (Decimal("1.50"), "1.50", "1.50"),
        (1999, "1999", "1999"),
    ],
)
def test_values(value, american, british):
    assert (EN.word(value), GB.word(value)) == (american, british)


def test_numbers_in_words():
    assert EN.count(1205, "room", words=True) == "one thousand two hundred five rooms"
    assert GB.count(1205, "room", words=True) == "one thousand two hundred and five rooms"
    assert GB.count(-1.05, "degree", words=True) == "minus one point zero five degrees"


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (Money(20.5, "GBP"), "twenty pounds and fifty pence"),
        (Quantity(1.5, "km"), "one point five kilometers"),
        (Percent(3), "three percent"),
        (time(17, 5), "five oh five p.m."),
        (date(2027, 3, 5), "March fifth, twenty twenty-seven"),
        ("0123 4567", "zero one two three, four five six seven"),
        ("17:15", "five fifteen p.m."),
        ("£20-25", "twenty to twenty-five pounds"),
        ("4.40 pounds", "four pounds and forty pence"),
        ("TR12", "TR one two"),
        ("5 out of 5", "five out of five"),
        ("the 3rd floor", "the third floor"),
        ("Orso", "Orso"),
    ],
)
def test_spoken(value, text):
    assert EN.spoken(value) == text
