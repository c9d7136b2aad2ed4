"""`sentplan alternatives`: wordings in a CSV file, for people to rate."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator

from sentplan.errors import MeaningError, SentplanError
from sentplan.files import check_writable
from sentplan.formats.text import open_text
from sentplan.planning import Generator, load
from sentplan.planning.ranking.teaching import write_alternatives
from sentplan.planning.typed import read_typed_meaning


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lexicon", help="a bundled name, such as restaurant, or a file")
    parser.add_argument("file", help="one meaning a line: a dialogue act, or JSON")
    parser.add_argument("--lang", help="the language of a bundled lexicon")
    parser.add_argument("-n", type=int, default=6, help="wordings of each meaning (default: 6)")
    parser.add_argument("-o", "--output", required=True, metavar="OUT.csv")


def run(arguments: argparse.Namespace) -> None:
    check_writable(arguments.output)
    generator = load(arguments.lexicon, lang=arguments.lang)
    meanings = _meanings(arguments.file, generator)
    count = write_alternatives(generator, meanings, arguments.output, arguments.n)
    print(
        f"Wrote {count} texts to {arguments.output}. Fill in the ratings (higher is better), "
        "then run `sentplan train-ranker`.",
        file=sys.stderr,
    )


def _meanings(path: str, generator: Generator) -> Iterator[str]:
    with open_text(path, generator.language.encodings) as lines:
        for number, line in enumerate(lines, 1):
            if meaning := line.strip():
                try:
                    generator.say(read_typed_meaning(meaning))
                except SentplanError as error:
                    raise MeaningError(f"{path}, line {number}: {error}") from None
                yield meaning
