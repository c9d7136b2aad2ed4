"""Columns, scales and skipped rows."""

import pytest

import sentplan
from sentplan.errors import InputError
from sentplan.formats.reviews import ColumnChoices, Reviews, clean_text
from sentplan.lexicon.sources import open_lexicon
from sentplan.mining.reviews.attributes import headers_for
from sentplan.mining.reviews.vocabulary import vocabulary_of

TEXT = "A review of some length, number {}."


def read(*sources, domain=None, **choices):
    ontology = open_lexicon(domain).ontology if domain else None
    headers = headers_for(vocabulary_of(sentplan.language("en")), ontology)
    table = Reviews(sources, headers, ColumnChoices(**choices))
    return table, list(table), table.stars()


def rated(cells, **others):
    return [{"text": TEXT.format(n), "rating": cell, **others} for n, cell in enumerate(cells)]


@pytest.mark.parametrize(
    ("cells", "stars"),
    [
        (["4/5", "8 / 10", "4 out of 5", "80%"], [4, 4, 4, 4]),
        (["4 stars", "Overall5", "★★★☆☆", "3,5", "4½"], [4, 5, 3, 3.5, 4.5]),
        ([10, 8, 2, 6], [5, 4, 1, 3]),
        ([100, 80, 60, 20], [5, 4, 3, 1]),
    ],
)
def test_ratings_as_people_write_them(cells, stars):
    assert [one["overall"] for one in read(rated(cells))[2]] == stars


@pytest.mark.parametrize("cells", [[1, 3, 7, 6], [12, 18, 20, 15], [5, 4, 5, 3, 2, 4, 5, 55]])
def test_an_ambiguous_scale_names_column_and_remedy(cells):
    with pytest.raises(InputError, match=r"column 'rating': the scale is ambiguous.*--scale"):
        read(rated(cells))


def test_a_named_scale_settles_it():
    assert read(rated([20, 12]), scale=20)[2] == [{"overall": 5}, {"overall": 3}]


def test_a_column_of_two_scales_is_read_row_by_row():
    rows = rated([5] * 30 + [7, 8, 10], food=5)
    rows.append({"text": "Not for me.", "rating": 4, "food": 2})
    table, _, stars = read(rows)
    assert [stars[0]["overall"], stars[31]["overall"], stars[-1]["overall"]] == [5, 4, 2]
    assert "mixed 5 and 10 points: overall" in table.notes()[0]


def test_every_skipped_row_is_counted_with_its_reason():
    rows = rated([5, None, 0, "Like", 4])
    rows += [rows[0], {"text": None, "rating": 3}, {"text": None, "rating": None}, "stray"]
    table, reviews, _ = read(iter(rows))
    assert [review.row for review in reviews] == [0, 4]
    skipped = {note for note in table.notes() if "skipped" in note}
    assert skipped == {
        "3 skipped: the row has no rating (rows 1, 2, 3).",
        "1 skipped: the row repeats an earlier review (row 5).",
        "1 skipped: the row has no text (row 6).",
        "1 skipped: the row is empty (row 7).",
        "1 skipped: the row is not an object with named fields (row 8).",
    }


def test_headers_are_matched_to_the_domain_in_any_spelling():
    row = {
        "ID": 3,
        "Review Title": "A long title of many words",
        "REVIEW_BODY": TEXT,
        "ratings": {"Food": 5, "ambiance": 4},
        "StaffScore": 3,
        "helpful_votes": 2,
        "Restaurant": "Orso",
    }
    _, (review,), (stars,) = read([row], domain="restaurant")
    assert (review.text, review.name) == (TEXT, "Orso")
    assert stars == {"food_quality": 5, "atmosphere": 4, "service": 3}


@pytest.mark.parametrize(
    ("row", "choices", "message"),
    [
        ({"pros": TEXT, "cons": TEXT, "stars": 4}, {}, "both 'pros' and 'cons'.*--text"),
        ({"text": TEXT, "stars": 4, "score": 4}, {}, "both 'stars' and 'score'.*--rating"),
        ({"text": TEXT}, {}, "no column holds ratings"),
        ({"text": TEXT, "stars": 4}, {"text": ["txet"]}, "no column 'txet'. Did you mean 'text'"),
    ],
)
def test_a_doubtful_column_is_named(row, choices, message):
    with pytest.raises(InputError, match=message):
        read([row], **choices)


def test_prices_and_counts_are_not_ratings():
    rows = rated([5, 3, 4], price=35, cost="$4", people=8, recommended=1, battery=4)
    assert read(rows)[0].relations == ["overall", "battery"]


def test_a_table_without_ratings_describes_the_entities():
    reviews = [{"place_key": "Orso", "text": TEXT, "stars": 5}]
    entities = [{"title": "Luna", "cuisine": "Thai"}, {"title": "ORSO", "cuisine": "Basque"}]
    assert read(reviews, entities, domain="restaurant")[1][0].values == {"cuisine": "Basque"}


def test_scraped_text_is_repaired():
    assert clean_text("DÃ©cor &amp;amp; food<br/>R&D") == "Décor & food\nR&D"
