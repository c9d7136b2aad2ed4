"""Aggregation: when each operation may join a wording to the text so far.

A rule gives the operation's cue word and its faults, or nothing where the result would be
ungrammatical, ambiguous or untrue. `assembly` builds the trees.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TypeAlias

from sentplan.meaning import DONT_CARE
from sentplan.planning.frontier import (
    BARE,
    EQUIPPED,
    NO_NOUN,
    PLACED,
    REDUCED,
    RELATIVE,
    Frontier,
    entity_bit,
)
from sentplan.planning.options import Option
from sentplan.planning.repertoire import INFORM
from sentplan.planning.wordings import Wording

Verdict: TypeAlias = tuple[str, tuple[str, ...]] | None
Rule: TypeAlias = Callable[[Frontier, Option, Option, bool], Verdict]
"""(frontier, last option, new option, whether the two contrast)."""

MOST_CLAUSES = 3
MOST_PREDICATES = 3
MOST_MEMBERS = 4
MOST_ADJECTIVES = 3
MOST_DEPTH = 2

_PLAIN: Verdict = ("", ())
_CLOSED_ROLES = ("apposition", "trailing_with", "oblique_relative")
_LISTING_ROLES = ("predicate", "with", "trailing_with", "relative", "participle", "gerund")


def contrasts(frontier: Frontier, last: Option, option: Option) -> bool:
    """Good news meets bad, about one entity or about one attribute of two."""
    if option.stance * frontier.stance >= 0 or frontier.describing:
        return False
    if not (last.stance or last.last.is_rating) and frontier.role in ("predicate", "relative"):
        return False  # The news that it would answer has been left behind.
    return option.subject == last.subject or option.first.relation == last.last.relation


def share_subject(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso serves Thai food and has a garden."""
    if frontier.subject != option.subject or frontier.role in _CLOSED_ROLES:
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
    if frontier.factored or (_has_adjective(old) and _is_bare(new)):
        return None  # "good food and parking"
    if len(last.last.slots) > 1 or len(option.last.slots) > 1:
        return None  # "a pool and a spa, good food and good service"
    faults: tuple[str, ...] = ("and_and",) if _is_list(last) or _is_list(option) else ()
    if old.focus.right:
        faults += ("distant",)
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
        return _PLAIN if is_place and is_new and frontier.role != "with" else None
    if new.stack_key is None or new.stack_key != old.stack_key or not new.adjuncts:
        return None
    relations = {node.rel for node in old.tree.dependents}
    if not all(node.pos == "PRON" and node.rel in relations for node in new.core - old.core):
        return None
    if new.preposition is None or new.preposition != old.preposition:
        return _PLAIN
    # "Born in London in 1815", but not "led by Smith by the mayor".
    return _PLAIN if option.first.is_number and not last.last.is_number else None


