"""Finding a grammar by its code or its folder."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from zlib import crc32

from sentplan.errors import RealizationError, SentplanError, TreeError, suggest
from sentplan.files import StrPath, bundled
from sentplan.meaning import Value
from sentplan.realization.grammar import Language
from sentplan.tree import Node

DEFAULT_LANGUAGE = "en"


def language(name: StrPath | Language = DEFAULT_LANGUAGE, **options: object) -> Language:
    """The grammar with this code ("cs"), or in this folder ("./grammars/eo").

    A folder's `rules.py` is run, so name only folders that you trust. A bare name is always a
    code, and never a folder.
    """
    if isinstance(name, Language):
        return language(name.folder, **dict(name.options) | options) if options else name
    if isinstance(name, str) and os.sep not in name and "/" not in name:
        folder = _bundled_folder(name)
    else:
        folder = Path(name).resolve()
    return load_grammar(folder, tuple(sorted(options.items())))


def realize(
    tree: Node,
    lang: StrPath | Language = DEFAULT_LANGUAGE,
    values: Sequence[Value] = (),
    **options: object,
) -> str:
    """One tree as text. `values[n]` fills slot n, and the options are those of `language`."""
    if not isinstance(tree, Node):
        raise RealizationError(
            f"Cannot realize a {type(tree).__name__}. "
            "Make a tree with sentplan.phrases or sentplan.read_brackets."
        )
    if options or not isinstance(lang, str) or not lang.isalpha():
        return language(lang, **options).realize(tree, values)
    return _bundled_language(lang).realize(tree, values)


def realize_conllu(
    lines: Iterable[str], lang: StrPath | Language = DEFAULT_LANGUAGE, source: str = "the input"
) -> Iterator[str]:
    """Each sentence of an open CoNLL-U file, from its lemmas, features and tree alone."""
    from sentplan.tree.conllu import read_conllu

    grammar = language(lang)
    for number, tokens in enumerate(read_conllu(lines, source), 1):
        # An exported slot has no value here, so it shows as its lemma, "$0".
        words = [token._replace(form="", slot=None) for token in tokens]
        try:
            if not any(word.lemma for word in words):
                raise TreeError("It has no lemmas. Fill the LEMMA column; FORM is not read.")
            yield grammar.realize_tokens(words)
        except SentplanError as error:
            raise type(error)(f"{source}, sentence {number}: {error}") from None


@lru_cache(maxsize=64)
def load_grammar(folder: Path, options: tuple[tuple[str, object], ...]) -> Language:
    grammar = _grammar_class(folder)
    try:
        loaded = grammar(folder, **dict(options))
    except TypeError:
        _check_options(grammar, options)
        raise
    loaded.options = options
    return loaded


@lru_cache(maxsize=16)
def _bundled_language(code: str) -> Language:
    return language(code)


@lru_cache(maxsize=16)
def _bundled_folder(code: str) -> Path:
    folders = {
        folder.name: folder
        for folder in bundled("grammars").iterdir()
        if (folder / "rules.py").is_file()
    }
    if code not in folders:
        raise RealizationError(
            f"There is no grammar for {code!r}. {suggest(code, folders)} "
            "For a grammar of your own, give the path of its folder, as in './eo'."
        )
    return folders[code].resolve()


def _grammar_class(folder: Path) -> type[Language]:
    if not (folder / "rules.py").is_file():
        raise RealizationError(f"There is no rules.py in {folder}. Name a grammar's folder.")
    package = ModuleType(f"sentplan_grammar_{crc32(bytes(folder)):08x}")
    package.__path__ = [str(folder)]
    sys.modules.setdefault(package.__name__, package)
    rules = import_module(f"{package.__name__}.rules")
    for found in vars(rules).values():
        is_own = getattr(found, "__module__", None) == rules.__name__
        if is_own and isinstance(found, type) and issubclass(found, Language):
            return found
    raise RealizationError(f"{folder / 'rules.py'} defines no grammar. Subclass Language there.")


def _check_options(grammar: type[Language], options: tuple[tuple[str, object], ...]) -> None:
    from inspect import signature

    known = list(signature(grammar).parameters)[1:]
    for name, _ in options:
        if name not in known:
            raise RealizationError(f"The grammar has no option {name!r}. {suggest(name, known)}")
