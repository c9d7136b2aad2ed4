"""Operations that reduce a clause to a modifier of a noun or a name."""

from __future__ import annotations

from sentplan.planning.frontier import (
    BARE,
    EQUIPPED,
    NO_NOUN,
    PLACED,
    REDUCED,
    RELATIVE,
    Frontier,
)
from sentplan.planning.operations.verdicts import (
    CLOSED_ROLES,
    PLAIN,
    Verdict,
    is_verdict,
)
from sentplan.planning.options import Option

MOST_ADJECTIVES = 3
MOST_DEPTH = 2


def head(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """I found no pub."""
    return PLAIN if frontier.describing and frontier.role == "thing" and _is_class(option) else None


def adjective(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso is a cheap Thai pub."""
    if not _can_modify(frontier, last, option, contrast, PLACED):
        return None
    count = frontier.adjectives + len(option.wording.adjectives)
    if count > MOST_ADJECTIVES or any(point.is_long for point in option.points):
        return None
    is_listed = frontier.role == "adjective" and last.last.relation == option.first.relation
    is_rated = option.first.is_rating or last.last.is_rating
    is_second_verdict = is_rated and bool(frontier.stance and is_verdict(option)) and not is_listed
    if option.first.is_number and last.last.is_number:
        return "", ("heavy",) * 2  # "1 3-star hotel"
    has_degree = any(node.left for one in (option, last) for node in one.wording.adjectives)
    if has_degree and is_rated and (frontier.describing or frontier.adjectives):
        return "", ("heavy",) * 2  # "no very good pub", "a cheap rather dirty pub"
    faults = ("crowded",) * (count == MOST_ADJECTIVES) + ("heavy",) * is_second_verdict
    return ("and" if is_listed else ""), faults


def preposition(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso is a pub near the river."""
    if not _can_modify(frontier, last, option, contrast, PLACED) or len(frontier.prepositions) > 2:
        return None
    is_again = option.wording.preposition in frontier.prepositions
    return "", ("same_preposition",) * is_again + ("heavy",) * 2 * (len(frontier.prepositions) > 1)


def participle(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso is a pub located in Soho, or a pub serving Thai food."""
    return _after_noun(frontier) if _can_modify(frontier, last, option, contrast, PLACED) else None


def heavy_adjective(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso is a pub suitable for children, where a grammar allows that."""
    stage = (
        REDUCED if frontier.role == "heavy_adjective" and len(frontier.prepositions) < 3 else PLACED
    )
    return PLAIN if _can_modify(frontier, last, option, contrast, stage) else None


def with_phrase(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso is a pub with superb food."""
    if not _can_modify(frontier, last, option, contrast, REDUCED) or frontier.role == "gerund":
        return None
    return ("", ("distant",)) if len(frontier.prepositions) > 1 else _after_noun(frontier, REDUCED)


def trailing_with(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso is excellent, with superb food."""
    if frontier.subject != option.subject or frontier.role != "predicate" or frontier.noun:
        return None
    is_alike = (
        last.stance == option.stance != 0 and last.last.is_rating and not last.wording.negative
    )
    is_simple = frontier.run == frontier.predicates == 1 and not frontier.depth
    return PLAIN if is_alike and is_simple and not last.first.is_frame else None


def relative(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso is a pub that serves Thai food."""
    if frontier.describing and frontier.role != "relative":
        if frontier.role == "thing" and _is_class(option):
            return None  # "no restaurant that is a pub"
        return "", ("distant",) * (frontier.noun > PLACED) + ("heavy",) * (
            frontier.role == "gerund"
        )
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
    return PLAIN if frontier.describing else None


def subject_relative(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso, which serves Thai food, has a garden."""
    is_free = _can_demote(frontier, last, option, contrast) and frontier.noun < RELATIVE
    is_heavy = frontier.run > 1 or option.wording.verb == last.wording.verb
    return ("", ("heavy",) * is_heavy) if is_free else None


def venue_relative(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso, where the food is superb, has a garden."""
    is_first = frontier.mention == "venue" and frontier.clauses == 1 and last.wording.is_statement
    is_free = not (frontier.has_aside or frontier.turned or frontier.depth)
    return PLAIN if is_first and is_free and option.subject == last.subject else None


def apposition(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Orso, a pub in Soho, has a garden."""
    is_noun = frontier.noun > NO_NOUN or (
        last.wording.is_nominal and frontier.run == 1 and not last.last.is_rating
    )
    is_free = is_noun and frontier.noun < RELATIVE and _can_demote(frontier, last, option, contrast)
    return PLAIN if is_free else None


def opening_participle(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Born in London, Ada was a writer."""
    if not (last.wording.is_passive and frontier.role == "predicate") or frontier.opener:
        return None
    is_whole = frontier.load == last.size and not option.wording.negative
    return PLAIN if is_whole and _can_demote(frontier, last, option, contrast, True) else None


def object_clause(frontier: Frontier, last: Option, option: Option, contrast: bool) -> Verdict:
    """Ada was born in London, which is in England; or London, a city; or London, whose mayor..."""
    if option.subject != (frontier.tail,) or frontier.depth >= MOST_DEPTH or frontier.describing:
        return None
    if contrast or frontier.noun == RELATIVE or frontier.role == "adjective":
        return None
    return ("", ("nested",)) if frontier.depth or frontier.has_aside else PLAIN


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
        and frontier.role not in CLOSED_ROLES
    )


def _after_noun(frontier: Frontier, stage: int = PLACED) -> Verdict:
    """A modifier that follows another could be read as belonging to that one's noun."""
    return "", ("distant",) * max(len(frontier.prepositions), 1) * (frontier.noun >= stage)


def _is_class(option: Option) -> bool:
    is_judged = option.first.is_rating or isinstance(option.first.literal, bool)
    return option.wording.is_host and not (option.wording.is_generic or is_judged)
