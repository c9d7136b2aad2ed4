"""An NLG module for ConvLab-3's `PipelineAgent`. It needs no part of ConvLab itself."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sentplan.errors import MeaningError
from sentplan.lexicon.sources import LexiconLike
from sentplan.meaning import ASKED, Meaning, Value
from sentplan.meaning.acts import assemble_act, read_act_name
from sentplan.meaning.reading import read_value
from sentplan.planning import load

Action = Sequence[Sequence[Any]] | Mapping[str, Any]

_UNIFIED_KINDS = ("categorical", "non-categorical", "binary")
_NO_SLOT = ("", "none")
# MultiWOZ's mark of a slot that is mentioned without a value, as in "it has parking".
_MENTIONED = "none"


class SentplanNLG:
    def __init__(self, *lexicons: LexiconLike, lang: str | None = None) -> None:
        self.generator = load(*lexicons or ["travel"], lang=lang)
        self.info_dict: dict[str, Any] = {}
        self.init_session()

    def init_session(self) -> None:
        self._conversation = self.generator.conversation()

    def generate(self, action: Action, context: object = None) -> str:
        """Say a list of [intent, domain, slot, value], a unified-format dict or a MultiWOZ dict."""
        meaning = read_action(action)
        if not meaning.acts:
            return ""
        said = self._conversation.say(meaning)
        self.info_dict = {"spans": said.spans}
        return said.text


def read_action(action: Action) -> Meaning:
    slots: dict[tuple[str, str | None], list[tuple[str, Value]]] = {}
    try:
        for intent, domain, slot, given in _quadruples(action):
            name, own_domain = read_act_name(f"{domain}-{intent}" if domain else intent)
            pairs = slots.setdefault((name, own_domain), [])
            if (slot or "").lower() not in _NO_SLOT:
                value = read_value(given, slot)
                if value is None or value == _MENTIONED:
                    value = ASKED if name == "request" else _MENTIONED
                pairs.append((slot, value))
    except (KeyError, TypeError, ValueError, AttributeError):
        raise MeaningError(
            f"Cannot read the action {action!r:.200}. Give [intent, domain, slot, value] lists, "
            'a dict of "categorical", "non-categorical" and "binary" acts, or a dict such as '
            '{"Hotel-Inform": [["Area", "east"]]}.'
        ) from None
    return Meaning(
        tuple(assemble_act(act, pairs, domain) for (act, domain), pairs in slots.items())
    )


def _quadruples(action: Action) -> Iterator[Sequence[Any]]:
    if not isinstance(action, Mapping):
        yield from action
    elif action.keys() <= set(_UNIFIED_KINDS):
        for acts in action.values():
            for act in acts:
                yield act["intent"], act["domain"], act["slot"], act.get("value")
    else:
        for act, pairs in action.items():
            for slot, value in pairs or [("", "")]:
                yield act, "", slot, value
