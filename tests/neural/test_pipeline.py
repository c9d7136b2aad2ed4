import pytest
from hypothesis import given
from hypothesis import strategies as st

import sentplan
from sentplan.formats.corpora import Example
from sentplan.meaning.reading import read_meaning
from sentplan.neural.consensus import by_consensus
from sentplan.neural.pipeline.pipeline import Pipeline
from sentplan.neural.pipeline.recombining import recombined
from sentplan.neural.pipeline.tokens import pieces, split
from sentplan.neural.samples import Hypothesis
from sentplan.neural.settings import Settings
from sentplan.realization.forms import train_scorer

CZECH = {
    "inform(name='Zlatá husa', food=Italian)": "Zlatou husu proslavila italská kuchyně .",
    "inform(name='Modrá lípa', area=Karlín)": "Modrá lípa stojí v Karlíně",
}


def learned(texts, lexicon="restaurant", lang="cs", **settings):
    pipeline = Pipeline(Settings(**settings), sentplan.load(lexicon, lang=lang))
    examples = [Example(read_meaning(act), (text,)) for act, text in texts.items()]
    return pipeline, pipeline.samples(pipeline.learn(examples))


@given(st.lists(st.text("ař1'-(£)_", min_size=1), min_size=1).map(" ".join))
def test_tokens_join_back(text):
    assert "".join(piece.text for piece in pieces(split(text))) == text


def test_inflected_and_translated_values_become_placeholders():
    _, samples = learned(CZECH)
    assert [" ".join(sample.target) for sample in samples] == [
        "⟨name⟩ proslavila ⟨food⟩ kuchyně ￭.",
        "⟨name⟩ stojí v ⟨area⟩ ￭.",
    ]


def test_lexical_input_shows_the_values():
    assert "=karlín" in learned(CZECH, lexical_input=True)[1][1].source.tokens
    assert "=karlín" not in learned(CZECH)[1][1].source.tokens


def test_a_text_that_adds_or_omits_a_fact_is_not_taught():
    texts = {
        "inform(name=Orso, food=Thai)": "Orso serves Thai food in Soho.",
        "inform(name=Luna, food=Thai)": "Luna serves food.",
        "inform(name=Kiln, food=Thai)": "Kiln serves Thai food.",
    }
    assert len(learned(texts, lang="en")[1]) == 1
    assert len(learned(texts, lang="en", clean=False)[1]) == 2


@pytest.mark.parametrize("dictionary", [False, True])
def test_lemmas_and_tags_inflect_back(dictionary, request):
    settings = {"output": "lemma-tag"}
    if dictionary:
        folder = request.getfixturevalue("shared_data") / "morphology"
        settings["morphodita"] = str(folder / "czech-morfflex-161115.dict")
    act, text = "inform(name=Luna)", "Luna má velkou zahradu."
    pipeline, (sample,) = learned({act: text}, slot_forms="frequent", **settings)
    assert {"mít", "velký", "zahrada"} < set(sample.target)
    assert pipeline.text(pipeline.frame(read_meaning(act)), sample.target) == text


@pytest.mark.parametrize(
    ("method", "form"), [("frequent", "Karlíně"), ("grammar", "Karlína"), ("lstm", "Karlína")]
)
def test_each_way_of_choosing_a_form(method, form):
    pipeline, _ = learned(CZECH, slot_forms=method)
    if method == "lstm":
        pipeline.scorer = train_scorer("lstm", ["Jděte do Karlína.", "Stojí v Karlíně."] * 100)
    frame = pipeline.frame(read_meaning("inform(area=Karlín)"))
    assert pipeline.text(frame, ("jděte", "do", "⟨area⟩", "￭.")) == f"Jděte do {form}."


def test_triples_are_typed_and_aggregated_on_request():
    triples = [("Ada_Byron", "birthPlace", "Netherlands"), ("Ada_Byron", "birthDate", "1815-12-10")]

    def source(**settings):
        pipeline = Pipeline(Settings("pointer", **settings), sentplan.load("general"))
        return " ".join(pipeline.frame(read_meaning(triples)).source.tokens)

    assert source() == (
        "<subject> ⟨entity 1⟩ type:name type:anim "
        "<relation> birth place <value> ⟨entity 2⟩ type:name type:definite "
        "<relation> birth date <value> ⟨entity 3⟩ type:date"
    )
    assert source(aggregate=False).count("⟨entity 1⟩") == 2
    assert "type:" not in source(entity_types=False)
    assert source(delexicalise=False, entity_types=False).startswith("<subject> Ada Byron <rel")


def test_recombining_makes_only_acts_that_the_corpus_lacks():
    acts = ["?request(food)", "inform(name=Orso, food=Thai, area=Soho)"]
    corpus = [Example(read_meaning(act)) for act in acts]
    made = recombined(corpus, sentplan.load("restaurant"), 20, seed=0)
    new = ["?request(area)", "inform(name=Orso, food=Thai)"]
    assert {one.meaning for one in made} == set(
        map(read_meaning, [*new, "inform(name=Orso, area=Soho)"])
    )
    assert all(one.references for one in made)


def test_agreement_shows_the_shape_of_a_value():
    assert "Gender=Fem" in learned(CZECH)[1][0].source.tokens
    assert "Gender=Fem" not in learned(CZECH, agreement=False)[1][0].source.tokens


def test_consensus_prefers_the_text_that_the_others_share():
    texts = ["hello", "it is very good", "it is good", "it is good food"]
    beam = [Hypothesis(split(text), -rank / 100) for rank, text in enumerate(texts)]
    assert by_consensus(beam)[0].tokens == ("it", "is", "good", "food")
