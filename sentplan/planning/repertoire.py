"""The wordings that a lexicon offers for a fact. Nothing is analysed before it is asked for."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache, reduce
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from sentplan.lexicon import Entry, Lexicon
from sentplan.meaning import Fact, Relation, Slot
from sentplan.meaning.facts import NAME
from sentplan.planning.fields import Literal, label_of, ordered_words, spelled
from sentplan.planning.paraphrases import as_clause, negated, paraphrases, with_slot_for
from sentplan.planning.phrasebook import LABEL, THING, Phrasebook, filled
from sentplan.planning.trees import nodes, replaced
from sentplan.planning.wordings import Wording
from sentplan.realization import Language
from sentplan.tree import Node, features

if TYPE_CHECKING:
    from sentplan.planning.unseen import OpenWorld

_LOOKAHEAD = 5

INFORM, COUNT = "inform", "count"
DESCRIBING_ACTS = frozenset({"no_match", "only_match", "confirm", "select", "count", "recommend"})
"""Acts whose facts describe a thing, and are not asserted on their own."""


class Need(NamedTuple):
    """One fact of an entry's meaning. `value` is a slot, or the literal that the entry words."""

    subject: int
    relation: str
    value: Slot | Literal | None


Signature: TypeAlias = tuple[Need, ...]


