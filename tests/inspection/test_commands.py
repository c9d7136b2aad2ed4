import csv
import json
from dataclasses import replace

import pytest
from lxml import etree, html

import sentplan
from sentplan.cli.main import main
from sentplan.inspection.word_forms import form_table
from sentplan.tree.conllu import read_conllu


@pytest.fixture
def run(capsys):
    def printed(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        return capsys.readouterr().out

    return printed


@pytest.mark.parametrize(
    ("filters", "words"),
    [
        ({"word": "SLOW"}, ["slow"]),
        ({"lemma": "have"}, ["staff"]),
        ({"relation": "food_quality", "rating": 5}, ["superb", "divine"]),
        ({"pattern": "NAME have AP ATTR"}, ["staff"]),
        ({"tree": "(_ be VERB (nsubj service ANY) (pred _ ADJ))"}, ["slow"]),
        ({"tree": "(_ _ VERB (pred _ ADJ) (pred _ ADJ))"}, []),
        ({"min_count": 5, "sort": "count"}, ["superb", "slow", "fine"]),
        (
            {"min_confidence": 0.85, "sort": "confidence", "reverse": True},
            ["slow", "superb", "staff"],
        ),
    ],
)
def test_search(lexicon, filters, words):
    found = sentplan.search(lexicon, **filters)
    assert [entry.text.split()[-1].rstrip(".") for entry in found] == words


def test_json_has_one_entry_a_line(run, saved, lexicon):
    records = [json.loads(line) for line in run("inspect", saved, "--json").splitlines()]
    assert [record["id"] for record in records] == [entry.id for entry in lexicon]
    assert records[0]["facts"] == [{"relation": "food_quality", "value": 5}]
    assert [source["row"] for source in records[0]["sources"]] == [0, 4]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ([], "5 entries (4 mined, 1 generic)"),
        (["--table", "coverage"], "service (1) 1 gap gap gap"),
        (["--table", "funnel"], "contextual 12"),
        (["--table", "rejected"], "We left early. it has 'we'"),
        (["--table", "ontology"], "portions proposed food_quality"),
        (["--table", "patterns"], "ATTR be AP The food is superb. 4"),
        (["--table", "lexemes"], "food 3"),
        (["--table", "adjectives"], "5 superb; divine"),
        (["--word", "superb", "--show"], "└─ pred: superb ADJ"),
        (["--word", "superb", "--show", "--labels", "dsynts"], "├─ I: food NOUN"),
        (["--word", "superb", "--show"], "is not superb"),
    ],
)
def test_tables(run, saved, options, expected):
    assert expected in " ".join(run("inspect", saved, *options).split())


def test_check_finds_gaps_and_broken_entries(lexicon):
    edited = replace(lexicon.entries[0], text="The food is sublime.")
    problems = sentplan.check(replace(lexicon, entries=(edited, *lexicon.entries[1:])))
    found = {problem.place: problem.kind for problem in problems}
    assert [place for place, kind in found.items() if kind == "broken"] == [edited.id]
    assert (found["service=1"], found["service=5"]) == ("stand-in", "gap")
    assert "service=2" not in found


@pytest.mark.parametrize(
    ("name", "lang"),
    [("restaurant", "en"), ("restaurant", "cs"), ("hotel", "en"), ("general", "en")],
)
def test_bundled_lexicons_pass_the_check(run, name, lang):
    assert run("inspect", name, "--lang", lang, "--check") == ""


def test_diff(run, saved, lexicon, tmp_path):
    entries = (replace(lexicon.entries[0], count=91), *lexicon.entries[2:])
    replace(lexicon, entries=entries).save(tmp_path / "new.xml")
    removed, changed = run("diff", saved, tmp_path / "new.xml").splitlines()
    assert removed.startswith(f"- entry {lexicon.entries[1].id}  The food is divine.")
    assert changed.endswith("(count: 90 → 91)")


def test_exports(run, saved, tmp_path):
    for name in ("out.conllu", "out.xml"):
        run("export", saved, "-o", tmp_path / name)
    first = next(read_conllu((tmp_path / "out.conllu").read_text().splitlines()))
    assert [(token.lemma, token.head) for token in first] == [("food", 2), ("be", 0), ("superb", 2)]
    verb = etree.parse(tmp_path / "out.xml").find("DSYNTS/DSYNTNODE")
    assert [(node.get("rel"), node.get("lexeme")) for node in verb] == [
        ("I", "food"),
        ("II", "superb"),
    ]


def test_a_cell_is_never_a_formula(lexicon, tmp_path):
    entry = replace(lexicon.entries[0], text="=1+1", note=" @SUM(A1)")
    sentplan.export(replace(lexicon, entries=(entry,)), tmp_path / "out.csv")
    (row,) = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert (row["text"], row["note"], row["rating"]) == ("'=1+1", "' @SUM(A1)", "5")


def test_a_czech_value_has_its_table_of_forms():
    assert ["Loc", "Malé Straně"] in form_table("Malá Strana", sentplan.language("cs")).rows


def test_notebook_views_keep_text_as_text(lexicon):
    said = sentplan.load(lexicon).say({"name": "<img src=x>", "food_quality": 5, "service": 2})
    view = html.fromstring(f"<div>{said._repr_html_()}</div>")
    assert view.find(".//big").text_content() == said.text
    assert len({mark.get("style") for mark in view.iter("mark")}) == 2
    assert view.find(".//img") is None
    for thing in (lexicon, lexicon.entries[0], lexicon.entries[0].tree):
        assert "superb" in thing._repr_html_()
