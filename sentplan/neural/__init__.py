"""Neural backends, behind a guard that keeps the facts. They need the `neural` extra."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sentplan.neural.model import NeuralGenerator, load_model
    from sentplan.neural.training import train
    from sentplan.neural.viewer import attention_page

__all__ = ["NeuralGenerator", "attention_page", "load_model", "train"]

# Imported on first use, so that the settings and the guard work without PyTorch.
_HOMES = {
    "NeuralGenerator": "model",
    "attention_page": "viewer",
    "load_model": "model",
    "train": "training",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
