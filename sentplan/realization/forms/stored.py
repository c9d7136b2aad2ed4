"""Trained scorers, each one safetensors file: its weights, with its word lists as JSON."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from sentplan.errors import ModelError
from sentplan.files import StrPath, replacing
from sentplan.realization.forms.choice import Candidate, Gap, Scorer

Array = NDArray[np.float32]

FORMAT = 1
_KEY = "sentplan.forms"
_REMEDY = "Train it again with `sentplan train-forms`."


class StoredScorer(Scorer):
    kind: ClassVar[str]

    def __init__(
        self, weights: Mapping[str, Array], vocabularies: Mapping[str, Sequence[str]]
    ) -> None:
        self.weights = weights
        self.vocabularies = vocabularies
        self.ids = {
            name: {word: row for row, word in enumerate(words)}
            for name, words in vocabularies.items()
        }

    def save(self, path: StrPath) -> None:
        header = {"format": FORMAT, "kind": self.kind, "vocabularies": self.vocabularies}
        halved = {
            name: np.ascontiguousarray(array, np.float16) for name, array in self.weights.items()
        }
        with replacing(path) as stream:
            stream.write(save(halved, {_KEY: json.dumps(header, ensure_ascii=False)}))


def read_scorer(path: StrPath, kinds: Sequence[type[StoredScorer]]) -> StoredScorer:
    try:
        with safe_open(path, "numpy") as stored:
            header = json.loads(stored.metadata()[_KEY])
            names = stored.keys()
            weights = {name: stored.get_tensor(name).astype(np.float32) for name in names}
        if header["format"] > FORMAT:
            raise ModelError(
                f"The scorer {path} has format {header['format']}, and this sentplan "
                f"reads up to {FORMAT}. Upgrade sentplan."
            )
        scorer = {kind.kind: kind for kind in kinds}[header["kind"]](
            weights, header["vocabularies"]
        )
        _try_out(scorer)
    except (SafetensorError, OSError, LookupError, ValueError, TypeError, AttributeError) as error:
        raise ModelError(
            f"{path} is damaged, or is not a form scorer ({error}). {_REMEDY}"
        ) from None
    return scorer


def _try_out(scorer: StoredScorer) -> None:
    """Weights that do not fit each other fail now, and not in some later sentence."""
    for name, words in scorer.vocabularies.items():
        if len(scorer.weights[name]) != len(words):
            raise ValueError(f"the table {name!r} does not match its words")
    if not all(np.isfinite(array).all() for array in scorer.weights.values()):
        raise ValueError("some weights are not numbers")
    scorer.scores("a", Gap((Candidate("b c"), Candidate("d", ("e",))), ("f",)), "g")
