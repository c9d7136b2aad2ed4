"""Joining lexicons that were mined from different reviews."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from statistics import fmean

from sentplan.errors import InputError
from sentplan.lexicon import MAX_SOURCES, Entry, Lexicon, MiningReport
from sentplan.lexicon.sources import LexiconLike, open_lexicon
from sentplan.meaning import Fact, Ontology
from sentplan.mining.reviews.filters import DUPLICATES, Funnel


def merge(*lexicons: LexiconLike | Sequence[LexiconLike]) -> Lexicon:
    """One lexicon with the mined entries of all, their counts added and their ratings voted on.

    A wording that two of them rate 2 or more apart is dropped, unless a curator has accepted it.
    """
    given = [one for item in lexicons for one in _several(item)]
    if not given:
        raise InputError("There is nothing to merge. Name two or more lexicons.")
    opened = [open_lexicon(source) for source in given]
    versions: dict[str, list[Entry]] = {}
    for lexicon in opened:
        for entry in (entry for entry in lexicon if entry.origin == "mined"):
            versions.setdefault(entry.id, []).append(_naming_files(entry, lexicon.name))
    mined = tuple([entry for entry in map(_joined, versions.values()) if entry])
    others = (replace(one, entries=tuple(e for e in one if e.origin != "mined")) for one in opened)
    base = reduce(lambda upper, lower: lower.overlaid(upper), others)
    report = _report([one.report for one in opened if one.report], len(mined))
    name = "+".join(dict.fromkeys(lexicon.name for lexicon in opened))
    merged = base.overlaid(Lexicon(name, base.lang, _settled(opened), mined, report=report))
    ranks = _ranks(opened)
    return replace(merged, entries=tuple(sorted(merged, key=lambda entry: ranks[entry.id])))


def _ranks(lexicons: Sequence[Lexicon]) -> dict[str, int]:
    """Each entry's best place among those of its meaning. A plain one keeps its worst place."""
    places: dict[str, list[int]] = {}
    is_mined: dict[str, bool] = {}
    for lexicon in lexicons:
        ahead: Counter[tuple[Fact, ...]] = Counter()
        for entry in lexicon:
            places.setdefault(entry.id, []).append(ahead[entry.facts])
            is_mined[entry.id] = entry.origin == "mined"
            ahead[entry.facts] += 1
    return {key: min(seen) if is_mined[key] else max(seen) for key, seen in places.items()}


def _several(item: LexiconLike | Sequence[LexiconLike]) -> Sequence[LexiconLike]:
    return [item] if isinstance(item, Lexicon | str | os.PathLike) else item


def _naming_files(entry: Entry, name: str) -> Entry:
    """Rows are ambiguous once there are several files."""
    sources = (source._replace(file=source.file or name) for source in entry.sources)
    return replace(entry, sources=tuple(sources))


def _joined(versions: Sequence[Entry]) -> Entry | None:
    accepted = [entry for entry in versions if entry.accepted]
    voters = accepted or versions
    facts = []
    for position, fact in enumerate(voters[0].facts):
        ratings = [v for entry in voters if isinstance(v := entry.facts[position].value, int)]
        if len(set(ratings)) > 1:
            if max(ratings) - min(ratings) > 1 and not accepted:
                return None
            weights = [entry.count * entry.confidence + 1e-6 for entry in voters]
            fact = fact._replace(value=int(fmean(ratings, weights) + 0.5))
        facts.append(fact)
    # The same lexicon may come twice, by way of an earlier merge.
    distinct = list({(entry.sources, entry.count): entry for entry in versions}.values())
    listed = [source for entry in distinct for source in entry.sources]
    sources = list(dict.fromkeys(listed))
    agreeing = [entry.confidence * (list(entry.facts) == facts) for entry in distinct]
    return replace(
        voters[0],
        facts=tuple(facts),
        count=sum(entry.count for entry in distinct) - len(listed) + len(sources),
        confidence=round(fmean(agreeing, [entry.count or 1 for entry in distinct]), 3),
        sources=tuple(sources[:MAX_SOURCES]),
    )


def _settled(lexicons: Iterable[Lexicon]) -> Ontology:
    """The relations that some lexicon rates, and which are therefore no longer mere proposals."""
    rated = {r.name: r for one in reversed(list(lexicons)) for r in one.ontology if not r.proposed}
    return Ontology(tuple(rated.values()))


def _report(reports: Sequence[MiningReport], entries: int) -> MiningReport | None:
    if not reports:
        return None
    funnel = Funnel()
    for rejection in dict.fromkeys(one for report in reports for one in report.rejected):
        funnel.sample(rejection)
    counts = [dict(report.funnel) for report in reports]
    shared = [stage for stage in counts[0] if all(stage in count for count in counts)]
    stages = {stage: sum(count[stage] for count in counts) for stage in shared}
    notes = dict.fromkeys(note for report in reports for note in report.notes)
    stages[DUPLICATES] = entries
    return MiningReport(tuple(stages.items()), tuple(funnel.rejected), tuple(notes))
