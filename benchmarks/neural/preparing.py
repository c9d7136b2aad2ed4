"""From runs to jobs: the library's own pipeline makes the tokens."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

import sentplan
from benchmarks.neural import jobs
from benchmarks.neural.experiments import Run
from sentplan.neural.pipeline.pipeline import Pipeline
from sentplan.neural.training import prepare
from sentplan.planning import Generator


@cache
def generator(lexicon: str, lang: str) -> Generator:
    return sentplan.load(lexicon, lang=lang)


def file_name(run: Run) -> str:
    """Of the job that holds this run. Runs that adapt to one domain share theirs."""
    name = run.name.rpartition(" ")[0] if run.start else run.name
    return "".join(letter if letter.isalnum() else "-" for letter in name) + ".json.gz"


def prepare_jobs(runs: Iterable[Run], folder: Path) -> None:
    stages: dict[str, list[dict[str, Any]]] = {}
    pipelines: dict[str, dict[str, Any]] = {}
    for run in runs:
        name = file_name(run)
        if name not in stages:
            stages[name], pipelines[name] = [], {}
            if run.start:
                stages[name].append(_stage(run.start, pipelines[name]))
        stages[name].append(_stage(run, pipelines[name]))
        jobs.write(folder / "jobs" / name, stages[name])
        jobs.write(folder / "pipelines" / name, pipelines[name])


def _stage(run: Run, pipelines: dict[str, Any]) -> dict[str, Any]:
    earlier = pipelines[run.start.name] if run.start else None
    pipeline = Pipeline(run.settings, generator(run.lexicon, run.lang), earlier)
    train, dev, left_out = prepare(pipeline, run.train)
    pipelines[run.name] = pipeline.stored()
    print(f"{run.name}: {len(train)} texts, {len(dev)} held out, {left_out} left out", flush=True)
    test = [pipeline.frame(example.meaning).source for example in run.test]
    settings = asdict(run.settings)
    return {"name": run.name, "settings": settings, "train": train, "dev": dev, "test": test}
