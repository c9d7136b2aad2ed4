"""Capitals, and marks that end a sentence."""

from __future__ import annotations

from functools import lru_cache

FINAL_MARKS = ".!?…"


def capitalized(text: str) -> str:
    """The text as it opens a sentence. A word with its own spelling (eBay, a@b.org) keeps it."""
    return _with_capital(text) if text[:1].islower() else text


@lru_cache(maxsize=4096)
def _with_capital(text: str) -> str:
    first = text.partition(" ")[0].partition("-")[0]
    if not first.islower() or "@" in first or "." in first.rstrip(".")[2:]:
        return text
    return text[0].title() + text[1:]


def ending(text: str) -> str | None:
    """The `Ending` of a value that brings its own final mark: "Acme Inc.", "Yahoo!"."""
    if text.endswith("."):
        return "Stop"
    return "Mark" if text and text[-1] in FINAL_MARKS else None
