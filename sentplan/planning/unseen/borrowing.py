"""Finding the known relation that an unknown name means: `nameOfMaker` is `manufacturerName`."""

from __future__ import annotations

from functools import lru_cache

from sentplan.planning.unseen.identifiers import name_words
from sentplan.planning.unseen.tables import optional_table
from sentplan.realization import Language


def has_unseen_rules(language: Language) -> bool:
    return (language.folder / "unseen.py").is_file()


def signature(name: str, language: Language) -> tuple[str, ...]:
    """Equal for names whose words are the same or synonyms, whatever their order and forms.

    Nearness is not enough to borrow a wording: `deathPlace` is very near to `birthPlace`.
    """
    words = name_words(name)
    if has_unseen_rules(language):
        words = language.module("unseen").telling_words(words)
    synonyms = _synonyms(language)
    return tuple(sorted(synonyms.get(word, word) for word in words))


@lru_cache(maxsize=32)
def _synonyms(language: Language) -> dict[str, str]:
    rows = optional_table(language, "unseen_synonyms")
    return {word: row[0] for row in rows for word in row[1:]}
