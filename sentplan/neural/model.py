"""A trained network behind `say`."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from sentplan.errors import InputError, ModelError, SentplanError
from sentplan.files import StrPath
from sentplan.lexicon.sources import LexiconLike
from sentplan.meaning import Meaning
from sentplan.meaning.reading import MeaningLike, read_meaning
from sentplan.neural import storage
from sentplan.neural.choice import Chooser
from sentplan.neural.networks.base import Network
from sentplan.neural.networks.trainer import search_all
from sentplan.neural.pipeline.frames import Frame
from sentplan.neural.pipeline.pipeline import Pipeline
from sentplan.neural.pipeline.values import items_of
from sentplan.neural.samples import Hypothesis
from sentplan.planning import Generator, Utterance, load

MOST_FACTS = 30
"""A larger meaning goes straight to the grammar: no network here has learned texts so long."""


class NeuralGenerator:
    """Says what a network writes where the guard accepts it, and else what the grammar does."""

    def __init__(self, network: Network, pipeline: Pipeline, *, guard: bool = True) -> None:
        self.network, self.pipeline = network, pipeline
        self.generator = pipeline.generator
        self.chooser = Chooser(pipeline, guarded=guard)

    def say(self, meaning: MeaningLike, *, seed: int | None = None) -> Utterance:
        """The best accepted text, or with a seed another one. `.backend` tells who wrote it."""
        if seed is None:
            return next(self._utterances(meaning))
        choices = self.alternatives(meaning, self.network.settings.beam)
        return random.Random(seed).choice(choices)

    def alternatives(self, meaning: MeaningLike, n: int = 10) -> list[Utterance]:
        """Distinct accepted texts, best first, or the grammar's one text where there are none."""
        if n < 1:
            raise InputError(f"Cannot give {n} alternatives. Ask for one or more.")
        return list(islice(self._utterances(meaning), n))

    def say_all(self, meanings: Iterable[MeaningLike]) -> list[Utterance | SentplanError]:
        """Decode in batches. A meaning that cannot be said has its error in its place."""
        framed: list[tuple[Meaning, Frame | None] | SentplanError] = []
        for given in meanings:
            try:
                framed.append(self.framed(given))
            except SentplanError as error:
                framed.append(error)
        beams = iter(self._search([one[1] for one in framed if isinstance(one, tuple)]))
        said: list[Utterance | SentplanError] = []
        for one in framed:
            try:
                said.append(
                    next(self.chooser.utterances(*one, next(beams)))
                    if isinstance(one, tuple)
                    else one
                )
            except SentplanError as error:
                said.append(error)
        return said

    def _utterances(self, given: MeaningLike) -> Iterator[Utterance]:
        meaning, frame = self.framed(given)
        return self.chooser.utterances(meaning, frame, self._search([frame])[0])

    def framed(self, given: MeaningLike) -> tuple[Meaning, Frame | None]:
        """The meaning, and the network's input if the network is to have a go at it."""
        meaning = read_meaning(given)
        size = len(meaning.acts) + sum(len(items_of(fact.value)) for fact in meaning.facts)
        # The guard checks facts, and would notice neither a wrong act nor a lost link.
        is_new = any(act.name not in self.pipeline.acts for act in meaning.acts)
        if is_new or meaning.links or size > MOST_FACTS:
            return meaning, None
        return meaning, self.pipeline.frame(meaning)

    def _search(self, frames: Sequence[Frame | None]) -> list[list[Hypothesis]]:
        found = iter(search_all(self.network, [frame.source for frame in frames if frame]))
        return [next(found) if frame else [] for frame in frames]


def load_model(
    path: StrPath,
    grammar: Generator | LexiconLike,
    *,
    guard: bool = True,
    device: str | None = None,
    beam: int | None = None,
    constrained: bool | None = None,
) -> NeuralGenerator:
    """The model in a folder that `train` wrote, with the generator or lexicon to fall back on."""
    changes = {"beam": beam, "constrained": constrained}
    stored = storage.read_model(path, device, **{k: v for k, v in changes.items() if v is not None})
    if not isinstance(grammar, Generator):
        grammar = load(grammar, lang=stored.lang)
    if grammar.language.code != stored.lang:
        raise ModelError(
            f"{path} speaks {stored.lang!r}, and the lexicon {grammar.language.code!r}. "
            "Use a lexicon in the model's language."
        )
    pipeline = Pipeline(stored.network.settings, grammar, stored.pipeline)
    pipeline.scorer = stored.scorer
    return NeuralGenerator(stored.network, pipeline, guard=guard)
