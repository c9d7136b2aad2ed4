"""A cached plan, and the quick readers of flat meanings, give what the long way round gives."""

import pickle
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sentplan
from sentplan import Money, SentplanError
from sentplan.meaning.reading import read_meaning

NAMES = [
    "Orso",
    "eBay",
    "Acme Inc.",
    "The Eagle",
    "Joe's",
    "U Konšelů",
    "Upper Old Mill By The Weir",
]
NAMES += ["Ann_Lee", "Thai", "Soho", " Luna ", "42", "{0}", "dont_care", "A, B", "A (B)", ""]
FIELDS = {
    "food": st.sampled_from(
        ["Thai", "Indian", "Ukrainian", "seafood", "Seafood", "Soho", "A or B"]
    ),
    "cuisine": st.sampled_from(["Thai", "Greek"]),
    "area": st.sampled_from(
        ["Soho", "riverside", "city centre", "Soho, London", "dont_care", None]
    ),
    "near": st.sampled_from(NAMES),
    "service": st.sampled_from([1, 3, 5, "5", 4.5, True]),
    "food_quality": st.integers(1, 5),
    "kids_allowed": st.sampled_from([True, False, "yes", 1, 0]),
    "price": st.sampled_from([Money(20, "GBP"), Money(20.5, "GBP"), 1, 1.0, "cheap", "1,000"]),
}
RECORDS = st.fixed_dictionaries({"name": st.sampled_from(NAMES)}, optional=FIELDS).flatmap(
    lambda record: st.permutations(list(record.items())).map(dict)
)
NOTATIONS = {
    "record": dict,
    "act": lambda record: f"inform({', '.join(f'{k}={v}' for k, v in record.items())})",
    "quoted": lambda record: f"recommend({';'.join(f'{k}={str(v)!r}' for k, v in record.items())})",
    "brackets": lambda record: ", ".join(f"{k}[{v}]" for k, v in record.items()),
    "triples": lambda record: [(record["name"], k, v) for k, v in record.items() if k != "name"],
}


@cache
def generators(name, lang):
    return sentplan.load(name, lang=lang), sentplan.load(name, lang=lang, cache_size=0)


def outcome(say):
    try:
        said = say()
    except SentplanError as error:
        return type(error)
    return said.text, said.spans


@pytest.mark.parametrize("notation", NOTATIONS)
@pytest.mark.parametrize("lexicon", [("restaurant", "en"), ("restaurant", "cs"), ("general", "en")])
@settings(max_examples=60)
@given(record=RECORDS, earlier=st.sampled_from(NAMES))
def test_cached_and_uncached_agree(lexicon, notation, record, earlier):
    cached, uncached = generators(*lexicon)
    written = NOTATIONS[notation]
    outcome(lambda: cached.say(written({**record, "name": earlier})))
    wanted = outcome(lambda: uncached.say(read_meaning(written(record))))
    assert outcome(lambda: cached.say(written(record))) == wanted


def test_a_shape_is_planned_once(nlg):
    first, second = (
        nlg.say({"name": name, "food": "Thai", "service": 4}) for name in ("Bo", "Pico")
    )
    assert first.draft is second.draft
    assert second.text == first.text.replace("Bo", "Pico")


def test_the_cache_is_bounded():
    small = sentplan.load("restaurant", cache_size=2)
    drafts = [small.say({"name": "O", "service": rating}).draft for rating in (1, 2, 3, 3, 1)]
    assert drafts[2] is drafts[3]
    assert drafts[0] is not drafts[4]


def test_changing_a_record_afterwards_changes_nothing(nlg):
    record = {"name": "Orso", "food": "Thai"}
    said = nlg.say(record)
    record["food"] = "Greek"
    assert [span.fact.value for span in said.spans] == ["Thai"]


def test_generators_and_utterances_travel(nlg):
    said = nlg.say("inform(name=Orso, food=Thai, service=2)")
    assert pickle.loads(pickle.dumps(said)) == said
    assert pickle.loads(pickle.dumps(nlg)).say(said.meaning) == said
