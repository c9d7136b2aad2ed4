"""English."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from sentplan.errors import RealizationError
from sentplan.meaning import Value
from sentplan.realization import Language, Writer
from sentplan.tree import NO_FEATURES, Features, Node

from . import syntax, values
from .shapes import text_shape
from .style import Style
from .syntax.agreement import ONE

if TYPE_CHECKING:
    from sentplan.realization.templates import Template
    from sentplan.tree.conllu import Token

_DIALECTS = {"US": False, "GB": True, "UK": True, "AMERICAN": False, "BRITISH": True}


class English(Language):
    encodings = ("utf_8", "cp1252", "latin_1")

    def __init__(
        self,
        folder: Path,
        *,
        dialect: str = "US",
        oxford_comma: bool = False,
        contractions: bool = False,
    ) -> None:
        super().__init__(folder)
        if str(dialect).upper() not in _DIALECTS:
            raise RealizationError(f"There is no dialect {dialect!r}. Choose 'US' or 'GB'.")
        self.style = Style(_DIALECTS[dialect.upper()], bool(oxford_comma), bool(contractions))

    def write(self, tree: Node, out: Writer) -> None:
        syntax.write(tree, out, ONE)

    def word(self, value: Value, feats: Features = NO_FEATURES) -> str:
        return values.word(value, feats, self.style)

    def shape(self, value: Value) -> Features:
        return text_shape(value) if type(value) is str else values.shape(value, self.style)

    def verbatim(self, shape: Features, feats: Features) -> bool:
        return shape.Fixed is not None and not feats

    def join(self, items: Iterable[str], conjunction: str | None = None) -> str:
        return values.join([self.word(item) for item in items], conjunction or "and", self.style)

    # What follows is imported on use, so that saying a first sentence does not wait for it.

    def deepen(self, tokens: Sequence[Token]) -> Node:
        from .deepening import deepen

        return deepen(tokens, self)

    def realize_tokens(self, tokens: Sequence[Token]) -> str:
        from .deepening import deepen

        return self.realize(deepen(tokens, self, literal=True))

    def inflect(self, text: str, pos: str | None = None, **feats: object) -> str:
        from .inflection import inflect

        return inflect(text, pos, self.keyword_features(feats), self.style)

    def fill_fields(self, template: Template, values: Mapping[str, Value]) -> str:
        from .filling import fill

        return fill(template, values, self.style)

    def spoken(self, value: Value, feats: Features = NO_FEATURES) -> str:
        from .speech import spoken

        return spoken(value, feats, self.style)
