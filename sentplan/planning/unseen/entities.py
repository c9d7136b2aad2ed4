"""What a name and its facts tell of an entity: its article, its case, whether it is a person."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Literal

from sentplan.meaning import Term
from sentplan.planning.unseen.identifiers import Identifier, name_words
from sentplan.planning.unseen.tables import word_roles
from sentplan.realization import Language

ValueKind = Literal["date", "year", "number", "measure", "adjective", "name"]

_YEAR = re.compile(r"(?:[^\W\d_]+,? )?(?:1[0-9]|20)[0-9]{2}")
_DAY = re.compile(r"(?:[0-9]{1,2}\w* [^\W\d_]+|[^\W\d_]+ [0-9]{1,2}\w*),? [12][0-9]{3}")
_MEASURE = re.compile(r"[-−+]?[0-9][0-9.,]* ?[^\W\d_]{1,12}")
_LONGEST_PERSONAL_NAME = 5
_SUBJECT_ROLES = ("person_subject",)
_VALUE_ROLES = ("common_value", "person_value", "group_value", "adjective_value")


class EntityReader:
    def __init__(self, language: Language) -> None:
        self._words = word_roles(language, "unseen_words")
        self._roles_of = lru_cache(maxsize=4096)(self._relation_roles)

    def kind(self, name: Identifier) -> ValueKind:
        """What sort of value this is, where that changes the words around it."""
        if name.date or _DAY.fullmatch(name.text):
            return "date"
        if _YEAR.fullmatch(name.text):
            return "year"
        if name.amount is not None:
            return "measure" if name.unit else "number"
        if _MEASURE.fullmatch(name.text):
            return "measure"
        first, _, rest = name.text.partition(" ")
        is_people = not rest or rest in self._words["plural_last"]
        return "adjective" if is_people and first in self._words["nationality"] else "name"

    def described(
        self, name: Identifier, has: tuple[str, ...], is_value_of: tuple[str, ...]
    ) -> str | Term:
        """The name with hints, given the relations that it has and those whose value it is."""
        words = name.text.split()
        if name.amount is not None or not words:
            return name.text
        roles = self._roles_of(has, is_value_of)
        if name.resource and len(words) > 1 and words[-1] in roles:
            return " ".join(words[:-1])
        if "adjective_value" in roles and not has and self.kind(name) == "adjective":
            return words[0]
        if name.resource and "common_value" in roles and self._is_common(words):
            return name.text[0].lower() + name.text[1:]
        if self._is_definite(words):
            is_many = words[-1] in self._words["plural_last"]
            return Term(name.text, definite=True, number="Plur" if is_many else "Sing")
        if roles and self._may_be_person(words, roles):
            return Term(name.text, number="Sing", animacy="Anim")
        is_title = words[-1][0].isupper() and words[-1].endswith("s") and bool(has)
        is_title = is_title and "group_value" not in roles
        return Term(name.text, number="Sing") if is_title else name.text

    def _relation_roles(self, has: tuple[str, ...], is_value_of: tuple[str, ...]) -> set[str]:
        """What the relations tell of the entity, and their words that it need not repeat."""
        roles: set[str] = set()
        for relations, told in ((has, _SUBJECT_ROLES), (is_value_of, _VALUE_ROLES)):
            for words in map(name_words, relations):
                spellings = {" ".join(words), *words[-1:]}
                roles.update(role for role in told if spellings & self._words[role])
                roles.update(
                    self._words["repeated"].intersection(words) if told is _VALUE_ROLES else ()
                )
        return roles

    def _is_common(self, words: Sequence[str]) -> bool:
        first = words[0]
        is_plain = first[1:].islower() and first.partition("-")[0] not in self._words["nationality"]
        return is_plain and all(word.islower() for word in words[1:])

    def _is_definite(self, words: Sequence[str]) -> bool:
        if words[0].lower() in self._words["article"] or not words[0][0].isupper():
            return False
        if len(words) == 1:
            return words[0] in self._words["definite_name"]
        for index, word in enumerate(words[1:], 1):
            if word in self._words["name_link"]:
                heads = self._words["definite_of"] | self._words["definite_last"]
                return words[index - 1] in heads
            if word.endswith(",") or word in self._words["preposition"]:
                return False
        is_owned = words[0].endswith(tuple(self._words["possessive_ending"]))
        return words[-1] in self._words["definite_last"] and not is_owned

    def _may_be_person(self, words: Sequence[str], roles: Collection[str]) -> bool:
        if "person_subject" in roles:
            return True
        if "person_value" not in roles:
            return False
        is_name = 2 <= len(words) <= _LONGEST_PERSONAL_NAME and words[-1].istitle()
        is_list = any(word.endswith(",") for word in words)
        return is_name and not is_list and self._words["not_person"].isdisjoint(words)

    def surname(self, name: str) -> str | None:
        """The last word of a plain personal name of two or three words."""
        words = name.split()
        is_plain = all(word[0].isupper() and not word.endswith(",") for word in words)
        if not (is_plain and 2 <= len(words) <= 3 and words[-1].istitle()):
            return None
        return words[-1] if words[-1].isalpha() and len(words[-1]) > 2 else None
