"""From a meaning to a text: text plans, aggregation, reference, ranking and the plan cache."""

from sentplan.planning.generator import Generator, load
from sentplan.planning.plan import Plan
from sentplan.planning.ranking import Scorer
from sentplan.planning.utterance import PlanNode, Span, Utterance

__all__ = ["Generator", "Plan", "PlanNode", "Scorer", "Span", "Utterance", "load"]
