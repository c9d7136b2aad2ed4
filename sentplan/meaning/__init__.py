"""What is to be said: facts, dialogue acts, rhetorical links, typed values and the ontology."""

from sentplan.meaning.facts import ASKED, DONT_CARE, NAME, Act, Entity, Fact, Link, Meaning, Slot
from sentplan.meaning.ontology import Ontology, Relation
from sentplan.meaning.values import Money, Ordinal, Percent, Quantity, Range, Term, Value

__all__ = [
    "ASKED",
    "DONT_CARE",
    "NAME",
    "Act",
    "Entity",
    "Fact",
    "Link",
    "Meaning",
    "Money",
    "Ontology",
    "Ordinal",
    "Percent",
    "Quantity",
    "Range",
    "Relation",
    "Slot",
    "Term",
    "Value",
]
