"""Which values fill a slot, and which have wordings of their own."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable

from sentplan.meaning import ASKED, DONT_CARE, Value
from sentplan.mining.alignment.aligner import UNSTATED
from sentplan.mining.alignment.cues import YES, is_boolean, label_of
from sentplan.mining.corpus.bases import is_graph
from sentplan.mining.corpus.texts import Text
from sentplan.planning.learned.phrases import words_of

_FEWEST_SIGHTINGS = 3
_FEWEST_FOR_CONTEXT = 12
_MOST_VALUES = 12
_LEAST_LIKENESS = 0.8
_LEAST_SPELT_SHARE = 0.35

_Key = tuple[str, str]


class ValueProfile:
    """ "Thai" and "French" stand in the same places; "cheap" and "less than £20" do not."""

    def __init__(self, texts: Iterable[Text], *, inflected: bool = False) -> None:
        """Where values are `inflected`, their neighbours differ for the grammar's sake alone."""
        self._counts: Counter[_Key] = Counter()
        self._spelt: Counter[_Key] = Counter()
        self._contexts: dict[str, dict[str, Counter[str]]] = {}
        for text in texts:
            if not is_graph(text.meaning):
                self._count(text)
        self._own = {key for key in self._counts if self.is_paraphrased(*key)}
        for relation, contexts in () if inflected else self._contexts.items():
            self._own.update((relation, value) for value in _unlike(contexts))

    def literal(self, relation: str, value: Value) -> Value | None:
        """What an entry's fact holds in place of a slot, if this value has its own wordings."""
        if isinstance(value, tuple):
            return None
        label = label_of(relation, value)
        if is_boolean(label):
            return label.value == YES
        if label.value in (ASKED, DONT_CARE, UNSTATED) or (relation, label.value) in self._own:
            return value
        return None

    def is_paraphrased(self, relation: str, value: Value) -> bool:
        """Whether texts seldom spell it out. Only then is a paraphrase trusted to say it all."""
        key = relation, label_of(relation, value).value
        count = self._counts[key]
        return count >= _FEWEST_SIGHTINGS and self._spelt[key] < _LEAST_SPELT_SHARE * count

    def _count(self, text: Text) -> None:
        spelt = {
            index: one for one in text.alignment.mentions if one.literal for index in one.facts
        }
        for index, (_, relation, value) in enumerate(text.meaning.facts):
            if isinstance(value, tuple):
                continue
            key = relation, label_of(relation, value).value
            self._counts[key] += 1
            if mention := spelt.get(index):
                self._spelt[key] += 1
                before = words_of(text.text[max(0, mention.start - 20) : mention.start])[-1:]
                after = words_of(text.text[mention.end : mention.end + 20])[:1]
                context = self._contexts.setdefault(relation, {}).setdefault(key[1], Counter())
                context.update([f"{word} _" for word in before] + [f"_ {word}" for word in after])


def _unlike(contexts: dict[str, Counter[str]]) -> list[str]:
    """Those of a relation's few values whose neighbouring words differ from most others'."""
    sizes = Counter({value: context.total() for value, context in contexts.items()})
    common = [
        value for value, size in sizes.most_common(_MOST_VALUES) if size >= 2 * _FEWEST_FOR_CONTEXT
    ]
    if len(common) < 2 or sum(sizes[value] for value in common) < 0.7 * sizes.total():
        return []
    return [
        value
        for value in common
        if not value.replace(":", "").isdigit()
        and 2
        * sum(_cosine(contexts[value], contexts[other]) >= _LEAST_LIKENESS for other in common)
        <= len(common)
    ]


def _cosine(one: Counter[str], other: Counter[str]) -> float:
    product = sum(count * other[word] for word, count in one.items())
    return product / (math.hypot(*one.values()) * math.hypot(*other.values()))
