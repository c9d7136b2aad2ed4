"""Finding entries by their words, meaning, figures or shape."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from sentplan.errors import InputError, suggest
from sentplan.inspection.describing import lemmas_of, meaning_text, rated_facts
from sentplan.inspection.patterns import Patterns
from sentplan.lexicon import Entry
from sentplan.lexicon.sources import LexiconLike, open_lexicon
from sentplan.tree import Node, read_brackets

SORTS = ("preference", "count", "confidence", "text", "relation", "rating", "pattern")


def search(
    lexicon: LexiconLike,
    *,
    word: str | None = None,
    lemma: str | None = None,
    relation: str | None = None,
    rating: int | None = None,
    pattern: str | None = None,
    tree: str | None = None,
    origin: str | None = None,
    id: str | None = None,
    min_count: int = 0,
    min_confidence: float = 0.0,
    sort: str = "preference",
    reverse: bool = False,
) -> list[Entry]:
    """The entries that pass every given filter. Counts and confidences sort from high to low.

    `tree` is in bracket notation, and matches any part of an entry's tree. In it, `_` is any
    relation or lemma, and `ANY` is any part of speech.
    """
    if sort not in SORTS:
        raise InputError(f"Cannot sort by {sort!r}. {suggest(sort, SORTS)}")
    opened = open_lexicon(lexicon)
    patterns = Patterns(opened.ontology)
    wanted = None if tree is None else read_brackets(tree)
    found = [
        entry
        for entry in opened.find(relation, rating)
        if entry.count >= min_count
        and entry.confidence >= min_confidence
        and origin in (None, entry.origin)
        and (id is None or entry.id.startswith(id))
        and (word is None or word.casefold() in entry.text.casefold())
        and (lemma is None or lemma.lower() in lemmas_of(entry))
        and (pattern is None or patterns.of(entry) == pattern)
        and (wanted is None or any(_matches(wanted, node) for node in entry.tree.walk()))
    ]
    keys: dict[str, Callable[[Entry], Any]] = {
        "count": lambda entry: -entry.count,
        "confidence": lambda entry: -entry.confidence,
        "text": lambda entry: entry.text.casefold(),
        "relation": meaning_text,
        "rating": lambda entry: [rating for _, rating in rated_facts(entry, opened.ontology)],
        "pattern": patterns.of,
    }
    if sort in keys:
        found.sort(key=keys[sort])
    return found[::-1] if reverse else found


def _matches(wanted: Node, node: Node) -> bool:
    return (
        wanted.rel in ("_", node.rel)
        and wanted.pos in ("ANY", node.pos)
        and (wanted.lemma == "_" or (wanted.lemma, wanted.slot) == (node.lemma, node.slot))
        and wanted.feats.table.items() <= node.feats.table.items()
        and _each_matches_another(wanted.dependents, node.dependents)
    )


def _each_matches_another(wanted: Sequence[Node], nodes: Sequence[Node]) -> bool:
    return not wanted or any(
        _matches(wanted[0], node)
        and _each_matches_another(wanted[1:], [*nodes[:index], *nodes[index + 1 :]])
        for index, node in enumerate(nodes)
    )
