"""Everything that can be chosen about a model and its training."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from math import inf
from typing import Any, TypeVar

from sentplan.errors import InputError, suggest

T = TypeVar("T")

# What each backend changes in the defaults of `Settings`.
BACKENDS: Mapping[str, Mapping[str, object]] = {
    "seq2seq": {
        "reranker": True,
        "beam": 20,
        "attention": "bahdanau",
        "recombine": 0.2,
        "consensus": True,
        "tolerance": 0.03,
        "epochs": 30,
        "learning_rate": 0.004,
    },
    "pointer": {"size": 256, "batch": 64, "epochs": 30, "dropout": 0.3, "slot_forms": "frequent"},
    "tree": {"size": 100, "dropout": 0.25, "epochs": 60},
    "sclstm": {"size": 100, "dropout": 0.25, "epochs": 60},
    "rewrite": {"learning_rate": 0.001, "epochs": 10, "patience": 2, "beam": 5, "dropout": 0.1},
}


def _option(default: T, help: str, *choices: str, low: float = 0, high: float = inf) -> T:
    return field(default=default, metadata={"help": help, "choices": choices, "range": (low, high)})


@dataclass(frozen=True)
class Settings:
    backend: str = _option("seq2seq", "the kind of network", *BACKENDS)

    clean: bool = _option(True, "train only on texts that neither add nor omit facts")
    recombine: float = _option(0.0, "add this share of new acts, worded by the grammar", high=10)
    delexicalise: bool = _option(True, "write values in the text as placeholders")
    lexical_input: bool = _option(False, "show the encoder each value in place of its placeholder")
    agreement: bool = _option(True, "seq2seq: show the encoder each value's gender, number...")
    output: str = _option("forms", "what the decoder writes", "forms", "lemma-tag")
    morphodita: str = _option("", "a MorphoDiTa dictionary for lemma-tag output")
    slot_forms: str = _option("grammar", "what inflects values", "grammar", "lstm", "frequent")
    entity_types: bool = _option(True, "pointer: follow each entity with its type")
    aggregate: bool = _option(True, "pointer: name a subject once for all its triples")
    template: bool = _option(False, "pointer: borrow the most similar input's constituency tree")
    pretrained: str = _option("", "rewrite: the name or folder of a pretrained seq2seq model")

    size: int = _option(160, "hidden units", low=2, high=4096)
    dropout: float = _option(0.4, "the share of units dropped in training", high=0.95)
    attention: str = _option("luong", "how inputs are scored", "bahdanau", "luong")
    layer_attention: bool = _option(True, "tree: name slots by attending to the tree's layers")
    reranker: bool = _option(False, "rerank the beam by reading the act back")

    beam: int = _option(10, "candidates kept while decoding", low=1, high=200)
    constrained: bool = _option(True, "search only among texts with the input's placeholders")
    consensus: bool = _option(False, "prefer the candidate that shares most with the others")

    seed: int = _option(0, "the seed of all randomness", high=2**31)
    epochs: int = _option(40, "the most passes over the corpus", low=1)
    patience: int = _option(4, "stop after so many passes without a better dev loss", low=1)
    tolerance: float = _option(0.0, "a later pass counts as better unless this share worse")
    batch: int = _option(32, "examples in a step", low=1)
    learning_rate: float = _option(0.002, "Adam's step size", high=1)
    minutes: float = _option(0.0, "stop before a pass that would end later; 0 for no limit")
    checkpoint_seconds: float = _option(30.0, "the least time between checkpoints")

    def __post_init__(self) -> None:
        for option in fields(self):
            _check(option.name, getattr(self, option.name), type(option.default), option.metadata)
        if self.backend == "rewrite" and not self.pretrained:
            raise InputError(
                "The rewrite backend starts from a pretrained seq2seq model. "
                "Name one, as in --pretrained google-t5/t5-small."
            )
        if self.backend in ("tree", "sclstm") and not self.delexicalise:
            raise InputError(f"The {self.backend} backend never sees values. Let it delexicalise.")


def choose_settings(backend: str, changes: Mapping[str, Any]) -> Settings:
    """The defaults of a backend, with some changed."""
    if backend not in BACKENDS:
        raise InputError(f"There is no backend {backend!r}. {suggest(backend, BACKENDS)}")
    known = [option.name for option in fields(Settings)]
    for name in changes:
        if name not in known:
            raise InputError(f"There is no setting {name!r}. {suggest(name, known)}")
    return Settings(**{**BACKENDS[backend], **changes, "backend": backend})


def _check(name: str, value: object, kind: type, rules: Mapping[str, Any]) -> None:
    if type(value) is not kind and not (kind is float and type(value) is int):
        raise InputError(f"The setting {name} is {value!r}. Give a value of type {kind.__name__}.")
    if rules["choices"] and value not in rules["choices"]:
        raise InputError(f"{name} cannot be {value!r}. {suggest(str(value), rules['choices'])}")
    low, high = rules["range"]
    if isinstance(value, int | float) and not low <= value <= high:
        raise InputError(f"The setting {name} is {value}. Give a number from {low} to {high}.")
