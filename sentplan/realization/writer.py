"""Collects a grammar's words, and settles spaces, commas, capitals and final marks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

from sentplan.errors import RealizationError
from sentplan.meaning import Value
from sentplan.realization.draft import Draft, Piece
from sentplan.realization.orthography import FINAL_MARKS, capitalized
from sentplan.tree import Features, Node

if TYPE_CHECKING:
    from sentplan.realization.grammar import Language

Item = TypeVar("Item")

_OPENING = frozenset("([{“‘„«¿¡")
_BEFORE_CAPITAL = _OPENING | {"", '"', "'"}
_CLOSING = frozenset(")]}”’»;:%" + FINAL_MARKS)
_ENDING = FINAL_MARKS + ":"
_JOINING = frozenset("-/")


class Writer:
    """The words of one text. A grammar makes one traversal, calling `word` and `gap` in order.

    `parts` holds each word after its separator. A word that depends on the next one (a or an) is
    settled by assigning to `parts[index]`, where `index` was `len(parts) - 1` after writing it.
    """

    __slots__ = (
        "_quoted",
        "_separator",
        "_start",
        "depth",
        "gaps",
        "language",
        "parts",
        "says",
        "shapes",
    )

    def __init__(self, language: Language, shapes: Sequence[Features] = ()) -> None:
        self.language = language
        self.shapes = shapes
        self.parts: list[str] = []
        self.says: dict[int, int] = {}
        self.gaps: dict[int, Piece] = {}
        self.depth = 1
        """For the grammar to count its nesting in."""
        self._separator = ""
        self._start = 0
        self._quoted = False

    def word(self, text: str, says: int = 0) -> None:
        self.parts.append(self._separator)
        self.parts.append(text)
        self._separator = " "
        if says:
            self.says[len(self.parts) - 1] = says

    def gap(self, slot: int, feats: Features, says: int = 0) -> None:
        """Leave room for `language.word(values[slot], feats)`."""
        verbatim = self.language.verbatim(self.shape(slot), feats)
        self.word("")
        self.gaps[len(self.parts) - 1] = Piece("", says, slot, feats, False, verbatim)

    def shape(self, slot: int) -> Features:
        if slot >= len(self.shapes):
            raise RealizationError(
                f"The tree has the slot ${slot}, but there are {len(self.shapes)} values. "
                "Give one value for each slot."
            )
        return self.shapes[slot]

    def value_shape(self, node: Node) -> Features | None:
        """The shape of a slot's or a literal's value, or None for an ordinary word."""
        if node.slot is not None:
            return self.shape(node.slot)
        return self.language.shape(_literal(node)) if node.feats.Literal else None

    def value(self, node: Node, feats: Features) -> None:
        """Write a slot or a literal."""
        if node.slot is None:
            self.word(self.language.word(_literal(node), feats), node.says)
        else:
            self.gap(node.slot, feats, node.says)

    def shape_at(self, index: int) -> Features | None:
        """The shape of the value at `parts[index]`, or None if a fixed word stands there."""
        gap = self.gaps.get(index)
        return None if gap is None or gap.slot is None else self.shapes[gap.slot]

    def erase(self, index: int) -> None:
        """Take back the word at `parts[index]`, which has another after it."""
        self.parts[index] = self.parts[index + 1] = ""

    def comma(self) -> None:
        """Ask for a comma. It is written only between two words, and only once."""
        is_inside = len(self.parts) > self._start and self._separator == " "
        if is_inside and self.parts[-1] not in (";", ":", "–", "—"):
            self._separator = ", " if self.parts[-1] or len(self.parts) - 1 in self.gaps else " "

    def glue(self) -> None:
        """Join the next word to the last."""
        self._separator = ""

    def mark(self, text: str, joins: tuple[bool, bool] | None = None) -> None:
        """A punctuation mark, spaced as its kind asks, or touching the sides that `joins` names."""
        if text == ",":
            self.comma()
            return
        self._quoted ^= text == '"'
        joins_last, joins_next = joins or spacing_of(text, self._quoted)
        if joins_last:
            self._separator = self._separator.strip() if text in '"”' else ""
        self.word(text)
        if joins_next:
            self._separator = ""

    def listed(
        self, items: Sequence[Item], conjunction: str, *, last_comma: bool = False, says: int = 0
    ) -> Iterator[Item]:
        """Yields each item for the caller to write, and writes what stands between them."""
        last = len(items) - 1
        for position, item in enumerate(items):
            if position and (position < last or last_comma or not conjunction):
                self.comma()
            if position and position == last and conjunction:
                self.word(conjunction, says)
            yield item

    def begin_sentence(self) -> None:
        self._separator = " " if self.parts else ""
        self._start = len(self.parts) + 1

    def end_sentence(self, mark: str) -> None:
        """Capitalise the first word, and add the final mark unless one stands there already."""
        parts, first = self.parts, self._start
        if first >= len(parts):
            return
        while parts[first] in _BEFORE_CAPITAL and first + 2 < len(parts) and first not in self.gaps:
            first += 2
        if first in self.gaps:
            self.gaps[first] = self.gaps[first]._replace(capital=True)
        else:
            parts[first] = capitalized(parts[first])
        if parts[-1][-1:].isalnum() or not self._ends_with(mark):
            parts += ("", mark)

    def _ends_with(self, mark: str) -> bool:
        last = self.parts[-1]
        if last:
            if last in ('"', "”", ")") and len(self.parts) > 2:
                last = self.parts[-3] or last
            return last[-1] in _ENDING and (mark == "." or mark in last[-3:])
        shape = self.shape_at(len(self.parts) - 1)
        return shape is not None and mark == "." and shape.Ending in ("Stop", "Mark")

    def draft(self) -> Draft:
        """The words as pieces. Neighbours that say the same facts make one piece."""
        pieces: list[Piece] = []
        parts, start = self.parts, 0
        for index in sorted([*self.says, *self.gaps]):
            before = "".join(parts[start:index])
            piece = self.gaps.get(index) or Piece(parts[index], self.says[index])
            start = index + 1
            if pieces and before in ("", " ") and _same_run(pieces[-1], piece):
                pieces[-1] = Piece(pieces[-1].text + before + piece.text, piece.says)
                continue
            if before:
                pieces.append(Piece(before))
            pieces.append(piece)
        if start < len(parts):
            pieces.append(Piece("".join(parts[start:])))
        return Draft(self.language, pieces, parts.count(" ") + parts.count(", ") + bool(parts))


def spacing_of(mark: str, opens_quote: bool) -> tuple[bool, bool]:
    """Whether a punctuation mark joins the word before it, and the word after it."""
    if mark == '"':
        return not opens_quote, opens_quote
    return mark[:1] in _CLOSING or mark in _JOINING, mark in _OPENING or mark in _JOINING


def _literal(node: Node) -> Value:
    from sentplan.realization.literals import read_literal

    return read_literal(node.lemma)


def _same_run(first: Piece, second: Piece) -> bool:
    return first.slot is None and second.slot is None and first.says == second.says
