"""Numbers for tokens."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

import torch
from torch import Tensor

PAD, UNKNOWN, START, END = range(4)
_RESERVED = ("<pad>", "<unknown>", "<start>", "<end>")


class Vocabulary:
    def __init__(self, tokens: Sequence[str] = _RESERVED) -> None:
        self.tokens = tuple(tokens)
        self._numbers = {token: number for number, token in enumerate(self.tokens)}

    def __len__(self) -> int:
        return len(self.tokens)

    def __contains__(self, token: str) -> bool:
        return token in self._numbers

    def __getitem__(self, token: str) -> int:
        return self._numbers.get(token, UNKNOWN)

    def extended(self, tokens: Iterable[str], least: int = 1) -> Vocabulary:
        """With the tokens that occur `least` times added. Known ones keep their numbers."""
        counts = Counter(token for token in tokens if token not in self)
        return Vocabulary([*self.tokens, *sorted(new for new in counts if counts[new] >= least)])

    def indicate(self, bags: Sequence[Iterable[str]], device: torch.device) -> Tensor:
        """A binary vector for each bag, without the tokens that are not known."""
        numbers = pad([[self[token] for token in bag] for bag in bags], device)
        vectors = torch.zeros(len(bags), len(self), device=device).scatter_(1, numbers, 1.0)
        vectors[:, : len(_RESERVED)] = 0
        return vectors


def pad(rows: Sequence[Sequence[int]], device: torch.device, filler: int = PAD) -> Tensor:
    """Rows of numbers as one tensor, at least one column wide."""
    width = max(1, *map(len, rows))
    return torch.tensor([[*row, *[filler] * (width - len(row))] for row in rows], device=device)
