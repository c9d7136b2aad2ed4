"""`sentplan realize`: CoNLL-U trees to sentences."""

from __future__ import annotations

import argparse

from sentplan.formats.text import open_text
from sentplan.realization.loading import DEFAULT_LANGUAGE, language, realize_conllu


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="CoNLL-U with lemmas, features and heads; FORM is not read")
    parser.add_argument(
        "--lang", default=DEFAULT_LANGUAGE, help="a language code, or a grammar's folder"
    )


def run(args: argparse.Namespace) -> None:
    grammar = language(args.lang)
    with open_text(args.file, grammar.encodings) as lines:
        for sentence in realize_conllu(lines, grammar, source=args.file):
            print(sentence)
