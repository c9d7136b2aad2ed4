"""Trees that the author gives, and the words that say a fact where the author marks none."""

from __future__ import annotations

from collections.abc import Collection
from functools import reduce
from operator import or_

from sentplan.errors import LexiconError
from sentplan.meaning import Fact, Slot
from sentplan.mining.examples.markup import Example
from sentplan.mining.extraction import Extracted, ExtractionError, check_spelling
from sentplan.realization import Language
from sentplan.tree import Node, features, read_brackets

_CONTENT_POS = ("NOUN", "PROPN", "ADJ", "ADV", "NUM", "VERB", "INTJ", "X")


def given_tree(example: Example, brackets: str, grammar: Language) -> Extracted:
    tree = read_brackets(brackets)
    samples = {span.slot: span.base for span in example.spans if span.slot is not None}
    slots = {node.slot for node in tree.walk() if node.slot is not None}
    if slots != set(samples):
        wanted = ", ".join(f"${slot} for {word!r}" for slot, word in sorted(samples.items()))
        raise LexiconError(f"The tree's slots are not the text's. It needs {wanted or 'none'}.")
    values = tuple(samples.get(slot, "") for slot in range(max(slots, default=-1) + 1))
    check_spelling(example.text, tree, values, grammar)
    return Extracted(tree, values)


def fixed_tree(example: Example) -> Extracted:
    """Canned text as one word, which no rule changes."""
    if any(span.slot is not None for span in example.spans):
        raise LexiconError("A fixed example cannot have slots. Give it a `tree` instead.")
    asks = "Yes" if example.text.endswith("?") else None
    words = example.text.removesuffix("?").removesuffix(".")
    return Extracted(Node(words, "INTJ", feats=features(Fixed="Yes", Question=asks)), ())


def with_says(tree: Node, facts: tuple[Fact, ...], entity_words: Collection[str]) -> Node:
    """The tree with words for each fact that has none: its slot, or else the content words."""
    said = reduce(or_, (node.says for node in tree.walk()))
    unsaid = {1 << index: fact for index, fact in enumerate(facts) if not said >> index & 1}
    if sum(not isinstance(fact.value, Slot) for fact in unsaid.values()) > 1:
        raise ExtractionError("It is unclear which words say which value. Mark them with #0, #1.")
    for bit, fact in unsaid.items():
        if isinstance(fact.value, Slot):
            chosen = [node for node in tree.walk() if node.slot == fact.value.number]
        else:
            chosen = _content_words(tree, entity_words)
        tree = _marked(tree, chosen, bit)
    return tree


def _content_words(tree: Node, entity_words: Collection[str]) -> list[Node]:
    """Not the main verb, which other facts may share, unless nothing else would be left."""
    words = [
        node
        for node in tree.walk()
        if node.pos in _CONTENT_POS
        and node.slot is None
        and not node.says
        and node.lemma not in entity_words
        and (node is not tree or node.pos != "VERB" or node.feats.Polarity == "Neg")
    ]
    negations = [node for node in tree.walk() if node.feats.PronType == "Neg"]
    return [*(words or [tree]), *negations]


def _marked(tree: Node, chosen: list[Node], bit: int) -> Node:
    return tree._replace(
        left=tuple(_marked(node, chosen, bit) for node in tree.left),
        right=tuple(_marked(node, chosen, bit) for node in tree.right),
        says=tree.says | bit if any(tree is node for node in chosen) else tree.says,
    )
