"""From deep trees to text. What is particular to a language lives in `grammars/`."""

from sentplan.realization.draft import Draft, Piece
from sentplan.realization.grammar import Language
from sentplan.realization.loading import language, realize, realize_conllu
from sentplan.realization.writer import Writer

__all__ = ["Draft", "Language", "Piece", "Writer", "language", "realize", "realize_conllu"]
