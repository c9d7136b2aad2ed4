"""`train`: from corpus files to a model's folder."""

from __future__ import annotations

import os
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from sentplan.errors import InputError, ModelError
from sentplan.files import StrPath, check_writable
from sentplan.formats.corpora import Example, read_corpus
from sentplan.formats.corpora.reading import Paths, language_of
from sentplan.lexicon import Lexicon
from sentplan.lexicon.sources import DEFAULT_LANGUAGE, LexiconLike
from sentplan.meaning import Ontology
from sentplan.mining.corpus.bases import default_base
from sentplan.neural import storage
from sentplan.neural.model import NeuralGenerator, load_model
from sentplan.neural.networks.building import choose_device, new_network
from sentplan.neural.networks.trainer import Epoch, Trainer
from sentplan.neural.pipeline.pipeline import Pipeline
from sentplan.neural.pipeline.recombining import recombined
from sentplan.neural.samples import Sample
from sentplan.neural.settings import Settings, choose_settings
from sentplan.planning import Generator, load
from sentplan.realization import Language, language
from sentplan.realization.forms import train_scorer

_HELD_OUT_SHARE = 0.08
_MOST_HELD_OUT = 600
_RARE = 5
# A corpus may say "Goodbye" a thousand times. More copies of one sample only cost time.
_MOST_COPIES = 8
# What an adapted model must share with its start, whose weights it takes.
_ARCHITECTURE = ("backend", "output", "size", "attention", "layer_attention", "reranker")


class Prepared(NamedTuple):
    train: list[Sample]
    dev: list[Sample]
    left_out: int
    """The training texts that could not be taught."""


def train(
    corpus: Paths | Sequence[Example],
    folder: StrPath,
    *,
    format: str | None = None,
    backend: str = "seq2seq",
    lang: str | None = None,
    dev: Paths | Sequence[Example] | None = None,
    lexicon: LexiconLike | Generator | None = None,
    start: StrPath | None = None,
    resume: bool = False,
    device: str | None = None,
    progress: bool = False,
    report: Callable[[str], None] = lambda line: None,
    **settings: Any,
) -> NeuralGenerator:
    """Train a backend on files or examples, write it to `folder`, and return it.

    `start` names a trained model to adapt. `settings` are fields of `Settings`.
    """
    earlier = None if start is None else storage.read_model(start, "cpu")
    chosen = _settings(backend, settings, earlier)
    where = choose_device(device)
    generator, lang = lexicon, lang or language_of(format)
    if not (generator is None or isinstance(generator, Generator)):
        generator = load(generator, lang=lang)
    spoken = generator.language if generator else language(lang or DEFAULT_LANGUAGE)
    if earlier and earlier.lang != spoken.code:
        raise ModelError(
            f"{start} speaks {earlier.lang!r}, not {spoken.code!r}. Name its language."
        )
    examples = _examples(corpus, format, spoken, report)
    dev_examples = None if dev is None else _examples(dev, format, spoken, report)
    generator = generator or default_generator(examples, spoken.code)
    folder = storage.make_folder(folder)
    check_writable(folder / storage.WEIGHTS)

    pipeline = Pipeline(chosen, generator, earlier.pipeline if earlier else None)
    prepared = prepare(pipeline, examples, dev_examples)
    report(
        f"Training on {len(prepared.train):,} texts, with {len(prepared.dev):,} to stop early. "
        f"{prepared.left_out:,} were left out: they add or omit a fact, or are too long."
    )
    network = new_network(
        chosen, prepared.train + prepared.dev, earlier.network if earlier else None
    )
    trainer = Trainer(network.to(where), prepared.train, prepared.dev)
    checkpoint = folder / storage.CHECKPOINT
    if resume and checkpoint.is_file():
        trainer.resume(checkpoint)
        report(f"Resuming after epoch {len(trainer.history)}.")
    elif resume:
        report(f"There is no checkpoint in {folder}, so training starts afresh.")
    history = trainer.run(checkpoint, progress=progress, on_epoch=lambda e: report(_progress(e)))

    scorer = None
    if chosen.slot_forms == "lstm":
        texts = [text for example in examples for text in example.references]
        scorer = train_scorer("lstm", texts, seed=chosen.seed, progress=progress)
    summary = {"device": where.type, "epochs": [epoch._asdict() for epoch in history]}
    model = storage.Stored(network, spoken.code, pipeline.stored(), summary, scorer)
    storage.write_model(folder, model)
    checkpoint.unlink(missing_ok=True)
    return load_model(folder, generator, device=device)


