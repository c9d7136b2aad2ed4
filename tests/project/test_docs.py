"""The manual's Python blocks and the programs in examples/ all run."""

import argparse
import doctest
import re
import runpy
import shlex
from pathlib import Path

import pytest

from sentplan.cli.main import COMMANDS, parser_for

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, kinds):
    return re.findall(rf"^```(?:{kinds})\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_python_blocks(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    names = {}
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for block in blocks(page, "python"):
        if block.startswith(">>>"):
            test = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
            assert runner.run(test, clear_globs=False).failed == 0
            names = test.globs
        else:
            exec(block, names)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_parse_and_links_lead_somewhere(page):
    text = "\n".join(blocks(page, "sh|console|bash")).replace("\\\n", " ")
    for line in re.findall(r"^(?:\$ )?sentplan ([^|>#\n]*)", text, re.M):
        arguments = shlex.split(line)
        assert parser_for(arguments[0]).parse_args(arguments).run
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.S)
    links = re.findall(r"\]\((?!http)([^)#]*[./][^)#]*)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_in_the_reference(command):
    assert isinstance(parser_for(command), argparse.ArgumentParser)
    assert f"`sentplan {command}" in (ROOT / "docs" / "reference.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        ("restaurant_dialogue.py", "no cheap"),
        ("product_descriptions.py", "an aluminium"),
        ("czech_voice_assistant.py", "ve sklepě"),
        ("build_a_lexicon.py", "Pinewood"),
    ],
)
def test_examples(program, expected, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(ROOT / "examples" / program), run_name="__main__")
    assert expected in capsys.readouterr().out
