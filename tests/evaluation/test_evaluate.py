import json

import pytest
from sacrebleu import BLEU, CHRF

from sentplan.cli.main import main
from sentplan.errors import InputError
from sentplan.evaluation import evaluate
from sentplan.evaluation.overlap import nist
from sentplan.evaluation.variety import measure_variety
from sentplan.formats.corpora import Example
from sentplan.meaning.reading import read_meaning

LONG = (
    "Kiln, which stands in the very middle of busy Soho, "
    "has been serving Greek food to all comers for years."
)
ROWS = [
    ("name[Orso], food[Thai]", "Orso serves Thai food.", "Orso serves Thai food."),
    ("name[Orso], food[Thai]", "At Orso the food is Thai.", "Orso serves Thai food."),
    ("name[Luna], area[Leith]", "You will find Luna in Leith.", "You will find Luna in town."),
    ("name[Kiln], food[Greek], area[Soho]", LONG, "Kiln serves Greek food in Soho."),
]
EXAMPLES = [Example(read_meaning(act), (reference,)) for act, reference, _ in ROWS]
OUTPUTS = [output for _, _, output in ROWS]


def test_pooled_scores_are_sacrebleus():
    report = evaluate(OUTPUTS, EXAMPLES, pool=True)
    streams = [[ROWS[0][1], ROWS[2][1], LONG], [ROWS[1][1], None, None]]
    bleu = BLEU(lowercase=True, force=True).corpus_score(OUTPUTS[1:], streams)
    chrf = CHRF(word_order=2, lowercase=True).corpus_score(OUTPUTS[1:], streams)
    assert report.overall[:3] == (3, pytest.approx(bleu.score), pytest.approx(chrf.score))
    assert "once a distinct meaning" in report.protocol


def test_nist_weighs_rare_words_and_survives_short_outputs():
    # Each of four distinct words carries two bits, and the n-grams after them carry none.
    assert nist(["a b c d"], [["a b c d"]]) == pytest.approx(2.0)
    assert nist([""], [["a b"]]) == 0


def test_slot_errors_are_read_from_the_text():
    report = evaluate(OUTPUTS, EXAMPLES)
    assert report.overall.slot_error_rate == pytest.approx(100 / 9)
    assert report.overall.wrong_outputs == 1
    assert (report.worst[0].line, report.worst[0].problems) == (3, ("lacks area=Leith",))
    assert report.worst[1].line == 4


def test_a_wrong_polarity_is_a_slot_error_even_with_no_references():
    example = Example(read_meaning("name[Orso], familyFriendly[no]"))
    right, wrong = "Orso is not family friendly.", "Orso is family friendly."
    report = evaluate([right, wrong], [example] * 2)
    assert report.overall.bleu is None
    assert [(one.line, one.problems) for one in report.worst] == [
        (2, ("misstates familyFriendly=no",))
    ]


def test_splits_by_length_and_by_what_training_had():
    train = [Example(read_meaning("name[Brat], food[Basque]"), ("Brat is Basque.",))]
    splits = evaluate(OUTPUTS, EXAMPLES, train=train).splits
    assert {name: scores.texts for name, scores in splits.items()} == {
        "seen": 2,
        "unseen": 2,
        "short": 3,
        "long": 1,
    }
    assert splits["long"].bleu == evaluate(OUTPUTS[3:], EXAMPLES[3:]).overall.bleu


def test_intervals_hold_the_score_repeat_and_narrow_with_more_data():
    few, many = (evaluate(OUTPUTS * n, EXAMPLES * n, resamples=200) for n in (2, 40))
    assert few == evaluate(OUTPUTS * 2, EXAMPLES * 2, resamples=200)
    for name in ("bleu", "chrf", "slot_error_rate"):
        wide, narrow = few.intervals[name], many.intervals[name]
        assert wide.low < narrow.low < getattr(many.overall, name) < narrow.high < wide.high


def test_variety():
    assert measure_variety(["a b c d", "A b c d", "a b c d", "a b c d"]) == (50, 4, 2, 2, 4)


def test_bad_input_is_a_clear_error():
    with pytest.raises(InputError, match="3 outputs for 4 rows"):
        evaluate(OUTPUTS[1:], EXAMPLES)
    with pytest.raises(InputError, match="no examples"):
        evaluate([], [])
    with pytest.raises(InputError, match="has no reference"):
        evaluate(OUTPUTS[:2], [EXAMPLES[0], EXAMPLES[1]._replace(references=())])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_command_skips_a_bad_row_with_its_line(tmp_path, capsys, encoding):
    rows = "".join(f'"{act}","{reference}"\n' for act, reference, _ in ROWS)
    (tmp_path / "dev.csv").write_text(f"mr,ref\nname[Orso,Broken.\n{rows}")
    (tmp_path / "out.txt").write_bytes("\r\n".join(["", *OUTPUTS, "", ""]).encode(encoding))
    command = ["evaluate", str(tmp_path / "out.txt"), str(tmp_path / "dev.csv"), "--format", "e2e"]
    assert main([*command, "--json"]) == 0
    printed = capsys.readouterr()
    report = json.loads(printed.out)
    assert report["overall"] == evaluate(OUTPUTS, EXAMPLES, pool=True).overall._asdict()
    assert report["worst"][0]["line"] == 4
    assert "row 1" in printed.err
    assert main(command) == 0
    assert "lacks area=Leith" in capsys.readouterr().out
