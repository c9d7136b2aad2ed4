"""Sharing out the words of a text among the values that might claim them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from sentplan.meaning import Value
from sentplan.mining.alignment.literals import LOOSEST, PART, WHOLE, Match


@dataclass
class Target:
    """One thing to find, which may be the value of several facts and a subject too."""

    forms: list[Value]
    facts: list[int] = field(default_factory=list)
    entity: str | None = None
    item: int = 0
    matches: list[Match] = field(default_factory=list)

    @property
    def is_spelt(self) -> bool:
        """Whether it is there in full, if only inside another value: the year in a date."""
        return any(match.closeness == WHOLE for match in self.matches)


Found = list[tuple[Match, Target]]


def placed(targets: Sequence[Target]) -> Found:
    """The closest and longest matches that do not overlap, leaving room for every value."""
    candidates = [(match, target) for target in targets for match in target.matches]
    candidates.sort(key=lambda pair: _preference(pair[0]))
    found = _disjoint(candidates)
    for target in targets:
        if target.matches and all(target is not one for _, one in found):
            found = _with_room_for(target, found, candidates)
    return sorted(found, key=lambda pair: pair[0])


def _preference(match: Match) -> tuple[float, ...]:
    return -(match.after - match.first) * match.closeness**2, -match.closeness, match.first


def _disjoint(candidates: Found) -> Found:
    taken: set[int] = set()
    found = []
    for match, target in candidates:
        if taken.isdisjoint(span := range(match.first, match.after)):
            taken.update(span)
            found.append((match, target))
    return found


def _with_room_for(crowded: Target, found: Found, candidates: Found) -> Found:
    """In "Abilene, Texas", give the last word up to the state if the city is still named."""
    before = {id(target) for _, target in found}
    for match in sorted(crowded.matches, key=_preference)[:3]:
        if match.closeness >= LOOSEST:
            again = _disjoint([(match, crowded), *found, *candidates])
            if before <= {id(target) for one, target in again if one.closeness > PART}:
                return again
    return found


def with_marks(text: str, start: int, end: int, shown: str) -> tuple[int, int]:
    """The span with the value's own marks: the sign of "£20", a bracket, an initial's dot."""
    if start and not shown[:1].isalnum() and text[start - 1] == shown[:1]:
        start -= 1
    following = text[end : end + 1]
    inner = text[start:end]
    closes = following == ")" and inner.count("(") > inner.count(")")
    dotted = following == "." and inner[-2:-1] == "." and inner[-1].isalpha()
    own = following == shown[-1:] and not following.isalnum() and not following.isspace()
    return start, end + (closes or dotted or own)
