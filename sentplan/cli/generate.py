"""`sentplan generate`: one line for each row of a file."""

from __future__ import annotations

import argparse
import sys

from sentplan.formats.corpora import FORMATS, BadRow
from sentplan.formats.corpora.reading import language_of
from sentplan.lexicon.sources import bundled_lexicons
from sentplan.planning import load
from sentplan.serving.generation import generate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lexicon", help="a bundled name, such as restaurant, or a file")
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a file, a folder, an archive, or - for stdin"
    )
    parser.add_argument("--format", required=True, choices=FORMATS)
    parser.add_argument("--lang", help="the language of a bundled lexicon")
    parser.add_argument(
        "--layer", action="append", default=[], metavar="LEXICON", help="a lexicon to prefer"
    )
    parser.add_argument("--model", metavar="DIR", help="a neural backend, used behind the guard")
    parser.add_argument(
        "--workers", type=int, help="how many processes to use (default: all cores)"
    )


def run(arguments: argparse.Namespace) -> int:
    lang = arguments.lang
    if lang is None and language_of(arguments.format) in bundled_lexicons().get(
        arguments.lexicon, ()
    ):
        lang = language_of(arguments.format)
    generator = load(arguments.lexicon, *arguments.layer, lang=lang)
    lines = generate(
        generator,
        arguments.files,
        arguments.format,
        model=arguments.model,
        workers=arguments.workers,
    )
    bad_rows = 0
    for line in lines:
        if isinstance(line, BadRow):
            bad_rows += 1
            print(f"sentplan: {line}", file=sys.stderr)
        print("" if isinstance(line, BadRow) else line)
    if bad_rows:
        print(f"sentplan: bad rows, each left as an empty line: {bad_rows:,}.", file=sys.stderr)
    return 1 if bad_rows else 0
