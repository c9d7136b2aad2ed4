"""What a rating cell says, and which scale a column is on."""

from __future__ import annotations

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from sentplan.errors import InputError

STARS = 5
USUAL_SCALES = (5, 10, 100)
STRAY_SHARE = 0.01
"""So few values above a scale's top are slips, not a sign of a longer scale."""
MIXED_SHARE = 0.15
"""On a true ten-point scale, more ratings than this lie above five."""

_NUMBER = r"(\d{1,4}(?:[.,]\d{1,17})?)"
_RATING = re.compile(rf"([^\d-]*)(-?){_NUMBER}(?:([^\d.,-]+){_NUMBER})?(\D*)")
_FULL_STAR = re.compile("[★⭐*]")
_LONGEST_CELL = 40


class Score(NamedTuple):
    """A rating as written: "4/5" has its own top, and "4" has none."""

    points: float
    top: float | None = None
    words: str = ""
    """What stood around the number, such as "stars"."""


class Scale(NamedTuple):
    top: float
    mixed: bool = False
    """Some rows count to five, and others to ten."""

    def stars(self, score: Score, peers: Sequence[float] = ()) -> float | None:
        """From 1 to 5, or None off the scale. `peers` are the row's other ratings, in stars."""
        top = score.top or self.top
        if self.mixed and score.top is None and score.points <= STARS:
            top = _nearer_top(score.points, peers)
        return max(1.0, STARS * score.points / top) if score.points <= top else None

    def __str__(self) -> str:
        return "mixed 5 and 10 points" if self.mixed else f"{self.top:g} points"


def read_score(cell: object) -> Score | None:
    """None for a cell that holds no rating. Zero and less are read; sites mean "unrated"."""
    if isinstance(cell, bool) or not isinstance(cell, str | int | float | Decimal):
        return None
    text = str(cell)
    return _read_text(text) if len(text) <= _LONGEST_CELL else None


@lru_cache(maxsize=4096)
def _read_text(text: str) -> Score | None:
    with suppress(ValueError):
        if math.isfinite(plain := float(text)):
            return Score(plain)
    match = _RATING.fullmatch(unicodedata.normalize("NFKC", text) if "½" not in text else text)
    if match is None:
        stars = len(_FULL_STAR.findall(text)) + text.count("½") / 2
        return Score(stars, STARS) if stars and not any(map(str.isalnum, text.strip("½"))) else None
    before, minus, points, between, top, after = match.groups()
    number = float(minus + points.replace(",", ".")) + after.count("½") / 2
    if top is None:
        return Score(number, 100 if "%" in after else None, f"{before} {after}".strip())
    stated = float(top.replace(",", "."))
    if stated in USUAL_SCALES or ("/" in between and stated > 1):
        return Score(number, stated, f"{before} {after}".strip())
    return None


def find_scale(points: Counter[float], place: str, siblings: Sequence[float] = ()) -> Scale:
    """The scale of a column with these counts of values. `siblings` are the others' maxima."""
    total = points.total()
    if not total:
        return Scale(STARS)  # Each cell names its own top.
    above = {top: sum(n for value, n in points.items() if value > top) for top in USUAL_SCALES}
    highest = max(points)
    beyond_five = {value for value in points if STARS < value <= 10}
    if above[5] <= STRAY_SHARE * total and len(beyond_five) < 3:
        return Scale(STARS)
    if above[10] <= STRAY_SHARE * total:
        if above[5] < MIXED_SHARE * total and len(beyond_five) >= 3:
            return Scale(10, mixed=True)
        sibling_agrees = any(7 < sibling <= 10 for sibling in siblings)
        if above[5] >= MIXED_SHARE * total and (max(beyond_five) > 7 or sibling_agrees):
            return Scale(10)
    elif above[100] <= STRAY_SHARE * total and above[10] > total / 2 and highest > 50:
        return Scale(100)
    raise InputError(
        f"{place}: the scale is ambiguous. The ratings run from {min(points):g} to {highest:g}, "
        f"and {above[5]} of {total} are above 5. Correct any that are off the scale, "
        "or name its top with --scale (5, 10, 100...)."
    )


def _nearer_top(points: float, peers: Sequence[float]) -> float:
    if not peers:
        return STARS
    usual = sum(peers) / len(peers)
    return STARS if abs(points - usual) <= abs(points / 2 - usual) + 0.5 else 10
