"""Rated reviews, from tables whose columns and scales are worked out here."""

from sentplan.formats.reviews.columns import ColumnChoices, Headers
from sentplan.formats.reviews.reading import Review, Reviews
from sentplan.formats.reviews.text import clean_text

__all__ = ["ColumnChoices", "Headers", "Review", "Reviews", "clean_text"]
