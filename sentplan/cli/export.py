"""sentplan export"""

from __future__ import annotations

import argparse

from sentplan.inspection.exporting import EXPORTS, export
from sentplan.lexicon.sources import open_lexicon


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lexicon", help="a bundled name or a file")
    parser.add_argument("--lang", help="the language of a bundled lexicon")
    parser.add_argument("--format", choices=EXPORTS, help="by default, from the output's ending")
    parser.add_argument("-o", "--output", required=True, metavar="OUT")


def run(args: argparse.Namespace) -> None:
    export(open_lexicon(args.lexicon, args.lang), args.output, args.format)
