"""Dispatch to one subcommand, importing no other."""

from __future__ import annotations

import argparse
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

import sentplan
from sentplan.errors import SentplanError

COMMANDS = {
    "say": "Say one meaning.",
    "generate": "Say every row of a file, one line each.",
    "realize": "Turn CoNLL-U trees into sentences.",
    "download": "Fetch the parser model of a language.",
    "build": "Compile example sentences into a lexicon.",
    "mine": "Mine a lexicon from rated reviews.",
    "learn": "Learn a lexicon from a corpus of meanings and texts.",
    "merge": "Merge mined lexicons.",
    "inspect": "Browse, search and check a lexicon, in the terminal or as a page.",
    "why": "Tell why the miner keeps or drops a sentence.",
    "curate": "Apply a curation file to a lexicon.",
    "diff": "Compare two lexicons.",
    "export": "Write a lexicon as CoNLL-U, DSyntS XML or CSV.",
    "alternatives": "Write alternative wordings to a CSV file, for rating.",
    "train-ranker": "Teach the ranker a style from ratings or preferences.",
    "train-forms": "Train a scorer of word forms on your own text.",
    "train": "Train a neural backend.",
    "attention": "Show what a neural backend attends to.",
    "evaluate": "Score generated texts against references.",
    "serve": "Serve a lexicon over HTTP.",
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe gets the locale's encoding, which may lack Czech letters.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        parsed = parser_for(arguments[0] if arguments else "").parse_args(arguments)
        status = parsed.run(parsed)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes standard output again on exit, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (SentplanError, OSError) as error:
        print(f"sentplan: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("sentplan: interrupted", file=sys.stderr)
        return 128 + signal.SIGINT
    return int(status or 0)


def parser_for(chosen: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="sentplan", description=sentplan.__doc__)
    parser.add_argument("--version", action="version", version=sentplan.__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == chosen:
            module = import_module(f"sentplan.cli.{name.replace('-', '_')}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser
