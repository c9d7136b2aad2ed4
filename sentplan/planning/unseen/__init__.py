"""Wordings for relations and entities that no lexicon lists."""

from sentplan.planning.unseen.identifiers import written_value
from sentplan.planning.unseen.open_world import OpenWorld

__all__ = ["OpenWorld", "written_value"]
