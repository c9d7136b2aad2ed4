"""Lexicons written as example sentences."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from sentplan.errors import InputError, LexiconError
from sentplan.files import StrPath, check_writable
from sentplan.lexicon import Lexicon
from sentplan.lexicon.sources import DEFAULT_LANGUAGE, LexiconLike, open_lexicon
from sentplan.meaning import Term
from sentplan.mining.examples.compiler import compile_source
from sentplan.mining.examples.source import LexiconSource, Wording
from sentplan.realization import Language, language

if TYPE_CHECKING:
    from sentplan.planning import Generator

__all__ = ["build", "compile_examples", "from_examples"]


def build(path: StrPath, output: StrPath | None = None, *, parser: str | None = None) -> Lexicon:
    """Compile a YAML source, and save the lexicon if an `output` file is named."""
    from sentplan.mining.examples.yaml_source import read_source

    if output is not None:
        check_writable(output)
        if os.path.exists(output) and os.path.exists(path) and os.path.samefile(path, output):
            raise InputError(f"{output} is the source itself. Name another file for the output.")
    source = read_source(path)
    if not source.wordings and source.base is None:
        raise LexiconError(f"{path} has no examples. Write some under `examples:`.")
    source.parser = parser or source.parser
    lexicon = compile_source(source, language(source.lang))
    if output is not None:
        lexicon.save(output)
    return lexicon


def compile_examples(
    examples: Iterable[str] | str,
    *,
    lang: StrPath | Language = DEFAULT_LANGUAGE,
    entity: str | Term | None = None,
    base: LexiconLike | None = None,
    parser: str | None = None,
) -> Lexicon:
    """The lexicon of these marked sentences. One string is read as an example a line."""
    grammar = language(lang)
    source = LexiconSource("examples", grammar.code, parser=parser)
    source.name_entity(entity)
    source.base = None if base is None else open_lexicon(base, grammar.code)
    source.wordings = _wordings(examples)
    return compile_source(source, grammar)


def from_examples(
    examples: Iterable[str] | str,
    *,
    lang: StrPath | Language = DEFAULT_LANGUAGE,
    entity: str | Term | None = None,
    base: LexiconLike | None = None,
    parser: str | None = None,
) -> Generator:
    """A generator from sentences such as "[Orso](name) serves [Italian](food) food.".

    `entity` is the noun for what they describe, and `base` a lexicon that they extend.
    """
    from sentplan.planning import load

    lexicon = compile_examples(examples, lang=lang, entity=entity, base=base, parser=parser)
    return load(lexicon)


def _wordings(examples: Iterable[str] | str) -> list[Wording]:
    if isinstance(examples, str):
        examples = [line for line in examples.splitlines() if line.strip()]
    if not isinstance(examples, Iterable):
        raise LexiconError(f"Cannot read examples from {examples!r}. Give a list of sentences.")
    wordings = []
    for number, example in enumerate(examples, 1):
        if not isinstance(example, str):
            raise LexiconError(f"Example {number} is {example!r}, not text. Write a sentence.")
        wordings.append(Wording(f"Example {number}", example.strip().removeprefix("- ")))
    if not wordings:
        raise LexiconError('There are no examples. Give some, as in "[Orso](name) is [big](size)."')
    return wordings
