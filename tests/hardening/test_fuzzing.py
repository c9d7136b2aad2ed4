"""Whatever arrives, only a SentplanError may escape. FUZZ_EXAMPLES sets the depth."""

import datetime
import os
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import sentplan
from sentplan.errors import SentplanError
from sentplan.formats.corpora import read_corpus
from sentplan.realization import realize_conllu

fuzzed = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "100")),
    suppress_health_check=list(HealthCheck),
)

ACTS = [
    "inform(name=Orso, food='Thai', service=4, kids_allowed=no)&request(area)",
    "?select(food=Thai;food=Greek), inform_no_match(price_range=cheap, area=dont_care)",
    "Hotel-Inform(Choice[3], Stars[4], Parking[none]), Booking-Book(Ref[X1], Day[monday])",
    "name[Orso], eatType[pub], customer rating[5 out of 5], priceRange[£20-25]",
]
TREES = [
    "(root serve VERB Tense=Past (nsubj A PROPN) * (obj tea NOUN Definite=Def (amod hot ADJ) *))",
    '(root and CCONJ Question=Yes (nsubj "" PRON PronType=Prs) * (conj be VERB (pred $1 ADJ #0)))',
]
CORPORA = {
    "acts": "\n".join(ACTS),
    "records": "name,food,service\nOrso,Thai,4\nLuna,,5\n",
    "triples": '[["Orso", "foundedBy", "Luna"], ["Luna", "age", 3]]\n',
    "e2e": 'mr,ref\n"name[Orso], food[Thai]",Orso is Thai.\n',
    "multiwoz": '{"a.json": {"log": [{}, {"text": "Hi", "dialog_act": '
    '{"Hotel-Inform": [["Area", "east"]]}}]}}',
    "cs-rest": '[{"da": "inform(name=Orso,food=Thai)", "text": "Orso je thajská ."}]',
    "rnnlg": '# note\n[["inform(name=\'orso\';food=thai)", "orso is thai", "orso"]]',
    "webnlg": '<benchmark><entries><entry category="A"><modifiedtripleset><mtriple>A | b | C'
    "</mtriple></modifiedtripleset><lex>A b C.</lex></entry></entries></benchmark>",
}
SOURCE = """name: pubs
language: en
relations:
  food: {kind: text, aliases: [cuisine], terms: {thai: Thai}}
  service: {kind: rating, scale: [1, 5], values: {5: "[Orso](name) has {good|fine} service."}}
examples:
  - "[Orso](name) serves [Thai](food) food."
acts:
  goodbye: [{text: Bye., fixed: true}]
"""
CONLLU = (
    "1\t_\tOrso\tPROPN\t_\tNumber=Sing\t2\tnsubj\t_\t_\n"
    "2\t_\tserve\tVERB\t_\tTense=Past|VerbForm=Fin\t0\troot\t_\t_\n"
    "3\t_\tsoup\tNOUN\t_\tNumber=Plur\t2\tobj\t_\t_\n\n"
)


@st.composite
def damaged(draw, samples):
    """A sample with a few of its pieces dropped, repeated, moved or replaced."""
    pieces = re.findall(r"\w+|\W", draw(st.sampled_from(samples)))
    odd = st.sampled_from(
        ["", "null", "-1", "1e999", "9" * 5000, "²", "[]", "{}", "\x00", "\n", "0"]
    )
    other = st.one_of(st.sampled_from(pieces), odd, st.text(max_size=3))
    for _ in range(draw(st.integers(1, 3))):
        place = draw(st.integers(0, len(pieces) - 1))
        pieces[place] = draw(other) + draw(st.sampled_from(["", pieces[place]]))
    return "".join(pieces)


scalars = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(),
    st.floats(),
    st.decimals(),
    st.text(max_size=8),
    st.sampled_from(["5", "yes", "?", "dont_care", "Thai", "1 (metres)", '"1974-13-01"', "_"]),
    st.dates(),
    st.times(),
    st.just(datetime.datetime(2027, 3, 5, 9, 30)),
    st.builds(sentplan.Money, st.floats(), st.sampled_from(["GBP", "CZK", "", "pounds"])),
    st.builds(sentplan.Quantity, st.integers(), st.text(max_size=4)),
    st.builds(sentplan.Ordinal, st.floats()),
    st.builds(sentplan.Term, st.text(max_size=4), gender=st.sampled_from([None, "Fem", "x"])),
)
values = st.one_of(scalars, st.lists(scalars, max_size=3))
relations = st.sampled_from(
    ["name", "food", "service", "price", "area", "kids_allowed", "count", "", "é_X"]
)


@pytest.fixture(
    scope="module",
    params=[("restaurant", "en"), ("restaurant", "cs"), ("travel", "en"), ("general", "en")],
    ids="-".join,
)
def nlg(request):
    return sentplan.load(request.param[0], lang=request.param[1])


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz") / "input"


@fuzzed
@given(
    st.one_of(
        damaged(ACTS),
        st.dictionaries(relations, values, max_size=4),
        st.lists(
            st.tuples(st.one_of(st.sampled_from(["A", "B_C"]), scalars), relations, values),
            max_size=3,
        ),
    )
)
def test_meanings(nlg, meaning):
    with suppress(SentplanError):
        said = nlg.say(meaning)
        assert len({id(span.fact) for span in said.spans}) == len(said.meaning.facts)
        assert said.text in said.explain()
        assert sentplan.ssml(said).startswith("<speak")


@fuzzed
@given(damaged(TREES), st.sampled_from(["en", "cs"]))
def test_brackets(text, lang):
    with suppress(SentplanError):
        tree = sentplan.read_brackets(text)
        assert sentplan.read_brackets(str(tree)) == tree
        sentplan.realize(tree, lang)


@fuzzed
@given(damaged([CONLLU]), st.sampled_from(["en", "cs"]))
def test_conllu(text, lang):
    with suppress(SentplanError):
        assert len(list(realize_conllu(text.splitlines(), lang))) <= text.count("\n")


@fuzzed
@given(damaged(["Jsme v {x} a {y}.", "It has a {x}."]), values, st.sampled_from(["en", "cs"]))
def test_templates(template, value, lang):
    with suppress(SentplanError):
        assert isinstance(sentplan.language(lang).fill(template, x=value, y="Praha"), str)


@fuzzed
@given(damaged([SOURCE]))
def test_lexicon_sources(file, text):
    file.write_text(text, "utf-8")
    with suppress(SentplanError):
        assert len(sentplan.build(file)) > 0


@fuzzed
@given(damaged([(Path(__file__).parents[1] / "lexicon" / "format_1.xml").read_text("utf-8")]))
def test_lexicon_files(file, text):
    file.write_text(text, "utf-8")
    with suppress(SentplanError):
        assert sentplan.load(file).say({"name": "Orso", "food_quality": 10}).spans


@pytest.mark.parametrize("format", CORPORA)
@fuzzed
@given(st.data())
def test_corpora(file, format, data):
    file.write_text(data.draw(damaged([CORPORA[format]])), "utf-8")
    with suppress(SentplanError):
        assert all(example.meaning.acts for example in read_corpus([file], format))
