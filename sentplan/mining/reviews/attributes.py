"""The rated attributes of one run, and the nouns by which reviews mention each."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from sentplan.errors import InputError, suggest
from sentplan.formats.reviews import Headers
from sentplan.formats.reviews.columns import header_words
from sentplan.meaning import Ontology, Relation
from sentplan.mining.reviews.claims import AND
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
        rated: Sequence[str],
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
        named = [domain[name] for name in rated] if domain else None
        for relation in named or _relations_from_names(vocabulary, rated):
            self.add(relation, relation.name)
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
        for named in _attributes_of(self.vocabulary, relation):
            self._take(named, relation.name)

    def _take(self, attribute: str, relation: str) -> None:
        """An attribute's listed nouns go to the first relation that names it."""
        if attribute not in (ENTITY, *self.by_attribute):
            self.by_attribute[attribute] = relation
            for noun in self.vocabulary.nouns_of(attribute):
                self.by_noun.setdefault(noun, relation)

    def find_entity(self, pointed_at: Counter[str]) -> None:
        """With no domain, what reviews most often call "this ..." is the word for the entity."""
        nouns = [pair for pair in pointed_at.most_common() if pair[0] not in self.by_noun]
        specific = [pair for pair in nouns if pair[0] not in self.entity_words]
        if self.domain is None and specific:
            noun, count = specific[0]
            if count >= max(_POINTED_AT_LEAST, nouns[0][1] / 10):
                self.entity = None if is_plural(self.vocabulary, noun) else noun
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
    return next(iter(_attributes_of(vocabulary, relation)), None)


def _attributes_of(vocabulary: Vocabulary, relation: Relation) -> list[str]:
    if relation.name == OVERALL:
        return [OVERALL]
    spellings = (relation.label or relation.name, relation.name)
    named = (_attributes_named(vocabulary, spelling) for spelling in spellings)
    return next((found for found in named if found and found != [ENTITY]), [])


def _attributes_named(vocabulary: Vocabulary, header: str) -> list[str]:
    """A header names one attribute, by its last noun, unless it is like "food and beverages"."""
    words = header_words(header)
    if whole := vocabulary.topic(" ".join(words)):
        return [whole.attribute]
    found = [topic.attribute for topic in map(vocabulary.topic, words) if topic]
    if vocabulary.plain(AND) in words or vocabulary.headers["paired"].issuperset(found):
        return found
    # In "overall value" or "hotel location", the first word adds nothing.
    return [name for name in found if name not in (ENTITY, OVERALL)][-1:] or found[-1:]


def is_plural(vocabulary: Vocabulary, noun: str) -> bool:
    """A mass noun does not change in the plural either, but it has no ending."""
    unchanged = vocabulary.language.inflect(noun, "NOUN", number="Plur") == noun
    return unchanged and len(vocabulary.bases(noun)) > 1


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
        found = next(iter(_attributes_named(vocabulary, topic)), None)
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


def _relations_from_names(vocabulary: Vocabulary, names: Sequence[str]) -> Iterator[Relation]:
    """Relations that have only their columns' names, whose words are also their first seeds."""
    labels = {name: header_words(name) or [name] for name in names}
    uses = Counter(word for words in labels.values() for word in set(words))
    taken = set(names)
    for name, words in labels.items():
        relation = Relation(name, "rating", " ".join(words))
        attribute = attribute_of(vocabulary, relation)
        if attribute is None:
            vague = vocabulary.headers["vague"] | vocabulary.headers["filler"]
            telling = [word for word in words if uses[word] == 1 and word not in vague]
            yield replace(relation, words=tuple(dict.fromkeys([" ".join(words), *telling])))
            continue
        phrase = (" ".join(words),) if len(words) > 1 and attribute != OVERALL else ()
        yield replace(relation, words=phrase, aliases=() if attribute in taken else (attribute,))
        taken.add(attribute)
