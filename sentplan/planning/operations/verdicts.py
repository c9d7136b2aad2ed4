"""What every rule gives, and the tests that several rules share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from sentplan.planning.frontier import (
    Frontier,
    entity_bit,
)
from sentplan.planning.options import Option

Faults: TypeAlias = tuple[str, ...]
Verdict: TypeAlias = tuple[str, Faults] | None
"""A cue word and faults, or None where the operation does not apply."""
Rule: TypeAlias = Callable[[Frontier, Option, Option, bool], Verdict]
"""(frontier, last option, new option, whether the two contrast)."""

PLAIN: Verdict = ("", ())
CLOSED_ROLES = ("apposition", "trailing_with", "oblique_relative")
"""After these, the clause takes no further predicate."""


def contrasts(frontier: Frontier, last: Option, option: Option) -> bool:
    """Good news meets bad, about one entity or about one attribute of two."""
    if option.stance * frontier.stance >= 0 or frontier.describing:
        return False
    if not (last.stance or last.last.is_rating) and frontier.role in ("predicate", "relative"):
        return False  # The news that it would answer has been left behind.
    return option.subject == last.subject or option.first.relation == last.last.relation


def second_noun(frontier: Frontier, option: Option) -> bool:
    """Whether this calls an entity a restaurant that has been called something else."""
    is_classed = frontier.classed & entity_bit(option.subject)
    return option.wording.is_generic and bool(is_classed or frontier.noun)


def is_list(option: Option) -> bool:
    return option.wording.coordinated or len(option.last.slots) > 1


def is_verdict(option: Option) -> bool:
    return bool(option.stance) or option.first.is_rating
