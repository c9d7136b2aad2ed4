"""Brackets and CoNLL-U: what is written reads back, and what cannot be read is a clear error."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

import sentplan
from sentplan import Node, SentplanError, read_brackets
from sentplan.realization import realize_conllu
from sentplan.realization.deepening import read_sentence
from sentplan.tree import NO_FEATURES, features
from sentplan.tree.conllu import read_conllu, tree_tokens, write_conllu

FEATURES = st.sampled_from([NO_FEATURES, features(Number="Plur"), features(Case="Loc", Person="1")])


def trees(lemmas):
    def nodes(dependents):
        side = st.lists(dependents, max_size=2).map(tuple)
        return st.builds(
            Node, lemmas, st.just("NOUN"), st.just("dep"), FEATURES, side, side, st.none(),
            st.integers(0, 7),
        )  # fmt: skip

    return st.recursive(lemmas.map(lambda lemma: Node(lemma, "ADJ", "amod")), nodes)


@given(trees(st.text()))
def test_brackets_read_back(tree):
    assert read_brackets(str(tree)) == tree


@given(trees(st.text("abž#$(", min_size=1)))
def test_conllu_reads_back(tree):
    tree = tree._replace(rel="root")
    (tokens,) = read_conllu(write_conllu(tree_tokens(tree), {"text": "two\nlines"}).splitlines())
    assert read_sentence(tokens).frozen() == tree


def test_slots_and_facts_are_exported():
    tree = read_brackets("(root have VERB (nsubj $0 PROPN) * (obj $1 NOUN Definite=Ind #0,2))")
    written = write_conllu(tree_tokens(tree))
    assert written.splitlines()[2] == "3\t$1\t$1\tNOUN\t_\tDefinite=Ind\t2\tobj\t_\tSays=0,2|Slot=1"
    assert read_sentence(next(read_conllu(written.splitlines()))).frozen() == tree


def test_an_exported_deep_tree_is_realized_as_it_was():
    tree = read_brackets(
        "(root and CCONJ Question=Yes (nsubj inn NOUN Definite=Def) * "
        "(conj serve VERB Tense=Past (obj lunch NOUN)) "
        "(conj allow VERB Tense=Past (obj dog NOUN Number=Plur)))"
    )
    negated = read_brackets("(root book VERB Polarity=Neg|Voice=Pass (nsubj it PRON) *)")
    for deep in (tree, negated):
        exported = write_conllu(tree_tokens(deep)).splitlines()
        assert list(realize_conllu(exported)) == [sentplan.realize(deep)]


def test_multiword_tokens_and_empty_nodes():
    lines = [
        "1-2\tcannot\t_\t_\t_\t_\t_\t_\t_\tSpaceAfter=No",
        "1\tcan\tcan\tAUX\t_\t_\t0\troot\t_\t_",
        "2\tnot\tnot\tPART\t_\t_\t1\tadvmod\t_\t_",
        "2.1\tgo\tgo\tVERB\t_\t_\t_\t_\t_\t_",
    ]
    (tokens,) = read_conllu(lines)
    assert [(token.form, token.space_after) for token in tokens] == [("can", False), ("not", False)]


@given(st.text('()*"#$01=| rootVERB\\'))
def test_damaged_brackets_raise_only_our_error(text):
    with suppress(SentplanError):
        assert isinstance(read_brackets(text), Node)


WORDS = [
    "be AUX", "have AUX", "do AUX", "can AUX", "go VERB", "not PART", "'s PART", "to PART",
    "a DET", "this DET", "dog NOUN", "Orso PROPN", "it PRON", "who PRON", "good ADJ", "1 NUM",
    "and CCONJ", ", PUNCT", "- PUNCT", "? PUNCT", "also ADV", "_ X",
]  # fmt: skip
RELATIONS = (
    "aux cop nsubj obj det case conj cc punct advmod amod nummod nmod:poss acl:relcl mark expl"
)
BUNDLES = [
    "_",
    "Number=Plur",
    "VerbForm=Inf",
    "Tense=Past|VerbForm=Part",
    "PronType=Int",
    "Person=x",
]


@st.composite
def random_sentences(draw):
    size = draw(st.integers(1, 9))
    order = draw(st.permutations(range(1, size + 1)))
    heads = {own: draw(st.sampled_from(order[:n])) if n else 0 for n, own in enumerate(order)}
    return [
        "\t".join(
            [
                *(str(own), "_", *draw(st.sampled_from(WORDS)).split(), "_"),
                *(draw(st.sampled_from(BUNDLES)), str(heads[own])),
                *(draw(st.sampled_from(RELATIONS.split())), "_"),
                draw(st.sampled_from(["_", "SpaceAfter=No"])),
            ]
        )
        for own in range(1, size + 1)
    ]


@given(random_sentences())
def test_any_dependency_tree_is_realized_and_keeps_its_nouns(lines):
    with suppress(SentplanError):
        (text,) = realize_conllu(lines)
        assert text.lower().count("dog") == sum("\tdog\t" in line for line in lines)
