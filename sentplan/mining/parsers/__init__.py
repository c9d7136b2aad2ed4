"""Dependency parsers behind one interface. Whatever the source, sentences come out in UD."""

from sentplan.mining.parsers.base import Parser
from sentplan.mining.parsers.choice import load_parser
from sentplan.mining.parsers.models import download

__all__ = ["Parser", "download", "load_parser"]
