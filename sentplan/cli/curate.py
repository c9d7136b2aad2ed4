"""sentplan curate"""

from __future__ import annotations

import argparse
import sys

from sentplan.inspection import curate
from sentplan.lexicon.sources import open_lexicon


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lexicon", help="a bundled name or a file")
    parser.add_argument("decisions", help="the file that the workbench page saved")
    parser.add_argument("--lang", help="the language of a bundled lexicon")
    parser.add_argument("-o", "--output", required=True, metavar="OUT.xml")


def run(args: argparse.Namespace) -> None:
    curated = curate(open_lexicon(args.lexicon, args.lang), args.decisions, args.output)
    for decision in curated.unmatched:
        print(f"Not in this lexicon: {decision.id} {decision.text!r}", file=sys.stderr)
    rejected = sum(decision.verdict == "reject" for decision in curated.applied)
    print(
        f"Wrote {args.output}: {rejected} rejected, {len(curated.applied) - rejected} accepted or "
        f"changed, {len(curated.added)} added, {len(curated.lexicon):,} entries in all.",
        file=sys.stderr,
    )
