"""One sentence with its values cut out: what an entry is made from."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sentplan.lexicon import Source
from sentplan.meaning import Fact, Slot, Term, Value
from sentplan.meaning.facts import NAME
from sentplan.mining.alignment import Mention
from sentplan.mining.alignment.literals import PART, REORDERED
from sentplan.mining.corpus.attribution import Said
from sentplan.mining.corpus.bases import is_graph
from sentplan.mining.corpus.names import Names
from sentplan.mining.corpus.texts import Text
from sentplan.mining.corpus.values import ValueProfile
from sentplan.mining.examples.markup import Example, Span
from sentplan.planning.learned.phrases import act_unit, fact_unit, value_word, words_of
from sentplan.planning.unseen.tables import word_roles
from sentplan.realization import Language

_WORD = re.compile(r"\w+(?:'\w+)?")
_LONGEST_LIST_GAP = 6
_MOST_FACTS = 7


class Sample(NamedTuple):
    act: str
    domain: str | None
    facts: tuple[Fact, ...]
    """With slots, as an entry holds them."""
    pattern: tuple[str, ...]
    """Its words in lower case, with `$0`, `$1`... for the slots."""
    example: Example
    """The sentence as the parser gets it, with a name in place of a pronoun."""
    source: Source
    beside: tuple[str, ...]
    """The domains of the other acts of its turn."""
    is_named: bool
    """Its act has a name, which the sentence itself may leave out."""


class Wordage(NamedTuple):
    """A sentence as its phrases are counted, whether or not it makes an entry."""

    domain: str | None
    units: tuple[str, ...]
    words: tuple[str, ...]


class _Place(NamedTuple):
    """Words of the sentence that stand for an entity or a value, or that paraphrase a fact."""

    start: int
    end: int
    key: str | None
    """What makes two places one slot; None where the words stay."""
    fact: int | None
    sample: str
    suffix: str = ""


class Cutter:
    def __init__(
        self,
        language: Language,
        profile: ValueProfile,
        names: Names,
        terms: Mapping[tuple[str, str], Term] | None = None,
    ) -> None:
        """`terms` are given where values inflect, so that a sample must be a form of its value."""
        self._terms = terms
        self._roles = word_roles(language, "learning")
        self._profile, self._names = profile, names

    def units(self, text: Text, facts: Sequence[int], act: int | None) -> tuple[str, ...]:
        own = [text.meaning.facts[index] for index in facts]
        units = [fact_unit(one.relation, self._literal(one)) for one in own]
        return (*units, act_unit(text.meaning.acts[act].name)) if act is not None else tuple(units)

    def wordage(self, text: Text, said: Said) -> Wordage:
        facts = text.meaning.facts
        words: list[str] = []
        position = said.start
        for mention in self._joined_lists(said.mentions, text):
            own = [facts[index] for index in mention.facts]
            if mention.literal and not (own and self._literal(own[0]) is not None):
                words += words_of(text.text[position : mention.start])
                words.append(value_word(NAME if mention.entity else own[0].relation))
                position = mention.end
        words += words_of(text.text[position : said.end])
        if words[-1:] not in (["."], ["?"]):
            words = [*words[: -1 if words[-1:] == ["!"] else None], "."]
        domain = None if said.act is None else text.meaning.acts[said.act].domain
        return Wordage(domain or text.domain, self.units(text, said.facts, said.act), tuple(words))

    def sample(self, text: Text, said: Said) -> Sample | None:
        """None where the sentence cannot stand alone, or its values are not plainly marked."""
        if said.act is None or len(said.facts) > _MOST_FACTS:
            return None
        act = text.meaning.acts[said.act]
        own = [index for index in said.facts if text.meaning.facts[index].relation != NAME]
        if is_graph(text.meaning) and not own:
            return None
        places = self._places(text, said, own)
        if places is None:
            return None
        facts = text.meaning.facts
        subjects = [str(facts[index].subject) for index in own] or [str(act.subject)]
        places = self._with_subjects(places, list(dict.fromkeys(subjects)), text, said)
        if places is None:
            return None
        values = {str(facts[index].value) for index in own if is_graph(text.meaning)}
        keys = [place.key for place in places if place.key is not None]
        roots = [key for key in (*keys, *subjects) if key in subjects and key not in values]
        if not roots or len(set(keys)) < len(keys):
            return None
        slots = {key: slot for slot, key in enumerate(dict.fromkeys([roots[0], *keys]))}
        starts = {place.fact: place.start for place in reversed(places)}
        own.sort(key=lambda index: starts.get(index, 0))
        example = self._example(text, said, places, slots, own)
        entry_facts = tuple([self._entry_fact(text, index, slots) for index in own])
        source = Source(text.row, text.text[said.start : said.end], file=source_name(text))
        domain = act.domain or text.domain
        beside = tuple(sorted({one.domain or "" for one in text.meaning.acts} - {"", domain}))
        return Sample(
            act.name,
            domain,
            entry_facts,
            _pattern(example),
            example,
            source,
            beside,
            act.subject is not None,
        )

    def _literal(self, fact: Fact) -> Value | None:
        return (
            None
            if isinstance(fact.value, Slot)
            else self._profile.literal(fact.relation, fact.value)
        )

    def _key(self, text: Text, index: int) -> str:
        return str(text.meaning.facts[index].value) if is_graph(text.meaning) else f"\0{index}"

    def _entry_fact(self, text: Text, index: int, slots: dict[str, int]) -> Fact:
        fact = text.meaning.facts[index]
        literal = self._literal(fact)
        value = Slot(slots[self._key(text, index)]) if literal is None else literal
        return Fact(Slot(slots[str(fact.subject)]), fact.relation, value)

    def _places(self, text: Text, said: Said, own: list[int]) -> list[_Place] | None:
        facts = text.meaning.facts
        places = []
        for mention in self._joined_lists(said.mentions, text):
            stated = [index for index in mention.facts if index in own]
            if not mention.literal:
                places += [
                    _Place(mention.start, mention.end, None, index, "")
                    for index in stated
                    if self._literal(facts[index]) is not None
                ]
                continue
            if mention.closeness < REORDERED and mention.closeness != PART:
                return None
            if len(stated) > 1 or not (stated or mention.entity):
                return None
            start = self._names.start_of(mention, text)
            sample = text.text[start : mention.end]
            if not stated:
                places.append(_Place(start, mention.end, mention.entity, None, sample))
                continue
            if mention.closeness < REORDERED:
                return None
            key = self._key(text, stated[0]) if self._literal(facts[stated[0]]) is None else None
            places.append(_Place(start, mention.end, key, stated[0], sample))
        for index in own:
            marks = [place for place in places if place.fact == index]
            fact = facts[index]
            if not marks and (len(own) > 1 or self._literal(fact) is None):
                return None
            if marks and not any(place.sample for place in marks) and not self._is_worded(fact):
                return None
        return places

    def _is_worded(self, fact: Fact) -> bool:
        """Whether words other than the value's own can say all of it."""
        return not isinstance(fact.value, Slot) and self._profile.is_paraphrased(
            fact.relation, fact.value
        )

    @staticmethod
    def _joined_lists(mentions: Sequence[Mention], text: Text) -> list[Mention]:
        """The items of a list as one mention, where no more than a conjunction parts them."""
        joined: list[Mention] = []
        for mention in mentions:
            last = joined[-1] if joined else None
            is_next = (
                last and mention.facts and last.facts == mention.facts and last.item != mention.item
            )
            if (
                last
                and is_next
                and mention.literal
                and mention.start - last.end <= _LONGEST_LIST_GAP
            ):
                joined[-1] = last._replace(end=mention.end, item=mention.item)
            else:
                joined.append(mention)
        return joined

    def _with_subjects(
        self, places: list[_Place], subjects: list[str], text: Text, said: Said
    ) -> list[_Place] | None:
        """The places with one for the subject that a pronoun stands for."""
        values = {place.key for place in places if place.fact is not None}
        if any(place.key not in (None, *subjects, *values) for place in places):
            return None
        absent = [one for one in subjects if all(place.key != one for place in places)]
        if not absent:
            return places
        pronoun = self._pronoun(text, said, places) if len(absent) == 1 else None
        if pronoun is None:
            return None if is_graph(text.meaning) else places
        start, end, suffix = pronoun
        place = _Place(start, end, absent[0], None, self._names.sample(absent[0], text), suffix)
        return sorted([*places, place], key=lambda one: one.start)

    def _pronoun(self, text: Text, said: Said, places: list[_Place]) -> tuple[int, int, str] | None:
        for word in _WORD.finditer(text.text, said.start, said.end):
            if not any(place.start <= word.start() < place.end for place in places):
                suffix = self._names.in_place_of(word[0].lower())
                if suffix is not None:
                    return word.start(), word.end(), suffix
        return None

    def _base_form(self, text: Text, place: _Place, relation: str) -> str | None:
        value = place.key if place.fact is None else text.meaning.facts[place.fact].value
        if self._terms is None or place.key is None or not isinstance(value, str):
            return None
        return str(self._terms.get((relation, value)) or self._terms.get(("", value)) or value)

    def _example(
        self, text: Text, said: Said, places: list[_Place], slots: dict[str, int], own: list[int]
    ) -> Example:
        position = said.start
        opener = _WORD.match(text.text, said.start, places[0].start if places else said.end)
        if opener and opener[0].lower() in self._roles["opener"]:
            position = opener.end()
        plain = ""
        spans: list[Span] = []
        for place in places:
            fact = None if place.fact is None else own.index(place.fact)
            if place.start < position:
                spans += [spans[-1]._replace(fact=fact)] if spans and spans[-1].slot is None else []
                continue
            plain = (plain + text.text[position : place.start]).lstrip(", ")
            words = place.sample or text.text[place.start : place.end]
            relation = NAME if place.fact is None else text.meaning.facts[place.fact].relation
            slot = None if place.key is None else slots[place.key]
            base = self._base_form(text, place, relation) or words
            spans.append(
                Span(len(plain), len(plain) + len(words), relation, slot, base, None, fact)
            )
            plain, position = plain + words + place.suffix, place.end
        plain = (plain + text.text[position : said.end]).lstrip(", ").rstrip("!. ")
        if not (spans and spans[0].start == 0 and spans[0].slot is not None):
            plain = plain[:1].upper() + plain[1:]
        if spans and spans[-1].end > len(plain):
            plain += "."
        return Example(plain if plain.endswith(("?", ".")) else plain + ".", tuple(spans))


def source_name(text: Text) -> str | None:
    """The end of the file's path, which tells the files of a corpus apart."""
    return text.file and "/".join(Path(text.file).parts[-2:])


def _pattern(example: Example) -> tuple[str, ...]:
    words: list[str] = []
    position = 0
    for span in example.spans:
        if span.slot is not None:
            words += [*words_of(example.text[position : span.start]), f"${span.slot}"]
            position = span.end
    words += words_of(example.text[position:])
    return tuple(words[:-1] if words[-1:] == ["."] else words)
