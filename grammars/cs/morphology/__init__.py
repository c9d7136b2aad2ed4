"""Czech declension: words, names never seen before, and the choice of a form in a template."""

from .analysis import Analysis
from .morphology import Morphology

__all__ = ["Analysis", "Morphology"]
