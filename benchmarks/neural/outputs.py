"""From a run's raw beams to its texts, with the guard off and on."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.neural import jobs
from benchmarks.neural.experiments import Run
from benchmarks.neural.preparing import file_name, generator
from sentplan.errors import SentplanError
from sentplan.neural.choice import Chooser
from sentplan.neural.pipeline.pipeline import Pipeline
from sentplan.neural.samples import Hypothesis
from sentplan.planning import Utterance

_read = lru_cache(maxsize=4)(jobs.read)


class Output(NamedTuple):
    raw: str
    """The network's first candidate."""
    guarded: str
    fell_back: bool
    draft: str


def result_of(run: Run, folder: Path) -> dict[str, Any]:
    return _read(folder / "results" / file_name(run))[run.name]


def pipeline_of(run: Run, folder: Path, **changes: Any) -> Pipeline:
    stored = _read(folder / "pipelines" / file_name(run))[run.name]
    return Pipeline(replace(run.settings, **changes), generator(run.lexicon, run.lang), stored)


def outputs_of(run: Run, folder: Path, pipeline: Pipeline) -> list[Output]:
    """Also writes them beside the results, for reading."""
    chooser, beams = Chooser(pipeline), result_of(run, folder)["beams"]
    outputs, lines = {}, []
    for example, found in zip(run.test, beams.get("constrained", beams["free"]), strict=True):
        meaning = example.meaning
        if meaning in outputs:
            continue
        beam = [Hypothesis(tuple(tokens), score) for tokens, score in found]
        frame, draft = pipeline.frame(meaning), chooser.draft(meaning)
        raw = next(chooser.candidates(frame, beam))[0] if beam else ""
        try:
            said = next(chooser.utterances(meaning, frame, beam))
        except SentplanError as error:
            said = Utterance("", (), meaning, notes=[str(error)])
        drafted = draft.text if isinstance(draft, Utterance) else ""
        outputs[meaning] = Output(raw, said.text, said.backend == "grammar", drafted)
        lines += [f"{example.row} ref: {example.references[0]}", said.text, *said.notes[:2], ""]
    reading = folder / "texts" / f"{run.name} {pipeline.settings.slot_forms}.txt"
    reading.parent.mkdir(exist_ok=True)
    reading.write_text("\n".join(lines), "utf-8")
    return [outputs[example.meaning] for example in run.test]


def free_texts(run: Run, folder: Path, pipeline: Pipeline) -> list[str]:
    """The first candidates of the unconstrained search, with no guard."""
    chooser, texts = Chooser(pipeline), []
    for example, found in zip(run.test, result_of(run, folder)["beams"]["free"], strict=True):
        beam = [Hypothesis(tuple(tokens), score) for tokens, score in found]
        candidates = chooser.candidates(pipeline.frame(example.meaning), beam)
        texts.append(next((text for text, _ in candidates), ""))
    return texts
