"""Learning a lexicon from a corpus of meanings and texts."""

from sentplan.mining.corpus.learning import learn

__all__ = ["learn"]
