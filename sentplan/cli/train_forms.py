"""`sentplan train-forms`: train a scorer of word forms."""

from __future__ import annotations

import argparse
import sys

from sentplan.files import check_writable
from sentplan.formats.text import read_text
from sentplan.mining.word_forms import train_forms
from sentplan.realization import language
from sentplan.realization.forms.training import DEFAULT_EPOCHS, KINDS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="plain text, or a .conllu treebank"
    )
    parser.add_argument("--lang", required=True, help="the language of the text, such as cs")
    parser.add_argument("--kind", choices=KINDS, default=KINDS[0], help="default: %(default)s")
    parser.add_argument(
        "--names", metavar="FILE", help="names that occur in the text, one a line, uninflected"
    )
    parser.add_argument("--epochs", type=int, default=DEFAULT_EPOCHS, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("-o", "--output", required=True, metavar="OUT.safetensors")


def run(args: argparse.Namespace) -> None:
    check_writable(args.output)
    grammar = language(args.lang)
    names = read_text(args.names, grammar.encodings).splitlines() if args.names else []
    scorer = train_forms(
        args.files,
        grammar,
        kind=args.kind,
        names=names,
        epochs=args.epochs,
        seed=args.seed,
        progress=sys.stderr.isatty(),
    )
    scorer.save(args.output)
    print(
        f"Wrote {args.output}. Use it with language({args.lang!r}, scorer={args.output!r}).",
        file=sys.stderr,
    )
