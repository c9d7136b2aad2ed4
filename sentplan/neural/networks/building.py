"""Make the network that the settings ask for: new, grown for a new domain, or as stored."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import torch

from sentplan.errors import InputError, ModelError
from sentplan.neural.networks.base import Network
from sentplan.neural.networks.decoder import RecurrentNetwork, Shape
from sentplan.neural.networks.reranker import act_parts
from sentplan.neural.networks.sclstm import ScLstmNetwork, act_features
from sentplan.neural.networks.sequence import PointerNetwork, SequenceNetwork
from sentplan.neural.networks.tree import TreeNetwork, node_labels
from sentplan.neural.networks.vocabulary import Vocabulary
from sentplan.neural.samples import Sample, is_placeholder
from sentplan.neural.settings import Settings

_RECURRENT: Mapping[str, type[RecurrentNetwork]] = {
    "seq2seq": SequenceNetwork,
    "pointer": PointerNetwork,
    "tree": TreeNetwork,
    "sclstm": ScLstmNetwork,
}


def new_network(
    settings: Settings, samples: Sequence[Sample], start: Network | None = None
) -> Network:
    """A network for these samples, with random or pretrained weights or those of `start`."""
    with seeded(settings.seed, torch.device("cpu")):
        if settings.backend in _RECURRENT:
            known = start.shape if isinstance(start, RecurrentNetwork) else None
            shape = _grown(known or Shape(Vocabulary(), Vocabulary(), 1), samples, settings)
            network: Network = _RECURRENT[settings.backend](settings, shape)
        elif start is None:
            from sentplan.neural.networks.rewriter import Rewriter

            network = Rewriter.from_pretrained(settings)
        else:
            network = described_network(settings, start.describe())
    if start is not None:
        network.adopt(start.weights())
    return network


def described_network(settings: Settings, description: Mapping[str, Any]) -> Network:
    """The network that `Network.describe` told of, still without its weights."""
    with seeded(settings.seed, torch.device("cpu")):
        if settings.backend in _RECURRENT:
            words, features = Vocabulary(description["words"]), Vocabulary(description["features"])
            shape = Shape(words, features, int(description["longest"]))
            return _RECURRENT[settings.backend](settings, shape)
        from sentplan.neural.networks.rewriter import Rewriter

        return Rewriter.from_description(settings, description)


def choose_device(name: str | None) -> torch.device:
    """The named device, or else a GPU if there is one."""
    try:
        device = torch.device(name or ("cuda" if torch.cuda.is_available() else "cpu"))
    except RuntimeError:
        raise InputError(f"There is no device {name!r}. Name cpu, cuda or cuda:N.") from None
    if device.type != "cpu" and not (
        device.type == "cuda" and (device.index or 0) < torch.cuda.device_count()
    ):
        raise ModelError(f"The device {name!r} cannot be used here. Use cpu.")
    return device


@contextmanager
def seeded(seed: int, device: torch.device) -> Iterator[None]:
    """Draw from this seed, and leave the caller's random state as it was."""
    gpus = [device] if device.type == "cuda" else []
    with torch.random.fork_rng(gpus):
        torch.default_generator.manual_seed(seed)
        for gpu in gpus:
            torch.cuda.default_generators[gpu.index or 0].manual_seed(seed)
        yield


def _grown(shape: Shape, samples: Sequence[Sample], settings: Settings) -> Shape:
    sources = [sample.source for sample in samples]
    written = [token for sample in samples for token in sample.target]
    read: list[str] = []
    if settings.backend == "tree":
        read = [label for source in sources for item in source.items for label in node_labels(item)]
        if settings.layer_attention:
            written = [token for token in written if not is_placeholder(token)]
    elif settings.backend != "sclstm":
        read = [token for source in sources for token in source.tokens + source.template]
    features = [part for source in sources for part in act_parts(source) if settings.reranker]
    if settings.backend == "sclstm":
        features += [feature for source in sources for feature in act_features(source)]
    # A pointer copies rare words, and so learns what to do with words it never saw.
    least = 3 if settings.backend == "pointer" else 1
    return Shape(
        shape.words.extended(read + written, least),
        shape.features.extended(features),
        max(shape.longest, *(len(sample.target) for sample in samples)),
    )
