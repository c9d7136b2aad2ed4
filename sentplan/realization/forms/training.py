"""Training a scorer of any kind."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from sentplan.errors import InputError, suggest
from sentplan.realization.forms.choice import Example

if TYPE_CHECKING:
    from sentplan.realization.forms.stored import StoredScorer

KINDS = ("context", "lstm", "frequency")
DEFAULT_EPOCHS = 8


def train_scorer(
    kind: str,
    sentences: Iterable[str] = (),
    examples: Iterable[Example] = (),
    *,
    epochs: int = DEFAULT_EPOCHS,
    seed: int = 0,
    progress: bool = False,
) -> StoredScorer:
    """`lstm` and `frequency` learn from sentences, and `context` from gaps with their answers."""
    if kind not in KINDS:
        raise InputError(f"There is no kind of scorer called {kind!r}. {suggest(kind, KINDS)}")
    if epochs < 1 or not 0 <= seed < 2**63:
        raise InputError("The number of epochs must be 1 or more, and the seed 0 or more.")
    if kind == "context":
        usable = [example for example in examples if _teaches(example)]
        if not usable:
            raise InputError(
                "The text has no word whose form the grammar both recognises and leaves open. "
                "Give more text, or list the names that occur in it."
            )
        from sentplan.realization.forms.fitting import fit_two_sided

        return fit_two_sided(usable, epochs, seed, progress)
    texts = [sentence for sentence in sentences if sentence.strip()]
    if not texts:
        raise InputError("There is no text to learn from. Give one or more sentences.")
    if kind == "frequency":
        from sentplan.realization.forms.frequency import count_forms

        return count_forms(texts)
    from sentplan.realization.forms.fitting import fit_language_model

    return fit_language_model(texts, epochs, seed, progress)


def _teaches(example: Example) -> bool:
    """Some reading is right, and some other is wrong."""
    verdicts = {
        candidate.text == example.form and tag.startswith(example.tag)
        for candidate in example.gap.candidates
        for tag in candidate.tags or ("",)
    }
    return len(verdicts) == 2
