"""Each operation and safeguard, on a small lexicon whose every word is in this file."""

import re
from dataclasses import replace

import pytest

import sentplan
from sentplan import Entry, Fact, Lexicon, Ontology, Relation, Term
from sentplan.errors import InputError, PlanningError
from sentplan.meaning import Slot

X = "(nsubj $0 PROPN) *"


def has(adjective, noun):
    return f"(root have VERB {X} (obj {noun} NOUN #0 (amod {adjective} ADJ #0) *))"


def attribute(noun, adjective):
    return f"(root be VERB (nsubj {noun} NOUN Definite=Def #0) * (pred {adjective} ADJ #0))"


WORDINGS = [
    ("type", Slot(1), f"(root be VERB {X} (pred $1 NOUN Definite=Ind #0))"),
    ("price", Slot(1), f"(root be VERB {X} (pred $1 ADJ #0))"),
    ("area", Slot(1), f"(root be VERB {X} (pred $1 PROPN #0 (case in ADP) *))"),
    ("cuisine", Slot(1), f"(root serve VERB {X} (obj food NOUN (amod $1 ADJ #0) *))"),
    ("extra", Slot(1), f"(root have VERB {X} (obj $1 NOUN #0))"),
    (
        "founder",
        Slot(1),
        f"(root found VERB Tense=Past|Voice=Pass {X} (obl $1 PROPN #0 (case by ADP) *))",
    ),
    (
        "year",
        Slot(1),
        f"(root found VERB Tense=Past|Voice=Pass {X} (obl $1 NUM #0 (case in ADP) *))",
    ),
    (
        "chef",
        Slot(1),
        "(root be VERB (nsubj chef NOUN (nmod:poss $0 PROPN) *) * (pred $1 PROPN #0))",
    ),
    ("banned", Slot(1), f"(root admit VERB Polarity=Neg {X} (obj $1 NOUN #0))"),
    ("dogs", True, f"(root allow VERB {X} (obj dog NOUN Number=Plur #0))"),
    ("children", True, f"(root allow VERB {X} (obj child NOUN Number=Plur #0))"),
    ("lunch", True, f"(root serve VERB {X} (obj lunch NOUN #0))"),
    ("food", 5, has("superb", "food")),
    ("food", 1, has("awful", "food")),
    ("decor", 5, has("superb", "decor")),
    ("decor", 4, has("nice", "decor")),
    ("service", 5, attribute("service", "superb")),
    ("service", 1, attribute("service", "slow")),
    ("music", 5, attribute("music", "superb")),
    ("view", 5, "(root view NOUN #0 (amod great ADJ #0) *)"),
]
KINDS = {"dogs": "boolean", "children": "boolean", "lunch": "boolean", "year": "number"}
KINDS |= dict.fromkeys(("food", "decor", "service", "music", "view"), "rating")


def lexicon(wordings=WORDINGS):
    names = dict.fromkeys(name for name, _, _ in wordings)
    relations = tuple(Relation(name, KINDS.get(name, "text")) for name in names)
    entries = tuple(
        Entry(tree, (Fact(Slot(0), name, value),), tree) for name, value, tree in wordings
    )
    return Lexicon("small", "en", Ontology(relations, "restaurant"), entries)


@pytest.fixture(scope="module")
def small():
    return sentplan.load(lexicon())


def texts(nlg, **facts):
    return [said.text for said in nlg.alternatives({"name": "Orso", **facts}, 200)]


