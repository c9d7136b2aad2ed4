"""`sentplan merge LEXICON... -o OUT.xml`"""

from __future__ import annotations

import argparse
import sys

from sentplan.files import check_writable
from sentplan.mining.reviews import merge


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lexicons", nargs="+", metavar="LEXICON")
    parser.add_argument("-o", "--output", metavar="OUT.xml", required=True)


def run(args: argparse.Namespace) -> None:
    check_writable(args.output)
    lexicon = merge(*args.lexicons)
    lexicon.save(args.output)
    mined = sum(entry.origin == "mined" for entry in lexicon)
    print(f"Wrote {args.output}: {mined:,} mined entries of {len(lexicon):,}.", file=sys.stderr)
