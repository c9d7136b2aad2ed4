"""The realizer's output with its slots left open."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from sentplan.meaning import Value
from sentplan.realization.orthography import capitalized
from sentplan.tree import NO_FEATURES, Features

if TYPE_CHECKING:
    from sentplan.realization.grammar import Language


class Piece(NamedTuple):
    """Fixed text, or with a `slot` the gap for a value in the form that `feats` asks for."""

    text: str
    says: int = 0
    slot: int | None = None
    feats: Features = NO_FEATURES
    capital: bool = False
    """The gap opens a sentence."""
    verbatim: bool = False
    """Every value of the drafted shape stands in this gap as typed."""


class Draft:
    """Serves any values that have the shapes for which it was drafted."""

    __slots__ = ("_format", "_worded", "language", "pieces", "says", "words")

    def __init__(self, language: Language, pieces: Sequence[Piece], words: int) -> None:
        self.language = language
        self.pieces = tuple(pieces)
        self.words = words
        """How many words there are; a value counts as one."""
        self.says = 0
        """The facts that the emitted words express."""
        self._worded = [
            (piece.slot, piece)
            for piece in pieces
            if piece.slot is not None and (piece.capital or not piece.verbatim)
        ]
        # The format's arguments are the values that need wording, then all values as typed.
        fields, worded = [], 0
        for piece in pieces:
            self.says |= piece.says
            if piece.slot is None:
                fields.append(piece.text.replace("{", "{{").replace("}", "}}"))
            elif piece.capital or not piece.verbatim:
                fields.append(f"{{{worded}}}")
                worded += 1
            else:
                fields.append(f"{{{len(self._worded) + piece.slot}}}")
        self._format = "".join(fields).format

    def text(self, values: Sequence[Value] = ()) -> str:
        """The text with `values[n]` in slot n."""
        worded = []
        for slot, gap in self._worded:
            worded.append(self.filled(gap, values[slot]))
        return self._format(*worded, *values)

    def texts(self, values: Sequence[Value] = ()) -> list[str]:
        """The text of each piece."""
        return [
            piece.text if piece.slot is None else self.filled(piece, values[piece.slot])
            for piece in self.pieces
        ]

    def spans(self, values: Sequence[Value] = ()) -> list[tuple[int, int, int]]:
        """(fact, start, end) for each run of words that expresses a fact, in the text's order."""
        spans = []
        start = 0
        for piece, text in zip(self.pieces, self.texts(values), strict=True):
            end, says = start + len(text), piece.says
            while says:
                lowest = says & -says
                spans.append((lowest.bit_length() - 1, start, end))
                says ^= lowest
            start = end
        return spans

    def filled(self, gap: Piece, value: Value) -> str:
        """The text of one gap."""
        text = str(value) if gap.verbatim else self.language.word(value, gap.feats)
        return capitalized(text) if gap.capital else text

    def __repr__(self) -> str:
        texts = (piece.text if piece.slot is None else f"${piece.slot}" for piece in self.pieces)
        return f"<Draft {''.join(texts)!r}>"
