"""From Universal Dependencies and from plain examples to deep trees."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sentplan
from benchmarks.czech_regeneration import measure
from sentplan.mining.shallow import ShallowParser
from sentplan.tree.conllu import read_conllu

CS = sentplan.language("cs")


def tokens(table):
    """Rows of lemma, part of speech, features, head and relation. There are no forms."""
    lines = []
    for number, row in enumerate(table.strip().splitlines(), 1):
        lemma, pos, feats, head, rel = row.split()
        lines.append("\t".join([str(number), "_", lemma, pos, "_", feats, head, rel, "_", "_"]))
    (sentence,) = read_conllu(lines)
    return sentence


PAST = tokens("""
včera ADV _ 4 advmod
být AUX Number=Sing|Person=1|Tense=Pres 4 aux
se PRON Case=Acc|PronType=Prs|Reflex=Yes|Variant=Short 4 expl:pv
zeptat VERB Gender=Fem,Neut|Number=Plur,Sing|Tense=Past|VerbForm=Part 0 root
na ADP _ 7 case
volný ADJ Case=Acc|Gender=Masc|Number=Plur 7 amod
stůl NOUN Animacy=Inan|Case=Acc|Gender=Masc|Number=Plur 4 obl:arg
. PUNCT _ 4 punct
""")


def test_auxiliaries_and_agreement_leave_the_tree():
    tree = CS.deepen(PAST)
    assert CS.realize(tree) == "Včera jsem se zeptala na volné stoly."
    assert (tree.lemma, tree.feats) == ("zeptat se", "Tense=Past")
    assert [node.feats for node in tree.walk() if node.pos == "ADJ"] == [""]


def test_a_deepened_tree_takes_other_features():
    tree = CS.deepen(PAST).with_features(Tense=None, Mood="Cnd", Polarity="Neg")
    man = sentplan.language("cs", speaker="Masc")
    assert man.realize(tree.without(tree.left[0])) == "Nezeptal bych se na volné stoly."


@pytest.mark.parametrize(
    ("example", "name", "value", "wanted"),
    [
        ("[Orso](name) má [zahradu](x).", "Luna", "krytý bazén", "Luna má krytý bazén."),
        (
            "[Luna](name) je vybavena [klimatizací](x).",
            "Modrý zub",
            "sauna",
            "Modrý zub je vybaven saunou.",
        ),
        (
            "[Karel Čapek](name) se narodil v [Praze](x).",
            "Eva Malá",
            "Vídeň",
            "Eva Malá se narodila ve Vídni.",
        ),
        (
            "[Lunu](name) vlastní [Jan Novák](x).",
            "Zlatá Husa",
            "Eva Malá",
            "Zlatou Husu vlastní Eva Malá.",
        ),
        (
            "Starostou [Ostravy](name) je [Jan Novák](x).",
            "Nové Město",
            "Petr Malý",
            "Starostou Nového Města je Petr Malý.",
        ),
        ("Zítra bude v [Brně](name) [5](x) stupňů.", "Plzeň", 3, "Zítra budou v Plzni 3 stupně."),
        ("[Luna](name) přijímá [platební karty](x).", "Orso", "hotovost", "Orso přijímá hotovost."),
        ("[Orso](name) disponuje [wifi](x).", "Luna", "sauna", "Luna disponuje saunou."),
        (
            "Hotel [Luna](name) se hodí na [večeři](x).",
            "Zlatý lev",
            "oběd",
            "Hotel Zlatý lev se hodí na oběd.",
        ),
        ("[Orso](name) má [modrou](x) barvu.", "Luna", "červený", "Luna má červenou barvu."),
    ],
)
def test_an_example_serves_other_values(example, name, value, wanted):
    assert (
        sentplan.from_examples([example], lang="cs").say({"name": name, "x": value}).text == wanted
    )


@pytest.mark.parametrize(
    "text",
    [
        "Pokud vám nezáleží na ceně, mám tu 3 restaurace, kde se můžete dobře najíst.",
        "Chcete, abych vám zarezervovala stůl?",
        "Hotel, který hledáte, bohužel nemá volné pokoje.",
        "Obsluha byla milá, ale jídlo nám nechutnalo.",
    ],
)
def test_unmarked_sentences_regenerate(text):
    (parsed,) = ShallowParser(CS).parse([text])
    assert CS.realize(CS.deepen(parsed)) == text


WORDS = """a , je se v který která byl bych aby dobrá 5 stolů hotel nebo že chce jíst ne ? Praze
jako tu velmi - ("""


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=9))
def test_any_words_make_one_tree(words):
    (parsed,) = ShallowParser(CS).parse([" ".join(words)])
    assert [token.deprel for token in parsed if not token.head] == ["root"]
    assert bool(CS.realize(CS.deepen(parsed))) == (set(words) != {","})


def test_the_treebank_regenerates(shared_data):
    counts = measure(CS, shared_data / "treebanks/cs_cac_dev.conllu.gz", show=False)
    assert counts["refused"] == 0
    assert counts["right words"] / counts["words"] > 0.98


def test_a_parsed_example_serves_other_values(tmp_path):
    rows = """Restaurace restaurace NOUN Case=Nom|Gender=Fem|Number=Sing 4 nsubj
Lucerna Lucerna PROPN Case=Nom|Gender=Fem|Number=Sing 1 nmod
se se PRON Case=Acc|PronType=Prs|Reflex=Yes|Variant=Short 4 expl:pv
nachází nacházet VERB Number=Sing|Person=3|Tense=Pres 0 root
na na ADP Case=Loc 7 case
Malé malý ADJ Case=Loc|Gender=Fem|Number=Sing 7 amod
Straně strana NOUN Case=Loc|Gender=Fem|Number=Sing 4 obl
. . PUNCT _ 4 punct"""
    lines = [
        "\t".join([str(number), form, lemma, pos, "_", feats, head, rel, "_", "_"])
        for number, row in enumerate(rows.splitlines(), 1)
        for form, lemma, pos, feats, head, rel in [row.split()]
    ]
    treebank = tmp_path / "parsed.conllu"
    treebank.write_text("\n".join(lines) + "\n", encoding="utf-8")
    example = "Restaurace [Lucerna](name) se nachází na [Malé Straně](area)."
    nlg = sentplan.from_examples([example], lang="cs", parser=str(treebank))
    said = nlg.say({"name": "Zlatý lev", "area": "Vršovice"})
    assert said.text == "Restaurace Zlatý lev se nachází ve Vršovicích."
