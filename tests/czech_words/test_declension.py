"""Words and names decline from the built-in tables, and from hints."""

import pickle
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sentplan
from sentplan import Term
from sentplan.errors import RealizationError
from sentplan.tree import features

cs = sentplan.language("cs")
morphology = cs.morphology
OBLIQUE = ("Gen", "Dat", "Acc", "Loc", "Ins")
CASES = ("Nom", "Gen", "Dat", "Acc", "Voc", "Loc", "Ins")


def forms(value, cases=OBLIQUE, **feats):
    return ", ".join(morphology.inflect(value, features(Case=case, **feats)) for case in cases)


@pytest.mark.parametrize(
    ("lemma", "singular", "plural"),
    [
        ("matka", "matky, matce, matku, matce, matkou", "matek, matkám, matky, matkách, matkami"),
        ("píseň", "písně, písni, píseň, písni, písní", "písní, písním, písně, písních, písněmi"),
        ("noc", "noci, noci, noc, noci, nocí", "nocí, nocím, noci, nocích, nocemi"),
        ("stůl", "stolu, stolu, stůl, stole, stolem", "stolů, stolům, stoly, stolech, stoly"),
        ("rok", "roku, roku, rok, roce, rokem", "let, letům, roky, letech, lety"),
        ("pes", "psa, psovi, psa, psovi, psem", "psů, psům, psy, psech, psy"),
        ("okno", "okna, oknu, okno, okně, oknem", "oken, oknům, okna, oknech, okny"),
        (
            "kotě",
            "kotěte, kotěti, kotě, kotěti, kotětem",
            "koťat, koťatům, koťata, koťatech, koťaty",
        ),
        # No table lists these.
        (
            "hrnčířka",
            "hrnčířky, hrnčířce, hrnčířku, hrnčířce, hrnčířkou",
            "hrnčířek, hrnčířkám, hrnčířky, hrnčířkách, hrnčířkami",
        ),
        (
            "ohniště",
            "ohniště, ohništi, ohniště, ohništi, ohništěm",
            "ohnišť, ohništím, ohniště, ohništích, ohništi",
        ),
        (
            "drzost",
            "drzosti, drzosti, drzost, drzosti, drzostí",
            "drzostí, drzostem, drzosti, drzostech, drzostmi",
        ),
        (
            "hrášek",
            "hrášku, hrášku, hrášek, hrášku, hráškem",
            "hrášků, hráškům, hrášky, hrášcích, hrášky",
        ),
    ],
)
def test_nouns_decline_in_both_numbers(lemma, singular, plural):
    assert forms(lemma) == singular
    assert forms(lemma, Number="Plur") == plural


@pytest.mark.parametrize(
    ("name", "genitive", "locative"),
    [
        ("Malá Strana", "Malé Strany", "Malé Straně"),
        ("Horní Kozojedy", "Horních Kozojed", "Horních Kozojedech"),
        ("Velká Lhotice", "Velké Lhotice", "Velké Lhotici"),
        ("Velké Lhotice", "Velkých Lhotic", "Velkých Lhoticích"),
        ("Jiříkův Újezdec", "Jiříkova Újezdce", "Jiříkově Újezdci"),
        ("Nové Město nad Řekou", "Nového Města nad Řekou", "Novém Městě nad Řekou"),
        ("Frýdek-Místek", "Frýdku-Místku", "Frýdku-Místku"),
        ("Bosna a Hercegovina", "Bosny a Hercegoviny", "Bosně a Hercegovině"),
        ("Spojené státy americké", "Spojených států amerických", "Spojených státech amerických"),
        ("U Konšelů", "U Konšelů", "U Konšelů"),
        ("hotel Praha", "hotelu Praha", "hotelu Praha"),
        ("Café Savoy", "Café Savoy", "Café Savoy"),
        ("Lucerna Music Bar", "Lucerna Music Baru", "Lucerna Music Baru"),
        ("řeka Vltava", "řeky Vltavy", "řece Vltavě"),
        ("New York", "New Yorku", "New Yorku"),
        ("Los Angeles", "Los Angeles", "Los Angeles"),
        ("The Beatles", "The Beatles", "The Beatles"),
        ("Acme Inc.", "Acme Inc.", "Acme Inc."),
        ("restaurace The Pub", "restaurace The Pub", "restauraci The Pub"),
        ("Marks & Spencer", "Marks & Spencer", "Marks & Spencer"),
        ("Coca-Cola", "Coca-Coly", "Coca-Cole"),
        ("Husova 12, Praha 1", "Husovy 12, Praha 1", "Husově 12, Praha 1"),
        ("nám. Republiky 3", "nám. Republiky 3", "nám. Republiky 3"),
        ("28. října", "28. října", "28. října"),
        ("Ministerstvo financí", "Ministerstva financí", "Ministerstvu financí"),
        ("malý a útulný pokoj", "malého a útulného pokoje", "malém a útulném pokoji"),
        ("volné pokoje", "volných pokojů", "volných pokojích"),
        ("garážová vrata", "garážových vrat", "garážových vratech"),
        ("LED televizor", "LED televizoru", "LED televizoru"),
        ("iPhone 15", "iPhonu 15", "iPhonu 15"),
        ("MALÁ STRANA", "MALÉ STRANY", "MALÉ STRANĚ"),
        (
            "https://example.org/muj-blog",
            "https://example.org/muj-blog",
            "https://example.org/muj-blog",
        ),
        ("Ing. Petr Svoboda", "Ing. Petra Svobody", "Ing. Petru Svobodovi"),
        ("paní Jana Nováková", "paní Jany Novákové", "paní Janě Novákové"),
        ("Dagmar Smith", "Dagmar Smith", "Dagmar Smith"),
        ("Ludwig van Beethoven", "Ludwiga van Beethovena", "Ludwigu van Beethovenovi"),
        ("Novákovi", "Novákových", "Novákových"),
    ],
)
def test_only_the_right_words_of_a_name_decline(name, genitive, locative):
    assert forms(name, ("Gen", "Loc")) == f"{genitive}, {locative}"


