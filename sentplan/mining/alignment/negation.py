"""Which words negate, and how far they reach."""

from __future__ import annotations

from sentplan.mining.alignment.words import Words, fold, keys_of
from sentplan.planning.unseen.tables import word_roles
from sentplan.realization import Language

_REACH_FORWARD, _REACH_BACK = 6, 3
_BOUNDARIES = frozenset(".!?;")


class Negations:
    def __init__(self, language: Language) -> None:
        roles = word_roles(language, "learning")
        self.words = frozenset(key for word in roles["negation"] for key in keys_of(word)[-1:])
        self._prefixes = tuple(map(fold, roles.ordered("negative_prefix")))
        self._exceptions = tuple(map(fold, roles.ordered("not_negative")))
        self._breaks = frozenset(map(fold, roles["clause_break"]))

    def __contains__(self, key: str) -> bool:
        is_prefixed = key.startswith(self._prefixes) and not key.startswith(self._exceptions)
        return is_prefixed or key in self.words

    def reach(self, words: Words, index: int) -> bool:
        """Whether one stands before this word in its clause, or just after: "dogs are not"."""
        for place in range(index, max(index - _REACH_FORWARD, 0) - 1, -1):
            if words.keys[place] in self:
                return True
            if words.keys[place] in self._breaks or _BOUNDARIES & set(words.gap(place)):
                break
        for place in range(index + 1, min(index + _REACH_BACK + 1, len(words))):
            if words.keys[place] in self._breaks or words.gap(place).strip() not in ("", "'", "-"):
                break
            if words.keys[place] in self:
                return True
        return False
