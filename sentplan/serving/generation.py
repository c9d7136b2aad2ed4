"""One text for each row of a corpus."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from sentplan.errors import SentplanError
from sentplan.files import StrPath
from sentplan.formats.corpora import BadRow, Example, read_rows
from sentplan.formats.corpora.examples import BLANK
from sentplan.meaning import ASKED, Act, Fact, Meaning
from sentplan.meaning.facts import NAME
from sentplan.planning import Generator
from sentplan.planning.points import QUESTIONS
from sentplan.planning.repertoire import INFORM
from sentplan.serving.batch import Said, say_each

_NEURAL_BATCH = 256


def generate(
    generator: Generator,
    paths: StrPath | Iterable[StrPath],
    format: str,
    *,
    model: StrPath | None = None,
    workers: int | None = None,
) -> Iterator[str | BadRow]:
    """Streams one line of text for each row, in order, with a `BadRow` where there can be none.

    A blank row gives an empty text. `model` is the folder of a neural backend.
    """
    language = generator.language
    rows = read_rows(paths, format, lang=language.code, encodings=language.encodings)
    return say_rows(generator, rows, model=model, workers=workers)


def say_rows(
    generator: Generator,
    rows: Iterable[Example | BadRow],
    *,
    model: StrPath | None = None,
    workers: int | None = None,
) -> Iterator[str | BadRow]:
    """`generate`, for rows that have been read already."""
    waiting: deque[Example | BadRow] = deque()
    worded = {
        (entry.act, fact.relation)
        for entry in generator.lexicon
        for fact in entry.facts
        if fact.value == ASKED
    }

    def meanings() -> Iterator[Meaning | None]:
        for row in rows:
            waiting.append(row)
            yield _stated(row.meaning, generator, worded) if isinstance(row, Example) else None

    if model is None:
        texts = say_each(generator, meanings(), workers=workers)
    else:
        texts = _say_neurally(generator, meanings(), model)
    for said in texts:
        row = waiting.popleft()
        if isinstance(row, BadRow):
            yield "" if row.problem == BLANK else row
        elif isinstance(said, SentplanError):
            yield BadRow(row.row, str(said), row.file)
        else:
            yield " ".join(said.splitlines())


def _stated(meaning: Meaning, generator: Generator, worded: set[tuple[str, str]]) -> Meaning:
    """Corpora leave a slot with no value in a statement. It states nothing, and is left out."""

    def is_empty(act: Act, fact: Fact) -> bool:
        relation = generator.lexicon.ontology.get(fact.relation) if fact.value == ASKED else None
        if relation is None or relation.kind == "boolean" or act.name in QUESTIONS:
            return False
        return worded.isdisjoint([(act.name, relation.name), (INFORM, relation.name)])

    def stated(act: Act) -> Act:
        facts = tuple([fact for fact in act.facts if not is_empty(act, fact)])
        if act.facts and not facts and act.subject is not None:
            facts = (Fact(act.subject, NAME, act.subject),)
        return act._replace(facts=facts) if facts or len(meaning.acts) > 1 else act

    if all(fact.value != ASKED for fact in meaning.facts):
        return meaning
    return meaning._replace(acts=tuple(map(stated, meaning.acts)))


def _say_neurally(
    generator: Generator, meanings: Iterator[Meaning | None], folder: StrPath
) -> Iterator[Said]:
    from sentplan.neural import load_model

    model = load_model(folder, generator)
    while batch := list(islice(meanings, _NEURAL_BATCH)):
        utterances = iter(model.say_all([meaning for meaning in batch if meaning is not None]))
        for meaning in batch:
            said = "" if meaning is None else next(utterances)
            yield said if isinstance(said, SentplanError) else str(said)
