"""From the name that a user gives to a parser."""

from __future__ import annotations

import os
from functools import lru_cache

from sentplan.files import StrPath
from sentplan.mining.parsers.base import Parser
from sentplan.mining.parsers.models import default_model
from sentplan.mining.parsers.spacy_parser import SpacyParser
from sentplan.mining.parsers.stanza_parser import StanzaParser
from sentplan.mining.parsers.treebank import TreebankParser
from sentplan.realization import Language, language


def load_parser(lang: StrPath | Language = "en", name: str | None = None) -> Parser:
    """A parser for the language with this code, or with its grammar in this folder.

    `name` is `spacy` (the default: the language's own model), a spaCy model's name or folder,
    `stanza`, `stanza:FOLDER`, or a `.conllu` file that holds the sentences ready parsed.
    """
    if name is not None and name.lower().endswith((".conllu", ".conllu.gz")):
        saved = os.path.getmtime(name) if os.path.exists(name) else None
        return _load_treebank(os.path.abspath(name), saved)
    return _load_model(language(lang), name or "spacy")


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
