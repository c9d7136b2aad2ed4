"""Czech for a relation that no lexicon lists, from its name: "barva", "leží v", "wifi"."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import cast

from sentplan.realization import language
from sentplan.tree import Node, read_brackets

from .rules import Czech
from .shallow import parse

# Stand-ins that could be in any case, so that the name's own words decide.
_ENTITY, _VALUE = "XY", "YZ"


def wordings(words: Sequence[str]) -> list[Node]:
    """Clauses that give slot 1 as the value of the relation with this name."""
    kind = _kind(words)
    if kind == "VERB":
        return [_clause(words, has_value=True)]
    return [_shape("noun", " ".join(words)) if kind == "NOUN" else _shape("label", _quoted(words))]


def counts(words: Sequence[str]) -> list[Node]:
    """Clauses that count what the relation names, if that is one plural noun: "pokoje"."""
    readings = _grammar().analyse(words[0]) if len(words) == 1 else ()
    nouns = [one for one in readings if one.pos == "NOUN" and not one.guessed]
    nominatives = [one for one in nouns if one.feats.Case == "Nom"]
    if not nominatives or any(one.feats.Number != "Plur" for one in nominatives):
        return []
    return [_shape("count", nominatives[0].lemma)]


def affirmations(words: Sequence[str]) -> list[Node]:
    """Clauses that say a yes to the relation with this name."""
    kind, name = _kind(words), " ".join(words)
    if kind == "VERB":
        return [_clause(words, has_value=False)]
    if kind == "NOUN":
        return [_shape("yes_noun", name)]
    if kind == "ADJ":
        return [_shape("yes_adjective", _grammar().analyse(name)[0].lemma)]
    return [_shape("yes_label", _quoted(words))]


def telling_words(words: Sequence[str]) -> list[str]:
    """The words that tell one relation from another."""
    return [word.lower() for word in words]


def dated(tree: Node, is_day: bool) -> Node:
    """A date chooses its own preposition, so the clause serves as it is."""
    return tree


def classifier_of(tree: Node) -> Node | None:
    """None: the realizer itself leaves out a classifier that a value makes needless."""
    return None


def _grammar() -> Czech:
    return cast(Czech, language(Path(__file__).parent))


def _kind(words: Sequence[str]) -> str | None:
    """What the name opens with, or None where it is not known to be Czech."""
    for word in words:
        readings = _grammar().analyse(word)
        known = [one for one in readings if not one.guessed or not word.isascii()]
        is_verb = any(one.pos == "VERB" and one.feats.Mood != "Imp" for one in known)
        if is_verb and not any(one.pos in ("NOUN", "ADJ") for one in known):
            return "VERB"
        nominal = [one.pos for one in known if one.feats.Case == "Nom"]
        if "NOUN" in nominal and ("ADJ" not in nominal or word == words[-1] != words[0]):
            return "NOUN"
        if "ADJ" not in nominal:
            return None
    return "ADJ" if len(words) == 1 else None


def _clause(words: Sequence[str], *, has_value: bool) -> Node:
    text = " ".join([_ENTITY, *words, *[_VALUE] * has_value])
    values = [(0, len(_ENTITY), _ENTITY, True)]
    values += [(len(text) - len(_VALUE), len(text), _VALUE, False)] * has_value
    entity, *others = parse(text, values, _grammar())
    tokens = [
        entity._replace(slot=0),
        *(token._replace(says=int(not has_value)) for token in others),
    ]
    if has_value:
        tokens[-1] = tokens[-1]._replace(slot=1, says=1)
    return _grammar().deepen(tokens)


def _shape(role: str, name: str) -> Node:
    tree = read_brackets(
        next(row[1] for row in _grammar().table("unseen_shapes") if row[0] == role)
    )
    return tree.transform(lambda node: node._replace(lemma=name) if node.lemma == "@" else node)


def _quoted(words: Sequence[str]) -> str:
    return f"„{' '.join(words)}“"