class Repertoire:
    def __init__(self, layers: Sequence[Lexicon], language: Language) -> None:
        self.layers = tuple(layers)
        self.lexicon = reduce(Lexicon.overlaid, layers)
        self.ontology = self.lexicon.ontology
        self.language = language
        self.book = Phrasebook(language)
        self.relation = lru_cache(maxsize=4096)(self._relation)
        self.signatures = lru_cache(maxsize=4096)(self._signatures)
        self.combinations = lru_cache(maxsize=4096)(self._combinations)
        self.literals = lru_cache(maxsize=4096)(self._literals)
        self.wordings = lru_cache(maxsize=4096)(self._wordings)
        self.frames = lru_cache(maxsize=1024)(self._frames)
        self.respelled = lru_cache(maxsize=1024)(self._respelled)

    @cached_property
    def open_world(self) -> OpenWorld:
        from sentplan.planning.unseen import OpenWorld

        return OpenWorld(self.lexicon, self.language)

    @cached_property
    def acts(self) -> frozenset[str]:
        return frozenset(entry.act for entry in self.lexicon)

    @cached_property
    def positions(self) -> dict[str, int]:
        """Where each relation stands in the ontology."""
        return {relation.name: index for index, relation in enumerate(self.ontology)}

    @cached_property
    def entity_words(self) -> frozenset[str]:
        nouns = (self.noun(domain) for domain in (None, *self._domains))
        return frozenset([*self.ontology.entity_words, *(noun.lemma for noun in nouns if noun)])

    def noun(self, domain: str | None) -> Node | None:
        """What kind of thing an act in this domain is about."""
        term = self.lexicon.terms.get(("domain", domain or ""))
        if term is not None:
            return Node(term.text, "NOUN", feats=features(Gender=term.gender, Animacy=term.animacy))
        is_own = domain in self._domains or not self.ontology.entity
        lemma = domain if domain and is_own else self.ontology.entity
        return Node(lemma, "NOUN") if lemma else None

    def is_respelled(self, name: str, value: str) -> bool:
        """Whether entries word this value of a plain text relation, but none in these capitals."""
        relation = self.relation(name)
        if relation.kind != "text" or relation.order or value.islower():
            return False
        entries = self._by_relation.get(name, ())
        return all(fact.value != value for entry in entries for fact in entry.facts)

    def _relation(self, name: str) -> Relation:
        known = self.ontology.get(name)
        if known is None and name == COUNT:
            return Relation(name, "number")
        if known is None and (self.ontology.open or name == NAME):
            return Relation(name)
        return known or self.ontology[name]

    @cached_property
    def _domains(self) -> frozenset[str]:
        return frozenset(
            one.domain for one in self.lexicon if one.domain and one.origin != "learned"
        )

    @cached_property
    def _by_relation(self) -> dict[str, list[Entry]]:
        """Entries by each relation that they say. Frames say none, and stand under ""."""
        index: dict[str, list[Entry]] = {}
        for entry in self.lexicon.entries:
            for relation in {fact.relation for fact in entry.facts} or ("",):
                index.setdefault(relation, []).append(entry)
        return index

    @cached_property
    def _layer_of(self) -> dict[int, int]:
        layers = enumerate(self.layers[1:], 1)
        return {id(entry): number for number, layer in layers for entry in layer.entries}

    def _signatures(self, relation: str) -> dict[tuple[str, Signature], list[Entry]]:
        """The entries that say this relation, by their act and meaning."""
        entries = self._by_relation.get(relation, [])
        if relation and self.ontology.open and self._lacks_wording(relation, entries):
            entries = [*entries, *self.open_world.entries(relation)]
        by_facts: dict[tuple[str, tuple[Fact, ...]], list[Entry]] = {}
        for entry in entries:
            by_facts.setdefault((entry.act, entry.facts), []).append(entry)
        found: dict[tuple[str, Signature], list[Entry]] = {}
        for (act, facts), group in by_facts.items():
            found.setdefault((act, tuple(map(self.need, facts))), []).extend(group)
        return found

    def _lacks_wording(self, relation: str, entries: list[Entry]) -> bool:
        """Whether some value of the relation, for some kind of entity, would have no entry."""
        if entries and self.relation(relation).kind in ("rating", "boolean"):
            return False
        return not any(
            entry.act == INFORM
            and len(entry.facts) == 1
            and isinstance(entry.facts[0].value, Slot)
            and not (entry.domain and entry.origin == "learned")
            for entry in entries
        )

    def need(self, fact: Fact) -> Need:
        subject = fact.subject.number if isinstance(fact.subject, Slot) else 0
        if isinstance(fact.value, Slot):
            return Need(subject, fact.relation, fact.value)
        relation = self.ontology.get(fact.relation) or Relation(fact.relation)
        return Need(subject, fact.relation, spelled(relation, fact.value, self.book.booleans))

    def _combinations(self, act: str, relation: str) -> list[tuple[frozenset[str], Signature]]:
        """The meanings of several facts, among them this relation, that some entry says at once."""
        return [
            (frozenset(need.relation for need in signature), signature)
            for entry_act, signature in self.signatures(relation)
            if entry_act == act and len(signature) > 1
        ]

    def _literals(self, relation: str) -> frozenset[Literal | None]:
        """The values of this relation that change a plan."""
        needs = (need for _, signature in self.signatures(relation) for need in signature)
        worded = (need.value for need in needs if need.relation == relation)
        order = ordered_words(self.relation(relation))
        return frozenset([*(value for value in worded if not isinstance(value, Slot)), *order])

    def _wordings(
        self, act: str, domain: str | None, signature: Signature, count: int, classed: bool
    ) -> tuple[Wording, ...]:
        """The best `count` entries of one meaning with their paraphrases, then a filler.

        `classed` tells whether the entity may be called by the domain's noun.
        """
        by_meaning = self.signatures(signature[0].relation if signature else "")
        entries, denied = by_meaning.get((act, signature), []), False
        if not entries and len(signature) == 1 and signature[0].value is False:
            opposite = (signature[0]._replace(value=True),)
            entries, denied = by_meaning.get((act, opposite), []), True
        tiers = self._tiers(entries, domain)
        noun = self.noun(domain) if classed and act == INFORM else None
        found: list[Wording] = []
        for depth, tier in enumerate(tiers[:3]):
            total = sum(entry.count for entry in tier)
            for rank, entry in _varied(tier, 1 if found else count):
                for wording in self.derived(entry, denied, noun):
                    wording.traits = _traits(wording, rank, depth, total)
                    found.append(wording)
        return tuple(found)

    def _tiers(self, entries: list[Entry], domain: str | None) -> list[list[Entry]]:
        """Entries in groups, each of which is preferred to all that follow it."""
        fitting = [entry for entry in entries if entry.domain in (None, domain)]
        tiers: dict[tuple[bool, int, bool, int], list[Entry]] = {}
        origins: dict[str, int] = {}
        # What was learned for one type of thing may name that type: "is a dish from".
        for entry in fitting or [one for one in entries if one.facts and one.origin != "learned"]:
            layer = self._layer_of.get(id(entry), 0)
            origin = origins.setdefault(entry.origin, len(origins))
            is_foreign = entry.domain != domain and entry.origin != "learned"
            tiers.setdefault((not entry.accepted, -layer, is_foreign, origin), []).append(entry)
        return [tiers[key] for key in sorted(tiers)]

    def derived(self, entry: Entry, denied: bool, noun: Node | None) -> list[Wording]:
        tree = entry.tree
        if entry.act == INFORM and entry.facts:
            tree = as_clause(tree, self.book, self.entity_words)
        elif entry.act in DESCRIBING_ACTS:
            tree = self._with_thing(tree)
        opposite = negated(tree) if denied else tree
        if opposite is None:
            return []
        own = self._wording(opposite, entry, "negation" if denied else "")
        if entry.act != INFORM:
            return [own]
        others = paraphrases(own, self.book, noun)
        return [own, *(self._wording(other, entry, name) for name, other in others)]

    def _wording(self, tree: Node, entry: Entry, derivation: str) -> Wording:
        words = self.entity_words
        return Wording(tree, entry.facts, self.book, words, entry=entry, derivation=derivation)

    def _with_thing(self, tree: Node) -> Node:
        """An act's entry with the noun that names the entity opened for a description."""
        for noun in nodes(tree):
            is_open = not any(node.rel.startswith("acl") for node in noun.right)
            if noun.pos == "NOUN" and noun.lemma in self.entity_words and is_open and not noun.says:
                opened = noun._replace(lemma=THING, feats=noun.feats.but(Gender=None, Animacy=None))
                return replaced(tree, lambda node: node is noun, lambda _: opened)  # noqa: B023
        return tree

    def _frames(self, role: str, relations: tuple[str, ...]) -> tuple[Wording, ...]:
        """The grammar's own sentences for a role, naming these relations by their labels."""
        labels = [
            Node(label_of(self.relation(name)), "NOUN", says=1 << index)
            for index, name in enumerate(relations)
        ]
        facts = tuple([Fact(Slot(0), name, "") for name in relations])
        found = []
        for tree in self.book.variants(role):
            has_label = any(node.lemma == LABEL for node in nodes(tree))
            if role == "select_dont_care" and not has_label:
                tree = tree._replace(says=1)
            elif has_label != bool(relations):
                continue
            elif relations:
                tree = filled(tree, LABEL, self.book.joined("and", labels))
            found.append(Wording(tree, facts, self.book, self.entity_words, role=role))
        for rank, wording in enumerate(found):
            wording.traits = {"rank": math.log2(1 + rank)}
        return tuple(found)

    def _respelled(self, wording: Wording, literal: Literal | None) -> Wording:
        """The wording with a slot in place of the words that spell its value, if any do."""

        tree = with_slot_for(wording.tree, str(literal), self.language)
        if tree == wording.tree or wording.entry is None:
            return wording
        respelled = self._wording(tree, wording.entry, wording.derivation)
        respelled.traits = wording.traits
        return respelled


