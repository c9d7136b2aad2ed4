"""Running a pass in this process, on all cores or on a Dask cluster, with checkpoints."""

from __future__ import annotations

import json
import os
import re
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import ExitStack, suppress
from hashlib import sha256
from itertools import islice
from pathlib import Path
from threading import Thread
from typing import Any, Self, TypeVar

import sentplan
from sentplan.errors import InputError, LimitError, SentplanError
from sentplan.extras import needs_extra
from sentplan.files import StrPath, replacing
from sentplan.mining.parsers import load_parser
from sentplan.mining.reviews.harvest import Settings
from sentplan.progress import progress_bar
from sentplan.realization import language

Item = TypeVar("Item")

BATCH_SIZE = 200
"""It is the same for any number of workers, and so is the result."""
_FEWEST_SHARED_BATCHES = 4
"""For fewer, starting the workers takes longer than the work."""
_CONNECT_SECONDS = 10
_CHECKPOINT_FILE = re.compile(r"\.?[0-9a-f]{64}\.json(\.\w+\.partial)?")
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class Runner:
    """Use it in a `with` statement. The checkpoints outlive it only if it ends in an error."""

    def __init__(
        self,
        workers: int | None = 1,
        cluster: str | None = None,
        checkpoint: StrPath | None = None,
        progress: bool = False,
    ) -> None:
        if workers is not None and workers < 1:
            raise InputError(f"There cannot be {workers} workers. Ask for 1 or more.")
        self._workers, self._cluster, self._progress = workers, cluster, progress
        self._folder = None if checkpoint is None else Path(checkpoint)
        self._exits = ExitStack()
        self._pool: tuple[Executor, int] | None = None
        self.resumed = 0
        """How many batches an interrupted run had already done."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *details: object) -> None:
        self._exits.close()
        if error is None and self._folder and self._folder.is_dir():
            for file in self._folder.iterdir():
                if _CHECKPOINT_FILE.fullmatch(file.name):
                    file.unlink()
            with suppress(OSError):
                self._folder.rmdir()

    def map(
        self,
        task: Callable[[Settings, Sequence[Item]], object],
        settings: Settings,
        items: Iterable[Item],
        count: int | None,
        label: str,
    ) -> Iterator[Any]:
        """The result for each batch, in order. One from a checkpoint has lists for tuples."""
        small = count is not None and count < _FEWEST_SHARED_BATCHES * BATCH_SIZE
        alone = self._cluster is None and (self._workers == 1 or (small and self._workers is None))
        if self._pool is None and not alone:
            self._pool = self._executor(settings)
        executor, width = self._pool or (None, 0)
        identity = _identity(task, settings) if self._folder else ""
        running: deque[tuple[Future[Any], Path | None, int]] = deque()
        remaining = iter(items)
        with progress_bar(label, count, shown=self._progress) as advance:
            while (batch := list(islice(remaining, BATCH_SIZE))) or running:
                if batch:
                    file = self._checkpoint(identity, batch)
                    future = self._restored(file) or _started(executor, task, settings, batch)
                    running.append((future, file, len(batch)))
                if not batch or len(running) > 2 * width:
                    future, file, size = running.popleft()
                    yield _finished(future, file)
                    advance(size)

    def _executor(self, settings: Settings) -> tuple[Executor, int]:
        """An executor, and how many tasks it runs at once."""
        if self._cluster is not None:
            return self._connect(self._cluster)
        with needs_extra("mine"):
            from loky import cpu_count, get_reusable_executor
        # Unlike multiprocessing, loky does not run the caller's script again in each worker.
        workers = self._workers or cpu_count()
        start = os.getpid(), settings.lang, settings.parser
        pool = get_reusable_executor(
            workers, env=_ONE_THREAD, initializer=_start_worker, initargs=start
        )
        return pool, workers

    def _connect(self, address: str) -> tuple[Executor, int]:
        with needs_extra("cluster"):
            from distributed import Client
        try:
            client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(
                f"Cannot reach a Dask scheduler at {address}: {error}. "
                "Give its address, as in tcp://host:8786."
            ) from None
        self._exits.callback(client.close)
        return client.get_executor(pure=False), max(1, sum(client.nthreads().values()))

    def _checkpoint(self, identity: str, batch: Sequence[object]) -> Path | None:
        if self._folder is None:
            return None
        try:
            self._folder.mkdir(exist_ok=True)
        except OSError as error:
            raise InputError(f"Cannot make the folder {self._folder}: {error.strerror}.") from None
        digest = sha256(json.dumps([identity, batch], default=sorted).encode())
        return self._folder / f"{digest.hexdigest()}.json"

    def _restored(self, file: Path | None) -> Future[Any] | None:
        if file is None or not file.exists():
            return None
        future: Future[Any] = Future()
        try:
            future.set_result(json.loads(file.read_bytes()))
        except ValueError:
            file.unlink()
            return None
        self.resumed += 1
        return future


def _start_worker(driver: int, lang: str, parser: str | None) -> None:
    Thread(target=_end_with, args=(driver,), daemon=True).start()
    # A worker that grew by a model after its first task would be restarted, as if it leaked.
    # What is wrong with the parser is reported by the task that needs it.
    with suppress(SentplanError):
        load_parser(lang, parser)


def _end_with(driver: int) -> None:
    """The workers of a run that was killed would otherwise wait for it for ever."""
    while os.getppid() == driver:
        time.sleep(1)
    os._exit(1)


def _started(
    executor: Executor | None,
    task: Callable[[Settings, Sequence[Item]], object],
    settings: Settings,
    batch: Sequence[Item],
) -> Future[Any]:
    if executor:
        return executor.submit(task, settings, batch)
    future: Future[Any] = Future()
    future.set_result(task(settings, batch))
    return future


def _finished(future: Future[Any], file: Path | None) -> Any:
    try:
        result = future.result()
    except BrokenExecutor:
        raise LimitError(
            "A worker was killed, perhaps for lack of memory. Run again with fewer --workers."
        ) from None
    if file and not file.exists():
        with replacing(file) as stream:
            stream.write(json.dumps(result).encode())
    return result


def _identity(task: Callable[..., object], settings: Settings) -> str:
    """All but the batch on which a result depends."""
    tables = sorted((language(settings.lang).folder / "mining").glob("*.tsv"))
    digest = sha256(b"".join(table.read_bytes() for table in tables)).hexdigest()
    parser = Path(settings.parser or "")
    changed = parser.stat().st_mtime_ns if parser.is_file() else None
    return repr((sentplan.__version__, task.__name__, settings, digest, changed))
