"""Generation speed beside pyrealb, simplenlg and Jinja2, in one run and in CPU time."""

import argparse
import compileall
import os
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path
from statistics import median

import sentplan
from benchmarks import peers, workloads
from benchmarks.realization import SENTENCES, pyrealb_builder, rate, with_sentplan
from sentplan.files import bundled

ROUNDS = 9
SEEN_SHAPES = 100
RECORD = {"name": "Orso", "food": "Thai", "food_quality": 5, "service": 2}
# The parent's memory would count towards a child's `ru_maxrss`, so each child reports its own.
PEAK = "; print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"


def timed(nlg, meanings):
    start = time.process_time()
    texts = [nlg.say(meaning).text for meaning in meanings]
    return texts, time.process_time() - start


def seen_shapes(lang, write):
    """A measure of utterances a second, each with a name that was never seen."""
    nlg, names = sentplan.load("restaurant", lang=lang), workloads.names()
    shapes = list(islice(workloads.shapes(1), SEEN_SHAPES))

    def measure():
        texts, spent = timed(nlg, [write(next(names), shape) for shape in shapes * 100])
        return len(texts) / spent

    measure()
    return measure


def unseen_shapes(lang):
    """A measure of words a second, in the unit of the peers: their sentences' mean length."""
    nlg, shapes = sentplan.load("restaurant", lang=lang), workloads.shapes(2)
    words_a_sentence = len(" ".join(SENTENCES).split()) / len(SENTENCES)

    def measure():
        texts, spent = timed(
            nlg, [workloads.as_record("Orso", shape) for shape in islice(shapes, 100)]
        )
        return len(" ".join(texts).split()) / words_a_sentence / spent

    return measure


def rates():
    builders = {
        "pyrealb": pyrealb_builder(),
        "simplenlg": peers.simplenlg_builder(),
        "Jinja2": peers.jinja_builder(),
        "Build a tree and realize it": with_sentplan,
    }
    measures = {name: lambda work=work: rate(work, 0.2) for name, work in builders.items()} | {
        "`say`, seen shape, records": seen_shapes("en", workloads.as_record),
        "`say`, seen shape, Czech records": seen_shapes("cs", workloads.as_record),
        "`say`, seen shape, act strings": seen_shapes("en", workloads.as_act),
        "`say`, seen shape, triples": seen_shapes("en", workloads.as_triples),
        "`say`, unseen shape, for as many words": unseen_shapes("en"),
        "`say`, unseen shape, Czech, for as many words": unseen_shapes("cs"),
    }
    rounds = [{name: measure() for name, measure in measures.items()} for _ in range(ROUNDS)]
    print("| Work | A second | x pyrealb |\n|---|---:|---:|")
    for name in measures:
        speed = median(each[name] for each in rounds)
        ratio = median(each[name] / each["pyrealb"] for each in rounds)
        print(f"| {name} | {speed:,.0f} | {ratio:.2f} |")


def start(program):
    """The CPU seconds and peak megabytes of a fresh interpreter that runs the program."""
    with subprocess.Popen([sys.executable, "-c", program + PEAK], stdout=subprocess.PIPE) as child:
        peak = int(child.stdout.read())
        usage = os.wait4(child.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime, peak / 1024


def starts(folder):
    for code in (Path(sentplan.__file__).parent, bundled("grammars")):
        compileall.compile_dir(code, quiet=1)
    large = str(Path(folder) / "large.xml")
    workloads.large_lexicon(20_000).save(large)
    programs = peers.FIRST_SENTENCE | {
        name: f"import sentplan; sentplan.load({lexicon!r}, lang={lang!r}).say({RECORD}).text"
        for name, lexicon, lang in (
            ("sentplan", "restaurant", "en"),
            ("sentplan, Czech", "restaurant", "cs"),
            ("sentplan, 20,000 entries", large, "en"),
        )
    }
    rounds = [{name: start(program) for name, program in programs.items()} for _ in range(ROUNDS)]
    print("\n| Start, load and first sentence | ms | x pyrealb | Peak MB |\n|---|---:|---:|---:|")
    for name in programs:
        seconds = median(each[name][0] for each in rounds)
        ratio = median(each[name][0] / each["pyrealb"][0] for each in rounds)
        print(f"| {name} | {seconds * 1000:.0f} | {ratio:.2f} | {rounds[0][name][1]:.0f} |")


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    rates()
    with tempfile.TemporaryDirectory() as folder:
        starts(folder)


if __name__ == "__main__":
    main()
