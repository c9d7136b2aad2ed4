"""`sentplan evaluate OUTPUTS FILE... --format F`."""

from __future__ import annotations

import argparse
import json
import sys

from sentplan.formats.corpora import FORMATS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("outputs", metavar="OUTPUTS", help="one text a row; - for standard input")
    parser.add_argument("files", metavar="FILE", nargs="+", help="meanings, with references")
    parser.add_argument("--format", required=True, choices=FORMATS)
    parser.add_argument("--lang", help="the language of the texts")
    parser.add_argument("--lexicon", help="also look for slots in this lexicon's wordings")
    parser.add_argument("--train", metavar="FILE", nargs="+", help="tells seen from unseen")
    parser.add_argument(
        "--pool",
        action=argparse.BooleanOptionalAction,
        help="score each distinct meaning once, against all its references (default for e2e)",
    )
    parser.add_argument("--resamples", type=int, default=1000, help="of the bootstrap; 0 for none")
    parser.add_argument("--worst", type=int, default=10, help="how many worst outputs to list")
    parser.add_argument("--json", action="store_true", help="print JSON in place of the table")


def run(args: argparse.Namespace) -> None:
    from sentplan.evaluation import evaluate_files

    report = evaluate_files(
        args.outputs,
        args.files,
        args.format,
        lang=args.lang,
        lexicon=args.lexicon,
        train=args.train,
        pool=args.pool,
        resamples=args.resamples,
        worst=args.worst,
        on_bad_row=lambda row: print(f"sentplan: skipped {row}", file=sys.stderr),
    )
    print(json.dumps(report.as_dict(), ensure_ascii=False, indent=2) if args.json else report)
