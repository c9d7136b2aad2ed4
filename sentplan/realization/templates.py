"""Templates with `{fields}`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from string import Formatter
from typing import NamedTuple

from sentplan.errors import RealizationError, suggest


class Field(NamedTuple):
    """`{name:spec}`, with the text that stands before it."""

    before: str
    name: str
    spec: str


class Template(NamedTuple):
    fields: tuple[Field, ...]
    tail: str
    """The text after the last field."""

    def after(self, position: int) -> str:
        """The text that follows a field."""
        return self.fields[position + 1].before if position + 1 < len(self.fields) else self.tail

    def check(self, values: Mapping[str, object]) -> None:
        for field in self.fields:
            if values.get(field.name) is None:
                given = [name for name, value in values.items() if value is not None]
                hint = suggest(field.name, given) if given else f"Pass {field.name}=..."
                raise RealizationError(f"The field {{{field.name}}} has no value. {hint}")


@lru_cache(maxsize=1024)
def read_template(template: str) -> Template:
    """Split at the fields. A name is only ever a key, never an attribute or an index."""
    fields, text = [], ""
    try:
        for literal, name, spec, _ in Formatter().parse(template):
            text += literal
            if name is not None:
                fields.append(Field(text, name.strip(), spec or ""))
                text = ""
    except ValueError as error:
        raise RealizationError(
            f"Cannot read the template {template[:80]!r}: {error}. Write a brace as {{{{ or }}}}."
        ) from None
    return Template(tuple(fields), text)
