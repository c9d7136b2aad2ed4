"""What the trainer and the generator ask of every network."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

import torch
from torch import Tensor, nn

from sentplan.neural.samples import AttentionMap, Hypothesis, Sample, Source
from sentplan.neural.settings import Settings


class Network(nn.Module, ABC):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    @abstractmethod
    def loss(self, samples: Sequence[Sample]) -> Tensor:
        """The mean loss of a target token."""

    @abstractmethod
    def search(self, sources: Sequence[Source]) -> list[list[Hypothesis]]:
        """Candidates for each source, best first."""

    @abstractmethod
    def attend(self, sample: Sample) -> AttentionMap:
        """Where the network looks as it writes the sample's target."""

    @abstractmethod
    def describe(self) -> Mapping[str, object]:
        """As JSON data, all but the settings and weights that is needed to build it again."""

    def weights(self) -> dict[str, Tensor]:
        """The tensors that training changes. A tied one is listed once."""
        return {name: parameter.data for name, parameter in self.named_parameters()}

    def adopt(self, weights: Mapping[str, Tensor]) -> None:
        """Take these weights. Where a vocabulary has grown, its new rows stay as they are."""
        for name, own in self.weights().items():
            own[tuple(slice(size) for size in weights[name].shape)].copy_(weights[name])
