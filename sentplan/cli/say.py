"""`sentplan say`: one meaning."""

from __future__ import annotations

import argparse

from sentplan.errors import InputError
from sentplan.planning import load
from sentplan.planning.typed import read_typed_meaning


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lexicon", help="a bundled name, such as restaurant, or a file")
    parser.add_argument("meaning", help="a dialogue act, or a record or list of triples as JSON")
    parser.add_argument("--lang", help="the language of a bundled lexicon")
    parser.add_argument(
        "--layer", action="append", default=[], metavar="LEXICON", help="a lexicon to prefer"
    )
    parser.add_argument("--seed", type=int, help="give another good wording")
    parser.add_argument("-n", type=int, help="give this many wordings, best first")
    parser.add_argument(
        "--explain", action="store_true", help="show entries, operations and scores"
    )


def run(arguments: argparse.Namespace) -> None:
    if arguments.n is not None and arguments.seed is not None:
        raise InputError("-n lists the best wordings, and --seed picks one. Give only one of them.")
    generator = load(arguments.lexicon, *arguments.layer, lang=arguments.lang)
    meaning = read_typed_meaning(arguments.meaning)
    if arguments.n is None:
        utterances = [generator.say(meaning, seed=arguments.seed)]
    else:
        utterances = generator.alternatives(meaning, arguments.n)
    for utterance in utterances:
        print(utterance.explain() if arguments.explain else utterance.text)
