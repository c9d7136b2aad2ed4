"""`sentplan why SENTENCE`"""

from __future__ import annotations

import argparse

from sentplan.cli.mine import add_language_arguments, read_pairs
from sentplan.errors import InputError
from sentplan.mining.reviews import why


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sentence", help="a sentence of a review")
    add_language_arguments(parser)
    parser.add_argument(
        "--stars", action="append", default=[], metavar="RELATION=N", help="of its review, 1 to 5"
    )
    parser.add_argument("--name", default="", help="the reviewed entity's name")


def run(args: argparse.Namespace) -> None:
    given = read_pairs(args.stars, "--stars", "RELATION=N")
    try:
        stars = {relation: float(number) for relation, number in given.items()}
    except ValueError:
        raise InputError("--stars takes a number from 1 to 5, as in service=4.") from None
    options = {"name": args.name, "lang": args.lang, "parser": args.parser}
    for finding in why(args.sentence, args.domain, stars=stars, **options):
        print(finding)
