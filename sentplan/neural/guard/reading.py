"""A text as the guard sees it: its values, and the words that are left over."""

from __future__ import annotations

from bisect import bisect_left
from functools import cached_property

from sentplan.meaning import Meaning
from sentplan.mining.alignment import Alignment, Mention
from sentplan.mining.alignment.words import Words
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


def value_of(mention: Mention, meaning: Meaning) -> str:
    """The value or name that a mention gives, as the meaning has it."""
    if mention.entity is not None:
        return mention.entity
    value = meaning.facts[mention.facts[0]].value
    return str(value[mention.item] if isinstance(value, tuple) else value)
