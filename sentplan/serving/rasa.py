"""Rasa's NLG protocol. The conversation is rebuilt from each request's tracker."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from sentplan.errors import InputError, MeaningError, SentplanError, suggest
from sentplan.files import StrPath
from sentplan.meaning import ASKED, NAME, Meaning, Value
from sentplan.meaning.acts import assemble_act, read_act_name
from sentplan.meaning.reading import read_value
from sentplan.planning import Generator
from sentplan.serving.rasa_responses import Response, eligible, filled, read_responses, read_yaml

REMEMBERED_TURNS = 10

_RESTARTS = ("restart", "session_started")


class UnknownResponseError(MeaningError):
    """Neither the mapping nor the domain has the response that Rasa asked for."""


class MappedAct(NamedTuple):
    name: str
    domain: str | None
    slots: Mapping[str, str]
    """For each relation, the Rasa slot or the argument that holds its value."""
    values: Mapping[str, Any]
    """Relations with a fixed value."""


class RasaResponder:
    def __init__(
        self, generator: Generator, mapping: StrPath | None = None, domain: StrPath | None = None
    ) -> None:
        self._generator = generator
        document = {} if mapping is None else read_yaml(mapping)
        _check_keys(document, ("domain", "responses"), str(mapping))
        if domain is None and mapping is not None and document.get("domain"):
            domain = Path(mapping).parent / str(document["domain"])
        self._canned = {} if domain is None else read_responses(Path(domain))
        self._mapped = {
            name: [
                self._read_act(act, f"{mapping}, {name}")
                for act in (acts if isinstance(acts, list) else [acts])
            ]
            for name, acts in _mapping(document, "responses", str(mapping)).items()
        }

    def respond(self, request: Mapping[str, Any]) -> Response:
        name = request.get("response", request.get("template"))
        if not isinstance(name, str):
            raise MeaningError('The request has no "response". Send the name of a Rasa response.')
        if name not in self._mapped and name not in self._canned:
            hint = suggest(name, {*self._mapped, *self._canned})
            raise UnknownResponseError(
                f"No response {name!r} is in the mapping (--rasa) or the domain. {hint}"
            )
        tracker = _mapping(request, "tracker", "The request")
        slots = _mapping(tracker, "slots", "The tracker")
        arguments = _mapping(request, "arguments", "The request")
        events = _current_session(tracker)
        values = {**slots, **arguments}

        channel = str(_mapping(request, "channel", "The request").get("name"))
        variations = eligible(self._canned.get(name, []), channel, slots) or [{}]
        # Rasa draws a variation at random; taking them in turn needs no state and never repeats.
        uses = sum(metadata.get("utter_action") == name for metadata, _ in _bot_turns(events))
        response = filled(variations[uses % len(variations)], values)
        if name in self._mapped:
            response["text"] = self._say(name, values, events)
            if arguments:
                # Rasa keeps this in the event's metadata, from which the turn is replayed.
                response["arguments"] = arguments
        return response

    def _say(self, name: str, values: Mapping[str, Any], events: list[dict[str, Any]]) -> str:
        conversation = self._generator.conversation()
        earlier = [
            (metadata["utter_action"], {**slots, **_mapping(metadata, "arguments", "An event")})
            for metadata, slots in _bot_turns(events)
            if str(metadata.get("utter_action")) in self._mapped
        ]
        for turn in earlier[-REMEMBERED_TURNS:]:
            with suppress(SentplanError):
                conversation.say(self._meaning(*turn))
        return conversation.say(self._meaning(name, values)).text

    def _meaning(self, name: str, values: Mapping[str, Any]) -> Meaning:
        acts = []
        for act in self._mapped[name]:
            given = {relation: values.get(slot) for relation, slot in act.slots.items()}
            pairs: list[tuple[str, Value]] = []
            for relation, raw in {**given, **act.values}.items():
                asked = act.name == "request" and relation != NAME
                if (value := ASKED if asked else read_value(raw, relation)) is not None:
                    pairs.append((relation, value))
            acts.append(assemble_act(act.name, pairs, act.domain))
        return Meaning(tuple(acts))

    def _read_act(self, written: object, place: str) -> MappedAct:
        fields = {"act": written} if isinstance(written, str) else written
        if not isinstance(fields, dict):
            raise InputError(f"{place}: write an act's name, or `act:` with `slots:`.")
        _check_keys(fields, ("act", "slots", "values"), place)
        slots = fields.get("slots") or []
        if not isinstance(slots, dict):
            slots = {str(slot): slot for slot in (slots if isinstance(slots, list) else [slots])}
        values = _mapping(fields, "values", place)
        ontology = self._generator.lexicon.ontology
        for relation in map(str, [*slots, *values]):
            if relation != NAME and not ontology.open and ontology.get(relation) is None:
                hint = suggest(relation, (known.name for known in ontology))
                raise InputError(f"{place}: the lexicon has no relation {relation!r}. {hint}")
        sources = {str(relation): str(slot or relation) for relation, slot in slots.items()}
        return MappedAct(*read_act_name(str(fields.get("act", "inform"))), sources, values)


def _current_session(tracker: Mapping[str, Any]) -> list[dict[str, Any]]:
    events = tracker.get("events") or []
    if not (isinstance(events, list) and all(isinstance(event, dict) for event in events)):
        raise MeaningError('The tracker\'s "events" must be a list of objects.')
    starts = [index for index, event in enumerate(events) if event.get("event") in _RESTARTS]
    return events[max(starts, default=0) :]


def _bot_turns(events: list[dict[str, Any]]) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """The metadata of each bot message, with the slots as they stood until the next is drawn."""
    slots: dict[str, Any] = {}
    for event in events:
        if event.get("event") == "slot":
            slots[str(event.get("name"))] = event.get("value")
        elif event.get("event") == "reset_slots":
            slots = {}
        elif event.get("event") == "bot":
            yield _mapping(event, "metadata", "An event"), slots


def _mapping(parent: Mapping[str, Any], key: str, place: str) -> dict[str, Any]:
    found = parent.get(key) or {}
    if not isinstance(found, dict):
        raise InputError(f"{place}: {key!r} must map names to values.")
    return found


def _check_keys(fields: Mapping[str, Any], known: tuple[str, ...], place: str) -> None:
    for key in fields:
        if key not in known:
            raise InputError(f"{place}: there is no field {key!r}. {suggest(str(key), known)}")
