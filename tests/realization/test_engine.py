"""Drafts, spans, limits and errors."""

import datetime
import gzip
import pickle
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sentplan
from sentplan import Money, Quantity, Range, SentplanError, Term, read_brackets, realize
from sentplan.cli.main import main
from sentplan.errors import LimitError
from sentplan.phrases import clause, infinitive, joined, noun, pp, value
from sentplan.realization.literals import read_literal, write_literal
from sentplan.tree import MAX_DEPTH

EN = sentplan.language("en")
HAS = read_brackets("(root have VERB (nsubj $0 PROPN) * (obj $1 NOUN Definite=Ind #0))")
SUPERB = read_brackets("(root be VERB (nsubj food NOUN Definite=Def #1) * (pred superb ADJ #1))")


def test_a_draft_serves_every_value_of_its_shape():
    draft = EN.draft([HAS, SUPERB], [EN.shape("Orso"), EN.shape("pub")])
    assert draft.text(["Osteria {0}", "bar"]) == "Osteria {0} has a bar. The food is superb."
    assert (draft.says, draft.words) == (0b11, 8)


def test_no_comma_opens_a_sentence():
    sadly = read_brackets("(root close VERB (advmod sadly ADV Commas=Yes) (nsubj it PRON) *)")
    assert EN.draft([SUPERB, sadly]).text() == "The food is superb. Sadly, it closes."


def test_spans_cover_the_value_and_the_words_that_say_a_fact():
    values = ["eBay", "outdoor pool"]
    draft = EN.draft([HAS, SUPERB], [EN.shape(value) for value in values])
    text = draft.text(values)
    said = [(fact, text[start:end]) for fact, start, end in draft.spans(values)]
    assert said == [(0, "outdoor pool"), (1, "food"), (1, "superb")]


@given(st.text(min_size=1), st.text(min_size=1))
def test_any_text_is_a_value(name, amenity):
    values = [name, amenity]
    draft = EN.draft([HAS], [EN.shape(value) for value in values])
    text = draft.text(values)
    ((_, start, end),) = draft.spans(values)
    assert text[start:end] == amenity
    assert text == "".join(draft.texts(values))


def test_a_long_list_is_said_whole():
    text = realize(clause("Orso", "have", joined("and", *(f"r{n}" for n in range(10_000)))))
    assert text.count(",") == 9998
    assert text.endswith("r9998 and r9999.")


def nested(depth, wrap):
    tree = noun("door")
    for _ in range(depth - 1):
        tree = wrap(tree)
    return tree


def test_nesting_is_allowed_up_to_the_limit():
    tree = nested(MAX_DEPTH, lambda tree: noun("door", owner=tree))
    assert realize(tree).count("door") == MAX_DEPTH
    assert read_brackets(str(tree)) == tree


@pytest.mark.parametrize("depth", [MAX_DEPTH + 1, 5000])
@pytest.mark.parametrize(
    "wrap",
    [
        lambda tree: noun("door", owner=tree),
        lambda tree: noun("door", pp("by", tree)),
        lambda tree: joined("or", tree, "key"),
        lambda tree: infinitive("try", tree),
    ],
)
def test_deeper_nesting_is_refused(depth, wrap):
    with pytest.raises(LimitError, match=f"more than {MAX_DEPTH} deep"):
        realize(clause("I", "want", nested(depth, wrap), question=True))


def test_threads_mix_languages_and_options():
    tree = clause(joined("and", "A", "B", "C"), "travel", tense="Past")
    jobs = [
        (EN, tree, "A, B and C traveled."),
        (sentplan.language("en", dialect="GB", oxford_comma=True), tree, "A, B, and C travelled."),
        (sentplan.language(Path(__file__).parent / "eo"), clause("A", "dormi"), "A dormas."),
    ] * 500
    with ThreadPoolExecutor(8) as pool:
        texts = list(pool.map(lambda job: job[0].realize(job[1]), jobs))
    assert texts == [wanted for *_, wanted in jobs]


def test_a_language_keeps_its_options_when_pickled():
    british = pickle.loads(pickle.dumps(sentplan.language("en", dialect="GB")))
    assert british.word(datetime.date(2027, 3, 5)) == "5 March 2027"


