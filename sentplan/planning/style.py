"""What the search prefers: a weight for each named feature of a step."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import isfinite
from typing import TYPE_CHECKING

from sentplan.errors import LexiconError

if TYPE_CHECKING:
    from random import Random

DEFAULT_WEIGHTS: Mapping[str, float] = {
    # Operations. A new sentence is the costliest sound way to go on.
    "op:period": -1.8,
    "op:conjoin": -1.0,
    "op:share_subject": -0.8,
    "op:merge": -0.3,
    "op:shared_modifier": -0.1,
    "op:share_predicate": -0.2,
    "op:stack": -0.2,
    "op:head": 0.0,
    "op:adjective": -0.1,
    "op:preposition": -0.15,
    "op:heavy_adjective": -0.3,
    "op:participle": -0.7,
    "op:gerund": -0.95,
    "op:with": -0.35,
    "op:trailing_with": -1.7,
    "op:relative": -0.85,
    "op:oblique_relative": -1.5,
    "op:subject_relative": -1.6,
    "op:venue_relative": -1.9,
    "op:apposition": -1.0,
    "op:opening_participle": -1.1,
    "op:object_relative": -0.8,
    "op:object_apposition": -0.1,
    "op:object_whose": -1.0,
    # Cue words, and any but the first of a cue's variants.
    "cue:but": 0.3,
    "cue:while": 0.2,
    "cue:because": 0.6,
    "cue:however": 0.0,
    "cue:reason": -1.0,
    "cue:also": 0.1,
    "variant": -0.2,
    # Reference.
    "name": 0.0,
    "name_again": -1.0,
    "short_name": -0.4,
    "pronoun": 0.0,
    "description": -0.45,
    "both": 0.1,
    "possessive": -0.1,
    "implicit": 0.0,
    "venue": 0.0,
    "owner": -0.25,
    "again:pronoun": -0.5,
    "again:both": -0.6,
    "again:description": -0.8,
    "again:name_again": -0.3,
    "again:possessive": -0.1,
    "unintroduced": -0.6,
    # Wordings.
    "rank": -0.25,
    "unlearned_period": -1.5,
    "entry_cost": -0.4,
    "rarity": -0.5,
    "doubt": -1.5,
    "filler": -2.5,
    "word": -0.05,
    "generic_noun": -0.35,
    "noun_dropped": 0.35,
    "derived:possession": -0.75,
    "derived:generic_noun": -0.1,
    "derived:placed_noun": -0.6,
    "multi_fact:written": -0.1,
    "multi_fact:mined": -0.5,
    "multi_fact:learned": -0.3,
    "repeated_word": -1.0,
    "echoed_word": -0.4,
    "worn": -2.0,
    # Faults of a sentence.
    "load": -0.35,
    "long": -0.08,
    "skip": -0.6,
    "crowded": -0.55,
    "unrelated": -1.0,
    "unpaired": -1.0,
    "heavy": -1.0,
    "nested": -1.3,
    "distant": -0.8,
    "and_and": -1.1,
    "same_verb": -1.2,
    "same_auxiliary": -0.45,
    "same_preposition": -0.9,
    "same_subject": -0.6,
    "renamed": -1.5,
    "restated": -1.4,
    "mid_venue": -0.6,
    "topic_shift": -0.9,
    "after_turn": -2.0,
    "second_noun": -4.0,
    "hidden_contrast": -0.5,
    "no_venue": -2.0,
    "late_noun": -1.2,
    "unparallel": -1.0,
    "cue:another": -1.0,
    "rival": -4.0,
    "unnamed": -8.0,
    "unlinked": -8.0,
    "noun_in_noun": -30.0,
    "too_long": -50.0,
}

SAFEGUARDS = frozenset(
    {"rival", "unnamed", "unlinked", "too_long", "second_noun", "noun_in_noun", "after_turn"}
)
"""Faults of truth or clarity, whose weights no style is trained to change."""
_CHOICES = (
    *("op:period", "op:conjoin", "op:share_subject", "op:with", "op:relative", "op:gerund"),
    *("op:participle", "op:apposition", "op:subject_relative", "op:object_relative"),
    *("op:opening_participle", "op:trailing_with", "cue:also", "cue:but", "variant", "owner"),
    *("description", "possessive", "derived:possession", "generic_noun"),
)
_LEARNED_MARGIN = 6.0
_DETAILED = ("first:", "next:", "break:", "entry:")


class Weights(dict[str, float]):
    def __missing__(self, feature: str) -> float:
        return 0.0


@dataclass(frozen=True)
class Style:
    weights: Weights = field(default_factory=lambda: Weights(DEFAULT_WEIGHTS))
    order: Mapping[str, float] = field(default_factory=dict)
    """For "a b", how much better it is that relation a comes anywhere before relation b."""
    beam: int = 3
    entries: int = 2
    """How many entries of each meaning are tried."""
    leeway: int = 1
    """How many of the next points may be said next."""
    margin: float = 1.15
    """How far behind the best a partial plan may fall and still be pursued."""
    finalists: int = 3
    """How many plans are built as trees and ranked."""
    is_detailed: bool = False
    """Some weights name a relation or an entry."""


def shaken(weights: Weights, noise: Random, temperature: float) -> Weights:
    """The weights with a small random push on each choice of style. Faults get none."""
    pushed = Weights(weights)
    for name in _CHOICES:
        pushed[name] += (noise.random() - 0.5) * temperature
    return pushed


def read_style(model: object) -> Style:
    """The style that a lexicon's `models["style"]` describes, on top of the default."""
    if model is None:
        return Style()
    try:
        assert isinstance(model, Mapping)
        weights, order = (_numbers(model.get(name, {})) for name in ("weights", "order"))
        sizes = {
            name: min(max(int(model[name]), 1), 256)
            for name in ("beam", "entries", "leeway", "finalists")
            if name in model
        }
        margin = float(model.get("margin", _LEARNED_MARGIN))
    except (AssertionError, AttributeError, TypeError, ValueError, OverflowError):
        raise LexiconError("The lexicon's style is damaged. Learn or train it again.") from None
    is_detailed = any(name.startswith(_DETAILED) or name.count(":") > 1 for name in weights)
    return Style(
        Weights({**DEFAULT_WEIGHTS, **weights}),
        order,
        margin=margin,
        is_detailed=is_detailed,
        **sizes,
    )


def _numbers(table: Mapping[str, float]) -> dict[str, float]:
    numbers = {str(name): float(number) for name, number in table.items()}
    if not all(map(isfinite, numbers.values())):
        raise ValueError
    return numbers
