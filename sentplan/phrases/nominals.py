"""Noun phrases, modifiers and lists."""

from __future__ import annotations

from collections.abc import Collection
from typing import Literal, TypeAlias

from sentplan.errors import TreeError, suggest
from sentplan.meaning import Ordinal, Value
from sentplan.meaning.values import Number
from sentplan.tree import NO_FEATURES, Node, features
from sentplan.tree.node import make_node, with_rel

Phrase: TypeAlias = "Node | Value"
Degree: TypeAlias = Literal["Cmp", "Sup"]
Gender: TypeAlias = Literal["Masc", "Fem", "Neut"]

FREE = "dep"
"""The relation of a phrase that has no role yet."""

GAP = Node("", "PRON", FREE, features(PronType="Rel"))
"""Stands for the noun inside its relative clause."""

_PLURAL = features(Number="Plur")
_SINGULAR = features(Number="Sing")
_ASKING = features(PronType="Int")
_FREE_ADVERB = features(Place="Any")
_PLACES = {"first": None, "middle": features(Place="Mid"), "last": NO_FEATURES}


def noun(
    head: str,
    *modifiers: Phrase,
    det: str | Node | None = None,
    plural: bool | None = None,
    count: Phrase | None = None,
    ordinal: Number | None = None,
    words: bool = False,
    owner: Phrase | None = None,
) -> Node:
    """A common noun. A modifier that is a string is an adjective.

    With no `plural`, the number follows from the word as typed, its count and its place; False
    insists on the singular, even of a mass noun ("a coffee"). `words` spells out the
    `count` and the `ordinal`.
    """
    left: list[Node] = []
    right: list[Node] = []
    if det is not None:
        left.append(word(det, "DET", "det") if isinstance(det, str) else placed(det, "det"))
    if owner is not None:
        left.append(placed(owner, "nmod:poss"))
    if ordinal is not None:
        left.append(_numeral(Ordinal(ordinal), "nummod:ord", words))
    if count is not None:
        left.append(_numeral(count, "nummod", words))
    if modifiers:
        _add_modifiers(modifiers, left, right)
    feats = NO_FEATURES if plural is None else _PLURAL if plural else _SINGULAR
    return make_node((checked(head), "NOUN", FREE, feats, tuple(left), tuple(right), None, 0))


def name(
    text: str,
    *modifiers: Phrase,
    det: str | None = None,
    plural: bool = False,
    gender: Gender | None = None,
) -> Node:
    """A proper name, kept as typed unless its language declines it.

    With `plural` its verb is plural: "The Alps are".
    """
    check_choice("gender", gender, ("Masc", "Fem", "Neut"))
    feats = features(Count="Plur" if plural else None, Gender=gender)
    return noun(text, *modifiers, det=det)._replace(pos="PROPN", feats=feats)


def pronoun(
    person: Literal[1, 2, 3] | None = None,
    *,
    plural: bool = False,
    gender: Gender | None = None,
    possessive: bool = False,
    reflexive: bool = False,
) -> Node:
    """A personal pronoun. Its case comes from where it is put.

    With no `person` it is of the third, but a reflexive then agrees with its subject.
    """
    check_choice("person", person, (1, 2, 3))
    check_choice("gender", gender, ("Masc", "Fem", "Neut"))
    agrees = reflexive and not (person or plural or gender)
    feats = features(
        PronType="Prs",
        Person=None if agrees else str(person or 3),
        Number=None if agrees else "Plur" if plural else "Sing",
        Gender=gender,
        Poss="Yes" if possessive else None,
        Reflex="Yes" if reflexive else None,
    )
    return Node("", "PRON", FREE, feats)


def wh(text: str) -> Node:
    """A question word: a subject, a complement, or the `det` of a noun. It makes a question."""
    return make_node((checked(text), "PRON", FREE, _ASKING, (), (), None, 0))


def adjective(head: str, *modifiers: Phrase, degree: Degree | None = None) -> Node:
    """A modifier that is a string is an adverb; a `pp` or a clause follows the adjective."""
    if not modifiers and degree is None:
        return word(head, "ADJ", FREE)
    check_choice("degree", degree, ("Cmp", "Sup"))
    left: list[Node] = []
    right: list[Node] = []
    for modifier in modifiers:
        if isinstance(modifier, str):
            left.append(word(modifier, "ADV", "advmod"))
        elif isinstance(modifier, Node) and (modifier.pos == "ADV" or modifier.feats == _ASKING):
            left.append(placed(modifier, "advmod"))
        elif isinstance(modifier, Node) and modifier.rel not in (FREE, "root"):
            right.append(modifier)
        else:
            right.append(placed(modifier, "obl"))
    feats = features(Degree=degree)
    return make_node((checked(head), "ADJ", FREE, feats, tuple(left), tuple(right), None, 0))