def default_generator(examples: Sequence[Example], lang: str) -> Generator:
    """The bundled lexicon that suits the corpus, or an empty open one."""
    base = default_base(examples, lang)
    return load(Lexicon("corpus", lang, Ontology(open=True), ()) if base is None else base)


def prepare(
    pipeline: Pipeline, examples: Sequence[Example], dev: Sequence[Example] | None = None
) -> Prepared:
    """Teach the pipeline, and make the samples. With no `dev`, some inputs are held out."""
    settings, corpus = pipeline.settings, pipeline.learn(examples)
    samples = pipeline.samples(corpus)
    copies: Counter[Sample] = Counter()
    kept = []
    for sample in samples:
        copies[sample] += 1
        if copies[sample] <= _MOST_COPIES:
            kept.append(sample)
    if dev is None:
        kept, held_out = _hold_out(kept, settings.seed)
    else:
        held_out = pipeline.samples(pipeline.align(dev))
    if not kept or not held_out:
        raise InputError(
            f"Too few of the {'dev' if kept and dev else 'training'} texts say all values of their "
            "meaning. Give more texts, and check the format, the language and the lexicon."
        )
    count = int(settings.recombine * len(examples))
    kept += pipeline.samples(
        pipeline.admit(recombined(examples, pipeline.generator, count, settings.seed))
    )
    return Prepared(kept, held_out, len(corpus) - len(samples))


def _hold_out(samples: list[Sample], seed: int) -> tuple[list[Sample], list[Sample]]:
    """A rare input leaves with all its texts, and a text with its copies, so that dev is new."""
    counts = Counter(sample.source for sample in samples)
    groups: dict[object, list[Sample]] = {}
    for sample in samples:
        key = sample.source if counts[sample.source] <= _RARE else sample
        groups.setdefault(key, []).append(sample)
    wanted = min(_MOST_HELD_OUT, _HELD_OUT_SHARE * len(samples))
    kept: list[Sample] = []
    held_out: list[Sample] = []
    for group in random.Random(seed).sample(list(groups.values()), len(groups)):
        (held_out if len(held_out) < wanted and len(group) <= _RARE else kept).extend(group)
    # A corpus of a few common patterns can spare none of them.
    return kept, held_out or kept


def _settings(backend: str, changes: dict[str, Any], earlier: storage.Stored | None) -> Settings:
    if earlier is None:
        return choose_settings(backend, changes)
    stored = asdict(earlier.network.settings)
    chosen = choose_settings(backend, {**stored, **changes})
    for name in _ARCHITECTURE:
        if getattr(chosen, name) != stored[name]:
            raise ModelError(
                f"The model to adapt has {name}={stored[name]!r}, not {getattr(chosen, name)!r}. "
                "Keep that setting, or train afresh."
            )
    return chosen


def _examples(
    corpus: Paths | Sequence[Example],
    format: str | None,
    spoken: Language,
    report: Callable[[str], None],
) -> list[Example]:
    given = [corpus] if isinstance(corpus, str | os.PathLike) else list(corpus)
    examples = [one for one in given if isinstance(one, Example)]
    if paths := [one for one in given if not isinstance(one, Example)]:
        if format is None:
            raise InputError("The corpus is a file. Name its format.")
        examples += read_corpus(
            paths,
            format,
            lang=spoken.code,
            encodings=spoken.encodings,
            on_bad_row=lambda row: report(f"Skipped {row}"),
        )
    if not any(example.references for example in examples):
        raise InputError("The corpus has no texts to learn from. Give each meaning a reference.")
    return examples


def _progress(epoch: Epoch) -> str:
    return (
        f"Epoch {epoch.number}: training loss {epoch.train_loss:.3f}, "
        f"dev loss {epoch.dev_loss:.3f}, {epoch.seconds:.0f} s"
    )
