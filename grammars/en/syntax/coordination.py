"""Lists of phrases and of clauses, and what their members share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from sentplan.realization import Writer
from sentplan.tree import Features, Node, features
from sentplan.tree.node import make_node

from ..style import style_of
from ..tables import FUNCTION_WORDS
from ..verb_group import VerbGroup, verb_group
from . import clauses, nominals, phrases, words
from .agreement import SUBJECTS, agreement, conjuncts_of, is_list, subject_of, to_relative
from .fronting import fronted, is_wh
from .tags import pronoun_for

_NOMINAL = ("Case", "Degree", "Number", "Variant")
_VERBAL = ("Aspect", "Modal", "Mood", "Perfect", "Polarity", "Tense", "VerbForm", "Voice")


def write_coordination(node: Node, out: Writer, controller: Features) -> None:
    conjuncts = conjuncts_of(node)
    if _is_verbal(conjuncts[0]):
        _write_clauses(node, conjuncts, out, controller)
    else:
        _write_phrases(node, conjuncts, out, controller)


def _after(node: Node, conjuncts: list[Node]) -> tuple[Node, ...]:
    """What the conjuncts share, and follows them."""
    if len(conjuncts) == len(node.right):
        return ()
    return tuple([dependent for dependent in node.right if dependent.rel != "conj"])


def _only(feats: Features, names: tuple[str, ...]) -> Features:
    return features(**{name: feats.table.get(name) for name in names}) if feats else feats


def _is_verbal(node: Node) -> bool:
    while is_list(node):
        node = conjuncts_of(node)[0]
    return node.pos == "VERB"


def _write_phrases(node: Node, conjuncts: list[Node], out: Writer, controller: Features) -> None:
    """the food and service; a pool and a gym; she and I"""
    feats = node.feats
    shared = _only(feats, _NOMINAL)
    article = feats.Definite
    if article == "Ind" and not any(map(nominals.follows_article, node.left)):
        shared, article = shared.but(Definite=article), None
    if node.left and node.dependent("case"):
        controller = controller.but(Count="Group")  # They are near a pub and a park.
    start = len(out.parts)
    index = nominals.write_left(node, article, out, controller) if node.left or article else 0
    for position, conjunct in enumerate(_listed(node, conjuncts, out, False)):
        lemma, pos, _, own, left, right, slot, says = conjunct
        own = shared.overlaid(own) if shared else own
        phrases.write(
            make_node((lemma, pos, node.rel, own, left, right, slot, says)), out, controller
        )
        if not position and (index or out.gaps):
            nominals.settle_articles(out, start, index, node)
    for dependent in _after(node, conjuncts):
        phrases.write(
            dependent, out, to_relative(node, agreement(node, out, controller), dependent, out)
        )


def _write_clauses(node: Node, conjuncts: list[Node], out: Writer, controller: Features) -> None:
    """The inn serves lunch and allows dogs. Does it serve lunch and allow dogs?"""
    feats, left, right = node.feats, node.left, _after(node, conjuncts)
    if feats.Question or node.rel == "acl:relcl":
        left, right = fronted(node, right, out, controller)
    subject = subject_of(left)
    agrees = clauses.subject_agreement(subject, node, out, controller)
    inverted = feats.Question is not None and subject is not None and not is_wh(subject)
    shared = _only(feats, _VERBAL)
    own = shared.but(Question="Yes") if feats.Question and not subject else shared
    if own:
        conjuncts = [verb._replace(feats=own.overlaid(verb.feats)) for verb in conjuncts]

    groups = _shared_groups(conjuncts, agrees, inverted, out) if inverted or shared else []
    if inverted and not groups:
        _write_separate_questions(node._replace(left=left), conjuncts, out, agrees)
    else:
        _write_shared_start(node, left, groups, inverted, out, controller)
        shares_auxiliaries = bool(shared) and len({group.auxiliaries for group in groups}) == 1
        for position, verb in enumerate(_listed(node, conjuncts, out, True)):
            if groups:
                auxiliaries = "" if position and shares_auxiliaries else groups[position][2]
                rest = VerbGroup("", "", auxiliaries, groups[position].main)
                clauses.write_clause(verb, out, agrees, rest)
            else:
                phrases.write(verb, out, agrees)
    for dependent in right:
        phrases.write(dependent, out, agrees)


def _shared_groups(
    verbs: Sequence[Node], subject: Features, inverted: bool, out: Writer
) -> list[VerbGroup]:
    """Each verb's group, if all open alike, so that the opening is said once."""
    if any(verb.pos != "VERB" or subject_of(verb.left) for verb in verbs):
        return []
    groups = [
        verb_group(verb.lemma, verb.feats, subject, inverted, style_of(out)) for verb in verbs
    ]
    return groups if len({group[:2] for group in groups}) == 1 else []


def _write_shared_start(
    node: Node,
    left: Sequence[Node],
    groups: Sequence[VerbGroup],
    inverted: bool,
    out: Writer,
    controller: Features,
) -> None:
    operator, negation = groups[0][:2] if groups else ("", "")
    says = 0
    for verb, group in zip(conjuncts_of(node) if groups else (), groups, strict=False):
        says |= 0 if group.main else verb.says
    for dependent in left:
        if inverted and dependent.rel in SUBJECTS:
            out.word(operator, says)
            operator = ""
        words.write_or_supply(dependent, node, out, controller)
    if operator:
        out.word(operator, says)
    if negation:
        clauses.write_negation(out, says)


def _write_separate_questions(
    node: Node, verbs: list[Node], out: Writer, subject: Features
) -> None:
    """Is the inn cheap, and does it allow dogs?"""
    named = subject_of(node.left)
    assert named is not None
    again = pronoun_for(named, subject, out)
    questions = [
        verb._replace(
            feats=verb.feats.but(Question="Yes"),
            left=(*((again,) if position else node.left), *verb.left),
        )
        for position, verb in enumerate(verbs)
    ]
    for question in out.listed(questions, node.lemma, last_comma=True, says=node.says):
        phrases.write(question, out, subject)


def _listed(node: Node, conjuncts: list[Node], out: Writer, is_verbal: bool) -> Iterator[Node]:
    if node.feats.Commas in ("Last", "No"):
        last_comma = node.feats.Commas == "Last"
    else:
        last_comma = (len(conjuncts) > 2 and style_of(out).oxford_comma) or (
            is_verbal and needs_comma(node.lemma, conjuncts)
        )
    return out.listed(conjuncts, node.lemma, last_comma=last_comma, says=node.says)


def needs_comma(conjunction: str, verbs: Sequence[Node]) -> bool:
    """The room is small, but the view is superb. It serves soup and cake, and has a garden."""
    if conjunction in FUNCTION_WORDS["comma_conjunction"]:
        return any(map(_has_subject, verbs[1:]))
    return len(verbs) > 1 and _ends_in_list(verbs[-2])


def _has_subject(verb: Node) -> bool:
    if subject_of(verb.left):
        return True
    return is_list(verb) and _has_subject(verb.right[0])


def _ends_in_list(node: Node) -> bool:
    while node.right:
        if node.pos == "CCONJ":
            return True
        node = node.right[-1]
    return False
