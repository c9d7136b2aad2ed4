"""Templates."""

import pytest

import sentplan
from sentplan import Quantity, Range

EN = sentplan.language("en")


@pytest.mark.parametrize(
    ("template", "value", "text"),
    [
        ("It has a {x}.", "8-inch screen", "It has an 8-inch screen."),
        ("It has a {x}.", "free wifi", "It has free wifi."),
        ("It has a {x}.", ["inn", "gym", "parking"], "It has an inn, a gym and parking."),
        ("It has a {x} area.", "parking", "It has a parking area."),
        ("A {x} is here.", "free wifi", "Free wifi is here."),
        ("It is near the {x}.", "the station", "It is near the station."),
        ("{x} is open.", "Cafe {code}", "Cafe {code} is open."),
        ("{x} is open.", "the bar", "The bar is open."),
        ("{x} is open.", "eBay", "eBay is open."),
        ("{x} serves lunch.", ["Luna", "Orso"], "Luna and Orso serve lunch."),
        ("We own {x}.", "Acme Inc.", "We own Acme Inc."),
        ("It is {x}'s lounge.", "the guests", "It is the guests' lounge."),
        ("There is {x} free room(s).", 3, "There are 3 free rooms."),
        ("There are {x} inns that are cheap.", 1, "There is 1 inn that is cheap."),
        ("Room {x} offers a view.", 1, "Room 1 offers a view."),
        ("It is a {x} star inn.", 8, "It is an 8 star inn."),
        ("the {x:ordinal,words} floor", 3.0, "the third floor"),
        ("{x} guest arrives today.", 2, "2 guests arrive today."),
        ("At least {x} inns in town have a pool.", 1, "At least 1 inn in town has a pool."),
        ("I found {x} inns that serve tea.", 1, "I found 1 inn that serves tea."),
        ("Is there {x} hotel room free?", 2, "Are there 2 hotel rooms free?"),
        ("There have been {x} complaints.", 1, "There has been 1 complaint."),
        ("{x} of the rooms are free.", 1, "1 of the rooms is free."),
        ("It sleeps {x} child(ren).", 1200, "It sleeps 1,200 children."),
        ("This {x} is new.", "shoes", "These shoes are new."),
        ("Do {x} allow pets?", "the inn", "Does the inn allow pets?"),
        ("{x} is a pub and sells tea.", ["Luna", "Orso"], "Luna and Orso are pubs and sell tea."),
        ("{x} are open.", ["the inn"], "The inn is open."),
        ("It has a large {x}.", "rooms", "It has large rooms."),
        ("It has a large {x}.", "an oven", "It has a large oven."),
        ("It has a <b>{x}</b>.", "oven", "It has an <b>oven</b>."),
        ("It has a {x}.", "firewood", "It has firewood."),
        ("It has no {x}.", ["pool", "gym"], "It has no pool or gym."),
        ("It is {x}'s turn.", "they", "It is their turn."),
        ("It serves {x} food.", "fast food", "It serves fast food."),
        ("It takes {x} minutes.", Quantity(1, "minute"), "It takes 1 minute."),
        ("It is between {x}.", Range(2, 4), "It is between 2 and 4."),
        ("It costs {x:,.2f} dollar.", 1234.5, "It costs 1,234.50 dollars."),
        ("{{{x:plural}}}", "dish", "{dishes}"),
    ],
)
def test_fill(template, value, text):
    assert EN.fill(template, x=value) == text


def test_a_number_counts_the_next_field():
    assert EN.fill("{n} {thing}", n=2, thing="child") == "2 children"


@pytest.mark.parametrize(
    ("template", "value"),
    [
        ("The price of {x} is high.", "eggs"),
        ("Booking {x} is easy.", "tickets"),
        ("Towels and {x} are free.", "wifi"),
        ("Guests who like tea and {x} are welcome.", "golf"),
        ("The hours after {x} are quiet.", "lunch"),
        ("We ask that {x} book early.", "the guest"),
        ("The {x} are kind.", "staff"),
        ("Sadly {x} is missing.", "app.js"),
        ("It has a few {x}.", "rooms"),
        ("Take vitamin A {x}.", "every day"),
        ("Ask Dr. {x} now.", "van Dyke"),
        ("Meet at {x} Main Street.", 12),
        ("It opens on {x} November.", 3),
        ("The score was {x} last night.", 3),
        ("We read the {x} report.", 2019),
        ("It lists {x} star hotels.", 1),
        ("  {x}\n{{ok}} ", "a"),
    ],
)
def test_what_is_right_already_stays(template, value):
    assert EN.fill(template, x=value) == template.format(x=value)


def test_an_unknown_format_is_refused():
    with pytest.raises(sentplan.SentplanError, match="plural"):
        EN.fill("{x:999999999d}", x=1)
