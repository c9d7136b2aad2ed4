"""The mined lexicon: mined entries first, and the domain's or generic ones behind them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from sentplan.lexicon import Entry, Lexicon, MiningReport
from sentplan.meaning import Fact, Ontology, Relation, Slot
from sentplan.mining.extraction import make_entry
from sentplan.mining.reviews.attributes import Attributes, attribute_of, is_plural
from sentplan.mining.reviews.shapes import shapes_of
from sentplan.mining.reviews.vocabulary import HEADER_ONLY, OVERALL, Vocabulary
from sentplan.planning.repertoire import INFORM
from sentplan.tree import Node, features

RATINGS = range(1, 6)


class Found(NamedTuple):
    """What a method of mining has found."""

    entries: Sequence[Entry]
    ontology: Ontology
    report: MiningReport
    whole: Collection[str]
    """The texts of the entries that say nothing beyond their rating."""


def assemble(name: str, found: Found, attributes: Attributes, domain: Lexicon | None) -> Lexicon:
    """Where the reviews speak only of a part of an attribute, a plain wording goes first."""
    vocabulary = attributes.vocabulary
    mined = Lexicon(
        name, vocabulary.language.code, found.ontology, tuple(found.entries), report=found.report
    )
    lexicon = domain.overlaid(mined) if domain else mined
    whole = _by_rating(entry for entry in mined if entry.text in found.whole)
    plain = _by_rating(entry for entry in lexicon if entry.origin != "mined")
    first = [
        plain[relation, rating][0]
        if (relation, rating) in plain
        else _generic_entry(vocabulary, attributes.relations[relation], rating)
        for relation, rating in product(attributes.relations, RATINGS)
        if (relation, rating) not in whole
    ]
    texts = {entry.text for entry in first}
    return replace(lexicon, entries=(*first, *(one for one in lexicon if one.text not in texts)))


def _by_rating(entries: Iterable[Entry]) -> dict[tuple[str, object], list[Entry]]:
    groups: dict[tuple[str, object], list[Entry]] = {}
    for entry in entries:
        if entry.act == INFORM and len(entry.facts) == 1:
            groups.setdefault(entry.facts[0][1:], []).append(entry)
    return groups


def coverage_notes(
    mined: Sequence[Entry], attributes: Attributes, proposals: Sequence[Relation]
) -> Iterator[str]:
    if list(attributes.relations) == [attributes.by_attribute.get(OVERALL)]:
        yield (
            "The reviews have overall stars alone, so only wordings of the overall rating were "
            "mined. With --accept, those stars vote on another attribute's wordings too."
        )
    missing: dict[str, list[str]] = {}
    worded = _by_rating(mined)
    for relation, rating in product(attributes.relations, RATINGS):
        if (relation, rating) not in worded:
            missing.setdefault(relation, []).append(str(rating))
    if missing:
        listed = "; ".join(f"{relation} {', '.join(stars)}" for relation, stars in missing.items())
        yield f"The reviews give no wording for these ratings, so a plain one stands in: {listed}."
    if proposals:
        named = (f"{p.name} (part of {p.parent})" if p.parent else p.name for p in proposals)
        yield f"Often judged but not rated: {', '.join(named)}. Add one with --accept NAME."


def _generic_entry(vocabulary: Vocabulary, relation: Relation, rating: int) -> Entry:
    shapes = shapes_of(vocabulary)
    tree = shapes.generic(_plain_noun(vocabulary, relation), rating)
    facts = [Fact(Slot(0), relation.name, rating)]
    return make_entry(tree, [shapes.sample_name], facts, vocabulary.language, origin="generic")


def _plain_noun(vocabulary: Vocabulary, relation: Relation) -> Node | None:
    attribute = attribute_of(vocabulary, relation)
    if attribute == OVERALL:
        return None
    label = relation.label or relation.name
    listed = [base for base in vocabulary.bases(label) if base in vocabulary.topics]
    if listed and vocabulary.topics[listed[0]].shape != HEADER_ONLY:
        label, plural = listed[0], vocabulary.topics[listed[0]].plural
    elif attribute and vocabulary.nouns_of(attribute) and attribute in relation.aliases:
        # A header such as "value money" is no phrase of the language.
        label = vocabulary.nouns_of(attribute)[0]
        plural = vocabulary.topics[label].plural
    else:
        plural = is_plural(vocabulary, label)
    return Node(label, "NOUN", feats=features(Number="Plur" if plural else None), says=1)
