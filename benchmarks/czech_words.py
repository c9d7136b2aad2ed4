"""Czech inflection, with and without MorphoDiTa: `python -m benchmarks.czech_words [--data DIR]`.

The guessing rules were written with the towns file at hand, so `other towns`, which it lacks,
is the fairer measure. Their locatives are model-labelled.
"""

from __future__ import annotations

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import sentplan
from benchmarks import czech_data
from sentplan.realization import Language
from sentplan.realization.grammar import read_table
from sentplan.tree import features

UNIMORPH = {
    **{case.upper(): {"case": case} for case in ("Nom", "Gen", "Dat", "Acc", "Voc", "Ins")},
    **{gender.upper(): {"gender": gender} for gender in ("Masc", "Fem", "Neut")},
    **{person: {"person": person} for person in "123"},
    "ESS": {"case": "Loc"},
    "SG": {"number": "Sing"},
    "PL": {"number": "Plur"},
    "ANIM": {"animacy": "Anim"},
    "INAN": {"animacy": "Inan"},
    "IMP": {"mood": "Imp"},
    "COND": {"mood": "Cnd"},
    "PST": {"tense": "Past"},
    "FUT": {"tense": "Fut"},
    "PASS": {"voice": "Pass"},
    "ACT": {"tense": "Past"},
    "FORM": {"polite": "Form"},
    "NFIN": {"verb_form": "Inf"},
    "V.PTCP": {"verb_form": "Part"},
    "V.CVB": {"verb_form": "Conv"},
}
_WARM_UP = 2000
POS = {"N": "NOUN", "ADJ": "ADJ"}


class Item(NamedTuple):
    groups: tuple[str, ...]
    lemma: str
    answers: list[str]
    options: dict[str, str]


def towns(data: Path, listed: set[str]) -> Iterator[Item]:
    known = czech_data.rows(data / "morphology/czech_towns.tsv.gz")[1:]
    others = read_table(Path(__file__).with_name("czech_other_towns.tsv"))
    for group, rows in (("towns", known), ("other towns", others)):
        for name, locatives in rows:
            is_listed = listed & set(name.replace("-", " ").split())
            groups = (group,) if is_listed else (group, f"{group}, no word among the listed names")
            yield Item(groups, name, locatives.split("|"), {"case": "Loc"})


def vocatives(data: Path, listed: set[str]) -> Iterator[Item]:
    for kind, name, vocative in czech_data.rows(data / "morphology/czech_vocatives.tsv.gz")[1:]:
        unlisted = () if name.capitalize() in listed else ("vocatives, not among the listed names",)
        yield Item(
            ("vocatives", f"vocatives, {kind}", *unlisted), name, [vocative], {"case": "Voc"}
        )
        yield Item(
            ("vocatives, capitalised",), name.capitalize(), [vocative.capitalize()], {"case": "Voc"}
        )


def wiktionary(data: Path, split: str) -> Iterator[Item]:
    for lemma, form, tags in czech_data.rows(data / f"morphology/czech_{split}.tsv.gz"):
        pos = POS.get(tags.partition(";")[0], "VERB")
        options = {"pos": pos}
        for tag in tags.split(";"):
            options |= UNIMORPH.get(tag, {})
        declined = () if pos == "VERB" else (f"czech_{split}, nouns and adjectives",)
        yield Item((f"czech_{split}", f"czech_{split}, {pos}", *declined), lemma, [form], options)


def score(cs: Language, items: list[Item], show: str | None) -> Counter[str]:
    right: Counter[str] = Counter()
    for item in items:
        try:
            got = cs.inflect(item.lemma, **item.options)
        except sentplan.SentplanError as error:
            got = str(error)
        if got in item.answers:
            right.update(item.groups)
        elif show in item.groups:
            print(item.lemma, *item.options.values(), got, "|".join(item.answers), sep="\t")
    return right


def speed(cs: Language) -> Iterator[str]:
    """Names that no cache has seen, built from syllables."""
    chance = random.Random(0)
    syllables = [consonant + vowel for consonant in "bdhklmnprstvz" for vowel in "aeiou"]
    endings = ["ov", "ice", "ín", "ka", "any", "ec", "no", "a", "ek", "r"]
    locative = features(Case="Loc")
    for label, first in (("one word", [""]), ("two words", ["Dolní ", "Hotel ", "Horní "])):
        names = [
            chance.choice(first)
            + "".join(chance.choices(syllables, k=3)).title()
            + chance.choice(endings)
            for _ in range(40_000)
        ]
        # The tables are indexed as they are first needed.
        for name in names[:_WARM_UP]:
            cs.morphology.shape(name)
        del names[:_WARM_UP]
        start = time.process_time()
        for name in names:
            cs.morphology.shape(name)
            cs.morphology.inflect(name, locative)
        each = (time.process_time() - start) / len(names) * 1e6
        yield f"Shape and locative of a new name, {label}: {each:.1f} µs"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=czech_data.DEFAULT_DATA)
    parser.add_argument("--split", default="dev", choices=("dev", "train"))
    parser.add_argument("--show", metavar="ROW", help="print the errors of this row of the table")
    parser.add_argument("--show-morphodita", metavar="ROW", help="the same, with the dictionary")
    args = parser.parse_args()
    cs = sentplan.language("cs")
    listed = {
        row[0] for name in ("names", "people") for row in cs.table(f"morphology/tables/{name}")
    }
    items = [
        *towns(args.data, listed),
        *vocatives(args.data, listed),
        *wiktionary(args.data, args.split),
    ]
    sizes = Counter(group for item in items for group in item.groups)
    with_dictionary = sentplan.language("cs", morphodita=args.data / czech_data.DICTIONARY)
    alone = score(cs, items, args.show)
    helped = score(with_dictionary, items, args.show_morphodita)
    print("| Set | Items | Rules alone | With MorphoDiTa |\n|---|---|---|---|")
    for group, size in sorted(sizes.items()):
        print(f"| {group} | {size} | {alone[group] / size:.1%} | {helped[group] / size:.1%} |")
    print(*speed(cs), sep="\n")


if __name__ == "__main__":
    main()
