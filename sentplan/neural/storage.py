"""A trained model on disk: a folder with JSON and safetensors, and nothing that can run."""

from __future__ import annotations

import json
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from sentplan.errors import InputError, ModelError
from sentplan.files import StrPath, replacing
from sentplan.neural.networks.base import Network
from sentplan.neural.networks.building import choose_device, described_network
from sentplan.neural.networks.tensors import read_tensors, write_tensors
from sentplan.neural.settings import Settings
from sentplan.realization.forms import Scorer, load_scorer
from sentplan.realization.forms.stored import StoredScorer

FORMAT = 1
DESCRIPTION, WEIGHTS, CHECKPOINT = "model.json", "model.safetensors", "checkpoint.safetensors"
SCORER = "forms.safetensors"


class Stored(NamedTuple):
    network: Network
    lang: str
    pipeline: dict[str, Any]
    training: dict[str, Any]
    scorer: Scorer | None = None


def write_model(folder: Path, model: Stored) -> None:
    description = {
        "format": FORMAT,
        "lang": model.lang,
        "settings": asdict(model.network.settings),
        "training": model.training,
        "network": model.network.describe(),
        "pipeline": model.pipeline,
    }
    if isinstance(model.scorer, StoredScorer):
        model.scorer.save(folder / SCORER)
    write_tensors(folder / WEIGHTS, model.network.weights(), {"model": _digest(description)})
    with replacing(folder / DESCRIPTION) as stream:
        stream.write(json.dumps(description, ensure_ascii=False).encode())


def read_model(path: StrPath, device: str | None = None, **changes: Any) -> Stored:
    """`changes` replace stored settings."""
    folder = Path(path)
    description = _read_description(folder)
    weights, notes = read_tensors(folder / WEIGHTS)
    if notes.get("model") != _digest(description):
        raise ModelError(
            f"{folder / WEIGHTS} does not belong to {DESCRIPTION} beside it, or that was edited. "
            "Copy the model's folder whole."
        )
    settings = Settings(**{**description["settings"], **changes})
    network = described_network(settings, description["network"])
    shapes = {name: weight.shape for name, weight in network.weights().items()}
    if shapes != {name: weight.shape for name, weight in weights.items()}:
        raise ModelError(f"The weights in {folder} do not fit its network. Train it again.")
    network.adopt(weights)
    network.to(choose_device(device)).eval()
    scorer = load_scorer(folder / SCORER) if settings.slot_forms == "lstm" else None
    lang, pipeline, training = (description[part] for part in ("lang", "pipeline", "training"))
    return Stored(network, lang, pipeline, training, scorer)


def make_folder(path: StrPath) -> Path:
    folder = Path(path)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot make the folder {folder}: {error.strerror}.") from None
    return folder


def _read_description(folder: Path) -> dict[str, Any]:
    file = folder / DESCRIPTION
    if (folder / CHECKPOINT).is_file() and not file.is_file():
        raise ModelError(f"The training in {folder} is unfinished. Run it again with --resume.")
    try:
        description = json.loads(file.read_bytes())
    except OSError as error:
        raise ModelError(
            f"Cannot read {file}: {error.strerror}. Name a folder that `sentplan train` wrote."
        ) from None
    except (ValueError, RecursionError):
        raise ModelError(f"{file} is damaged. Copy it again, or train again.") from None
    if not isinstance(description, dict) or description.get("format") != FORMAT:
        raise ModelError(f"{file} is no model of this version of sentplan. Train it again.")
    return description


def _digest(description: dict[str, Any]) -> str:
    """Of the content, so that a file with other spacing or line ends is still the same."""
    return sha256(json.dumps(description, sort_keys=True).encode()).hexdigest()
