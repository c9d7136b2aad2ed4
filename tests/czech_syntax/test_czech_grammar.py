import pickle

import pytest

import sentplan
from sentplan import phrases as p
from sentplan.errors import RealizationError

CS = sentplan.language("cs")


@pytest.mark.parametrize("row", CS.table("examples"), ids=lambda row: row[1])
def test_example_of_the_grammar(row):
    brackets, wanted, *values = row
    assert CS.realize(sentplan.read_brackets(brackets), values) == wanted


def test_fill_gives_the_two_classic_sentences():
    values = {"name": "Baráčnická rychta", "area": "Malá Strana"}
    assert CS.fill("{name} je na {area}.", **values) == "Baráčnická rychta je na Malé Straně."
    assert (
        CS.fill("{name} najdete v oblasti {area}.", **values)
        == "Baráčnickou rychtu najdete v oblasti Malé Strany."
    )


@pytest.mark.parametrize(
    ("room", "wanted"),
    [
        ("kuchyně", "v kuchyni"),
        ("sklep", "ve sklepě"),
        ("ložnice", "v ložnici"),
        ("sprcha", "ve sprše"),
    ],
)
def test_rooms_after_a_preposition(room, wanted):
    assert CS.realize(p.pp("v", p.noun(room))) == wanted
    assert CS.fill("v {room}", room=room) == wanted


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ({}, "Našla jsem stůl, který jste chtěl."),
        ({"speaker": "Masc", "hearer": "Fem"}, "Našel jsem stůl, který jste chtěla."),
        ({"address": "familiar"}, "Našla jsem stůl, který jsi chtěl."),
    ],
)
def test_address_and_genders_are_options(options, wanted):
    wish = p.relative(p.clause(p.pronoun(2), "chtít", p.GAP, tense="Past"))
    tree = p.clause(p.pronoun(1), "najít", p.noun("stůl", wish), tense="Past")
    grammar = pickle.loads(pickle.dumps(sentplan.language("cs", **options)))
    assert grammar.realize(tree) == wanted


def test_a_mistyped_option_names_the_choices():
    with pytest.raises(RealizationError, match="familiar"):
        sentplan.language("cs", address="familar")


@pytest.mark.parametrize(
    ("tree", "wanted"),
    [
        (p.clause("Dejvice", "být", p.noun("čtvrť", "klidný")), "Dejvice jsou klidná čtvrť."),
        (p.clause("my", "bydlet", p.pp("v", "Vinohrady")), "Bydlíme na Vinohradech."),
        (p.clause("oběd", "stát", sentplan.Money(150, "CZK")), "Oběd stojí 150 Kč."),
        (p.clause("kuchař", "uvařit", "polévka", passive=True), "Polévka je uvařena kuchařem."),
        (p.existential(p.clause(p.noun("stůl", count=6), "zbývat")), "Zbývá 6 stolů."),
        (
            p.clause(p.pronoun(2), "hledat", p.noun("pokoj", det=p.wh("jaký"))),
            "Jaký pokoj hledáte?",
        ),
        (p.clause("já", "chtít", p.infinitive("posadit se")), "Chci se posadit."),
        (p.clause("já", "vědět", p.clause("Eva", "spát")), "Vím, že Eva spí."),
        (p.noun("adresa", owner="Karlův most"), "adresa Karlova mostu"),
        (p.noun("adresa", owner=p.pronoun(2, possessive=True)), "vaše adresa"),
        (p.pp("v", p.noun("patro", ordinal=3, words=True)), "ve třetím patře"),
        (p.pp("s", p.noun("noc", count=2, words=True)), "se dvěma nocemi"),
        (
            p.pp("v", p.noun("hotel", p.participle("nabízet", "snídaně"))),
            "v hotelu nabízejícím snídani",
        ),
        (p.tag_question(p.clause("Eva", "spát")), "Eva spí, že?"),
    ],
)
def test_the_phrase_builder_speaks_czech(tree, wanted):
    assert sentplan.realize(tree, "cs") == wanted