def _varied(entries: list[Entry], count: int) -> list[tuple[float, Entry]]:
    """The first entries, and the first of each other build among the next, with their ranks."""
    found: list[tuple[float, Entry]] = []
    builds = set()
    for rank, entry in enumerate(entries[: count * _LOOKAHEAD]):
        # The verb, and whether the entity or an article is there: read without parsing the tree.
        brackets = entry.brackets
        build = (brackets.split(" ", 2)[1], "$0" in brackets, "=Ind" in brackets)
        if rank < count or (build not in builds and len(found) < 2 * count + 1):
            found.append((rank if build in builds else min(rank, 1.5), entry))
        builds.add(build)
    return found


def _traits(wording: Wording, rank: float, tier: int, total: int) -> dict[str, float]:
    entry = wording.entry
    assert entry is not None
    traits = {"filler": float(tier), "word": float(wording.words + len(wording.slots))}
    if entry.origin == "learned":
        count = max(entry.count, 1)
        traits |= {"entry_cost": math.log(max(total, count) / count), "rarity": 1 / count}
    else:
        traits["rank"] = math.log2(1 + rank)
    if entry.origin == "mined":
        traits["doubt"] = 1 - entry.confidence
    if len(entry.facts) > 1:
        traits[f"multi_fact:{entry.origin}"] = len(entry.facts) - 1.0
    if wording.derivation:
        traits[f"derived:{wording.derivation}"] = 1.0
    if wording.is_generic:
        traits["generic_noun"] = 1.0
    return traits
