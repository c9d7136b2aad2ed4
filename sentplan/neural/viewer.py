"""A page that shows what a model attends to as it writes."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from sentplan.errors import ModelError
from sentplan.inspection.pages import data_block, page
from sentplan.meaning.reading import MeaningLike
from sentplan.neural.model import NeuralGenerator
from sentplan.neural.networks.trainer import search_all
from sentplan.neural.pipeline.tokens import JOINER
from sentplan.neural.samples import Sample
from sentplan.planning import Utterance

_ASSETS = Path(__file__).with_name("assets")


def attention_page(model: NeuralGenerator, meanings: Iterable[MeaningLike]) -> str:
    """Self-contained HTML with the network's best candidate for each meaning, refused or not."""
    views = [_view(model, meaning) for meaning in meanings]
    body = (
        f"<header><h1>Attention<small>{model.network.settings.backend}</small></h1>"
        '<span class="faint">Point at a written token to see what was read for it.</span></header>'
        f'<main class="stack" id="meanings"></main>{data_block("views", views)}'
    )
    return page("Attention", body, [_ASSETS / "attention.css"], [_ASSETS / "attention.js"])


def _view(model: NeuralGenerator, given: MeaningLike) -> dict[str, object]:
    meaning, frame = model.framed(given)
    beam = search_all(model.network, [frame.source])[0] if frame else []
    if frame is None or not beam:
        raise ModelError(f"The model has no text for {str(given)[:80]!r}. Try a smaller meaning.")
    text, best = next(model.chooser.candidates(frame, beam))
    draft = model.chooser.draft(meaning)
    drafted = draft.text if isinstance(draft, Utterance) else None
    inputs, outputs, weights = model.network.attend(Sample(frame.source, best.tokens))
    return {
        "meaning": str(given),
        "text": text,
        "problems": model.chooser.guard.check(meaning, text, drafted).problems,
        "inputs": [token.strip(JOINER) for token in inputs],
        "outputs": [token.strip(JOINER) for token in outputs],
        "weights": [[round(weight, 3) for weight in row] for row in weights],
    }
