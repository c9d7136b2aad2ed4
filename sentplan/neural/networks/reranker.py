"""TGen's reranker: a classifier reads the act back from each candidate."""

from __future__ import annotations

from collections.abc import Sequence

from torch import Tensor, nn

from sentplan.neural.networks.vocabulary import PAD, Vocabulary, pad
from sentplan.neural.samples import Hypothesis, Sample, Source, Tokens

_SIZE = 64
_MISREADING_COST = 1.0


def act_parts(source: Source) -> list[str]:
    """Acts, slots and spelled-out values, each on its own, so that new combinations can be read."""
    parts = [f"act {item.act}" for item in source.items]
    parts += [f"slot {item.slot}" for item in source.items if item.slot]
    return parts + [f"value {item.property}" for item in source.items if item.property]


class Reranker(nn.Module):
    """Pools over windows of words. A recurrent reader would learn whole acts by heart."""

    def __init__(self, words: Vocabulary, features: Vocabulary) -> None:
        super().__init__()
        self.words, self.features = words, features
        self.embedding = nn.Embedding(len(words), _SIZE, padding_idx=PAD)
        self.window = nn.Conv1d(_SIZE, 2 * _SIZE, kernel_size=3, padding=1)
        self.dropout = nn.Dropout(0.2)
        self.output = nn.Linear(2 * _SIZE, len(features))

    def loss(self, samples: Sequence[Sample]) -> Tensor:
        logits = self._read([sample.target for sample in samples])
        wanted = self._wanted([sample.source for sample in samples])
        losses = nn.functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
        return losses.sum(1).mean()

    def rerank(
        self, sources: Sequence[Source], beams: Sequence[list[Hypothesis]]
    ) -> list[list[Hypothesis]]:
        """Each beam again, with a cost for every part of the act that is lost or added."""
        reranked = []
        for wanted, beam in zip(self._wanted(sources), beams, strict=True):
            costs = []
            if beam:
                read = self._read([candidate.tokens for candidate in beam]).sigmoid()
                costs = ((read - wanted).abs().sum(1) * _MISREADING_COST).tolist()
            scored = [Hypothesis(t, s - cost) for (t, s), cost in zip(beam, costs, strict=True)]
            reranked.append(sorted(scored, key=lambda candidate: -candidate.score))
        return reranked

    def _read(self, texts: Sequence[Tokens]) -> Tensor:
        device = self.output.weight.device
        numbers = pad([[self.words[token] for token in text] for text in texts], device)
        windows = self.window(self.dropout(self.embedding(numbers)).transpose(1, 2)).relu()
        logits: Tensor = self.output(self.dropout((windows * (numbers != PAD)[:, None]).amax(2)))
        return logits

    def _wanted(self, sources: Sequence[Source]) -> Tensor:
        return self.features.indicate(list(map(act_parts, sources)), self.output.weight.device)
