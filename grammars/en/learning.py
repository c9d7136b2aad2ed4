"""What an English sentence from a corpus needs before it can be an entry."""

from __future__ import annotations

from collections.abc import Collection

from sentplan.tree import Node

FEWEST_BESIDE_WRITTEN = 1
"""How often a wording must be seen where the base words the same facts."""

_SUBJECTS = ("nsubj", "expl", "csubj")


def fault(tree: Node, act: str, written: Collection[str] | None) -> str | None:
    """Why the tree would read badly in another text: it is a note, or it says too much."""
    nodes = list(tree.walk())
    if not any(node.says for node in nodes):
        return None
    first = next((node for node in tree.right if node.rel == "conj"), tree)
    has_subject = any(node.rel in _SUBJECTS for node in (*tree.dependents, *first.dependents))
    if not (has_subject or (act != "inform" and first.feats.Mood == "Imp")):
        return "It has no subject."
    is_single = all(node.says <= 1 for node in nodes)
    if act == "request" and is_single and any(node.pos == "CCONJ" for node in nodes):
        return "It asks for more than its one fact."
    if any(node.rel in ("dep", "parataxis") for node in nodes):
        return "It runs two sentences together."
    if any(node.rel in ("nsubj", "obj", "pred") and node.feats.Commas for node in nodes):
        return "A comma parts its verb from the subject or the object."
    return None
