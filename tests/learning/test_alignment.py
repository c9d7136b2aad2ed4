import pytest

import sentplan
from sentplan.formats.corpora import Example
from sentplan.lexicon.sources import open_lexicon
from sentplan.meaning.reading import read_meaning
from sentplan.mining.alignment import Aligner


def aligned(meaning, text, aligner=None):
    return (aligner or Aligner(sentplan.language("en"))).align(read_meaning(meaning), text)


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ("1815-12-10", "December 10th, 1815"),
        ('"1815-12-10"', "10th of Dec. 1815"),
        ("1815-12-10", "10/12/1815"),
        ("12500.0", "12,500"),
        ("3", "three"),
        ("4.5 (squareKilometres)", "4.5 square kilometres"),
        ("Mercury_(planet)", "Mercury"),
        ("Paris,_Texas", "Paris"),
        ("United_Nations", "U.N."),
        ("São_Tomé", "Sao Tome"),
        ("Welsh_language", "Welsh"),
        ("Walnut", "walnuts"),
        ("guest house", "guesthouse"),
        ("£20", "£20"),
    ],
)
def test_a_value_is_found_as_people_write_it(value, words):
    text = f"Orso has {words} now."
    alignment = aligned([("Orso", "thing", value)], text)
    assert [text[one.start : one.end] for one in alignment.mentions] == ["Orso", words]
    assert alignment.missing == ()


@pytest.mark.parametrize(
    ("value", "words"),
    [("1815-12-10", "December 11, 1815"), ("12", "1 2"), ("125", "1250"), ("Spain", "spare")],
)
def test_another_value_is_not_taken_for_it(value, words):
    assert aligned([("Orso", "thing", value)], f"Orso has {words} now.").missing == (0,)


def test_a_name_gives_up_its_tail_to_the_value_that_needs_it():
    text = "Paris, Texas is small."
    alignment = aligned([("Paris,_Texas", "isPartOf", "Texas")], text)
    assert [text[one.start : one.end] for one in alignment.mentions] == ["Paris", "Texas"]


def test_a_boolean_needs_its_polarity():
    meaning = "inform(name=Orso, has_garden=no)"
    assert aligned(meaning, "Orso does not have a garden.").wrong == ()
    assert aligned(meaning, "Orso is not big, but it has a garden.").wrong == (0,)
    assert aligned(meaning, "Orso is big.").missing == (0,)


def test_a_lexicon_tells_its_ratings_apart():
    aligner = Aligner(sentplan.language("en"), open_lexicon("restaurant"))
    good = aligned("inform(name=Orso, service=5)", "Orso has superb service.", aligner)
    bad = aligned("inform(name=Orso, service=1)", "Orso has superb service.", aligner)
    assert (good.missing, good.wrong) == ((), ())
    assert bad.missing + bad.wrong == (0,)


def test_czech_names_are_found_in_any_case():
    aligner = Aligner(sentplan.language("cs"))
    text = "Zelenou husu najdete v Praze."
    alignment = aligned("inform(name='Zelená husa', area=Praha)", text, aligner)
    assert [text[one.start : one.end] for one in alignment.mentions] == ["Zelenou husu", "Praze"]


def test_paraphrases_are_learned_and_can_be_stored():
    english = sentplan.language("en")
    rows = [
        ("weight=light", "is easy to carry"),
        ("weight=heavy", "is a brick"),
        ("size=big", "is big"),
    ]
    examples = [
        Example(read_meaning(f"inform(name=N{number}, {fact})"), (f"N{number} {words}.",))
        for number in range(10)
        for fact, words in rows
    ]
    aligner = Aligner(english, learned=Aligner.trained(english, examples).learned)
    assert aligned("inform(name=Z, weight=heavy)", "Z is a brick.", aligner).missing == ()
    assert aligned("inform(name=Z, weight=light)", "Z is a brick.", aligner).wrong == (0,)
    assert aligned("inform(name=Z, size=big)", "Z is a big brick.", aligner).added == ("weight",)
