"""Which phrases commas set off."""

from __future__ import annotations

from sentplan.tree import Node

from .agreement import VERBAL, first_conjunct
from .resources import Resources

_SUBORDINATE = ("acl", "acl:relcl", "advcl", "ccomp", "csubj", "parataxis")


def is_set_off(node: Node, resources: Resources) -> bool:
    """Every finite subordinate clause is, and so is an address: "Dobrý den, pane Nováku"."""
    if node.feats.Commas:
        return node.feats.Commas == "Yes"
    if node.rel == "vocative":
        return True
    if node.rel not in _SUBORDINATE:
        return False
    verb = first_conjunct(node)
    if verb.pos not in VERBAL:
        return False
    return not verb.feats.VerbForm or any(
        child.rel == "mark" or child.lemma in resources.classes["relative"] for child in node.left
    )


def comma_before(conjunction: str, resources: Resources) -> bool:
    """Before "ale" and "neboť", but not before "a" or "nebo"."""
    return conjunction in resources.classes["comma_conjunction"]


def opens_with_link(conjunct: Node) -> bool:
    """A conjunct that brings its own conjunction or dash needs no comma of the list."""
    first = first_conjunct(conjunct) if not conjunct.left else conjunct
    return bool(first.left) and first.left[0].rel in ("cc", "punct")
