"""Which wording of a rating comes first, and so is the one that is said by default."""

from __future__ import annotations

import math

from sentplan.mining.reviews.attributes import Attributes
from sentplan.mining.reviews.claims import VERBAL
from sentplan.mining.reviews.meanings import MIDDLE, Reading
from sentplan.mining.reviews.ratings import Rating
from sentplan.mining.reviews.vocabulary import ENTITY, GENERAL, OVERALL

SYNONYM = 1.2


def preference(reading: Reading, rating: Rating, count: int, attributes: Attributes) -> float:
    """Higher for a wording that says its rating plainly, says no more, and combines freely."""
    claim, vocabulary = reading.claim, attributes.vocabulary
    senses = [sense for sense in reading.senses if sense]
    degrees = [vocabulary.degrees[grade.degree] for grade in claim.grades if grade.degree]
    listed = sum(sense.rating for sense in senses) / len(senses) if senses else rating.value
    listed = MIDDLE + (listed - MIDDLE) * math.prod(degree.force for degree in degrees)
    penalties = (
        (4.0, min(max(abs(min(5.0, max(1.0, listed)) - rating.stars) - 0.15, 0), 0.5)),
        (1.0, _remoteness(reading, attributes)),
        (2.2, not _is_general(reading, attributes)),
        (3.0, len(senses) < len(claim.grades)),
        (1.5, len(claim.grades) - 1),
        (0.7, len(degrees)),
        (0.5, claim.grades[0].word != vocabulary.generic[rating.stars]),
        (1.5, any(degree.use == "fixed" for degree in degrees)),
        (1.5, any(sense.word_class != "adjective" for sense in senses)),
        (1.5, claim.shape == VERBAL or bool(claim.link) or claim.negated),
        (1.0, bool(claim.slot)),
    )
    return 0.3 * math.log(count) + rating.confidence - sum(cost * n for cost, n in penalties)


def speaks_of_whole(reading: Reading, attributes: Attributes) -> bool:
    """Whether a wording follows from the rating alone, as "lousy beds" does not from bad rooms."""
    # "Very ordinary" is no longer the middle of the scale.
    tinted = any(
        grade.degree and sense and abs(sense.rating - MIDDLE) < 0.5
        for grade, sense in zip(reading.claim.grades, reading.senses, strict=True)
    )
    near = _remoteness(reading, attributes) <= SYNONYM
    return near and _is_general(reading, attributes) and not tinted


def _is_general(reading: Reading, attributes: Attributes) -> bool:
    senses = reading.senses
    return all(s and GENERAL in s.kinds for s in senses) or _names_property(reading, attributes)


def _names_property(reading: Reading, attributes: Attributes) -> bool:
    """As "X is comfortable" names comfort."""
    words = {grade.word for grade in reading.claim.grades}
    return reading.topic.attribute == ENTITY and any(
        attributes.by_attribute.get(attribute) == reading.relation and words <= named.plain
        for attribute, named in attributes.vocabulary.properties.items()
    )


def _remoteness(reading: Reading, attributes: Attributes) -> float:
    """How far the noun is from the attribute's own name: a synonym, a part, or no name at all."""
    noun, topic = reading.claim.topic, reading.topic
    relation = attributes.relations[reading.relation]
    if topic.attribute == ENTITY:
        if relation.name != attributes.by_attribute.get(OVERALL):
            return 0.0 if _names_property(reading, attributes) else 3.0
        return 0.0 if noun == attributes.entity else 1.0
    if topic.attribute == OVERALL:
        return 1.0
    if attributes.by_attribute.get(topic.attribute) != relation.name:
        return 0.0 if noun in relation.words[:1] else 3.0
    main = attributes.vocabulary.nouns_of(topic.attribute)[0]
    if noun == main:
        return 0.0
    return SYNONYM if topic == attributes.vocabulary.topics[main] else 2.5
