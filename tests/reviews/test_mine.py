"""Whole runs."""

import itertools

import pandas as pd
import pytest

import sentplan
from sentplan.cli.main import main
from sentplan.errors import InputError
from sentplan.mining.reviews import merge

RATED = ("food_quality", "service", "atmosphere", "value", "overall")


def reviews(*groups):
    """Rows from (how many, text, stars), each with a sentence that makes it distinct."""
    rows = [(text, stars) for count, text, stars in groups for _ in range(count)]
    return [
        {"text": f"{text} Visit {n}.", "service": stars} for n, (text, stars) in enumerate(rows)
    ]


def test_the_sample_covers_every_rating_and_accounts_for_every_clause(mined, wordings):
    covered = {next(iter(facts.items())) for facts in wordings(mined).values() if len(facts) == 1}
    assert covered == set(itertools.product(RATED, range(1, 6)))
    stages, counts = zip(*mined.report.funnel, strict=True)
    assert (stages[1], stages[-1]) == ("no relations", "duplicates")
    assert list(counts) == sorted(counts, reverse=True)
    assert counts[-1] == len(wordings(mined))


def test_sources_are_the_rows_that_hold_the_wording(mined, sample):
    texts = pd.read_csv(sample)["review"]
    entry = next(entry for entry in mined if entry.text == "The food is superb.")
    assert [source.row for source in entry.sources] == [0, 2]
    assert all(source.text in texts[source.row] for one in mined for source in one.sources)


def test_a_saved_lexicon_says_every_combination_on_its_own(mined, tmp_path):
    mined.save(tmp_path / "mined.xml")
    nlg = sentplan.load(tmp_path / "mined.xml")
    for ratings in itertools.product(range(1, 6), repeat=3):
        said = nlg.say({"name": "Babbo", **dict(zip(RATED, ratings, strict=False))})
        assert "Babbo" in said.text
        assert {span.fact.relation for span in said.spans} >= set(RATED[:3])


def test_one_contrary_review_makes_no_entry_and_does_not_sway_others(wordings):
    rows = reviews((1, "The waiter is great.", 1), (6, "Rude staff.", 1), (1, "Rude staff.", 5))
    assert wordings(sentplan.mine(rows)) == {"X has rude staff.": {"service": 1}}


def test_the_same_votes_mean_less_in_a_glowing_corpus(wordings):
    votes = [(14, "The service is attentive.", 5), (6, "The service is attentive.", 4)]
    glowing = reviews(*votes, (900, "Fine day.", 5), (30, "Fine day.", 4))
    harsh = reviews(*votes, (30, "Fine day.", 5), (900, "Fine day.", 4))
    ratings = [wordings(sentplan.mine(rows, workers=1)) for rows in (glowing, harsh)]
    assert [one["The service is attentive."]["service"] for one in ratings] == [4, 5]


def test_a_rare_wording_is_rated_by_its_parts(wordings):
    rare = [(1, "The service is very slow and spotty.", 2), (50, "Fine day.", 3)]
    ratings = [
        wordings(sentplan.mine(reviews(*rare, (20, "Slow service. Spotty service.", stars))))
        for stars in (1, 2)
    ]
    entries = [one["The service is very slow and spotty."] for one in ratings]
    assert entries[0]["service"] <= entries[1]["service"] == 2


def test_confidence_grows_with_agreeing_reviews():
    rows = reviews((1, "The service is superb.", 5), (12, "The service is excellent.", 5))
    confidence = {entry.text: entry.confidence for entry in sentplan.mine(rows)}
    assert confidence["The service is superb."] < confidence["The service is excellent."] < 1


def test_an_unlisted_adjective_needs_many_agreeing_reviews(wordings):
    background = [(40, "Fine day.", stars) for stars in range(1, 6)]
    rows = reviews(*background, (8, "The staff is frosty.", 1), (2, "The staff is sullen.", 1))
    assert wordings(sentplan.mine(rows)) == {"The staff is frosty.": {"service": 1}}


