"""One evaluation: every measure, on the whole set and on its parts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from statistics import fmean

from sentplan.errors import InputError
from sentplan.evaluation.overlap import Overlap, Rows, nist
from sentplan.evaluation.report import Interval, Report, Scores, Worst
from sentplan.evaluation.slots import slot_errors
from sentplan.evaluation.variety import measure_variety
from sentplan.extras import needs_extra
from sentplan.formats.corpora import Example, grouped
from sentplan.lexicon.sources import DEFAULT_LANGUAGE, LexiconLike, open_lexicon
from sentplan.meaning import ASKED, Meaning
from sentplan.mining.alignment import Aligner
from sentplan.realization import language

with needs_extra("eval"):
    import numpy as np

LONG_TEXT = 100
"""Characters, in the mean reference."""


def evaluate(
    outputs: Iterable[str],
    examples: Iterable[Example],
    *,
    lang: str | None = None,
    lexicon: LexiconLike | None = None,
    train: Iterable[Example] | None = None,
    pool: bool = False,
    slots: bool = True,
    resamples: int = 1000,
    worst: int = 10,
) -> Report:
    """Score one output for each example.

    With `pool`, a meaning that stands in several rows is scored once, against all of their
    references. `train` tells seen from unseen. Slots are looked for as themselves, in the wordings
    of `lexicon`, and in the paraphrases of `train`, or else of the references.
    """
    texts, rows = [str(output) for output in outputs], list(examples)
    _check(texts, rows, resamples, worst)
    lines = _first_lines(rows) if pool else list(range(len(rows)))
    texts, rows = [texts[line] for line in lines], grouped(rows) if pool else rows
    training = None if train is None else list(train)
    aligner = None
    if slots:
        known = None if lexicon is None else open_lexicon(lexicon, lang)
        code = known.lang if known is not None else lang or DEFAULT_LANGUAGE
        aligner = Aligner.trained(language(code), training or rows, known)

    scorer = _Scorer(texts, rows, aligner)
    splits = _splits(texts, rows, training)
    return Report(
        protocol=_protocol(rows, pool),
        overall=scorer.scores(range(len(rows))),
        splits={name: scorer.scores(members) for name, members in splits.items() if members},
        intervals=scorer.intervals(resamples) if resamples else {},
        variety=measure_variety(texts),
        worst=tuple(scorer.worst(lines)[:worst]) if worst else (),
    )


class _Scorer:
    def __init__(self, texts: list[str], rows: list[Example], aligner: Aligner | None) -> None:
        self._texts, self._references = texts, [row.references for row in rows]
        self._measures: dict[str, Callable[[Rows], float]] = {}
        if all(self._references):
            self._measures["bleu"] = Overlap.bleu(texts, self._references).score
            self._measures["chrf"] = Overlap.chrf(texts, self._references).score
        self._errors = [
            slot_errors(row.meaning, aligner.align(row.meaning, text))
            for text, row in zip(texts, rows, strict=True)
            if aligner
        ]
        self._counts = np.array([(errors.total, errors.slots) for errors in self._errors])
        if aligner:
            self._measures["slot_error_rate"] = self._slot_error_rate

    def scores(self, members: Sequence[int]) -> Scores:
        figures = {name: measure(members) for name, measure in self._measures.items()}
        texts = [self._texts[at] for at in members]
        references = [self._references[at] for at in members]
        return Scores(
            len(members),
            figures.get("bleu"),
            figures.get("chrf"),
            nist(texts, references) if "bleu" in figures else None,
            figures.get("slot_error_rate"),
            sum(self._errors[at].total > 0 for at in members) if self._errors else None,
        )

    def intervals(self, resamples: int) -> dict[str, Interval]:
        random, size = np.random.default_rng(0), len(self._texts)
        draws = (random.integers(size, size=size) for _ in range(resamples))
        figures = [[measure(draw) for measure in self._measures.values()] for draw in draws]
        bounds = np.percentile(figures, [2.5, 97.5], axis=0).T.tolist()
        return {name: Interval(*pair) for name, pair in zip(self._measures, bounds, strict=True)}

    def worst(self, lines: Sequence[int]) -> list[Worst]:
        """The most slot errors first, and then the least overlap."""
        chrf = self._measures.get("chrf")
        outputs = [
            Worst(
                line + 1,
                self._texts[at],
                next(iter(self._references[at]), None),
                chrf([at]) if chrf else None,
                self._errors[at].describe() if self._errors else (),
            )
            for at, line in enumerate(lines)
        ]
        judged = [output for output in outputs if output.problems or output.chrf is not None]
        return sorted(judged, key=lambda output: (-len(output.problems), output.chrf))

    def _slot_error_rate(self, members: Rows) -> float:
        errors, slots = self._counts[members].sum(axis=0).tolist()
        return float(100 * errors / max(slots, 1))


def _check(texts: list[str], rows: list[Example], resamples: int, worst: int) -> None:
    if not rows:
        raise InputError("There are no examples to score. Check the corpus and its format.")
    if len(texts) != len(rows):
        raise InputError(
            f"There are {len(texts)} outputs for {len(rows)} rows. Give one line for each row."
        )
    if min(resamples, worst) < 0:
        raise InputError("The numbers of resamples and of worst outputs cannot be negative.")
    bare = [row for row in rows if not row.references]
    if 0 < len(bare) < len(rows):
        raise InputError(
            f"{bare[0].file or 'The corpus'}, row {bare[0].row + 1}, has no reference. "
            "Give references for every row, or for none."
        )


def _first_lines(rows: Sequence[Example]) -> list[int]:
    firsts: dict[Meaning, int] = {}
    for line, row in enumerate(rows):
        firsts.setdefault(row.meaning, line)
    return list(firsts.values())


def _splits(
    texts: Sequence[str], rows: Sequence[Example], train: Sequence[Example] | None
) -> dict[str, list[int]]:
    splits: dict[str, list[int]] = {"seen": [], "unseen": [], "short": [], "long": []}
    known = {kind_of(example) for example in train or ()}
    for at, (text, row) in enumerate(zip(texts, rows, strict=True)):
        if train is not None:
            splits["seen" if kind_of(row) in known else "unseen"].append(at)
        # References decide, so that every system is split alike.
        length = fmean(map(len, row.references or (text,)))
        splits["long" if length > LONG_TEXT else "short"].append(at)
    return splits


def kind_of(example: Example) -> object:
    """What makes an example seen: its category, or else its acts and slots without values."""
    return example.category or frozenset(
        (
            act.domain,
            act.name,
            act.subject is None,
            frozenset((fact.relation, fact.value == ASKED) for fact in act.facts),
        )
        for act in example.meaning.acts
    )


def _protocol(rows: Sequence[Example], pool: bool) -> str:
    mean = fmean(len(row.references) for row in rows)
    if not mean:
        return "There are no references."
    unit = "distinct meaning" if pool else "row"
    return f"Scored in lower case, once a {unit}, against {mean:.1f} references on average."
