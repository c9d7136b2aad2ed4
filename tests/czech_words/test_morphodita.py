"""MorphoDiTa as a source of forms and analyses, and its positional tags."""

import pytest

import sentplan
from benchmarks import czech_data, czech_words
from sentplan.errors import ModelError, RealizationError
from sentplan.tree import features
from sentplan.tree.features import read_features

cs = sentplan.language("cs")
tags = cs.module("morphology.tags")


@pytest.fixture(scope="module")
def helped(shared_data):
    return sentplan.language("cs", morphodita=shared_data / czech_data.DICTIONARY)


@pytest.mark.parametrize(
    ("tag", "pos", "feats"),
    [
        ("NNFS6-----A----", "NOUN", "Case=Loc|Gender=Fem|Number=Sing|Polarity=Pos"),
        (
            "AAMP1----3N----",
            "ADJ",
            "Animacy=Anim|Case=Nom|Degree=Sup|Gender=Masc|Number=Plur|Polarity=Neg",
        ),
        (
            "VB-P---2P-AA---",
            "VERB",
            "Mood=Ind|Number=Plur|Person=2|Polarity=Pos|Tense=Pres|VerbForm=Fin|Voice=Act",
        ),
        # PDT-C adds the aspect.
        ("Vf--------A-P--", "VERB", "Aspect=Perf|Polarity=Pos|VerbForm=Inf"),
        ("RR--2----------", "ADP", "Case=Gen"),
    ],
)
def test_tags_convert_both_ways(tag, pos, feats):
    assert tags.read_tag(tag) == (pos, (feats,))
    assert tags.write_tag(pos, read_features(feats)) == tag


@pytest.mark.parametrize("tag", ["VpQW---XR-AA---", "VpQW----R-AAI--"])
def test_a_merged_code_stands_for_each_of_its_meanings(tag):
    assert {(one.Gender, one.Number) for one in tags.read_tag(tag)[1]} == {
        ("Fem", "Sing"),
        ("Neut", "Plur"),
    }


def test_a_missing_or_damaged_dictionary(tmp_path):
    with pytest.raises(ModelError, match="no MorphoDiTa dictionary"):
        sentplan.language("cs", morphodita=tmp_path / "absent.dict")
    for number, content in enumerate([b"", b"not a dictionary"]):
        (path := tmp_path / f"{number}.dict").write_bytes(content)
        with pytest.raises(ModelError, match="damaged"):
            sentplan.language("cs", morphodita=path)


def test_a_dictionary_cut_short(shared_data, tmp_path):
    (tmp_path / "cut.dict").write_bytes(
        (shared_data / czech_data.DICTIONARY).read_bytes()[:100_000]
    )
    with pytest.raises(ModelError, match="damaged"):
        sentplan.language("cs", morphodita=tmp_path / "cut.dict")


@pytest.mark.parametrize("name", ["morphodita_toy.dict", "morphodita_toy.tagger"])
def test_the_rules_stand_in_for_what_a_dictionary_or_tagger_lacks(shared_data, name):
    toy = sentplan.language("cs", morphodita=shared_data / "morphology" / name)
    assert toy.inflect("Malá Strana", case="Loc") == "Malé Straně"


def test_the_dictionary_corrects_a_guess(helped):
    assert cs.inflect("plameňák", case="Gen") == "plameňáku"
    assert helped.inflect("růžový plameňák", case="Gen") == "růžového plameňáka"
    assert "MorphoDiTa" in helped.morphology.explain("plameňák")
    assert not helped.morphology.guessed("plameňák")


def test_the_tables_win_over_a_homonym_in_the_dictionary(helped):
    assert helped.inflect("den", case="Gen") == "dne"


def test_unknown_names_and_hints_still_work(helped):
    assert helped.inflect("Dolní Xantipov", case="Loc") == "Dolním Xantipově"
    assert (
        helped.fill("Jsme v {x}.", x=sentplan.Term("Praha", indeclinable=True)) == "Jsme v Praha."
    )
    assert helped.inflect("\ud800a\x00", case="Loc") == "\ud800a\x00"
    with pytest.raises(RealizationError, match="no singular"):
        helped.inflect("nůžky", number="Sing")


def test_generation_gives_the_standard_unmarked_form(helped):
    generate = helped.morphology.dictionary.generate
    assert generate("dobrý", "ADJ", features(Case="Ins", Number="Plur")) == "dobrými"
    assert generate("dobrý", "ADJ", features(Degree="Sup")) == "nejlepší"
    past = features(VerbForm="Part", Tense="Past", Voice="Act", Gender="Fem", Number="Sing")
    assert generate("minimalizovat", "VERB", past) == "minimalizovala"
    assert generate("xyzzy", "NOUN", features()) is None


def test_the_dictionary_analyses_verbs(helped):
    (found,) = [one for one in helped.morphology.analyse("nebyli") if one.lemma == "být"]
    assert (found.pos, found.feats.Polarity, found.feats.Number) == ("VERB", "Neg", "Plur")


def test_locatives_of_towns(shared_data, helped):
    towns = list(czech_words.towns(shared_data, set()))
    size = sum("towns" in town.groups for town in towns)
    assert czech_words.score(cs, towns, None)["towns"] / size >= 0.93
    assert czech_words.score(helped, towns, None)["towns"] / size >= 0.95
