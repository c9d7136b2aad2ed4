"""The tree-structured encoder with layer-wise attention (Tseng et al. 2019)."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from sentplan.neural.networks.attention import Attention
from sentplan.neural.networks.beam import IMPOSSIBLE, State
from sentplan.neural.networks.decoder import RecurrentNetwork, Shape, Step, advance
from sentplan.neural.networks.vocabulary import PAD, pad
from sentplan.neural.samples import Item, Source, Tokens
from sentplan.neural.settings import Settings

_LAYERS = ("domain", "act", "slot", "property")
_ATTENDED_LAYERS = 3

TreeNode = tuple[int, tuple[str, ...]]
"""The number of a source in its batch, and the labels from its root down to the node."""


def node_labels(item: Item) -> Tokens:
    """The labels on the path from the root to an item."""
    return tuple(f"{layer}:{label}" for layer, label in zip(_LAYERS, item, strict=False))


class ChildSumCell(nn.Module):
    """One layer of a child-sum Tree-LSTM, for all the trees of a batch at once."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.from_label = nn.Linear(size, 4 * size)
        self.from_children = nn.Linear(size, 3 * size, bias=False)
        self.from_child = nn.Linear(size, size, bias=False)
        # With open forget gates, the slots reach the root from the first step of training.
        nn.init.constant_(self.from_label.bias[3 * size :], 3.0)

    def forward(
        self, labels: Tensor, hidden: Tensor, cell: Tensor, parents: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The states of nodes with these labels, from their children's, which name `parents`."""
        size = labels.size(1)
        gates, forget = self.from_label(labels).split([3 * size, size], dim=1)
        gates = gates + self.from_children(torch.zeros_like(labels).index_add(0, parents, hidden))
        admit, emit, update = gates.chunk(3, dim=1)
        kept = (forget[parents] + self.from_child(hidden)).sigmoid() * cell
        cell = (admit.sigmoid() * update.tanh()).index_add(0, parents, kept)
        return emit.sigmoid() * cell.tanh(), cell


class TreeNetwork(RecurrentNetwork):
    """The root's state starts the decoder.

    With layer attention, a slot is written as "some slot" and named by one choice in each of the
    domain, act and slot layers. Its log probability is the sum of those four, so the likelihood
    of the text holds the three attention losses. The chosen labels are the next step's input.
    """

    def __init__(self, settings: Settings, shape: Shape) -> None:
        super().__init__(settings, shape)
        size = settings.size
        self.cell = ChildSumCell(size)
        self.decoder = nn.LSTM(size, size, batch_first=True)
        self.output = nn.Linear(size, size)
        layers = _ATTENDED_LAYERS if settings.layer_attention else 0
        self.looks = [Attention(size, settings.attention) for _ in range(layers)]
        self.add_module("attention", nn.ModuleList(self.looks))
        self.slot_gate = nn.Linear(size, 1) if layers else None

    def own_tokens(self, source: Source) -> Tokens:
        return tuple(item.placeholder for item in _slots(source)) if self.looks else ()

    def attended(self, source: Source) -> Tokens:
        return tuple(label for layer in range(len(self.looks)) for label in _labels(source, layer))

    def encode(self, sources: Sequence[Source], own: Sequence[Tokens]) -> tuple[State, State]:
        leaves = [(at, node_labels(item)) for at, s in enumerate(sources) for item in s.items]
        hidden = cell = torch.zeros(0, self.settings.size, device=self.device)
        below: dict[TreeNode, int] = {}
        memory: list[Tensor] = []
        for depth in range(len(_LAYERS), -1, -1):
            distinct = dict.fromkeys((at, path[:depth]) for at, path in leaves)
            nodes = {node: number for number, node in enumerate(distinct)}
            labels = [self.words[path[-1]] if path else PAD for _, path in nodes]
            parents = self._numbers([nodes[at, path[:-1]] for at, path in below])
            hidden, cell = self.cell(self.embed(self._numbers(labels)), hidden, cell, parents)
            if 0 < depth <= len(self.looks):
                memory[:0] = self._layer(sources, depth - 1, list(nodes), hidden)
            below = nodes
        if self.looks:
            memory.append(self._slot_inputs(sources))
        return tuple(memory), (torch.cat([hidden, cell], dim=1),)

    def decode(self, previous: Tensor, memory: State, state: State) -> Step:
        inputs = self.embed(previous)
        if self.looks:
            place = (previous - len(self.words))[..., None]
            named = memory[-1].gather(1, place.clamp(min=0).expand_as(inputs))
            inputs = torch.where(place >= 0, named, inputs)
        hidden, decoder = advance(self.decoder, inputs, state[0])
        words = self.predict(self.output(hidden))
        if self.slot_gate is None:
            return Step(words, (decoder,))

        is_slot = self.slot_gate(hidden)
        slots, weights = nn.functional.logsigmoid(is_slot), []
        for layer, look in enumerate(self.looks):
            keys, present, label_of_slot = memory[3 * layer : 3 * layer + 3]
            scores = look.score(hidden, keys, present)
            places = label_of_slot[:, None].expand(-1, hidden.size(1), -1)
            slots = slots + scores.gather(2, places.clamp(min=0)).masked_fill(
                places < 0, IMPOSSIBLE
            )
            weights.append(scores.exp() * is_slot.sigmoid())
        words = words + nn.functional.logsigmoid(-is_slot)
        return Step(torch.cat([words, slots], 2), (decoder,), torch.cat(weights, 2))

    def _layer(
        self, sources: Sequence[Source], layer: int, nodes: list[TreeNode], hidden: Tensor
    ) -> State:
        """One layer's keys, which of them are real, and which of them each slot lies under."""
        labels = [_labels(source, layer) for source in sources]
        width = max(map(len, labels))
        places = {(at, label): n for at, own in enumerate(labels) for n, label in enumerate(own)}
        # Nodes of one label, such as a slot under two acts, are attended to as their sum.
        rows = [at * width + places[at, path[-1]] for at, path in nodes]
        summed = hidden.new_zeros(len(sources) * width, hidden.size(1))
        summed = summed.index_add(0, self._numbers(rows), hidden).view(len(sources), width, -1)
        of_slots = [
            [places[at, node_labels(item)[layer]] for item in _slots(source)]
            for at, source in enumerate(sources)
        ]
        present = pad([[1] * len(own) for own in labels], self.device).bool()
        return self.looks[layer].key(summed), present, pad(of_slots, self.device, filler=-1)

    def _slot_inputs(self, sources: Sequence[Source]) -> Tensor:
        """What the decoder reads after each slot: the labels that named it."""
        layers = [
            [[self.words[node_labels(item)[layer]] for item in _slots(s)] for s in sources]
            for layer in range(_ATTENDED_LAYERS)
        ]
        return self.embed(torch.stack([pad(rows, self.device) for rows in layers])).sum(0)

    def _numbers(self, numbers: list[int]) -> Tensor:
        return torch.tensor(numbers, dtype=torch.long, device=self.device)


def _slots(source: Source) -> list[Item]:
    """The first item of each placeholder."""
    return list({i.placeholder: i for i in reversed(source.items) if i.placeholder}.values())[::-1]


def _labels(source: Source, layer: int) -> list[str]:
    return list(dict.fromkeys(node_labels(item)[layer] for item in source.items))
