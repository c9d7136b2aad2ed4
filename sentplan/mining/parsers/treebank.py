"""Sentences that were parsed beforehand, by any tool that writes CoNLL-U."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property

from sentplan.errors import InputError
from sentplan.files import StrPath
from sentplan.formats.text import open_text
from sentplan.mining.parsers.base import single_rooted
from sentplan.tree.conllu import Token, read_conllu

_INDEXED_CHARACTERS = 32


class TreebankParser:
    """Finds a sentence, or a run of whole words in one, whatever its spaces and letter case.

    The file is held in memory.
    """

    def __init__(self, path: StrPath) -> None:
        self._sentences: dict[str, list[Token]] = {}
        # The stated text differs from the forms where a word is fused from other spellings.
        stated: list[str] = []
        with open_text(path) as stream:
            for tokens in read_conllu(_noting_texts(stream, stated), str(path)):
                for text in ("".join(token.form for token in tokens), *stated):
                    self._sentences.setdefault(_key(text), tokens)
                stated.clear()
        if not self._sentences:
            raise InputError(f"{path} holds no sentences. Name a CoNLL-U file that does.")

    def parse(self, sentences: Iterable[str]) -> Iterator[list[Token]]:
        for key in map(_key, sentences):
            yield _standing_alone(self._sentences.get(key) or self._find_run(key))

    def _find_run(self, key: str) -> list[Token]:
        for tokens, start in self._runs.get(key[:_INDEXED_CHARACTERS], ()):
            for end, spelt in _growing_runs(tokens, start, len(key)):
                if spelt == key:
                    return tokens[start:end]
        return []

    @cached_property
    def _runs(self) -> dict[str, list[tuple[list[Token], int]]]:
        """Where each run of words starts, by its first characters."""
        runs: dict[str, list[tuple[list[Token], int]]] = {}
        for tokens in self._sentences.values():
            for start in range(len(tokens)):
                for _, spelt in _growing_runs(tokens, start, _INDEXED_CHARACTERS):
                    places = runs.setdefault(spelt[:_INDEXED_CHARACTERS], [])
                    if not places or len(spelt) >= _INDEXED_CHARACTERS:
                        places.append((tokens, start))
        return runs


def _growing_runs(tokens: list[Token], start: int, length: int) -> Iterator[tuple[int, str]]:
    """The end and the spelling of each run from `start`, until one is this long."""
    spelt = ""
    for index in range(start, len(tokens)):
        spelt += _key(tokens[index].form)
        yield index + 1, spelt
        if len(spelt) >= length:
            return


def _standing_alone(run: list[Token]) -> list[Token]:
    ids = {token.id: position for position, token in enumerate(run, 1)}
    tokens = [token._replace(id=ids[token.id], head=ids.get(token.head, 0)) for token in run]
    return single_rooted(tokens)


def _noting_texts(lines: Iterable[str], texts: list[str]) -> Iterator[str]:
    for line in lines:
        if line.startswith("# text ="):
            texts.append(line.partition("=")[2])
        yield line


def _key(text: str) -> str:
    return "".join(text.split()).casefold()
