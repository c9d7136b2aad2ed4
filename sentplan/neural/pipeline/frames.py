"""A meaning as a network's input, with the values that its placeholders stand for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sentplan.meaning import Act, Fact, Meaning, Slot, Value
from sentplan.meaning.facts import NAME
from sentplan.meaning.ontology import fold_name
from sentplan.mining.alignment import Alignment
from sentplan.mining.alignment.cues import label_of
from sentplan.neural.pipeline.values import Shown, Values, is_abstract, items_of
from sentplan.neural.samples import Item, Source, placeholder
from sentplan.neural.settings import Settings

_MOST_SPELLED_VALUES = 12
_SIGHTINGS_OF_A_VALUE = 10
_LITERAL_SHARE = 0.85


@dataclass
class Filler:
    """The value behind one placeholder."""

    value: Value
    shown: Value
    """The value as people write it: the lexicon's term for it, or a name for an identifier."""
    facts: list[int] = field(default_factory=list)
    """The facts of which it is the value."""
    names: int = 0
    """How many facts or acts it is the subject of."""

    @property
    def limit(self) -> int:
        """How often a text may say it."""
        return max(1, len(self.facts) + self.names)


class Frame(NamedTuple):
    source: Source
    fillers: Mapping[str, Filler]


def spelled_relations(aligned: Iterable[tuple[Meaning, Alignment]]) -> set[str]:
    """The relations that a network had better word by itself.

    They have few values, each seen often, and texts tend to paraphrase them: ratings, price ranges.
    """
    values: dict[str, Counter[Value | Slot]] = {}
    literal: Counter[str] = Counter()
    for meaning, alignment in aligned:
        spelt = {index for one in alignment.mentions if one.literal for index in one.facts}
        for index, fact in enumerate(meaning.facts):
            if not isinstance(fact.value, tuple) and not is_abstract(fact.relation, fact.value):
                values.setdefault(fold_name(fact.relation), Counter())[fact.value] += 1
                literal[fold_name(fact.relation)] += index in spelt
    return {
        relation
        for relation, own in values.items()
        if relation != NAME
        and len(own) <= min(_MOST_SPELLED_VALUES, own.total() / _SIGHTINGS_OF_A_VALUE)
        and (len(own) == 1 or literal[relation] < _LITERAL_SHARE * own.total())
    }


class ActFramer:
    """Each slot becomes the tokens (act, slot, value), as in TGen."""

    def __init__(self, settings: Settings, spelled: Iterable[str], values: Values) -> None:
        """The relations in `spelled` get no placeholder."""
        self._settings, self._spelled, self._values = settings, frozenset(spelled), values

    def frame(self, meaning: Meaning) -> Frame:
        fillers: dict[str, Filler] = {}
        items: list[Item] = []
        tokens: list[str] = []
        first_fact, shown = 0, self._values.shown(meaning)
        for act in meaning.acts:
            for item, value in self._items(act, first_fact, fillers, shown):
                items.append(item)
                tokens += self._tokens(item, value)
                if item.placeholder and self._settings.agreement:
                    tokens += self._values.agreement(shown[value])
            first_fact += len(act.facts)
        if not self._settings.delexicalise:
            return Frame(Source(tuple(tokens), tuple(items)), {})
        needs = tuple((token, filler.limit) for token, filler in fillers.items())
        return Frame(Source(tuple(tokens), tuple(items), needs), fillers)

    def _items(
        self, act: Act, first_fact: int, fillers: dict[str, Filler], shown: Shown
    ) -> list[tuple[Item, Value]]:
        found = []
        subjects = [act.subject, *(fact.subject for fact in act.facts)]
        for subject in dict.fromkeys(one for some in subjects if some for one in items_of(some)):
            named = [(t, f) for t, f in fillers.items() if f.names and f.value == subject]
            if named:
                item = Item(act.domain or "", act.name, NAME, "", named[0][0])
            else:
                item = _open_item(act, NAME, Filler(subject, shown[subject]), fillers)
            fillers[item.placeholder].names += max(1, len(act.facts))
            found.append((item, subject))
        # Sorted, so that the order in which slots were typed does not change the text.
        numbered = sorted(enumerate(act.facts, first_fact), key=lambda pair: pair[1].relation)
        for index, fact in numbered:
            if fact.relation != NAME or fact.value != fact.subject:
                found += self._value_items(act, index, fact, fillers, shown)
        return found or [(Item(act.domain or "", act.name, "", ""), "")]

    def _value_items(
        self, act: Act, index: int, fact: Fact, fillers: dict[str, Filler], shown: Shown
    ) -> list[tuple[Item, Value]]:
        relation, found = fold_name(fact.relation), []
        for value in items_of(fact.value):
            if is_abstract(relation, value) or relation in self._spelled:
                item = Item(act.domain or "", act.name, relation, label_of(relation, value).value)
            else:
                item = _open_item(act, relation, Filler(value, shown[value], [index]), fillers)
            found.append((item, value))
        return found

    def _tokens(self, item: Item, value: Value) -> list[str]:
        shown = item.property or item.placeholder
        if item.placeholder and (self._settings.lexical_input or not self._settings.delexicalise):
            shown = str(value).lower()
        labelled = {"domain": item.domain, "act": item.act, "slot": item.slot}
        tokens = [f"{layer}:{label}" for layer, label in labelled.items() if label]
        return [*tokens, shown if shown == item.placeholder else f"={shown}"] if shown else tokens


def _open_item(act: Act, relation: str, filler: Filler, fillers: dict[str, Filler]) -> Item:
    """Give the filler a new placeholder: ⟨area⟩, or with a domain ⟨hotel inform area⟩."""
    prefix = f"{act.domain} {act.name} " if act.domain else ""
    slot, number = relation, 1
    while placeholder(prefix + slot) in fillers:
        number += 1
        slot = f"{relation} {number}"
    fillers[placeholder(prefix + slot)] = filler
    return Item(act.domain or "", act.name, slot, "", placeholder(prefix + slot))
