"""Regenerates a Czech treebank from lemmas, features and trees, with no word form read."""

from __future__ import annotations

import argparse
import re
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path

import sentplan
from sentplan.formats.text import open_text
from sentplan.tree.conllu import Token, read_conllu

_WORD = re.compile(r"\w+|[^\w\s]")


def sentences(path: Path) -> list[tuple[str, list[Token]]]:
    """Each sentence's text and tokens. A number that the treebank masks has its mask as lemma."""
    with open_text(path) as stream:
        blocks = [block.splitlines() for block in stream.read().split("\n\n") if block.strip()]
    found = []
    for lines in blocks:
        text = next(line for line in lines if line.startswith("# text = ")).partition("= ")[2]
        (tokens,) = read_conllu(lines)
        masked = (
            token._replace(lemma=token.form) if token.lemma.startswith("&c") else token
            for token in tokens
        )
        found.append((text, [token._replace(form="_") for token in masked]))
    return found


def measure(grammar: sentplan.realization.Language, path: Path, *, show: bool) -> Counter[str]:
    counts: Counter[str] = Counter()
    for text, tokens in sentences(path):
        try:
            tree = grammar.deepen(tokens)
            got = grammar.realize(tree)
        except sentplan.SentplanError as error:
            tree, got = None, ""
            counts["refused"] += 1
            if show:
                print("refused:", error)
        wanted_words, got_words = _WORD.findall(text), _WORD.findall(got)
        matcher = SequenceMatcher(None, wanted_words, got_words, autojunk=False)
        counts["sentences"] += 1
        counts["exact"] += got == text
        counts["same words"] += _WORD.findall(got.lower()) == _WORD.findall(text.lower())
        counts["words"] += len(wanted_words)
        counts["right words"] += sum(block.size for block in matcher.get_matching_blocks())
        for node in tree.walk() if tree else ():
            if node.pos == "VERB" and not node.feats.VerbForm:
                counts["finite verbs"] += 1
                counts["agreement by rule"] += not node.feats.Number
            if node.rel.startswith("expl") or node.lemma.endswith((" se", " si")):
                counts["reflexives"] += 1
                counts["placed by rule"] += node.feats.Place != "Kept"
        if show and tree and got != text:
            changes = [
                f"{' '.join(wanted_words[max(a - 1, 0) : b + 1])} -> {' '.join(got_words[c:d])}"
                for kind, a, b, c, d in matcher.get_opcodes()
                if kind != "equal"
            ]
            print(" | ".join(changes) or f"{text} -> {got}")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--splits", nargs="+", default=["dev", "test"])
    parser.add_argument("--rules-only", action="store_true", help="skip the run with MorphoDiTa")
    parser.add_argument("--show", action="store_true", help="print each difference")
    args = parser.parse_args()
    setups: dict[str, dict[str, object]] = {"rules": {}}
    if not args.rules_only:
        setups["MorphoDiTa"] = {"morphodita": args.data / "morphology/czech-morfflex-161115.dict"}
    for name, options in setups.items():
        grammar = sentplan.language("cs", **options)
        for split in args.splits:
            n = measure(grammar, args.data / f"treebanks/cs_cac_{split}.conllu.gz", show=args.show)
            print(
                f"{name}, {split}: {n['exact'] / n['sentences']:.1%} of {n['sentences']} sentences "
                f"exact, {n['same words'] / n['sentences']:.1%} but for capitals and spaces, "
                f"{n['right words'] / n['words']:.1%} of words, {n['refused']} refused; "
                f"verb agreement by rule {n['agreement by rule'] / n['finite verbs']:.1%}, "
                f"reflexives placed by rule {n['placed by rule'] / n['reflexives']:.1%}"
            )


if __name__ == "__main__":
    main()
