"""`sentplan build FILE.yaml -o OUT.xml`"""

from __future__ import annotations

import argparse
import sys

from sentplan.mining.examples import build


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="FILE.yaml", help="the example sentences")
    parser.add_argument("-o", "--output", metavar="OUT.xml", required=True)
    parser.add_argument(
        "--parser", help="a spaCy model, stanza, stanza:FOLDER, a .conllu file, or shallow"
    )


def run(args: argparse.Namespace) -> None:
    lexicon = build(args.source, args.output, parser=args.parser)
    relations = len(lexicon.ontology.relations)
    print(f"Wrote {args.output}: {len(lexicon)} entries, {relations} relations.", file=sys.stderr)