def head(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """I found no pub."""
    return (
        _PLAIN if frontier.describing and frontier.role == "thing" and _is_class(option) else None
    )


def adjective(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso is a cheap Thai pub."""
    if not _can_modify(frontier, last, option, contrast, PLACED):
        return None
    count = frontier.adjectives + len(option.wording.adjectives)
    if count > MOST_ADJECTIVES or any(point.is_long for point in option.points):
        return None
    is_listed = frontier.role == "adjective" and last.last.relation == option.first.relation
    is_rated = option.first.is_rating or last.last.is_rating
    is_second_verdict = is_rated and bool(frontier.stance and _is_verdict(option)) and not is_listed
    if frontier.describing and any(node.left for node in option.wording.adjectives) and is_rated:
        return "", ("heavy",)  # "no very good pub"
    faults = ("crowded",) * (count == MOST_ADJECTIVES) + ("heavy",) * is_second_verdict
    return ("and" if is_listed else ""), faults


def preposition(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso is a pub near the river."""
    if not _can_modify(frontier, last, option, contrast, PLACED) or len(frontier.prepositions) > 2:
        return None
    is_again = option.wording.preposition in frontier.prepositions
    return "", ("same_preposition",) * is_again + ("heavy",) * (len(frontier.prepositions) > 1)


def participle(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso is a pub located in Soho, or a pub serving Thai food."""
    return _after_noun(frontier) if _can_modify(frontier, last, option, contrast, PLACED) else None


def heavy_adjective(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso is a pub suitable for children, where a grammar allows that."""
    stage = (
        REDUCED if frontier.role == "heavy_adjective" and len(frontier.prepositions) < 3 else PLACED
    )
    return _PLAIN if _can_modify(frontier, last, option, contrast, stage) else None


def with_phrase(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso is a pub with superb food."""
    if not _can_modify(frontier, last, option, contrast, REDUCED):
        return None
    return ("", ("distant",)) if len(frontier.prepositions) > 1 else _after_noun(frontier, REDUCED)


def trailing_with(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso is excellent, with superb food."""
    if frontier.subject != option.subject or frontier.role != "predicate" or frontier.noun:
        return None
    is_alike = (
        last.stance == option.stance != 0 and last.last.is_rating and not last.wording.negative
    )
    return _PLAIN if is_alike and not frontier.depth and not last.first.is_frame else None


def relative(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso is a pub that serves Thai food."""
    if frontier.describing and frontier.role != "relative":
        if frontier.role == "thing" and _is_class(option):
            return None  # "no restaurant that is a pub"
        return "", ("distant",) * (frontier.noun > PLACED)
    if frontier.noun == REDUCED and frontier.role != "heavy_adjective":
        return None  # "a pub serving food that is cheap"
    return (
        _after_noun(frontier) if _can_modify(frontier, last, option, contrast, EQUIPPED) else None
    )


def oblique_relative(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """I found no pub where the food is superb, or whose food is superb."""
    if frontier.describing:
        return "", ("nested",) * 2 * option.wording.is_entity_deep
    is_plain = option.wording.place in ("absent", "owner") and not frontier.depth
    return (
        _after_noun(frontier)
        if is_plain and _can_modify(frontier, last, option, contrast, PLACED)
        else None
    )


def regardless(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """There are 2 pubs, regardless of the area."""
    return _PLAIN if frontier.describing else None


def subject_relative(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso, which serves Thai food, has a garden."""
    is_free = _can_demote(frontier, last, option, contrast) and frontier.noun < RELATIVE
    return _PLAIN if is_free else None


def venue_relative(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso, where the food is superb, has a garden."""
    is_first = frontier.mention == "venue" and frontier.clauses == 1 and last.wording.is_statement
    is_free = not (frontier.has_aside or frontier.turned or frontier.depth)
    return _PLAIN if is_first and is_free and option.subject == last.subject else None


def apposition(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso, a pub in Soho, has a garden."""
    is_noun = frontier.noun > NO_NOUN or (
        last.wording.is_nominal and frontier.run == 1 and not last.last.is_rating
    )
    is_free = is_noun and frontier.noun < RELATIVE and _can_demote(frontier, last, option, contrast)
    return _PLAIN if is_free else None


def opening_participle(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Born in London, Ada was a writer."""
    if not (last.wording.is_passive and frontier.role == "predicate") or frontier.opener:
        return None
    is_whole = frontier.previous is not None and frontier.load == last.size
    return _PLAIN if is_whole and _can_demote(frontier, last, option, contrast, True) else None


def object_clause(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Ada was born in London, which is in England; or London, a city; or London, whose mayor..."""
    if option.subject != (frontier.tail,) or frontier.depth >= MOST_DEPTH or frontier.describing:
        return None
    if contrast or frontier.noun == RELATIVE or frontier.role == "adjective":
        return None
    return ("", ("nested",)) if frontier.depth or frontier.has_aside else _PLAIN


def conjoin(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """The food is superb, but the service is slow."""
    cue = option.first.cue
    if frontier.clauses >= MOST_CLAUSES or frontier.describing or not last.wording.is_statement:
        return None
    faults: tuple[str, ...] = ("nested",) if frontier.depth else ()
    if cue == "pairing":
        is_free = set(option.subject).isdisjoint(last.subject) and not frontier.turned
        return ("while", ()) if is_free else None
    if cue == "support":
        return ("because", ()) if frontier.is_framed and frontier.clauses == 1 else None
    if cue in ("justify", "concession"):
        word = "although" if cue == "concession" else "because"
        return None if frontier.turned else (word, faults)
    if last.wording.act != option.wording.act or (last.first.is_frame and last.size == 1):
        return None
    is_paired = option.subject != frontier.topic and option.first.relation == last.last.relation
    is_alike = cue == "series" or option.first.value == last.last.value
    if is_paired and is_alike and not (contrast or frontier.turned):
        return "and", faults
    if contrast or is_paired:
        if frontier.turned or (is_paired and not contrast and is_alike):
            return None
        if option.subject == frontier.subject and option.wording.is_predicate:
            faults += ("same_subject",)
        return ("while" if is_paired and not contrast else "but"), faults
    if option.subject != frontier.topic:
        if option.subject[0] not in frontier.rivals or frontier.turned:
            return None
        faults += ("topic_shift",)
    elif option.subject == frontier.subject and option.wording.is_predicate:
        faults += ("same_subject",) * (1 if frontier.noun > BARE else 2)
    if _is_verdict(option) != _is_verdict(last) and not is_paired:
        faults += ("unrelated",)
    if option.wording.is_personal != last.wording.is_personal:
        faults += ("topic_shift",)
    if frontier.run > 1 or frontier.predicates > 1 or frontier.noun == RELATIVE or _is_list(last):
        faults += ("and_and",)
    if option.wording.tree.pos == "CCONJ":
        faults += ("and_and",)
    return "and", faults + ("crowded",) * (frontier.clauses > 1)


@lru_cache(maxsize=8192)
def rules_for(wording: Wording, roles: frozenset[str]) -> list[tuple[str, str, Rule]]:
    """The operations that could take this wording in this grammar: feature, name and rule."""
    candidates = _candidates(wording)
    return [(f"op:{name}", name, rule) for name, rule, role in candidates if role in roles]


def _candidates(wording: Wording) -> Iterator[tuple[str, Rule, str]]:
    """(operation, its rule, the role that it needs of the grammar)."""
    if wording.role.startswith(("regardless", "select_dont_care")):
        yield "regardless", regardless, wording.role
        return
    if wording.adjuncts or wording.is_placed:
        yield "stack", stack, "and"
    if not wording.is_statement or wording.has_thing:
        return
    yield "conjoin", conjoin, "and"
    if wording.is_predicate or (wording.place == "absent" and wording.act == INFORM):
        yield "venue_relative", venue_relative, "where"
    if wording.predicate_key is not None:
        yield "share_predicate", share_predicate, "and"
    if not wording.is_predicate:
        needed = {"owner": "whose", "absent": "where"}.get(wording.place, "relative_pronoun")
        if wording.slots.count(0) <= 1:
            yield "oblique_relative", oblique_relative, needed
        if wording.place == "owner":
            yield "object_whose", object_clause, "whose"
        return
    yield "share_subject", share_subject, "and"
    yield "relative", relative, "relative"
    yield "subject_relative", subject_relative, "relative"
    if not wording.is_host or wording.is_generic:
        yield "object_relative", object_clause, "relative"
    yield "apposition", apposition, "apposition"
    yield "opening_participle", opening_participle, "opening_participle"
    forms: tuple[tuple[object, str, Rule, str], ...] = (
        (wording.merge_key, "merge", merge, "and"),
        (wording.modifier_key, "shared_modifier", shared_modifier, "shared_modifier"),
        (wording.is_host, "head", head, "be"),
        (wording.is_nominal, "object_apposition", object_clause, "apposition"),
        (wording.adjectives, "adjective", adjective, "adjective"),
        (wording.is_preposition, "preposition", preposition, "preposition"),
        (wording.is_heavy_adjective, "heavy_adjective", heavy_adjective, "heavy_adjective"),
        (wording.is_passive, "participle", participle, "participle"),
        (wording.is_activity, "gerund", participle, "gerund"),
        (wording.is_possession, "with", with_phrase, "with"),
        (wording.is_possession, "trailing_with", trailing_with, "trailing_with"),
    )
    yield from ((name, rule, role) for has_form, name, rule, role in forms if has_form)


def second_noun(frontier: Frontier, option: Option) -> bool:
    """Whether this calls an entity a restaurant that has been called something else."""
    is_classed = frontier.classed & entity_bit(option.subject)
    return option.wording.is_generic and bool(is_classed or frontier.noun)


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


def _can_modify(
    frontier: Frontier, last: Option, option: Option, contrast: bool, stage: int
) -> bool:
    if not BARE <= frontier.noun <= stage or frontier.subject != option.subject:
        return False
    if frontier.run > 1 and frontier.role != "with":
        return False
    # "A superb pub with awful service" hides a contrast. "A cheap pub" is no verdict.
    return not (contrast and (last.last.is_rating or option.first.cue == "contrast"))


def _can_demote(
    frontier: Frontier, last: Option, option: Option, contrast: bool, any_mention: bool = False
) -> bool:
    return (
        frontier.subject == option.subject
        and frontier.predicates == frontier.clauses == len(option.subject) == 1
        and (frontier.mention in ("name", "name_again") or any_mention)
        and not (frontier.has_aside or frontier.depth or frontier.describing)
        and not (contrast or frontier.turned or last.first.is_frame)
        and frontier.role not in _CLOSED_ROLES
    )


def _after_noun(frontier: Frontier, stage: int = PLACED) -> Verdict:
    """A modifier that follows another could be read as belonging to that one's noun."""
    return "", ("distant",) * max(len(frontier.prepositions), 1) * (frontier.noun >= stage)


def _list_faults(frontier: Frontier, last: Option, option: Option) -> tuple[str, ...]:
    faults = _verb_faults(last, option) if frontier.role in ("predicate", "relative") else ()
    faults *= frontier.predicates
    if frontier.run > 1 or _is_list(last):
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


def _verb_faults(last: Option, option: Option) -> tuple[str, ...]:
    old, new = last.wording, option.wording
    if old.verb != new.verb:
        return ()
    return ("same_verb",) if old.merge_key == new.merge_key else ("same_auxiliary",)


def _is_list(option: Option) -> bool:
    return option.wording.coordinated or len(option.last.slots) > 1


def _is_denied_offer(frontier: Frontier, last: Option, option: Option) -> bool:
    """Something on offer, and then something that is not: "allows dogs but does not serve lunch"."""
    is_offer = last.wording.is_activity or last.wording.is_possession
    is_plain = not (last.wording.negative or last.last.is_rating) and frontier.stance >= 0
    return option.wording.negated and option.stance < 0 and is_offer and is_plain


def _is_class(option: Option) -> bool:
    is_judged = option.first.is_rating or isinstance(option.first.literal, bool)
    return option.wording.is_host and not (option.wording.is_generic or is_judged)


def _is_verdict(option: Option) -> bool:
    return bool(option.stance) or option.first.is_rating


def _is_neither(option: Option) -> bool:
    return len(option.subject) > 1 and option.wording.negated


def _has_adjective(wording: Wording) -> bool:
    return any(node.rel in ("amod", "compound", "advmod") for node in wording.focus.left)


def _is_bare(wording: Wording) -> bool:
    focus = wording.focus
    return not focus.feats.Definite and all(node.rel == "case" for node in focus.left)
