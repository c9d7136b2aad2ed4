"""Tensors on disk, as safetensors with a checksum."""

from __future__ import annotations

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor

from sentplan.errors import ModelError
from sentplan.files import replacing


def write_tensors(path: Path, tensors: Mapping[str, Tensor], notes: Mapping[str, str]) -> None:
    # Copied, since a GPU keeps an LSTM's weights in one buffer, which safetensors refuses.
    own = {
        name: tensor.detach().to("cpu", copy=True).contiguous() for name, tensor in tensors.items()
    }
    with replacing(path) as stream:
        stream.write(save(own, {**notes, "checksum": _checksum(own)}))


def read_tensors(path: Path) -> tuple[dict[str, Tensor], dict[str, str]]:
    """The tensors of a file, and its notes."""
    try:
        with safe_open(path, "pt") as file:
            names, notes = file.keys(), file.metadata() or {}
            tensors = {name: file.get_tensor(name) for name in names}
    except (OSError, SafetensorError) as error:
        raise ModelError(f"Cannot read {path}: {error}. Copy it again, or train again.") from error
    if notes.get("checksum") != _checksum(tensors):
        raise ModelError(f"{path} is damaged: its checksum differs. Copy it again, or train again.")
    return tensors, notes


def _checksum(tensors: Mapping[str, Tensor]) -> str:
    digest = sha256()
    for name in sorted(tensors):
        digest.update(name.encode())
        digest.update(tensors[name].reshape(-1).view(torch.uint8).numpy().data)
    return digest.hexdigest()
