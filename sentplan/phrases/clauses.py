"""Clauses, and clauses inside other phrases."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal, TypeAlias

from sentplan.errors import TreeError
from sentplan.phrases.nominals import (
    FREE,
    Phrase,
    check_choice,
    checked,
    fronted,
    leading,
    placed,
    word,
)
from sentplan.tree import MAX_DEPTH, Features, Node, features
from sentplan.tree.node import make_node, too_deep

Tense: TypeAlias = Literal["Pres", "Past", "Fut"]
Mood: TypeAlias = Literal["Ind", "Imp", "Cnd", "Sub"]

# The grammar supplies the words of these.
_MARKER = Node("", "SCONJ", "mark")
_AGENT_MARKER = Node("", "ADP", "case")
_EXPLETIVE = Node("", "PRON", "expl")


def clause(
    subject: Phrase | None,
    head: str | Node,
    *complements: Phrase,
    tense: Tense = "Pres",
    mood: Mood = "Ind",
    perfect: bool = False,
    progressive: bool = False,
    passive: bool = False,
    modal: str | None = None,
    negated: bool = False,
    question: bool = False,
) -> Node:
    """A subject, a verb, and what follows the verb, in order.

    `head` is a verb as typed, a `verb` phrase, or several `joined`. With `passive`, give the
    roles as in the active: the first object becomes the subject, and `subject` may be None.
    """
    first: list[Node] = []
    middle: list[Node] = []
    right: list[Node] = []
    for phrase in complements:
        node = _complement(phrase)
        place = node.feats.Place
        (right if place is None else first if place == "Front" else middle).append(node)
    if passive and (subject is not None or right):
        subject = _passivize(subject, right)
    if subject is not None:
        first.append(placed(subject, "nsubj"))
    for node in first + right:
        question = question or _asks(node)
    feats = _verb_features(tense, mood, perfect, progressive, passive, modal, negated, question)
    left = (*first, *middle)
    if not isinstance(head, Node):
        return make_node((checked(head), "VERB", "root", feats, left, tuple(right), None, 0))
    if leading(head).pos not in ("VERB", "X"):
        raise TreeError(f"{head.lemma!r} is no verb. Give a string, a verb(), or verbs joined().")
    head = _as_verbs(head)
    return head._replace(
        rel="root",
        feats=head.feats.overlaid(feats),
        left=left + head.left,
        right=(*head.right, *right),
    )


def verb(
    head: str,
    *complements: Phrase,
    tense: Tense = "Pres",
    perfect: bool = False,
    progressive: bool = False,
    passive: bool = False,
    modal: str | None = None,
    negated: bool = False,
) -> Node:
    """A verb phrase, to be `joined` with others under one subject."""
    feats = _verb_features(tense, "Ind", perfect, progressive, passive, modal, negated, False)
    return clause(None, head, *complements)._replace(rel=FREE, feats=feats)


def existential(statement: Node) -> Node:
    """A clause with its subject after the verb: "There are 4 tables"."""
    subject = statement.dependent("nsubj")
    if subject is None:
        raise TreeError("An existential clause needs a subject. Give one to clause().")
    left = tuple([_EXPLETIVE if node is subject else node for node in statement.left])
    if statement.right and statement.right[0].rel == "xcomp":
        # There seem to be delays in town.
        lower, *others = statement.right
        right = (lower._replace(right=()), subject, *lower.right, *others)
        return statement._replace(left=left, right=right)
    return statement._replace(left=left, right=(subject, *statement.right))


def tag_question(statement: Node) -> Node:
    """A statement that asks for agreement: "It is open, isn't it?"."""
    has_subject = any(node.rel in ("nsubj", "expl") for node in statement.left)
    if statement.pos != "VERB" or not (has_subject or statement.feats.Mood == "Imp"):
        raise TreeError("A tag question needs one verb and its subject. Give a simple clause().")
    return statement.with_features(Question="Tag")


def exclamation(phrase: Node) -> Node:
    """Any phrase as a sentence that ends in an exclamation mark."""
    return phrase._replace(rel="root", right=(*phrase.right, word("!", "PUNCT", "punct")))


def relative(statement: Node, *, restrictive: bool = True) -> Node:
    """A modifier for a noun, from a clause in which `GAP` stands for that noun."""
    return placed(statement, "acl:relcl").with_features(Commas=None if restrictive else "Yes")


def complement(statement: Node, marker: str | None = None) -> Node:
    """A clause as an object: "that it is open", "where it is", or after a marker: "whether"."""
    node = placed(statement, "ccomp").with_features(Question=None)
    if marker is None and any(map(_asks, node.dependents)):
        return node
    return _marked(node, _MARKER if marker is None else word(marker, "SCONJ", "mark"))


def subordinate(marker: str, statement: Node, *, first: bool = False) -> Node:
    """An adverbial clause: "because it is cheap". With `first` it opens the main clause."""
    node = _marked(placed(statement, "advcl"), word(marker, "SCONJ", "mark"))
    return fronted(node) if first else node


def infinitive(head: str | Node, *complements: Phrase, bare: bool = False) -> Node:
    """ "to book a table". For "to be confirmed", give a `verb` with the options.

    A `bare` one has no marker: "let us go".
    """
    node = _nonfinite(head, complements, "xcomp", "Inf")
    return node if bare else _marked(node, _MARKER)


def gerund(head: str | Node, *complements: Phrase) -> Node:
    """A verb as a noun phrase: "booking a table"."""
    return _nonfinite(head, complements, FREE, "Ger")


def participle(head: str | Node, *complements: Phrase) -> Node:
    """A modifier for a noun: "serving lunch", or from a passive `verb`, "built in 1900"."""
    return _nonfinite(head, complements, "acl", "Part")


@lru_cache(maxsize=1024)
def _verb_features(
    tense: str,
    mood: str,
    perfect: bool,
    progressive: bool,
    passive: bool,
    modal: str | None,
    negated: bool,
    question: bool,
) -> Features:
    check_choice("tense", tense, ("Pres", "Past", "Fut"))
    check_choice("mood", mood, ("Ind", "Imp", "Cnd", "Sub"))
    return features(
        Tense=None if tense == "Pres" else tense,
        Mood=None if mood == "Ind" else mood,
        Perfect="Yes" if perfect else None,
        Aspect="Prog" if progressive else None,
        Voice="Pass" if passive else None,
        Modal=modal and checked(modal),
        Polarity="Neg" if negated else None,
        Question="Yes" if question else None,
    )


def _complement(phrase: Phrase) -> Node:
    if not isinstance(phrase, Node):
        return placed(phrase, "obj")
    if phrase.rel == "root":
        return complement(phrase)
    if phrase.rel != FREE:
        return phrase
    return placed(phrase, "pred" if leading(phrase).pos == "ADJ" else "obj")


def _passivize(agent: Phrase | None, complements: list[Node]) -> Phrase | None:
    """Returns the new subject. With no object, the subject is taken to be the patient already."""
    place = next((place for place, node in enumerate(complements) if node.rel == "obj"), None)
    if place is None:
        return agent
    patient = complements.pop(place)
    if agent is not None:
        by = placed(agent, "obl:agent")
        after = sum(node.rel in ("obj", "pred") for node in complements)
        complements.insert(after, by._replace(left=(_AGENT_MARKER, *by.left)))
    return patient


def _asks(node: Node, depth: int = 1) -> bool:
    """Whether a phrase holds a question word that belongs to the clause above it."""
    if node.feats.PronType == "Int":
        return True
    if depth > MAX_DEPTH:
        raise too_deep()
    inside = node.right if node.rel == "xcomp" else () if node.pos == "VERB" else node.left
    for dependent in inside:
        if (dependent.feats or dependent.left) and _asks(dependent, depth + 1):
            return True
    return False


def _as_verbs(head: Node, depth: int = 1) -> Node:
    """In `joined("and", "cook", "deliver")`, the strings turn out to be verbs."""
    if head.pos != "CCONJ":
        return head._replace(pos="VERB")
    if depth > MAX_DEPTH:
        raise too_deep()
    verbs = [_as_verbs(node, depth + 1) if node.rel == "conj" else node for node in head.right]
    return head._replace(right=tuple(verbs))


def _marked(node: Node, marker: Node) -> Node:
    lemma, pos, rel, feats, left, right, slot, says = node
    return make_node((lemma, pos, rel, feats, (marker, *left), right, slot, says))


def _nonfinite(head: str | Node, complements: tuple[Phrase, ...], rel: str, form: str) -> Node:
    node = clause(None, head, *complements)
    return node._replace(rel=rel, feats=node.feats.but(VerbForm=form, Question=None))
