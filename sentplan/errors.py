"""Every error that a user can cause. Each message names the place and the remedy."""

from __future__ import annotations

from collections.abc import Iterable


class SentplanError(Exception):
    """The base of every error that this library raises on purpose."""


class MeaningError(SentplanError):
    """A meaning is malformed, contradictory, or outside the ontology."""


class TreeError(SentplanError):
    """A tree or its notation is malformed."""


class LexiconError(SentplanError):
    """A lexicon or its source is damaged, or lacks what was asked of it."""


class RealizationError(SentplanError):
    """The grammar cannot produce the form or sentence that was asked for."""


class PlanningError(SentplanError):
    """No plan says every fact exactly once."""


class InputError(SentplanError):
    """A file or an argument cannot be read, or a file cannot be written."""


class ModelError(SentplanError):
    """A parser, dictionary or trained model is missing, damaged or mismatched."""


class LimitError(SentplanError):
    """The input is past a stated limit."""


class MissingExtraError(SentplanError):
    """An optional package is not installed."""


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the known names nearest to a mistyped one."""
    from difflib import get_close_matches

    names = sorted(known)
    folded = {candidate.casefold(): candidate for candidate in names}
    nearest = [folded[match] for match in get_close_matches(name.casefold()[:100], folded)]
    if nearest:
        return f"Did you mean {' or '.join(map(repr, nearest))}?"
    if not names:
        return "There are none to choose from."
    return f"Choose from: {', '.join(names[:20])}{', ...' if len(names) > 20 else '.'}"
