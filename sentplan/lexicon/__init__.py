"""The generation dictionary: entries of utterance, meaning and tree, and their XML store."""

from sentplan.lexicon.entry import MAX_SOURCES, Entry, Source
from sentplan.lexicon.lexicon import Lexicon, MiningReport, Rejection

__all__ = ["MAX_SOURCES", "Entry", "Lexicon", "MiningReport", "Rejection", "Source"]
