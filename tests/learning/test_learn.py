"""Small corpora of bicycles, dishes and towers, made of sentences written for these tests."""

import csv
import json
import random

import pytest

import sentplan
from sentplan.cli.main import main
from sentplan.errors import InputError
from sentplan.formats.corpora import BadRow, Example
from sentplan.meaning.reading import read_meaning
from sentplan.mining.corpus import learning
from sentplan.mining.corpus.tuning import START_WEIGHTS
from sentplan.serving.generation import generate

BIKES = ["Falcon", "Swift", "Heron", "Kestrel", "Osprey", "Merlin", "Raven", "Condor"]
TOWNS = ["Turin", "Lyon", "Leeds", "Porto", "Ghent", "Basel"]


def bike_rows():
    draw = random.Random(1)
    for number in range(160):
        name, town, gears = draw.choice(BIKES), draw.choice(TOWNS), draw.randrange(3, 30)
        folds = draw.choice(["yes", "no"])
        folding = "can be collapsed" if folds == "yes" else "cannot be collapsed"
        yield [
            (
                f"inform(name[{name}], origin[{town}], gears[{gears}])",
                f"{name} is welded in {town} and offers {gears} speeds.",
            ),
            (
                f"inform(name[{name}], origin[{town}], folds[{folds}])",
                f"{name} is welded in {town}. It {folding}.",
            ),
            (f"praise(name[{name}])", f"Everyone loves {name}."),
            (f"inform(name[{name}], origin[{town}])", f"{name} is welded in {town}."),
        ][number % 4]
    for gears, name in enumerate(BIKES, 3):
        yield (
            f"inform(name[{name}], origin[Turin], gears[{gears}])",
            f"{name} is hammered together in Turin.",
        )
    for town in TOWNS:
        yield f"request(origin[{town}])", f"Have you ridden anything from {town}?"
        yield "wonder(folds[])", "Should your next ride be collapsed?"
        yield "wonder(gears[])", "How many speeds do you need?"
    yield "inform(name[Swift], origin[Lyon])", "Swift, a bargain, is welded in Lyon."
    yield "inform(name[Swift", "A broken row."


