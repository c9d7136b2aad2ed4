"""sentplan serve"""

from __future__ import annotations

import argparse
import sys

from sentplan.lexicon import Lexicon
from sentplan.lexicon.sources import DEFAULT_LANGUAGE, bundled_lexicons, open_lexicon
from sentplan.planning import load
from sentplan.serving import server


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "lexicons", nargs="+", metavar="LEXICON", help="those of one language are layered in order"
    )
    parser.add_argument("--lang", help="the language of a request that names none")
    parser.add_argument("--host", default=server.DEFAULT_HOST, help="default: %(default)s")
    parser.add_argument("--port", type=int, default=server.DEFAULT_PORT, help="0 picks a free one")
    parser.add_argument("--rasa", metavar="FILE.yml", help="maps Rasa's responses to acts")
    parser.add_argument("--rasa-domain", metavar="PATH", help="Rasa's domain file or folder")
    parser.add_argument(
        "--max-bytes", type=int, default=server.MAX_BODY_BYTES, help="the largest request body"
    )


def run(args: argparse.Namespace) -> None:
    generators = [load(*layers) for layers in _by_language(args.lexicons, args.lang)]
    app = server.create_app(
        *generators, rasa=args.rasa, rasa_domain=args.rasa_domain, max_bytes=args.max_bytes
    )
    with server.listen(args.host, args.port) as listener:
        host = f"[{args.host}]" if ":" in args.host else args.host
        print(f"Serving on http://{host}:{listener.getsockname()[1]}/", file=sys.stderr, flush=True)
        server.run(app, listener)


def _by_language(sources: list[str], lang: str | None) -> list[list[Lexicon]]:
    """A bundled name stands for all of its languages. The default language comes first."""
    bundled = bundled_lexicons()
    layers: dict[str, list[Lexicon]] = {}
    for source in sources:
        for code in bundled.get(source) or (None,):
            lexicon = open_lexicon(source, code)
            layers.setdefault(lexicon.lang, []).append(lexicon)
    if lang is not None and lang not in layers:
        open_lexicon(sources[-1], lang)  # raises, naming the languages that there are
    return [layers[code] for code in sorted(layers, key=lambda c: c != (lang or DEFAULT_LANGUAGE))]
