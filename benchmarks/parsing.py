"""spaCy's English parses, converted to UD, against the gold trees of UD English EWT."""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from sentplan.formats.text import open_text
from sentplan.mining.extraction import text_of
from sentplan.mining.parsers import load_parser
from sentplan.mining.parsers.spacy_parser import SpacyParser
from sentplan.tree.conllu import Token, read_conllu

LONGEST = 25


def score(pairs: Iterable[tuple[list[Token], list[Token]]]) -> str:
    """Punctuation and relation subtypes aside."""
    right = Counter[str]()
    words = [pair for gold, got in pairs for pair in zip(gold, got, strict=True)]
    words = [(gold, got) for gold, got in words if gold.upos != "PUNCT"]
    for gold, got in words:
        same_relation = gold.deprel.partition(":")[0] == got.deprel.partition(":")[0]
        right["UAS"] += gold.head == got.head
        right["LAS"] += gold.head == got.head and same_relation
        right["UPOS"] += gold.upos == got.upos
        right["lemma"] += gold.lemma.lower() == got.lemma.lower()
    return ", ".join(f"{name} {count / len(words):.1%}" for name, count in right.items())


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--data", type=Path, default=Path("../shared/data"))
    with open_text(arguments.parse_args().data / "treebanks" / "en_ewt_dev.conllu.gz") as stream:
        treebank = [gold for gold in read_conllu(stream) if len(gold) <= LONGEST]
    parser = load_parser("en")
    assert isinstance(parser, SpacyParser)
    assert parser.convert is not None
    pairs = [
        (gold, raw)
        for gold, raw in zip(treebank, parser.unconverted(map(text_of, treebank)), strict=True)
        if [token.form for token in gold] == [token.form for token in raw]
    ]
    print(
        f"{len(pairs)} of {len(treebank)} sentences of up to {LONGEST} tokens are split as in EWT"
    )
    for label, repaired in (("converted", False), ("repaired and converted", True)):
        converted = ((gold, parser.convert(raw, repaired=repaired)) for gold, raw in pairs)
        print(f"{label}: {score(converted)}")


if __name__ == "__main__":
    main()
