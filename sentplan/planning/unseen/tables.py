"""A grammar's optional tables of words by role."""

from __future__ import annotations

from functools import lru_cache

from sentplan.realization import Language


def optional_table(language: Language, name: str) -> tuple[tuple[str, ...], ...]:
    """The table's rows; none where the grammar does without it."""
    return language.table(name) if (language.folder / f"{name}.tsv").is_file() else ()


class WordRoles:
    """Rows of a role and its words, which spaces separate. `_` stands for a space in a word."""

    def __init__(self, rows: tuple[tuple[str, ...], ...]) -> None:
        words: dict[str, list[str]] = {}
        for role, *columns in rows:
            listed = " ".join(columns).split()
            words.setdefault(role, []).extend(word.replace("_", " ") for word in listed)
        self._ordered = {role: tuple(listed) for role, listed in words.items()}
        self._sets = {role: frozenset(listed) for role, listed in words.items()}

    def __getitem__(self, role: str) -> frozenset[str]:
        return self._sets.get(role, frozenset())

    def ordered(self, role: str) -> tuple[str, ...]:
        return self._ordered.get(role, ())


@lru_cache(maxsize=32)
def word_roles(language: Language, name: str) -> WordRoles:
    return WordRoles(optional_table(language, name))
