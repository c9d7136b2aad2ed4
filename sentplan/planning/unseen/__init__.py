"""Wordings for relations and entities that no lexicon lists."""

from sentplan.planning.unseen.identifiers import written_value

__all__ = ["written_value"]
