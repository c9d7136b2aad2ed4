"""`sentplan train-ranker`: a style learned from ratings or preferences."""

from __future__ import annotations

import argparse
import sys

from sentplan.files import check_writable
from sentplan.planning import load
from sentplan.planning.ranking.teaching import train_ranker


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lexicon", help="a bundled name, such as restaurant, or a file")
    parser.add_argument("file", help="a table of meaning, text, rating; or meaning, better, worse")
    parser.add_argument("--lang", help="the language of a bundled lexicon")
    parser.add_argument(
        "--parse", action="store_true", help="also learn from texts that raters wrote or edited"
    )
    parser.add_argument("-o", "--output", required=True, metavar="OUT.xml")


def run(arguments: argparse.Namespace) -> None:
    check_writable(arguments.output)
    generator = load(arguments.lexicon, lang=arguments.lang)
    parse = None
    if arguments.parse:
        from sentplan.mining.texts import TextParser

        parse = TextParser(generator.language).trees
    lesson = train_ranker(generator, arguments.file, parse=parse)
    lesson.lexicon.save(arguments.output)
    print(
        f"Learned from {lesson.pairs} pairs of texts. {lesson.accuracy_after:.0%} of them are now "
        f"in order, against {lesson.accuracy_before:.0%} before. Wrote {arguments.output}.",
        file=sys.stderr,
    )
    if lesson.skipped:
        print(
            f"Skipped {lesson.skipped} pairs with a text that this lexicon does not give. "
            "Pass --parse to learn from them too.",
            file=sys.stderr,
        )
