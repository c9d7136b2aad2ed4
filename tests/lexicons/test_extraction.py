import pytest

import sentplan
from sentplan.meaning import Fact, Slot
from sentplan.mining.extraction import (
    ExtractionError,
    Mark,
    cut_out,
    extract,
    locate,
    subtree,
    text_of,
    to_tree,
)
from sentplan.mining.parsers import load_parser
from sentplan.tree.conllu import Token

EN = sentplan.language("en")


def parse(text):
    return next(load_parser("en").parse([text]))


def mark(tokens, text, words, **fields):
    start = text.index(words)
    return Mark(*locate(tokens, text, start, start + len(words)), **fields)


def test_values_become_slots_and_wordings_keep_their_words():
    text = "The Old Mill has slow service near Fish and Chips."
    tokens = parse(text)
    marks = [
        mark(tokens, text, "The Old Mill", slot=0),
        mark(tokens, text, "slow service", fact=0),
        mark(tokens, text, "Fish and Chips", fact=1, slot=1),
    ]
    facts = [Fact(Slot(0), "service", 2), Fact(Slot(0), "near", Slot(1))]
    entry = extract(tokens, marks, facts, EN, origin="mined")
    assert entry.text == "[The Old Mill](name) has slow service near [Fish and Chips](near)."
    assert {node.lemma for node in entry.tree.walk() if node.says == 1} == {"slow", "service"}
    assert EN.realize(entry.tree, ["Orso", "Soho"]) == "Orso has slow service near Soho."


def test_regeneration_comes_from_lemmas_and_not_from_stored_forms():
    tokens = parse("The rooms are small.")
    tokens[1] = tokens[1]._replace(lemma="bed")
    with pytest.raises(ExtractionError) as caught:
        to_tree(tokens, [], EN)
    assert (caught.value.wanted, caught.value.got) == (
        "The rooms are small.",
        "The beds are small.",
    )


def test_bad_agreement_does_not_regenerate():
    with pytest.raises(ExtractionError, match="rooms were small"):
        to_tree(parse("The rooms was small."), [], EN)


@pytest.mark.parametrize(
    ("text", "full"),
    [("It's not cheap!", "It is not cheap."), ("we won't return", "We will not return.")],
)
def test_contractions_capitals_and_final_marks_are_no_obstacle(text, full):
    assert EN.realize(to_tree(parse(text), [], EN).tree) == full


def test_a_fact_that_no_word_says_is_refused():
    with pytest.raises(ExtractionError, match="'service'"):
        extract(parse("The room is small."), [], [Fact(Slot(0), "service", 2)], EN)


def test_a_clause_stands_alone_and_keeps_its_ids():
    tokens = parse("We waited for ages, but the soup, which came late, was superb.")
    ids = {token.form: token.id for token in tokens}
    marks = [token.id for token in tokens if token.upos in ("PUNCT", "CCONJ")]
    clause = subtree(tokens, ids["superb"], without=[ids["came"], *marks])
    assert text_of(clause) == "the soup was superb"
    assert clause[-1].id == ids["superb"]


def test_bad_marks_are_refused():
    text = "Orso serves seafood."
    tokens = parse(text)
    with pytest.raises(ExtractionError, match="whole words"):
        locate(tokens, text, text.index("food"), len(text) - 1)
    with pytest.raises(ExtractionError, match="overlaps"):
        cut_out(tokens, [Mark(1, 1, slot=0), Mark(1, 2, 0, 1)])


def test_words_are_located_after_a_fused_word():
    forms = ["Vamos", "a", "el", "Prado"]
    tokens = [Token(id_, form, form, "X", {}, 0, "root") for id_, form in enumerate(forms, 1)]
    assert locate(tokens, "Vamos al Prado", 9, 14) == (4, 4)
