"""The file of decisions that the workbench saves."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

from sentplan.errors import InputError, suggest
from sentplan.files import StrPath
from sentplan.formats.text import read_text

FORMAT_VERSION = 1

_VERDICTS = ("accept", "reject")


class Decision(NamedTuple):
    id: str
    text: str = ""
    """For whoever reads the file; the id alone finds the entry."""
    verdict: str | None = None
    rating: int | None = None
    note: str | None = None


class Addition(NamedTuple):
    relation: str
    rating: int
    text: str


class Curation(NamedTuple):
    decisions: tuple[Decision, ...]
    additions: tuple[Addition, ...]
    relations: tuple[str, ...]
    """The proposed attributes to accept."""


def read_curation(path: StrPath) -> Curation:
    try:
        document = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not JSON: {error}. Correct it, or save it again.") from None
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is not int:
        raise InputError(f"{path} is not a curation file. Save one from the workbench page.")
    if version > FORMAT_VERSION:
        raise InputError(
            f"{path} has format {version}, and this sentplan reads up to {FORMAT_VERSION}. "
            "Upgrade sentplan."
        )
    _check_fields(
        document, str(path), format=int, lexicon=str, **dict.fromkeys(Curation._fields, list)
    )
    decisions = enumerate(document.get("decisions") or (), 1)
    additions = enumerate(document.get("additions") or (), 1)
    return Curation(
        tuple(_decision(item, f"{path}, decision {number}") for number, item in decisions),
        tuple(_addition(item, f"{path}, addition {number}") for number, item in additions),
        tuple(map(str, document.get("relations") or ())),
    )


def _decision(item: Any, place: str) -> Decision:
    _check_fields(item, place, id=str, text=str, verdict=str, rating=int, note=str)
    _require(item, place, "id")
    if item.get("verdict") not in (None, *_VERDICTS):
        hint = suggest(item["verdict"], _VERDICTS)
        raise InputError(f"{place}: there is no verdict {item['verdict']!r}. {hint}")
    return Decision(**item)


def _addition(item: Any, place: str) -> Addition:
    _check_fields(item, place, relation=str, rating=int, text=str)
    _require(item, place, *Addition._fields)
    return Addition(**item)


def _check_fields(item: object, place: str, /, **types: type) -> None:
    if not isinstance(item, dict):
        raise InputError(f"{place}: write it in braces, with the fields {', '.join(types)}.")
    for name, value in item.items():
        if name not in types:
            raise InputError(f"{place}: there is no field {name!r}. {suggest(name, types)}")
        if value is not None and type(value) is not types[name]:
            wanted = {int: "a whole number", str: "text in quotes", list: "a list"}[types[name]]
            raise InputError(f"{place}: {name!r} is {value!r}. Write {wanted}.")


def _require(item: dict[str, Any], place: str, *names: str) -> None:
    for name in names:
        if item.get(name) is None:
            raise InputError(f"{place}: the field {name!r} is missing. Add it.")
