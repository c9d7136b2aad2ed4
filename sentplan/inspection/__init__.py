"""The workbench: search, check, compare, curate, export and display a lexicon."""

from sentplan.inspection.checking import Problem, check
from sentplan.inspection.comparing import Difference, diff
from sentplan.inspection.curation import Curated, curate
from sentplan.inspection.exporting import export
from sentplan.inspection.figures import draw
from sentplan.inspection.searching import search
from sentplan.inspection.workbench import write_workbench

__all__ = [
    "Curated",
    "Difference",
    "Problem",
    "check",
    "curate",
    "diff",
    "draw",
    "export",
    "search",
    "write_workbench",
]
