"""A YAML file in which every part knows its line. All scalars are text, so `no` stays "no"."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

from sentplan.errors import LexiconError, LimitError, suggest
from sentplan.extras import needs_extra
from sentplan.files import StrPath
from sentplan.formats.text import open_text
from sentplan.mining.examples.source import BOOLEANS

with needs_extra("mine"):
    import yaml

MAX_SOURCE_CHARACTERS = 10_000_000
MAX_NESTING = 20
MAX_PARTS = 1_000_000
"""The parts of a file, with each alias counted as all that it stands for."""


class Part(NamedTuple):
    file: str
    node: yaml.Node

    @property
    def place(self) -> str:
        return f"{self.file}, line {self.node.start_mark.line + 1}"

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, yaml.MappingNode)

    @property
    def is_list(self) -> bool:
        return isinstance(self.node, yaml.SequenceNode)

    def error(self, message: str) -> LexiconError:
        return LexiconError(f"{self.place}: {message}")

    def text(self) -> str:
        if self.is_mapping or self.is_list or not self.node.value.strip():
            raise self.error("Text is expected here. Put it in quotes if it holds [, { or ': '.")
        return str(self.node.value).strip()

    def flag(self) -> bool:
        return BOOLEANS[self.one_of(BOOLEANS)]

    def one_of(self, choices: Collection[str]) -> str:
        if (chosen := self.text().lower()) not in choices:
            raise self.error(f"{self.text()!r} is not allowed here. {suggest(chosen, choices)}")
        return chosen

    def items(self) -> list[Part]:
        """The members of a list. Anything else is a list of one, and nothing a list of none."""
        if self.is_list:
            return [Part(self.file, node) for node in self.node.value]
        return [self] if self.node.value else []

    def texts(self) -> tuple[str, ...]:
        return tuple(item.text() for item in self.items())

    def lines(self) -> Iterator[tuple[str, str]]:
        """The place and the text of each line of a `|` block, less comments and list dashes."""
        if getattr(self.node, "style", None) != "|":
            yield self.place, self.text()
            return
        for number, line in enumerate(self.node.value.split("\n"), self.node.start_mark.line + 2):
            if line.strip() and not line.lstrip().startswith("#"):
                yield f"{self.file}, line {number}", line.strip().removeprefix("- ")

    def pairs(self) -> list[tuple[Part, Part]]:
        if not self.is_mapping and self.node.value:
            raise self.error("Pairs of `key: value` are expected here. Check the indentation.")
        pairs = [(Part(self.file, key), Part(self.file, value)) for key, value in self.node.value]
        seen: dict[str, Part] = {}
        for key in (item for keys, _ in pairs for item in keys.items() or [keys]):
            if (first := seen.setdefault(key.text(), key)) is not key:
                raise key.error(f"{key.text()!r} is here twice (see {first.place}). Join the two.")
        return pairs

    def fields(self, allowed: Collection[str]) -> dict[str, Part]:
        pairs = self.pairs()
        for key, _ in pairs:
            if key.text() not in allowed:
                raise key.error(
                    f"There is no key {key.text()!r} here. {suggest(key.text(), allowed)}"
                )
        return {key.text(): value for key, value in pairs}


def read_document(path: StrPath) -> Part:
    with open_text(path) as stream:
        text = stream.read(MAX_SOURCE_CHARACTERS + 1)
    if len(text) > MAX_SOURCE_CHARACTERS:
        raise LimitError(f"{path} has over {MAX_SOURCE_CHARACTERS:,} characters. Split it.")
    try:
        _check_size(text, str(path))
        node = yaml.compose(text, Loader=yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        raise LexiconError(_describe(error, text, str(path))) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise LexiconError(f"{path}, line {line}: remove the control character.") from None
    if node is None:
        raise LexiconError(f"{path} is empty. Write some `examples:` in it.")
    return Part(str(path), node)


def _check_size(text: str, path: str) -> None:
    """Refuse deep nesting, and aliases that multiply, before anything is built from them."""
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    total = 0
    for event in yaml.parse(text, Loader=yaml.SafeLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, total))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = total - before
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1 + event.value.count("\n")
            total += sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            total += sizes.get(event.anchor, 0)
        total += 1
        if len(opened) > MAX_NESTING or total > MAX_PARTS:
            raise LimitError(
                f"{path} is nested over {MAX_NESTING} deep, or has over {MAX_PARTS:,} parts once "
                "its aliases are expanded. Flatten or split it."
            )


def _describe(error: yaml.MarkedYAMLError, text: str, path: str) -> str:
    mark = error.problem_mark or error.context_mark
    line = mark.line if mark else 0
    culprit = "".join(text.split("\n")[line : line + 1])
    remedy = "Check the indentation and the quotes."
    if "\t" in culprit or "\N{NO-BREAK SPACE}" in culprit:
        remedy = "Use plain spaces, not tabs or no-break spaces."
    elif "](" in culprit:
        remedy = "Put the example in quotes, or on a line of its own under `examples: |`."
    return f"{path}, line {line + 1}: this is not valid YAML ({error.problem}). {remedy}"
