"""A language that the library has never heard of, loaded from a folder."""

import pickle
from pathlib import Path

import pytest

import sentplan
from sentplan import Entry, Fact, Lexicon, Ontology, Relation, SentplanError, read_brackets
from sentplan.cli.main import main
from sentplan.meaning import Slot
from sentplan.phrases import adjective, clause, joined, noun

FOLDER = Path(__file__).parent / "eo"


@pytest.fixture
def esperanto():
    return sentplan.language(FOLDER)


def test_the_builder_serves_it():
    rooms = noun("ĉambro", "granda", plural=True)
    tree = clause(noun("hotelo", det="la"), "havi", rooms, negated=True, question=True)
    assert sentplan.realize(tree, FOLDER) == "Ĉu la hotelo ne havas grandajn ĉambrojn?"
    tree = clause(joined("kaj", "Orso", "Luna", "Pico"), "esti", adjective("bona"), tense="Past")
    assert sentplan.realize(tree, str(FOLDER)) == "Orso, Luna kaj Pico estis bonaj."


def test_it_gets_words_counts_and_templates_for_nothing(esperanto):
    assert esperanto.inflect("hundo", case="Acc", number="Plur") == "hundojn"
    assert esperanto.count(3, "nokto") == "3 noktoj"
    assert esperanto.fill("Jen {x}.", x=["supo", "kuko"]) == "Jen supo kaj kuko."
    with pytest.raises(SentplanError, match="case cannot be 'Loc'"):
        esperanto.inflect("hundo", case="Loc")


def test_the_planner_aggregates_in_it(esperanto):
    def entry(relation, verb):
        tree = read_brackets(f"(root {verb} VERB (nsubj $0 PROPN) * (obj $1 NOUN #0))")
        return Entry(verb, (Fact(Slot(0), relation, Slot(1)),), str(tree))

    ontology = Ontology((Relation("food"), Relation("amenity")))
    lexicon = Lexicon("gastejo", "eo", ontology, (entry("food", "servi"), entry("amenity", "havi")))
    said = sentplan.load(lexicon, lang=esperanto).say(
        {"name": "Orso", "food": "supo", "amenity": "ĝardeno"}
    )
    assert said.text == "Orso servas supon kaj havas ĝardenon."
    assert [said.text[span.start : span.end] for span in said.spans] == ["supon", "ĝardenon"]


def test_the_command_takes_its_folder(tmp_path, capsys):
    rows = [
        "1\t_\thundo\tNOUN\t_\tNumber=Plur\t2\tnsubj\t_\t_",
        "2\t_\tdormi\tVERB\t_\tTense=Fut\t0\troot\t_\t_",
    ]
    (tmp_path / "eo.conllu").write_text("\n".join(rows))
    assert main(["realize", str(tmp_path / "eo.conllu"), "--lang", str(FOLDER)]) == 0
    assert capsys.readouterr().out == "Hundoj dormos.\n"


def test_it_survives_pickling(esperanto):
    assert pickle.loads(pickle.dumps(esperanto)).count(2, "tago") == "2 tagoj"


def test_a_bare_name_never_runs_a_folder(monkeypatch):
    monkeypatch.chdir(FOLDER.parent)
    with pytest.raises(SentplanError, match="no grammar for 'eo'"):
        sentplan.language("eo")
