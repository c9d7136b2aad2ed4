import datetime
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import jinja2
import pandas
import pytest
from lxml import etree

import sentplan
from sentplan.errors import MeaningError
from sentplan.serving import batch
from sentplan.serving.convlab import SentplanNLG


@pytest.fixture(scope="module")
def nlg():
    return sentplan.load("restaurant")


@pytest.mark.parametrize(
    "action",
    [
        [
            ["Inform", "Hotel", "Name", "Orso"],
            ["Inform", "Hotel", "Area", "east"],
            ["reqmore", "general", "none", "none"],
        ],
        {
            "Hotel-Inform": [["Name", "Orso"], ["Area", "east"]],
            "general-reqmore": [["none", "none"]],
        },
        {
            "categorical": [
                {"intent": "inform", "domain": "hotel", "slot": "area", "value": "east"}
            ],
            "non-categorical": [
                {"intent": "inform", "domain": "hotel", "slot": "name", "value": "Orso"}
            ],
            "binary": [{"intent": "reqmore", "domain": "general", "slot": ""}],
        },
    ],
)
def test_convlab_takes_every_shape_of_action(action):
    module = SentplanNLG()
    expected = module.generator.say("Hotel-Inform(Name[Orso], Area[east]), general-reqmore()").text
    assert module.generate(action) == expected
    assert module.generate(action) != expected
    module.init_session()
    assert module.generate(action) == expected


def test_convlab_unified_slot_names_and_bad_actions():
    module = SentplanNLG()
    action = [["inform", "train", "leave at", "09:15"], ["request", "train", "book people", ""]]
    assert module.generate(action).endswith("?")
    assert module.generate([]) == ""
    with pytest.raises(MeaningError, match="intent, domain, slot, value"):
        module.generate([["inform", "hotel"]])


def render(template, **values):
    environment = jinja2.Environment(extensions=["sentplan.serving.jinja.Grammar"], autoescape=True)
    return environment.from_string(template).render(**values)


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{{ 3|count('child') }}; {{ 'ab'|count }}; {{ 'ab'|list|length }}", "3 children; 2; 2"),
        ("{{ ['a']|count('room', words=true) }}", "one room"),
        ("{{ 5|count('volný pokoj', lang='cs') }}", "5 volných pokojů"),
        ("{{ 'Malá Strana'|case('Loc', lang='cs') }}", "Malé Straně"),
        ("{{ 'overpay'|inflect('VERB', tense='Past') }}", "overpaid"),
        ("{{ ['tea', 'soup', 'cake']|listed('or') }}", "tea, soup or cake"),
        ("{{ ['Praha', 'Brno']|listed(case='Gen', lang='cs') }}", "Prahy a Brna"),
        (
            "{{ 'hourly shuttle'|article }}, {{ 'pool'|article(definite=true) }}",
            "an hourly shuttle, the pool",
        ),
        ("{{ 'Jsme v {room}.'|fill(room='sklep', lang='cs') }}", "Jsme ve sklepě."),
        ("{{ '<i>'|article }}", "an &lt;i&gt;"),
        ("{{ ['<b>a</b>'|safe, '<i>']|listed }}", "<b>a</b> and &lt;i&gt;"),
        (
            "{% filter fill(x='<i>\ufdd0') %}<p>Near {x}</p>{% endfilter %}",
            "<p>Near &lt;i&gt;\ufffd</p>",
        ),
    ],
)
def test_jinja_filters(template, text):
    assert render(template) == text


def test_jinja_names_an_undefined_value():
    with pytest.raises(jinja2.UndefinedError, match="'town' is undefined"):
        render("{{ town|article }}")


def test_the_spoken_form_has_no_digits(nlg):
    said = nlg.say({"name": "Orso", "price": sentplan.Money(21, "GBP"), "phone": "01632 960123"})
    spoken = sentplan.spoken(said)
    assert "twenty-one pounds" in spoken
    assert "nine six" in spoken


def test_spoken_czech_is_inflected():
    nlg = sentplan.from_examples(["[Orso](name) má otevřeno od [10:00](opens)."], lang="cs")
    said = nlg.say({"name": "Luna", "opens": datetime.time(9)})
    assert "od devíti" in sentplan.spoken(said)


def test_ssml_breaks_emphasis_and_escaping(nlg):
    meaning = {"name": "<Orso>, Inc & Co", "food_quality": 5, "service": 1, "phone": "555 0100"}
    said = nlg.say(meaning)
    speak = etree.fromstring(sentplan.ssml(said))
    assert "".join(speak.itertext()) == sentplan.spoken(said)
    assert "<Orso>, Inc & Co" in speak.text
    assert "food" in " ".join(each.text for each in speak.iterfind("{*}emphasis"))
    assert "strong" in [each.get("strength") for each in speak.iterfind("{*}break")]


def test_html_marks_and_escapes_values(nlg):
    html = sentplan.to_html(nlg.say({"name": "<Orso>", "area": "A & B"}))
    assert html == '&lt;Orso&gt; is in <mark data-relation="area">A &amp; B</mark>.'


def test_a_dataframe_gives_a_column_on_any_number_of_workers(nlg, monkeypatch):
    frame = pandas.DataFrame(
        {"name": f"Orso {n}", "service": n % 5 + 1, "area": None if n % 3 else "Soho"}
        for n in range(1200)
    )
    monkeypatch.setattr(batch, "_SECONDS_ALONE", -1)
    texts = sentplan.say_column(nlg, frame, workers=2)
    assert texts == sentplan.say_column(nlg, frame, workers=1)
    assert texts[1199] == nlg.say({"name": "Orso 1199", "service": 5}).text


def test_a_bad_row_is_named(nlg, tmp_path):
    (tmp_path / "rows.csv").write_text("name,service\nOrso,5\nLuna,9\n")
    with pytest.raises(MeaningError, match="Row 1"):
        sentplan.say_column(nlg, tmp_path / "rows.csv")


def test_a_generator_travels_to_a_fresh_process():
    czech = sentplan.load("restaurant", lang="cs")
    meaning = {"name": "Orso", "area": "Karlín"}
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(czech.say, meaning).result() == czech.say(meaning)
