"""The skeleton of a constituency tree, projected from a dependency parse."""

from __future__ import annotations

from collections.abc import Sequence

from sentplan.tree.conllu import Token

_PHRASES = {"NOUN": "NP", "PROPN": "NP", "PRON": "NP", "NUM": "NP", "ADJ": "ADJP", "ADV": "ADVP"}
_CLAUSES = ("acl", "advcl", "ccomp", "xcomp", "parataxis")
_PHRASAL = (*_CLAUSES, "nsubj", "obj", "iobj", "obl", "nmod", "conj", "appos")
_DEEPEST = 3


def skeleton(sentence: Sequence[Token]) -> list[str]:
    """The phrases of one sentence without its words: `(S NP (VP PP PP ) )`."""
    children: dict[int, list[Token]] = {}
    for token in sentence:
        children.setdefault(token.head, []).append(token)
    return [label for root in children.get(0, ()) for label in _phrase(root, children, 1)]


def _phrase(head: Token, children: dict[int, list[Token]], depth: int) -> list[str]:
    own = children.get(head.id, [])
    relations = {_relation(child) for child in own}
    subject: list[str] = []
    rest: list[str] = []
    for child in own if depth < _DEEPEST else ():
        if _relation(child) in _PHRASAL:
            side = subject if _relation(child) == "nsubj" else rest
            side += _phrase(child, children, depth + 1)
    label = "PP" if "case" in relations else _PHRASES.get(head.upos, "VP")
    phrase = _bracket(label, rest)
    if "cop" in relations:
        phrase = _bracket("VP", phrase)
    if "nsubj" in relations:
        return _bracket("SBAR" if _relation(head) in _CLAUSES else "S", subject + phrase)
    return phrase


def _bracket(label: str, inside: list[str]) -> list[str]:
    return [f"({label}", *inside, ")"] if inside else [label]


def _relation(token: Token) -> str:
    return token.deprel.partition(":")[0]
