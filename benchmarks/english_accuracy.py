"""How much of UD English EWT, and of a list of inflected verbs, the English grammar regenerates."""

from __future__ import annotations

import argparse
import gzip
import re
from collections.abc import Callable, Sequence
from pathlib import Path

import sentplan
from sentplan.tree.conllu import Token, read_conllu

ENGLISH = sentplan.language("en")
VERB_FORMS: dict[str, dict[str, str]] = {
    "V;NFIN": {"verb_form": "Inf"},
    "V;PST": {"tense": "Past"},
    "V;3;SG;PRS": {"tense": "Pres", "person": "3", "number": "Sing"},
    "V;V.PTCP;PST": {"verb_form": "Part", "tense": "Past"},
    "V;V.PTCP;PRS": {"verb_form": "Part", "tense": "Pres"},
}

Sentence = Sequence[Token]


def is_well_formed(sentence: Sentence) -> bool:
    """4 to 25 words, a finite verb, no marked typo, no contraction."""
    return (
        4 <= sum(token.upos != "PUNCT" for token in sentence) <= 25
        and any(token.feats.get("VerbForm") == "Fin" for token in sentence)
        and not any("Typo" in token.feats or token.deprel == "goeswith" for token in sentence)
        and not any(map(_is_contracted, sentence))
    )


def _is_contracted(token: Token) -> bool:
    has_apostrophe = "'" in token.form or "’" in token.form
    return has_apostrophe and token.upos in ("AUX", "PART", "PRON", "VERB") and token.lemma != "'s"


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def without_agreement(sentence: Sentence) -> Sentence:
    def stripped(token: Token) -> Token:
        feats = {
            name: value for name, value in token.feats.items() if name not in ("Number", "Person")
        }
        return token._replace(feats=feats)

    return [stripped(token) if token.upos in ("AUX", "VERB") else token for token in sentence]


WAYS: dict[str, Callable[[Sentence], str]] = {
    "FORM blanked": ENGLISH.realize_tokens,
    "verb agreement removed too": lambda tokens: ENGLISH.realize_tokens(without_agreement(tokens)),
    "through the miner's deep tree": lambda tokens: ENGLISH.realize(ENGLISH.deepen(tokens)),
}


def treebank_results(data: Path) -> dict[str, list[tuple[str, str]]]:
    """For each way of realizing, every sentence as attested and as regenerated."""
    with gzip.open(data / "treebanks" / "en_ewt_dev.conllu.gz", "rt", encoding="utf-8") as lines:
        sentences = list(filter(is_well_formed, read_conllu(lines)))
    return {
        way: [
            (
                "".join(token.form + " " * token.space_after for token in sentence),
                realize([token._replace(form="_") for token in sentence]),
            )
            for sentence in sentences
        ]
        for way, realize in WAYS.items()
    }


def morphology_results(data: Path) -> list[tuple[str, str]]:
    with gzip.open(data / "morphology" / "english_dev.tsv.gz", "rt", encoding="utf-8") as lines:
        rows = [line.rstrip("\n").split("\t") for line in lines]
    return [(form, ENGLISH.inflect(lemma, "VERB", **VERB_FORMS[tag])) for lemma, form, tag in rows]


def misses(results: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(wanted, got) for wanted, got in results if words(wanted) != words(got)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--misses", action="store_true", help="print what was not regenerated")
    args = parser.parse_args()
    measured = treebank_results(args.data) | {"verb forms": morphology_results(args.data)}
    for name, results in measured.items():
        missed = misses(results)
        print(f"{name}: {1 - len(missed) / len(results):.1%} of {len(results):,}")
        for wanted, got in missed if args.misses else ():
            print(f"  - {wanted}\n  + {got}")


if __name__ == "__main__":
    main()
