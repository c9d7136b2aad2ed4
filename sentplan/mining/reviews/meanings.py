"""Which relation a claim is about, and whether its words go together."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from sentplan.mining.reviews.attributes import Attributes, attribute_of
from sentplan.mining.reviews.claims import ATTRIBUTIVE, IMPLIED, PREDICATIVE, Claim, Grade
from sentplan.mining.reviews.filters import CONTEXTUAL, OTHER_RELATIONS, UNKNOWN_WORDS, Dropped
from sentplan.mining.reviews.vocabulary import (
    ENTITY,
    GENERAL,
    HEADER_ONLY,
    OVERALL,
    Sense,
    Topic,
    Vocabulary,
)

SUBJECT_ONLY = "subject"
MIDDLE = 3.0
STRONG = 4.5

_ENTITY_TOPIC = Topic(ENTITY, frozenset({ENTITY}), "is one")
_UNLISTED_TOPIC = Topic("", frozenset(), SUBJECT_ONLY)


class Reading(NamedTuple):
    """A claim as an entry would word it, with what it means."""

    claim: Claim
    relation: str
    topic: Topic
    senses: tuple[Sense | None, ...]
    """Of each graded word. None where only the reviews can tell."""


def interpret(claim: Claim, attributes: Attributes) -> Reading | None:
    """None for a claim about something that is not rated."""
    topic = _topic(claim.topic, attributes)
    if topic is None:
        return None
    vocabulary = attributes.vocabulary
    own = attributes.by_noun.get(claim.topic, attributes.by_attribute.get(OVERALL))
    relation, senses = _as_property(claim, topic, attributes) or (
        own,
        [_sense(grade.word, topic, vocabulary) for grade in claim.grades],
    )
    if relation is None:
        return None
    if claim.slot and not _takes_slot(claim, topic, attributes):
        return None
    if claim.topic == IMPLIED and any(GENERAL in sense.kinds for sense in senses if sense):
        return None  # "It was fine" may be said of anything.
    reading = Reading(_canonical(claim, topic, attributes), relation, topic, tuple(senses))
    _check_wording(reading, vocabulary)
    return reading


def _topic(noun: str, attributes: Attributes) -> Topic | None:
    if noun in attributes.by_noun:
        topic = attributes.vocabulary.topics.get(noun) or _like_its_attribute(noun, attributes)
        return None if topic.shape == HEADER_ONLY else topic
    return _ENTITY_TOPIC if noun in ("", IMPLIED, *attributes.entity_words) else None


def _like_its_attribute(noun: str, attributes: Attributes) -> Topic:
    """An unlisted noun takes the opinions that fit the plain name of its attribute."""
    vocabulary = attributes.vocabulary
    attribute = attribute_of(vocabulary, attributes.relations[attributes.by_noun[noun]])
    plain = vocabulary.nouns_of(attribute or "")
    return _UNLISTED_TOPIC._replace(
        kinds=vocabulary.topics[plain[0]].kinds if plain else frozenset()
    )


def _takes_slot(claim: Claim, topic: Topic, attributes: Attributes) -> bool:
    return (
        claim.shape == ATTRIBUTIVE
        and attributes.slot_relation(claim.slot) is not None
        and bool(topic.kinds & attributes.vocabulary.slots[claim.slot])
    )


def _canonical(claim: Claim, topic: Topic, attributes: Attributes) -> Claim:
    degrees = attributes.vocabulary.degrees
    grades = [
        Grade("", grade.word) if grade.degree and degrees[grade.degree].use == "omitted" else grade
        for grade in claim.grades
    ]
    # "Not so good" is milder than "not good", so there the adverb stays, and the claim is dropped.
    claim = claim if claim.negated else claim._replace(grades=tuple(grades))
    if claim.shape == ATTRIBUTIVE and (topic.shape == SUBJECT_ONLY or not claim.topic):
        return claim._replace(shape=PREDICATIVE, slot="")
    if topic.attribute != ENTITY:
        return claim
    if claim.shape != ATTRIBUTIVE:
        return claim._replace(topic="")
    # That it is a good resort says more than that it is a good hotel.
    listed = attributes.vocabulary.topics.get(claim.topic)
    general = listed is not None and listed.shape == topic.shape
    if general:
        return claim
    if attributes.entity:
        return claim._replace(topic=attributes.entity)
    return claim._replace(shape=PREDICATIVE, topic="", slot="")


def _as_property(
    claim: Claim, topic: Topic, attributes: Attributes
) -> tuple[str, Sequence[Sense | None]] | None:
    """The relation that the opinion names by itself, as "overpriced" names value."""
    vocabulary = attributes.vocabulary
    for attribute, (kinds, bearers, _) in vocabulary.properties.items():
        if topic.attribute in bearers and attribute in attributes.by_attribute:
            senses = [_listed(grade.word, kinds, vocabulary) for grade in claim.grades]
            if all(senses):
                return attributes.by_attribute[attribute], senses
    return None


def _listed(word: str, kinds: set[str] | frozenset[str], vocabulary: Vocabulary) -> Sense | None:
    return next((sense for sense in vocabulary.senses.get(word, ()) if sense.kinds & kinds), None)


def _sense(word: str, topic: Topic, vocabulary: Vocabulary) -> Sense | None:
    if sense := _listed(word, topic.kinds, vocabulary) or _listed(word, {GENERAL}, vocabulary):
        return sense
    if word in vocabulary.classes["neutral"]:
        raise Dropped(UNKNOWN_WORDS, f"{word!r} is no judgement.")
    senses = vocabulary.senses.get(word)
    if senses is None:
        return None
    if topic.kinds or any(kind in vocabulary.properties for kind in _only_kinds(senses)):
        raise Dropped(OTHER_RELATIONS, f"{word!r} judges something else than this attribute.")
    # Nothing is known of this topic, so a word with one polarity everywhere keeps it here.
    polarities = {sense.rating > MIDDLE for sense in senses}
    return senses[0]._replace(kinds=frozenset()) if len(polarities) == 1 else None


def _only_kinds(senses: Sequence[Sense]) -> frozenset[str]:
    """The word's kind, if it has just one."""
    kinds = frozenset().union(*(sense.kinds for sense in senses))
    return kinds if len(kinds) == 1 else frozenset()


