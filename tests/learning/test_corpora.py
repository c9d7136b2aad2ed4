import gzip
import json
import tarfile
import zipfile

import pytest

from sentplan.errors import InputError
from sentplan.formats.corpora import BadRow, grouped, read_corpus, read_rows
from sentplan.meaning import ASKED, Fact

WEBNLG = """<?xml version="1.0" encoding="utf-8"?>
<benchmark><entries>
  <entry category="Bridge" eid="Id1" size="1">
    <originaltripleset><otriple>Old_Bridge | loc | Mostar</otriple></originaltripleset>
    <modifiedtripleset><mtriple>Old_Bridge | location | Mostar</mtriple></modifiedtripleset>
    <lex lang="en">The Old Bridge is in Mostar.</lex>
    <lex lang="ru">Старый мост находится в Мостаре.</lex>
    <lex><template>AGENT-1 stands in PATIENT-1</template><text>It stands in Mostar.</text></lex>
  </entry>
  <entry category="Bridge"><modifiedtripleset><mtriple>broken</mtriple></modifiedtripleset></entry>
  <entry><modifiedtripleset><mtriple>A | b | "c | d"</mtriple></modifiedtripleset></entry>
</entries></benchmark>
"""
TURNS = [
    {"text": "A hotel , please .", "dialog_act": {"Hotel-Inform": [["none", "none"]]}},
    {"text": "Which area ?", "dialog_act": {"Hotel-Request": [["Area", "?"]]}},
    {"text": "Any ."},
    {"text": "Hm .", "dialog_act": {}},
]
ORSO = (Fact("Orso", "food", "Thai"),)


def written(folder, name, text):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(text.encode()) if name.endswith(".gz") else text.encode())
    return path


@pytest.mark.parametrize("packing", ["", ".gz"])
@pytest.mark.parametrize(
    ("format", "name", "text", "references"),
    [
        ("acts", "a.txt", "inform(name=Orso, food=Thai)\n\n", ()),
        ("acts", "a.txt", "inform(name=Orso, food=Thai)\tIt is Thai.\r\n", ("It is Thai.",)),
        ("records", "a.csv", "name;food;area\nOrso;Thai;\n", ()),
        ("records", "a.jsonl", '{"name": "Orso", "food": "Thai", "ref": "Thai."}\n', ("Thai.",)),
        ("triples", "a.jsonl", '[["Orso", "food", "Thai"]]\n', ()),
        ("e2e", "a.csv", '\ufeffmr,ref\n"name[Orso], food[Thai]",Thai.\n', ("Thai.",)),
        ("e2e", "a.csv", 'MR\n"name[Orso], food[Thai]"\n', ()),
        ("e2e", "a.csv", 'mr,ref\n"inform(name[Orso], food[Thai])",Thai.\n', ("Thai.",)),
        ("cs-rest", "a.json", '[{"da": "inform(food=Thai,name=Orso)", "text": "A ."}]', ("A .",)),
        ("cs-rest", "a.csv", 'da,text\n"inform(food=Thai,name=Orso)",A .\n', ("A .",)),
        ("rnnlg", "a.json", '#\n#\n[["inform(name=Orso;food=Thai)", "a", "rules"]]', ("a",)),
    ],
)
def test_each_format_gives_the_same_facts(tmp_path, format, name, text, references, packing):
    (example,) = read_corpus(written(tmp_path, name + packing, text), format)
    assert (example.meaning.facts, example.references) == (ORSO, references)


def test_webnlg_keeps_the_place_of_a_bad_entry(tmp_path):
    first, bad, last = read_rows(written(tmp_path, "a.xml", WEBNLG), "webnlg", lang="en")
    assert first.meaning.facts == (Fact("Old_Bridge", "location", "Mostar"),)
    assert first.references == ("The Old Bridge is in Mostar.", "It stands in Mostar.")
    assert first.category == "Bridge"
    assert isinstance(bad, BadRow)
    assert "a.xml, row 2" in str(bad)
    assert (last.row, last.meaning.facts[0].value) == (2, '"c | d"')


def test_multiwoz_logs_give_the_system_turns_that_have_acts(tmp_path):
    path = written(tmp_path, "val.json", json.dumps({"D1": {"log": TURNS}}))
    (example,) = read_corpus(path, "multiwoz")
    (act,) = example.meaning.acts
    assert (act.name, act.domain, act.facts) == ("request", "hotel", (Fact(None, "Area", ASKED),))


@pytest.mark.parametrize("kind", ["folder", "tar", "zip"])
def test_a_folder_or_an_archive_stands_for_its_files_in_order(tmp_path, kind):
    root = tmp_path / "corpus"
    for name in ("train/b.txt", "dev/c.txt", "train/a.txt", "train/.hidden.txt", "README.md"):
        written(root, name, f"inform(name=X, food='{name}')\n")
    path = {"folder": root, "tar": tmp_path / "c.tar.gz", "zip": tmp_path / "c.zip"}[kind]
    if kind == "tar":
        with tarfile.open(path, "w:gz") as archive:
            archive.add(root, "release")
    elif kind == "zip":
        with zipfile.ZipFile(path, "w") as archive:
            for file in root.rglob("*"):
                archive.write(file, file.relative_to(tmp_path))

    def foods(source):
        return [example.meaning.facts[0].value for example in read_corpus(source, "acts")]

    assert foods(path) == ["dev/c.txt", "train/a.txt", "train/b.txt"]
    assert foods(path / "train") == ["train/a.txt", "train/b.txt"]
    with pytest.raises(InputError, match=r"holds no \.xml file"):
        list(read_corpus(path, "webnlg"))


@pytest.mark.parametrize(
    ("format", "name", "text", "message"),
    [
        ("e2f", "a.csv", "", "Did you mean 'e2e'"),
        ("e2e", "a.csv", "name,food\nOrso,Thai\n", "no column of meanings"),
        ("webnlg", "a.xml", "<benchmark><entry>", "not well-formed"),
        ("webnlg", "a.xml", "<html/>", "has no <entry>"),
        ("rnnlg", "a.json", "[[", "not JSON"),
        ("multiwoz", "a.json", '{"D1": 3}', "has no 'log'"),
        ("acts", "a.zip", "not an archive", "Cannot unpack"),
        ("acts", "a.txt", "inform(name=A, food=B)\ninform(food=\n", "row 2"),
    ],
)
def test_a_wrong_file_is_named(tmp_path, format, name, text, message):
    with pytest.raises(InputError, match=message):
        list(read_corpus(written(tmp_path, name, text), format))


def test_rows_with_one_meaning_pool_their_references(tmp_path):
    text = "mr,ref\nname[A],One.\nname[B],Two.\nname[A],Three.\n"
    pooled = grouped(read_corpus(written(tmp_path, "a.csv", text), "e2e"))
    assert [example.references for example in pooled] == [("One.", "Three."), ("Two.",)]


@pytest.mark.parametrize(
    ("path", "format", "rows"),
    [
        ("webnlg/2020_train_dev.tar.gz/dev", "webnlg", 1667),
        ("e2e/dev.csv.gz", "e2e", 4672),
        ("cs_rest/devel.json.gz", "cs-rest", 781),
        ("multiwoz/valid.csv.gz", "multiwoz", 7286),
        ("rnnlg/train_valid.tar.gz/hotel/valid.json", "rnnlg", 1075),
    ],
)
def test_every_row_of_the_public_corpora_is_read(shared_data, path, format, rows):
    assert len(list(read_corpus(shared_data / path, format))) == rows
