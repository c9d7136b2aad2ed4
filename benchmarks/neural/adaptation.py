"""Scoring and plotting the MultiWOZ runs, beside a grammar learned from the same turns."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import sentplan
from benchmarks.neural.experiments import Run
from benchmarks.neural.outputs import free_texts, outputs_of, pipeline_of
from benchmarks.neural.preparing import generator
from benchmarks.neural.tables import fallbacks, markdown
from sentplan.evaluation.overlap import bleu
from sentplan.evaluation.scoring import kind_of
from sentplan.evaluation.slots import slot_errors
from sentplan.mining.alignment import Aligner
from sentplan.neural.samples import stray_placeholders

GRAMMAR = "learned grammar"


class Figures(NamedTuple):
    bleu: float
    slot_error_rate: float
    wrong_unseen: int
    unseen: int


class Judge:
    """Reads every system's texts for one target domain with one aligner."""

    def __init__(self, largest: Run) -> None:
        grammar = generator(largest.lexicon, largest.lang)
        self._aligner = Aligner.trained(grammar.language, largest.train, grammar.lexicon)

    def figures(self, run: Run, texts: Sequence[str]) -> Figures:
        assert run.start is not None
        seen = {kind_of(example) for example in (*run.start.train, *run.train)}
        errors, slots, wrong_unseen, unseen = 0, 0, 0, 0
        for example, text in zip(run.test, texts, strict=True):
            strays = stray_placeholders(text)
            for stray in strays:
                text = text.replace(stray, "")
            found = slot_errors(example.meaning, self._aligner.align(example.meaning, text))
            errors, slots = errors + found.total + len(strays), slots + found.slots
            if kind_of(example) not in seen:
                unseen += 1
                wrong_unseen += bool(found.total or strays or not text)
        score = bleu(texts, [example.references for example in run.test])
        return Figures(score, 100 * errors / slots, wrong_unseen, unseen)


def multiwoz(runs: Sequence[Run], folder: Path) -> str:
    cases: dict[str, dict[str, list[Run]]] = {}
    for run in runs:
        _, pair, size = run.name.split()
        cases.setdefault(pair, {}).setdefault(size, []).append(run)
    rows: list[Sequence[object]] = []
    curves: dict[str, dict[str, dict[int, Figures]]] = {}
    for pair, sizes in cases.items():
        judge = Judge(sizes["all"][0])
        for systems in sizes.values():
            for run in systems:
                pipeline = pipeline_of(run, folder)
                free, outputs = free_texts(run, folder, pipeline), outputs_of(run, folder, pipeline)
                raw = judge.figures(run, free)
                guarded = judge.figures(run, [output.guarded for output in outputs])
                system, size = run.name.split()[0], len(run.train)
                curves.setdefault(pair, {}).setdefault(system, {})[size] = raw
                rows.append(
                    (pair, size, system, *_cells(raw), *_cells(guarded), fallbacks(outputs))
                )
            learned = judge.figures(run, _learned_texts(run))
            curves[pair].setdefault(GRAMMAR, {})[size] = learned
            rows.append((pair, size, GRAMMAR, *_cells(learned), *[""] * 4))
    _plot(curves, folder / "adaptation.svg")
    headings = (
        "pair, turns, system, BLEU, slot errors %, wrong on unseen, "
        "guarded BLEU, guarded slot errors %, guarded wrong on unseen, fell back %"
    )
    return markdown(headings, rows)


def _cells(figures: Figures) -> tuple[object, ...]:
    return figures.bleu, figures.slot_error_rate, f"{figures.wrong_unseen}/{figures.unseen}"


def _learned_texts(run: Run) -> list[str]:
    assert run.start is not None
    lexicon = sentplan.learn([*run.start.train, *run.train], lang=run.lang, base=run.lexicon)
    grammar = sentplan.load(lexicon)
    texts = []
    for example in run.test:
        try:
            texts.append(grammar.say(example.meaning).text)
        except sentplan.SentplanError:
            texts.append("")
    return texts


def _plot(curves: dict[str, dict[str, dict[int, Figures]]], path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    measures = {
        "BLEU": lambda figures: figures.bleu,
        "slot errors, %": lambda figures: figures.slot_error_rate,
        "wrong outputs on unseen meanings, %": lambda one: 100 * one.wrong_unseen / one.unseen,
    }
    figure = Figure(figsize=(11, 9), layout="constrained")
    grid = figure.subplots(len(measures), len(curves), sharey="row", squeeze=False)
    for row, (label, measure) in zip(grid, measures.items(), strict=True):
        row[0].set_ylabel(label)
        for axes, (pair, systems) in zip(row, curves.items(), strict=True):
            for system, points in systems.items():
                axes.plot(list(points), list(map(measure, points.values())), "o-", label=system)
            axes.set(title=pair.replace(">", " → "), xlabel="target turns")
            axes.grid(alpha=0.3)
    figure.legend(*grid[0][0].get_legend_handles_labels(), loc="outside lower center", ncols=5)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "sentplan"}):
        figure.savefig(path, metadata={"Date": None})
