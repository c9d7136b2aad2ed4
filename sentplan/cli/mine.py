"""`sentplan mine FILE... -o OUT.xml`"""

from __future__ import annotations

import argparse
import os
import sys
from dataclasses import replace
from pathlib import Path

from sentplan.errors import InputError
from sentplan.files import check_writable
from sentplan.inspection.terminal import print_coverage, print_funnel
from sentplan.mining.reviews import PRESETS, mine


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="tables of reviews, or CoNLL-U")
    parser.add_argument("-o", "--output", metavar="OUT.xml", required=True)
    add_language_arguments(parser)
    columns = parser.add_argument_group("columns, where their headers do not tell")
    columns.add_argument("--text", action="append", default=[], metavar="COLUMN")
    columns.add_argument("--rating", action="append", default=[], metavar="RELATION=COLUMN")
    columns.add_argument("--name", metavar="COLUMN", help="of the reviewed entity's name")
    columns.add_argument("--scale", type=float, metavar="TOP", help="the best rating, such as 10")
    columns.add_argument("--entities", metavar="FILE", help="a table of the entities' attributes")
    ontology = parser.add_argument_group("ontology")
    ontology.add_argument(
        "--words", action="append", default=[], metavar="RELATION=NOUN,...", help="more seed nouns"
    )
    ontology.add_argument(
        "--accept", action="append", default=[], metavar="NAME", help="a proposed attribute to mine"
    )
    running = parser.add_argument_group("running")
    running.add_argument("--preset", choices=PRESETS, default=PRESETS[0])
    running.add_argument("--workers", type=int, metavar="N", help="default: one for each core")
    running.add_argument("--cluster", metavar="ADDRESS", help="of a Dask scheduler")


def add_language_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--domain", metavar="NAME", help="a bundled lexicon, or a lexicon's file")
    parser.add_argument("--lang", metavar="L")
    parser.add_argument("--parser", help="a spaCy model, stanza, stanza:FOLDER or a .conllu file")


def run(args: argparse.Namespace) -> None:
    output = Path(args.output)
    check_writable(output)
    inputs = [*args.files, *filter(None, [args.entities])]
    if any(os.path.realpath(file) == os.path.realpath(output) for file in inputs):
        raise InputError(f"{output} is also an input. Name another file after -o.")
    words = read_pairs(args.words, "--words", "RELATION=NOUN,NOUN")
    lexicon = mine(
        args.files,
        args.domain,
        text=args.text,
        ratings=read_pairs(args.rating, "--rating", "RELATION=COLUMN"),
        name=args.name,
        scale=args.scale,
        entities=args.entities,
        words={relation: _split(nouns) for relation, nouns in words.items()},
        accept=[name for names in args.accept for name in _split(names)],
        lang=args.lang,
        parser=args.parser,
        preset=args.preset,
        workers=args.workers,
        cluster=args.cluster,
        checkpoint=output.with_name(f".{output.name}.resume"),
        progress=True,
        tell=lambda note: print(note, file=sys.stderr),
    )
    lexicon.save(output)
    mined = [entry for entry in lexicon if entry.origin == "mined"]
    print_coverage(lexicon, mined, None)
    # The notes have been told already.
    print_funnel(
        replace(lexicon, report=lexicon.report and lexicon.report._replace(notes=())), mined, None
    )
    plain = len(lexicon) - len(mined)
    print(f"Wrote {output}: {len(mined):,} mined entries, {plain:,} behind them.", file=sys.stderr)


def read_pairs(given: list[str], option: str, form: str) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for pair in given:
        name, _, value = map(str.strip, pair.partition("="))
        if not name or not value:
            raise InputError(f"Cannot read {option} {pair!r}. Write it as {form}.")
        if pairs.setdefault(name, value) != value:
            raise InputError(f"{option} names {name!r} twice. Keep one.")
    return pairs


def _split(items: str) -> list[str]:
    return [item.strip() for item in items.split(",") if item.strip()]
