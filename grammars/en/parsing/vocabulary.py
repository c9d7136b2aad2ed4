"""What the model's own dictionary, which is WordNet's, knows of a word."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from ..adjectives import listed_rank
from ..nouns import plural, singular
from ..verbs import base_form
from .words import CLASSES

Tables = Mapping[str, Mapping[str, Any]]

_INFLECTED = {
    "NNS": "noun",
    **dict.fromkeys(("VBZ", "VBD", "VBG", "VBN"), "verb"),
    **dict.fromkeys(("JJR", "JJS", "RBR", "RBS"), "adj"),
}


class Vocabulary:
    def __init__(self, tables: Tables) -> None:
        self._known = {
            pos: frozenset(tables["lemma_index"][pos]) for pos in ("noun", "verb", "adj")
        }
        self._exceptions, self._rules = tables["lemma_exc"], tables["lemma_rules"]
        self.lemma = lru_cache(maxsize=1 << 16)(self._lemma)

    def can_be(self, pos: str, word: str) -> bool:
        return word in self._known[pos]

    def is_adjective(self, word: str) -> bool:
        """Whether the word is an adjective wherever it can be one."""
        if word in CLASSES["adjective"]:
            return True
        if not self.can_be("adj", word):
            return False
        return not self.can_be("noun", word) or listed_rank(word) is not None

    def _lemma(self, form: str, tag: str) -> str:
        if tag.startswith("NNP"):
            return singular(form) if tag == "NNPS" else form
        # An initialism keeps its capitals; a word that is shouted does not.
        word = form.lower()
        if form[1:] != word[1:] and not self._is_ordinary(word, form):
            word = form
        pos = _INFLECTED.get(tag)
        if pos is None:
            return word
        if pos == "verb" and self.can_be(pos, base := base_form(word)) and base != word:
            return base
        if pos == "noun":
            stems = (singular(word), *self._candidates(word, pos), word.removesuffix("s"))
            return next((stem for stem in stems if plural(stem) == word), stems[0])
        return next(iter(self._candidates(word, pos)), base_form(word) if pos == "verb" else word)

    def _is_ordinary(self, word: str, form: str) -> bool:
        return (
            form.isupper()
            and len(form) > 3
            and word.isalpha()
            and (
                any(word in known for known in self._known.values())
                or bool(self._candidates(word, "noun") or self._candidates(word, "verb"))
            )
        )

    def _candidates(self, word: str, pos: str) -> Sequence[str]:
        stems = (
            word.removesuffix(old) + new for old, new in self._rules[pos] if word.endswith(old)
        )
        return [*self._exceptions[pos].get(word, ()), *(s for s in stems if self.can_be(pos, s))]
