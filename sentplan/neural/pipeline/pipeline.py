"""The one data pipeline of all backends."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from sentplan.errors import SentplanError
from sentplan.formats.corpora import Example
from sentplan.meaning import Meaning
from sentplan.mining.alignment import Aligner, Mention
from sentplan.neural.guard import Evidence, Guard
from sentplan.neural.guard.reading import Reading, value_of
from sentplan.neural.pipeline.forms import SlotForms
from sentplan.neural.pipeline.frames import ActFramer, Frame, spelled_relations
from sentplan.neural.pipeline.lemmas import Lemmatizer
from sentplan.neural.pipeline.templates import Templates
from sentplan.neural.pipeline.tokens import (
    Cut,
    proper_words,
    split,
    with_final_mark,
    without_opening_capitals,
)
from sentplan.neural.pipeline.triples import TripleFramer
from sentplan.neural.pipeline.values import Values
from sentplan.neural.samples import Sample, Source, Tokens
from sentplan.neural.settings import Settings
from sentplan.realization import language as load_language

if TYPE_CHECKING:
    from sentplan.planning import Generator
    from sentplan.realization.forms import Scorer

LONGEST_TARGET = 150
"""In tokens. A longer text is left out of training."""

# A mention less close than this recalls a value, as a surname does, and is no form of it.
_WHOLE_ENOUGH = 0.75
_SENTENCE_BREAK = re.compile(r"(?<=\w\w[.!?])\s+")


class Aligned(NamedTuple):
    meaning: Meaning
    reading: Reading


class Pipeline:
    """`stored` is what an earlier pipeline learned. More learning adds to it."""

    def __init__(
        self, settings: Settings, generator: Generator, stored: Mapping[str, Any] | None = None
    ) -> None:
        stored = stored or {}
        self.settings, self.generator = settings, generator
        self.scorer: Scorer | None = None
        """Chooses among a value's forms where `slot_forms` is lstm."""
        self._language = language = generator.language
        self._aligner = Aligner(language, generator.lexicon, stored.get("cues", ()))
        self._evidence = Evidence(stored.get("evidence"))
        self.acts = set(stored.get("acts", ()))
        """The names of those that the corpus has."""
        self._spelled = set(stored.get("spelled", ()))
        self._forms = SlotForms(language, stored.get("forms", {}))
        self._templates = Templates(language, stored.get("templates", ()))
        self.values = Values(generator.lexicon, language)
        self._lemmatizer = None
        if settings.output == "lemma-tag":
            if settings.morphodita:
                language = load_language(language.folder, morphodita=settings.morphodita)
            self._lemmatizer = Lemmatizer(language)

    def stored(self) -> dict[str, Any]:
        return {
            "cues": self._aligner.learned,
            "evidence": self._evidence.stored(),
            "acts": sorted(self.acts),
            "spelled": sorted(self._spelled),
            "forms": self._forms.attested,
            "templates": self._templates.stored(),
        }

    def guard(self) -> Guard:
        return Guard(self._language, self._aligner, self._evidence, self.values, self._forms)

    # From a corpus to samples.

    def learn(self, examples: Sequence[Example]) -> list[Aligned]:
        """Learn all that the network does not, and give the corpus back aligned."""
        lexicon = self.generator.lexicon
        listed = [one._replace(meaning=self.values.listed(one.meaning)) for one in examples]
        cues = Aligner.trained(self._language, listed, lexicon).learned
        self._aligner = Aligner(self._language, lexicon, [*self._aligner.learned, *cues])
        corpus = self.align(examples)
        self.acts.update(act.name for one in corpus for act in one.meaning.acts)
        self._spelled |= spelled_relations((one, read.alignment) for one, read in corpus)
        for meaning, reading in corpus:
            self._evidence.add(meaning, reading)
            for mention in reading.alignment.mentions:
                if mention.literal and mention.closeness >= _WHOLE_ENOUGH:
                    self._attest(meaning, mention, reading)
        if self.settings.template:
            self._templates.learn(
                (one.meaning, _SENTENCE_BREAK.split(one.reading.text)) for one in corpus
            )
        return corpus

    def admit(self, examples: Sequence[Example]) -> list[Aligned]:
        """Align the grammar's own texts, and let the guard know their words."""
        corpus = self.align(examples)
        for one in corpus:
            self._evidence.add(*one)
        return corpus

    def align(self, examples: Iterable[Example]) -> list[Aligned]:
        corpus = []
        for example in examples:
            meaning = self.values.listed(example.meaning)
            for text in example.references:
                corpus.append(Aligned(meaning, Reading(text, self._aligner.align(meaning, text))))
        return corpus

    def samples(self, corpus: Sequence[Aligned]) -> list[Sample]:
        """One for each text that can be taught: faithful, with every placeholder, not too long."""
        frames: dict[Meaning, Frame] = {}
        for meaning in dict.fromkeys(one.meaning for one in corpus):
            try:
                frames[meaning] = self.frame(meaning, training=True)
            except SentplanError:
                continue  # The grammar has no draft to rewrite.
        usable = [one for one in corpus if one.meaning in frames]
        if self.settings.clean:
            guard = self.guard()
            usable = [one for one in usable if not guard.judge(*one).problems]
        if self.settings.backend == "rewrite":
            return [Sample(frames[one.meaning].source, (one.reading.text,)) for one in usable]
        targets = [split(one.reading.text, _cuts(one, frames[one.meaning])) for one in usable]
        proper = proper_words(targets)
        samples = []
        for one, target in zip(usable, targets, strict=True):
            source, fillers = frames[one.meaning]
            if fillers.keys() <= set(target) and 0 < len(target) <= LONGEST_TARGET:
                names = {token for token in target if token in proper or token in source.tokens}
                samples.append(
                    Sample(source, with_final_mark(without_opening_capitals(target, names)))
                )
        if self._lemmatizer is None:
            return samples
        tagged = self._lemmatizer.tagged([sample.target for sample in samples])
        return [sample._replace(target=one) for sample, one in zip(samples, tagged, strict=True)]

    def _attest(self, meaning: Meaning, mention: Mention, reading: Reading) -> None:
        value = value_of(mention, meaning)
        form = reading.text[mention.start : mention.end]
        # A capital that opens a sentence tells nothing of how the value is written elsewhere.
        if not reading.opens_sentence(reading.places_of(mention)[0]) or mention.entity:
            self._forms.attest(value, form)

    # From a meaning to a source, and from tokens to a text.

    def frame(self, meaning: Meaning, *, training: bool = False) -> Frame:
        if self.settings.backend == "rewrite":
            return Frame(Source((self.generator.say(meaning).text,)), {})
        meaning = self.values.listed(meaning)
        if self.settings.backend != "pointer":
            return ActFramer(self.settings, self._spelled, self.values).frame(meaning)
        source, fillers = TripleFramer(self.settings, self.values).frame(meaning)
        if self.settings.template:
            source = source._replace(template=self._templates.borrow(meaning, training=training))
        return Frame(source, fillers)

    def text(self, frame: Frame, tokens: Tokens) -> str:
        if self.settings.backend == "rewrite":
            return tokens[0]
        if self._lemmatizer is not None:
            tokens = self._lemmatizer.inflected(tokens)
        return self._forms.fill(tokens, frame.fillers, self.settings.slot_forms, self.scorer)


def _cuts(aligned: Aligned, frame: Frame) -> list[Cut]:
    """Where each placeholder goes. Slots of equal value take its mentions in turn."""
    cuts: list[Cut] = []
    for mention in aligned.reading.alignment.mentions:
        if not mention.literal or (cuts and mention.start < cuts[-1][1]):
            continue
        # "The only restaurant" does not name the Dove Restaurant again.
        if mention.closeness < _WHOLE_ENOUGH and aligned.reading.text[mention.start].islower():
            continue
        value = value_of(mention, aligned.meaning)
        own = [token for token, filler in frame.fillers.items() if str(filler.value) == value]
        unused = [token for token in own if all(token != cut[2] for cut in cuts)]
        if own:
            cuts.append((mention.start, mention.end, (unused or own)[0]))
    return cuts
