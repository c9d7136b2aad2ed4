"""An LSTM's forward pass in numpy, with PyTorch's layout of weights."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from sentplan.realization.forms.stored import Array

State = tuple[Array, Array]


class Lstm:
    def __init__(self, weights: Mapping[str, Array], name: str) -> None:
        self.size = weights[f"{name}.weight_hh_l0"].shape[1]
        # sigmoid(x) is (tanh(x / 2) + 1) / 2, so halved weights give all four gates in one tanh.
        scale = np.repeat(np.array([0.5, 0.5, 1, 0.5], np.float32), self.size)
        self._from_input = weights[f"{name}.weight_ih_l0"].T * scale
        self._from_hidden = weights[f"{name}.weight_hh_l0"].T * scale
        self._bias = (weights[f"{name}.bias_ih_l0"] + weights[f"{name}.bias_hh_l0"]) * scale

    def run(self, inputs: Array, state: State | None = None) -> State:
        """The hidden and cell state after these inputs, one a row."""
        size = self.size
        hidden, cell = state or (np.zeros(size, np.float32), np.zeros(size, np.float32))
        for step in inputs @ self._from_input + self._bias:
            signed = np.tanh(step + hidden @ self._from_hidden)
            gates = signed * 0.5 + 0.5
            cell = gates[size : 2 * size] * cell + gates[:size] * signed[2 * size : 3 * size]
            hidden = gates[3 * size :] * np.tanh(cell)
        return hidden, cell
