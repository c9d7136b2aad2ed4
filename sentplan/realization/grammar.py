"""The base of every grammar: what a language must supply, and what it gets for nothing."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from sentplan.errors import RealizationError, suggest
from sentplan.meaning import Quantity, Term, Value
from sentplan.meaning.values import Number
from sentplan.realization.draft import Draft
from sentplan.realization.orthography import ending
from sentplan.realization.writer import Writer
from sentplan.tree import NO_FEATURES, Features, Node, features
from sentplan.tree.features import FEATURE_NAMES
from sentplan.tree.node import too_deep

if TYPE_CHECKING:
    from sentplan.realization.templates import Template
    from sentplan.tree.conllu import Token

Table = tuple[tuple[str, ...], ...]

_FEATURE_BY_KEYWORD = {name.lower(): name for name in FEATURE_NAMES}


class Language(ABC):
    """A grammar. It never changes once loaded, so threads share it.

    `rules.py` holds one subclass. Its options are the keyword arguments of its `__init__`.
    """

    encodings: tuple[str, ...] = ("utf_8",)
    """The encodings in which files in this language are usually saved."""
    options: tuple[tuple[str, object], ...] = ()
    """What was passed to `language`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.code = folder.name
        self._tables: dict[str, Table] = {}

    # What every grammar supplies.

    @abstractmethod
    def write(self, tree: Node, out: Writer) -> None:
        """Write the words of a sentence or a phrase, with no capital and no final mark."""

    @abstractmethod
    def word(self, value: Value, feats: Features = NO_FEATURES) -> str:
        """The value's own text in a slot that has these features."""

    # What a grammar may refine.

    def shape(self, value: Value) -> Features:
        """All about a value that can change the words around it."""
        number = value.number if isinstance(value, Term) else None
        if isinstance(value, tuple) and len(value) > 1:
            number = "Plur"
        return features(Number=number, Ending=ending(self.word(value)))

    def verbatim(self, shape: Features, feats: Features) -> bool:
        """Whether `word(value, feats)` is `str(value)` for all values of this shape."""
        return False

    def deepen(self, tokens: Sequence[Token]) -> Node:
        """The deep tree of one Universal Dependencies sentence."""
        from sentplan.realization import deepening

        root = deepening.read_sentence(tokens)
        deepening.drop_final_mark(root)
        deepening.make_projective(root)
        return root.frozen()

    def realize_tokens(self, tokens: Sequence[Token]) -> str:
        """One Universal Dependencies sentence, from its lemmas, features and tree."""
        return self.realize(self.deepen(tokens))

    def base_form(self, text: str, case: str | None) -> str:
        """The value of which a parser found this text, in this case."""
        return text

    def spoken(self, value: Value, feats: Features = NO_FEATURES) -> str:
        """The value as it is read aloud."""
        return self.word(value, feats.but(NumForm="Word"))

    def guesses(self, draft: Draft, values: Sequence[Value]) -> list[str]:
        """A line for each value whose form in this draft is guessed, not known."""
        return []

    def inflect(self, text: str, pos: str | None = None, **feats: object) -> str:
        """A word or phrase in the form that UD features name: `case="Loc"`, `tense="Past"`."""
        return self.word(Term(text, pos), self.keyword_features(feats))

    def count(self, number: Number, noun: str, *, words: bool = False, **feats: object) -> str:
        """A number with its noun, in digits or in words."""
        asked = self.keyword_features(feats).but(NumForm="Word" if words else None)
        return self.word(Quantity(number, noun), asked)

    def join(self, items: Iterable[str], conjunction: str | None = None) -> str:
        """The items as a list, by default with the conjunction that `word` gives a list."""
        if conjunction is None:
            return self.word(tuple(items))
        out = Writer(self)
        for item in out.listed(list(items), conjunction):
            out.word(item)
        return "".join(out.parts)

    def fill_fields(self, template: Template, values: Mapping[str, Value]) -> str:
        """The work of `fill`, once the template is read and every field has a value."""
        filled = (field.before + self.word(values[field.name]) for field in template.fields)
        return "".join(filled) + template.tail

    # What is the same in every language.

    def draft(self, sentences: Sequence[Node], shapes: Sequence[Features] = ()) -> Draft:
        """These sentences with their slots open. `shapes[n]` is the shape of slot n's value."""
        out = Writer(self, shapes)
        for sentence in sentences:
            self._write(sentence, out, True)
        return out.draft()

    def realize(self, tree: Node, values: Sequence[Value] = ()) -> str:
        """A sentence if the tree's relation is `root`, and otherwise a bare phrase."""
        out = Writer(self, [self.shape(value) for value in values] if values else ())
        self._write(tree, out, tree.rel == "root")
        return out.draft().text(values) if out.gaps else "".join(out.parts)

    def fill(self, template: str, /, **values: Value | list[Value]) -> str:
        """The template with each `{field}` in the form that its place asks for."""
        from sentplan.realization.templates import read_template

        read = read_template(template)
        read.check(values)
        return self.fill_fields(
            read,
            {
                name: tuple(value) if isinstance(value, list) else value
                for name, value in values.items()
            },
        )

    def table(self, name: str) -> Table:
        """The rows of `name.tsv` in the grammar's folder, less empty lines and `#` comments."""
        if name not in self._tables:
            self._tables[name] = read_table(self.folder / f"{name.removesuffix('.tsv')}.tsv")
        return self._tables[name]

    def module(self, name: str) -> ModuleType:
        """Another module of the grammar's folder, such as `planning`."""
        package = type(self).__module__.rpartition(".")[0]
        try:
            return import_module(f"{package}.{name}")
        except ModuleNotFoundError as error:
            if error.name != f"{package}.{name}":
                raise
            raise RealizationError(
                f"The grammar {self.code!r} has no {name!r} rules. Add {name}.py to {self.folder}."
            ) from None

    def keyword_features(self, keywords: Mapping[str, object]) -> Features:
        """`{"verb_form": "ger"}` as `VerbForm=Ger`, checked against the grammar's features.tsv."""
        table = {}
        for keyword, given in keywords.items():
            name = _FEATURE_BY_KEYWORD.get(keyword.replace("_", "").lower(), keyword)
            if name not in self._feature_values:
                hint = suggest(keyword, map(str.lower, self._feature_values))
                raise RealizationError(f"{self.code!r} has no feature {keyword!r}. {hint}")
            if given is not None and given is not False:
                known = self._feature_values[name]
                value = "Yes" if given is True else str(given).capitalize()
                if value not in known:
                    raise RealizationError(
                        f"{keyword} cannot be {given!r}. {suggest(value, known)}"
                    )
                table[name] = value
        return features(**table)

    @cached_property
    def _feature_values(self) -> dict[str, tuple[str, ...]]:
        return {name: tuple(values) for name, *values in self.table("features")}

    def _write(self, tree: Node, out: Writer, as_sentence: bool) -> None:
        out.begin_sentence()
        try:
            self.write(tree, out)
        except RecursionError:
            raise too_deep() from None
        if as_sentence:
            out.end_sentence("?" if tree.feats.Question else ".")

    def __reduce__(self) -> tuple[object, ...]:
        from sentplan.realization.loading import load_grammar

        return load_grammar, (self.folder, self.options)

    def __repr__(self) -> str:
        return f"<Language {self.code!r}>"


def read_table(path: Path) -> Table:
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise RealizationError(
            f"Cannot read the grammar's table {path}: {error}. Save it there as UTF-8."
        ) from error
    return tuple([tuple(line.split("\t")) for line in lines if line.strip() and line[0] != "#"])
