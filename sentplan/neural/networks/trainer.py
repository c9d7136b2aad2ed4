"""The one training loop: seeded, with weight averaging, early stopping and checkpoints."""

from __future__ import annotations

import copy
import json
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict
from hashlib import sha256
from math import isfinite
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from sentplan.errors import ModelError
from sentplan.neural.networks.base import Network
from sentplan.neural.networks.building import seeded
from sentplan.neural.networks.tensors import read_tensors, write_tensors
from sentplan.neural.samples import Hypothesis, Sample, Source
from sentplan.progress import progress_bar

_WARM_UP_STEPS = 20
_BATCHES_SORTED_TOGETHER = 20
# Settings that may change between a run and its resumption.
_LIMITS = ("epochs", "patience", "minutes", "checkpoint_seconds")


class Epoch(NamedTuple):
    number: int
    train_loss: float
    dev_loss: float
    seconds: float


class Trainer:
    """Trains `network` in place. It ends with the averaged weights of the best epoch."""

    def __init__(self, network: Network, train: Sequence[Sample], dev: Sequence[Sample]) -> None:
        self.network, self.settings = network, network.settings
        self.train, self.dev = train, dev
        self.history: list[Epoch] = []
        self._average = copy.deepcopy(network).to(network.device).eval()
        self._means = list(self._average.requires_grad_(False).parameters())
        self._best = {name: weight.clone() for name, weight in network.weights().items()}
        self._optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.01, fused=True)
        self._steps_in_epoch = -(-len(train) // self.settings.batch)

    def run(
        self,
        checkpoint: Path | None = None,
        *,
        progress: bool = False,
        on_epoch: Callable[[Epoch], None] = lambda epoch: None,
    ) -> list[Epoch]:
        saved = time.monotonic()
        total = self.settings.epochs * self._steps_in_epoch
        with progress_bar("Training", total, shown=progress) as advance:
            advance(len(self.history) * self._steps_in_epoch)
            while not self._finished():
                self._run_epoch(advance)
                if checkpoint and time.monotonic() - saved >= self.settings.checkpoint_seconds:
                    self._save(checkpoint)
                    saved = time.monotonic()
                on_epoch(self.history[-1])
        self.network.adopt(self._best)
        self.network.eval()
        return self.history

    def resume(self, checkpoint: Path) -> None:
        """Go on exactly as the run that wrote the checkpoint would have."""
        tensors, notes = read_tensors(checkpoint)
        if notes.get("run") != self._fingerprint():
            raise ModelError(
                f"{checkpoint} comes from other data or settings. "
                "Repeat the first command, or train afresh without resuming."
            )
        self.history = [Epoch(*epoch) for epoch in json.loads(notes["history"])]
        for name, parameter in self.network.named_parameters():
            for kind in ("step", "exp_avg", "exp_avg_sq"):
                if (moment := tensors.get(f"{kind}/{name}")) is not None:
                    self._optimizer.state[parameter][kind] = moment.to(parameter.device)
        for name, weight in self._weights().items():
            weight.copy_(tensors[name])

    def _finished(self) -> bool:
        if not self.history:
            return False
        last, best = self.history[-1], self._best_epoch()
        after_another = sum(epoch.seconds for epoch in self.history) + last.seconds
        return (
            last.number >= self.settings.epochs
            or last.number - best.number >= self.settings.patience
            or 0 < self.settings.minutes * 60 < after_another
        )

    def _run_epoch(self, advance: Callable[[float], None]) -> None:
        started, done = time.monotonic(), len(self.history)
        losses = []
        self.network.train()
        # Each epoch has its own seed, so a checkpoint needs no random state.
        with seeded(self.settings.seed * 10_007 + done + 1, self.network.device):
            for step, batch in enumerate(self._batches(), done * self._steps_in_epoch + 1):
                losses.append(self._step(batch, step))
                advance(1)
        dev_loss = self._dev_loss()
        if not isfinite(dev_loss):
            raise ModelError("Training diverged. Lower the learning rate.")
        train_loss = float(torch.stack(losses).mean())
        self.history.append(Epoch(done + 1, train_loss, dev_loss, time.monotonic() - started))
        if self._best_epoch() is self.history[-1]:
            for name, weight in self._average.weights().items():
                self._best[name].copy_(weight)

    def _best_epoch(self) -> Epoch:
        """The latest that is about as good as any: grammar improves after the loss levels off."""
        bar = min(epoch.dev_loss for epoch in self.history) * (1 + self.settings.tolerance)
        return [epoch for epoch in self.history if epoch.dev_loss <= bar][-1]

    def _step(self, batch: Sequence[Sample], step: int) -> Tensor:
        rate = self.settings.learning_rate * min(1, step / _WARM_UP_STEPS)
        self._optimizer.param_groups[0]["lr"] = rate
        loss = self.network.loss(batch)
        self._optimizer.zero_grad()
        torch.autograd.backward(loss)
        parameters = self._optimizer.param_groups[0]["params"]
        torch.nn.utils.clip_grad_norm_(parameters, 1.0, foreach=True)
        self._optimizer.step()
        # An average over about the last tenth of the steps does the work of a decaying rate.
        for mean, weight in zip(self._means, parameters, strict=True):
            mean.lerp_(weight.data, 9 / (step + 9))
        return loss.detach()

    def _batches(self) -> list[list[Sample]]:
        """Shuffled batches, each of samples of similar length."""
        size = self.settings.batch
        shuffled = [self.train[at] for at in torch.randperm(len(self.train)).tolist()]
        batches = []
        for first in range(0, len(shuffled), size * _BATCHES_SORTED_TOGETHER):
            pool = sorted(shuffled[first : first + size * _BATCHES_SORTED_TOGETHER], key=_length)
            batches += [pool[at : at + size] for at in range(0, len(pool), size)]
        return [batches[at] for at in torch.randperm(len(batches)).tolist()]

    @torch.no_grad()
    def _dev_loss(self) -> float:
        dev, size = sorted(self.dev, key=_length), 2 * self.settings.batch
        batches = [dev[first : first + size] for first in range(0, len(dev), size)]
        total = sum(float(self._average.loss(b)) * sum(map(_length, b)) for b in batches)
        return total / sum(map(_length, dev))

    def _weights(self) -> dict[str, Tensor]:
        kinds = {"now": self.network.weights(), "mean": self._average.weights(), "best": self._best}
        return {f"{kind}/{name}": w for kind, own in kinds.items() for name, w in own.items()}

    def _save(self, checkpoint: Path) -> None:
        tensors = self._weights()
        for name, parameter in self.network.named_parameters():
            moments = self._optimizer.state.get(parameter, {})
            tensors |= {f"{kind}/{name}": moment for kind, moment in moments.items()}
        notes = {"run": self._fingerprint(), "history": json.dumps(self.history)}
        write_tensors(checkpoint, tensors, notes)

    def _fingerprint(self) -> str:
        settings = {name: v for name, v in asdict(self.settings).items() if name not in _LIMITS}
        return sha256(json.dumps([settings, self.train, self.dev]).encode()).hexdigest()


@torch.no_grad()
def search_all(network: Network, sources: Sequence[Source]) -> list[list[Hypothesis]]:
    """Candidates for each source. Equal sources are decoded once, and similar ones together."""
    distinct = sorted(dict.fromkeys(sources), key=lambda source: sum(map(len, source.tokens)))
    size = max(1, (2048 if network.device.type == "cuda" else 256) // network.settings.beam)
    found: dict[Source, list[Hypothesis]] = {}
    for first in range(0, len(distinct), size):
        batch = distinct[first : first + size]
        found.update(zip(batch, network.search(batch), strict=True))
    return [found[source] for source in sources]


def _length(sample: Sample) -> int:
    """In words, whether the target is split into tokens or not."""
    return len(sample.target) + sum(token.count(" ") for token in sample.target) + 1