def adverb(
    head: str,
    *modifiers: Phrase,
    degree: Degree | None = None,
    place: Literal["first", "middle", "last"] | None = None,
) -> Node:
    """An adverb. With no `place` in the clause, it takes its usual one."""
    check_choice("place", place, _PLACES)
    phrase = adjective(head, *modifiers, degree=degree)._replace(pos="ADV")
    if place == "first":
        return fronted(phrase._replace(rel="advmod"))
    where = _FREE_ADVERB if place is None else _PLACES[place] or NO_FEATURES
    return phrase._replace(rel="advmod", feats=phrase.feats.overlaid(where))


def pp(preposition: str, phrase: Phrase, *, first: bool = False) -> Node:
    """A prepositional phrase. With `first` it opens its clause."""
    lemma, pos, _, feats, left, right, slot, says = placed(phrase, "obl")
    left = (word(preposition, "ADP", "case"), *left)
    node = make_node((lemma, pos, "obl", feats, left, right, slot, says))
    return fronted(node) if first else node


def apposition(phrase: Phrase) -> Node:
    """A modifier that renames its noun, between commas."""
    return placed(phrase, "appos").with_features(Commas="Yes")


def joined(conjunction: str, *items: Phrase, first: str | None = None) -> Node:
    """Phrases, verbs or clauses as a list. `first` is a word such as "both" or "neither"."""
    if not items:
        raise TreeError("There is nothing to join. Give one phrase or more after the conjunction.")
    head = items[0]
    if len(items) == 1:
        return head if isinstance(head, Node) else placed(head, FREE)
    rel, feats = FREE, NO_FEATURES
    if isinstance(head, Node):
        rel = head.rel
        if all(isinstance(item, Node) and item.feats.Question for item in items):
            feats = features(Question="Yes")
    left = () if first is None else (word(first, "CCONJ", "cc:preconj"),)
    right = tuple([placed(item, "conj") for item in items])
    return make_node((checked(conjunction), "CCONJ", rel, feats, left, right, None, 0))


def value(content: Value, *, det: str | None = None, words: bool = False) -> Node:
    """A value as it would fill a slot: a date, money, a list, or a string with its own article."""
    from sentplan.realization.literals import write_literal

    feats = features(Literal="Yes", NumForm="Word" if words else None)
    left = () if det is None else (word(det, "DET", "det"),)
    return Node(write_literal(content), "NOUN", FREE, feats, left)


def placed(phrase: Phrase, rel: str) -> Node:
    """The phrase in a role."""
    if isinstance(phrase, Node):
        return with_rel(phrase, rel)
    if isinstance(phrase, str):
        # The grammar tells whether it is a name, a pronoun or a noun.
        return word(phrase, "X", rel)
    return value(phrase)._replace(rel=rel)


def fronted(phrase: Node) -> Node:
    return phrase.with_features(Commas="Yes", Place="Front")


def word(text: str, pos: str, rel: str) -> Node:
    return make_node((checked(text), pos, rel, NO_FEATURES, (), (), None, 0))


def checked(text: str) -> str:
    if not isinstance(text, str) or not text.strip():
        raise TreeError(f"A word is needed here, not {text!r}. Give a string that is not empty.")
    return text


def check_choice(option: str, given: object, choices: Collection[object]) -> None:
    if given is not None and given not in choices:
        raise TreeError(f"{option} cannot be {given!r}. {suggest(str(given), map(str, choices))}")


def leading(node: Node) -> Node:
    """The phrase itself, or the first of a list: it shows what kind the whole is."""
    while node.pos == "CCONJ" and node.right:
        node = node.right[0]
    return node


def _numeral(number: Phrase, rel: str, in_words: bool) -> Node:
    if type(number) is int and not in_words and abs(number) < 1000:
        return word(str(number), "NUM", rel)
    node = number if isinstance(number, Node) else value(number, words=in_words)
    return node._replace(rel=rel, pos="CCONJ" if node.pos == "CCONJ" else "NUM")


def _add_modifiers(modifiers: tuple[Phrase, ...], left: list[Node], right: list[Node]) -> None:
    compounds = []
    for modifier in modifiers:
        if isinstance(modifier, str):
            left.append(word(modifier, "ADJ", "amod"))
        elif not isinstance(modifier, Node):
            left.append(placed(modifier, "amod"))
        elif modifier.rel == "obl":
            right.append(placed(modifier, "nmod"))
        elif modifier.rel != FREE:
            right.append(modifier)
        elif leading(modifier).pos in ("NOUN", "PROPN"):
            compounds.append(placed(modifier, "compound"))
        elif modifier.pos == "ADJ" and modifier.right:
            right.append(placed(modifier, "amod"))  # a room cheaper than ours
        else:
            left.append(placed(modifier, "amod"))
    left += compounds
