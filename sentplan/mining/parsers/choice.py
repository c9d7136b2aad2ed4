"""From the name that a user gives to a parser."""

from __future__ import annotations

import os
from functools import lru_cache

from sentplan.files import StrPath
from sentplan.mining.parsers.base import Parser
from sentplan.mining.parsers.models import default_model, has_default_model
from sentplan.mining.parsers.spacy_parser import SpacyParser
from sentplan.mining.parsers.stanza_parser import StanzaParser
from sentplan.mining.parsers.treebank import TreebankParser
from sentplan.realization import Language, language


def load_parser(lang: StrPath | Language = "en", name: str | None = None) -> Parser:
    """A parser for the language with this code, or with its grammar in this folder.

    `name` is `spacy` (the default: the language's own model), a spaCy model's name or folder,
    `stanza`, `stanza:FOLDER`, a `.conllu` file that holds the sentences ready parsed, or
    `shallow`, which is the default for a language that has no model.
    """
    if name is not None and name.lower().endswith((".conllu", ".conllu.gz")):
        saved = os.path.getmtime(name) if os.path.exists(name) else None
        return _load_treebank(os.path.abspath(name), saved)
    grammar = language(lang)
    if is_shallow(grammar, name):
        from sentplan.mining.shallow import ShallowParser

        return ShallowParser(grammar)
    return _load_model(grammar, name or "spacy")


def is_shallow(grammar: Language, name: str | None) -> bool:
    """Whether trees are to come from the grammar's morphology, with no trained model."""
    return name == "shallow" or (name is None and not has_default_model(grammar))


@lru_cache(maxsize=1)
def _load_treebank(path: str, saved: float | None) -> Parser:
    """The time of saving is there so that a changed file is read again."""
    return TreebankParser(path)


@lru_cache(maxsize=4)
def _load_model(grammar: Language, name: str) -> Parser:
    kind, _, place = name.partition(":")
    if kind == "stanza":
        return StanzaParser(grammar.code, place or None)
    model = (place or default_model(grammar)) if kind == "spacy" else name
    return SpacyParser(model, grammar)
