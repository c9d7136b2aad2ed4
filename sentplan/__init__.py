"""A grammar-based sentence planner for English and Czech."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from sentplan.errors import SentplanError

__version__ = "0.1.0"

# Imported on first use, so that saying a sentence never pays for the miner.
_HOMES = {
    "sentplan.meaning": (
        "Act Fact Link Meaning Money Ordinal Percent Quantity Range Term Ontology Relation"
    ),
    "sentplan.tree": "Node read_brackets",
    "sentplan.lexicon": "Entry Lexicon",
    "sentplan.realization": "language realize",
    "sentplan.planning": "Generator Utterance load",
    "sentplan.mining.examples": "build from_examples",
    "sentplan.mining.parsers": "download",
    "sentplan.mining.reviews": "mine merge",
    "sentplan.mining.corpus": "learn",
    "sentplan.evaluation": "evaluate",
    "sentplan.neural": "train",
    "sentplan.inspection": "check curate diff draw export search write_workbench",
    "sentplan.inspection.marking": "to_html",
    "sentplan.serving.batch": "say_column say_each",
    "sentplan.serving.generation": "generate",
    "sentplan.serving.speech": "spoken ssml",
    "sentplan.serving.server": "create_app serve",
}
_HOME_OF = {name: module for module, names in _HOMES.items() for name in names.split()}

__all__ = ["SentplanError"]


def __getattr__(name: str) -> Any:
    if name not in _HOME_OF:
        raise AttributeError(f"module 'sentplan' has no attribute {name!r}")
    globals()[name] = found = getattr(import_module(_HOME_OF[name]), name)
    return found