@pytest.mark.parametrize(
    "literal",
    [
        Range(Money(Decimal("1.50"), "GBP"), Money(2, "GBP")),
        ("a", Quantity(1.5, "mile"), datetime.time(9), datetime.datetime(2027, 3, 5, 9)),
        Term("Alps", number="Plur", forms=(("Case=Gen", "Alps'"),)),
    ],
)
def test_a_literal_reads_back(literal):
    assert read_literal(write_literal(literal)) == literal
    assert read_brackets(str(value(literal))) == value(literal)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: sentplan.language("de"), "no grammar for 'de'"),
        (lambda: sentplan.language("./nowhere"), "no rules.py"),
        (lambda: sentplan.language("en", oxford=True), "Did you mean 'oxford_comma'"),
        (lambda: sentplan.language("en", dialect="AU"), "Choose 'US' or 'GB'"),
        (lambda: realize("Hello"), "Cannot realize a str"),
        (lambda: realize(HAS, values=["Orso"]), r"slot \$1"),
        (lambda: realize(HAS, values=["Orso", {}]), "type dict"),
        (lambda: realize(HAS, values=["Orso", ()]), "empty list"),
        (lambda: clause("it", "go", tense="past"), "Did you mean 'Past'"),
        (lambda: clause("it", noun("door")), "is no verb"),
        (lambda: clause("it", "be", object()), "Cannot put a object"),
        (lambda: noun(""), "A word is needed"),
        (lambda: joined("and"), "nothing to join"),
        (lambda: EN.inflect("go", tens="Past"), "Did you mean 'tense'"),
        (lambda: EN.inflect("go", pos="VRB"), "Did you mean 'VERB'"),
        (lambda: EN.count(float("nan"), "room"), "finite"),
        (lambda: EN.count("many", "room"), "not a number"),
        (lambda: EN.count(10**30, "room", words=True), "Ask for digits"),
        (lambda: EN.word(sentplan.Ordinal(2.5)), "no ordinal"),
        (lambda: EN.fill("{nme}", name="Orso"), "Did you mean 'name'"),
        (lambda: EN.fill("{name.__class__}", name="Orso"), "has no value"),
        (lambda: EN.fill("{name", name="Orso"), "Cannot read the template"),
        (lambda: EN.fill("{x:plurl}", x="room"), "Did you mean 'plural'"),
    ],
)
def test_a_mistake_names_its_remedy(mistake, message):
    with pytest.raises(SentplanError, match=message):
        mistake()


CONLLU = (
    "# text = not read\n"
    "1\tWRONG\tthe\tDET\t_\tDefinite=Def|PronType=Art\t2\tdet\t_\t_\n"
    "2\t_\tchild\tNOUN\t_\tNumber=Plur\t3\tnsubj\t_\t_\n"
    "3\t_\teat\tVERB\t_\tTense=Past|VerbForm=Fin\t0\troot\t_\t_\n"
    "4\t_\tcrêpe\tNOUN\t_\tNumber=Plur\t3\tobj\t_\tSpaceAfter=No\n"
    "5\t_\t!\tPUNCT\t_\t_\t3\tpunct\t_\t_\n\n"
)


@pytest.mark.parametrize(
    "saved",
    [
        CONLLU.encode(),
        CONLLU.replace("\n", "\r\n").encode("utf-8-sig"),
        CONLLU.encode("utf-16"),
        CONLLU.encode("cp1252"),
        CONLLU.rstrip().encode(),
        gzip.compress(CONLLU.encode()),
    ],
    ids=["utf-8", "windows", "utf-16", "cp1252", "no last newline", "gzip"],
)
def test_the_command_realizes_a_file_however_it_is_saved(saved, tmp_path, capsys):
    (tmp_path / "in.conllu").write_bytes(saved)
    assert main(["realize", str(tmp_path / "in.conllu"), "--lang", "en"]) == 0
    assert capsys.readouterr().out == "The children ate crêpes!\n"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\t2\tdet", "\t9\tdet", "sentence 2: Word 1 has the HEAD 9"),
        ("\t3\tnsubj", "\t1\tnsubj", "sentence 2: Some words of the sentence are each other's"),
        ("\t0\troot", "\t2\troot", "sentence 2: The sentence has no root"),
        ("\t2\tdet", "\t_\tdet", "line 9: HEAD is '_'"),
        ("\tdet\t", " det\t", "line 9: Found 9 columns"),
    ],
)
def test_the_command_names_the_damaged_place(old, new, message, tmp_path, capsys):
    (tmp_path / "in.conllu").write_text(CONLLU + CONLLU.replace(old, new), encoding="utf-8")
    assert main(["realize", str(tmp_path / "in.conllu")]) == 1
    assert message in capsys.readouterr().err
