"""Tables of people's judgements: alternatives to be rated, and ratings or preferences read back."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from math import isfinite
from typing import NamedTuple

from sentplan.errors import InputError
from sentplan.files import StrPath
from sentplan.formats.tables import read_rows

RATING_COLUMNS = ("meaning", "text", "rating")
PREFERENCE_COLUMNS = ("meaning", "better", "worse")

Table = StrPath | Iterable[Mapping[str, object]]


class Judgement(NamedTuple):
    """Of two texts for one meaning, people like the first better."""

    meaning: str
    better: str
    worse: str
    strength: float = 1.0


def read_judgements(table: Table, encodings: tuple[str, ...] = ()) -> list[Judgement]:
    """From the columns meaning, text and rating, or meaning, better and worse.

    A row with no rating is skipped, and several ratings of one text are averaged.
    """
    found: list[Judgement] = []
    ratings: dict[str, dict[str, list[float]]] = {}
    for row in read_rows(table, encodings):
        place = f"Row {row.number + 1} of the judgements"
        if row.problem:
            raise InputError(f"{place} {row.problem}. Correct or delete it.")
        if row.empty:
            continue
        cells = {name.strip().lower(): cell for name, cell in row.cells.items()}
        if all(cells.get(name) is not None for name in PREFERENCE_COLUMNS):
            meaning, better, worse = (_text(cells[name]) for name in PREFERENCE_COLUMNS)
            found.append(Judgement(meaning, better, worse))
        elif cells.get("meaning") is None or cells.get("text") is None:
            raise InputError(
                f"{place} lacks a cell. Give the columns {', '.join(RATING_COLUMNS)}, "
                f"or {', '.join(PREFERENCE_COLUMNS)}."
            )
        elif cells.get("rating") is not None:
            texts = ratings.setdefault(_text(cells["meaning"]), {})
            texts.setdefault(_text(cells["text"]), []).append(_rating(cells["rating"], place))
    found += (pair for meaning, texts in ratings.items() for pair in _ordered(meaning, texts))
    if not found:
        raise InputError(
            "The judgements prefer no text to another. Rate two or more texts of a meaning "
            "differently, in a column named rating."
        )
    return found


def _ordered(meaning: str, texts: Mapping[str, list[float]]) -> Iterator[Judgement]:
    means = sorted(((sum(own) / len(own), text) for text, own in texts.items()), reverse=True)
    spread = means[0][0] - means[-1][0]
    for (high, better), (low, worse) in combinations(means, 2):
        if high > low:
            yield Judgement(meaning, better, worse, (high - low) / spread)


def _text(cell: object) -> str:
    return cell if isinstance(cell, str) else json.dumps(cell, ensure_ascii=False, default=str)


def _rating(cell: object, place: str) -> float:
    try:
        rating = float(str(cell).replace(",", "."))
    except ValueError:
        rating = float("nan")
    if not isfinite(rating):
        raise InputError(f"{place} has the rating {cell!r}. Give a number; higher is better.")
    return rating
