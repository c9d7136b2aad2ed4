"""What a grammar's `mining` tables say about the words of reviews."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from sentplan.errors import RealizationError
from sentplan.realization import Language

GENERAL = "any"
"""The kind of an opinion that fits whatever is rated."""
ENTITY = "entity"
OVERALL = "overall"
HEADER_ONLY = "-"


class Topic(NamedTuple):
    """A noun by which reviews mention an attribute."""

    attribute: str
    kinds: frozenset[str]
    shape: str

    @property
    def plural(self) -> bool:
        return self.shape.endswith(" many")


class Sense(NamedTuple):
    """What an evaluative word means when it is said of certain kinds of thing."""

    word_class: str
    rating: float
    kinds: frozenset[str]


class Property(NamedTuple):
    """An attribute that opinions of some kinds name by themselves, when said of its bearers."""

    kinds: frozenset[str]
    bearers: frozenset[str]
    plain: frozenset[str]
    """The adjectives that say no more than the rating, as "clean" does of cleanliness."""


class Degree(NamedTuple):
    force: float
    ranges: tuple[tuple[float, float], ...]
    use: str

    def fits(self, rating: float) -> bool:
        return any(low <= rating <= high for low, high in self.ranges)


class Vocabulary:
    """Read once for each language; get it from `vocabulary_of`."""

    def __init__(self, language: Language) -> None:
        if not (language.folder / "mining").is_dir():
            raise RealizationError(
                f"The grammar {language.code!r} has no tables for mining reviews. "
                f"Add them in {language.folder / 'mining'}, as docs/mining.md describes."
            )
        self.language = language
        self.headers = self._sets("headers")
        self.properties = {
            attribute: Property(*(frozenset(_listed(cell)) for cell in cells))
            for attribute, *cells in self.rows("properties", 4)
        }
        self.wholes = {part: _listed(wholes) for part, wholes in self.rows("parts", 2)}
        self.links = self._sets("links")
        self.slots = self._sets("slots")
        self.context = self._sets("context")
        self.generic = {int(rating): word for rating, word in self.rows("generic", 2)}
        self.classes = {name: _listed(words) for name, words in self.rows("words", 2)}
        self.topics = {
            noun: Topic(attribute, frozenset(_listed(kinds)), shape)
            for attribute, kinds, shape, nouns in self.rows("topics", 4)
            for noun in _listed(nouns)
        }
        self.senses: dict[str, list[Sense]] = {}
        for word_class, rating, kinds, words in self.rows("opinions", 4):
            sense = Sense(word_class, float(rating), frozenset(_listed(kinds)))
            for word in _listed(words):
                self.senses.setdefault(word, []).append(sense)
        self.degrees = {
            adverb: Degree(float(force), _ranges(fits), use)
            for force, fits, use, adverbs in self.rows("degrees", 4)
            for adverb in _listed(adverbs)
        }
        forms = self.rows("forms", 2)
        self.irregular = {form: word for form, word in forms if not form.startswith("-")}
        self.endings = [(form[1:], base[1:]) for form, base in forms if form.startswith("-")]
        self.word_pattern = self.rows("spelling", 2)[0][1]

    def rows(self, name: str, width: int) -> Sequence[Sequence[str]]:
        rows = self.language.table(f"mining/{name}")
        for row in rows:
            if len(row) != width:
                raise RealizationError(
                    f"The row {row[0]!r} of {self.language.folder}/mining/{name}.tsv needs "
                    f"{width} columns. Separate them with tabs."
                )
        return rows

    def plain(self, word_class: str) -> str:
        """The word that stands for its class, such as the usual conjunction."""
        return self.classes[word_class][0]

    def bases(self, form: str) -> list[str]:
        """The form itself, and each word of which its ending could make it a form."""
        stems = [form[: -len(end)] + base for end, base in self.endings if form.endswith(end)]
        return [form, *stems]

    def topic(self, form: str) -> Topic | None:
        return next((self.topics[base] for base in self.bases(form) if base in self.topics), None)

    def nouns_of(self, attribute: str) -> list[str]:
        return [
            noun
            for noun, topic in self.topics.items()
            if topic.attribute == attribute and topic.shape != HEADER_ONLY
        ]

    def _sets(self, name: str) -> dict[str, frozenset[str]]:
        return {key: frozenset(_listed(words)) for key, words in self.rows(name, 2)}


@lru_cache(maxsize=8)
def vocabulary_of(language: Language) -> Vocabulary:
    return Vocabulary(language)


def _listed(cell: str) -> list[str]:
    return [item for item in cell.split(", ") if item]


def _ranges(cell: str) -> tuple[tuple[float, float], ...]:
    bounds: Iterable[list[str]] = (item.split("-") for item in _listed(cell))
    return tuple([(float(low), float(high)) for low, high in bounds])
