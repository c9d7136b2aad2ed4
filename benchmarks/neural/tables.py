"""Scoring each experiment, as Markdown tables."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean

from benchmarks.neural import jobs
from benchmarks.neural.experiments import HELD_OUT_CATEGORIES, Run
from benchmarks.neural.outputs import Output, free_texts, outputs_of, pipeline_of, result_of
from benchmarks.neural.preparing import file_name
from sentplan.evaluation.overlap import Overlap, bleu, chrf
from sentplan.evaluation.scoring import LONG_TEXT
from sentplan.realization.forms import train_scorer


def markdown(headings: str, rows: Iterable[Sequence[object]]) -> str:
    def line(cells: Iterable[object]) -> str:
        texts = (f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in cells)
        return f"| {' | '.join(texts)} |"

    names = headings.split(", ")
    return "\n".join([line(names), line(["---"] * len(names)), *map(line, rows)])


def fallbacks(outputs: Sequence[Output]) -> float:
    return 100 * fmean(output.fell_back for output in outputs)


def first_accepted(outputs: Sequence[Output]) -> float:
    return 100 * fmean(one.raw == one.guarded and not one.fell_back for one in outputs)


def training(run: Run, folder: Path) -> str:
    result = result_of(run, folder)
    seconds = sum(epoch[-1] for epoch in result["epochs"])
    return f"{len(result['epochs'])} epochs, {seconds:.0f} s, {result['device']}"


def cs_rest(runs: Sequence[Run], folder: Path) -> str:
    references = [example.references for example in runs[0].test]
    language_model = train_scorer(
        "lstm", [text for one in runs[0].train for text in one.references]
    )
    rows = []
    for run in runs:
        for forms in ("frequent", "lstm", "grammar"):
            pipeline = pipeline_of(run, folder, slot_forms=forms)
            pipeline.scorer = language_model if forms == "lstm" else None
            free, outputs = free_texts(run, folder, pipeline), outputs_of(run, folder, pipeline)
            texts = (
                free,
                [one.raw for one in outputs],
                [o.guarded for o in outputs],
            )
            scores = [bleu(own, references) for own in texts]
            shares = first_accepted(outputs), fallbacks(outputs)
            rows.append((run.name, forms, *scores, *shares, training(run, folder)))
    alone = bleu([output.draft for output in outputs], references)
    headings = (
        "input and output, slot forms, BLEU free search, BLEU raw, BLEU guarded, "
        "first accepted %, fell back %, training"
    )
    return f"{markdown(headings, rows)}\n\nThe grammar alone: BLEU {alone:.1f}."


def webnlg_2017(runs: Sequence[Run], folder: Path) -> str:
    test = runs[0].test
    references = [example.references for example in test]
    held_out = [example.category in HELD_OUT_CATEGORIES for example in test]
    long = [fmean(map(len, texts)) > LONG_TEXT for texts in references]
    parts = [
        [at for at in range(len(test)) if held_out[at] == unseen and long[at] in lengths]
        for unseen in (False, True)
        for lengths in ((False, True), (False,), (True,))
    ]
    rows = []
    for run in runs:
        outputs = outputs_of(run, folder, pipeline_of(run, folder))
        raw = Overlap.bleu([output.raw for output in outputs], references)
        guarded = Overlap.bleu([output.guarded for output in outputs], references)
        wholes = parts[0], parts[3]
        fell = [fallbacks([outputs[at] for at in part]) for part in wholes]
        figures = [*map(raw.score, parts), *map(guarded.score, wholes), *fell]
        rows.append((run.name, *figures, training(run, folder)))
    alone = Overlap.bleu([output.draft for output in outputs], references)
    rows.append(("the grammar alone", *map(alone.score, parts), *[""] * 5))
    headings = (
        "input, seen, short, long, held out, short, long, guarded seen, guarded held out, "
        "fell back % seen, fell back % held out, training"
    )
    return markdown(headings, rows)


def webnlg_2020(runs: Sequence[Run], folder: Path) -> str:
    (run,) = runs
    (job,) = jobs.read(folder / "jobs" / file_name(run))
    references = [example.references for example in run.test]
    outputs = outputs_of(run, folder, pipeline_of(run, folder))
    systems = {
        "the grammar's draft, as the model read it": [tokens[0] for tokens, *_ in job["test"]],
        "the grammar": [output.draft for output in outputs],
        "rewritten, raw": [output.raw for output in outputs],
        "rewritten, guarded": [output.guarded for output in outputs],
    }
    rows = [(name, bleu(own, references), chrf(own, references)) for name, own in systems.items()]
    return (
        f"{markdown('text, BLEU, chrF++', rows)}\n\nThe guard accepted the first candidate for "
        f"{first_accepted(outputs):.1f}% and fell back for {fallbacks(outputs):.1f}%. "
        f"Training: {training(run, folder)}."
    )
