"""Applying a curator's decisions to a lexicon."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sentplan.errors import InputError
from sentplan.files import StrPath, check_writable
from sentplan.inspection.coverage import ratings_of
from sentplan.inspection.curation_file import Addition, Decision, read_curation
from sentplan.inspection.describing import rated_facts
from sentplan.lexicon import Entry, Lexicon
from sentplan.lexicon.sources import LexiconLike, open_lexicon
from sentplan.meaning import Ontology
from sentplan.realization import language


class Curated(NamedTuple):
    lexicon: Lexicon
    applied: tuple[Decision, ...]
    unmatched: tuple[Decision, ...]
    """Decisions on entries that this lexicon does not have."""
    added: tuple[Entry, ...]


def curate(lexicon: LexiconLike, decisions: StrPath, output: StrPath | None = None) -> Curated:
    """Rejected entries are left out. Accepted and added ones are preferred to all others."""
    if output is not None:
        check_writable(output)
    opened, curation = open_lexicon(lexicon), read_curation(decisions)
    by_id = {decision.id: decision for decision in curation.decisions}
    kept = []
    for entry in opened:
        decision = by_id.get(entry.id)
        if decision is None:
            kept.append(entry)
        elif decision.verdict != "reject":
            kept.append(_decided(entry, decision, opened.ontology))
    added = _compile(curation.additions, opened, str(decisions))
    added_trees = {entry.brackets for entry in added}
    entries = [*added, *(entry for entry in kept if entry.brackets not in added_trees)]
    entries.sort(key=lambda entry: not entry.accepted)
    ontology = _accepting(opened.ontology, curation.relations)
    curated = replace(opened, ontology=ontology, entries=tuple(entries))
    if output is not None:
        curated.save(output)
    ids = {entry.id for entry in opened}
    return Curated(
        curated,
        tuple(decision for decision in by_id.values() if decision.id in ids),
        tuple(decision for decision in by_id.values() if decision.id not in ids),
        added,
    )


def _decided(entry: Entry, decision: Decision, ontology: Ontology) -> Entry:
    facts = entry.facts
    if decision.rating is not None:
        rated = dict(rated_facts(entry, ontology))
        if len(set(rated.values())) != 1:
            raise InputError(f"{entry.text!r} has no one rating to change. Remove its 'rating'.")
        for relation in rated:
            _check_rating(ontology, relation, decision.rating, entry.text)
        facts = tuple(
            fact._replace(value=decision.rating) if fact.relation in rated else fact
            for fact in facts
        )
    return replace(
        entry,
        facts=facts,
        accepted=entry.accepted or decision.verdict == "accept",
        note=entry.note if decision.note is None else decision.note or None,
    )


def _check_rating(ontology: Ontology, relation: str, rating: int, text: str) -> None:
    if rating not in ratings_of(ontology[relation]):
        worst, best = ontology[relation].scale
        raise InputError(f"{text!r} is rated {rating}. Rate {relation} from {worst} to {best}.")


def _compile(additions: Sequence[Addition], lexicon: Lexicon, file: str) -> tuple[Entry, ...]:
    if not additions:
        return ()
    from sentplan.mining.examples.compiler import compile_source
    from sentplan.mining.examples.source import LexiconSource, Wording

    source = LexiconSource(lexicon.name, lexicon.lang, lexicon.ontology)
    for number, (relation, rating, text) in enumerate(additions, 1):
        _check_rating(lexicon.ontology, relation, rating, text)
        name = lexicon.ontology[relation].name
        place = f"{file}, addition {number}"
        source.wordings.append(Wording(place, text, relation=name, value=str(rating)))
    compiled = compile_source(source, language(lexicon.lang))
    return tuple(replace(entry, accepted=True) for entry in compiled)


def _accepting(ontology: Ontology, names: Sequence[str]) -> Ontology:
    relations = tuple(
        replace(relation, proposed=False) if relation.name in names else relation
        for relation in ontology
    )
    return replace(ontology, relations=relations)
