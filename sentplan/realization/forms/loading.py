"""Finding the scorer that a user names."""

from __future__ import annotations

import os
from pathlib import Path

from sentplan.errors import ModelError
from sentplan.files import StrPath
from sentplan.realization.forms.choice import Scorer

_PRETRAINED = "hf:"


def load_scorer(name: Scorer | StrPath) -> Scorer:
    """A file from `train-forms`, or `hf:NAME` for a causal or masked Hugging Face model.

    Only `hf:` ever reaches the network, so a mistyped path is never sent to a model hub.
    """
    if isinstance(name, Scorer):
        return name
    if not isinstance(name, str | os.PathLike):
        raise ModelError(f"{name!r} is no scorer. Give a Scorer, a file, or '{_PRETRAINED}NAME'.")
    if isinstance(name, str) and name.startswith(_PRETRAINED):
        from sentplan.realization.forms.pretrained import PretrainedScorer

        return PretrainedScorer(name.removeprefix(_PRETRAINED))
    if not os.path.isfile(name):
        raise ModelError(
            f"There is no scorer file {os.fspath(name)}. Train one with `sentplan train-forms`, "
            f"or name a Hugging Face model or its folder as '{_PRETRAINED}NAME'."
        )
    from sentplan.realization.forms.frequency import FrequencyScorer
    from sentplan.realization.forms.language_model import LanguageModelScorer
    from sentplan.realization.forms.stored import read_scorer
    from sentplan.realization.forms.two_sided import TwoSidedScorer

    return read_scorer(Path(name), (TwoSidedScorer, LanguageModelScorer, FrequencyScorer))
