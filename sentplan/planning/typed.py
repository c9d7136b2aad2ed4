"""Meanings as people type them in an argument or a cell."""

from __future__ import annotations

import json

from sentplan.errors import MeaningError
from sentplan.meaning.reading import MeaningLike


def read_typed_meaning(text: str) -> MeaningLike:
    """A dialogue act, or a record or triples as JSON."""
    if not text.lstrip().startswith(("{", "[")):
        return text
    try:
        meaning: MeaningLike = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise MeaningError(
            f'The meaning is not valid JSON: {error}. Write a record as {{"name": "Orso", ...}}.'
        ) from None
    return meaning
