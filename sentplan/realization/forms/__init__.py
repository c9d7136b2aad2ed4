"""Choosing among the forms of a value. A grammar narrows them, and a scorer ranks the rest."""

from sentplan.realization.forms.choice import Blank, Candidate, Example, Gap, Scorer
from sentplan.realization.forms.loading import load_scorer
from sentplan.realization.forms.training import KINDS, train_scorer

__all__ = ["KINDS", "Blank", "Candidate", "Example", "Gap", "Scorer", "load_scorer", "train_scorer"]
