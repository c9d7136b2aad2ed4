"""A pretrained seq2seq model, which reads and writes whole strings."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import torch
from torch import Tensor

from sentplan.errors import ModelError
from sentplan.extras import needs_extra
from sentplan.neural.networks.base import Network
from sentplan.neural.networks.vocabulary import pad
from sentplan.neural.samples import AttentionMap, Hypothesis, Sample, Source
from sentplan.neural.settings import Settings

with needs_extra("neural"):
    from tokenizers import Tokenizer
    from transformers import AutoConfig, AutoModelForSeq2SeqLM, AutoTokenizer, GenerationConfig

_MOST_PIECES = 512
_IGNORED = -100
_WORD = re.compile(r"[^\s.,;:!?()'\"]+")


class Rewriter(Network):
    """Sources and targets are one token each: the text."""

    def __init__(self, settings: Settings, model: Any, tokenizer: Tokenizer) -> None:
        super().__init__(settings)
        self.model, self.tokenizer = model, tokenizer
        tokenizer.no_padding()
        tokenizer.enable_truncation(_MOST_PIECES)
        self._stand_in = lru_cache(maxsize=4096)(self._find_stand_in)

    @classmethod
    def from_pretrained(cls, settings: Settings) -> Rewriter:
        name = settings.pretrained
        try:
            # Weights in any other format are pickles, and loading one can run code.
            model = AutoModelForSeq2SeqLM.from_pretrained(
                name, use_safetensors=True, trust_remote_code=False, dtype=torch.float32
            )
            tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        except (OSError, ValueError) as error:
            raise ModelError(
                f"Cannot load {name!r}: {str(error).splitlines()[0]} "
                "Name a seq2seq model that has safetensors weights."
            ) from error
        return cls(settings, model, tokenizer.backend_tokenizer)

    @classmethod
    def from_description(cls, settings: Settings, description: Mapping[str, Any]) -> Rewriter:
        config = AutoConfig.for_model(**description["config"])
        model = AutoModelForSeq2SeqLM.from_config(config, trust_remote_code=False)
        return cls(settings, model, Tokenizer.from_str(json.dumps(description["tokenizer"])))

    def describe(self) -> Mapping[str, object]:
        return {
            "config": json.loads(self.model.config.to_json_string(use_diff=False)),
            "tokenizer": json.loads(self.tokenizer.to_str()),
        }

    def loss(self, samples: Sequence[Sample]) -> Tensor:
        with self._fast_arithmetic():
            loss: Tensor = self.model(**self._inputs_and_labels(samples), use_cache=False).loss
        return loss

    def search(self, sources: Sequence[Source]) -> list[list[Hypothesis]]:
        inputs, width = self._inputs(sources), self.settings.beam
        config = GenerationConfig(
            num_beams=width,
            num_return_sequences=width,
            max_new_tokens=inputs["input_ids"].size(1) + 20,
        )
        with self._fast_arithmetic():
            written = self.model.generate(**inputs, generation_config=config).tolist()
        texts = iter(self.tokenizer.decode_batch(written))
        return [
            [Hypothesis((self._restored(next(texts), source),), -rank) for rank in range(width)]
            for source in sources
        ]

    def attend(self, sample: Sample) -> AttentionMap:
        self.model.set_attn_implementation("eager")
        result = self.model(**self._inputs_and_labels([sample]), output_attentions=True)
        weights = result.cross_attentions[-1][0].mean(0)
        texts = [self._writable(text) for text in (*sample.source.tokens, *sample.target)]
        inputs, outputs = self.tokenizer.encode_batch(texts)
        return AttentionMap(tuple(inputs.tokens), tuple(outputs.tokens), weights.tolist())

    def _inputs(self, sources: Sequence[Source]) -> dict[str, Tensor]:
        numbers = self._number([source.tokens[0] for source in sources])
        return {"input_ids": numbers.clamp(min=0), "attention_mask": (numbers != _IGNORED).long()}

    def _inputs_and_labels(self, samples: Sequence[Sample]) -> dict[str, Tensor]:
        labels = self._number([sample.target[0] for sample in samples])
        return {**self._inputs([sample.source for sample in samples]), "labels": labels}

    def _number(self, texts: list[str]) -> Tensor:
        encoded = self.tokenizer.encode_batch(list(map(self._writable, texts)))
        return pad([text.ids for text in encoded], self.device, _IGNORED)

    def _writable(self, text: str) -> str:
        """The text without the letters that the model's vocabulary lacks, such as ř for T5."""
        return text if text.isascii() else "".join(map(self._stand_in, text))

    def _restored(self, text: str, source: Source) -> str:
        """The text with the draft's words spelt as they were before `_writable`."""
        spellings = {self._writable(word): word for word in _WORD.findall(source.tokens[0])}
        return _WORD.sub(lambda word: spellings.get(word[0], word[0]), text.strip())

    def _find_stand_in(self, letter: str) -> str:
        for candidate in (letter, unicodedata.normalize("NFKD", letter)[0]):
            if (
                self.tokenizer.decode(self.tokenizer.encode(candidate).ids).strip()
                == candidate.strip()
            ):
                return candidate
        return "e" if letter.isalpha() else "-"

    def _fast_arithmetic(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.device.type == "cuda")
