"""From a beam to utterances: the guard's choice, or the grammar's text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from sentplan.errors import SentplanError
from sentplan.meaning import Meaning
from sentplan.mining.alignment import Mention
from sentplan.neural.consensus import by_consensus
from sentplan.neural.pipeline.frames import Frame
from sentplan.neural.pipeline.pipeline import Pipeline
from sentplan.neural.samples import Hypothesis
from sentplan.planning import Span, Utterance


class Chooser:
    def __init__(self, pipeline: Pipeline, *, guarded: bool = True) -> None:
        self._pipeline, self._guarded = pipeline, guarded
        self.guard = pipeline.guard()

    def utterances(
        self, meaning: Meaning, frame: Frame | None, beam: Sequence[Hypothesis]
    ) -> Iterator[Utterance]:
        """One or more, best first."""
        draft = self.draft(meaning)
        check = self.guard.checker(meaning, draft.text if isinstance(draft, Utterance) else None)
        backend = self._pipeline.settings.backend
        seen: set[str] = set()
        refusals: list[str] = []
        for text, hypothesis in self.candidates(frame, beam) if frame else ():
            if text in seen:
                continue
            seen.add(text)
            problems, mentions = check(text)
            if problems and self._guarded:
                refusals.append(f"The guard refused {text!r}: it {'; '.join(problems)}.")
                continue
            note = f"Candidate {len(seen)} of the {backend} model, score {hypothesis.score:.2f}."
            unguarded = [f"The guard is off. The text {problem}." for problem in problems]
            spans = _spans(meaning, mentions, text)
            yield Utterance(
                text, spans, meaning, backend=backend, notes=(note, *refusals, *unguarded)
            )
        if len(refusals) < len(seen):
            return
        reason = f"The guard refused all {len(seen)} candidates of the {backend} model."
        if not seen:
            reason = f"The {backend} model has no text for this meaning."
        if isinstance(draft, SentplanError):
            raise draft
        for line in (reason, *refusals[:1]):
            draft = draft.noting(line)
        yield draft

    def candidates(
        self, frame: Frame, beam: Sequence[Hypothesis]
    ) -> Iterator[tuple[str, Hypothesis]]:
        """The beam as texts, in the order in which they are tried."""
        for hypothesis in by_consensus(beam) if self._pipeline.settings.consensus else beam:
            yield self._pipeline.text(frame, hypothesis.tokens), hypothesis

    def draft(self, meaning: Meaning) -> Utterance | SentplanError:
        """The grammar's failure matters only if the network fails too."""
        try:
            return self._pipeline.generator.say(meaning)
        except SentplanError as error:
            return error


def _spans(meaning: Meaning, mentions: Sequence[Mention], text: str) -> tuple[Span, ...]:
    facts = meaning.facts
    spans = [Span(facts[index], one.start, one.end) for one in mentions for index in one.facts]
    # What has no words of its own, such as a question, is said by the text as a whole.
    placed = {span.fact for span in spans}
    return (*spans, *(Span(fact, 0, len(text)) for fact in facts if fact not in placed))
