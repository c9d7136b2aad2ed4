"""The Czech corpora as the form benchmarks and the bundled scorer read them."""

from __future__ import annotations

import gzip
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from sentplan.tree.conllu import Token, read_conllu

DEFAULT_DATA = Path(__file__).parents[2] / "shared" / "data"
DICTIONARY = "morphology/czech-morfflex-161115.dict"
_LONE_NAME = re.compile(r"(?<=[\w,] )[A-ZČĎŘŠŽÚÍ][^\W\dA-Z]+(?![\w'’-]| [A-ZČĎŘŠŽÚÍ])")


class Mention(NamedTuple):
    """A value in a sentence: `lemma` is its citation form, and `gold` what stood there."""

    left: str
    lemma: str
    gold: str
    right: str
    candidates: tuple[str, ...] = ()
    slot: str = ""


def lines(path: Path) -> list[str]:
    return gzip.decompress(path.read_bytes()).decode().splitlines()


def rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in lines(path) if line]


def treebank(data: Path, split: str) -> list[list[Token]]:
    return list(read_conllu(lines(data / f"treebanks/cs_cac_{split}.conllu.gz")))


def review_sentences(data: Path) -> list[str]:
    packed = (data / "gold/czech_restaurants_train.xml.gz").read_bytes()
    texts = etree.fromstring(gzip.decompress(packed)).iter("text")
    return [" ".join(element.text.split()) for element in texts if element.text]


def restaurant_sentences(data: Path) -> list[str]:
    return [row["text"] for row in json.loads("\n".join(lines(data / "cs_rest/train.json.gz")))]


def restaurant_mentions(data: Path, split: str) -> list[Mention]:
    """Each slot value of CS-Rest, with the corpus's own lemma and the forms that it lists."""
    lemmas: dict[str, dict[str, None]] = {}
    for values in json.loads("\n".join(lines(data / "cs_rest/surface_forms.json.gz"))).values():
        for forms in values.values():
            for lemma, form, _ in (line.split("\t") for line in forms):
                lemmas.setdefault(form.lower(), {})[lemma] = None
    mentions = []
    for row in map(json.loads, lines(data / f"cs_rest/{split}_mentions.jsonl.gz")):
        words = [form.rstrip("0123456789 ").lower() for form in row["same"]]
        options = [lemma for word in words for lemma in lemmas.get(word, ())]
        lemma = max(options, key=options.count) + row["same"][0][len(words[0]) :]
        # A few of its lemmas are no form at all (Karlov most), so the nearest form stands in.
        if lemma.lower() not in map(str.lower, row["same"]):
            lemma = min(row["same"], key=lambda form: (abs(len(form) - len(lemma)), len(form)))
        mentions.append(
            Mention(row["left"], lemma, row["gold"], row["right"], tuple(row["same"]), row["slot"])
        )
    return mentions


def treebank_mentions(sentences: list[list[Token]], kind: str) -> Iterator[Mention]:
    """`place` and `person` are the treebank's names; `noun` is its singular common nouns."""
    types = {"place": ("Geo",), "person": ("Giv", "Sur")}
    for tokens in sentences:
        spelt = [token.form + " " * token.space_after for token in tokens]
        for position, token in enumerate(tokens):
            if kind == "noun":
                wanted = (
                    token.upos == "NOUN"
                    and token.feats.get("Number") == "Sing"
                    and token.form.islower()
                    and token.feats.get("Polarity") != "Neg"
                )
            else:
                wanted = (
                    token.upos == "PROPN"
                    and token.feats.get("NameType", "").split(",")[0] in types[kind]
                )
            if wanted and "Case" in token.feats and not token.feats.get("Abbr"):
                right = " " * token.space_after + "".join(spelt[position + 1 :]).rstrip()
                yield Mention("".join(spelt[:position]), token.lemma, token.form, right)


def text_mentions(data: Path, path: Path) -> Iterator[Mention]:
    """The one-word names in plain text that MorfFlex knows only as one place."""
    from ufal import morphodita

    morpho = morphodita.Morpho.load(str(data / DICTIONARY))
    found = morphodita.TaggedLemmas()
    for line in path.read_text(encoding="utf-8").splitlines():
        for word in _LONE_NAME.finditer(line):
            left, right = line[: word.start()], line[word.end() :]
            morpho.analyze(word[0], morpho.NO_GUESSER, found)
            lemmas = {morpho.rawLemma(one.lemma) for one in found}
            is_place = all(";G" in one.lemma and one.tag.startswith("NN") for one in found)
            if is_place and len(lemmas) == 1 and not left.split()[-1][0].isupper():
                yield Mention(left, lemmas.pop(), word[0], right)
