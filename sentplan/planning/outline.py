"""The sentence plan tree: a plan's steps nested into sentences, clauses and their parts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from sentplan.planning.frontier import ASIDES, LIST_OPERATIONS, OBJECT_OPERATIONS, OPENERS, Step

_MODIFIERS = frozenset(
    {"head", "adjective", "preposition", "participle", "gerund", "heavy_adjective", "with"}
)


@dataclass(slots=True)
class Part:
    """One wording, with all that was merged into it or hung on it."""

    step: Step
    joined: list[Step] = field(default_factory=list)
    """Wordings that add a member to its list, or an adjunct to its verb."""
    nouns: list[list[Part | Clause]] = field(default_factory=lambda: [[]])
    """The modifiers of its noun. A choice has several nouns."""
    tail: Clause | None = None
    """What is said of the entity whose name ends it."""


@dataclass(slots=True)
class Clause:
    """Predicates that share a subject."""

    step: Step
    parts: list[Part]
    aside: tuple[str, Part] | None = None
    """An operation, and the part that it made a remark on the subject."""
    trailing: list[Part] = field(default_factory=list)


def outlined(steps: Sequence[Step]) -> list[list[Clause]]:
    """The clauses of each sentence."""
    sentences: list[list[Clause]] = []
    for step in steps:
        operation = step.operation
        new = Part(step)
        if operation in OPENERS:
            if operation == "period":
                sentences.append([])
            main = clause = Clause(step, [new])
            sentences[-1].append(clause)
            host = part = new
            continue
        if step.cue == "another":
            host.nouns.append([])
        if operation in LIST_OPERATIONS or operation == "stack":
            part.joined.append(step)
            continue
        if operation in _MODIFIERS:
            host.nouns[-1].append(new)
            part = part if operation in ("adjective", "head") else new
            continue
        if operation in ("relative", "oblique_relative"):
            clause = Clause(step, [new])
            host.nouns[-1].append(clause)
        elif operation in OBJECT_OPERATIONS:
            part.tail = clause = Clause(step, [new])
            host = new
        elif operation in ("trailing_with", "regardless"):
            main.trailing.append(new)
        elif operation in ASIDES:
            clause.aside, clause.parts = (operation, clause.parts[0]), [new]
            host = new
        else:
            clause.parts.append(new)
            host = host if clause.step.operation == "relative" else new
        part = new
    return sentences
