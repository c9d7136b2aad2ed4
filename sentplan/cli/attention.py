"""`sentplan attention LEXICON MEANING... --model DIR -o OUT.html`."""

from __future__ import annotations

import argparse
import sys

from sentplan.files import check_writable, replacing
from sentplan.planning.typed import read_typed_meaning


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lexicon", metavar="LEXICON", help="a bundled name or a file")
    parser.add_argument("meanings", metavar="MEANING", nargs="+", help="as `say` takes one")
    parser.add_argument("--model", metavar="DIR", required=True, help="a trained model's folder")
    parser.add_argument("-o", dest="output", metavar="OUT.html", required=True)


def run(args: argparse.Namespace) -> None:
    from sentplan.neural import attention_page, load_model

    check_writable(args.output)
    meanings = [read_typed_meaning(typed) for typed in args.meanings]
    html = attention_page(load_model(args.model, args.lexicon), meanings)
    with replacing(args.output) as stream:
        stream.write(html.encode())
    print(f"Wrote {args.output}.", file=sys.stderr)
