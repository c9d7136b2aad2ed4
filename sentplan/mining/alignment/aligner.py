"""Aligning one text with its meaning."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from sentplan.formats.corpora import Example
from sentplan.lexicon import Lexicon
from sentplan.meaning import ASKED, DONT_CARE, Act, Fact, Meaning, Slot, Value
from sentplan.meaning.facts import NAME
from sentplan.mining.alignment.cues import (
    NO,
    YES,
    Cues,
    Label,
    Sighting,
    is_boolean,
    label_of,
    opposite,
    phrases,
)
from sentplan.mining.alignment.literals import PART, WHOLE, LiteralFinder, Match
from sentplan.mining.alignment.negation import Negations
from sentplan.mining.alignment.placing import Found, Target, placed, with_marks
from sentplan.mining.alignment.words import STEM_LENGTH, Words, fold, keys_of, stem
from sentplan.planning.unseen.identifiers import name_words
from sentplan.realization import Language

UNSTATED = "none"
"""What dialogue corpora put where a slot is spoken of with no value."""
MAX_TRAINING_TEXTS = 8000

_LEAST_EXCLUSIVENESS = 0.8
_OPEN_VALUES = (ASKED, DONT_CARE, UNSTATED)


class Mention(NamedTuple):
    """`text[start:end]` gives the value of these facts, or names this entity, or both."""

    start: int
    end: int
    facts: tuple[int, ...] = ()
    entity: str | None = None
    literal: bool = True
    """It is the value itself, perhaps inflected or reformatted, and not a paraphrase."""
    item: int = 0
    """Its place in a list of values."""
    closeness: float = WHOLE
    """1 for the whole value, less for a shortened or altered one."""


class Alignment(NamedTuple):
    """Facts are given by their place in `meaning.facts`."""

    mentions: tuple[Mention, ...]
    missing: tuple[int, ...] = ()
    wrong: tuple[int, ...] = ()
    """Said with the opposite polarity, or with another value of the relation."""
    added: tuple[str, ...] = ()
    """Relations that the text speaks of and the meaning lacks, in folded spelling."""
    unnamed: tuple[str, ...] = ()
    unchecked: tuple[int, ...] = ()
    """Questions and the like, for which no words are known: neither found nor missing."""


class _Cue(NamedTuple):
    label: Label
    first: int
    after: int
    is_telling: bool
    """A corpus has shown that it means nothing else."""


Learned = Iterable[Sequence[str]]


class Aligner:
    """With a lexicon it also knows that lexicon's wordings of values."""

    def __init__(
        self, language: Language, lexicon: Lexicon | None = None, learned: Learned = ()
    ) -> None:
        self._finder = LiteralFinder(language)
        self._lexicon = lexicon
        self._negations = Negations(language)
        self._cues = Cues()
        self._terms: dict[Label, Value] = {}
        if lexicon is not None:
            self._cues.add_lexicon(lexicon, self._negations.words)
            self._terms = {label_of(*key): term for key, term in lexicon.terms.items()}
        for phrase, relation, value in learned:
            self._cues.add_telling(tuple(phrase.split()), Label(relation, value))

    @property
    def learned(self) -> list[list[str]]:
        """What training found, as JSON data that the constructor takes back."""
        return [[" ".join(stems), *label] for stems, label in self._cues.telling]

    @classmethod
    def trained(
        cls, language: Language, examples: Iterable[Example], lexicon: Lexicon | None = None
    ) -> Aligner:
        """An aligner that has also learned how this corpus paraphrases its values."""
        aligner = cls(language, lexicon)
        pairs = [(example.meaning, text) for example in examples for text in example.references]
        sample = pairs[:: len(pairs) // MAX_TRAINING_TEXTS + 1]
        aligner._learn(sample)
        return aligner

    def align(self, meaning: Meaning, text: str) -> Alignment:
        words, facts = Words(text), meaning.facts
        targets = self._targets(meaning)
        found = self._find(targets, words)
        unfound = [target for target in targets if all(target is not one for _, one in found)]
        heard = _outermost(list(self._heard(words, found, facts)))
        labels = self._labels(facts)
        spelt = {(index, target.item) for _, target in found for index in target.facts}
        nested = {index for target in unfound if target.is_spelt for index in target.facts}
        rivals = {cue.label.relation for cue in heard if cue.label not in labels.values()}
        mentions = [self._mention(match, target, words) for match, target in found]
        verdicts: dict[str, set[int]] = {"missing": set(), "wrong": set(), "unchecked": set()}
        for (index, item), label in labels.items():
            if (index, item) in spelt:
                continue
            own = [
                Mention(
                    words.starts[cue.first], words.ends[cue.after - 1], (index,), None, False, item
                )
                for cue in heard
                if cue.label == label
            ]
            mentions += own
            if not own:
                is_there = index in nested or self._has_each_choice(label, text)
                verdicts["unchecked" if is_there else self._verdict(label, rivals)].add(index)
        return Alignment(
            _merged(mentions),
            tuple(sorted(verdicts["missing"] - verdicts["wrong"])),
            tuple(sorted(verdicts["wrong"])),
            _added(heard, {label.relation for label in labels.values()}),
            tuple([one.entity for one in unfound if one.entity is not None and not one.is_spelt]),
            tuple(sorted(verdicts["unchecked"])),
        )

    def is_negation(self, key: str) -> bool:
        """Whether a folded word is a negation, or has a negative prefix."""
        return key in self._negations

    def _verdict(self, label: Label, rivals: set[str]) -> str:
        """What to make of a fact for which no words were found."""
        if label.value in _OPEN_VALUES:
            return (
                "missing" if label.value == DONT_CARE and self._cues.knows(label) else "unchecked"
            )
        return "wrong" if label.relation in rivals else "missing"

    def _has_each_choice(self, label: Label, text: str) -> bool:
        """Corpora write a choice as one value, "lunch or dinner", which a text words in parts."""
        facts = tuple([Fact(None, label.relation, part) for part in label.value.split(" or ")])
        if len(facts) == 1:
            return False
        alignment = self.align(Meaning((Act("inform", facts),)), text)
        return not (alignment.missing or alignment.wrong)

    def _labels(self, facts: Sequence[Fact]) -> dict[tuple[int, int], Label]:
        """By the place of the fact, and of the item in its list."""
        return {
            (index, item): self._label(fact.relation, value)
            for index, fact in enumerate(facts)
            for item, value in enumerate(_items(fact.value))
        }

    def _label(self, relation: str, value: Value | Slot) -> Label:
        known = self._lexicon.ontology.get(relation) if self._lexicon else None
        return label_of(known.name if known else relation, value)

    # Values that the text spells out.

    def _targets(self, meaning: Meaning) -> list[Target]:
        targets: dict[tuple[str, int], Target] = {}

        def target_of(relation: str, value: Value, item: int) -> Target:
            target = targets.setdefault((str(value), item), Target([value], item=item))
            label = self._label(relation, value)
            term = self._terms.get(label) or self._terms.get(label._replace(relation=""))
            if term is not None and term not in target.forms:
                target.forms.append(term)
            return target

        for index, fact in enumerate(meaning.facts):
            for item, value in enumerate(_items(fact.value)):
                if self._is_spellable(self._label(fact.relation, value)):
                    target_of(fact.relation, value, item).facts.append(index)
        subjects = [act.subject for act in meaning.acts] + [fact.subject for fact in meaning.facts]
        for subject in dict.fromkeys(subjects):
            for item, name in enumerate(() if subject is None else _items(subject)):
                target_of(NAME, name, item).entity = str(name)
        return list(targets.values())

    @staticmethod
    def _is_spellable(label: Label) -> bool:
        return label.value not in (YES, NO, *_OPEN_VALUES)

    def _find(self, targets: list[Target], words: Words) -> Found:
        for target in targets:
            spellings = map(self._finder.spelling, target.forms)
            matches = [
                one for spelling in spellings for one in self._finder.matches(spelling, words)
            ]
            whole = any(match.closeness > PART for match in matches)
            named = whole and target.entity is not None
            target.matches = sorted({one for one in matches if one.closeness > PART or named})
        return placed(targets)

    def _mention(self, match: Match, target: Target, words: Words) -> Mention:
        start, end = words.starts[match.first], words.ends[match.after - 1]
        start, end = with_marks(
            words.text, start, end, self._finder.spelling(target.forms[0]).shown
        )
        facts = tuple(target.facts)
        return Mention(start, end, facts, target.entity, True, target.item, match.closeness)

    # Values that it paraphrases.

    def _leftover(self, words: Words, found: Found) -> list[str]:
        stems = [stem(key) for key in words.keys]
        for match, _ in found:
            stems[match.first : match.after] = [""] * (match.after - match.first)
        return stems

    def _heard(self, words: Words, found: Found, facts: Sequence[Fact]) -> Iterator[_Cue]:
        """Each cue outside the spelt values."""
        stems = self._leftover(words, found)
        relations = {self._label(fact.relation, "").relation for fact in facts}
        for first, phrase in phrases(stems) if self._cues.labels else ():
            after = first + len(phrase)
            for label in self._cues.labels.get(phrase, ()):
                negated = is_boolean(label) and self._negations.reach(words, after - 1)
                is_shared = self._cues.is_written_for(phrase, relations)
                telling = (phrase, label) in self._cues.telling and not is_shared
                yield _Cue(opposite(label) if negated else label, first, after, telling)
        for fact in facts:
            label = self._label(fact.relation, _items(fact.value)[0])
            if is_boolean(label) or label.value == UNSTATED:
                for index in self._relation_words(fact.relation, words, stems):
                    value = NO if self._negations.reach(words, index) else YES
                    said = label if label.value == UNSTATED else label._replace(value=value)
                    yield _Cue(said, index, index + 1, False)

    @staticmethod
    def _relation_words(relation: str, words: Words, stems: list[str]) -> list[int]:
        """Where the first telling word of a yes-or-no relation's name stands."""
        parts = [fold(word) for word in name_words(relation) if len(word) >= 3]
        parts = [part for part in parts if len(part) >= STEM_LENGTH] or parts[-1:]
        for part in parts:
            places = [
                index
                for index, key in enumerate(words.keys)
                if stems[index] and (key == part or (len(key) >= STEM_LENGTH and key in part))
            ]
            if places:
                return places
        return []

    def _learn(self, pairs: Sequence[tuple[Meaning, str]]) -> None:
        sightings = [self._sighting(meaning, text) for meaning, text in pairs]
        if sightings:
            self._cues.learn(sightings, self._finder.fillers)
            self._learn_stray_values(sightings)

    def _sighting(self, meaning: Meaning, text: str) -> Sighting:
        words, facts = Words(text), meaning.facts
        found = self._find(self._targets(meaning), words)
        spelt = {(index, target.item) for _, target in found for index in target.facts}
        labels = self._labels(facts)
        has_boolean = any(map(is_boolean, labels.values()))
        return Sighting(
            self._leftover(words, found),
            [self._negations.reach(words, index) for index in range(len(words))]
            if has_boolean
            else (),
            frozenset(label for place, label in labels.items() if place not in spelt),
            frozenset(label for place, label in labels.items() if place in spelt),
        )

    def _learn_stray_values(self, sightings: Sequence[Sighting]) -> None:
        """A value that texts seldom spell unless their meaning has it is a cue where it lacks."""
        spelt = Counter(label for sighting in sightings for label in sighting.spelt)
        stray = Counter(
            phrase for one in sightings for phrase in {found for _, found in phrases(one.stems)}
        )
        for label, count in sorted(spelt.items()):
            stems = tuple(map(stem, keys_of(label.value)))
            is_word = any(one.isalpha() and len(one) == STEM_LENGTH for one in stems)
            if is_word and count >= 10 and count / (count + stray[stems]) >= _LEAST_EXCLUSIVENESS:
                self._cues.add_telling(stems, label)


def _items(value: Value | Slot) -> tuple[Value, ...]:
    return value if isinstance(value, tuple) else () if isinstance(value, Slot) else (value,)


def _outermost(heard: list[_Cue]) -> list[_Cue]:
    """ "Very good" is not also "good": a longer cue for the relation hides those inside it."""
    inside = {
        (cue.label.relation, first, after)
        for cue in heard
        for first, after in combinations(range(cue.first, cue.after + 1), 2)
        if (first, after) != (cue.first, cue.after) and not is_boolean(cue.label)
    }
    return [cue for cue in heard if (cue.label.relation, cue.first, cue.after) not in inside]


def _added(heard: Sequence[_Cue], relations: set[str]) -> tuple[str, ...]:
    """The other relations that are spoken of, in words that none of these accounts for."""
    excused = {(cue.first, cue.after) for cue in heard if cue.label.relation in relations}
    stray = (cue for cue in heard if cue.is_telling and (cue.first, cue.after) not in excused)
    return tuple(
        sorted({cue.label.relation for cue in stray if cue.label.value not in _OPEN_VALUES})
    )


def _merged(mentions: list[Mention]) -> tuple[Mention, ...]:
    """In text order, with overlapping paraphrases as one."""
    merged: list[Mention] = []
    for mention in sorted(mentions, key=lambda one: (one.start, -one.end)):
        if merged and mention.start < merged[-1].end and not mention.literal:
            last = merged[-1]
            facts = tuple(dict.fromkeys(last.facts + mention.facts))
            merged[-1] = last._replace(end=max(last.end, mention.end), facts=facts)
        else:
            merged.append(mention)
    return tuple(merged)
