"""Batched beam search, optionally held to the placeholders of each input."""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from typing import NamedTuple

import torch
from torch import Tensor

from sentplan.neural.networks.vocabulary import END, START

State = tuple[Tensor, ...]
"""Tensors with a row for each text."""
Decode = Callable[[Tensor, State, State], tuple[Tensor, State]]
Found = list[tuple[list[int], float]]

IMPOSSIBLE = -1e9
"""The log probability of what cannot happen. Unlike -inf, it survives arithmetic."""

# Paid for the first use of a needed token. Every finished text earns the same sum, so this only
# keeps alive the beams that are getting there.
_PROGRESS_BONUS = 2.0


class Constraints(NamedTuple):
    banned: Tensor
    """Tokens that are never written, unless they are needed."""
    needed: Tensor
    """By source: tokens that must be written before the end."""
    limits: Tensor
    """How often each of those may be written; 0 where a row is padded."""
    repetition_cost: float = 0.0
    """For writing the same three tokens again."""


def beam_search(
    decode: Decode, memory: State, state: State, rules: Constraints, *, width: int, longest: int
) -> list[Found]:
    """For each source, up to `width` finished texts with their scores for a token, best first."""
    device, count = rules.needed.device, len(rules.needed)
    found: list[Found] = [[] for _ in range(count)]
    live = list(range(count))
    rows = torch.arange(count, device=device).repeat_interleave(width)
    memory, state = _select(memory, rows), _select(state, rows)
    rules = rules._replace(needed=rules.needed[rows], limits=rules.limits[rows])
    texts = torch.full((count * width, 1), START, device=device)
    scores = torch.full((count, width), IMPOSSIBLE, device=device)
    scores[:, 0] = 0

    for length in range(1, longest + 2):
        predicted, state = decode(texts[:, -1:], memory, state)
        uses = (texts[:, :, None] == rules.needed[:, None, :]).sum(1)
        totals = scores.view(-1, 1) + _constrain(predicted[:, 0].float(), uses, rules)
        if length > 2:
            repeats = (texts[:, :-2] == texts[:, -2:-1]) & (texts[:, 1:-1] == texts[:, -1:])
            totals.scatter_add_(1, texts[:, 2:], -rules.repetition_cost * repeats)
        earned = _PROGRESS_BONUS * (uses > 0).sum(1)

        ends = totals[:, END].clone()
        totals[:, END] = IMPOSSIBLE
        scores, choices = totals.view(len(live), -1).topk(width)
        # A text ends only where ending would have kept it in the beam.
        ending = (ends >= scores[:, -1].repeat_interleave(width)) & (ends > IMPOSSIBLE / 2)
        ended = ending.nonzero()[:, 0] if length > 1 else ending.nonzero()[:0, 0]
        finals = ((ends - earned)[ended] / length).tolist()
        for row, text, final in zip(ended.tolist(), texts[ended, 1:].tolist(), finals, strict=True):
            _keep(found[live[row // width]], text, final, width)

        first_rows = torch.arange(len(live), device=device)[:, None] * width
        parents = (first_rows + choices // totals.size(1)).view(-1)
        texts = torch.cat([texts[parents], (choices % totals.size(1)).view(-1, 1)], dim=1)
        state = _select(state, parents)

        hopes = ((scores - earned[parents].view_as(scores)).amax(1) / length).tolist()
        going = [at for at, source in enumerate(live) if hopes[at] > _bar(found[source], width)]
        if not going:
            break
        if len(going) < len(live):
            live, scores = [live[at] for at in going], scores[going]
            rows = (first_rows[going] + torch.arange(width, device=device)).view(-1)
            texts, memory, state = texts[rows], _select(memory, rows), _select(state, rows)
            rules = rules._replace(needed=rules.needed[rows], limits=rules.limits[rows])
    return found


def _constrain(predicted: Tensor, uses: Tensor, rules: Constraints) -> Tensor:
    needed = predicted.gather(1, rules.needed) + _PROGRESS_BONUS * (uses == 0)
    allowed = predicted.index_fill(1, rules.banned, IMPOSSIBLE)
    allowed.scatter_(1, rules.needed, needed.masked_fill(uses >= rules.limits, IMPOSSIBLE))
    allowed[:, END].masked_fill_(((uses == 0) & (rules.limits > 0)).any(1), IMPOSSIBLE)
    return allowed


def _keep(found: Found, text: list[int], score: float, width: int) -> None:
    found.append((text, score))
    found.sort(key=lambda candidate: -candidate[1])
    del found[width:]


def _bar(found: Found, width: int) -> float:
    """The score that an unfinished text has to beat to be worth going on with."""
    return found[-1][1] if len(found) == width else -inf


def _select(state: State, rows: Tensor) -> State:
    return tuple(part.index_select(0, rows) for part in state)
