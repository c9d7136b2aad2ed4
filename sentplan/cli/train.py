"""`sentplan train FILE... --format F --backend B -o DIR`."""

from __future__ import annotations

import argparse
import sys
from dataclasses import fields

from sentplan.formats.corpora import FORMATS
from sentplan.neural.settings import BACKENDS, Settings

_TUNABLE = [option for option in fields(Settings) if option.name != "backend"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="meanings with their texts")
    parser.add_argument("--format", required=True, choices=FORMATS)
    parser.add_argument("--backend", required=True, choices=list(BACKENDS))
    parser.add_argument(
        "-o", dest="folder", metavar="DIR", required=True, help="the model's folder"
    )
    parser.add_argument("--lang", help="the language of the texts")
    parser.add_argument("--dev", metavar="FILE", help="stop early on this, not on held-out texts")
    parser.add_argument("--lexicon", help="words values and drafts (default: by the format)")
    parser.add_argument("--start", metavar="DIR", help="adapt this trained model")
    parser.add_argument("--resume", action="store_true", help="go on from the last checkpoint")
    parser.add_argument("--device", help="cpu, cuda or cuda:N (default: a GPU if there is one)")
    settings = parser.add_argument_group("settings", "Their defaults depend on the backend.")
    for option in _TUNABLE:
        flag, summary = f"--{option.name.replace('_', '-')}", option.metadata["help"]
        if isinstance(option.default, bool):
            settings.add_argument(flag, action=argparse.BooleanOptionalAction, help=summary)
        else:
            choices = option.metadata["choices"] or None
            settings.add_argument(flag, type=type(option.default), choices=choices, help=summary)


def run(args: argparse.Namespace) -> None:
    from sentplan.neural import train

    given = {option.name: getattr(args, option.name) for option in _TUNABLE}
    train(
        args.files,
        args.folder,
        format=args.format,
        backend=args.backend,
        lang=args.lang,
        dev=args.dev,
        lexicon=args.lexicon,
        start=args.start,
        resume=args.resume,
        device=args.device,
        progress=True,
        report=lambda line: print(line, file=sys.stderr),
        **{name: value for name, value in given.items() if value is not None},
    )
    print(f"Wrote the model to {args.folder}.", file=sys.stderr)
