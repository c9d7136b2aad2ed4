"""spaCy's English parses, as Universal Dependencies."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from sentplan.errors import LimitError, ModelError
from sentplan.mining.extraction import subtree, text_of
from sentplan.mining.parsers import load_parser
from sentplan.tree.conllu import Token


@pytest.fixture(scope="module")
def parser():
    return load_parser("en")


def arcs(tokens):
    forms = {token.id: token.form for token in tokens} | {0: "ROOT"}
    return {f"{token.deprel}({forms[token.head]},{token.form})" for token in tokens}


def converted(parser, analysis):
    """Convert an analysis written as `form/tag/label/head`, so that the model plays no part."""
    rows = [word.split("/") for word in analysis.split()]
    return parser.convert(
        [
            Token(number, form, "", tag, {}, int(head), label)
            for number, (form, tag, label, head) in enumerate(rows, 1)
        ]
    )


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("The soup was cold.", "root(ROOT,cold) cop(cold,was) nsubj(cold,soup)"),
        ("The hotel is in Leeds.", "root(ROOT,Leeds) case(Leeds,in) cop(Leeds,is)"),
        ("There are three rooms.", "root(ROOT,are) expl(are,There) nsubj(are,rooms)"),
        ("We ate at the end of the day.", "obl(ate,end) nmod(end,day) case(day,of)"),
        ("The bill was paid by my father.", "nsubj:pass(paid,bill) obl:agent(paid,father)"),
        ("We had soup, bread and cheese.", "conj(soup,bread) conj(soup,cheese) cc(cheese,and)"),
        ("We left without paying.", "advcl(left,paying) mark(paying,without)"),
        ("We want to come back.", "xcomp(want,come) mark(come,to)"),
        ("I like places that serve fish.", "acl:relcl(places,serve) nsubj(serve,that)"),
        ("The chef's soup tastes great.", "nmod:poss(soup,chef) xcomp(tastes,great)"),
    ],
)
def test_content_words_become_heads(parser, text, wanted):
    (tokens,) = parser.parse([text])
    assert set(wanted.split()) <= arcs(tokens)
    assert text_of(tokens) == text


def test_lemmas_and_features(parser):
    (tokens,) = parser.parse(["Our tacos weren't served, and they can't find better dishes."])
    by_form = {token.form: token for token in tokens}
    lemmas = [by_form[form].lemma for form in ("tacos", "were", "n't", "ca", "better", "dishes")]
    assert lemmas == ["taco", "be", "not", "can", "good", "dish"]
    assert by_form["served"].feats["Voice"] == "Pass"
    assert by_form["better"].feats == {"Degree": "Cmp"}
    assert (by_form["were"].upos, by_form["Our"].feats["Poss"]) == ("AUX", "Yes")


@pytest.mark.parametrize(
    ("analysis", "wanted"),
    [
        ("Lovely/NNP/compound/2 Terrace/NNP/root/0", "amod(Terrace,Lovely)"),
        ("Coffee/NN/compound/2 dreadful/JJ/root/0", "nsubj(dreadful,Coffee)"),
        ("Tea/NN/compound/2 superb/NN/root/0", "nsubj(superb,Tea)"),
        (
            "Big/JJ/amod/2 rooms/NNS/root/0 ,/,/punct/2 soft/JJ/amod/5 beds/NNS/appos/2",
            "conj(rooms,beds)",
        ),
        (
            "Tea/NN/nsubj/2 came/VBD/ccomp/5 ,/,/punct/5 cake/NN/nsubj/5 followed/VBD/root/0",
            "root(ROOT,came) parataxis(came,followed)",
        ),
        (
            "Tea/NN/nsubj/2 was/VBD/root/0 hot/JJ/acomp/2 and/CC/cc/3 cake/NN/conj/3 dry/JJ/dep/2",
            "conj(hot,dry) nsubj(dry,cake) cc(dry,and)",
        ),
        (
            "Big/JJ/amod/2 rooms/NNS/nsubj/5 and/CC/cc/2 tea/NN/conj/2 was/VBD/root/0 "
            "free/JJ/acomp/5",
            "root(ROOT,rooms) conj(rooms,free) nsubj(free,tea)",
        ),
        (
            "Hosts/NNS/nsubj/4 are/VBP/aux/4 very/RB/advmod/4 welcoming/VBG/root/0",
            "cop(welcoming,are)",
        ),
        (
            "Parking/NN/compound/2 costs/VBZ/root/0 5/CD/npadvmod/2",
            "nsubj(costs,Parking) obj(costs,5)",
        ),
    ],
)
def test_regular_mistakes_are_repaired(parser, analysis, wanted):
    assert set(wanted.split()) <= arcs(converted(parser, analysis))


def test_reported_speech_is_not_taken_for_a_splice(parser):
    analysis = "Tea/NN/nsubj/2 came/VBD/ccomp/5 ,/,/punct/5 she/PRP/nsubj/5 said/VBD/root/0"
    assert "ccomp(said,came)" in arcs(converted(parser, analysis))


def test_each_string_is_one_tree(parser):
    texts = [
        "Good. Very good!  We\tleft. Then it rained.",
        "",
        "...",
        "a " * 400,
        "😀 ((",
        "of of of",
    ]
    for text, tokens in zip(texts, parser.parse(texts), strict=True):
        assert text_of(tokens) == " ".join(text.split())
        assert sum(token.head == 0 for token in tokens) == bool(text)
        if tokens:
            assert len(subtree(tokens, next(t.id for t in tokens if not t.head))) == len(tokens)


def test_threads_share_a_parser(parser):
    texts = [f"Table {number} was served by Zq{number}." for number in range(40)]
    with ThreadPoolExecutor(4) as pool:
        parsed = list(pool.map(lambda text: next(parser.parse([text])), texts))
    assert list(map(text_of, parsed)) == texts


def test_refusals(parser):
    with pytest.raises(LimitError, match="Split it"):
        list(parser.parse(["word " * 5000]))
    with pytest.raises(ModelError, match="no_such_model"):
        load_parser("en", "no_such_model")
