"""Czech form choice: `python -m benchmarks.czech_forms [--data DIR] [--scorers] [--hf NAME]...`.

`fill` is measured on CS-Rest dev, on UD Czech CAC test and on written templates, none of which
the bundled scorer was trained on. `--scorers` also trains and compares the other scorers.
"""

from __future__ import annotations

import argparse
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import quantiles

import sentplan
from benchmarks import czech_data
from benchmarks.czech_data import Mention
from sentplan.realization import Language
from sentplan.realization.forms import Candidate, Gap, Scorer, load_scorer, train_scorer
from sentplan.realization.grammar import read_table

PRETRAINED_SAMPLE = 14
"""A pretrained model is slow, so it is scored on every 14th mention."""


class GrammarAlone(Scorer):
    """The grammar lists the form that it expects first."""

    def scores(self, left: str, gap: Gap, right: str) -> list[float]:
        return [0.0] * len(gap.candidates)


def written_mentions() -> Iterator[Mention]:
    for sentence, lemma in read_table(Path(__file__).with_name("czech_templates.tsv")):
        left, _, rest = sentence.partition("[")
        gold, _, right = rest.partition("]")
        yield Mention(left, lemma, gold, right)


def filled(cs: Language, mention: Mention) -> str:
    """What `fill` puts in the field: the text less the words on each side."""
    left, right = (
        side.replace("{", "{{").replace("}", "}}") for side in (mention.left, mention.right)
    )
    text = cs.fill(f"{left}{{x}}{right}", x=mention.lemma)
    # The preposition before the field may have changed its length, but not the count of words.
    words = len(mention.left.split(" ")) - 1
    rest = text.split(" ", words)[words].removeprefix(mention.left.rpartition(" ")[2])
    return rest.removesuffix(mention.right)


def among_listed(cs: Language, scorer: Scorer, mention: Mention) -> str:
    """The corpus's own candidates, narrowed by the grammar wherever it knows the lemma."""
    filling = cs.module("morphology.filling")
    gap = filling.gap_for(
        cs.morphology.phrase(mention.lemma), mention.left, mention.right, any_number=True
    )
    listed = {form.lower() for form in mention.candidates}
    kept = tuple([one for one in gap.candidates if one.text.lower() in listed])
    if not kept:
        return unaided(scorer, mention)
    return scorer.best(mention.left, gap._replace(candidates=kept), mention.right)


def unaided(scorer: Scorer, mention: Mention) -> str:
    return scorer.best(mention.left, Gap(tuple(map(Candidate, mention.candidates))), mention.right)


def accuracy(
    mentions: Sequence[Mention], choose: Callable[[Mention], str], show: bool = False
) -> str:
    right = 0
    for mention in mentions:
        form = choose(mention)
        if form.lower() == mention.gold.lower():
            right += 1
        elif show:
            print(f"{mention.left[-70:]}[{form} / {mention.gold}]{mention.right[:50]}")
    return f"{right / len(mentions):.1%}"


def report_fill(data: Path, texts: Sequence[Path], show: str | None) -> None:
    cs = sentplan.language("cs")
    others = [
        sentplan.language("cs", scorer=GrammarAlone()),
        sentplan.language("cs", morphodita=data / czech_data.DICTIONARY),
    ]
    sets = {"CS-Rest dev": czech_data.restaurant_mentions(data, "devel")}
    splits = ("test",)
    if show:
        sets["CS-Rest train"], splits = (
            czech_data.restaurant_mentions(data, "train"),
            ("test", "dev"),
        )
    for split in splits:
        sentences = czech_data.treebank(data, split)
        for kind in ("place", "person", "noun"):
            sets[f"CAC {split}, {kind}"] = list(czech_data.treebank_mentions(sentences, kind))
    sets["written templates"] = list(written_mentions())
    sets |= {path.name: list(czech_data.text_mentions(data, path)) for path in texts}
    print(
        "| `fill` on | Fields | Default | Grammar alone | With MorphoDiTa |\n|---|---|---|---|---|"
    )
    for name, mentions in sets.items():
        scores = [
            accuracy(
                mentions, lambda mention, one=one: filled(one, mention), one is cs and name == show
            )
            for one in (cs, *others)
        ]
        print(f"| {name} | {len(mentions)} | {' | '.join(scores)} |")


def report_scorers(data: Path, pretrained: Sequence[str]) -> None:
    cs = sentplan.language("cs")
    mentions = czech_data.restaurant_mentions(data, "devel")
    sentences = czech_data.restaurant_sentences(data)
    scorers = {
        "none": GrammarAlone(),
        "frequency": train_scorer("frequency", sentences),
        "lstm": train_scorer("lstm", sentences),
        "context (bundled)": cs.morphology.scorer,
        **{f"hf:{name}": load_scorer(f"hf:{name}") for name in pretrained},
    }
    print(
        "\n| Scorer | Mentions | Alone | After the grammar | ms a choice |\n|---|---|---|---|---|"
    )
    for name, scorer in scorers.items():
        sample = mentions[::PRETRAINED_SAMPLE] if name.startswith("hf:") else mentions
        # Two of them have nothing to go by without the grammar's tags.
        alone = (
            "-"
            if name.startswith(("none", "context"))
            else accuracy(sample, lambda one, by=scorer: unaided(by, one))
        )
        start = time.process_time()
        helped = accuracy(sample, lambda one, by=scorer: among_listed(cs, by, one))
        each = (time.process_time() - start) / len(sample) * 1000
        print(f"| {name} | {len(sample)} | {alone} | {helped} | {each:.2f} |", flush=True)


def report_speed(data: Path) -> None:
    """Run first, so that every word is new to the caches."""
    cs = sentplan.language("cs")
    start = time.process_time()
    cs.fill("{x} navštívil výstavu.", x="Petr Novák")
    print(
        f"First call, with tables and model loaded: {(time.process_time() - start) * 1000:.0f} ms"
    )
    times = []
    for mention in czech_data.treebank_mentions(czech_data.treebank(data, "test"), "noun"):
        start = time.process_time()
        filled(cs, mention)
        times.append((time.process_time() - start) * 1000)
    cuts = quantiles(times, n=20)
    print(f"One field in CAC: median {cuts[9]:.2f} ms, 95th percentile {cuts[18]:.2f} ms\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=czech_data.DEFAULT_DATA)
    parser.add_argument(
        "--text",
        type=Path,
        action="append",
        default=[],
        help="plain Czech text whose place names to fill",
    )
    parser.add_argument("--scorers", action="store_true")
    parser.add_argument("--hf", action="append", default=[], metavar="NAME")
    parser.add_argument(
        "--show", metavar="ROW", help="print the errors of this row; adds the training sets"
    )
    args = parser.parse_args()
    report_speed(args.data)
    report_fill(args.data, args.text, args.show)
    if args.scorers or args.hf:
        report_scorers(args.data, args.hf)


if __name__ == "__main__":
    main()
