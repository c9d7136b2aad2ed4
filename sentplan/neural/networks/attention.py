"""Attention, with Bahdanau's additive score or Luong's multiplicative one."""

from __future__ import annotations

from torch import Tensor, nn

from sentplan.neural.networks.beam import IMPOSSIBLE

# The additive score holds a vector for every pair of positions, so it is kept narrow.
_ADDITIVE_SIZE = 64


class Attention(nn.Module):
    def __init__(self, size: int, kind: str) -> None:
        super().__init__()
        additive = kind == "bahdanau"
        self.key = nn.Linear(size, _ADDITIVE_SIZE if additive else size, bias=additive)
        self.query = nn.Linear(size, _ADDITIVE_SIZE, bias=False) if additive else None
        self.energy = nn.Linear(_ADDITIVE_SIZE, 1, bias=False) if additive else None

    def score(self, queries: Tensor, keys: Tensor, present: Tensor) -> Tensor:
        """Log weights by text, query and key. `keys` have been through `self.key`."""
        if self.query is None or self.energy is None:
            scores = queries @ keys.transpose(1, 2)
        else:
            scores = self.energy((self.query(queries)[:, :, None] + keys[:, None]).tanh())[..., 0]
        return scores.masked_fill(~present[:, None], IMPOSSIBLE).log_softmax(2)
