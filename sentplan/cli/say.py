"""`sentplan say`: one meaning."""

from __future__ import annotations

import argparse
import json

from sentplan.errors import InputError, MeaningError
from sentplan.meaning.reading import MeaningLike
from sentplan.planning import load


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
    meaning = _read(arguments.meaning)
    if arguments.n is None:
        utterances = [generator.say(meaning, seed=arguments.seed)]
    else:
        utterances = generator.alternatives(meaning, arguments.n)
    for utterance in utterances:
        print(utterance.explain() if arguments.explain else utterance.text)


def _read(text: str) -> MeaningLike:
    if not text.lstrip().startswith(("{", "[")):
        return text
    try:
        meaning: MeaningLike = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise MeaningError(
            f'The meaning is not valid JSON: {error}. Write a record as {{"name": "Orso", ...}}.'
        ) from None
    return meaning
