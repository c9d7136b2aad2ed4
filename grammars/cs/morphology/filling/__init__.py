"""`fill`: the form of each value in a template, from the words around it."""

from .fields import BUNDLED_SCORER, fill
from .gaps import gap_for

__all__ = ["BUNDLED_SCORER", "fill", "gap_for"]
