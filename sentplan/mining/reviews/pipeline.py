"""`mine`: from files of rated reviews to a lexicon."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import cast

from sentplan.errors import InputError, suggest
from sentplan.files import StrPath
from sentplan.formats.reviews import ColumnChoices, Reviews
from sentplan.formats.reviews.sources import is_treebank
from sentplan.formats.tables import TableSource
from sentplan.formats.tables.rows import is_record
from sentplan.lexicon import Lexicon
from sentplan.lexicon.sources import DEFAULT_LANGUAGE, LexiconLike, open_lexicon
from sentplan.mining.reviews import learning
from sentplan.mining.reviews.assembly import Found, assemble, coverage_notes
from sentplan.mining.reviews.attributes import Attributes, headers_for, rated_name
from sentplan.mining.reviews.execution import Runner
from sentplan.mining.reviews.harvest import Harvest, Settings, harvest_reviews
from sentplan.mining.reviews.paper import mine_sentences
from sentplan.mining.reviews.vocabulary import vocabulary_of
from sentplan.mining.reviews.wordings import Wordings
from sentplan.realization import language

PRESETS = ("clauses", "paper")


def mine(
    reviews: TableSource | Sequence[TableSource],
    domain: LexiconLike | None = None,
    *,
    text: str | Sequence[str] = (),
    ratings: Mapping[str, str] | None = None,
    name: str | None = None,
    scale: float | None = None,
    entities: TableSource | None = None,
    words: Mapping[str, Sequence[str]] | None = None,
    accept: Sequence[str] = (),
    lang: str | None = None,
    parser: str | None = None,
    preset: str = PRESETS[0],
    workers: int | None = None,
    cluster: str | None = None,
    checkpoint: StrPath | None = None,
    progress: bool = False,
    tell: Callable[[str], object] | None = None,
) -> Lexicon:
    """The lexicon of some reviews: a path, a list of paths, a DataFrame or an iterable of rows.

    `text`, `name` and `ratings` (relation to column) name columns; those left out are matched by
    their headers. `words` gives a relation more seed nouns, and `accept` names proposed attributes
    to mine too. A run that was interrupted resumes from its `checkpoint` folder. `tell` is given
    each note of `Lexicon.report` as soon as it is known.
    """
    if preset not in PRESETS:
        raise InputError(f"There is no preset {preset!r}. {suggest(preset, PRESETS)}")
    if scale is not None and not scale > 1:
        raise InputError(f"A scale cannot end at {scale}. Give its top, such as 5, 10 or 100.")
    lexicon = None if domain is None else open_lexicon(domain, lang and language(lang).code)
    ontology = lexicon.ontology if lexicon else None
    lang = lang or (lexicon.lang if lexicon else DEFAULT_LANGUAGE)
    vocabulary = vocabulary_of(language(lang))
    sources = _sources(reviews)
    rated = {rated_name(ontology, key): column for key, column in (ratings or {}).items()}
    chosen = ColumnChoices(_several(text), rated, name, scale)
    runner = Runner(workers, cluster, checkpoint, progress)
    headers = headers_for(vocabulary, ontology)
    table = Reviews(sources, headers, chosen, vocabulary.language.encodings, entities)
    notes = _Notes(tell)
    notes.add(*table.matches())
    seeds = {relation: _several(nouns) for relation, nouns in (words or {}).items()}
    attributes = Attributes(vocabulary, ontology, table.relations, seeds)
    settings = Settings(lang, attributes.nouns, parser or _own_parses(sources))
    with runner:
        if preset == "paper":
            found = _mine_sentences(table, attributes, settings, runner, notes)
        else:
            found = _mine_clauses(table, attributes, settings, runner, notes, _several(accept))
    if runner.resumed and tell:
        tell(f"Resumed an interrupted run, which had done {runner.resumed} batches.")
    report = found.report._replace(notes=tuple(notes.lines))
    return assemble(_title(sources), found._replace(report=report), attributes, lexicon)


def _mine_clauses(
    table: Reviews,
    attributes: Attributes,
    settings: Settings,
    runner: Runner,
    notes: _Notes,
    accepted: Sequence[str],
) -> Found:
    harvest = Harvest()
    for data in runner.map(harvest_reviews, settings, table, table.size, "Reading reviews"):
        harvest.extend(data)
    harvest.stars = table.stars()
    notes.add(*table.notes())
    attributes.find_entity(harvest.pointed_at)
    learner = learning.Learner(harvest, attributes)
    if learned := learner.learn_words():
        notes.add(f"Learned words: {', '.join(f'{w} ({r})' for w, r in learned.items())}.")
    offered = learner.proposals()
    learning.accept(accepted, offered, attributes)
    proposals = [relation for relation in offered if relation.name not in attributes.relations]
    wordings = Wordings(harvest, attributes, table.files)
    entries = wordings.entries(settings, runner)
    notes.add(f"Of {harvest.read:,} sentences, {wordings.count_dropped():,} give an entry.")
    notes.add(*coverage_notes(entries, attributes, proposals))
    ontology = attributes.ontology([one for one in proposals if one.proposed], wordings.nouns)
    return Found(entries, ontology, harvest.funnel.report("clauses", entries), wordings.whole)


def _mine_sentences(
    table: Reviews, attributes: Attributes, settings: Settings, runner: Runner, notes: _Notes
) -> Found:
    entries, report = mine_sentences(table, attributes, settings, runner)
    notes.add(*table.notes(), *coverage_notes(entries, attributes, ()))
    return Found(entries, attributes.ontology((), ()), report, {entry.text for entry in entries})


class _Notes:
    def __init__(self, tell: Callable[[str], object] | None) -> None:
        self._tell = tell
        self.lines: list[str] = []

    def add(self, *lines: str) -> None:
        self.lines += lines
        if self._tell:
            for line in lines:
                self._tell(line)


def _sources(reviews: TableSource | Sequence[TableSource]) -> list[TableSource]:
    """A list is a list of sources, unless it holds rows."""
    if isinstance(reviews, list | tuple) and reviews and not any(map(is_record, reviews)):
        return list(reviews)
    return [cast(TableSource, reviews)]


def _several(given: str | Sequence[str]) -> Sequence[str]:
    return [given] if isinstance(given, str) else given


def _paths(sources: Sequence[TableSource]) -> list[str]:
    return [os.fspath(source) for source in sources if isinstance(source, str | os.PathLike)]


def _own_parses(sources: Sequence[TableSource]) -> str | None:
    """Reviews that come as CoNLL-U need no other parser."""
    treebanks = [path for path in _paths(sources) if is_treebank(path)]
    if len(treebanks) > 1:
        raise InputError("Mine one CoNLL-U file at a time, then join them with sentplan merge.")
    return os.path.abspath(treebanks[0]) if treebanks else None


def _title(sources: Sequence[TableSource]) -> str:
    names = (Path(path).name.partition(".")[0] for path in _paths(sources))
    return next(names, "") or "reviews"
