"""Readers of corpora: meanings, each with the texts that people wrote for it."""

from sentplan.formats.corpora.examples import BadRow, Example, grouped
from sentplan.formats.corpora.reading import FORMATS, read_corpus, read_rows

__all__ = ["FORMATS", "BadRow", "Example", "grouped", "read_corpus", "read_rows"]
