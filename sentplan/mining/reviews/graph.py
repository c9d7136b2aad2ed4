"""An ontology as a graph of what has what."""

from __future__ import annotations

import networkx as nx

from sentplan.lexicon.sources import LexiconLike, open_lexicon


def ontology_graph(lexicon: LexiconLike) -> nx.DiGraph[str]:
    """Edges run from the entity to its attributes, and from those to their parts.

    A relation's node has its `kind`, its `words`, its number of `entries`, and whether it is only
    `proposed`.
    """
    opened = open_lexicon(lexicon)
    ontology = opened.ontology
    entity = ontology.entity or opened.name
    root = f"@{entity}" if ontology.get(entity) else entity
    graph: nx.DiGraph[str] = nx.DiGraph(root=root)
    graph.add_node(root, kind="entity", words=ontology.entity_words, proposed=False)
    for relation in ontology:
        graph.add_node(
            relation.name,
            kind=relation.kind,
            words=relation.words,
            entries=len(opened.find(relation.name)),
            proposed=relation.proposed,
        )
        graph.add_edge(relation.parent or root, relation.name)
    return graph
