import gzip

import pytest

from sentplan.errors import InputError, TreeError
from sentplan.mining.examples import compile_examples
from sentplan.mining.extraction import text_of
from sentplan.mining.parsers import load_parser

TREEBANK = """\
# text = Orso serves Thai food, but it is dear.
1 Orso Orso PROPN _ Number=Sing 2 nsubj _ _
2 serves serve VERB _ Tense=Pres|VerbForm=Fin 0 root _ _
3 Thai Thai ADJ _ _ 4 amod _ _
4 food food NOUN _ Number=Sing 2 obj _ SpaceAfter=No
5 , , PUNCT _ _ 9 punct _ _
6 but but CCONJ _ _ 9 cc _ _
7 it it PRON _ Number=Sing|Person=3|PronType=Prs 9 nsubj _ _
8 is be AUX _ Tense=Pres|VerbForm=Fin 9 cop _ _
9 dear dear ADJ _ _ 2 conj _ SpaceAfter=No
10 . . PUNCT _ _ 2 punct _ _
"""
CONLLU = "".join(
    line if line.startswith("#") else line.replace(" ", "\t") for line in TREEBANK.splitlines(True)
)


@pytest.fixture
def path(tmp_path):
    file = tmp_path / "parsed.conllu"
    file.write_text(CONLLU)
    return file


def test_sentences_and_runs_of_words_are_found(path):
    asked = ["Orso serves Thai food,  but it is dear.", "It is dear", "rves Thai", "Luna is new."]
    whole, clause, broken, absent = load_parser("en", str(path)).parse(asked)
    assert text_of(whole) == "Orso serves Thai food, but it is dear."
    assert [(token.id, token.head, token.deprel) for token in clause] == [
        (1, 3, "nsubj"),
        (2, 3, "cop"),
        (3, 0, "root"),
    ]
    assert broken == absent == []


def test_examples_compile_from_a_gzipped_windows_file(tmp_path):
    file = tmp_path / "parsed.CONLLU.gz"
    file.write_bytes(gzip.compress(CONLLU.replace("\n", "\r\n").encode("utf-8-sig")))
    (entry,) = compile_examples(["[Orso](name) serves [Thai](food) food"], parser=str(file))
    assert (
        entry.brackets == "(root serve VERB (nsubj $0 PROPN) * (obj food NOUN (amod $1 ADJ #0) *))"
    )


def test_bad_files_name_their_place(path, tmp_path):
    with pytest.raises(InputError, match=r"no file .*absent\.conllu"):
        load_parser("en", str(tmp_path / "absent.conllu"))
    path.write_text(CONLLU.replace("\tamod", ""))
    with pytest.raises(TreeError, match="line 4"):
        load_parser("en", str(path))