@pytest.mark.parametrize(
    ("name", "vocative"),
    [
        ("Petr", "Petře"),
        ("Zbyněk", "Zbyňku"),
        ("Daniel", "Danieli"),
        ("Xaver", "Xavere"),
        ("Eliška", "Eliško"),
        ("dagmar", "dagmar"),
        ("pan Jan Novák", "pane Jane Nováku"),
        ("paní doktorka Malá", "paní doktorko Malá"),
    ],
)
def test_vocatives(name, vocative):
    assert cs.inflect(name, case="Voc") == vocative


@pytest.mark.parametrize(
    ("lemma", "pos", "feats", "form"),
    [
        ("český", "ADJ", {"Animacy": "Anim", "Number": "Plur"}, "čeští"),
        ("dobrý", "ADJ", {"Degree": "Sup", "Gender": "Fem", "Case": "Acc"}, "nejlepší"),
        ("útulný", "ADJ", {"Degree": "Cmp", "Case": "Loc"}, "útulnějším"),
        ("drahý", "ADJ", {"Polarity": "Neg", "Gender": "Fem"}, "nedrahá"),
        ("matčin", "ADJ", {"Gender": "Neut", "Case": "Loc"}, "matčině"),
        ("rychle", "ADV", {"Degree": "Sup"}, "nejrychleji"),
        ("tento", "DET", {"Case": "Ins"}, "tímto"),
        ("váš", "DET", {"Gender": "Fem", "Case": "Acc"}, "vaši"),
        ("", "PRON", {"Person": "2", "Case": "Dat", "Variant": "Short"}, "ti"),
        ("on", "PRON", {"Gender": "Fem", "Case": "Dat", "Variant": "Prep"}, "ní"),
        ("jenž", "PRON", {"Number": "Plur", "Case": "Ins", "Variant": "Prep"}, "nimiž"),
        ("dítě", "NOUN", {"Gender": "Fem", "Number": "Plur", "Case": "Gen"}, "dětí"),
    ],
)
def test_words_of_a_tree(lemma, pos, feats, form):
    assert morphology.word(lemma, pos, features(**feats)) == form


def test_inflect_needs_no_part_of_speech():
    assert cs.inflect("dobrý", degree="Sup") == "nejlepší"
    assert cs.inflect("rychle", degree="Cmp") == "rychleji"
    assert cs.inflect("já", case="Ins") == "mnou"
    assert cs.inflect("Karlův", gender="Fem", case="Loc") == "Karlově"
    assert cs.inflect("cenově dostupný", gender="Fem", case="Acc") == "cenově dostupnou"


@pytest.mark.parametrize(
    ("term", "locative"),
    [
        (Term("Lhotice"), "Lhoticích"),
        (Term("Lhotice", number="Sing"), "Lhotici"),
        (Term("Lapač", gender="Masc"), "Lapači"),
        (Term("Kubín", animacy="Anim"), "Kubínovi"),
        (Term("Carmel", gender="Fem", animacy="Anim"), "Carmel"),
        (Term("Polom", paradigm="kost"), "Polomi"),
        (Term("Zlatá Ananta", indeclinable=True), "Zlatá Ananta"),
        (Term("Osek", forms=(("Case=Loc", "Oseku"),)), "Oseku"),
    ],
)
def test_hints_override_guesses(term, locative):
    assert forms(term, ("Loc",)) == locative


def test_a_partial_table_of_forms_leaves_the_rest_to_the_rules():
    assert forms(Term("Lhota", forms=(("Case=Loc", "LHOTĚ"),)), ("Gen", "Loc")) == "Lhoty, LHOTĚ"


