"""Acts that a corpus lacks, made from parts that it has and worded by the grammar.

A small dialogue corpus holds few of the possible combinations of act and slots, and a network
left alone with it answers a new one with the nearest that it has memorised.
"""

from __future__ import annotations

import random
from collections.abc import Sequence
from contextlib import suppress

from sentplan.errors import SentplanError
from sentplan.formats.corpora import Example
from sentplan.meaning import ASKED, Act, Fact, Meaning
from sentplan.meaning.facts import NAME
from sentplan.neural.pipeline.values import is_abstract
from sentplan.planning import Generator

_TRIES_FOR_EACH = 10
# An act with one slot has nothing else to be learned from, so it gets more wordings.
_WORDINGS_OF_SMALLEST = 4


def recombined(
    examples: Sequence[Example], generator: Generator, count: int, seed: int
) -> list[Example]:
    """Up to `count` examples. Each differs from an act of the corpus in its slots."""
    chance = random.Random(seed)
    acts = [act for one in examples for act in one.meaning.acts if _has_slots(act)]
    seen = {_kind(act): act for act in acts}
    by_name: dict[tuple[str | None, str], list[Act]] = {}
    for act in seen.values():
        by_name.setdefault((act.domain, act.name), []).append(act)
    donors: dict[str | None, dict[str, list[Fact]]] = {}
    for act in acts:
        for fact in act.facts:
            if fact.value != ASKED and fact.relation != NAME:
                donors.setdefault(act.domain, {}).setdefault(fact.relation, []).append(fact)
    groups = [group for (domain, _), group in by_name.items() if domain in donors]

    made: list[Example] = []
    for _ in range(count * _TRIES_FOR_EACH if groups else 0):
        group = chance.choice(groups)
        act = chance.choice(group)
        donor = chance.choice(chance.choice(list(donors[act.domain].values())))
        act = _changed(act, donor, chance)
        if _kind(act) in seen or all(len(act.facts) > len(known.facts) for known in group):
            continue
        seen[_kind(act)] = act
        wordings = _WORDINGS_OF_SMALLEST if len(act.facts) == 1 else 1
        with suppress(SentplanError):
            said = generator.alternatives(Meaning((act,)), wordings)
            made.append(Example(Meaning((act,)), tuple(one.text for one in said)))
        if len(made) == count:
            break
    return made


def _changed(act: Act, donor: Fact, chance: random.Random) -> Act:
    """The act with some slots left out, and perhaps the donor's put in."""
    value = ASKED if act.facts[0].value == ASKED else donor.value
    others = [fact for fact in act.facts if fact.relation not in (donor.relation, NAME)]
    kept = chance.sample(others, chance.randint(0, len(others)))
    if not kept or chance.random() < 0.5:
        kept.append(Fact(act.subject, donor.relation, value))
    return act._replace(facts=tuple(sorted(kept, key=lambda fact: fact.relation)))


def _has_slots(act: Act) -> bool:
    """Triples have none: their facts have subjects of their own."""
    return bool(act.facts) and all(fact.subject == act.subject for fact in act.facts)


def _kind(act: Act) -> object:
    slots = frozenset(
        (fact.relation, fact.value if is_abstract(fact.relation, fact.value) else None)
        for fact in act.facts
    )
    return act.domain, act.name, act.subject is None, slots
