"""The beam search, against an exhaustive one over a tiny bigram model."""

from itertools import pairwise, product

import pytest
import torch

from sentplan.neural.networks.beam import Constraints, beam_search
from sentplan.neural.networks.vocabulary import END, PAD, START, UNKNOWN

WORDS = (4, 5, 6)


def exhaustive(table, limits):
    def score(text):
        total = sum(float(table[pair]) for pair in pairwise((START, *text, END)))
        return total / (len(text) + 1)

    texts = [text for length in (1, 2, 3) for text in product(WORDS, repeat=length)]
    allowed = [t for t in texts if all(1 <= t.count(word) <= most for word, most in limits.items())]
    best = max(allowed, key=score)
    return list(best), pytest.approx(score(best), abs=1e-5)


def test_finds_the_best_text_that_meets_each_sources_constraints():
    tables = torch.randn(3, 7, 7, generator=torch.Generator().manual_seed(0)).log_softmax(2)
    limits = [{}, {5: 1}, {4: 2, 6: 1}]

    def decode(previous, memory, state):
        return memory[0][torch.arange(len(previous)), previous[:, 0]][:, None], state

    rules = Constraints(
        torch.tensor([PAD, UNKNOWN, START]),
        torch.tensor([[PAD, PAD], [5, PAD], [4, 6]]),
        torch.tensor([[0, 0], [1, 0], [2, 1]]),
    )
    found = beam_search(decode, (tables,), (), rules, width=100, longest=3)
    assert [beam[0] for beam in found] == list(map(exhaustive, tables, limits))
    assert all(text.count(5) == 1 for text, _ in found[1])
