"""A text as the guard sees it: its values, and the words that are left over."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from functools import cached_property
from itertools import accumulate

from sentplan.meaning import Meaning
from sentplan.mining.alignment import Alignment, Mention
from sentplan.mining.alignment.words import STEM_LENGTH, Words, stem
from sentplan.realization.orthography import FINAL_MARKS

_REACH = 3
_EDGE, _VALUE = "^", "*"


class Reading:
    def __init__(self, text: str, alignment: Alignment) -> None:
        self.text, self.words, self.alignment = text, Words(text), alignment
        self._places = [(mention, self.places_of(mention)) for mention in alignment.mentions]
        self.in_values = {at for one, places in self._places if one.literal for at in places}
        self.leftover = [at for at in range(len(self.words)) if at not in self.in_values]

    def places_of(self, mention: Mention) -> range:
        starts = self.words.starts
        return range(bisect_left(starts, mention.start), bisect_left(starts, mention.end))

    def written(self, at: int) -> str:
        return self.text[self.words.starts[at] : self.words.ends[at]]

    def opens_sentence(self, at: int) -> bool:
        return at == 0 or any(mark in self.words.gap(at) for mark in FINAL_MARKS)

    @cached_property
    def contexts(self) -> list[tuple[Mention, list[str]]]:
        """Each spelt value, with the runs of one to three words on either side of it."""
        return [
            (mention, self._runs(places[0], -1) + self._runs(places[-1], 1))
            for mention, places in self._places
            if mention.literal and places
        ]

    def stems_around(self, mention: Mention) -> set[str]:
        """Of the words in the mention's sentence that are no values."""
        return self._stems_by_sentence[self._sentence_of[self.places_of(mention)[0]]]

    @cached_property
    def _sentence_of(self) -> list[int]:
        # A full stop inside a value, as in "St. Ives", ends nothing.
        inner = {at for one, places in self._places if one.literal for at in places[1:]}
        opens = (self.opens_sentence(at) and at not in inner for at in range(len(self.words)))
        return list(accumulate(map(int, opens)))

    @cached_property
    def _stems_by_sentence(self) -> defaultdict[int, set[str]]:
        stems: defaultdict[int, set[str]] = defaultdict(set)
        for at in self.leftover:
            stems[self._sentence_of[at]].add(stem(self.words.keys[at]))
        return stems

    def stranded(self) -> list[Mention]:
        """The values that make a whole sentence by themselves."""
        alone = [f"< {_EDGE}", f"> {_EDGE}"]
        return [mention for mention, contexts in self.contexts if contexts == alone]

    def _runs(self, at: int, step: int) -> list[str]:
        runs, run = [], "<" if step < 0 else ">"
        for _ in range(_REACH):
            crosses = at + step >= len(self.words) or self.opens_sentence(max(at, at + step))
            at += step
            word = _EDGE if crosses else _VALUE if at in self.in_values else self.words.keys[at]
            runs.append(run := f"{run} {word}")
            if word in (_EDGE, _VALUE):
                break
        return runs


def is_telling(context: str) -> bool:
    """Whether it has a longer word than most function words are."""
    return any(len(word) >= STEM_LENGTH for word in context.split())


def value_of(mention: Mention, meaning: Meaning) -> str:
    """The value or name that a mention gives, as the meaning has it."""
    if mention.entity is not None:
        return mention.entity
    value = meaning.facts[mention.facts[0]].value
    return str(value[mention.item] if isinstance(value, tuple) else value)
