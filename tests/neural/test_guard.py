import pytest

import sentplan
from sentplan.formats.corpora import Example
from sentplan.meaning.reading import read_meaning
from sentplan.neural.choice import Chooser
from sentplan.neural.pipeline.pipeline import Pipeline
from sentplan.neural.pipeline.tokens import split
from sentplan.neural.samples import Hypothesis
from sentplan.neural.settings import Settings

ACT = "inform(name=Zima, food=Basque, area=Hackney, phone=555777)"
ORDINARY_WORDS = "I hear, I know of no place that isn't near, never for superb service."
GOOD = "Zima cooks Basque dishes and sits in Hackney and answers on 555777."


@pytest.fixture(scope="module")
def pipeline(corpus, grammar):
    cheap = Example(read_meaning("inform(name=Orso, food=vegan)"), ("Orso cooks vegan dishes.",))
    wordy = cheap._replace(references=(ORDINARY_WORDS,))
    pipeline = Pipeline(Settings(), grammar)
    pipeline.learn([*corpus, cheap, wordy])
    return pipeline


def problems(pipeline, act, text):
    draft = pipeline.generator.say(act).text
    return pipeline.guard().check(read_meaning(act), text, draft).problems


@pytest.mark.parametrize(
    ("act", "text"),
    [
        (ACT, GOOD),
        (ACT, "The Zima answers on 555777, sits in Hackney and cooks Basque dishes, I hear."),
        ("inform(name=Zima, family_friendly=no)", "Zima isn't family-friendly."),
        ("inform_no_match(food=Basque)", "I know of no place that cooks Basque dishes."),
    ],
)
def test_accepts_a_faithful_text(pipeline, act, text):
    assert problems(pipeline, act, text) == ()


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        (" and sits in Hackney", "", "lacks area=Hackney"),
        ("Zima", "It", "lacks name=Zima"),
        ("555777", "555778", "lacks phone=555777"),
        ("Basque", "Breton", "lacks food=Basque"),
        ("Hackney", "Hackney near Dalston", "adds the name Dalston"),
        ("555777.", "555777. Dalston is near.", "adds the unknown word Dalston"),
        ("dishes", "dishes for 12", "adds the number 12"),
        ("Basque", "five Basque", "adds the number five"),
        ("Basque", "vegan Basque", "adds the value vegan"),
        ("cooks", "never cooks", "adds a negation (never)"),
        ("Hackney", "Hackney near ⟨near⟩", "has no value for ⟨near⟩"),
        (GOOD, "", "is empty"),
        (" and answers on", ".", "says nothing of 555777"),
        (
            "Basque dishes and sits in Hackney",
            "Hackney dishes and sits in Basque",
            "may have exchanged Hackney and Basque",
        ),
    ],
)
def test_refuses_a_corrupted_text(pipeline, old, new, problem):
    assert problem in problems(pipeline, ACT, GOOD.replace(old, new))


@pytest.mark.parametrize(
    ("act", "text"),
    [
        ("inform(name=Zima, family_friendly=no)", "Zima is family-friendly."),
        ("inform(name=Zima, family_friendly=yes)", "Zima is not family-friendly."),
        ("inform_no_match(food=Basque)", "I know of a place that cooks Basque dishes."),
        ("inform(name=Zima, area=Austria)", "Zima sits in Australia."),
        ("inform(name='Golden Palace Inn', area=Soho)", "Palace Inn sits in Soho."),
        ("inform(name=Zima, service=1)", "Zima has superb service."),
    ],
)
def test_refuses_a_flipped_or_altered_fact(pipeline, act, text):
    assert problems(pipeline, act, text)


def test_reads_czech_inflection_and_negation():
    pipeline = Pipeline(Settings(), sentplan.load("restaurant", lang="cs"))
    pipeline.learn([Example(read_meaning("goodbye()"), ("Najdete nás nedaleko.",))])
    act = "inform(name='Zlatá husa', area='Malá Strana')"
    assert problems(pipeline, act, "Zlatou husu najdete nedaleko, na Malé Straně.") == ()
    negated = "Zlatou husu nenajdete na Malé Straně."
    assert "adds a negation (nenajdete)" in problems(pipeline, act, negated)


def test_a_triple_needs_a_sign_of_its_relation():
    pipeline = Pipeline(Settings("pointer"), sentplan.load("general"))
    pipeline.learn([Example(read_meaning("goodbye()"), ("It is a case of born in.",))])
    triples = [("Ada_Byron", "favouriteColour", "Teal")]
    assert problems(pipeline, triples, "Teal is the favourite colour of Ada Byron.") == ()
    assert problems(pipeline, triples, "Ada Byron is born in Teal.") == (
        "does not say favouriteColour",
    )


def chosen(pipeline, texts, **options):
    meaning = read_meaning("inform(name=Zima, food=Basque)")
    beam = [Hypothesis(split(text), 0.0) for text in texts]
    return list(Chooser(pipeline, **options).utterances(meaning, pipeline.frame(meaning), beam))


def test_takes_the_first_candidate_that_passes(pipeline):
    (said,) = chosen(pipeline, ["Zima cooks.", "Zima cooks Basque dishes."])
    assert (said.text, said.backend) == ("Zima cooks Basque dishes.", "seq2seq")
    assert [said.text[span.start : span.end] for span in said.spans] == ["Basque"]
    assert "refused 'Zima cooks.'" in said.explain()


def test_falls_back_on_the_grammar_and_says_so(pipeline, grammar):
    (said,) = chosen(pipeline, ["Zima cooks."])
    assert said.text == grammar.say("inform(name=Zima, food=Basque)").text
    assert said.backend == "grammar"
    assert "lacks food=Basque" in said.explain()


def test_without_the_guard_a_fault_is_only_noted(pipeline):
    (said,) = chosen(pipeline, ["Zima cooks."], guarded=False)
    assert (said.text, said.backend) == ("Zima cooks.", "seq2seq")
    assert "The guard is off. The text lacks food=Basque." in said.explain()