def test_a_wording_about_a_part_does_not_come_first():
    lexicon = sentplan.mine(reviews((3, "The receptionists were slow.", 2)))
    assert [entry.origin for entry in lexicon.find("service", 2)] == ["generic", "mined"]


def test_overall_stars_alone_give_only_overall_entries(wordings):
    rows = [{"review": f"A great place, with superb food. Day {n}.", "stars": 5} for n in range(6)]
    lexicon = sentplan.mine(rows, "restaurant")
    assert wordings(lexicon) == {"X is a great place.": {"overall": 5}}
    assert any("overall stars alone" in note for note in lexicon.report.notes)
    accepted = sentplan.mine(rows, "restaurant", accept="food_quality")
    assert wordings(accepted)["X has superb food."] == {"food_quality": 5}


def test_the_papers_preset_keeps_whole_sentences_and_trusts_their_stars(sample, wordings):
    lexicon = sentplan.mine(sample, "restaurant", preset="paper")
    assert wordings(lexicon)["The waiter is great."] == {"service": 1}
    assert not any(
        "superb" in one.text and one.sources[0].row == 0 for one in lexicon if one.sources
    )
    assert len(lexicon.report.funnel) == 7


def test_merged_halves_have_the_wordings_and_counts_of_the_whole(mined, sample):
    frame = pd.read_csv(sample)
    halves = [sentplan.mine(half, "restaurant") for half in (frame[::2], frame[1::2])]
    merged = merge(*halves)
    counts = [{e.text: e.count for e in one if e.origin == "mined"} for one in (merged, mined)]
    assert counts[0]["The food is superb."] == counts[1]["The food is superb."]
    assert len(counts[0].keys() & counts[1].keys()) > 0.95 * len(counts[1])
    assert {e.text: e.count for e in merge(merged, merged) if e.origin == "mined"} == counts[0]


def test_merging_drops_a_wording_with_opposite_ratings(wordings):
    lexicons = [
        sentplan.mine(reviews((1, "The waiter is great.", stars)), preset="paper")
        for stars in (1, 5)
    ]
    assert wordings(lexicons[0]) and not wordings(merge(lexicons))


def test_the_command_prints_the_match_and_the_filters(sample, tmp_path, capsys):
    assert main(["mine", str(sample), "--domain", "restaurant", "-o", f"{tmp_path}/m.xml"]) == 0
    printed = capsys.readouterr()
    assert "food_quality = 'food'" in printed.err
    assert "contextual" in printed.out
    assert [path.name for path in tmp_path.iterdir()] == ["m.xml"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--text", "reveiw"], "Did you mean 'review'"),
        (["--domain", "restaurant", "--rating", "servise=service"], "Did you mean 'service'"),
        (["--rating", "service"], "RELATION=COLUMN"),
        (["--accept", "portion"], "Did you mean 'portions'"),
        (["--words", "servise=crew"], "Did you mean 'service'"),
        (["--workers", "0"], "1 or more"),
        (["--parser", "no_such_model"], "Cannot load the parser"),
        (["missing.csv"], "no file missing.csv"),
    ],
)
def test_a_mistake_is_told_and_harms_no_file(sample, tmp_path, capsys, options, message):
    output = tmp_path / "m.xml"
    output.write_text("precious")
    assert main(["mine", "-o", str(output), str(sample), *options]) == 1
    assert message in capsys.readouterr().err
    assert output.read_text() == "precious"


def test_an_unknown_preset_is_refused(sample):
    with pytest.raises(InputError, match="Did you mean 'paper'"):
        sentplan.mine(sample, preset="papr")


def test_real_reviews_give_the_stated_yield(shared_data, wordings):
    lexicon = sentplan.mine(shared_data / "reviews" / "portland.csv.gz", "restaurant", workers=1)
    single = [next(iter(facts.items())) for facts in wordings(lexicon).values() if len(facts) == 1]
    assert len(single) >= 1500
    assert len(set(single)) == 20
