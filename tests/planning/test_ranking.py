import csv
from dataclasses import replace
from itertools import product

import pytest

import sentplan
from sentplan.cli.main import main
from sentplan.errors import InputError, LexiconError
from sentplan.planning.ranking.rankboost import Preference, train
from sentplan.planning.ranking.teaching import train_ranker
from sentplan.planning.variants import entry_variants, joining_operations

RECORD = {"name": "Orso", "food": "Thai", "area": "Soho", "service": 5}


def test_rankboost_learns_a_preference_that_is_not_linear():
    items = [{"sentences": n, "noise": noise} for n, noise in product(range(1, 6), range(1, 4))]
    merit = [-abs(item["sentences"] - 3) for item in items]
    pairs = [Preference(a, b) for a, b in product(range(15), repeat=2) if merit[a] > merit[b]]
    ranker = train(items, pairs)
    scores = list(map(ranker.score_features, items))
    assert all(scores[better] > scores[worse] for better, worse, _ in pairs)
    assert {rule.feature for rule in ranker.rules} == {"sentences"}


def test_a_scorer_of_ones_own_decides(nlg):
    class Longest:
        def score(self, plan):
            return 10.0 * plan.draft.words

    wordy = sentplan.load("restaurant", scorer=Longest())
    assert len(wordy.say(RECORD).text.split()) > len(nlg.say(RECORD).text.split())


def test_the_default_ranker_takes_part(nlg):
    assert "ranker 0.00" not in nlg.say(RECORD).explain()


def test_a_team_teaches_its_style(tmp_path, capsys, nlg):
    meanings, table, taught = (tmp_path / name for name in ("acts.txt", "rate.csv", "style.xml"))
    combinations = product(
        ("food=Thai", "price_range=cheap"), ("area=Soho", "near=Lidl"), (2, 4, 5)
    )
    meanings.write_text(
        "\n".join(f"inform(name=O, {a}, {b}, service={c})" for a, b, c in combinations)
    )
    assert main(["alternatives", "restaurant", str(meanings), "-o", str(table)]) == 0
    with table.open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.DictReader(stream))
    assert len(rows) == 72
    with table.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.DictWriter(stream, rows[0], delimiter=";")
        writer.writeheader()
        writer.writerows({**row, "rating": row["text"].count(".")} for row in rows)
    assert main(["train-ranker", "restaurant", str(table), "-o", str(taught)]) == 0
    assert "Learned from" in capsys.readouterr().err
    unseen = {"name": "Luna", "type": "pub", "area": "Soho", "food_quality": 4}
    assert nlg.say(unseen).text.count(".") == 1
    assert sentplan.load(taught).say(unseen).text.count(".") == 3


def test_pairwise_preferences_teach_too(nlg):
    meaning = "inform(name=Orso, service=5)"
    best, *others = (said.text for said in nlg.alternatives(meaning, 3))
    rows = [{"meaning": meaning, "better": others[-1], "worse": text} for text in (best, others[0])]
    rows.append({"meaning": meaning, "better": "A text of my own.", "worse": best})
    lesson = train_ranker(nlg, rows)
    assert (lesson.pairs, lesson.skipped, lesson.accuracy_after) == (2, 1, 1)
    assert sentplan.load(lesson.lexicon).say(meaning).text != best


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"meaning": "request(area)", "text": "Where?", "rating": "good"}, "Row 1 .*a number"),
        ({"meaning": "request(area)", "text": "Where?", "rating": None}, "prefer no text"),
        ({"text": "Where?"}, "lacks a cell"),
        ({"meaning": "request(area)", "better": "Where?", "worse": "Eh?"}, "none of the judged"),
    ],
)
def test_bad_judgements_are_refused(nlg, row, message):
    with pytest.raises(InputError, match=message):
        train_ranker(nlg, [row])


@pytest.mark.parametrize(
    "models", [{"ranker": [["a", "b"]]}, {"style": {"weights": {"word": "x"}}}]
)
def test_a_damaged_model_is_refused(nlg, models):
    with pytest.raises(LexiconError, match="damaged"):
        sentplan.load(replace(nlg.lexicon, models=models))


def test_the_variants_of_an_entry(nlg):
    service, food = (nlg.lexicon.find(name, 5)[0] for name in ("service", "food_quality"))
    variants = entry_variants(nlg, service, food)
    assert variants["question"] == "Does Orso have superb service?"
    assert variants["shared_modifier"] == "Orso has superb service and food."
    assert "merge" in joining_operations(nlg, service, food)


def test_the_say_command(capsys):
    assert main(["say", "restaurant", '{"name": "Orso", "food": "Thai"}', "-n", "3"]) == 0
    assert len(set(capsys.readouterr().out.splitlines())) == 3
    assert main(["say", "restaurant", "inform(name=Orso, service=9)"]) == 1
    assert "off the scale" in capsys.readouterr().err
