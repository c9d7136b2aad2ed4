"""The one tree type, shared by miner, planner and realizer."""

from sentplan.tree.brackets import read_brackets, write_brackets
from sentplan.tree.features import NO_FEATURES, Features, features
from sentplan.tree.node import MAX_DEPTH, Node

__all__ = [
    "MAX_DEPTH",
    "NO_FEATURES",
    "Features",
    "Node",
    "features",
    "read_brackets",
    "write_brackets",
]
