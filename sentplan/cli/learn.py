"""`sentplan learn`: a lexicon from a corpus of meanings and texts."""

from __future__ import annotations

import argparse
import sys

from sentplan.formats.corpora import FORMATS
from sentplan.mining.corpus import learn


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a file, a folder or an archive")
    parser.add_argument("--format", required=True, choices=FORMATS)
    parser.add_argument("--lang", help="the language of the texts (default: en; cs for cs-rest)")
    parser.add_argument(
        "--base",
        metavar="LEXICON",
        help="the lexicon to build on (default: the bundled one that knows the corpus's relations)",
    )
    parser.add_argument("--parser", help="a spaCy model, 'stanza', or 'shallow'")
    parser.add_argument("-o", "--output", required=True, metavar="OUT.xml")


def run(arguments: argparse.Namespace) -> None:
    lexicon = learn(
        arguments.files,
        arguments.format,
        lang=arguments.lang,
        base=arguments.base,
        parser=arguments.parser,
        output=arguments.output,
        progress=True,
    )
    if lexicon.report:
        for stage, count in lexicon.report.funnel:
            print(f"{count:>9,}  {stage}")
        for note in lexicon.report.notes:
            print(note, file=sys.stderr)
    learned = sum(entry.origin == "learned" for entry in lexicon)
    behind = len(lexicon) - learned
    print(
        f"Wrote {arguments.output}: {learned:,} learned entries, {behind:,} behind them.",
        file=sys.stderr,
    )
