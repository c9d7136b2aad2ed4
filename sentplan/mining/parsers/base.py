"""What every parser offers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice
from types import ModuleType
from typing import Protocol

from sentplan.errors import LimitError
from sentplan.realization import Language
from sentplan.tree.conllu import Token

MAX_SENTENCE_LENGTH = 10_000


class Parser(Protocol):
    def parse(self, sentences: Iterable[str]) -> Iterator[list[Token]]:
        """The UD tokens of each string, in order. Each is taken as one sentence with one root.

        A blank string gives no tokens, and so does one that a ready-made treebank lacks.
        """
        ...


def tidy(sentence: str) -> str:
    """The sentence with single spaces, since parsers take any other white space for a word."""
    if len(sentence) > MAX_SENTENCE_LENGTH:
        raise LimitError(
            f"The sentence {sentence[:40]!r}... has over {MAX_SENTENCE_LENGTH:,} characters. "
            "Split it into sentences."
        )
    return " ".join(sentence.split())


def batches(sentences: Iterable[str], size: int) -> Iterator[list[str]]:
    remaining = iter(sentences)
    while batch := list(islice(remaining, size)):
        yield batch


def single_rooted(tokens: list[Token]) -> list[Token]:
    """One root: the first with dependents. Any other keeps its relation, below that one."""
    heads = {token.head for token in tokens}
    roots = [token for token in tokens if token.head == 0]
    chosen = min(roots, key=lambda root: (root.id not in heads, root.upos == "PUNCT"), default=None)
    return [token if token.head else _rooted(token, chosen or token) for token in tokens]


def _rooted(token: Token, root: Token) -> Token:
    if token is root:
        return token._replace(deprel="root")
    is_root = token.deprel.lower() == "root"
    return token._replace(head=root.id, deprel="parataxis" if is_root else token.deprel)


def parsing_rules(grammar: Language) -> ModuleType | None:
    """The grammar's `parsing` module, which only a parser that is not trained on UD needs."""
    if (grammar.folder / "parsing").is_dir() or (grammar.folder / "parsing.py").is_file():
        return grammar.module("parsing")
    return None
