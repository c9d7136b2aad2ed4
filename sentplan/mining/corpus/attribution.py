"""Which act and which facts each sentence of a text says."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sentplan.meaning import Act
from sentplan.mining.alignment import Mention
from sentplan.mining.corpus.bases import is_graph
from sentplan.mining.corpus.texts import Text, sentence_spans
from sentplan.planning.learned.phrases import words_of
from sentplan.planning.repertoire import INFORM


class Said(NamedTuple):
    """`text[start:end]` says these facts, by their place in `meaning.facts`, in this act."""

    start: int
    end: int
    mentions: tuple[Mention, ...]
    facts: tuple[int, ...] = ()
    act: int | None = None
    """None where the sentence is small talk, or mixes acts."""


class Attributor:
    """An act with no value is found by the words that go with it throughout the corpus."""

    def __init__(self, texts: Iterable[Text]) -> None:
        self._texts = 0
        self._acts: Counter[str] = Counter()
        self._words: Counter[str] = Counter()
        self._together: Counter[tuple[str, str]] = Counter()
        for text in texts:
            words = set(words_of(_unmentioned(text)))
            acts = {act.name for act in text.meaning.acts}
            self._texts += 1
            self._acts.update(acts)
            self._words.update(words)
            self._together.update((act, word) for act in acts - {INFORM} for word in words)

    def sentences(self, text: Text) -> list[Said]:
        mentions = text.alignment.mentions
        said = [
            Said(start, end, tuple([one for one in mentions if start <= one.start < end]))
            for start, end in sentence_spans(text.text, mentions)
        ]
        said = _with_facts(said, text)
        return (
            [one._replace(act=0) for one in said]
            if is_graph(text.meaning)
            else self._with_acts(said, text)
        )

    def _with_acts(self, said: list[Said], text: Text) -> list[Said]:
        acts = text.meaning.acts
        owners = [number for number, act in enumerate(acts) for _ in act.facts]
        for index, sentence in enumerate(said):
            own = {owners[fact] for fact in sentence.facts}
            own.update(
                number
                for number, act in enumerate(acts)
                if act.subject is not None and not sentence.facts
                if any(one.entity == str(act.subject) for one in sentence.mentions)
            )
            if len(own) == 1:
                said[index] = sentence._replace(act=own.pop())
        located = {owners[fact] for sentence in said for fact in sentence.facts}
        for number, act in enumerate(acts):
            if number not in located and not self._place_bare(number, owners, said, text):
                # The act hides in some sentence, which therefore says more than its facts.
                return [sentence._replace(act=None) for sentence in said]
            if act.name != INFORM:
                self._keep_one(number, said, text)
        return said

    def _place_bare(self, number: int, owners: list[int], said: list[Said], text: Text) -> bool:
        act = text.meaning.acts[number]
        free = [index for index, one in enumerate(said) if not one.mentions and one.act is None]
        if not free:
            return False
        best = max(free, key=lambda index: self._affinity(act, said[index], text))
        if len(said) > 1 and self._affinity(act, said[best], text) <= 0:
            return False
        if len(act.facts) <= 1:
            facts = (owners.index(number),) if act.facts else ()
            said[best] = said[best]._replace(act=number, facts=facts)
        return True

    def _keep_one(self, number: int, said: list[Said], text: Text) -> None:
        """Of several sentences with an act's facts, only one performs the act."""
        act = text.meaning.acts[number]
        own = [index for index, one in enumerate(said) if one.act == number]
        own.sort(key=lambda index: -self._affinity(act, said[index], text))
        for index in own[1:]:
            said[index] = said[index]._replace(act=None)

    def _affinity(self, act: Act, sentence: Said, text: Text) -> float:
        """How much likelier the sentence's words are with this act than at large."""
        key = act.name
        words = sorted(set(words_of(text.text[sentence.start : sentence.end])))
        lifts = (
            (self._together[key, word] + 0.5)
            / (self._words[word] * self._acts[key] / self._texts + 0.5)
            for word in words
        )
        return sum(map(math.log, lifts)) / math.sqrt(len(words) or 1)


def _unmentioned(text: Text) -> str:
    literal = [one for one in text.alignment.mentions if one.literal]
    starts = [0, *(one.end for one in literal)]
    ends = [*(one.start for one in literal), len(text.text)]
    return " ".join(text.text[start:end] for start, end in zip(starts, ends, strict=True))


def _with_facts(said: Sequence[Said], text: Text) -> list[Said]:
    """A fact is said where its value first stands beside its subject, or else first stands."""
    facts: list[list[int]] = [[] for _ in said]
    in_graph = is_graph(text.meaning)
    for number, fact in enumerate(text.meaning.facts):
        places = [
            index
            for index, sentence in enumerate(said)
            if any(number in one.facts for one in sentence.mentions)
        ]
        beside = [
            index
            for index in places
            if any(
                one.entity == str(fact.subject) if in_graph else one.literal and number in one.facts
                for one in said[index].mentions
            )
        ]
        if places:
            facts[(beside or places)[0]].append(number)
    return [one._replace(facts=tuple(own)) for one, own in zip(said, facts, strict=True)]
