"""The mined lexicon: mined entries first, and the domain's or generic ones behind them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from sentplan.lexicon import Entry, Lexicon, MiningReport
from sentplan.meaning import Fact, Ontology, Relation, Slot
from sentplan.mining.extraction import make_entry
from sentplan.mining.reviews.attributes import Attributes, attribute_of
from sentplan.mining.reviews.shapes import shapes_of
from sentplan.mining.reviews.vocabulary import OVERALL, Vocabulary
from sentplan.tree import Node, features

RATINGS = range(1, 6)


def assemble(
    name: str,
    mined: Sequence[Entry],
    ontology: Ontology,
    attributes: Attributes,
    domain: Lexicon | None,
    report: MiningReport,
) -> Lexicon:
    vocabulary = attributes.vocabulary
    lexicon = Lexicon(name, vocabulary.language.code, ontology, tuple(mined), report=report)
    if domain:
        lexicon = domain.overlaid(lexicon)
    generic = [
        _generic_entry(vocabulary, attributes.relations[relation], rating)
        for relation, rating in gaps(lexicon.entries, attributes.relations)
    ]
    return Lexicon(name, lexicon.lang, Ontology(), tuple(generic)).overlaid(lexicon)


def gaps(entries: Iterable[Entry], relations: Iterable[str]) -> list[tuple[str, int]]:
    """The ratings that no entry words by itself."""
    worded = {entry.facts[0][1:] for entry in entries if len(entry.facts) == 1}
    wanted = [(relation, rating) for relation in relations for rating in RATINGS]
    return [pair for pair in wanted if pair not in worded]


def coverage_notes(
    mined: Sequence[Entry], attributes: Attributes, proposals: Sequence[Relation]
) -> Iterator[str]:
    if list(attributes.relations) == [attributes.by_attribute.get(OVERALL)]:
        yield (
            "The reviews have overall stars alone, so only wordings of the overall rating were "
            "mined. With --accept, those stars vote on another attribute's wordings too."
        )
    missing: dict[str, list[str]] = {}
    for relation, rating in gaps(mined, attributes.relations):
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
    if listed:
        label, plural = listed[0], listed[0] != label or vocabulary.topics[listed[0]].plural
    else:
        plural = vocabulary.language.inflect(label, "NOUN", number="Plur") == label
    return Node(label, "NOUN", feats=features(Number="Plur" if plural else None), says=1)
