"""Many meanings at once, on all cores."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import chain, islice
from time import perf_counter
from typing import Any

from sentplan.errors import InputError, MeaningError, SentplanError
from sentplan.formats.tables import read_rows
from sentplan.meaning.reading import MeaningLike
from sentplan.planning import Generator

Said = str | SentplanError

_CHUNK_SIZE = 500
# Starting workers costs about this much, so a job that ends sooner never starts them.
_SECONDS_ALONE = 0.5

_workers_generator: Generator


def say_column(generator: Generator, table: Any, *, workers: int | None = None) -> list[str]:
    """One text for each row of a DataFrame, a records file or an iterable of records.

    An empty row gives an empty text. Any other row that cannot be said raises, with its number.
    """
    texts = []
    for number, said in enumerate(say_each(generator, _records(table, generator), workers=workers)):
        if isinstance(said, SentplanError):
            raise type(said)(f"Row {number}, counting from 0: {said}")
        texts.append(said)
    return texts


def say_each(
    generator: Generator,
    meanings: Iterable[MeaningLike | Said | None],
    *,
    workers: int | None = None,
) -> Iterator[Said]:
    """Streams the text of each meaning, or the error in its place. None gives an empty text."""
    if workers is not None and workers < 1:
        raise InputError(f"There cannot be {workers} workers. Ask for 1 or more.")
    workers = workers or os.cpu_count() or 1
    remaining = iter(meanings)
    chunks = iter(lambda: list(islice(remaining, _CHUNK_SIZE)), [])
    deadline = perf_counter() + _SECONDS_ALONE
    for chunk in chunks:
        if workers > 1 and perf_counter() > deadline:
            yield from _in_parallel(generator, chain([chunk], chunks), workers)
        else:
            yield from _say_chunk(generator, chunk)


def _records(table: Any, generator: Generator) -> Iterator[MeaningLike | SentplanError | None]:
    for row in read_rows(table, generator.language.encodings):
        if row.problem:
            yield MeaningError(f"it {row.problem}.")
        else:
            yield None if row.empty else row.cells


def _in_parallel(generator: Generator, chunks: Iterator[list[Any]], workers: int) -> Iterator[Said]:
    with ProcessPoolExecutor(workers, initializer=_adopt, initargs=(generator,)) as pool:
        # Executor.map would read all of the input first.
        pending: deque[Future[list[Said]]] = deque()
        for chunk in chunks:
            pending.append(pool.submit(_say_in_worker, chunk))
            if len(pending) > 2 * workers:
                yield from pending.popleft().result()
        for future in pending:
            yield from future.result()


def _adopt(generator: Generator) -> None:
    global _workers_generator
    _workers_generator = generator


def _say_in_worker(chunk: list[Any]) -> list[Said]:
    return _say_chunk(_workers_generator, chunk)


def _say_chunk(generator: Generator, chunk: list[Any]) -> list[Said]:
    said: list[Said] = []
    for meaning in chunk:
        try:
            if meaning is None or isinstance(meaning, SentplanError):
                said.append(meaning or "")
            else:
                said.append(generator.say(meaning).text)
        except SentplanError as error:
            said.append(error)
    return said
