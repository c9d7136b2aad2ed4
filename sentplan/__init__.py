"""A grammar-based sentence planner for English and Czech."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from sentplan.errors import SentplanError as SentplanError

__version__ = "0.1.0"

# Imported on first use, so that saying a sentence never pays for the miner.
# `__init__.pyi` shows the same names to editors and type checkers.
_HOMES = {
    "sentplan.meaning": (
        "Act Fact Link Meaning Money Ordinal Percent Quantity Range Term Ontology Relation"
    ),
    "sentplan.tree": "Node read_brackets",
    "sentplan.lexicon": "Entry Lexicon",
    "sentplan.realization": "Language language realize realize_conllu",
    "sentplan.planning": "Generator Span Utterance load",
    "sentplan.planning.ranking.teaching": "train_ranker write_alternatives",
    "sentplan.mining.examples": "build from_examples",
    "sentplan.mining.parsers": "download",
    "sentplan.mining.reviews": "merge mine ontology_graph why",
    "sentplan.mining.corpus": "learn",
    "sentplan.mining.word_forms": "train_forms",
    "sentplan.evaluation": "evaluate",
    "sentplan.neural": "attention_page load_model train",
    "sentplan.inspection": "check curate diff draw export search write_workbench",
    "sentplan.inspection.marking": "to_html",
    "sentplan.serving.batch": "say_column say_each",
    "sentplan.serving.generation": "generate",
    "sentplan.serving.speech": "spoken ssml",
    "sentplan.serving.server": "create_app serve",
}
_HOME_OF = {name: module for module, names in _HOMES.items() for name in names.split()}


def __getattr__(name: str) -> Any:
    if name not in _HOME_OF:
        raise AttributeError(f"module 'sentplan' has no attribute {name!r}")
    globals()[name] = found = getattr(import_module(_HOME_OF[name]), name)
    return found


def __dir__() -> list[str]:
    return sorted(["SentplanError", *_HOME_OF])
