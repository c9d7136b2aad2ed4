"""Aggregation: when each operation may join a wording to the text so far.

A rule gives the operation's cue word and its faults, or nothing where the result would be
ungrammatical, ambiguous or untrue. `assembly` builds the trees.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from sentplan.planning.operations import clauses, embedding, lists
from sentplan.planning.operations.verdicts import Faults, Rule, contrasts, second_noun
from sentplan.planning.repertoire import INFORM
from sentplan.planning.wordings import Wording

__all__ = ["Faults", "Rule", "contrasts", "rules_for", "second_noun"]


@lru_cache(maxsize=8192)
def rules_for(wording: Wording, roles: frozenset[str]) -> list[tuple[str, str, Rule]]:
    """The operations that could take this wording in this grammar: feature, name and rule."""
    candidates = _candidates(wording)
    return [(f"op:{name}", name, rule) for name, rule, role in candidates if role in roles]


def _candidates(wording: Wording) -> Iterator[tuple[str, Rule, str]]:
    """(operation, its rule, the role that it needs of the grammar)."""
    if wording.role.startswith(("regardless", "select_dont_care")):
        yield "regardless", embedding.regardless, wording.role
        return
    if wording.adjuncts or wording.is_placed:
        yield "stack", lists.stack, "and"
    if not wording.is_statement or wording.has_thing:
        return
    yield "conjoin", clauses.conjoin, "and"
    if wording.is_predicate or (wording.place == "absent" and wording.act == INFORM):
        yield "venue_relative", embedding.venue_relative, "where"
    if wording.predicate_key is not None:
        yield "share_predicate", lists.share_predicate, "and"
    if not wording.is_predicate:
        needed = {"owner": "whose", "absent": "where"}.get(wording.place, "relative_pronoun")
        if wording.slots.count(0) <= 1:
            yield "oblique_relative", embedding.oblique_relative, needed
        if wording.place == "owner":
            yield "object_whose", embedding.object_clause, "whose"
        return
    yield "share_subject", lists.share_subject, "and"
    yield "relative", embedding.relative, "relative"
    yield "subject_relative", embedding.subject_relative, "relative"
    if not wording.is_host or wording.is_generic:
        yield "object_relative", embedding.object_clause, "relative"
    yield "apposition", embedding.apposition, "apposition"
    yield "opening_participle", embedding.opening_participle, "opening_participle"
    forms: tuple[tuple[object, str, Rule, str], ...] = (
        (wording.merge_key, "merge", lists.merge, "and"),
        (wording.modifier_key, "shared_modifier", lists.shared_modifier, "shared_modifier"),
        (wording.is_host, "head", embedding.head, "be"),
        (wording.is_nominal, "object_apposition", embedding.object_clause, "apposition"),
        (wording.adjectives, "adjective", embedding.adjective, "adjective"),
        (wording.is_preposition, "preposition", embedding.preposition, "preposition"),
        (
            wording.is_heavy_adjective,
            "heavy_adjective",
            embedding.heavy_adjective,
            "heavy_adjective",
        ),
        (wording.is_passive, "participle", embedding.participle, "participle"),
        (wording.is_activity, "gerund", embedding.participle, "gerund"),
        (wording.is_possession, "with", embedding.with_phrase, "with"),
        (wording.is_possession, "trailing_with", embedding.trailing_with, "trailing_with"),
    )
    yield from ((name, rule, role) for has_form, name, rule, role in forms if has_form)
