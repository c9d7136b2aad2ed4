"""Any causal or masked Hugging Face language model as a scorer."""

from __future__ import annotations

from threading import Lock

from sentplan.errors import ModelError
from sentplan.extras import needs_extra
from sentplan.realization.forms.choice import Gap, Scorer

with needs_extra("neural"):
    import torch
    from safetensors import SafetensorError
    from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForMaskedLM, AutoTokenizer

_MOST_CHARACTERS = 160
"""On each side of the gap."""


class PretrainedScorer(Scorer):
    """A causal model scores the whole sentence, and a masked one the candidate's own tokens."""

    def __init__(self, name: str) -> None:
        self.name = name
        # A fast tokenizer may not be used by two threads at once.
        self._lock = Lock()
        try:
            config = AutoConfig.from_pretrained(name, trust_remote_code=False)
            self._tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
            self._masked = any("Masked" in one for one in config.architectures or ())
            loader = AutoModelForMaskedLM if self._masked else AutoModelForCausalLM
            self._model = loader.from_pretrained(
                name, trust_remote_code=False, use_safetensors=True
            )
        except (OSError, ValueError, RuntimeError, SafetensorError) as error:
            raise ModelError(
                f"Cannot load {name!r} as a causal or masked language model: "
                f"{str(error).splitlines()[0]} Name one that has safetensors weights."
            ) from None

    def __reduce__(self) -> tuple[object, ...]:
        return PretrainedScorer, (self.name,)

    def scores(self, left: str, gap: Gap, right: str) -> list[float]:
        left, right = left[-_MOST_CHARACTERS:], right[:_MOST_CHARACTERS]
        score = self._pseudo_likelihood if self._masked else self._likelihood
        with self._lock, torch.inference_mode():
            return [score(left, one.text[:_MOST_CHARACTERS], right) for one in gap.candidates]

    def _likelihood(self, left: str, form: str, right: str) -> float:
        ids = self._tokenizer(left + form + right, add_special_tokens=False)["input_ids"]
        start = self._tokenizer.bos_token_id
        rows = torch.tensor([ids if start is None else [start, *ids]])
        expected = self._model(rows).logits[0, :-1].float().log_softmax(-1)
        return float(expected.gather(1, rows[0, 1:, None]).sum())

    def _pseudo_likelihood(self, left: str, form: str, right: str) -> float:
        """Each token is masked with the rest of the form, which would otherwise give it away."""
        encoded = self._tokenizer(left + form + right, return_offsets_mapping=True)
        own = [
            position
            for position, (start, end) in enumerate(encoded["offset_mapping"])
            if start < len(left) + len(form) and end > len(left)
        ]
        if not own:
            return 0.0
        ids = torch.tensor(encoded["input_ids"])
        rows = ids.repeat(len(own), 1)
        for row in range(len(own)):
            rows[row, own[row:]] = self._tokenizer.mask_token_id
        expected = self._model(rows).logits[range(len(own)), own].float().log_softmax(-1)
        return float(expected.gather(1, ids[own, None]).sum())