@pytest.mark.parametrize(
    ("value", "feats", "message"),
    [
        ("nůžky", {"Number": "Sing"}, "no singular"),
        (Term("Praha", paradigm="hrat"), {}, "Did you mean 'hrad'"),
        (Term("Brno", paradigm="žena"), {}, "cannot decline like"),
        (Term("Praha", gender="F"), {}, "gender of 'Praha'"),
        (Term("Praha", preposition="do"), {}, "preposition of 'Praha'"),
        (Term("Praha", forms=(("Loc", "Praze"),)), {}, "Cannot read the forms"),
        ("Praha", {"Case": "Abl"}, "no case 'Abl'"),
        ("se", {"Case": "Nom"}, "has no Nom"),
    ],
)
def test_impossible_forms_and_bad_hints_are_clear_errors(value, feats, message):
    with pytest.raises(RealizationError, match=message):
        morphology.inflect(value, features(**feats))


def test_shapes():
    assert (
        morphology.shape("garážová vrata").but(Onset=None)
        == "Gender=Neut|Number=Plur|Preposition=v"
    )
    assert morphology.shape("italský").Paradigm == "adjective"
    assert morphology.shape("U Fleků").Paradigm == "fixed"
    places = ("Malá Strana", "hlavní nádraží", "Brno", "U Fleků", Term("Brno", preposition="na"))
    assert [morphology.shape(place).Preposition for place in places] == [
        "na",
        "na",
        "v",
        "none",
        "na",
    ]


@pytest.mark.parametrize(
    "phrase",
    [
        "ve sklepě",
        "v Praze",
        "ve Francii",
        "ze školy",
        "z města",
        "ve městě",
        "ke kavárně",
        "k oknu",
        "se psem",
        "s vodou",
        "ve 12:00",
        "v 15:00",
        "se 7 lidmi",
        "ve 100 případech",
        "v 1000 případech",
        "ode dne",
    ],
)
def test_prepositions_are_vocalised(phrase):
    preposition, _, rest = phrase.partition(" ")
    plain = morphology.plain_preposition(preposition)
    assert morphology.vocalised(plain, morphology.onset(rest)) == preposition


def test_the_onset_follows_a_word_whose_first_letters_change():
    onset = morphology.shape("den").Onset
    assert [morphology.vocalised("v", onset, case) for case in ("Acc", "Loc")] == ["v", "ve"]


def test_a_guess_says_that_it_is_one():
    assert morphology.guessed("Xantipov")
    assert not morphology.guessed("Malá Strana")
    assert "guessed from the ending -ov" in morphology.explain("Xantipov")
    assert "hint" in morphology.explain(Term("Xantipov", paradigm="hrad"))
    said = sentplan.load("restaurant", lang="cs").say({"name": "Luna", "area": "Xantipov"})
    assert "guessed from the ending -ov" in said.explain()


def test_analysis():
    def readings(form):
        return {(one.lemma, one.feats.Case, one.guessed) for one in morphology.analyse(form)}

    assert readings("Praze") == {("Praha", "Dat", False), ("Praha", "Loc", False)}
    assert ("hrášek", "Ins", True) in readings("hráškem")
    assert {(one.lemma, one.feats.Degree) for one in morphology.analyse("nejlepšího")} == {
        ("dobrý", "Sup")
    }
    assert {one.Case for one in morphology.cases_in("Malá Strana", "malé straně")} == {"Dat", "Loc"}


def test_every_listed_noun_is_found_again_from_each_of_its_forms():
    for lemma, *_ in cs.table("morphology/tables/nouns"):
        for form in morphology.forms(lemma) if lemma.isalpha() and lemma.islower() else ():
            assert lemma in {one.lemma.lower() for one in morphology.analyse(form)}, form


def test_decomposed_letters_decline_as_composed_ones():
    assert cs.inflect(unicodedata.normalize("NFD", "Malá Střecha"), case="Loc") == "Malé Střeše"


def test_it_can_be_sent_to_a_worker():
    assert pickle.loads(pickle.dumps(cs)).inflect("Praha", case="Loc") == "Praze"


WORDS = st.sampled_from(
    ["Nová", "pan", "Jan", "a", "&", "u", "The", "5.", "dva", "hotel", "Dolní", "í", "ov", "İ", "ß"]
)
PHRASES = st.lists(
    WORDS | st.text("abcěíéýůňKŘA.-, ", max_size=6) | st.text(max_size=3), max_size=5
).map(" ".join)


@given(PHRASES, st.sampled_from(CASES))
def test_any_text_keeps_its_nominative_and_its_count_of_words(text, case):
    assert cs.inflect(text, case="Nom") == text
    assert len(cs.inflect(text, case=case).split()) == len(text.split())
    if morphology.shape(text).Paradigm == "fixed" and case != "Voc":
        assert cs.inflect(text, case=case) == text
