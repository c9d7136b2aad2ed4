"""The operation that joins whole clauses by a cue word."""

from __future__ import annotations

from sentplan.planning.frontier import (
    BARE,
    RELATIVE,
    Frontier,
)
from sentplan.planning.operations.verdicts import (
    Faults,
    Verdict,
    is_list,
    is_verdict,
)
from sentplan.planning.options import Option

MOST_CLAUSES = 3


def conjoin(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """The food is superb, but the service is slow."""
    cue = option.first.cue
    if frontier.clauses >= MOST_CLAUSES or frontier.describing or not last.wording.is_statement:
        return None
    faults: Faults = ("nested",) if frontier.depth else ()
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
    if option.subject != frontier.topic and option.first.relation == last.last.relation:
        return _side_by_side(frontier, last, option, contrast, faults)
    is_same_subject = option.subject == frontier.subject and option.wording.is_predicate
    if contrast:
        return None if frontier.turned else ("but", faults + ("same_subject",) * is_same_subject)
    if option.subject != frontier.topic:
        if option.subject[0] not in frontier.rivals or frontier.turned:
            return None
        faults += ("topic_shift",)
    elif is_same_subject:
        faults += ("same_subject",) * (1 if frontier.noun > BARE else 3)
    return "and", faults + _clause_faults(frontier, last, option)


def _side_by_side(
    frontier: Frontier, last: Option, option: Option, contrast: bool, faults: Faults
) -> Verdict:
    """One attribute of two entities. "While" needs values that differ, and "but" opposite ones."""
    if frontier.turned:
        return None
    if contrast:
        return "but", faults
    is_alike = option.first.cue == "series" or option.first.value == last.last.value
    return ("and" if is_alike else "while"), faults


def _clause_faults(frontier: Frontier, last: Option, option: Option) -> Faults:
    has_list = frontier.run > 1 or frontier.predicates > 1 or is_list(last)
    return (
        ("unrelated",) * (is_verdict(option) != is_verdict(last))
        + ("topic_shift",) * (option.wording.place == "absent" and not option.wording.has_attribute)
        + ("topic_shift",) * (option.wording.is_personal != last.wording.is_personal)
        + ("and_and",) * (has_list or frontier.noun == RELATIVE)
        + ("and_and",) * (option.wording.tree.pos == "CCONJ")
        + ("crowded",) * (frontier.clauses > 1)
        + ("heavy",) * (frontier.turned and frontier.load > 2)
    )
