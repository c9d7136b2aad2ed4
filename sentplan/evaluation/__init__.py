"""Scoring generated texts: overlap with references, slot errors and variety."""

from sentplan.evaluation.files import evaluate_files
from sentplan.evaluation.report import Interval, Report, Scores, Worst
from sentplan.evaluation.scoring import evaluate

__all__ = ["Interval", "Report", "Scores", "Worst", "evaluate", "evaluate_files"]
