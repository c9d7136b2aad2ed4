"""Each public call at a usual size and at ten times that. Linear work takes ten times as long."""

import json
import tempfile
import time
from contextlib import chdir
from itertools import islice
from pathlib import Path

import sentplan
from benchmarks import workloads
from sentplan.formats.corpora import read_corpus

SENTENCE = (
    "1\t_\tOrso\tPROPN\t_\t_\t2\tnsubj\t_\t_\n2\t_\topen\tVERB\t_\tTense=Past\t0\troot\t_\t_\n\n"
)


def records(size):
    shapes = list(islice(workloads.shapes(5), 20))
    names = enumerate(islice(workloads.names(), size))
    return [workloads.as_record(name, shapes[number % 20]) for number, name in names]


def chain(size):
    names = list(islice(workloads.names(), size + 1))
    return [(names[n // 2], ("foundedBy", "location")[n % 2], names[n + 1]) for n in range(size)]


def lexicon_file(size):
    if not Path(f"{size}.xml").exists():
        workloads.large_lexicon(size).save(f"{size}.xml")
    return f"{size}.xml"


def acts_file(size):
    lines = (workloads.as_act(record.pop("name"), record) for record in records(size))
    Path("acts.txt").write_text("\n".join(lines), "utf-8")
    return "acts.txt"


def rejections(size):
    ids = [{"id": entry.id, "verdict": "reject"} for entry in workloads.large_lexicon(size)]
    Path("decisions.json").write_text(json.dumps({"format": 1, "decisions": ids[::2]}))
    return lexicon_file(size), "decisions.json"


def scored(size):
    rows = [
        f'"name[{name}], food[Thai]",{name} is Thai.' for name in islice(workloads.names(), size)
    ]
    Path("e2e.csv").write_text("\n".join(["mr,ref", *rows]))
    examples = list(read_corpus(["e2e.csv"], "e2e"))
    return [example.references[0] for example in examples], examples


def calls():
    """Each name with its usual size, what makes an input of a size, and the call."""
    nlg, general = sentplan.load("restaurant"), sentplan.load("general")
    en, cs = sentplan.language("en"), sentplan.language("cs")

    def names(size):
        return list(islice(workloads.names(), size))

    def talk(meanings):
        return list(map(sentplan.load(nlg.lexicon).conversation().say, meanings))

    def example_lines(size):
        return [f"[Orso](name) has a [big]({name}) {name.lower()}." for name in names(size)]

    return {
        "say: triples": (100, chain, general.say),
        "say: a list": (500, lambda size: {"name": "Orso", "near": names(size)}, nlg.say),
        "spans and SSML": (100, lambda size: general.say(chain(size)), sentplan.ssml),
        "alternatives": (20, int, lambda n: nlg.alternatives(records(1)[0], n)),
        "recommend": (200, records, nlg.recommend),
        "compare": (10, records, nlg.compare),
        "conversation: turns": (50, records, talk),
        "say_column": (2000, records, lambda rows: sentplan.say_column(nlg, rows, workers=1)),
        "generate": (
            2000,
            acts_file,
            lambda f: list(sentplan.generate(nlg, [f], "acts", workers=1)),
        ),
        "English fill: fields": (50, lambda n: "It has a {x}. " * n, lambda t: en.fill(t, x="inn")),
        "Czech fill: fields": (10, lambda n: "Jsme v {x}. " * n, lambda t: cs.fill(t, x="Brno")),
        "Czech inflect": (1000, names, lambda words: [cs.inflect(w, case="Loc") for w in words]),
        "realize_conllu": (
            500,
            lambda size: (SENTENCE * size).splitlines(),
            lambda lines: list(sentplan.realize_conllu(lines, "en")),
        ),
        "from_examples": (20, example_lines, sentplan.from_examples),
        "evaluate": (200, scored, lambda pair: sentplan.evaluate(*pair)),
        "load": (1000, lexicon_file, sentplan.load),
        "save": (1000, workloads.large_lexicon, lambda lexicon: lexicon.save("saved.xml")),
        "search": (1000, lexicon_file, lambda file: sentplan.search(file, tree="(_ _ ADJ)")),
        "check": (1000, lexicon_file, sentplan.check),
        "diff": (1000, lexicon_file, lambda file: sentplan.diff("restaurant", file)),
        "curate": (1000, rejections, lambda files: sentplan.curate(*files)),
        "export": (1000, lexicon_file, lambda file: sentplan.export(file, "out.csv")),
    }


def milliseconds(make, call, size):
    given = make(size)
    start = time.process_time()
    call(given)
    return 1000 * (time.process_time() - start)


def main():
    print("| Call | Size | ms | ms at 10x | Growth |\n|---|---:|---:|---:|---:|")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for name, (size, make, call) in calls().items():
            # The first, smaller run pays for imports and tables.
            _, usual, large = (milliseconds(make, call, n) for n in (size // 2, size, 10 * size))
            print(f"| {name} | {size:,} | {usual:.1f} | {large:,.1f} | {large / usual:.1f} |")


if __name__ == "__main__":
    main()
