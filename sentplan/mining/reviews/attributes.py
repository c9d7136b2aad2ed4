"""The rated attributes of one run, and the nouns by which reviews mention each."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from sentplan.errors import InputError, suggest
from sentplan.formats.reviews import Headers
from sentplan.formats.reviews.columns import header_words
from sentplan.meaning import Ontology, Relation
from sentplan.mining.reviews.tagging import CUISINE, PLACE
from sentplan.mining.reviews.vocabulary import ENTITY, OVERALL, Vocabulary

_RELATION_NAME = re.compile(r"[^\W\d][\w ]*")
_POINTED_AT_LEAST = 3


class Attributes:
    """`rated` are the relations that have stars. `domain` is the ontology that they come from."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        domain: Ontology | None,
        rated: Iterable[str],
        seeds: Mapping[str, Sequence[str]],
    ) -> None:
        self.vocabulary = vocabulary
        self.domain = domain
        self.relations: dict[str, Relation] = {}
        self.stars_from: dict[str, str] = {}
        """The relation whose stars vote on each one's wordings."""
        self.by_noun: dict[str, str] = {}
        self.by_attribute: dict[str, str] = {}
        """The relation for each attribute of the grammar's tables."""
        self.entity = domain.entity if domain else None
        listed = vocabulary.nouns_of(ENTITY)
        general = [noun for noun in listed if vocabulary.topics[noun].shape != "named"]
        self.entity_words = list(domain.entity_words) if domain else general
        for name in rated:
            self.add(domain[name] if domain else _relation_from_name(vocabulary, name), name)
        for name, words in seeds.items():
            self.by_noun |= dict.fromkeys(map(str.lower, words), self._rated_relation(name))

    def add(self, relation: Relation, stars_from: str) -> None:
        self.relations[relation.name] = relation
        self.stars_from[relation.name] = stars_from
        attribute = attribute_of(self.vocabulary, relation)
        for noun in relation.words:
            # Lousy beds do not follow from bad rooms: a part is an attribute of its own.
            topic = self.vocabulary.topics.get(noun)
            if not (topic and attribute in self.vocabulary.wholes.get(topic.attribute, ())):
                self.by_noun[noun] = relation.name
        if attribute and self.by_attribute.setdefault(attribute, relation.name) == relation.name:
            for noun in self.vocabulary.nouns_of(attribute):
                self.by_noun.setdefault(noun, relation.name)

    def find_entity(self, pointed_at: Counter[str]) -> None:
        """With no domain, what reviews most often call "this ..." is the word for the entity."""
        nouns = [pair for pair in pointed_at.most_common() if pair[0] not in self.by_noun]
        specific = [pair for pair in nouns if pair[0] not in self.entity_words]
        if self.domain is None and specific:
            noun, count = specific[0]
            if count >= max(_POINTED_AT_LEAST, nouns[0][1] / 10):
                self.entity = noun
                self.entity_words.insert(0, noun)

    @property
    def nouns(self) -> tuple[str, ...]:
        """Every word that mentions the entity or a rated attribute."""
        entity = self.entity_words if self.domain else self.vocabulary.nouns_of(ENTITY)
        return tuple(dict.fromkeys([*self.by_noun, *entity]))

    def slot_relation(self, word_class: str) -> str | None:
        """The domain's relation for a class of categorical values."""
        for name in sorted(self.vocabulary.headers[word_class]) if self.domain else ():
            relation = self.domain.get(name) if self.domain else None
            if relation and relation.kind == "text":
                return relation.name
        return None

    def ontology(self, proposals: Iterable[Relation], used: Iterable[str]) -> Ontology:
        """The mined relations, each with its own words and those of `used` that mention it."""
        nouns = [noun for noun in used if noun in self.by_noun]
        relations = []
        for name, relation in self.relations.items():
            own = [noun for noun in nouns if self.by_noun[noun] == name]
            relations.append(replace(relation, words=tuple(dict.fromkeys([*relation.words, *own]))))
        return Ontology((*relations, *proposals), self.entity, tuple(self.entity_words))

    def _rated_relation(self, name: str) -> str:
        relation = Ontology(tuple(self.relations.values())).get(name)
        if relation is None:
            raise InputError(f"No column rates {name!r}. {suggest(name, self.relations)}")
        return relation.name


def attribute_of(vocabulary: Vocabulary, relation: Relation) -> str | None:
    """The attribute of the grammar's tables that a relation is, if it is one."""
    if relation.name == OVERALL:
        return OVERALL
    nouns = map(vocabulary.topic_named, (relation.label or relation.name, relation.name))
    attributes = (vocabulary.topics[noun].attribute for noun in nouns if noun)
    return next((attribute for attribute in attributes if attribute != ENTITY), None)


def rated_name(domain: Ontology | None, name: str) -> str:
    """The relation that a user means by `--rating NAME=...`."""
    if domain is None:
        if not _RELATION_NAME.fullmatch(name):
            raise InputError(f"{name!r} cannot name a relation. Use letters, digits and _.")
        return name.replace(" ", "_")
    relation = domain.get(name)
    if relation is None or relation.kind != "rating":
        rated = [known.name for known in domain if known.kind == "rating"]
        raise InputError(f"The domain has no rated relation {name!r}. {suggest(name, rated)}")
    return relation.name


def headers_for(vocabulary: Vocabulary, domain: Ontology | None) -> Headers:
    rated = [relation for relation in domain or () if relation.kind == "rating"]

    def attribute(topic: str) -> str | None:
        if not topic:
            return OVERALL
        noun = vocabulary.topic_named(topic)
        found = vocabulary.topics[noun].attribute if noun else None
        return OVERALL if found == ENTITY else found

    def relation(topic: str) -> str | None:
        if domain is None:
            return OVERALL if attribute(topic) == OVERALL else topic.replace(" ", "_")
        named = [known for known in rated if known is domain.get(topic)]
        named += [known for known in rated if attribute_of(vocabulary, known) == attribute(topic)]
        return named[0].name if named and (attribute(topic) or domain.get(topic)) else None

    def categorical(column: str) -> str | None:
        words = [word for word in header_words(column) if word != ENTITY]
        classes = (name for name in (CUISINE, PLACE) if " ".join(words) in vocabulary.headers[name])
        return next(classes, None) if domain else None

    return Headers(
        vocabulary.headers, relation, lambda topic: bool(topic and attribute(topic)), categorical
    )


def _relation_from_name(vocabulary: Vocabulary, name: str) -> Relation:
    """A relation that has only a column's name, which is also its first seed."""
    label = " ".join(header_words(name)) or name
    relation = Relation(name, "rating", label)
    if attribute := attribute_of(vocabulary, relation):
        aliases = () if attribute == name else (attribute,)
        return replace(relation, aliases=aliases)
    first, *rest = label.split()
    return replace(relation, words=(label, first) if len(rest) == 1 else (label,))
