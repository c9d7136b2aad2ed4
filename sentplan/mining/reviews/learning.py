"""Learning which other nouns mention an attribute, and which deserve to be attributes."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import StatisticsError, correlation, fmean
from typing import NamedTuple

from sentplan.errors import InputError, suggest
from sentplan.meaning import Relation
from sentplan.mining.reviews.attributes import Attributes, attribute_of
from sentplan.mining.reviews.claims import IMPLIED
from sentplan.mining.reviews.harvest import Harvest
from sentplan.mining.reviews.vocabulary import ENTITY, GENERAL, OVERALL

MIN_MENTIONS = 5
MAX_PROPOSALS = 15
LINK_STRENGTH = 2.0
"""The least evidence, in standard errors, for calling a noun part of an attribute."""
WORD_STRENGTH = 3.0
"""The least evidence for taking a noun to mean the attribute itself."""
WORD_CORRELATION = 0.5
_SIMILARITY_WEIGHT = 6.0


@dataclass
class Profile:
    """What reviews say of a noun, and the stars that they give meanwhile."""

    adjectives: Counter[str] = field(default_factory=Counter)
    values: dict[int, float] = field(default_factory=dict)
    """The listed rating of the opinion, by sentence."""

    def add(self, other: Profile) -> None:
        self.adjectives.update(other.adjectives)
        self.values.update(other.values)


class Link(NamedTuple):
    relation: str
    strength: float
    correlation: float


class Learner:
    def __init__(self, harvest: Harvest, attributes: Attributes) -> None:
        self._harvest, self._attributes = harvest, attributes
        self._vocabulary = attributes.vocabulary
        self.profiles: dict[str, Profile] = {}
        self._properties: dict[str, Profile] = {}
        self._read_profiles()
        self._adjectives = {name: Counter[str]() for name in attributes.relations}
        for noun, relation in attributes.by_noun.items():
            self._adjectives[relation].update(self.profiles.get(noun, Profile()).adjectives)

    def learn_words(self) -> dict[str, str]:
        """Adds nouns to the relations of which the grammar knows nothing, and returns them.

        Beside a listed attribute's own nouns, what else follows its stars is a part of it, such as
        a dish, and cannot stand for it.
        """
        attributes = self._attributes
        unlisted = set(attributes.relations) - set(attributes.by_attribute.values())
        learned = {}
        for noun, profile in self._candidates() if unlisted else ():
            link = self.link(profile) if len(profile.values) >= MIN_MENTIONS else None
            if link and link.relation in unlisted and noun not in self._vocabulary.topics:
                seeded = any(attributes.by_noun.get(word) == link.relation for word in noun.split())
                enough = link.strength >= (LINK_STRENGTH if seeded else WORD_STRENGTH)
                if enough and link.correlation >= WORD_CORRELATION:
                    learned[noun] = link.relation
        attributes.by_noun.update(learned)
        return learned

    def proposals(self) -> list[Relation]:
        """What reviews often judge though no column rates it, the most mentioned first."""
        groups: dict[str, tuple[Profile, list[str]]] = {}
        for noun, profile in self._candidates():
            pooled, nouns = groups.setdefault(self._group(noun), (Profile(), []))
            pooled.add(profile)
            if noun in self._vocabulary.topics or " " not in noun or not nouns:
                nouns.append(noun)
        for attribute, profile in self._properties.items():
            groups.setdefault(attribute, (Profile(), []))[0].add(profile)
        taken = self._attributes.by_attribute.keys() | {ENTITY, OVERALL}
        frequent = [name for name, group in groups.items() if len(group[0].values) >= MIN_MENTIONS]
        # The grammar's own attributes come before nouns that may be mere dishes or places.
        listed = {topic.attribute for topic in self._vocabulary.topics.values()}
        frequent.sort(key=lambda name: (name not in listed, -len(groups[name][0].values), name))
        names = [name for name in frequent if name not in taken]
        relations = (self._proposal(name, *groups[name]) for name in names[:MAX_PROPOSALS])
        return [
            relation for relation in relations if relation.name not in self._attributes.relations
        ]

    def link(self, profile: Profile) -> Link | None:
        """The attribute whose stars follow a noun's opinions, and whose adjectives it shares."""
        overall = self._attributes.by_attribute.get(OVERALL)
        links = [self._link(profile, name) for name in self._adjectives if name != overall]
        best = max(links, key=lambda link: link.strength, default=None)
        return best if best and best.strength >= LINK_STRENGTH else None

    def _link(self, profile: Profile, relation: str) -> Link:
        values, given, surplus = [], [], []
        for position, value in profile.values.items():
            stars = self._harvest.stars_at(position)
            if relation in stars:
                values.append(value)
                given.append(stars[relation])
                # A good visit lifts every rating, so only the lead over the others is telling.
                surplus.append(stars[relation] - (fmean(stars.values()) if len(stars) > 1 else 0))
        lead = _correlation(values, surplus) * math.sqrt(len(values))
        alike = {name: self._similarity(profile, name) for name in self._adjectives}
        own = alike.pop(relation) - max(alike.values(), default=0.0)
        return Link(relation, lead + _SIMILARITY_WEIGHT * own, _correlation(values, given))

    def _similarity(self, profile: Profile, relation: str) -> float:
        """The share of the noun's telling adjectives that are most at home with this relation."""
        share = 0.0
        for adjective, count in profile.adjectives.items():
            uses = {n: seen[adjective] / (seen.total() + 1) for n, seen in self._adjectives.items()}
            share += count * uses[relation] / (sum(uses.values()) or 1)
        return share / (profile.adjectives.total() + 2)

    def _read_profiles(self) -> None:
        for claim, positions in self._harvest.claims.items():
            senses = self._vocabulary.senses.get(claim.grades[0].word)
            if not senses or len(claim.grades) > 1 or claim.negated or claim.slot:
                continue
            kinds = frozenset().union(*(sense.kinds for sense in senses))
            telling = Counter(
                {claim.grades[0].word: len(positions)} if GENERAL not in kinds else {}
            )
            seen = Profile(telling, dict.fromkeys(positions, fmean(s.rating for s in senses)))
            self.profiles.setdefault(claim.topic, Profile()).add(seen)
            topic = self._vocabulary.topics.get(claim.topic)
            bearer = topic.attribute if topic else claim.topic or ENTITY
            for attribute, named in self._vocabulary.properties.items():
                if kinds & named.kinds and bearer in named.bearers:
                    self._properties.setdefault(attribute, Profile()).add(seen)

    def _candidates(self) -> Iterator[tuple[str, Profile]]:
        known = {"", IMPLIED, *self._attributes.by_noun, *self._attributes.entity_words}
        by_use = sorted(self.profiles.items(), key=lambda pair: (-len(pair[1].values), pair[0]))
        return ((noun, profile) for noun, profile in by_use if noun not in known)

    def _group(self, noun: str) -> str:
        topics = self._vocabulary.topics
        if topic := topics.get(noun) or topics.get(noun.rpartition(" ")[2]):
            return topic.attribute
        return min((b for b in self._vocabulary.bases(noun) if b in self.profiles), key=len)

    def _whole(self, name: str, profile: Profile) -> str | None:
        """The rated relation of which a proposal is a part."""
        if self._vocabulary.nouns_of(name) or name in self._vocabulary.properties:
            wholes = map(self._attributes.by_attribute.get, self._vocabulary.wholes.get(name, ()))
            return next(filter(None, wholes), None)
        link = self.link(profile)
        return link.relation if link else None

    def _proposal(self, name: str, profile: Profile, nouns: Sequence[str]) -> Relation:
        domain = self._attributes.domain
        for known in domain or ():
            if known.kind == "rating" and attribute_of(self._vocabulary, known) == name:
                return known
        parent = self._whole(name, profile)
        label = name if name in self._vocabulary.properties or not nouns else nouns[0]
        name = name.replace(" ", "_")
        return Relation(
            f"{name}_quality" if domain and domain.get(name) else name,
            "rating",
            label,
            words=tuple(nouns),
            parent=parent,
            proposed=True,
        )


def accept(names: Sequence[str], proposals: Sequence[Relation], attributes: Attributes) -> None:
    """Mine these proposals too. Having no stars, each is voted on by those of its parent."""
    offered: Mapping[str, Relation] = {relation.name: relation for relation in proposals}
    fallback = attributes.by_attribute.get(OVERALL, next(iter(attributes.relations)))
    for name in names:
        if name not in offered:
            raise InputError(f"The miner does not propose {name!r}. {suggest(name, offered)}")
        relation = offered[name]
        accepted = replace(relation, proposed=False)
        attributes.add(accepted, relation.parent or fallback)


def _correlation(first: Sequence[float], second: Sequence[float]) -> float:
    try:
        return correlation(first, second)
    except StatisticsError:  # Too few values, or all the same.
        return 0.0
