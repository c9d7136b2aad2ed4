"""What a corpus shows about words: which are values, and which stand beside which slot."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from math import log
from typing import Any

from sentplan.meaning import Meaning
from sentplan.meaning.facts import NAME
from sentplan.meaning.ontology import fold_name
from sentplan.mining.alignment import Mention
from sentplan.neural.guard.reading import Reading, value_of
from sentplan.neural.pipeline.values import is_abstract

_VALUE_SHARE = 0.5
_FEWEST_SIGHTINGS_OF_ROLE = 10
_SMOOTHING = 3.0


class Evidence:
    def __init__(self, stored: Mapping[str, Any] | None = None) -> None:
        stored = stored or {}
        self.inside: Counter[str] = Counter(stored.get("inside", {}))
        """How often each word was part of a value that is written in lower case."""
        self.outside: Counter[str] = Counter(stored.get("outside", {}))
        self.roles: Counter[str] = Counter(stored.get("roles", {}))
        self.neighbours: dict[str, Counter[str]] = {
            context: Counter(roles) for context, roles in stored.get("neighbours", {}).items()
        }

    def stored(self) -> dict[str, object]:
        return dict(vars(self))

    def add(self, meaning: Meaning, reading: Reading) -> None:
        words = reading.words
        paraphrased = {
            at
            for mention in reading.alignment.mentions
            if not mention.literal and not is_abstract("", value_of(mention, meaning))
            for at in reading.places_of(mention)
        }
        for at in reading.leftover:
            (self.inside if at in paraphrased else self.outside)[words.keys[at]] += 1
        for mention, contexts in reading.contexts:
            # A name is told by its capitals, and its small words ("of") are no values.
            if reading.text[mention.start : mention.end].islower():
                self.inside.update(words.keys[at] for at in reading.places_of(mention))
            for role in roles_of(mention, meaning):
                self.roles[role] += 1
                for context in contexts:
                    self.neighbours.setdefault(context, Counter())[role] += 1

    def is_value_word(self, key: str) -> bool:
        return self.inside[key] > _VALUE_SHARE * (self.inside[key] + self.outside[key])

    def knows(self, role: str) -> bool:
        return self.roles[role] >= _FEWEST_SIGHTINGS_OF_ROLE

    def fit(self, role: str, contexts: Iterable[str]) -> float:
        """How much likelier the role is in these contexts than anywhere, as a log ratio."""
        prior = self.roles[role] / self.roles.total()
        seen = [self.neighbours[context] for context in contexts if context in self.neighbours]
        return sum(
            log((roles[role] / prior + _SMOOTHING) / (roles.total() + _SMOOTHING)) for roles in seen
        )


def roles_of(mention: Mention, meaning: Meaning) -> list[str]:
    """The relations of which the mention is the value, and `name` if it is a subject."""
    facts = meaning.facts
    roles = {fold_name(facts[index].relation) for index in mention.facts}
    return sorted(roles | ({NAME} if mention.entity else set()))
