"""What is trained on what, and tested on what."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from sentplan.formats.corpora import Example, read_corpus
from sentplan.neural.settings import Settings, choose_settings

HELD_OUT_CATEGORIES = ("Building", "Food", "University")
"""Every third of WebNLG 2017's ten, in alphabetical order."""
DOMAIN_PAIRS = (("restaurant", "hotel"), ("restaurant", "attraction"), ("train", "taxi"))
TARGET_SIZES = (100, 400, None)
AS_PUBLISHED = {"recombine": 0, "agreement": False, "consensus": False, "tolerance": 0}
"""Switches off what the papers' systems did not have."""
ADAPTED = {
    "sclstm": ("sclstm", {}),
    "seq2seq": ("seq2seq", {"size": 100, "dropout": 0.25, "epochs": 60, "reranker": False}),
    "tree": ("tree", {"layer_attention": False}),
    "tree+attention": ("tree", {}),
}
ABLATION = {
    "copying": {"delexicalise": False, "entity_types": False, "aggregate": False},
    "delexicalised": {"entity_types": False, "aggregate": False},
    "typed": {"aggregate": False},
    "typed+aggregated": {},
    "typed+aggregated+template": {"template": True},
    "typed+aggregated+bahdanau": {"attention": "bahdanau"},
}


class Run(NamedTuple):
    """One training, and the decoding of one test set."""

    name: str
    settings: Settings
    lexicon: str
    lang: str
    train: Sequence[Example]
    test: Sequence[Example] = ()
    start: Run | None = None
    """The run whose model this one adapts."""


def sampled(run: Run, most: int) -> Run:
    """A smaller run, on rows spread evenly over each set."""
    train, test = (rows[:: len(rows) // most + 1] for rows in (run.train, run.test))
    return run._replace(train=train, test=test)


def cs_rest(data: Path) -> Iterator[Run]:
    """The default, and the paper's four networks. Each is scored with each way of inflecting."""
    train, dev = (
        list(read_corpus(data / f"cs_rest/{split}.json.gz", "cs-rest"))
        for split in ("train", "devel")
    )
    yield Run("default", choose_settings("seq2seq", {}), "restaurant", "cs", train, dev)
    for given in ("delexicalised", "lexicalised"):
        for output in ("forms", "lemma-tag"):
            changes = {"lexical_input": given == "lexicalised", "output": output}
            settings = choose_settings("seq2seq", {**changes, **AS_PUBLISHED})
            yield Run(f"{given} {output}", settings, "restaurant", "cs", train, dev)


def multiwoz(data: Path) -> Iterator[Run]:
    valid, test = (
        list(read_corpus(data / f"multiwoz/{split}.csv.gz", "multiwoz"))
        for split in ("valid", "test")
    )
    for system, (backend, changes) in ADAPTED.items():
        settings = choose_settings(
            backend,
            {
                **changes,
                "beam": 10,
                "batch": 16,
                "learning_rate": 0.002,
                "clean": False,
                **AS_PUBLISHED,
            },
        )
        for source, target in DOMAIN_PAIRS:
            start = Run(f"{system} {source}", settings, "travel", "en", in_domain(valid, source))
            shuffled = in_domain(valid, target)
            random.Random(0).shuffle(shuffled)
            for size in TARGET_SIZES:
                name = f"{system} {source}>{target} {size or 'all'}"
                tested = in_domain(test, target)
                yield Run(name, settings, "travel", "en", shuffled[:size], tested, start)


def in_domain(turns: Sequence[Example], domain: str) -> list[Example]:
    """The turns of this domain alone. Booking and general acts may go with them."""
    return [
        turn
        for turn in turns
        if {act.domain for act in turn.meaning.acts} - {None, "booking"} == {domain}
    ]


def webnlg_2017(data: Path) -> Iterator[Run]:
    train, dev = _webnlg(data, 2017)
    seen = [example for example in train if example.category not in HELD_OUT_CATEGORIES]
    for name, changes in ABLATION.items():
        settings = choose_settings("pointer", {**changes, "batch": 128})
        yield Run(name, settings, "general", "en", seen, dev)


def webnlg_2020(data: Path) -> Iterator[Run]:
    train, dev = _webnlg(data, 2020)
    settings = choose_settings("rewrite", {"pretrained": "google-t5/t5-small", "batch": 128})
    yield Run("rewrite", settings, "general", "en", train, dev)


def _webnlg(data: Path, year: int) -> tuple[list[Example], list[Example]]:
    archive = data / f"webnlg/{year}_train_dev.tar.gz"
    train, dev = (
        [one for one in read_corpus(archive / split, "webnlg", lang="en") if one.references]
        for split in ("train", "dev")
    )
    return train, dev


EXPERIMENTS = {
    "cs-rest": cs_rest,
    "multiwoz": multiwoz,
    "webnlg-2017": webnlg_2017,
    "webnlg-2020": webnlg_2020,
}