@pytest.mark.parametrize(
    ("facts", "wanted"),
    [
        ({"food": 5, "decor": 4}, "Orso has superb food and nice decor."),
        ({"food": 5, "decor": 5}, "Orso has superb food and decor."),
        ({"food": 1, "decor": 5}, "Orso has superb decor but awful food."),
        ({"service": 5, "music": 5}, "At Orso, the service and music are superb."),
        ({"food": 5, "service": 5}, "Orso has superb food and service."),
        ({"food": 5, "service": 1}, "Orso has superb food, but the service is slow."),
        ({"food": 5, "service": 1}, "Orso has superb food. However, the service is slow."),
        ({"food": 5, "view": 5}, "Orso has superb food and a great view."),
        ({"cuisine": "Thai", "food": 5}, "Orso serves Thai food and has superb food."),
        ({"cuisine": "Thai", "food": 5}, "Orso, which serves Thai food, has superb food."),
        ({"type": "pub", "price": "cheap", "area": "Soho"}, "Orso is a cheap pub in Soho."),
        ({"type": "pub", "food": 5}, "Orso is a pub with superb food."),
        ({"type": "pub", "food": 5}, "Orso, a pub, has superb food."),
        ({"type": "pub", "cuisine": "Thai"}, "Orso is a pub that serves Thai food."),
        ({"type": "pub", "cuisine": "Thai"}, "Orso is a pub serving Thai food."),
        ({"type": "pub", "founder": "Ann"}, "Orso is a pub founded by Ann."),
        ({"type": "pub", "service": 1}, "Orso is a pub where the service is slow."),
        ({"founder": "Ann", "year": 990}, "Orso was founded by Ann in 990."),
        ({"founder": "Ann", "food": 5}, "Founded by Ann, Orso has superb food."),
        ({"service": 5, "lunch": True}, "Orso, where the service is superb, serves lunch."),
        ({"cuisine": "Thai", "chef": "Ann"}, "Orso serves Thai food. Its chef is Ann."),
        ({"food": 5, "decor": 4}, "Orso has superb food. It also has nice decor."),
        ({"banned": ["cats", "rats"]}, "Orso does not admit cats or rats."),
        ({"dogs": False, "children": False}, "Orso does not allow dogs or children."),
        ({"lunch": False, "dogs": True}, "Orso allows dogs but does not serve lunch."),
        ({"cuisine": ["Thai", "Greek", "Lao"]}, "Orso serves Thai, Greek and Lao food."),
    ],
)
def test_operation(small, facts, wanted):
    assert wanted in texts(small, **facts)


@pytest.mark.parametrize(
    ("facts", "forbidden"),
    [
        ({"food": 5, "extra": "parking"}, r"superb food and parking"),
        ({"lunch": False, "dogs": True}, r"not serve lunch and allow"),
        ({"food": 5, "decor": 4}, r"\bbut\b|However"),
        ({"food": 5, "decor": 4}, r"superb food and decor"),
        ({"area": "Soho", "food": 1}, r"\bbut\b|However"),
        ({"food": 5, "service": 1}, r"food,? and (the|its) service"),
        ({"type": "pub", "price": "cheap"}, r"pub and a .*restaurant"),
    ],
)
def test_what_would_mislead_is_never_offered(small, facts, forbidden):
    assert [text for text in texts(small, **facts) if re.search(forbidden, text)] == []


def test_entities_that_share_a_fact_share_a_clause(small):
    def say(*names, **facts):
        return small.say([{"name": name, **facts} for name in names]).text

    assert say("Orso", "Luna", type="pub") == "Both Orso and Luna are pubs."
    assert say("Orso", "Luna", dogs=False) == "Neither Orso nor Luna allows dogs."
    assert say("Orso", "Luna", "Pico", lunch=True) == "Orso, Luna and Pico serve lunch."


def test_triples_follow_their_graph(small):
    triples = [("Luna", "area", "Soho"), ("Orso", "founder", "Luna")]
    assert small.say(triples).text == "Orso was founded by Luna, which is in Soho."


def test_a_cycle_of_triples_is_said_whole(small):
    triples = [("Orso", "founder", "Luna"), ("Luna", "founder", "Orso"), ("Luna", "area", "Soho")]
    assert {tuple(span.fact) for span in small.say(triples).spans} == set(triples)


def test_no_pronoun_where_another_entity_competes(small):
    triples = [("Orso", "founder", "Luna"), ("Luna", "area", "Soho"), ("Orso", "year", 990)]
    triples += [("Orso", "chef", "Ann"), ("Luna", "chef", "Bo")]
    for seed in range(20):
        assert not re.search(r"Luna[^.]*\. Its? [^.]*(Ann|990)", small.say(triples, seed=seed).text)


def test_a_pronoun_has_the_gender_and_number_of_its_entity(small):
    def second(name):
        return small.say({"name": name, "cuisine": "Thai", "chef": "Bo"}).text

    assert re.search(r"[Hh]er chef", second(Term("Ann", gender="Fem", animacy="Anim")))
    assert re.search(r"[Tt]heir chef", second(Term("The Twins", number="Plur")))
    assert "Ann's chef" in second(Term("Ann", animacy="Anim"))


def test_later_layers_are_preferred():
    upper = lexicon([("food", 5, has("divine", "food"))])
    assert (
        sentplan.load(lexicon(), upper).say("inform(name=O, food=5)").text == "O has divine food."
    )
    assert (
        sentplan.load(upper, lexicon()).say("inform(name=O, food=5)").text == "O has superb food."
    )


