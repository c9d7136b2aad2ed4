"""A lexicon's language in tables: syntactic patterns, lexemes and adjectival phrases."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from sentplan.inspection.describing import lemmas_of, rated_facts
from sentplan.lexicon import Entry
from sentplan.meaning import Ontology
from sentplan.realization import Language
from sentplan.tree import Node

_KEPT_AS_LEMMAS = frozenset({"VERB", "AUX", "ADP", "CCONJ", "SCONJ"})
_LEFT_OUT = frozenset({"DET", "PUNCT"})

Tally = list[tuple[str, int]]


class Patterns:
    """Names the shape of an entry: "The food is very good" is `ATTR be AP`."""

    def __init__(self, ontology: Ontology) -> None:
        self._attribute_words = {word for relation in ontology for word in relation.words}

    def of(self, entry: Entry) -> str:
        return " ".join(self._symbols(entry.tree))

    def _symbols(self, node: Node) -> Iterator[str]:
        if _is_adjectival(node):
            yield "AP"
            return
        if node.pos == "CCONJ":
            conjuncts = [
                " ".join(self._symbols(conjunct))
                for conjunct in node.right
                if conjunct.rel == "conj"
            ]
            own = [f" {node.lemma} ".join(conjuncts)]
        else:
            own = [] if node.pos in _LEFT_OUT else [self._symbol(node)]
        for dependent in node.left:
            yield from self._symbols(dependent)
        yield from own
        for dependent in node.right:
            if dependent.rel != "conj":
                yield from self._symbols(dependent)

    def _symbol(self, node: Node) -> str:
        if node.slot is not None:
            return "VALUE" if node.slot else "NAME"
        if node.pos in _KEPT_AS_LEMMAS:
            return f"{node.lemma}+NEG" if node.feats.Polarity == "Neg" else node.lemma
        return "ATTR" if node.lemma.lower() in self._attribute_words else node.pos


def lexeme_tally(entries: Iterable[Entry]) -> Tally:
    """Each lemma with the number of entries that use it, most used first."""
    return Counter(lemma for entry in entries for lemma in lemmas_of(entry)).most_common()


def adjectival_phrases(
    entries: Iterable[Entry], ontology: Ontology, language: Language
) -> dict[str, dict[int, Tally]]:
    """For each relation and rating, the adjectival phrases by their number of occurrences."""
    found: dict[str, dict[int, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for entry in entries:
        rated = rated_facts(entry, ontology)
        # In a negated or many-fact entry, a phrase alone does not stand for the rating.
        if len(rated) == 1 and not any(node.feats.Polarity == "Neg" for node in entry.tree.walk()):
            relation, rating = rated[0]
            for phrase in _adjectivals(entry.tree):
                bare = phrase._replace(rel="pred", feats=phrase.feats.but(Case=None, Commas=None))
                found[relation][rating][language.realize(bare)] += entry.count
    return {
        relation: {rating: tally.most_common() for rating, tally in sorted(by_rating.items())}
        for relation, by_rating in found.items()
    }


def _is_adjectival(node: Node) -> bool:
    if node.pos == "CCONJ":
        return all(_is_adjectival(conjunct) for conjunct in node.right if conjunct.rel == "conj")
    return node.pos == "ADJ" and node.slot is None


def _adjectivals(node: Node) -> Iterator[Node]:
    if not _is_adjectival(node):
        for dependent in node.dependents:
            yield from _adjectivals(dependent)
    elif all(part.slot is None for part in node.walk()):
        yield node
