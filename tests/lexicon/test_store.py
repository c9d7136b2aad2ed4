import gzip
import os
import pickle
from dataclasses import replace
from pathlib import Path

import pytest

from sentplan.errors import InputError, LexiconError, LimitError
from sentplan.formats.text import read_text
from sentplan.lexicon import Entry, Lexicon, MiningReport, Rejection, Source
from sentplan.lexicon.sources import open_lexicon
from sentplan.meaning import Fact, Ontology, Relation, Slot, Term

FORMAT_1 = Path(__file__).with_name("format_1.xml")
TREE = "(root be VERB (nsubj food NOUN Definite=Def #0) * (pred superb ADJ #0))"
LEXICON = Lexicon(
    "sample",
    "en",
    Ontology(
        (
            Relation("food_quality", "rating", "food", ("meal",), ("food", "dish"), (0, 10)),
            Relation("portions", "rating", parent="food_quality", proposed=True),
            Relation("price", order=("cheap", "dear"), better="low", unit="GBP"),
            Relation("parking", "boolean"),
        ),
        "restaurant",
        ("place",),
        open=True,
    ),
    (
        Entry(
            "The food is superb.",
            (Fact(Slot(0), "food_quality", 10),),
            TREE,
            origin="mined",
            count=2,
            confidence=0.75,
            sources=(Source(0, "The food <was> superb & hot.", 4.5, "a.csv"), Source(7, " Yes ")),
            accepted=True,
            note="Checked.",
        ),
        Entry(
            "Is it [cheap](price), without parking?",
            (Fact(Slot(0), "price", Slot(1)), Fact(Slot(2), "parking", False)),
            "(root be VERB Question=Yes (nsubj $0 PROPN) * (pred $1 ADJ #0,1))",
            act="confirm",
            domain="hotel",
            samples=("", "cheap"),
        ),
    ),
    {("", "Praha"): Term("Praha", gender="Fem", definite=True, forms=(("Case=Loc", "Praze"),))},
    {"weights": {"words": -0.5}},
    MiningReport(
        (("sentences", 9),), (Rejection("We left.", "contextual", "has 'we'", 3),), ("A",)
    ),
)


@pytest.mark.parametrize("name", ["lexicon.xml", "lexicon.xml.gz"])
def test_everything_survives_a_round_trip(tmp_path, name):
    LEXICON.save(tmp_path / name)
    assert open_lexicon(tmp_path / name) == LEXICON


def test_format_1_always_loads():
    assert open_lexicon(FORMAT_1) == LEXICON


def test_a_stored_lexicon_can_be_sent_to_a_worker():
    assert pickle.loads(pickle.dumps(open_lexicon(FORMAT_1))) == LEXICON


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('format="1"', 'format="2"', "Upgrade sentplan"),
        ("</lexicon>", "", "not a readable lexicon.*line"),
        ('count="2"', 'count="many"', "damaged lexicon.*line"),
        (' number="10"', "", r"line \d+: a fact needs"),
        ('{"words"', "{words", "not JSON"),
        ("<lexicon", '<!DOCTYPE l [<!ENTITY e SYSTEM "secret.txt">]><lexicon', "DOCTYPE"),
    ],
)
def test_damage_is_named(tmp_path, old, new, message):
    path = tmp_path / "damaged.xml"
    path.write_text(FORMAT_1.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(LexiconError, match=message):
        open_lexicon(path)


def test_entity_expansion_is_refused(tmp_path):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    path = tmp_path / "laughs.xml"
    path.write_text(f'<!DOCTYPE l [<!ENTITY e0 "ha">{entities}]><lexicon name="&e12;"/>')
    with pytest.raises(LexiconError):
        open_lexicon(path)


@pytest.mark.parametrize("read", [open_lexicon, read_text])
def test_a_gzip_bomb_is_refused(tmp_path, read):
    path = tmp_path / "bomb.gz"
    path.write_bytes(gzip.compress(b" " * 2**24) * 1000)
    with pytest.raises(LimitError, match="unpacks"):
        read(path)


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "lexicon.xml"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        LEXICON.save(path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_an_id_survives_more_evidence_and_another_rating():
    entry = LEXICON.entries[0]
    again = replace(entry, facts=(Fact(Slot(0), "food_quality", 9),), count=40, sources=())
    assert again.id == entry.id != LEXICON.entries[1].id


def test_later_layers_come_first():
    upper = replace(LEXICON, entries=(replace(LEXICON.entries[0], brackets="(root a X)"),))
    assert LEXICON.overlaid(upper).entries == (*upper.entries, *LEXICON.entries)


def test_find_by_relation_value_and_act():
    assert LEXICON.find(relation="meal", value=10) == [LEXICON.entries[0]]
    assert LEXICON.find(relation="meal", value=1) == []
    assert LEXICON.find(act="confirm") == [LEXICON.entries[1]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("padding", [0, 300_000])
def test_text_reads_the_same_in_any_usual_encoding(tmp_path, encoding, padding):
    text = "a" * padding + "\nCafé Zoë is £20 – “worth it”\n"
    (tmp_path / "text").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "text") == text
