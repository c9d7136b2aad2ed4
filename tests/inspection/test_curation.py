from dataclasses import replace
from pathlib import Path

import pytest

import sentplan
from sentplan.errors import SentplanError

FORMAT_1 = Path(__file__).with_name("curation_format_1.json")


def test_format_1_always_applies(lexicon):
    curated = sentplan.curate(lexicon, FORMAT_1)
    nlg = sentplan.load(curated.lexicon)
    assert "divine" in nlg.say({"name": "Orso", "food_quality": 5}).text
    assert "fine" in nlg.say({"name": "Orso", "food_quality": 3}).text
    assert "wonderful" in nlg.say({"name": "Orso", "service": 5}).text
    assert curated.lexicon.find("food_quality", 3)[0].note == "Lukewarm."
    assert not curated.lexicon.ontology["portions"].proposed
    assert [decision.text for decision in curated.unmatched] == ["The food is gone."]


def test_applying_twice_changes_nothing(lexicon):
    once = sentplan.curate(lexicon, FORMAT_1).lexicon
    assert sentplan.curate(once, FORMAT_1).lexicon == once


def test_decisions_survive_mining_again(lexicon):
    more = [
        replace(entry, count=entry.count + 9, sources=()) for entry in reversed(lexicon.entries)
    ]
    curated = sentplan.curate(replace(lexicon, entries=tuple(more)), FORMAT_1)
    assert len(curated.applied) == 2


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 1', '"format": 2', "Upgrade sentplan"),
        ('"format": 1,', "", "not a curation file"),
        ('"accept"', '"acept"', "decision 2.*Did you mean 'accept'"),
        ('"rating":3', '"ratng":3', "decision 2.*Did you mean 'rating'"),
        ('"rating":3', '"rating":"3"', "whole number"),
        ('"rating":3', '"rating":9', "from 1 to 5"),
        ('"relation":"service",', "", "addition 1.*'relation' is missing"),
        ('"portions"]', '"portions"', "not JSON.*line"),
    ],
)
def test_a_mistake_is_named_and_harms_nothing(lexicon, tmp_path, old, new, message):
    decisions, output = tmp_path / "decisions.json", tmp_path / "out.xml"
    decisions.write_text(FORMAT_1.read_text().replace(old, new))
    output.write_text("old")
    with pytest.raises(SentplanError, match=message):
        sentplan.curate(lexicon, decisions, output)
    assert output.read_text() == "old"
