"""Learn from each public corpus and score it: `python -m benchmarks.corpora [--data DIR]`.

Prints one Markdown row for each run. `--only` picks runs by name, and `--keep DIR` saves each
lexicon and its outputs. docs/learning.md tells where the corpora go in the data folder.
"""

import argparse
import random
import time
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import sentplan
from sentplan.evaluation import evaluate
from sentplan.formats.corpora import grouped, read_corpus
from sentplan.lexicon import Lexicon
from sentplan.lexicon.sources import open_lexicon
from sentplan.meaning import Ontology
from sentplan.serving.generation import say_rows

# Every third category in alphabetical order.
HELD_OUT = frozenset({"Astronaut", "CelestialBody", "Company", "Monument", "University"})
CURVE = (50, 200, 1000)


class Source(NamedTuple):
    format: str
    train: str
    scored: str
    bundled: str
    lang: str = "en"
    pooled: bool = False
    """Rows with one meaning are scored once, against all their references."""


WEBNLG = "webnlg/2020_train_dev.tar.gz"
RNNLG = "rnnlg/train_valid.tar.gz/hotel"
SOURCES = {
    "webnlg": Source("webnlg", f"{WEBNLG}/train", f"{WEBNLG}/dev", "general"),
    "e2e": Source("e2e", "e2e/train.csv.gz", "e2e/dev.csv.gz", "restaurant", pooled=True),
    "cs-rest": Source(
        "cs-rest", "cs_rest/train.json.gz", "cs_rest/devel.json.gz", "restaurant", "cs"
    ),
    "multiwoz": Source("multiwoz", "multiwoz/valid.csv.gz", "multiwoz/test.csv.gz", "travel"),
    "rnnlg": Source("rnnlg", f"{RNNLG}/train.json", f"{RNNLG}/valid.json", "hotel"),
}


class Corpus:
    def __init__(self, name, data):
        self.name, self.source, self.data = name, SOURCES[name], data

    @cached_property
    def train(self):
        return list(read_corpus(self.data / self.source.train, self.source.format))

    @cached_property
    def scored(self):
        rows = list(read_corpus(self.data / self.source.scored, self.source.format))
        return grouped(rows) if self.source.pooled else rows

    def runs(self):
        """(name, training examples or None, base or None for the default, scored examples)."""
        bundled = open_lexicon(self.source.bundled, self.source.lang)
        yield f"{self.name}/bundled", lambda: (None, bundled, self.scored)
        yield f"{self.name}/learned", lambda: (self.train, None, self.scored)
        if self.name == "rnnlg":
            empty = Lexicon("", "en", Ontology(), ())
            yield "rnnlg/no-base", lambda: (self.train, empty, self.scored)
            return
        if self.name == "webnlg":
            yield "webnlg/held-out", lambda: self.held_out(bundled)
        for size in CURVE:
            yield f"{self.name}/{size}", lambda size=size: (self.sample(size), None, self.scored)

    def sample(self, size):
        """So many meanings, each with one of its texts."""
        draw = random.Random(size)
        examples = draw.sample(self.train, size)
        return [one._replace(references=(draw.choice(one.references),)) for one in examples]

    def held_out(self, general):
        """Without the categories, and without the entries for relations that only they have."""
        kept = [one for one in self.train if one.category not in HELD_OUT]
        left_out = [one for one in (*self.train, *self.scored) if one.category in HELD_OUT]
        hidden = relations_of(left_out, general) - relations_of(kept, general)

        def is_kept(name):
            return name.partition("@")[0] not in hidden

        relations = tuple(one for one in general.ontology if is_kept(one.name))
        base = replace(
            general,
            ontology=replace(general.ontology, relations=relations),
            entries=tuple(one for one in general if is_kept(one.facts[0].relation)),
        )
        return kept, base, [one for one in self.scored if one.category in HELD_OUT]


def relations_of(examples, lexicon):
    known = (lexicon.ontology.get(fact.relation) for one in examples for fact in one.meaning.facts)
    return {relation.name for relation in known if relation}


def run(name, corpus, train, lexicon, scored, keep):
    lang, started = corpus.source.lang, time.process_time()
    if train is not None:
        lexicon = sentplan.learn(train, lang=lang, base=lexicon)
    learning, started = time.process_time() - started, time.process_time()
    lines = list(say_rows(sentplan.load(lexicon), scored, workers=1))
    milliseconds = 1000 * (time.process_time() - started) / len(scored)
    texts = [line if isinstance(line, str) else "" for line in lines]
    if keep:
        stem = keep / name.replace("/", "-")
        stem.with_suffix(".txt").write_text("".join(f"{line}\n" for line in lines), "utf-8")
        lexicon.save(stem.with_suffix(".xml"))
    # Slots are read back with the bundled lexicon's words, so a learned one is not its own judge.
    judge = open_lexicon(corpus.source.bundled, lang)
    scores = evaluate(texts, scored, lang=lang, lexicon=judge, resamples=0).overall
    learned = sum(entry.origin == "learned" for entry in lexicon)
    print(
        f"| {name} | {len(scored):,} | {scores.bleu:.1f} | {scores.chrf:.1f} "
        f"| {scores.slot_error_rate:.2f} | {texts.count('')} | {learned:,} "
        f"| {learning:.0f} | {milliseconds:.1f} |",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--only", nargs="+", metavar="RUN", help="such as e2e, learned or e2e/200")
    parser.add_argument("--keep", type=Path, metavar="DIR")
    args = parser.parse_args()
    if args.keep:
        args.keep.mkdir(parents=True, exist_ok=True)
    print(
        "| Run | Meanings | BLEU | chrF++ | Slot errors, % | Not said | Learned entries "
        "| Learning, CPU s | ms a text |"
    )
    print("|---" * 9 + "|")
    for corpus in (Corpus(name, args.data) for name in SOURCES):
        for name, prepare in corpus.runs():
            if not args.only or {name, *name.split("/")} & set(args.only):
                run(name, corpus, *prepare(), args.keep)


if __name__ == "__main__":
    main()
