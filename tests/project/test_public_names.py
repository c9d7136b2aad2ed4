import re
from pathlib import Path

import sentplan


def test_the_stub_shows_exactly_the_names_that_load():
    stub = Path(sentplan.__file__).with_suffix(".pyi").read_text()
    assert sorted(re.findall(r" as (\w+)", stub)) == dir(sentplan)
    assert all(callable(getattr(sentplan, name)) for name in dir(sentplan))


def test_the_reference_lists_every_public_name():
    reference = (Path(__file__).parents[2] / "docs" / "reference.md").read_text("utf-8")
    assert [name for name in dir(sentplan) if not re.search(rf"`{name}[`(]", reference)] == []
