"""Finding gaps, and entries that do not regenerate."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from sentplan.errors import SentplanError
from sentplan.inspection.coverage import coverage
from sentplan.lexicon import Entry, Lexicon
from sentplan.lexicon.sources import LexiconLike, open_lexicon
from sentplan.meaning import NAME
from sentplan.mining.extraction import make_entry
from sentplan.planning.repertoire import COUNT
from sentplan.realization import Language, language

_SAID_BY_THE_GRAMMAR = {NAME, COUNT}


class Problem(NamedTuple):
    kind: Literal["gap", "stand-in", "broken"]
    """A stand-in is a rating that can be said, but only in generic or bundled words."""
    place: str
    message: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.place}: {self.message}"


def check(lexicon: LexiconLike) -> list[Problem]:
    opened = open_lexicon(lexicon)
    grammar = language(opened.lang)
    faults = ((entry, _fault(entry, opened, grammar)) for entry in opened)
    broken = [Problem("broken", entry.id, fault) for entry, fault in faults if fault]
    return [*broken, *find_gaps(opened)]


def find_gaps(lexicon: Lexicon) -> Iterator[Problem]:
    cells = coverage(lexicon)
    worded = {fact.relation for entry in lexicon for fact in entry.facts}
    for relation in lexicon.ontology:
        if relation.proposed:
            continue
        for rating, (own, stand_ins) in cells.get(relation.name, {}).items():
            place = f"{relation.name}={rating}"
            if not own and stand_ins:
                yield Problem("stand-in", place, "only generic or bundled wordings say it")
            elif not own:
                yield Problem("gap", place, "no entry says it")
        if (
            relation.name not in worded | cells.keys() | _SAID_BY_THE_GRAMMAR
            and not lexicon.ontology.open
        ):
            yield Problem("gap", relation.name, "no entry says it")


def _fault(entry: Entry, lexicon: Lexicon, grammar: Language) -> str | None:
    for fact in entry.facts:
        if fact.relation != NAME and not (
            lexicon.ontology.open or lexicon.ontology.get(fact.relation)
        ):
            return f"{entry.text!r} says {fact.relation!r}, which the ontology lacks"
    try:
        slots = max(
            (node.slot + 1 for node in entry.tree.walk() if node.slot is not None), default=0
        )
        if slots > len(entry.samples):
            return f"{entry.text!r} has no sample for slot ${slots - 1}"
        again = make_entry(entry.tree, entry.samples, entry.facts, grammar)
    except SentplanError as error:
        return str(error)
    return None if again.text == entry.text else f"the tree of {entry.text!r} gives {again.text!r}"
