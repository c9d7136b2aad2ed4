"""Grammatical features, in the notation of Universal Dependencies."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from sentplan.errors import TreeError, suggest


class Features(str):
    """An immutable bundle such as `Number=Plur|Tense=Past`; make one with `features`.

    It is its own canonical text, so it hashes and compares at the speed of a string. An unset
    feature reads as None, and a misspelt one is an AttributeError.
    """

    table: dict[str, str]

    Abbr: str | None = None
    Animacy: str | None = None
    Aspect: str | None = None
    Case: str | None = None
    Definite: str | None = None
    Degree: str | None = None
    Foreign: str | None = None
    Gender: str | None = None
    Mood: str | None = None
    NameType: str | None = None
    NumForm: str | None = None
    NumType: str | None = None
    Number: str | None = None
    Person: str | None = None
    Polarity: str | None = None
    Polite: str | None = None
    Poss: str | None = None
    PronType: str | None = None
    Reflex: str | None = None
    Tense: str | None = None
    Variant: str | None = None
    VerbForm: str | None = None
    Voice: str | None = None

    # What a deep tree holds in place of function words and punctuation.
    Perfect: str | None = None
    Modal: str | None = None
    Question: str | None = None
    Commas: str | None = None
    Place: str | None = None
    Fixed: str | None = None
    Glue: str | None = None
    Order: str | None = None
    Literal: str | None = None

    # What a value brings to its slot.
    Count: str | None = None
    Onset: str | None = None
    Ending: str | None = None
    Head: str | None = None
    Paradigm: str | None = None
    Preposition: str | None = None

    def but(self, **changes: str | None) -> Features:
        """These features with some set, or removed by None."""
        return _changed(self, **changes)

    def overlaid(self, other: Features) -> Features:
        """These features with all of `other` set on top."""
        return _changed(self, **other.table) if other else self

    def __reduce__(self) -> tuple[Any, ...]:
        return read_features, (str(self),)


FEATURE_NAMES = frozenset(name for name in Features.__annotations__ if name != "table")


@lru_cache(maxsize=16384)
def features(**values: str | None) -> Features:
    """`features(Number="Plur", Case="Loc")`. None leaves a feature unset."""
    for name in values:
        if name not in FEATURE_NAMES:
            raise TreeError(f"There is no feature {name!r}. {suggest(name, FEATURE_NAMES)}")
    table = {name: value for name, value in sorted(values.items()) if value is not None}
    bundle = Features("|".join(f"{name}={value}" for name, value in table.items()))
    bundle.__dict__.update(table, table=table)
    return bundle


@lru_cache(maxsize=16384)
def read_features(text: str) -> Features:
    """The features written as `Case=Loc|Number=Plur`."""
    values = {}
    for pair in text.split("|") if text else ():
        name, _, value = pair.partition("=")
        if not value:
            raise TreeError(f"Cannot read the feature {pair!r}. Write it as Name=Value.")
        values[name] = value
    return features(**values)


@lru_cache(maxsize=16384)
def _changed(bundle: Features, /, **changes: str | None) -> Features:
    return features(**{**bundle.table, **changes})


NO_FEATURES = features()
