"""The options of the English grammar."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, cast

from sentplan.realization import Writer

if TYPE_CHECKING:
    from .rules import English


class Style(NamedTuple):
    british: bool = False
    oxford_comma: bool = False
    contractions: bool = False


def style_of(out: Writer) -> Style:
    return cast("English", out.language).style
