"""The YAML source and `sentplan build`."""

import subprocess
import sys
from textwrap import dedent

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sentplan
from sentplan.cli.main import main
from sentplan.errors import LexiconError, LimitError
from sentplan.lexicon.xml_reader import read_lexicon
from sentplan.meaning import ASKED, DONT_CARE, Slot, Term
from sentplan.mining.examples.markup import expand, read_example

SHOP = """\
    name: shop
    entity: laptop
    relations:
      brand:
        aliases: [maker]
        examples: |
          # Two wordings in one line.
          - [X1](name) is {made|built} by [Lenovo](brand).
        terms:
          hp: Hewlett-Packard
          [co-op, council]: {definite: yes}
        values:
          dont_care: ["[X1](name) comes from any maker."]
        acts:
          request: Which brand do you prefer?
      touch:
        values:
          yes: |
            [X1](name) has a touchscreen.
          no: |
            [X1](name) lacks a [touchscreen](touch).
      screen:
        scale: [1, 10]
        values:
          [9, 10]: |
            [X1](name) has a superb screen.
    examples:
      - "[X1](name) is a [Dell](maker) laptop with a [touchscreen](touch=yes)."
    acts:
      bye: Thank you. Come again!
    domains:
      outlet:
        relations:
          brand: |
            [X1](name) was refurbished by [Lenovo](brand).
"""
WITH_TREE = """\
    examples:
      - text: "[Oak](name) flowers in [May](month)."
        tree: (root flower VERB (nsubj $0 PROPN) * (obl $1 PROPN (case in ADP) *))
"""


@pytest.fixture
def write(tmp_path):
    def written(text, encoding="utf-8"):
        path = tmp_path / "source.yaml"
        path.write_bytes(dedent(text).encode(encoding))
        return path

    return written


def test_every_part_of_a_source_reaches_the_file(write, tmp_path):
    assert main(["build", str(write(SHOP)), "-o", str(tmp_path / "shop.xml")]) == 0
    lexicon = read_lexicon(tmp_path / "shop.xml")
    rows = [
        (entry.act, entry.domain, *((fact.relation, fact.value) for fact in entry.facts))
        for entry in lexicon
    ]
    assert rows == [
        *[("inform", None, ("brand", Slot(1)))] * 2,
        ("request", None, ("brand", ASKED)),
        ("inform", None, ("brand", DONT_CARE)),
        ("inform", None, ("touch", True)),
        ("inform", None, ("touch", False)),
        ("inform", None, ("screen", 9)),
        ("inform", None, ("screen", 10)),
        ("inform", None, ("brand", Slot(1)), ("touch", True)),
        ("goodbye", None),
        ("inform", "outlet", ("brand", Slot(1))),
    ]
    assert [relation.kind for relation in lexicon.ontology] == ["text", "boolean", "rating"]
    assert lexicon.terms["brand", "hp"] == Term("Hewlett-Packard")
    assert lexicon.terms["brand", "council"] == Term("council", definite=True)
    assert lexicon.find(act="goodbye")[0].text == "Thank you. Come again!"


def test_unmarked_wordings_are_said_by_their_content_words(write):
    (entry,) = sentplan.build(write(SHOP)).find("screen", 9)
    assert [node.lemma for node in entry.tree.walk() if node.says] == ["superb", "screen"]


def test_a_source_with_trees_needs_no_parser(write):
    script = (
        "import sys, sentplan; print(sentplan.build(sys.argv[1]).entries[0].brackets); "
        "assert 'spacy' not in sys.modules"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, write(WITH_TREE)], capture_output=True, text=True, check=True
    )
    assert "(obl $1 PROPN #0" in done.stdout


