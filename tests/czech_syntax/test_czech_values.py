import datetime
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sentplan
from sentplan import Money, Ordinal, Percent, Quantity, Range
from sentplan.errors import RealizationError
from sentplan.tree import features

CS = sentplan.language("cs")


@pytest.mark.parametrize(
    ("number", "noun", "wanted"),
    [
        (-1, "stupeň", "-1 stupeň"),
        (-3, "stupeň", "-3 stupně"),
        (12, "stupeň", "12 stupňů"),
        (0, "stupeň", "0 stupňů"),
        (21.5, "stupeň", "21,5 stupně"),
        (2.0, "stupeň", "2 stupně"),
        (0.5, "hodina", "0,5 hodiny"),
        (11, "minuta", "11 minut"),
        (12, "minuta", "12 minut"),
        (20, "minuta", "20 minut"),
        (21, "minuta", "21 minut"),
        (5, "volný pokoj", "5 volných pokojů"),
        (5, "člověk", "5 lidí"),
        (12500, "koruna", "12\xa0500 korun"),
    ],
)
def test_count_in_digits(number, noun, wanted):
    assert CS.count(number, noun) == wanted


@pytest.mark.parametrize(
    ("number", "noun", "case", "wanted"),
    [
        (2, "noc", None, "dvě noci"),
        (2, "pokoj", None, "dva pokoje"),
        (2, "lůžko", None, "dvě lůžka"),
        (350, "koruna", None, "tři sta padesát korun"),
        (200, "koruna", None, "dvě stě korun"),
        (1, "host", "Acc", "jednoho hosta"),
        (1, "noc", "Acc", "jednu noc"),
        (3, "dveře", None, "troje dveře"),
        (5, "volný pokoj", "Loc", "pěti volných pokojích"),
        (9, "osoba", "Dat", "devíti osobám"),
        (352, "koruna", "Ins", "třemi sty padesáti dvěma korunami"),
        (2027, "koruna", None, "dva tisíce dvacet sedm korun"),
        (1000, "koruna", "Ins", "tisícem korun"),
        (5_000_000, "koruna", "Dat", "pěti milionům korun"),
        (-2.5, "stupeň", None, "minus dvě celé pět stupně"),
    ],
)
def test_count_in_words(number, noun, case, wanted):
    assert CS.count(number, noun, words=True, case=case) == wanted


@given(st.lists(st.integers(0, 10**15 - 1), min_size=2, max_size=2, unique=True))
def test_different_numbers_have_different_words(numbers):
    first, second = map(CS.spoken, numbers)
    assert first != second


def test_a_month_is_in_the_genitive_only_after_a_day():
    assert CS.date(2027, 3) == "březen 2027"
    assert CS.date(2027, 3, case="Loc") == "březnu 2027"
    assert CS.date(2027, 3, 5) == CS.word(datetime.date(2027, 3, 5)) == "5. března 2027"
    assert CS.date(None, 3, 21, words=True, case="Ins") == "dvacátým prvním březnem"


@pytest.mark.parametrize(
    ("value", "written", "spoken"),
    [
        (Money(150, "CZK"), "150 Kč", "sto padesát korun"),
        (Money(Decimal("2.5"), "EUR"), "2,50 €", "dvě eura a padesát centů"),
        (Percent(3), "3 %", "tři procenta"),
        (Quantity(22, "°C"), "22 °C", "dvacet dva stupňů Celsia"),
        (Ordinal(42), "42.", "čtyřicátý druhý"),
        (Range(Money(1, "CZK"), Money(2, "CZK")), "1 až 2 Kč", "jedna až dvě koruny"),
        (datetime.time(9, 5), "9:05", "devět nula pět"),
        (datetime.time(2), "2:00", "dvě hodiny"),
        (
            datetime.datetime(2027, 1, 2, 12, 30),
            "2. ledna 2027 ve 12:30",
            "druhého ledna dva tisíce dvacet sedm ve dvanáct třicet",
        ),
        ("150 Kč", "150 Kč", "sto padesát korun"),
        ("between 50 and 100 Kč", "50 až 100 Kč", "padesát až sto korun"),
        ("602 007 100", "602 007 100", "šest set dva, nula nula sedm, sto"),
        ("110 00", "110 00", "sto deset, nula nula"),
        ("Kaprova 36/2", "Kaprova 36/2", "Kaprova třicet šest lomeno dva"),
        (("čaj", "káva", "pivo"), "čaj, káva a pivo", "čaj, káva a pivo"),
    ],
)
def test_written_and_spoken(value, written, spoken):
    assert (CS.word(value), CS.spoken(value)) == (written, spoken)


def test_spoken_values_decline():
    assert CS.spoken("150 Kč", features(Case="Gen")) == "sto padesáti korun"


@pytest.mark.parametrize(
    "call",
    [
        lambda: CS.count(float("nan"), "stupeň"),
        lambda: CS.count(10**20, "koruna", words=True),
        lambda: CS.date(2027, 2, 30),
        lambda: CS.spoken(Ordinal(1.5)),
        lambda: CS.word(object()),
    ],
)
def test_what_cannot_be_said_is_refused(call):
    with pytest.raises(RealizationError):
        call()
