"""The semantically conditioned LSTM (Wen et al. 2015), a baseline for the tree encoder."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from sentplan.neural.networks.beam import State
from sentplan.neural.networks.decoder import RecurrentNetwork, Shape, Step
from sentplan.neural.networks.vocabulary import END, PAD, pad
from sentplan.neural.samples import Source, Tokens
from sentplan.neural.settings import Settings

# The paper's penalty on reading several features in one step: eta * xi ** change.
_ETA, _XI = 1e-4, 100.0


def act_features(source: Source) -> list[str]:
    """The features of the binary vector: each act of a domain, and each whole path."""
    acts = [f"{item.domain} {item.act}".strip() for item in source.items]
    paths = [" ".join(filter(None, item[:4])) for item in source.items if item.slot]
    return list(dict.fromkeys(acts + paths))


class ScLstmNetwork(RecurrentNetwork):
    """A reading gate uses up the act's vector as the text says it."""

    def __init__(self, settings: Settings, shape: Shape) -> None:
        super().__init__(settings, shape)
        size, features = settings.size, len(shape.features)
        self.word_to_gates = nn.Linear(size, 4 * size)
        self.hidden_to_gates = nn.Linear(size, 4 * size, bias=False)
        self.word_to_reading = nn.Linear(size, features)
        nn.init.constant_(self.word_to_reading.bias, 3.0)  # Keep features until they are said.
        self.hidden_to_reading = nn.Linear(size, features, bias=False)
        self.act_to_cell = nn.Linear(features, size, bias=False)
        self.output = nn.Linear(size, size)

    def attended(self, source: Source) -> Tokens:
        return tuple(name for name in act_features(source) if name in self.shape.features)

    def encode(self, sources: Sequence[Source], own: Sequence[Tokens]) -> tuple[State, State]:
        names = [self.attended(source) for source in sources]
        act = self.shape.features.indicate(names, self.device)
        active = pad([[self.shape.features[name] for name in own] for own in names], self.device)
        empty = act.new_zeros(len(sources), self.settings.size)
        return (active,), (empty, empty, act)

    def decode(self, previous: Tensor, memory: State, state: State) -> Step:
        hidden, cell, act = state
        words = self.embed(previous)
        hiddens, acts = [], [act]
        steps = self.word_to_gates(words).unbind(1), self.word_to_reading(words).unbind(1)
        for gates, reading in zip(*steps, strict=True):
            admit, forget, emit, update = (gates + self.hidden_to_gates(hidden)).chunk(4, dim=1)
            act = act * (reading + self.hidden_to_reading(hidden)).sigmoid()
            cell = forget.sigmoid() * cell + admit.sigmoid() * update.tanh()
            cell = cell + self.act_to_cell(act).tanh()
            hidden = emit.sigmoid() * cell.tanh()
            hiddens.append(hidden)
            acts.append(act)
        left = torch.stack(acts, dim=1)
        return Step(
            self.predict(self.output(torch.stack(hiddens, dim=1))),
            (hidden, cell, act),
            left[:, 1:].gather(2, memory[0][:, None].expand(-1, len(hiddens), -1)),
            _penalty(left, (previous != PAD) & (previous != END)),
        )


def _penalty(left: Tensor, real: Tensor) -> Tensor:
    """A cost on sudden reading, and on what is left unread at the end of each text."""
    change = (left[:, 1:] - left[:, :-1]).norm(dim=2)
    last = real & ~nn.functional.pad(real[:, 1:], (0, 1))
    penalty: Tensor = _ETA * _XI ** change.clamp(max=2) + left[:, 1:].norm(dim=2) * last
    return penalty
