"""Whole phrases and sentences: the grammar's own examples, and trees from the builder."""
# ruff: noqa: E501

from datetime import time

import pytest

import sentplan
from sentplan import Money, Percent, Quantity, Range, Term, read_brackets, realize
from sentplan.phrases import (
    GAP,
    adjective,
    adverb,
    apposition,
    clause,
    complement,
    exclamation,
    existential,
    gerund,
    infinitive,
    joined,
    name,
    noun,
    participle,
    pp,
    pronoun,
    relative,
    subordinate,
    tag_question,
    value,
    verb,
    wh,
)


def the(*words, **options):
    return noun(*words, det="the", **options)


def a(*words, **options):
    return noun(*words, det="a", **options)


def be(subject, predicate, **options):
    return clause(subject, "be", adjective(predicate), **options)


LUNA_AND_ORSO = joined("and", "Luna", "Orso")
LUNCH_AND_DOGS = joined("and", verb("serve", "lunch"), verb("allow", "dogs"))
ORSO_A_PUB = name("Orso", apposition(a("pub")))

# fmt: off
NOUN_PHRASES = {
    "an exceptionally quiet room": a("room", adjective("quiet", "exceptionally")),
    "an hourly shuttle": a("shuttle", "hourly"),
    "a Ukrainian bakery": a("bakery", "Ukrainian"),
    "a USB cable": a("cable", noun("USB")),
    "an 8-inch screen": a("screen", Quantity(8, "inch")),
    "an 11% discount": a("discount", Percent(11)),
    "those dishes": noun("dish", det="that", plural=True),
    "these dishes": noun("dishes", det="this"),
    "the guests' lounge": noun("lounge", owner=the("guest", plural=True)),
    "the children's menu": noun("menu", owner=the("child", plural=True)),
    "our terrace": noun("terrace", det="our"),
    "their terrace": noun("terrace", owner="they"),
    "a large wooden table": a("table", "wooden", "large"),
    "a lovely small old red French van": a("van", "French", "old", "lovely", "red", "small"),
    "luggage": a("luggage"),
    "a coffee": a("coffee", plural=False),
    "0 vacancies": noun("vacancy", count=0),
    "1 room": noun("rooms", count=1),
    "1.5 miles": noun("mile", count=1.5),
    "twenty-one guests": noun("guest", count=21, words=True),
    "the third floor": the("floor", ordinal=3.0, words=True),
    "the cheapest double room": the("room", "double", adjective("cheap", degree="Sup")),
    "the room that I booked": the("room", relative(clause("I", "book", GAP, tense="Past"))),
    "the guests who smoke": the("guest", relative(clause(GAP, "smoke")), plural=True),
    "the inn in which we stay": the("inn", relative(clause("we", "stay", pp("in", GAP)))),
    "the chef whose pies are hot": the("chef", relative(be(noun("pies", owner=GAP), "hot"))),
    "a pub built in 1900": a("pub", participle(verb("build", pp("in", 1900), passive=True))),
    "a pub serving lunch": a("pub", participle("serve", "lunch")),
}
STATEMENTS = {
    "The suite is more comfortable.": clause(the("suite"), "be", adjective("comfortable", degree="Cmp")),
    "There are 4 tables.": existential(clause(noun("table", count=4), "be")),
    "Luna, Orso and Pico serve lunch.": clause(joined("and", "Luna", "Orso", "Pico"), "serve", "lunch"),
    "They were closed.": be("they", "closed", tense="Past"),
    "The inn allows dogs.": clause(the("inn"), "allow", "dogs"),
    "Dogs are not allowed.": clause(None, "allow", "dogs", passive=True, negated=True),
    "Eat is cheap.": be("Eat", "cheap"),
    "Cafe {code} is open.": be("Cafe {code}", "open"),
    "The Alps are a range.": clause(name("Alps", det="the", plural=True), "be", a("range")),
    "Luna and Orso are pubs.": clause(LUNA_AND_ORSO, "be", a("pub")),
    "A lot of guests complain.": clause(a("lot", pp("of", "guests")), "complain"),
    "The sequel outdoes the original.": clause(the("sequel"), "outdo", the("original")),
    "The booking needs to be confirmed.": clause(the("booking"), "need", infinitive(verb("confirm", passive=True))),
    "I prefer not to wait.": clause("I", "prefer", infinitive(verb("wait", negated=True))),
    "Booking a table is easy.": be(gerund("book", a("table")), "easy"),
    "Orso, a pub, serves lunch.": clause(ORSO_A_PUB, "serve", "lunch"),
    "I recommend Orso, a pub.": clause("I", "recommend", ORSO_A_PUB),
    "Orso, which smells, is cheap.": be(name("Orso", relative(clause(GAP, "smell"), restrictive=False)), "cheap"),
    "Orso is near the station.": clause("Orso", "be", pp("near", "the station")),
    "The kitchen opens at noon.": clause(the("kitchen"), "open", pp("at", time(12))),
    "The kitchen closes at 12:30 a.m.": clause(the("kitchen"), "close", pp("at", time(0, 30))),
    "It costs between £2 and £4.50.": clause("it", "cost", pp("between", Range(Money(2, "GBP"), Money(4.5, "GBP")))),
    "It is in the Netherlands.": clause("it", "be", pp("in", Term("Netherlands", definite=True))),
    "3 rooms are free.": be(value(Quantity(3, "room")), "free"),
    "She and I see them.": clause(joined("and", "her", "me"), "see", "they"),
    "He was given a key by her.": clause("she", "give", "he", a("key"), tense="Past", passive=True),
    "They enjoy themselves.": clause("they", "enjoy", pronoun(plural=True, reflexive=True)),
    "The key is mine.": clause(the("key"), "be", pronoun(1, possessive=True)),
    "Do not be late.": be(None, "late", mood="Imp", negated=True),
    "Let us go!": exclamation(clause(None, "let", "we", infinitive("go", bare=True), mood="Imp")),
    "We cannot go.": clause("we", "go", modal="can", negated=True),
    "We will be able to go.": clause("we", "go", modal="can", tense="Fut"),
    "We did not have to go.": clause("we", "go", modal="must", tense="Past", negated=True),
    "It had been being built.": clause("it", "build", tense="Past", perfect=True, progressive=True, passive=True),
    "It has always run well.": clause("it", "run", adverb("always"), adverb("well"), perfect=True),
    "It also does not deliver.": clause("it", "deliver", adverb("also"), negated=True),
    "If it is open, we would eat.": clause("we", "eat", subordinate("if", be("it", "open"), first=True), mood="Cnd"),
    "I think that it is open.": clause("I", "think", be("it", "open")),
    "I say that it is close to what we need.": clause("I", "say", clause("it", "be", adjective("close", pp("to", read_brackets("(obl what PRON PronType=Rel (acl:relcl need VERB (nsubj we PRON) *))"))))),
    "I know where it is.": clause("I", "know", clause("it", "be", wh("where"))),
    "I wonder whether it is open.": clause("I", "wonder", complement(be("it", "open", question=True), "whether")),
}
QUESTIONS = {
    "Has the guest paid the bill?": clause(the("guest"), "pay", the("bill"), perfect=True, question=True),
    "Does the room have a balcony?": clause(the("room"), "have", a("balcony"), question=True),
    "Does the bar not serve food?": clause(the("bar"), "serve", "food", negated=True, question=True),
    "When does the kitchen close?": clause(the("kitchen"), "close", wh("when")),
    "Which area do you prefer?": clause("you", "prefer", noun("area", det=wh("which"))),
    "How many tables are there?": existential(clause(noun("table", det=wh("how many")), "be")),
    "How far is it?": clause("it", "be", adjective("far", wh("how"))),
    "The inns deliver, don't they?": tag_question(clause(the("inns"), "deliver")),
    "There is not a pool, is there?": tag_question(existential(clause(a("pool"), "be", negated=True))),
    "Who booked it?": clause(wh("who"), "book", "it", tense="Past"),
    "What do you want to eat?": clause("you", "want", infinitive("eat", wh("what"))),
    "In which inn are you staying?": clause("you", "stay", pp("in", noun("inn", det=wh("which"))), progressive=True),
    "Does the inn serve lunch and allow dogs?": clause(the("inn"), LUNCH_AND_DOGS, question=True),
    "Is the inn cheap, and does it deliver?": clause(the("inn"), joined("and", verb("be", adjective("cheap")), "deliver"), question=True),
}
LISTS = {
    "The room is clean, bright and quiet.": clause(the("room"), "be", joined("and", *map(adjective, ["clean", "bright", "quiet"]))),
    "Luna and Orso cook and deliver pizza.": clause(LUNA_AND_ORSO, joined("and", "cook", "deliver"), "pizza"),
    "Lunch is soup or fish and rice.": clause("lunch", "be", joined("or", "soup", joined("and", "fish", "rice"))),
    "The room is small, but the view is superb.": joined("but", be(the("room"), "small"), be(the("view"), "superb")),
    "The inn allows dogs but does not serve lunch.": clause(the("inn"), joined("but", verb("allow", "dogs"), verb("serve", "lunch", negated=True))),
    "It was built and opened.": clause("it", joined("and", "build", "open"), passive=True, tense="Past"),
    "Neither Luna nor the pubs are open.": be(joined("nor", "Luna", the("pubs"), first="neither"), "open"),
}
# fmt: on
BUILT = NOUN_PHRASES | STATEMENTS | QUESTIONS | LISTS
EXAMPLES = sentplan.language("en").table("examples")


@pytest.mark.parametrize("text", BUILT)
def test_a_built_tree_says_the_same_twice(text):
    tree = BUILT[text]
    before = str(tree)
    assert [realize(tree), realize(tree)] == [text, text]
    assert realize(read_brackets(before)) == text
    assert str(tree) == before


@pytest.mark.parametrize("row", EXAMPLES, ids=[row[1] for row in EXAMPLES])
def test_the_grammars_examples(row):
    tree, text, *typed = row
    values = [tuple(cell.split("; ")) if "; " in cell else cell for cell in typed]
    assert realize(read_brackets(tree), values=values) == text


def test_options():
    tree = clause(joined("and", "A", "B", "C"), "cancel", perfect=True, negated=True, question=True)
    assert realize(tree) == "Have A, B and C not canceled?"
    styled = realize(tree, dialect="GB", oxford_comma=True, contractions=True)
    assert styled == "Haven't A, B, and C cancelled?"
