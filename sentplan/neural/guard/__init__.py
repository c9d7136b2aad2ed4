"""The check that stands between a network and the user. It needs no PyTorch."""

from sentplan.neural.guard.checks import Guard, Verdict
from sentplan.neural.guard.evidence import Evidence

__all__ = ["Evidence", "Guard", "Verdict"]
