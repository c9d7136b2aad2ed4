"""sentplan diff"""

from __future__ import annotations

import argparse
import json
import sys
from collections import Counter

from sentplan.inspection import diff


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", help="a bundled name or a file")
    parser.add_argument("new", help="a bundled name or a file")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def run(args: argparse.Namespace) -> None:
    differences = diff(args.old, args.new)
    for difference in differences:
        print(json.dumps(difference._asdict(), ensure_ascii=False) if args.json else difference)
    tally = Counter(difference.change for difference in differences)
    summary = ", ".join(f"{count:,} {change}" for change, count in tally.items())
    print(summary or "No differences.", file=sys.stderr)
