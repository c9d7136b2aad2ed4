"""Prepare, train and score the neural experiments. The stages may run on different machines."""

from __future__ import annotations

import argparse
import json
from fnmatch import fnmatch
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from benchmarks.neural.experiments import Run

DEFAULT_DATA = Path(__file__).parents[3] / "shared" / "data"
EXPERIMENTS = ("cs-rest", "multiwoz", "webnlg-2017", "webnlg-2020")
STAGES = ("prepare", "train", "score", "corrupt")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.neural", description=__doc__)
    parser.add_argument("experiment", choices=EXPERIMENTS)
    parser.add_argument("--data", type=Path, default=DEFAULT_DATA)
    parser.add_argument("--work", type=Path, default=Path("build/neural"), help="for all files")
    parser.add_argument("--stages", nargs="+", choices=STAGES, default=STAGES[:3])
    parser.add_argument("--only", default="*", help="a pattern for the names of the job files")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--set", type=json.loads, default={}, help="settings to change, as JSON")
    parser.add_argument("--sample", type=int, help="train and test on at most so many rows each")
    args = parser.parse_args()
    folder, pattern = args.work / args.experiment, f"{args.only}.json.gz"

    if "prepare" in args.stages:
        from benchmarks.neural.preparing import prepare_jobs

        prepare_jobs(_runs(args, pattern), folder)
    if "train" in args.stages:
        from benchmarks.neural.jobs import run_job

        for job in sorted((folder / "jobs").glob(pattern)):
            run_job(job, folder / "results" / job.name, args.device, args.set)
    if "score" in args.stages:
        from benchmarks.neural import adaptation, tables

        scorers = (tables.cs_rest, adaptation.multiwoz, tables.webnlg_2017, tables.webnlg_2020)
        score = scorers[EXPERIMENTS.index(args.experiment)]
        print(score(_runs(args, pattern), folder))
    if "corrupt" in args.stages:
        from benchmarks.neural.corruption import corruption

        print(corruption(_runs(args, pattern), folder))


def _runs(args: argparse.Namespace, pattern: str) -> list[Run]:
    from benchmarks.neural import experiments
    from benchmarks.neural.preparing import file_name

    runs = experiments.EXPERIMENTS[args.experiment](args.data)
    chosen = [run for run in runs if fnmatch(file_name(run), pattern)]
    return [experiments.sampled(run, args.sample) for run in chosen] if args.sample else chosen


main()
