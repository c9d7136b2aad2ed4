"""One wording of one meaning."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from sentplan.display import html_of
from sentplan.errors import LexiconError, SentplanError
from sentplan.meaning import Fact
from sentplan.tree import Node, read_brackets

MAX_SOURCES = 200

Origin = Literal["written", "mined", "learned", "generic"]


class Source(NamedTuple):
    """One occurrence of an entry. Rows count from 0, without the header."""

    row: int
    text: str
    rating: float | None = None
    file: str | None = None


@dataclass(frozen=True)
class Entry:
    """An (utterance, meaning, tree) triple.

    In `facts`, a subject is a `Slot`, and a value is a `Slot` or the one value that the entry
    words: a rating, a boolean, a string. The tree's `says` bits index `facts`.
    """

    text: str
    """The utterance, with sample values marked: "[Orso](name) serves [Thai](food) food."."""
    facts: tuple[Fact, ...]
    brackets: str
    """The tree in bracket notation, `str(tree)`. It is read on first use."""
    act: str = "inform"
    domain: str | None = None
    origin: Origin = "written"
    count: int = 1
    confidence: float = 1.0
    sources: Sequence[Source] = ()
    accepted: bool = False
    """A curator has approved it."""
    note: str | None = None
    samples: tuple[str, ...] = ()
    """The value that stands in each slot of `text`, in its base form."""

    @cached_property
    def tree(self) -> Node:
        try:
            return read_brackets(self.brackets)
        except SentplanError as error:
            raise LexiconError(f"The tree of the entry {self.text!r} is damaged. {error}") from None

    @cached_property
    def id(self) -> str:
        """Stable across runs: it depends on the wording and relations, not on rating or count."""
        from hashlib import sha256

        ratings = self.origin == "mined"
        meaning = [
            f"{fact.subject} {fact.relation} {'' if ratings else fact.value}" for fact in self.facts
        ]
        identity = "\n".join([self.act, self.domain or "", self.brackets, *meaning])
        return sha256(identity.encode()).hexdigest()[:12]

    def _repr_html_(self) -> str:
        return html_of(self)
