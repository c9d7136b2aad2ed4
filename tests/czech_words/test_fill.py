"""`fill` finds the form that a template asks for."""

import datetime
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sentplan
from benchmarks import czech_data, czech_forms
from sentplan.errors import RealizationError
from sentplan.realization.forms import Scorer

cs = sentplan.language("cs")


def test_one_name_in_two_sentences():
    values = {"name": "Baráčnická rychta", "area": "Malá Strana"}
    assert cs.fill("{name} je na {area}.", **values) == "Baráčnická rychta je na Malé Straně."
    assert (
        cs.fill("{name} najdete v oblasti {area}.", **values)
        == "Baráčnickou rychtu najdete v oblasti Malé Strany."
    )


@pytest.mark.parametrize(
    ("template", "value", "text"),
    [
        ("v {x}", "kuchyně", "v kuchyni"),
        ("v {x}", "sklep", "ve sklepě"),
        ("Ve {x} prší.", "Praha", "V Praze prší."),
        ("Bydlí v {x}.", "Smíchov", "Bydlí na Smíchově."),
        ("V/na {x} je teplo.", "zahrada", "Na zahradě je teplo."),
        ("Sejdeme se v/na {x}.", "U Fleků", "Sejdeme se U Fleků."),
        ("Mluvím s {x}.", "Zuzana", "Mluvím se Zuzanou."),
        ("Jmenuje se {x}.", "Slavia", "Jmenuje se Slavia."),
        ("Jedeme na {x}.", "Morava", "Jedeme na Moravu."),
        ("Žijeme na {x}.", "Morava", "Žijeme na Moravě."),
        ("Přijďte v {x}.", "středa", "Přijďte ve středu."),
        ("Zkuste restauraci {x}.", "Zlatá husa", "Zkuste restauraci Zlatá husa."),
        ("Starosta {x} odstoupil.", "Opava", "Starosta Opavy odstoupil."),
        ("Řídí Dopravní podnik {x}.", "Ostrava", "Řídí Dopravní podnik Ostrava."),
        ("{x} je situována u řeky.", "Zlatá husa", "Zlatá husa je situována u řeky."),
        ("Je {x} a vhodná pro děti.", "levný", "Je levná a vhodná pro děti."),
        ("Ceny jsou {x}.", "between 130 and 180 Kč", "Ceny jsou 130 až 180 Kč."),
        ("Jsme v Praze, Brně a {x}.", "Ostrava", "Jsme v Praze, Brně a Ostravě."),
        ("Dobrý den, {x}, máte zprávu.", "Petr", "Dobrý den, Petře, máte zprávu."),
        ("Vážený pane {x},", "Keller", "Vážený pane Kellere,"),
        ("Napište {x}.", "Kubín", "Napište Kubínovi."),
        ("Problém se týká {x}.", "vaše faktura", "Problém se týká vaší faktury."),
        ("Hledáte {x} kuchyni?", "italský", "Hledáte italskou kuchyni?"),
        ("Znám 12 {x} restaurací.", "levný", "Znám 12 levných restaurací."),
        ("Ceny jsou {x}.", "nízký", "Ceny jsou nízké."),
        ("Máme 5 {x} a 2 {x}.", "lůžko", "Máme 5 lůžek a 2 lůžka."),
        ("Přidali jste {x}.", "pizza", "Přidali jste pizzu."),
        ("{x} je zavřená.", "kuchyně", "Kuchyně je zavřená."),
        ("{x} je obchod.", "eBay", "eBay je obchod."),
        ("Je ve firmě {x}.", "Acme s.r.o.", "Je ve firmě Acme s.r.o."),
        ("Je v <b>{x}</b>.", "Zlín", "Je ve <b>Zlíně</b>."),
        ("Pište na {x}.", "info@example.org", "Pište na info@example.org."),
        ("Bez {x}.", "{y}", "Bez {y}."),
        ("{x:Gen}, {x:Dat,Plur}", "hrad", "hradu, hradům"),
        ("Jedeme do {x}.", ["Praha", "Brno"], "Jedeme do Prahy a Brna."),
        ("Má {x} kuchyni.", ["italský", "český"], "Má italskou a českou kuchyni."),
        ("Od {x}.", datetime.date(2027, 3, 5), "Od 5. března 2027."),
    ],
)
def test_one_field(template, value, text):
    assert cs.fill(template, x=value) == text


def test_fields_are_chosen_together():
    assert cs.fill("{a} porazila {b}.", a="Sparta", b="Slavia") == "Sparta porazila Slavii."
    assert (
        cs.fill("{a} poslal {b} {c}.", a="Petr", b="Jana", c="zpráva") == "Petr poslal Janě zprávu."
    )
    assert cs.fill("Od {first} {last}.", first="Jana", last="Malá") == "Od Jany Malé."
    counted = [cs.fill("Máme {n} {a} {x}.", n=n, a="volný", x="lůžko") for n in (1, 3, 12)]
    assert counted == ["Máme 1 volné lůžko.", "Máme 3 volná lůžka.", "Máme 12 volných lůžek."]


class Contrary(Scorer):
    def scores(self, left, gap, right):
        return [100.0 * rank for rank in range(len(gap.candidates))]


def test_a_scorer_chooses_only_what_the_grammar_leaves_open():
    contrary = sentplan.language("cs", scorer=Contrary())
    assert contrary.fill("Jedeme do {x}.", x="Praha") == "Jedeme do Prahy."
    assert cs.fill("Mluvili o {x}.", x="Praha") == "Mluvili o Praze."
    assert contrary.fill("Mluvili o {x}.", x="Praha") == "Mluvili o Prahu."


@pytest.mark.parametrize(
    ("template", "message"),
    [("{x:Genitive}", "no case or number"), ("{x:Sing}", "no singular"), ("{y}", "no value")],
)
def test_mistakes_in_a_template(template, message):
    with pytest.raises(RealizationError, match=message):
        cs.fill(template, x="vrata")


def test_the_bundled_scorer_is_small_and_needs_no_torch():
    assert cs.module("morphology.filling").BUNDLED_SCORER.stat().st_size < 5_000_000
    script = (
        "import sys, sentplan; sentplan.language('cs').fill('Mluvili o {x}.', x='Praha');"
        "print('numpy' in sys.modules, 'torch' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True False\n"


PIECES = st.lists(
    st.sampled_from(
        [
            "{x}",
            "{y}",
            "v",
            "se",
            "na",
            "a",
            ",",
            ".",
            "je",
            "pan",
            "5",
            "který",
            "nová",
            "Praha",
            "chci",
            "²",
        ]
    )
    | st.text("aběíK-\n", max_size=4),
    max_size=9,
)
VALUES = st.sampled_from(
    ["Jan", "vrata", "levný", "U Lva", "", " ", "dva", 3, ["a", "Brno"], ["levný"], [2]]
)


@given(PIECES, VALUES, VALUES)
def test_any_template_is_filled_the_same_way_twice(pieces, x, y):
    template = " ".join(pieces)
    text = cs.fill(template, x=x, y=y)
    assert "{" not in text
    assert "XXX" not in text
    assert text == cs.fill(template, x=x, y=y)


def share_right(mentions):
    return sum(czech_forms.filled(cs, one).lower() == one.gold.lower() for one in mentions) / len(
        mentions
    )


def test_templates_of_many_domains():
    assert share_right(list(czech_forms.written_mentions())) >= 0.96


def test_restaurant_values_in_held_out_sentences(shared_data):
    assert share_right(czech_data.restaurant_mentions(shared_data, "devel")) >= 0.945
