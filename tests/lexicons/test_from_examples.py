import pytest

import sentplan
from sentplan.errors import LexiconError
from sentplan.mining.examples import compile_examples
from sentplan.mining.examples.source import ENTITY_TERM

EN = sentplan.language("en")


@pytest.fixture(scope="module")
def nlg():
    return sentplan.from_examples(
        [
            "[Orso](name) serves [Italian](food) food.",
            "[Orso](name) has a [garden](amenity).",
            "[Orso](name) seats [40](seats) guests.",
            "[Orso](name) [allows dogs](dogs=yes).",
        ],
        entity="restaurant",
    )


@pytest.mark.parametrize(
    ("meaning", "text"),
    [
        (
            {"name": "Luna", "food": "Thai", "amenity": "outdoor pool"},
            "Luna serves Thai food and has an outdoor pool.",
        ),
        ({"name": "Luna", "dogs": False}, "Luna does not allow dogs."),
        ({"name": "Luna", "seats": 1}, "Luna seats 1 guest."),
        ({"name": "Luna", "amenity": ["bar", "inner court"]}, "Luna has a bar and an inner court."),
    ],
)
def test_examples_agree_and_aggregate(nlg, meaning, text):
    assert nlg.say(meaning).text == text


@pytest.mark.parametrize(
    ("meaning", "words"),
    [
        ("inform(name=Luna, name=Pico, food=Thai)", "Luna and Pico serve Thai food"),
        ("no_match(dogs=yes)", "restaurant that allows dogs"),
        ("confirm(dogs=no)", "that does not allow dogs?"),
    ],
)
def test_one_example_serves_other_forms(nlg, meaning, words):
    assert words in nlg.say(meaning).text


@pytest.mark.parametrize(
    ("example", "negated"),
    [
        ("[Oak](name) flowers in [May](month).", "Oak does not flower in May."),
        ("[Eat](name) books [tables](x).", "Eat does not book tables."),
        ("[Golf](name) seats [five](x).", "Golf does not seat five."),
        ("[X1](name) ships in [3](x) days", "X1 does not ship in 3 days."),
        ("[X1](name) has [16](x)GB of RAM.", "X1 does not have 16GB of RAM."),
        ("[Orso](name) scores [4](x)/5.", "Orso does not score 4/5."),
        ("Flight [BA1](name) boards at gate [2](x).", "Flight BA1 does not board at gate 2."),
        ("Breakfast costs [£8](x).", "Breakfast does not cost £8."),
        ("Check-in starts at [3pm](x).", "Check-in does not start at 3pm."),
        ("Tickets for [Up](name) cost [£5](x).", "Tickets for Up do not cost £5."),
        ("[Cafe {code}](name) is [open](x).", "Cafe {code} is not open."),
    ],
)
def test_the_verb_is_found_where_a_news_parser_sees_a_noun(example, negated):
    (entry,) = compile_examples([example])
    assert EN.realize(entry.tree.with_features(Polarity="Neg"), entry.samples) == negated


@pytest.mark.parametrize(
    ("example", "noun", "is_person"),
    [
        ("[X1](name) is a [Lenovo](brand) laptop.", "laptop", False),
        ("Flight [BA1](name) lands at [9:30](time).", "flight", False),
        ("[Orso](name) is in the [old](area) town.", None, False),
        ("[Nano](name) is a [portable](size) player.", "player", False),
        ("[Ada](name) was born in [London](birthplace).", "person", True),
        ("[Ada](name) works as a [mathematician](job).", "person", True),
        ("[Ada](name) is a [French](nationality) writer.", "writer", True),
    ],
)
def test_the_kind_of_entity_is_read_from_the_examples(example, noun, is_person):
    lexicon = compile_examples([example])
    assert (lexicon.ontology.entity, ENTITY_TERM in lexicon.terms) == (noun, is_person)


def test_a_plural_name_in_an_example():
    nlg = sentplan.from_examples(["[The Beatles](name) come from [Liverpool](city)."])
    assert nlg.say({"name": "Blur", "city": "London"}).text == "Blur comes from London."
    assert nlg.say({"name": "The Beatles", "city": "Hull"}).text == "The Beatles come from Hull."


def test_a_bundled_lexicon_gains_a_relation():
    nlg = sentplan.from_examples("[Ritz](name) overlooks [the park](view).", base="hotel")
    text = nlg.say({"name": "Astor", "view": "the bay", "dogs_allowed": True}).text
    assert "overlooks the bay" in text
    assert "dogs" in text


@pytest.mark.parametrize(
    ("examples", "message"),
    [
        ([], "no examples"),
        (None, "list of sentences"),
        (["[Orso](name) is [big](size).", 7], "Example 2 is 7"),
        (["Orso is big."], "Example 1: .*marks no value"),
        (["[Orso](name) is [big](size).", "[Orso](name) have [tea](x)."], "Example 2: .*has tea"),
    ],
)
def test_mistakes_name_the_example(examples, message):
    with pytest.raises(LexiconError, match=message):
        sentplan.from_examples(examples)
