"""Training a scorer of word forms on a user's own text."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from sentplan.errors import InputError
from sentplan.files import StrPath
from sentplan.formats.text import open_text
from sentplan.realization import Language, language
from sentplan.realization.forms import KINDS, Example, train_scorer
from sentplan.realization.forms.training import DEFAULT_EPOCHS
from sentplan.tree.conllu import Token, read_conllu

if TYPE_CHECKING:
    from sentplan.realization.forms.stored import StoredScorer


def train_forms(
    files: StrPath | Iterable[StrPath],
    lang: StrPath | Language,
    *,
    kind: str = KINDS[0],
    names: Iterable[str] = (),
    epochs: int = DEFAULT_EPOCHS,
    seed: int = 0,
    progress: bool = False,
) -> StoredScorer:
    """A scorer learned from plain text or from CoNLL-U files. Keep it with `.save(path)`.

    `names` are values that occur in the text, in their citation form.
    """
    grammar = language(lang)
    paths = [files] if isinstance(files, str | os.PathLike) else list(files)
    sentences = [sentence for path in paths for sentence in _read(path, grammar)]
    examples: Iterable[Example] = ()
    if kind == "context":
        if not (grammar.folder / "form_examples.py").is_file():
            raise InputError(
                f"The grammar {grammar.code!r} gives no examples for a 'context' scorer. "
                "Train the kind 'lstm' or 'frequency', which need only text."
            )
        examples = grammar.module("form_examples").examples(grammar, sentences, list(names))
    texts = (
        one if isinstance(one, str) else " ".join(token.form for token in one) for one in sentences
    )
    return train_scorer(kind, texts, examples, epochs=epochs, seed=seed, progress=progress)


def _read(path: StrPath, grammar: Language) -> Iterator[str | list[Token]]:
    with open_text(path, grammar.encodings) as lines:
        if os.fspath(path).lower().removesuffix(".gz").endswith(".conllu"):
            yield from read_conllu(lines, os.fspath(path))
        else:
            yield from filter(None, map(str.strip, lines))