def _check_wording(reading: Reading, vocabulary: Vocabulary) -> None:
    """Refuse what would sound wrong, or would be read as another rating, out of its context."""
    claim, senses = reading.claim, reading.senses
    for grade, sense in zip(claim.grades, senses, strict=True):
        _check_grade(claim, grade, sense, vocabulary)
    if claim.link and not reading.topic.kinds & vocabulary.links[claim.link]:
        raise Dropped(OTHER_RELATIONS, f"With {claim.link!r} it judges something else.")
    if reading.topic.plural and any(sense and sense.word_class == "nominal" for sense in senses):
        raise Dropped(CONTEXTUAL, "It is said of one in particular.")
    if len(senses) > 1:
        _check_list(claim, [sense for sense in senses if sense])


def _check_list(claim: Claim, senses: Sequence[Sense]) -> None:
    if claim.negated or len(senses) < len(claim.grades) or (claim.contrast and len(senses) > 2):
        raise Dropped(UNKNOWN_WORDS, "The rating of its parts together is unclear.")
    words = [part for grade in claim.grades for part in str(grade).split()]
    if len(set(words)) < len(words) or sum(GENERAL in sense.kinds for sense in senses) > 1:
        raise Dropped(UNKNOWN_WORDS, "It says one thing twice.")
    # As in "clean and nice", or "great and courteous service".
    vague = any(GENERAL in sense.kinds and sense.rating < STRONG for sense in senses[1:])
    vague |= claim.shape == ATTRIBUTIVE and any(GENERAL in sense.kinds for sense in senses)
    idiom_inside = any(sense.word_class != "adjective" for sense in senses[:-1])
    if idiom_inside or (vague and not claim.contrast):
        raise Dropped(UNKNOWN_WORDS, "Its parts make a clumsy list.")


def _check_grade(claim: Claim, grade: Grade, sense: Sense | None, vocabulary: Vocabulary) -> None:
    adjective = sense is None or sense.word_class == "adjective"
    if not adjective and (claim.shape == ATTRIBUTIVE or claim.link or claim.negated):
        raise Dropped(UNKNOWN_WORDS, f"{grade.word!r} stands only after the plain copula.")
    if grade.degree:
        degree = vocabulary.degrees[grade.degree]
        if (
            (sense is not None and not degree.fits(sense.rating))
            or not adjective
            or (claim.shape == ATTRIBUTIVE and degree.use == "fixed")
            or (claim.negated and degree.use != "negated")
        ):
            raise Dropped(UNKNOWN_WORDS, f"{str(grade)!r} does not sound right here.")
