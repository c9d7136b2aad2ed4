import pytest

import sentplan
from sentplan.errors import RealizationError

CS = sentplan.language("cs")


@pytest.mark.parametrize(
    ("verb", "forms"),
    [
        ("dělat", "dělám dělají dělejte dělala"),
        ("googlovat", "googluji googlují googlujte googlovala"),
        ("vrátit", "vrátím vrátí vraťte vrátila"),
        ("koupit", "koupím koupí kupte koupila"),
        ("jezdit", "jezdím jezdí jezděte jezdila"),
        ("nabízet", "nabízím nabízejí nabízejte nabízela"),
        ("držet", "držím drží držte držela"),
        ("sednout", "sednu sednou sedněte sedla"),
        ("podepsat", "podepíšu podepíšou podepište podepsala"),
        ("vybrat", "vyberu vyberou vyberte vybrala"),
        ("přijít", "přijdu přijdou přijďte přišla"),
        ("odejít", "odejdu odejdou odejděte odešla"),
        ("otevřít", "otevřu otevřou otevřete otevřela"),
        ("začít", "začnu začnou začněte začala"),
        ("pomoci", "pomohu pomohou pomozte pomohla"),
        ("použít", "použiji použijí použijte použila"),
        ("přečíst", "přečtu přečtou přečtěte přečetla"),
        ("být", "jsem jsou buďte byla"),
    ],
)
def test_conjugation(verb, forms):
    assert [
        CS.inflect(verb, person=1),
        CS.inflect(verb, person=3, number="Plur"),
        CS.inflect(verb, mood="Imp", number="Plur"),
        CS.inflect(verb, tense="Past", gender="Fem"),
    ] == forms.split()


@pytest.mark.parametrize(
    ("verb", "wanted"),
    [
        ("vařit", "bude vařit"),
        ("uvařit", "uvaří"),
        ("objednávat", "bude objednávat"),
        ("objednat", "objedná"),
        ("dát", "dá"),
        ("dostat", "dostane"),
        ("jít", "půjde"),
        ("těšit se", "bude se těšit"),
        ("stát se", "stane se"),
        ("stát", "bude stát"),
    ],
)
def test_the_future_follows_aspect(verb, wanted):
    assert CS.inflect(verb, tense="Fut") == wanted


def test_listed_verbs_are_analysed_back():
    analyser = CS.resources.verb_analyser
    for (verb,) in CS.table("verbs/verbs")[::9]:
        for form, feats in analyser.cells(verb):
            assert (verb, feats) in [(one.lemma, one.feats) for one in CS.analyse(form)]
            assert CS.generate(verb, "VERB", feats) == form


def test_negation_is_analysed():
    assert [CS.analyse(form)[0].feats.Polarity for form in ("není", "nenabízí", "nese")] == [
        "Neg",
        "Neg",
        None,
    ]


@pytest.mark.parametrize(
    ("verb", "feats"), [("muset", {"mood": "Imp"}), ("stůl", {"tense": "Past"})]
)
def test_a_form_that_cannot_exist_is_refused(verb, feats):
    with pytest.raises(RealizationError, match=verb):
        CS.inflect(verb, **feats)


def test_a_dictionary_corrects_only_a_wrong_guess(shared_data):
    informed = sentplan.language(
        "cs", morphodita=shared_data / "morphology/czech-morfflex-161115.dict"
    )
    assert CS.inflect("hřmít", tense="Past") != "hřměl"
    assert informed.inflect("hřmít", tense="Past") == "hřměl"
    assert informed.inflect("klesnout", tense="Past", gender="Fem") == "klesla"
