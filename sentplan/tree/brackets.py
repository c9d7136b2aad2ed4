"""The bracket notation, which prints any tree and reads it back.

    (root serve VERB Tense=Pres (nsubj $0 PROPN) * (obj food NOUN (amod $1 ADJ #0) *))

A bracket holds a relation, a lemma or `$slot`, a part of speech, features, `#facts` that the word
expresses, and dependents. `*` is the word's own place among them; with none, it comes first.
"""

from __future__ import annotations

import re

from sentplan.errors import TreeError
from sentplan.tree.features import NO_FEATURES, read_features
from sentplan.tree.node import MAX_DEPTH, Node, too_deep

_TOKEN = re.compile(r'[()]|"(?:[^"\\]|\\.)*"|[^\s()]+')
_BARE_LEMMA = r'[^\s()"$#*][^\s()"]*'
_SLOT = re.compile(r"\$([0-9]{1,4})")
_SAYS = re.compile(r"#[0-9]{1,4}(?:,[0-9]{1,4})*")
_POS = re.compile(r"[A-Z]+")


def write_brackets(node: Node, depth: int = 1) -> str:
    if depth > MAX_DEPTH:
        raise too_deep()
    parts = [node.rel, _write_lemma(node), node.pos]
    if node.feats:
        parts.append(node.feats)
    if node.says:
        bits = (bit for bit in range(node.says.bit_length()) if node.says >> bit & 1)
        parts.append("#" + ",".join(map(str, bits)))
    if node.left:
        parts += [*(write_brackets(dependent, depth + 1) for dependent in node.left), "*"]
    parts += [write_brackets(dependent, depth + 1) for dependent in node.right]
    return f"({' '.join(parts)})"


def read_brackets(text: str) -> Node:
    tokens = _TOKEN.findall(text)[::-1]
    try:
        tree = _read_node(tokens, 1)
    except IndexError:
        raise TreeError(f"The tree ends too early: {text[-60:]!r}. Close every bracket.") from None
    if tokens:
        raise TreeError(f"{tokens[-1]!r} follows the end of the tree. Check the brackets.")
    return tree


def _write_lemma(node: Node) -> str:
    if node.slot is not None:
        return f"${node.slot}"
    if re.fullmatch(_BARE_LEMMA, node.lemma):
        return node.lemma
    import json

    return json.dumps(node.lemma, ensure_ascii=False)


def _read_node(tokens: list[str], depth: int) -> Node:
    if depth > MAX_DEPTH:
        raise too_deep()
    opening, rel, word, pos = tokens.pop(), tokens.pop(), tokens.pop(), tokens.pop()
    if opening != "(" or rel in "()" or word in "()" or not _POS.fullmatch(pos):
        raise TreeError(
            f"Cannot read a word at '{opening}{rel} {word} {pos}'. "
            "Write (relation lemma POS), as in (obj food NOUN)."
        )
    feats, says = NO_FEATURES, 0
    left: tuple[Node, ...] = ()
    right: list[Node] = []
    while (token := tokens[-1]) != ")":
        if token == "(":
            right.append(_read_node(tokens, depth + 1))
            continue
        tokens.pop()
        if token == "*":
            left, right = (*left, *right), []
        elif _SAYS.fullmatch(token):
            says |= sum({1 << int(bit) for bit in token[1:].split(",")})
        else:
            feats = feats.overlaid(read_features(token))
    tokens.pop()
    if slot := _SLOT.fullmatch(word):
        return Node("", pos, rel, feats, left, tuple(right), int(slot[1]), says)
    return Node(_read_lemma(word), pos, rel, feats, left, tuple(right), None, says)


def _read_lemma(word: str) -> str:
    if not word.startswith('"'):
        return word
    if len(word) > 1 and word.count('"') == 2 and word[-1] == '"' and "\\" not in word:
        return word[1:-1]
    import json  # Only an escape needs it, and a first sentence need not wait for it.

    try:
        return str(json.loads(word))
    except ValueError:
        raise TreeError(f"Cannot read the lemma {word}. Quote it as a JSON string.") from None
