"""What type of thing an entity is, as learned from a corpus's categories."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from sentplan.errors import LexiconError

_LEAST_RELATIONS, _LEAST_COMMON_RELATIONS = 2, 5
_LEAST_LEAD = math.log(20)


class DomainGuesser:
    """The model is `{"entities": {name: domain}, "relations": {relation: {domain: share}}}`."""

    def __init__(self, model: Mapping[str, Mapping[str, object]]) -> None:
        try:
            self._entities = {
                name: str(domain) for name, domain in model.get("entities", {}).items()
            }
            self._relations: dict[str, dict[str, float]] = {
                name: {domain: math.log(share) for domain, share in dict(shares).items()}  # type: ignore[call-overload]
                for name, shares in model.get("relations", {}).items()
            }
        except (AttributeError, TypeError, ValueError):
            raise LexiconError("The lexicon's entity types are damaged. Learn it again.") from None

    def guess(self, entity: str, relations: Sequence[str], is_common: bool) -> str | None:
        """A type's wordings may name the type, so a new entity gets one only on good evidence.

        Common relations tell less: an album has a genre and a record label, as a singer does.
        """
        if entity in self._entities:
            return self._entities[entity]
        tables = [self._relations.get(relation, {}) for relation in dict.fromkeys(relations)]
        if len(tables) < (_LEAST_COMMON_RELATIONS if is_common else _LEAST_RELATIONS):
            return None
        fitting = [domain for domain in tables[0] if all(domain in table for table in tables)]
        scores = sorted((sum(table[domain] for table in tables), domain) for domain in fitting)
        if not scores or (len(scores) > 1 and scores[-1][0] - scores[-2][0] < _LEAST_LEAD):
            return None
        return scores[-1][1]
