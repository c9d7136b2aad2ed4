import os
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.endurance import endure

ROOT = Path(__file__).parents[2]
SAY_MANY = """
import itertools, sentplan
from benchmarks import workloads
for lang in ("en", "cs"):
    nlg = sentplan.load("restaurant", lang=lang)
    shapes = itertools.islice(workloads.shapes(4), 30)
    records = list(map(workloads.as_record, workloads.names(), shapes))
    for record in records:
        print(nlg.say(record).spans, nlg.say(record, seed=3), *nlg.alternatives(record, 3))
    print(nlg.recommend(records[:4]), nlg.compare(records[:3]))
print(sentplan.load("general").say([("Orso_(pub)", "foundedBy", "Luna"), ("Luna", "wingSpan", 3)]))
"""


def python(*arguments, **environment):
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=ROOT,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        check=True,
    ).stdout


def test_output_is_the_same_under_any_hash_seed():
    assert len({python("-c", SAY_MANY, PYTHONHASHSEED=seed) for seed in "123"}) == 1


def test_threads_and_languages_mix():
    assert not any(wrong for wrong, _ in endure(8000, shape_count=20))


def test_saying_a_record_imports_nothing_heavy():
    program = (
        "import sys, sentplan; "
        "sentplan.load('restaurant').say({'name': 'Orso', 'food': 'Thai', 'service': 4}).spans; "
        "print(*sys.modules)"
    )
    heavy = {"spacy", "torch", "numpy", "networkx", "yaml", "rich", "babel"}
    assert heavy.isdisjoint(python("-c", program).split())


@pytest.mark.parametrize("options", [["--json"], ["--list"], [], ["--table", "lexemes"]])
def test_a_closed_pipe_ends_quietly(options):
    command = [sys.executable, "-m", "sentplan", "inspect", "travel", *options]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as child:
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 0)


def test_a_kill_while_saving_leaves_the_old_file_and_nothing_that_loads(tmp_path):
    target = tmp_path / "lexicon.xml"
    target.write_text("old")
    program = (
        "import os, sys, sentplan; os.fsync = lambda descriptor: os.kill(os.getpid(), 9); "
        "sentplan.load('hotel').lexicon.save(sys.argv[1])"
    )
    with pytest.raises(subprocess.CalledProcessError, match="SIGKILL"):
        python("-c", program, target)
    assert [file.read_text() for file in tmp_path.glob("*.xml")] == ["old"]


def test_output_is_utf_8_in_any_locale():
    arguments = ("-m", "sentplan", "say", "restaurant", "inform(name=Orso, area=Karlín)")
    assert "Karlíně" in python(*arguments, "--lang", "cs", PYTHONIOENCODING="ascii")
