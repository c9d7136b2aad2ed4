"""From chosen sentences to entries: parsed, checked, and split into their facts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from sentplan.errors import RealizationError
from sentplan.lexicon import MAX_SOURCES, Entry, Rejection
from sentplan.meaning import Fact, Slot, Value
from sentplan.mining.corpus.samples import Sample
from sentplan.mining.corpus.selection import Pattern, Vocabulary, best_patterns, patterns_of
from sentplan.mining.corpus.splitting import Piece, pieces
from sentplan.mining.examples.markup import Example
from sentplan.mining.examples.readings import read_all
from sentplan.mining.examples.trees import with_says
from sentplan.mining.extraction import Extracted, ExtractionError, make_entry
from sentplan.planning.learned.phrases import words_of
from sentplan.planning.learned.wording import WordingModel
from sentplan.planning.repertoire import INFORM
from sentplan.planning.trees import said_by
from sentplan.realization import Language
from sentplan.tree import Node

_BATCH = 200
_ATTEMPTS = 2
_ENOUGH_OF_ITS_OWN = 5


class Parsed(NamedTuple):
    """A pattern as a tree."""

    pattern: Pattern
    facts: tuple[Fact, ...]
    tree: Node
    values: tuple[Value, ...]


class PatternParser:
    def __init__(self, language: Language, parser: str | None) -> None:
        self._language, self._parser = language, parser
        self.rejected: list[Rejection] = []

    def parsed(
        self, patterns: Sequence[Pattern], advance: Callable[[float], None]
    ) -> Iterator[Parsed]:
        """Each distinct sentence is parsed with its plainest values, and again only if it fails."""
        sentences: dict[object, list[Pattern]] = {}
        for pattern in patterns:
            sample = pattern.samples[0]
            sentences.setdefault((sample.facts, sample.pattern), []).append(pattern)
        groups = list(sentences.values())
        for start in range(0, len(groups), _BATCH):
            batch = groups[start : start + _BATCH]
            yield from self._parsed_batch(batch)
            advance(sum(map(len, batch)))

    def _parsed_batch(self, groups: list[list[Pattern]]) -> Iterator[Parsed]:
        pending = [(group, _plainest(group[0].samples)) for group in groups]
        for attempt in range(_ATTEMPTS):
            examples = [samples[attempt].example for _, samples in pending]
            readings = read_all(list(dict.fromkeys(examples)), self._parser, self._language)
            failed = []
            for (group, samples), example in zip(pending, examples, strict=True):
                try:
                    tree, values = _checked(readings[example], samples[attempt])
                except ExtractionError as error:
                    if attempt + 1 < len(samples):
                        failed.append((group, samples))
                    else:
                        row = samples[0].source.row
                        self.rejected.append(Rejection(example.text, "parsing", str(error), row))
                else:
                    yield from (Parsed(one, samples[0].facts, tree, values) for one in group)
            pending = failed


def split(
    parsed: Sequence[Parsed], vocabulary: Vocabulary, model: WordingModel, language: Language
) -> list[Parsed]:
    """Wordings of one fact, cut from longer sentences, for the facts that have few of their own."""
    own = Counter(one.pattern.key for one in parsed)
    samples: list[Sample] = []
    trees: dict[object, Piece] = {}
    for whole in parsed:
        for piece in pieces(whole.tree, whole.facts, whole.values) if len(whole.facts) > 1 else ():
            first = whole.pattern.samples[0]
            act = first.act if piece.is_main else INFORM
            if own[act, whole.pattern.domain, frozenset([piece.fact])] >= _ENOUGH_OF_ITS_OWN:
                continue
            pattern = _pattern_of(piece, language)
            trees.setdefault((piece.fact, pattern), piece)
            samples += [
                sample._replace(act=act, facts=(piece.fact,), pattern=pattern)
                for sample in whole.pattern.samples
            ]
    found = []
    for one in best_patterns(patterns_of(samples, vocabulary, model)):
        piece = trees[one.samples[0].facts[0], one.samples[0].pattern]
        found.append(Parsed(one, (piece.fact,), piece.tree, piece.values))
    return found


def entries_of(parsed: Iterable[Parsed], language: Language) -> tuple[Entry, ...]:
    """The most typical first. Equal trees make one entry."""
    groups: dict[object, list[Parsed]] = {}
    for one in sorted(parsed, key=lambda one: -one.pattern.merit):
        groups.setdefault((one.pattern.key, one.tree), []).append(one)
    entries = []
    for first, *others in groups.values():
        samples = [sample for one in (first, *others) for sample in one.pattern.samples]
        sources = sorted(
            {sample.source for sample in samples},
            key=lambda one: (one.file or "", one.row, one.text),
        )
        with suppress(ExtractionError):
            entries.append(
                make_entry(
                    first.tree,
                    first.values,
                    first.facts,
                    language,
                    act=samples[0].act,
                    domain=first.pattern.domain,
                    origin="learned",
                    count=len(samples),
                    confidence=round(min(first.pattern.typicality, 1.0), 3),
                    sources=tuple(sources[:MAX_SOURCES]),
                )
            )
    return tuple(entries)


def _pattern_of(piece: Piece, language: Language) -> tuple[str, ...]:
    try:
        draft = language.draft([piece.tree], [language.shape(value) for value in piece.values])
    except RealizationError:
        return ()
    words = [
        word
        for part in draft.pieces
        for word in (words_of(part.text) if part.slot is None else [f"${part.slot}"])
    ]
    return tuple(words[:-1] if words[-1:] == ["."] else words)


def _plainest(samples: list[Sample]) -> list[Sample]:
    """A parser reads a sentence best where its values are short and have no marks."""
    distinct: dict[Example, Sample] = {sample.example: sample for sample in samples[:MAX_SOURCES]}

    def oddness(example: Example) -> int:
        values = " ".join(span.base for span in example.spans if span.slot is not None)
        return sum(1 if letter == " " else 2 for letter in values if not letter.isalnum())

    return [distinct[example] for example in sorted(distinct, key=oddness)[:_ATTEMPTS]]


def _checked(reading: Extracted | ExtractionError, sample: Sample) -> Extracted:
    if isinstance(reading, ExtractionError):
        raise reading
    tree = with_says(reading.tree, sample.facts, ())
    heads = [node for node in tree.right if node.rel == "conj"] or [tree]
    if sample.facts and any(node.pos != "VERB" for node in heads):
        raise ExtractionError("It is not a clause.")
    subject = tree.dependent("nsubj") or heads[0].dependent("nsubj")
    is_attribute = (
        len(sample.facts) <= 1 and subject and not any(node.slot for node in subject.walk())
    )
    lacks_name = sample.is_named and all(node.slot != 0 for node in tree.walk())
    if sample.act == INFORM and lacks_name and not is_attribute:
        raise ExtractionError("It does not say what it is about.")
    if any(said_by(part) for node in tree.walk() if node.slot == 0 for part in node.left):
        raise ExtractionError("A fact stands before the name, which no pronoun could then replace.")
    if any(_misleads(node, sample.facts) for node in tree.walk()):
        raise ExtractionError("It says a fact of the wrong subject.")
    return Extracted(tree, reading.values)


def _misleads(clause: Node, facts: Sequence[Fact]) -> bool:
    """Whether a predicate shares a subject that its fact lacks: "A is run by B and fought in C"."""
    subject = clause.dependent("nsubj")
    if subject is None or subject.slot is None:
        return False
    for predicate in (node for node in clause.right if node.rel == "conj"):
        named = {Slot(node.slot) for node in (subject, *predicate.walk()) if node.slot is not None}
        said = said_by(predicate)
        if any(said >> index & 1 and fact.subject not in named for index, fact in enumerate(facts)):
            return True
    return False