@pytest.fixture(scope="module")
def bikes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bikes")
    with (folder / "bikes.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("mr", "ref"), *bike_rows()])
    assert (
        main(
            ["learn", str(folder / "bikes.csv"), "--format", "e2e", "-o", str(folder / "bikes.xml")]
        )
        == 0
    )
    return sentplan.load(folder / "bikes.xml")


def test_a_new_domain_is_learned_and_its_entries_recombine(bikes):
    assert bikes.say("inform(name=Wren, origin=Oslo)").text == "Wren is welded in Oslo."
    assert bikes.say("praise(name=Wren)").text == "Everyone loves Wren."
    # No text has the gears alone, or with the folding.
    assert bikes.say("inform(name=Wren, gears=5)").text == "Wren offers 5 speeds."
    text = bikes.say("inform(name=Wren, gears=5, folds=no)").text
    assert "offers 5 speeds" in text
    assert "cannot be collapsed" in text


def test_questions_of_any_act_are_learned(bikes):
    assert bikes.say("request(origin[Oslo])").text == "Have you ridden anything from Oslo?"
    assert bikes.say("wonder(folds[])").text == "Should your next ride be collapsed?"
    assert bikes.say("wonder(gears[])").text == "How many speeds do you need?"


def test_texts_that_omit_or_add_something_make_no_entry(bikes):
    assert not [
        entry for entry in bikes.lexicon if "hammer" in entry.text or "bargain" in entry.text
    ]
    assert "It omits gears." in {one.reason for one in bikes.lexicon.report.rejected}
    assert any("row 188" in note for note in bikes.lexicon.report.notes)


def test_entries_point_to_their_sentences(bikes):
    rows = list(bike_rows())
    sources = [source for entry in bikes.lexicon for source in entry.sources]
    assert sources
    assert all(source.text in rows[source.row][1] for source in sources)


def test_a_learned_lexicon_is_open(bikes):
    assert bikes.say("inform(name=Wren, paintedBy=Luna)").text == "Wren was painted by Luna."


def graph_examples():
    for number in range(12):
        dish, tower, town = (
            f"Stew{'abcdefghijkl'[number]}",
            f"Spire{'abcdefghijkl'[number]}",
            TOWNS[number % 6],
        )
        cook = ["Ana_Lima", "Eva_Roth"][number % 2]
        called = cook.replace("_", " ")
        rows = [
            ([(dish, "country", town)], f"{dish} is a dish from {town}.", "Dish"),
            (
                [(dish, "country", town), (dish, "spice", "Mace")],
                f"{dish} is a dish from {town}. It tastes of mace.",
                "Dish",
            ),
            ([(tower, "country", town)], f"{tower} rises in {town}.", "Tower"),
            ([(tower, "country", "Czech_Lands")], f"{tower} rises in the Czech Lands.", "Tower"),
            (
                [(cook, "birthPlace", town), (cook, "deathPlace", "Ely")],
                f"{called} was born in {town}. She died in Ely.",
                "Cook",
            ),
        ]
        for triples, text, category in rows:
            yield Example(read_meaning(triples), (text,), number, category)


@pytest.fixture(scope="module")
def graphs():
    return sentplan.load(sentplan.learn(list(graph_examples())))


def test_words_of_one_type_stay_with_that_type(graphs):
    assert graphs.say([("Stewa", "country", "Oslo")]).text == "Stewa is a dish from Oslo."
    assert graphs.say([("Spirea", "country", "Oslo")]).text == "Spirea rises in Oslo."
    assert "dish" in graphs.say([("Gumbo", "country", "Oslo"), ("Gumbo", "spice", "Sage")]).text
    unknown = graphs.alternatives([("Orso", "country", "Oslo")], 10)
    assert not [one for one in unknown if "dish" in one.text or "rises" in one.text]


def test_articles_and_genders_of_names_are_learned(graphs):
    assert "in the Czech Lands" in graphs.say([("Orso", "country", "Czech_Lands")]).text
    assert graphs.lexicon.terms["", "Ana_Lima"].gender == "Fem"


def test_weights_are_tuned_where_there_are_enough_meanings(monkeypatch):
    monkeypatch.setattr(learning, "_FEWEST_TO_TUNE", 10)
    weights = sentplan.learn(list(graph_examples())).models["style"]["weights"]
    assert any(weights[name] != start for name, start in START_WEIGHTS.items())
    assert "rival" not in weights


def test_a_corpus_with_no_texts_is_refused(tmp_path):
    (tmp_path / "a.txt").write_text("inform(name=A, food=Thai)\n")
    with pytest.raises(InputError, match="No row has both a meaning and a text"):
        sentplan.learn(tmp_path / "a.txt", "acts")


def test_output_lines_never_shift_against_rows(tmp_path, capsys):
    rows = [
        "goodbye()",
        "inform(name=",
        "",
        "inform(name=A, fud=Thai)",
        "inform(name=B, food, area=Ely)",
    ]
    (tmp_path / "a.txt").write_text("\n".join(rows))
    assert main(["generate", "restaurant", str(tmp_path / "a.txt"), "--format", "acts"]) == 1
    out, err = capsys.readouterr()
    assert [bool(line) for line in out.splitlines()] == [True, False, False, False, True]
    assert [f"row {number}:" in err for number in range(1, 6)] == [False, True, False, True, False]


def test_a_line_break_in_a_value_stays_on_one_line(tmp_path):
    lines = [json.dumps([["Orso", "motto", "one\ntwo three"]]), "{"]
    (tmp_path / "a.jsonl").write_text("\n".join(lines))
    text, bad = generate(sentplan.load("general"), tmp_path / "a.jsonl", "triples")
    assert "one two three" in text
    assert isinstance(bad, BadRow)