def test_a_base_is_extended(write):
    source = "base: hotel\nrelations:\n  gym: |\n    [Ritz](name) has a [gym](gym=yes).\n"
    lexicon = sentplan.build(write(source))
    assert lexicon.find("gym", True)
    assert lexicon.ontology["service"].kind == "rating"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_from_other_editors(write, encoding):
    source = dedent(WITH_TREE).replace("Oak", "Café Olé").replace("\n", "\r\n")
    assert sentplan.build(write(source, encoding)).entries[0].samples == ("Café Olé", "May")


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("examples:\n  - [Orso](name) is [big](size).", 2, "in quotes"),
        ("entity: pub\nrelation:\n  size: {}", 2, "Did you mean 'relations'"),
        ("relations:\n  size:\n    kind: ratng", 3, "Did you mean 'rating'"),
        ("relations:\n  size: {}\n  size: {}", 3, "twice"),
        ("relations:\n  size: {}\n  area:\n    aliases: [Size]", 3, "already names"),
        ("relations:\n  size:\n    scale: [5, 1]", 3, "worst and its best"),
        ("relations:\n  size: {}\nexamples: |\n\n  [O](name) is [big](sise).", 5, "'size'"),
        ("relations:\n  size: |\n    [Orso](name) is big.", 3, "marks no value"),
        ("relations:\n  a:\n    kind: rating\n    values:\n      7: It is good.", 5, "1 to 5"),
        ("relations:\n  a:\n    kind: boolean\n    values:\n      maybe: It is.", 5, "yes or no"),
        ("examples: |\n  [Orso](name) is [big(size).", 2, "unfinished"),
        ("examples: |\n  [O](name) is [big](size).\n  [Orso](name) serve [tea](x).", 3, "serve"),
        ("examples: |\n  [O](name) has [a](x) and [b](x).", 2, "marked twice"),
        ("examples: |\n  [Orso](name) is [big](size). It is [new](age).", 2, "one sentence"),
        (dedent(WITH_TREE).replace("case in", "case on"), 2, "Oak flowers on May"),
        (dedent(WITH_TREE).replace("$1", "$2"), 2, r"\$1 for 'May'"),
        (dedent(WITH_TREE).replace("*))", "*)"), 2, "bracket"),
        ("language: ../evil\nexamples: x", 1, "not a language code"),
        ("language: xx\nexamples: x", 1, "no grammar"),
        ("base: hotle\nexamples: x", 1, "hotle"),
        ("relations:\n\tsize: {}", 2, "tabs"),
    ],
)
def test_mistakes_name_file_and_line(write, source, line, words):
    with pytest.raises(LexiconError, match=rf"source\.yaml, line {line}: .*{words}"):
        sentplan.build(write(source))


def test_all_mistakes_are_told_and_the_old_output_survives(write, tmp_path, capsys):
    output = tmp_path / "out.xml"
    output.write_text("old")
    source = write("examples: |\n  It is big.\n  [Orso](name) is [big](size).\n  [x]() is.\n")
    assert main(["build", str(source), "-o", str(output)]) == 1
    message = capsys.readouterr().err
    assert ("line 2" in message, "line 3" in message, "line 4" in message) == (True, False, True)
    assert output.read_text() == "old"


def test_the_source_is_never_overwritten(write):
    source = write(WITH_TREE)
    assert main(["build", str(source), "-o", str(source)]) == 1
    assert source.read_text() == dedent(WITH_TREE)


@pytest.mark.parametrize(
    "source",
    [
        "examples: " + "[" * 5000 + "]" * 5000,
        "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
    ],
    ids=["nesting", "aliases"],
)
def test_limits(write, source):
    with pytest.raises(LimitError):
        sentplan.build(write(source))


def test_rasa_marks_and_inflected_samples():
    marked = '[A](name) is in [NYC](city:New York), [b]{"entity": "x"} and [Praze|Praha](y).'
    example = read_example(marked)
    assert example.text == "A is in NYC, b and Praze."
    assert [(span.slot, span.fact, span.base, span.value) for span in example.spans] == [
        (0, None, "A", None),
        (None, 0, "NYC", "New York"),
        (1, 1, "b", None),
        (2, 2, "Praha", None),
    ]


def test_braces_without_a_choice_stay():
    assert expand("Cafe {code} is {|very }big.") == [
        "Cafe {code} is big.",
        "Cafe {code} is very big.",
    ]


@given(st.lists(st.sampled_from([*'[](){}|=:" a1', "name", '{"entity":', "](x)"])).map("".join))
def test_any_markup_is_read_or_refused(line):
    try:
        examples = [read_example(choice) for choice in expand(line)]
    except sentplan.SentplanError:
        return
    for text, spans in examples:
        assert all(text[span.start : span.end].strip() for span in spans)
