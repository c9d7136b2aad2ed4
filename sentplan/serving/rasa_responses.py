"""The canned responses of a Rasa domain, chosen and filled as Rasa does it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from sentplan.errors import InputError
from sentplan.files import StrPath
from sentplan.formats.text import read_text

Response = dict[str, Any]

_FIELD = re.compile(r"\{\{|\}\}|\{([^\n{}]+)\}")
_FILLED_PARTS = ("text", "image", "custom", "buttons", "attachment", "quick_replies")


class _Yaml12Loader(yaml.SafeLoader):
    """Rasa reads YAML 1.2, where a button titled Yes is text, and so is a date or a time."""


_Yaml12Loader.yaml_implicit_resolvers = {}
for _tag, _pattern in {
    "bool": r"true|True|TRUE|false|False|FALSE",
    "null": r"~|null|Null|NULL|",
    "int": r"[-+]?(?:0|[1-9][0-9]*)",
    "float": r"[-+]?[0-9]*\.[0-9]+",
    "merge": r"<<",
}.items():
    _Yaml12Loader.add_implicit_resolver(
        f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), None
    )


def read_yaml(path: StrPath) -> dict[str, Any]:
    try:
        document = yaml.load(read_text(path), _Yaml12Loader) or {}
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{path} is not valid YAML. {' '.join(str(error).split())}") from None
    if not isinstance(document, dict):
        raise InputError(f"{path} must hold `name: value` lines at its top level.")
    return document


def read_responses(domain: Path) -> dict[str, list[Response]]:
    """The responses of a domain file, or of every YAML file below a folder."""
    responses: dict[str, list[Response]] = {}
    for file in sorted(domain.rglob("*.y*ml")) if domain.is_dir() else [domain]:
        found = read_yaml(file).get("responses") or {}
        if not isinstance(found, dict):
            raise InputError(f"{file}: `responses` must map names to lists of variations.")
        for name, variations in found.items():
            if not (isinstance(variations, list) and all(isinstance(v, dict) for v in variations)):
                raise InputError(f"{file}: write {name} as a list, as in `- text: Hello`.")
            responses[name] = variations
    return responses


def eligible(variations: list[Response], channel: str, slots: Mapping[str, Any]) -> list[Response]:
    """This channel's variations before general ones, and within each, conditional ones first."""
    for wanted in (channel, None):
        own = [each for each in variations if each.get("channel") == wanted]
        conditional = [each for each in own if each.get("condition") and _holds(each, slots)]
        if found := conditional or [each for each in own if not each.get("condition")]:
            return found
    return []


def filled(response: Response, values: Mapping[str, Any]) -> Response:
    return {
        part: _interpolate(content, values) if part in _FILLED_PARTS else content
        for part, content in response.items()
        if part not in ("condition", "channel")
    }


def _holds(variation: Response, slots: Mapping[str, Any]) -> bool:
    def comparable(value: object) -> object:
        return value.casefold() if isinstance(value, str) else value

    return all(
        comparable(slots.get(condition.get("name"))) == comparable(condition.get("value"))
        for condition in variation["condition"]
    )


def _interpolate(content: Any, values: Mapping[str, Any]) -> Any:
    if isinstance(content, dict):
        return {key: _interpolate(item, values) for key, item in content.items()}
    if isinstance(content, list):
        return [_interpolate(item, values) for item in content]
    if not isinstance(content, str) or {*_FIELD.findall(content)} - {"", *values}:
        return content
    return _FIELD.sub(lambda field: str(values[field[1]]) if field[1] else field[0][0], content)
