"""Optional packages, with the install command when one is missing."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from sentplan.errors import MissingExtraError


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wrap the imports of an extra: `with needs_extra("mine"): import spacy`."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"This needs the package {error.name!r}, from the '{extra}' extra. "
            f'In a clone of sentplan, run: pip install ".[{extra}]"'
        ) from error
