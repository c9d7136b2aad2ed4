"""Aligning one text with its meaning."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sentplan.formats.corpora import Example
from sentplan.lexicon import Lexicon
from sentplan.meaning import ASKED, DONT_CARE, Fact, Meaning, Slot, Value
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
from sentplan.mining.alignment.literals import LOOSEST, PART, WHOLE, LiteralFinder, Match
from sentplan.mining.alignment.words import STEM_LENGTH, Words, fold, keys_of, stem
from sentplan.planning.unseen.identifiers import name_words
from sentplan.planning.unseen.tables import word_roles
from sentplan.realization import Language

UNSTATED = "none"
"""What dialogue corpora put where a slot is spoken of with no value."""
MAX_TRAINING_TEXTS = 8000

_NEGATION_REACH = 6
_LATE_NEGATION_REACH = 3
_BOUNDARIES = frozenset(".!?;")
_LEAST_EXCLUSIVENESS = 0.8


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


@dataclass
class _Target:
    """One thing to find, which may be the value of several facts and a subject too."""

    forms: list[Value]
    facts: list[int] = field(default_factory=list)
    entity: str | None = None
    item: int = 0
    matches: list[Match] = field(default_factory=list)


Learned = Iterable[Sequence[str]]
_Found = list[tuple[Match, _Target]]


class Aligner:
    """With a lexicon it also knows that lexicon's wordings of values."""

    def __init__(
        self, language: Language, lexicon: Lexicon | None = None, learned: Learned = ()
    ) -> None:
        self._finder = LiteralFinder(language)
        self._lexicon = lexicon
        roles = word_roles(language, "learning")
        self._negations = frozenset(key for word in roles["negation"] for key in keys_of(word)[-1:])
        self._negative_prefixes = tuple(map(fold, roles.ordered("negative_prefix")))
        self._not_negative = tuple(map(fold, roles.ordered("not_negative")))
        self._breaks = frozenset(map(fold, roles["clause_break"]))
        self._cues = Cues()
        self._terms: dict[Label, Value] = {}
        if lexicon is not None:
            self._cues.add_lexicon(lexicon, self._negations)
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
        mentions = [self._mention(match, target, words) for match, target in found]
        unfound = [target for target in targets if all(target is not one for _, one in found)]
        nested = {index for one in unfound if _is_spelt(one) for index in one.facts}
        heard = list(self._heard(words, found, facts))
        said = {label for label, *_ in heard}
        spelt = {index for target in targets for index in target.facts}
        lacking = {(index, target.item) for target in unfound for index in target.facts}
        missing, wrong, unchecked = set(), set(), set()
        wanted = [[self._label(fact.relation, one) for one in _items(fact.value)] for fact in facts]
        all_wanted = {label for labels in wanted for label in labels}
        for index, labels in enumerate(wanted):
            for item, label in enumerate(labels):
                if index in spelt and (index, item) not in lacking:
                    continue
                places = [(first, after) for one, first, after, _ in heard if one == label]
                mentions += [
                    Mention(words.starts[first], words.ends[after - 1], (index,), None, False, item)
                    for first, after in places
                ]
                rivals = {one for one in said - all_wanted if one.relation == label.relation}
                if places:
                    continue
                if index in nested:
                    unchecked.add(index)
                elif label.value in (ASKED, DONT_CARE, UNSTATED):
                    is_checked = label.value == DONT_CARE and self._cues.knows(label)
                    (missing if is_checked else unchecked).add(index)
                elif rivals:
                    wrong.add(index)
                else:
                    missing.add(index)
        relations = {label.relation for label in all_wanted}
        excused = {(first, after) for one, first, after, _ in heard if one.relation in relations}
        added = {
            label.relation
            for label, first, after, telling in heard
            if telling and label.value not in (ASKED, DONT_CARE, UNSTATED)
            if label.relation not in relations and (first, after) not in excused
        }
        return Alignment(
            _merged(mentions),
            tuple(sorted(missing - wrong)),
            tuple(sorted(wrong)),
            tuple(sorted(added)),
            tuple(
                [
                    target.entity
                    for target in unfound
                    if target.entity is not None and not _is_spelt(target)
                ]
            ),
            tuple(sorted(unchecked)),
        )

    def is_negation(self, key: str) -> bool:
        """Whether a folded word is a negation, or has a negative prefix."""
        return key in self._negations or (
            key.startswith(self._negative_prefixes) and not key.startswith(self._not_negative)
        )

    def _label(self, relation: str, value: Value | Slot) -> Label:
        known = self._lexicon.ontology.get(relation) if self._lexicon else None
        return label_of(known.name if known else relation, value)

    # Values that the text spells out.

    def _targets(self, meaning: Meaning) -> list[_Target]:
        targets: dict[tuple[str, int], _Target] = {}

        def target_of(relation: str, value: Value, item: int) -> _Target:
            target = targets.setdefault((str(value), item), _Target([value], item=item))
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
        return label.value not in (YES, NO, ASKED, DONT_CARE, UNSTATED)

    def _find(self, targets: list[_Target], words: Words) -> _Found:
        """The closest and longest matches that do not overlap, leaving room for every value."""
        for target in targets:
            spellings = map(self._finder.spelling, target.forms)
            matches = [
                one for spelling in spellings for one in self._finder.matches(spelling, words)
            ]
            whole = any(match.closeness > PART for match in matches)
            named = whole and target.entity is not None
            target.matches = sorted({one for one in matches if one.closeness > PART or named})
        candidates = [(match, target) for target in targets for match in target.matches]
        candidates.sort(key=lambda pair: _preference(pair[0]))
        found = _disjoint(candidates)
        for target in targets:
            if target.matches and all(target is not one for _, one in found):
                found = _with_room_for(target, found, candidates)
        return sorted(found, key=lambda pair: pair[0])

    def _mention(self, match: Match, target: _Target, words: Words) -> Mention:
        start, end = words.starts[match.first], words.ends[match.after - 1]
        start, end = _with_marks(
            words.text, start, end, self._finder.spelling(target.forms[0]).shown
        )
        facts = tuple(target.facts)
        return Mention(start, end, facts, target.entity, True, target.item, match.closeness)

    # Values that it paraphrases.

    def _leftover(self, words: Words, found: _Found) -> list[str]:
        stems = [stem(key) for key in words.keys]
        for match, _ in found:
            stems[match.first : match.after] = [""] * (match.after - match.first)
        return stems

    def _heard(
        self, words: Words, found: _Found, facts: Sequence[Fact]
    ) -> Iterator[tuple[Label, int, int, bool]]:
        """(label, first, after, telling) for each cue outside the spelt values."""
        stems = self._leftover(words, found)
        for first, phrase in phrases(stems) if self._cues.labels else ():
            after = first + len(phrase)
            for label in self._cues.labels.get(phrase, ()):
                negated = is_boolean(label) and self._is_negated(words, after - 1)
                telling = (phrase, label) in self._cues.telling
                yield opposite(label) if negated else label, first, after, telling
        for fact in facts:
            label = self._label(fact.relation, _items(fact.value)[0])
            if is_boolean(label) or label.value == UNSTATED:
                for index in self._relation_words(fact.relation, words, stems):
                    value = NO if self._is_negated(words, index) else YES
                    said = label if label.value == UNSTATED else label._replace(value=value)
                    yield said, index, index + 1, False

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

    def _is_negated(self, words: Words, index: int) -> bool:
        for place in range(index, max(index - _NEGATION_REACH, 0) - 1, -1):
            if self.is_negation(words.keys[place]):
                return True
            if words.keys[place] in self._breaks or _BOUNDARIES & set(words.gap(place)):
                break
        for place in range(index + 1, min(index + _LATE_NEGATION_REACH + 1, len(words))):
            if words.keys[place] in self._breaks or words.gap(place).strip() not in ("", "'", "-"):
                break
            if self.is_negation(words.keys[place]):
                return True
        return False

    def _learn(self, pairs: Sequence[tuple[Meaning, str]]) -> None:
        sightings = [self._sighting(meaning, text) for meaning, text in pairs]
        if sightings:
            self._cues.learn(sightings, self._finder.fillers)
            self._learn_stray_values(sightings)

    def _sighting(self, meaning: Meaning, text: str) -> Sighting:
        words, facts = Words(text), meaning.facts
        found = self._find(self._targets(meaning), words)
        spelt = {(index, target.item) for _, target in found for index in target.facts}
        labels = {
            (index, item): self._label(fact.relation, value)
            for index, fact in enumerate(facts)
            for item, value in enumerate(_items(fact.value))
        }
        has_boolean = any(map(is_boolean, labels.values()))
        return Sighting(
            self._leftover(words, found),
            [self._is_negated(words, index) for index in range(len(words))] if has_boolean else (),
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


def _is_spelt(target: _Target) -> bool:
    """Whether it is there in full, if only inside another value: the year in a date."""
    return any(match.closeness == WHOLE for match in target.matches)


def _preference(match: Match) -> tuple[float, ...]:
    return -(match.after - match.first) * match.closeness**2, -match.closeness, match.first


def _disjoint(candidates: _Found) -> _Found:
    taken: set[int] = set()
    found = []
    for match, target in candidates:
        if taken.isdisjoint(span := range(match.first, match.after)):
            taken.update(span)
            found.append((match, target))
    return found


def _with_room_for(crowded: _Target, found: _Found, candidates: _Found) -> _Found:
    """In "Abilene, Texas", give the last word up to the state if the city is still named."""
    placed = {id(target) for _, target in found}
    for match in sorted(crowded.matches, key=_preference)[:3]:
        if match.closeness >= LOOSEST:
            again = _disjoint([(match, crowded), *found, *candidates])
            if placed <= {id(target) for one, target in again if one.closeness > PART}:
                return again
    return found


def _with_marks(text: str, start: int, end: int, shown: str) -> tuple[int, int]:
    """The span with the value's own marks: the sign of "£20", a bracket, an initial's dot."""
    if start and not shown[:1].isalnum() and text[start - 1] == shown[:1]:
        start -= 1
    following = text[end : end + 1]
    inner = text[start:end]
    closes = following == ")" and inner.count("(") > inner.count(")")
    dotted = following == "." and inner[-2:-1] == "." and inner[-1].isalpha()
    own = following == shown[-1:] and not following.isalnum() and not following.isspace()
    return start, end + (closes or dotted or own)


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
