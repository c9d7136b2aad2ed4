"""The attention seq2seq network of TGen, and the pointer-generator built on it."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from sentplan.neural.networks.attention import Attention
from sentplan.neural.networks.beam import State
from sentplan.neural.networks.decoder import RecurrentNetwork, Shape, Step, advance
from sentplan.neural.networks.vocabulary import PAD, pad
from sentplan.neural.samples import Source, Tokens
from sentplan.neural.settings import Settings

# How often training treats a known input word as new, so that the network learns to copy.
_HIDING_RATE = 0.1


class SequenceNetwork(RecurrentNetwork):
    """One LSTM asks for attention, and a second remembers the answers.

    That does the work of input feeding with no Python loop over positions in training.
    """

    def __init__(self, settings: Settings, shape: Shape) -> None:
        super().__init__(settings, shape)
        size = settings.size
        self.encoder = nn.LSTM(size, size, batch_first=True, bidirectional=True)
        self.merge = nn.Linear(2 * size, size)
        self.bridge = nn.Linear(size, 4 * size)
        self.asker = nn.LSTM(size, size, batch_first=True)
        self.writer = nn.LSTM(2 * size, size, batch_first=True)
        self.first_look = Attention(size, settings.attention)
        self.second_look = Attention(size, settings.attention)
        self.combine = nn.Linear(2 * size, size)

    def encode(self, sources: Sequence[Source], own: Sequence[Tokens]) -> tuple[State, State]:
        rows = [
            self.number(source.tokens + source.template, pointed)
            for source, pointed in zip(sources, own, strict=True)
        ]
        numbers, lengths = pad(rows, self.device), torch.tensor(list(map(len, rows)))
        embedded = self.embed(numbers)
        packed = pack_padded_sequence(embedded, lengths, batch_first=True, enforce_sorted=False)
        both_ways, _ = pad_packed_sequence(self.encoder(packed)[0], batch_first=True)
        values = self.dropout(self.merge(both_ways)) + embedded * self.settings.size**-0.5
        present = numbers != PAD
        mean = (values * present[..., None]).sum(1) / present.sum(1, keepdim=True)
        memory = (values, self.first_look.key(values), self.second_look.key(values), numbers)
        return memory, self.bridge(mean).tanh().chunk(2, dim=1)

    def decode(self, previous: Tensor, memory: State, state: State) -> Step:
        hidden, state, attention = self._read(previous, memory, state)
        return Step(self.predict(hidden), state, attention)

    def attended(self, source: Source) -> Tokens:
        return source.tokens + source.template

    def _read(self, previous: Tensor, memory: State, state: State) -> tuple[Tensor, State, Tensor]:
        values, first_keys, second_keys, numbers = memory
        present = numbers != PAD
        asked, asker = advance(self.asker, self.embed(previous), state[0])
        context = self.first_look.score(asked, first_keys, present).exp() @ values
        written, writer = advance(
            self.writer, self.dropout(torch.cat([asked, context], 2)), state[1]
        )
        written = written + asked
        attention = self.second_look.score(written, second_keys, present).exp()
        hidden = self.combine(torch.cat([written, attention @ values], 2))
        return hidden, (asker, writer), attention


class PointerNetwork(SequenceNetwork):
    """At each step a gate chooses between the vocabulary and copying an attended input token."""

    def __init__(self, settings: Settings, shape: Shape) -> None:
        super().__init__(settings, shape)
        self.gate = nn.Linear(settings.size, 1)

    def own_tokens(self, source: Source) -> Tokens:
        tokens = list(dict.fromkeys(source.tokens))
        draws = torch.rand(len(tokens)).tolist() if self.training else [1.0] * len(tokens)
        return tuple(
            token
            for token, draw in zip(tokens, draws, strict=True)
            if token not in self.words or (draw < _HIDING_RATE and token.isalnum())
        )

    def decode(self, previous: Tensor, memory: State, state: State) -> Step:
        hidden, state, attention = self._read(previous, memory, state)
        numbers = memory[-1]
        copying = self.gate(hidden).sigmoid()
        # No source has more tokens of its own than it has positions.
        generated = nn.functional.pad(self.predict(hidden).exp(), (0, numbers.size(1)))
        mixed = ((1 - copying) * generated).scatter_add(
            2, numbers[:, None].expand_as(attention), copying * attention
        )
        return Step((mixed + 1e-30).log(), state, attention)
