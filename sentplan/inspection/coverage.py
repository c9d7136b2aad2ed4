"""Which ratings of which relations a lexicon can word."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from sentplan.inspection.describing import rated_facts
from sentplan.lexicon import Lexicon
from sentplan.meaning import Relation


class Cell(NamedTuple):
    own: int
    stand_ins: int
    """Generic wordings, and the bundled ones behind a mined lexicon."""


def ratings_of(relation: Relation) -> range:
    return range(relation.scale[0], relation.scale[1] + 1)


def coverage(lexicon: Lexicon) -> dict[str, dict[int, Cell]]:
    """How many entries say each rating of each rated relation on its own."""
    mined = any(entry.origin == "mined" for entry in lexicon)
    tally: Counter[tuple[str, int, bool]] = Counter()
    for entry in lexicon:
        rated = rated_facts(entry, lexicon.ontology)
        if entry.act == "inform" and len(rated) == len(entry.facts) == 1:
            stands_in = entry.origin == "generic" or (mined and entry.origin == "written")
            tally[*rated[0], entry.accepted or not stands_in] += 1
    return {
        relation.name: {
            rating: Cell(tally[relation.name, rating, True], tally[relation.name, rating, False])
            for rating in ratings_of(relation)
        }
        for relation in lexicon.ontology
        if relation.kind == "rating"
    }
