import sentplan

WORDS = {
    "Jídlo": "jídlo NOUN Case=Nom|Gender=Neut|Number=Sing",
    "výborné": "výborný ADJ Case=Nom|Gender=Neut|Number=Sing",
    "bylo": "být AUX Gender=Neut|Number=Sing|Tense=Past",
    "Obsluha": "obsluha NOUN Case=Nom|Gender=Fem|Number=Sing",
    "nebyla": "být AUX Gender=Fem|Number=Sing|Polarity=Neg|Tense=Past",
    "ochotná": "ochotný ADJ Case=Nom|Gender=Fem|Number=Sing",
    "Příjemná": "příjemný ADJ Case=Nom|Gender=Fem|Number=Sing",
    "atmosféra": "atmosféra NOUN Case=Nom|Gender=Fem|Number=Sing",
    "Ceny": "cena NOUN Case=Nom|Gender=Fem|Number=Plur",
    "vysoké": "vysoký ADJ Case=Nom|Gender=Fem|Number=Plur",
}


def sentence(text):
    """Every word hangs from the last."""
    forms = text.split()
    lines = [f"# text = {text}"]
    for position, form in enumerate(forms, 1):
        lemma, pos, feats = WORDS[form].split()
        relation = {"NOUN": "nsubj", "AUX": "cop", "ADJ": "amod"}[pos]
        head = f"{len(forms)}\t{relation}" if position < len(forms) else "0\troot"
        lines.append(f"{position}\t{form}\t{lemma}\t{pos}\t_\t{feats}\t{head}\t_\t_")
    return "\n".join(lines) + "\n\n"


def test_czech_reviews_are_mined_from_conllu(tmp_path, wordings):
    path = tmp_path / "recenze.conllu"
    path.write_text(
        "# newdoc id = 1\n# jídlo = 5\n# obsluha = 2\n"
        + sentence("Jídlo bylo výborné")
        + sentence("Obsluha nebyla ochotná")
        + "# newdoc id = 2\n# atmosféra = 4\n# ceny = 2\n"
        + sentence("Příjemná atmosféra")
        + sentence("Ceny vysoké"),
        encoding="utf-8",
    )
    lexicon = sentplan.mine(path, "restaurant", lang="cs")
    assert wordings(lexicon) == {
        "Jídlo je výborné.": {"food_quality": 5},
        "Obsluha není ochotná.": {"service": 2},
        "[Lucerna](name) má příjemnou atmosféru.": {"atmosphere": 4},
        "Ceny jsou vysoké.": {"value": 2},
    }
    assert [source.row for entry in lexicon.find("value", 2) for source in entry.sources] == [1]
