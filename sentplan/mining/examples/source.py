"""What an author wrote, before any of it is compiled."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sentplan.lexicon import Lexicon
from sentplan.meaning import Ontology, Term

BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
ENTITY_TERM = ("domain", "")
"""The key of the term that holds hints for the entity's noun."""


class Wording(NamedTuple):
    """One example line, with all that its place in the source says about it."""

    place: str
    marked: str
    act: str = "inform"
    domain: str | None = None
    relation: str | None = None
    """The relation under which it stands."""
    value: str | None = None
    """The value under which it stands."""
    tree: str | None = None
    fixed: bool = False
    note: str | None = None


@dataclass
class LexiconSource:
    name: str
    lang: str
    ontology: Ontology = field(default_factory=Ontology)
    wordings: list[Wording] = field(default_factory=list)
    terms: dict[tuple[str, str], Term] = field(default_factory=dict)
    parser: str | None = None
    base: Lexicon | None = None
    untyped: set[str] = field(default_factory=set)
    """The declared relations whose kind is left to be read from their examples."""
    closed: bool = False
    """An example may mark only relations that are declared."""

    def name_entity(self, noun: str | Term | None) -> None:
        self.ontology = replace(self.ontology, entity=str(noun) if noun else None)
        if isinstance(noun, Term):
            self.terms[ENTITY_TERM] = noun
