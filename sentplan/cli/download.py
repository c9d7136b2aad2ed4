"""`sentplan download en`"""

from __future__ import annotations

import argparse
import sys

from sentplan.mining.parsers import download


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lang", help="the code of the language, such as en")


def run(args: argparse.Namespace) -> None:
    place = download(args.lang, progress=sys.stderr.isatty())
    print(f"The parser model is ready: {place}", file=sys.stderr)
