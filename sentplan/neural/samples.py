"""What the pipeline hands to the networks, and what they hand back. All of it is plain tokens."""

from __future__ import annotations

import re
from typing import NamedTuple

Tokens = tuple[str, ...]


class Item(NamedTuple):
    """One path through the tree of a meaning. An act without slots has an empty slot."""

    domain: str
    act: str
    slot: str
    property: str
    """The value where it is spelled out (yes, asked, dont_care), else empty."""
    placeholder: str = ""


class Source(NamedTuple):
    """A meaning, in each of the shapes that a network may read."""

    tokens: Tokens
    items: tuple[Item, ...] = ()
    needs: tuple[tuple[str, int], ...] = ()
    """The placeholders that a text must hold, each with how often it may."""
    template: Tokens = ()


class Sample(NamedTuple):
    source: Source
    target: Tokens


class Hypothesis(NamedTuple):
    tokens: Tokens
    score: float


class AttentionMap(NamedTuple):
    inputs: Tokens
    outputs: Tokens
    weights: list[list[float]]
    """A row for each output, with a weight for each input."""


def placeholder(name: str) -> str:
    """A token that stands for a value. No text splits into one."""
    return f"⟨{name}⟩"


def is_placeholder(token: str) -> bool:
    return token.startswith("⟨") and token.endswith("⟩")


def stray_placeholders(text: str) -> list[str]:
    """Those that a finished text still holds, because its meaning had no such slot."""
    return re.findall(r"⟨[^⟨⟩]+⟩", text)
