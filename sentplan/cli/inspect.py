"""sentplan inspect"""

from __future__ import annotations

import argparse
import json
import sys

from sentplan.inspection import check, search, terminal, write_workbench
from sentplan.inspection.describing import entry_record
from sentplan.inspection.figures import LABELLINGS
from sentplan.inspection.searching import SORTS
from sentplan.lexicon import Lexicon
from sentplan.lexicon.sources import open_lexicon
from sentplan.planning import load

_FILTERS = [
    "word",
    "lemma",
    "relation",
    "rating",
    "pattern",
    "tree",
    "origin",
    "id",
    "min_count",
    "min_confidence",
    "sort",
]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lexicon", help="a bundled name or a file")
    parser.add_argument("--lang", help="the language of a bundled lexicon")
    parser.add_argument("--html", metavar="OUT.html", help="write the workbench page")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.add_argument("--check", action="store_true", help="find gaps and broken entries")
    parser.add_argument("--table", choices=terminal.TABLES, help="print one table")
    parser.add_argument("--list", action="store_true", help="print every entry, one a line")
    parser.add_argument("--show", action="store_true", help="print trees, variants and sources")
    parser.add_argument("--labels", choices=LABELLINGS, default="ud", help="for --show")
    filters = parser.add_argument_group("choosing entries")
    filters.add_argument("--word", help="text that the utterance holds")
    filters.add_argument("--lemma", help="a lemma in the tree")
    filters.add_argument("--relation")
    filters.add_argument("--rating", type=int)
    filters.add_argument("--pattern", help="a syntactic pattern, such as 'ATTR be AP'")
    filters.add_argument("--tree", help="part of a tree, such as '(_ be VERB (pred _ ADJ))'")
    filters.add_argument("--origin", choices=("written", "mined", "learned", "generic"))
    filters.add_argument("--id", help="an entry's id, or its beginning")
    filters.add_argument("--min-count", type=int)
    filters.add_argument("--min-confidence", type=float)
    filters.add_argument("--sort", choices=SORTS)
    filters.add_argument("--reverse", action="store_true")
    filters.add_argument("--limit", type=int, metavar="N", help="print only the first N")


def run(args: argparse.Namespace) -> int:
    lexicon = open_lexicon(args.lexicon, args.lang)
    if args.html:
        write_workbench(lexicon, args.html, progress=sys.stderr.isatty())
        print(f"Wrote {args.html}. Open it in a browser.", file=sys.stderr)
        if not (args.json or args.check):
            return 0
    if args.check:
        return _check(lexicon, args.json)

    filters = {name: getattr(args, name) for name in _FILTERS if getattr(args, name) is not None}
    found = search(lexicon, reverse=args.reverse, **filters)
    entries = found[: args.limit]
    if args.table:
        terminal.TABLES[args.table](lexicon, found, args.limit)
    elif args.json:
        for entry in entries:
            print(json.dumps(entry_record(entry), ensure_ascii=False))
    elif args.show:
        generator = load(lexicon)
        for entry in entries:
            terminal.print_entry(entry, generator, args.labels)
    elif args.list or filters or args.limit:
        terminal.print_entries(entries)
        print(f"{len(found):,} of {len(lexicon):,} entries match.", file=sys.stderr)
    else:
        terminal.print_summary(lexicon)
        print("For more: --list, --table NAME, --html OUT.html, --help.", file=sys.stderr)
    return 0


def _check(lexicon: Lexicon, as_json: bool) -> int:
    problems = check(lexicon)
    for problem in problems:
        print(json.dumps(problem._asdict(), ensure_ascii=False) if as_json else problem)
    faults = sum(problem.kind != "stand-in" for problem in problems)
    print(f"Checked {len(lexicon):,} entries. Gaps and broken entries: {faults}.", file=sys.stderr)
    return 1 if faults else 0
