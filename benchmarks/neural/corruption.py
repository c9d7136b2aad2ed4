"""The guard against a network's own accepted outputs, each corrupted on purpose."""

from __future__ import annotations

import random
import re
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.neural.experiments import Run
from benchmarks.neural.outputs import outputs_of, pipeline_of
from benchmarks.neural.tables import markdown
from sentplan.meaning import ASKED, DONT_CARE, Meaning
from sentplan.mining.alignment import Mention
from sentplan.neural.guard.reading import value_of

# Each pair is tried both ways round, so a negation may be put in or taken out.
_CZECH_VERBS = "jsou má mají najdete nachází nabízí podává podávají našla patří mám"
_POLARITY = {
    "en": [(verb, f"{verb} not") for verb in ("is", "are", "was", "were", "will", "can")]
    + [("has", "doesn't have"), ("have", "don't have"), ("a", "no"), ("leaves", "never leaves")],
    "cs": [("je", "není"), *((verb, f"ne{verb}") for verb in _CZECH_VERBS.split())],
}
_AND = {"en": "and", "cs": "a"}
_NO_VALUE = (ASKED, DONT_CARE, "none", "yes", "no")


class Said(NamedTuple):
    """One value of an accepted text."""

    relation: str
    value: str
    wording: str
    mentions: list[Mention]


class Corrupter:
    def __init__(self, lang: str, said: Sequence[Said]) -> None:
        self._lang, self._said, self._random = lang, said, random.Random(0)

    def dropped(self, text: str, values: list[Said]) -> str | None:
        return _replaced(text, [(self._random.choice(values), "")])

    def swapped(self, text: str, values: list[Said]) -> str | None:
        """For another value of the same relation."""
        victim = self._random.choice(values)
        others = [one for one in self._strangers(text, values) if one.relation == victim.relation]
        return _replaced(text, [(victim, self._random.choice(others).wording)]) if others else None

    def added(self, text: str, values: list[Said]) -> str | None:
        end = self._random.choice(values).mentions[-1].end
        stranger = self._random.choice(self._strangers(text, values))
        return f"{text[:end]} {_AND[self._lang]} {stranger.wording}{text[end:]}"

    def negated(self, text: str, values: list[Said]) -> str | None:
        spelt = [one for said in values for one in said.mentions if one.literal]
        pairs = _POLARITY[self._lang]
        for changes in ([(no, yes) for yes, no in pairs], pairs):
            found = [
                (match.start(), match.end(), new)
                for old, new in changes
                for match in re.finditer(rf"\b{old}\b", text)
                if not any(one.start <= match.start() < one.end for one in spelt)
            ]
            if found:
                start, end, new = self._random.choice(found)
                return text[:start] + new + text[end:]
        return None

    def exchanged(self, text: str, values: list[Said]) -> str | None:
        """Two values of the text, of different relations, change places."""
        one = self._random.choice(values)
        others = [other for other in values if other.relation != one.relation]
        if not others:
            return None
        other = self._random.choice(others)
        return _replaced(text, [(one, other.wording), (other, one.wording)])

    def _strangers(self, text: str, values: list[Said]) -> list[Said]:
        own = {said.value for said in values}
        return [
            said
            for said in self._said
            if said.value not in own and said.wording.lower() not in text.lower()
        ]


KINDS: Sequence[Callable[[Corrupter, str, list[Said]], str | None]] = (
    Corrupter.dropped,
    Corrupter.swapped,
    Corrupter.added,
    Corrupter.negated,
    Corrupter.exchanged,
)


def corruption(runs: Sequence[Run], folder: Path) -> str:
    rows = []
    for run in runs:
        pipeline = pipeline_of(run, folder)
        guard = pipeline.guard()
        accepted = {
            example.meaning: output
            for example, output in zip(run.test, outputs_of(run, folder, pipeline), strict=True)
            if not output.fell_back
        }
        values = {
            meaning: _values(meaning, one.guarded, guard.check(meaning, one.guarded).mentions)
            for meaning, one in accepted.items()
        }
        corrupter = Corrupter(run.lang, [said for own in values.values() for said in own])
        tried: Counter[str] = Counter()
        missed = []
        for meaning, output in accepted.items():
            check = guard.checker(meaning, output.draft or None)
            for corrupt in KINDS if values[meaning] else ():
                text = corrupt(corrupter, output.guarded, values[meaning])
                tried[corrupt.__name__] += text is not None
                if text is not None and not check(text).problems:
                    missed.append((corrupt.__name__, output.guarded, text))
        report = "".join(
            f"{kind}\n  {before}\n  {after}\n" for kind, before, after in sorted(missed)
        )
        (folder / "texts" / f"{run.name} missed.txt").write_text(report, "utf-8")
        caught = tried - Counter(kind for kind, _, _ in missed)
        cells = [f"{100 * caught[k] / tried[k]:.1f}% of {tried[k]}" for k in tried]
        rows.append((run.name, *cells))
    return markdown(", ".join(["outputs of", *(kind.__name__ for kind in KINDS)]), rows)


def _values(meaning: Meaning, text: str, mentions: Sequence[Mention]) -> list[Said]:
    values: dict[str, Said] = {}
    for mention in mentions:
        fact = meaning.facts[mention.facts[0]] if mention.facts else None
        value = value_of(mention, meaning).lower()
        if value not in _NO_VALUE:
            wording = text[mention.start : mention.end]
            said = Said(fact.relation if fact else "name", value, wording, [])
            values.setdefault(value, said).mentions.append(mention)
    return list(values.values())


def _replaced(text: str, changes: Sequence[tuple[Said, str]]) -> str:
    places = [(one.start, one.end, new) for said, new in changes for one in said.mentions]
    for start, end, new in sorted(places, reverse=True):
        text = text[:start] + new + text[end:]
    return " ".join(text.split())
