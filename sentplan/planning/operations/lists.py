"""Operations that say once what two clauses share: a subject, a verb, an adjective."""

from __future__ import annotations

from sentplan.meaning import DONT_CARE
from sentplan.planning.frontier import (
    EQUIPPED,
    NO_NOUN,
    REDUCED,
    Frontier,
)
from sentplan.planning.operations.verdicts import (
    CLOSED_ROLES,
    PLAIN,
    Faults,
    Verdict,
    is_list,
    is_verdict,
)
from sentplan.planning.options import Option
from sentplan.planning.wordings import Wording

MOST_PREDICATES = 3
MOST_MEMBERS = 4

_LISTING_ROLES = ("predicate", "with", "trailing_with", "relative", "participle", "gerund")


def share_subject(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso serves Thai food and has a garden."""
    if frontier.subject != option.subject or frontier.role in CLOSED_ROLES:
        return None
    if frontier.describing:
        return (
            ("and", _list_faults(frontier, last, option)) if frontier.role == "relative" else None
        )
    if (frontier.depth and frontier.noun > NO_NOUN and frontier.role != "predicate") or (
        last.first.is_frame and option.first.cue != "pairing"
    ):
        return None
    if frontier.predicates >= MOST_PREDICATES or _is_neither(last):
        return None
    if contrast or _is_denied_offer(frontier, last, option):
        return None if frontier.turned else ("but", _verb_faults(last, option))
    if last.wording.negated and not option.wording.negated:
        return None  # "does not serve wine and allow dogs"
    return "and", _list_faults(frontier, last, option)


def merge(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso has superb food and friendly service."""
    if not _can_list(frontier, last, option):
        return None
    old, new = last.wording, option.wording
    if (
        frontier.role == "preposition"
        and not last.last.literal == option.first.literal == DONT_CARE
    ):
        return None
    if new.is_generic or old.is_generic:
        return None  # "is a cafe and a restaurant"
    if not old.is_possession and last.last.is_rating != option.first.is_rating:
        return None  # "offers seafood and poor value"
    if new.focus.rel == "obl" and last.last.relation != option.first.relation:
        return None  # "was born in London and 1815"
    if contrast:
        is_weighed = bool(last.stance) or last.last.is_rating or option.first.cue == "contrast"
        is_free = is_weighed and not (frontier.turned or new.negative) and frontier.run <= 2
        return ("but", ()) if is_free else None
    is_modified = _has_adjective(old) or (old.focus.slot is not None and last.last.is_phrase)
    if frontier.factored or ((is_modified or old.focus.right) and _is_bare(new)):
        return None  # "good food and parking", "a view of Soho and parking"
    if len(last.last.slots) > 1 or len(option.last.slots) > 1:
        return None  # "a pool and a spa, good food and good service"
    faults: Faults = ("and_and",) if is_list(last) or is_list(option) else ()
    if old.focus.right:
        faults += ("distant",)
    if option.stance < 0 and not is_verdict(last):
        faults += ("unrelated",)  # "has a pool and terrible rooms"
    return ("or" if new.negated else "and"), faults


def shared_modifier(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso has superb food and decor."""
    if option.wording.modifier_key != last.wording.modifier_key or contrast:
        return None
    if not _can_list(frontier, last, option) or not (frontier.run == 1 or frontier.factored):
        return None
    if frontier.run == 1 and last.wording.focus.feats.Definite:
        return None  # "a cozy atmosphere and food"
    return ("and", ("and_and",)) if last.wording.coordinated else ("and", ())


def share_predicate(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """The food and service are superb."""
    if option.wording.predicate_key != last.wording.predicate_key or contrast:
        return None
    is_open = frontier.role == "predicate" and not frontier.depth and frontier.run < MOST_MEMBERS
    if not is_open or option.subject != last.subject:
        return None
    return "and", ("and_and",) * (frontier.clauses > 1 and not frontier.turned)


def stack(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Ada was born in London in 1815."""
    old, new = last.wording, option.wording
    if (
        contrast
        or frontier.run > 1
        or option.subject != last.subject
        or frontier.role not in _LISTING_ROLES
    ):
        return None
    if last.last.relation == option.first.relation:
        return None
    if new.is_preposition and new.is_placed:
        is_place = old.is_placed and old.is_located
        is_new = new.preposition != old.preposition and new.preposition not in frontier.prepositions
        is_free = frontier.role != "with" and len(frontier.prepositions) < 2
        return PLAIN if is_place and is_new and is_free else None
    if new.stack_key is None or new.stack_key != old.stack_key or not new.adjuncts:
        return None
    relations = {node.rel for node in old.tree.dependents}
    if not all(node.pos == "PRON" and node.rel in relations for node in new.core - old.core):
        return None
    if new.preposition is None or new.preposition != old.preposition:
        return PLAIN
    # "Born in London in 1815", but not "led by Smith by the mayor".
    return PLAIN if option.first.is_number and not last.last.is_number else None


def _can_list(frontier: Frontier, last: Option, option: Option) -> bool:
    return (
        option.wording.merge_key == last.wording.merge_key
        and option.subject == last.subject
        and (frontier.role in _LISTING_ROLES or frontier.role == "preposition")
        and frontier.run < MOST_MEMBERS
        and frontier.step is not None
        and frontier.step.operation != "stack"
        and not _is_neither(last)
    )


def _list_faults(frontier: Frontier, last: Option, option: Option) -> Faults:
    faults = _verb_faults(last, option) if frontier.role in ("predicate", "relative") else ()
    faults *= frontier.predicates
    if option.wording.verb in frontier.verbs[:-1]:
        faults += ("same_auxiliary",)  # "has a pool, is in Soho and has a spa"
    if option.first.is_frame and option.first.slots:
        faults += ("heavy",)  # "is better than Luna and is cheaper than Luna"
    if frontier.run > 1 or is_list(last):
        faults += ("and_and",)
    if option.wording.tree.pos == "CCONJ":
        faults += ("and_and",)
    if frontier.clauses > 1 and not frontier.turned:
        faults += ("and_and",)
    if frontier.turned and not frontier.subordinate and frontier.load > 2:
        faults += ("heavy",)
    if frontier.noun in (REDUCED, EQUIPPED):
        faults += ("heavy",)
    return faults + ("crowded",) * (frontier.predicates - 1)


def _verb_faults(last: Option, option: Option) -> Faults:
    old, new = last.wording, option.wording
    if old.verb != new.verb:
        return ()
    is_full = old.merge_key == new.merge_key or (old.is_possession and new.is_possession)
    return ("same_verb",) if is_full else ("same_auxiliary",)


def _is_denied_offer(frontier: Frontier, last: Option, option: Option) -> bool:
    """An offer, and then its opposite: "allows dogs but does not serve lunch"."""
    old = last.wording
    is_offer = (old.is_activity or old.is_possession) and old.focus.rel == "obj"
    is_offer = is_offer and not last.last.is_number
    is_plain = not (last.wording.negative or last.last.is_rating) and frontier.stance >= 0
    return option.wording.negated and option.stance < 0 and is_offer and is_plain


def _is_neither(option: Option) -> bool:
    return len(option.subject) > 1 and option.wording.negated


def _has_adjective(wording: Wording) -> bool:
    return any(node.rel in ("amod", "compound", "advmod") for node in wording.focus.left)


def _is_bare(wording: Wording) -> bool:
    focus = wording.focus
    return not focus.feats.Definite and all(node.rel == "case" for node in focus.left)
