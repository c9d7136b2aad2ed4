import gzip
import json

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentplan.errors import InputError, SentplanError
from sentplan.formats.tables import read_rows

ROWS = [
    {"name": "Café Luna", "review": 'Good, "really"; go', "stars": "4"},
    {"name": "Orso", "review": "Two\nlines", "stars": None},
]
FRAME = pd.DataFrame(ROWS)


def cells(source):
    return [row.cells for row in read_rows(source, ("cp1252",))]


def written(tmp_path, name, content):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_separators_and_encodings(tmp_path, separator, encoding):
    text = FRAME.to_csv(index=False, sep=separator, lineterminator="\r\n")
    assert cells(written(tmp_path, "t.csv", text.encode(encoding))) == ROWS


@pytest.mark.parametrize("title", ["Export of May\n\n", "Export,,\n,,\n", "sep=,\n"])
def test_titles_above_the_header(tmp_path, title):
    assert cells(written(tmp_path, "t.csv", title + FRAME.to_csv(index=False))) == ROWS


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(ROWS, indent=1),
        json.dumps({"meta": {"page": 1}, "reviews": ROWS}),
        "\n".join(map(json.dumps, ROWS)),
        FRAME.to_json(),
        FRAME.to_json(orient="split"),
    ],
)
def test_json_in_its_usual_layouts(tmp_path, text):
    assert cells(written(tmp_path, "t.json.gz", gzip.compress(text.encode()))) == ROWS


def test_spreadsheets_parquet_frames_and_iterables(tmp_path):
    FRAME.to_excel(tmp_path / "t.xlsx", index=False, startrow=2)
    FRAME.to_parquet(tmp_path / "t.parquet")
    for source in (tmp_path / "t.xlsx", tmp_path / "t.parquet", FRAME, iter(ROWS)):
        assert cells(source) == ROWS


def test_bad_rows_keep_their_numbers(tmp_path):
    path = written(tmp_path, "t.csv", "a,b\n1,2\n\n,\n1,2,3\na,b\n5,6\n")
    rows = list(read_rows(path))
    assert [row.number for row in rows] == [0, 1, 2, 3, 4]
    assert rows[1].empty
    assert "more cells" in rows[2].problem
    assert rows[3].problem == "repeats the header"
    assert rows[4].cells == {"a": "5", "b": "6"}


def test_a_bad_json_line_spoils_only_itself(tmp_path):
    rows = list(read_rows(written(tmp_path, "t.jsonl", '{"a": 1}\n{oops\n{"a": 2}\n')))
    assert [row.problem for row in rows] == [None, "is not valid JSON", None]


def test_an_open_quotation_mark_is_not_read_as_one_long_cell(tmp_path):
    with pytest.raises(InputError, match="record 2: a quotation mark is never closed"):
        cells(written(tmp_path, "t.csv", 'a,b\n1,"open\n3,4\n5,6\n'))


def test_rows_are_streamed():
    def endless():
        while True:
            yield {"a": 1}

    assert next(read_rows(endless())).cells == {"a": 1}


@given(
    content=st.one_of(
        st.binary(max_size=80), st.text('ab,;"\n{}[]:1 ', max_size=60).map(str.encode)
    ),
    suffix=st.sampled_from(["csv", "json", "jsonl", "xlsx", "parquet", "txt"]),
)
def test_any_bytes_give_rows_or_one_of_our_errors(tmp_path_factory, content, suffix):
    path = written(tmp_path_factory.getbasetemp(), f"fuzzed.{suffix}", content)
    try:
        numbers = [row.number for row in read_rows(path)]
    except SentplanError as error:
        assert path.name in str(error)
    else:
        assert numbers == list(range(len(numbers)))
