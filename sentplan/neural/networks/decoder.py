"""The decoder that all recurrent networks share, with its loss and its search."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from sentplan.errors import ModelError
from sentplan.neural.networks.base import Network
from sentplan.neural.networks.beam import Constraints, State, beam_search
from sentplan.neural.networks.reranker import Reranker
from sentplan.neural.networks.vocabulary import END, PAD, START, UNKNOWN, Vocabulary, pad
from sentplan.neural.samples import (
    AttentionMap,
    Hypothesis,
    Sample,
    Source,
    Tokens,
    is_placeholder,
)
from sentplan.neural.settings import Settings

_SMOOTHING = 0.05
_REPETITION_COST = 2.0


class Shape(NamedTuple):
    """What the corpus decides about a network."""

    words: Vocabulary
    features: Vocabulary
    """The parts of acts that the reranker and the SC-LSTM know."""
    longest: int
    """The tokens in the longest target."""


class Step(NamedTuple):
    log_probabilities: Tensor
    """By text, position and token. A source's own tokens are numbered after the vocabulary."""
    state: State
    attention: Tensor | None = None
    penalty: Tensor | None = None
    """By text and position: a loss of the network's own."""


class RecurrentNetwork(Network):
    """A subclass encodes a source and steps through a text; the rest is here."""

    def __init__(self, settings: Settings, shape: Shape) -> None:
        super().__init__(settings)
        self.shape, self.words = shape, shape.words
        self.embedding = nn.Embedding(len(self.words), settings.size)
        nn.init.normal_(self.embedding.weight, std=settings.size**-0.5)
        self.bias = nn.Parameter(torch.zeros(len(self.words)))
        self.dropout = nn.Dropout(settings.dropout)
        self.reranker = Reranker(self.words, shape.features) if settings.reranker else None

    @abstractmethod
    def encode(self, sources: Sequence[Source], own: Sequence[Tokens]) -> tuple[State, State]:
        """What stays fixed while a text is written, and the first state of what changes."""

    @abstractmethod
    def decode(self, previous: Tensor, memory: State, state: State) -> Step:
        """Read any number of tokens, and predict the one after each."""

    def own_tokens(self, source: Source) -> Tokens:
        """The tokens that are written by pointing into this source, not from the vocabulary."""
        return ()

    def attended(self, source: Source) -> Tokens:
        """A name for each column of `Step.attention`."""
        return source.tokens

    def embed(self, numbers: Tensor) -> Tensor:
        known = numbers.masked_fill(numbers >= len(self.words), UNKNOWN)
        vectors: Tensor = self.dropout(self.embedding(known) * self.settings.size**0.5)
        return vectors

    def predict(self, hidden: Tensor) -> Tensor:
        """Log probabilities over the vocabulary, through the tied embedding."""
        logits = nn.functional.linear(self.dropout(hidden), self.embedding.weight, self.bias)
        return logits.log_softmax(-1)

    def number(self, tokens: Sequence[str], own: Tokens) -> list[int]:
        pointed = {token: len(self.words) + place for place, token in enumerate(own)}
        return [pointed.get(token) or self.words[token] for token in tokens]

    def loss(self, samples: Sequence[Sample]) -> Tensor:
        step, targets = self._follow(samples)
        losses = -step.log_probabilities.gather(2, targets[..., None])[..., 0]
        if self.training:
            uniform = -step.log_probabilities[..., : len(self.words)].mean(2)
            losses = losses.lerp(uniform, _SMOOTHING)
            if step.penalty is not None:
                losses = losses + step.penalty
        real = targets != PAD
        loss = (losses * real).sum() / real.sum()
        return loss + self.reranker.loss(samples) if self.reranker and self.training else loss

    def search(self, sources: Sequence[Source]) -> list[list[Hypothesis]]:
        own = [self.own_tokens(source) for source in sources]
        memory, state = self.encode(sources, own)
        found = beam_search(
            lambda previous, memory, state: self.decode(previous, memory, state)[:2],
            memory,
            state,
            self._constraints(sources, own),
            width=self.settings.beam,
            longest=self.shape.longest * 3 // 2,
        )
        beams = []
        for pointed, candidates in zip(own, found, strict=True):
            tokens = self.words.tokens + pointed
            beams.append([Hypothesis(tuple(tokens[n] for n in ns), s) for ns, s in candidates])
        return self.reranker.rerank(sources, beams) if self.reranker else beams

    def attend(self, sample: Sample) -> AttentionMap:
        attention = self._follow([sample])[0].attention
        if attention is None:
            raise ModelError("This model has no attention. Train it with layer attention.")
        inputs = self.attended(sample.source)
        return AttentionMap(inputs, sample.target, attention[0, :-1, : len(inputs)].tolist())

    def describe(self) -> Mapping[str, object]:
        words, features, longest = self.shape
        return {"words": words.tokens, "features": features.tokens, "longest": longest}

    def _follow(self, samples: Sequence[Sample]) -> tuple[Step, Tensor]:
        """Decode with each target given."""
        sources = [sample.source for sample in samples]
        own = [self.own_tokens(source) for source in sources]
        rows = [self.number(s.target, pointed) for s, pointed in zip(samples, own, strict=True)]
        texts = pad([[START, *row, END] for row in rows], self.device)
        return self.decode(texts[:, :-1], *self.encode(sources, own)), texts[:, 1:]

    def _constraints(self, sources: Sequence[Source], own: Sequence[Tokens]) -> Constraints:
        banned = [PAD, UNKNOWN, START]
        needed: list[dict[int, int]] = [{} for _ in sources]
        if self.settings.constrained:
            banned += [n for n, token in enumerate(self.words.tokens) if is_placeholder(token)]
            for limits, source, pointed in zip(needed, sources, own, strict=True):
                numbers = self.number([token for token, _ in source.needs], pointed)
                limits.update(zip(numbers, [most for _, most in source.needs], strict=True))
                limits.pop(UNKNOWN, None)
        return Constraints(
            torch.tensor(banned, device=self.device),
            pad([list(limits) for limits in needed], self.device),
            pad([list(limits.values()) for limits in needed], self.device),
            _REPETITION_COST if self.settings.constrained else 0.0,
        )


def advance(lstm: nn.LSTM, inputs: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
    """Run an LSTM whose hidden and cell vectors are kept side by side, a row for each text."""
    hidden, cell = (half[None].contiguous() for half in state.chunk(2, dim=1))
    outputs, (hidden, cell) = lstm(inputs, (hidden, cell))
    return outputs, torch.cat([hidden[0], cell[0]], dim=1)