def test_an_entry_that_would_lose_its_fact_is_refused():
    unmarked = lexicon([("food", 5, has("divine", "food").replace(" #0", ""))])
    with pytest.raises(PlanningError, match="lost the fact 'food'"):
        sentplan.load(unmarked).say({"name": "Orso", "food": 5})


@pytest.mark.parametrize("change", ["lost", "repeated"])
def test_a_rule_that_drops_or_copies_a_phrase_fails_loudly(monkeypatch, change):
    from sentplan.planning.phrasebook import Phrasebook

    joined = Phrasebook.joined

    def faulty(self, role, members):
        return joined(self, role, members[:1] if change == "lost" else members + members[1:])

    monkeypatch.setattr(Phrasebook, "joined", faulty)
    with pytest.raises(PlanningError, match=change):
        sentplan.load(lexicon()).say({"name": "Orso", "food": 5, "decor": 4})


def test_each_name_keeps_its_value_when_two_values_are_equal(small):
    text = small.say({"name": ["A", "B", "C"], "cuisine": ["Thai", "Lao", "Thai"]}).text
    assert text == "Both A and C serve Thai food, while B serves Lao food."
    longer = small.say({"name": ["A", "B"], "cuisine": ["Thai", "Lao", "Thai"]}).text
    assert longer == "A and B serve Thai and Lao food."


def test_both_is_not_said_of_a_list(small):
    meaning = {"name": ["A", "B"], "type": "pub", "cuisine": ["Thai", "Lao", "Greek"]}
    assert not any("Both serve" in said.text for said in small.alternatives(meaning, 50))


@pytest.mark.parametrize("act", ["Inform", "OfferBook"])
def test_each_train_keeps_its_own_time(act):
    said = sentplan.load("travel").say(f"Train-{act}(Id[TR1], Id[TR2], Leave[5:40], Leave[6:10])")
    assert re.search(r"TR1 \w+ at 5:40.*TR2 \w+ at 6:10", said.text)


def test_what_holds_of_all_is_said_once(small):
    records = [{"name": name, "lunch": True} for name in "ABCDE"]
    assert small.say(records).text == "A, B, C, D and E serve lunch."


def test_no_pronoun_after_a_turn_that_named_an_earlier_topic(small):
    def last(*earlier):
        talk = small.conversation([*earlier, {"name": "Orso", "founder": "Luna"}])
        return talk.say({"name": "Orso", "lunch": True}).text

    assert last() == "It serves lunch."
    assert last({"name": "Luna", "dogs": True}) == "Orso serves lunch."


YOU, IT = (f'(nsubj "" PRON Number=Sing|Person={person}|PronType=Prs) *' for person in "23")
OBLIQUE = [
    ("app", Slot(1), f"(root book VERB {YOU} (obj $0 PROPN) (obl $1 PROPN #0 (case on ADP) *))"),
    (
        "branches",
        Slot(1),
        "(root be VERB (expl there PRON) * "
        "(nsubj branch NOUN (nummod $1 NUM #0) * (nmod $0 PROPN (case of ADP) *)))",
    ),
    (
        "rain",
        Slot(1),
        f"(root rain VERB {IT} (obl $0 PROPN (case in ADP) *) (obl $1 PROPN #0 (case on ADP) *))",
    ),
]


def test_every_relative_clause_of_a_list_opens_with_its_pronoun():
    nlg = sentplan.load(lexicon(OBLIQUE))
    text = nlg.say("confirm(app=Zed, branches=2, rain=Monday)").text
    for clause in ("that you book on Zed", "of which there are 2 branches", "where it rains on"):
        assert clause in text


def test_an_unnamed_person_is_no_it():
    people = replace(lexicon(), terms={("domain", ""): Term("person", animacy="Anim")})
    nlg = sentplan.load(people)
    assert nlg.say({"type": "cook"}).text == "The person is a cook."
    assert "cook who" in nlg.say("confirm(type=cook, dogs=no)").text


@pytest.mark.parametrize("amenity", ["free parking", "no pool"])
def test_the_first_word_of_a_value_does_not_spread_over_a_list(amenity):
    meaning = {"name": "Orso", "amenities": amenity, "wifi": True, "breakfast": True}
    for said in sentplan.load("hotel").alternatives(meaning, 50):
        assert not re.search(rf"{amenity}(,| and) (Wi-Fi|breakfast)", said.text)


@pytest.mark.parametrize("earlier", [5, "inform(name=Orso, lunch=yes)", {"name": "Orso"}])
def test_earlier_turns_come_as_a_list(small, earlier):
    with pytest.raises(InputError, match="list of meanings"):
        small.conversation(earlier)
