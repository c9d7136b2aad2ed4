"""The playground page, with examples drawn from the served lexicons."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path

from sentplan.errors import SentplanError
from sentplan.inspection.pages import data_block, page
from sentplan.lexicon import Lexicon
from sentplan.meaning import NAME, Slot
from sentplan.planning import Generator

ASSETS = Path(__file__).with_name("assets")

_FACTS_IN_AN_EXAMPLE = 3


def playground(generators: Mapping[str, Generator]) -> str:
    examples = {code: _examples(generator) for code, generator in generators.items()}
    body = (ASSETS / "playground.html").read_text("utf-8")
    body += data_block("examples-by-language", examples)
    return page("sentplan playground", body, [], [ASSETS / "playground.js"])


def _examples(generator: Generator) -> list[tuple[str, str]]:
    lexicon = generator.lexicon
    samples = _samples(lexicon)
    named = {NAME: samples.pop(NAME)} if NAME in samples else {}
    slots = dict(list(samples.items())[:_FACTS_IN_AN_EXAMPLE])
    rated = [each for each in lexicon.ontology if each.kind == "rating" and not each.proposed]
    ratings = {
        relation.name: relation.scale[1] if number < 2 else relation.scale[0] + 1
        for number, relation in enumerate(rated[:_FACTS_IN_AN_EXAMPLE])
    }
    candidates = {
        "ratings": _act("inform", named | ratings) if ratings else "",
        "a record": json.dumps(named | slots, ensure_ascii=False) if slots else "",
        "no match": _act("inform_no_match", slots) if slots else "",
        "a question": f"request({next(iter(slots), '')})",
    }
    return [
        (label, meaning) for label, meaning in candidates.items() if _sayable(generator, meaning)
    ]


def _samples(lexicon: Lexicon) -> dict[str, str]:
    samples: dict[str, str] = {}
    for entry in lexicon:
        if entry.act == "inform" and len(entry.facts) == 1 and entry.samples:
            _, relation, value = entry.facts[0]
            if entry.samples[0]:
                samples.setdefault(NAME, entry.samples[0])
            if isinstance(value, Slot):
                samples.setdefault(relation, entry.samples[value.number])
    return samples


def _act(name: str, slots: Mapping[str, object]) -> str:
    return f"{name}({', '.join(f'{slot}={value!r}' for slot, value in slots.items())})"


def _sayable(generator: Generator, meaning: str) -> bool:
    try:
        generator.say(json.loads(meaning) if meaning.startswith("{") else meaning)
    except SentplanError:
        return False
    return True
