"""The files that a path stands for: itself, those below a folder, or those in an archive."""

from __future__ import annotations

import shutil
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePath, PurePosixPath
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple

from sentplan.errors import InputError, LimitError

MAX_UNPACKED_BYTES = 2 << 30
_ARCHIVES = (".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz")


class SourceFile(NamedTuple):
    path: Path
    name: str
    """What messages call it; a member of an archive is read from a temporary copy."""

    @property
    def suffix(self) -> str:
        return _suffix(PurePath(self.name))


class _Member(NamedTuple):
    name: str
    size: int
    stream: Callable[[], IO[bytes] | None]


def source_files(path: Path, suffixes: tuple[str, ...]) -> Iterator[SourceFile]:
    """`corpus.tar.gz/dev` stands for the members in, or named, `dev` at any depth."""
    archive = next((part for part in (path, *path.parents) if _is_archive(part)), None)
    if archive is not None:
        files = _archive_files(archive, path.relative_to(archive).parts, suffixes)
    elif path.is_dir():
        below = sorted(path.rglob("*"))
        wanted = [file for file in below if _is_wanted(file.relative_to(path), suffixes)]
        files = (SourceFile(file, str(file)) for file in wanted if file.is_file())
    else:
        yield SourceFile(path, str(path))
        return
    found = False
    for file in files:
        found = True
        yield file
    if not found:
        raise InputError(
            f"{path} holds no {' or '.join(suffixes)} file. Check the path and the format."
        )


def _is_archive(path: Path) -> bool:
    return path.name.lower().endswith(_ARCHIVES) and path.is_file()


def _suffix(path: PurePath) -> str:
    return PurePath(path.name.lower().removesuffix(".gz")).suffix


def _is_wanted(path: PurePath, suffixes: tuple[str, ...]) -> bool:
    hidden = any(part.startswith((".", "__MACOSX")) for part in path.parts)
    return _suffix(path) in suffixes and not hidden


def _archive_files(
    archive: Path, inside: tuple[str, ...], suffixes: tuple[str, ...]
) -> Iterator[SourceFile]:
    with TemporaryDirectory(prefix="sentplan-") as folder:
        try:
            files = _unpack(archive, inside, suffixes, Path(folder))
        except (tarfile.TarError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise InputError(f"Cannot unpack {archive}: {error}. Download it again.") from None
        yield from sorted(files, key=lambda file: PurePosixPath(file.name))


def _unpack(
    archive: Path, inside: tuple[str, ...], suffixes: tuple[str, ...], folder: Path
) -> list[SourceFile]:
    files: list[SourceFile] = []
    total = 0
    for member in _members(archive):
        name = PurePosixPath(member.name)
        if not _is_wanted(name, suffixes) or not _passes_through(name.parts, inside):
            continue
        total += member.size
        if total > MAX_UNPACKED_BYTES:
            raise LimitError(
                f"{archive} unpacks to over {MAX_UNPACKED_BYTES >> 30} GB. Unpack it yourself."
            )
        # Copies are numbered, so that no name in the archive can reach outside the folder.
        copy = folder / f"{len(files)}{''.join(name.suffixes[-2:])}"
        if (stream := member.stream()) is not None:
            with stream, copy.open("wb") as target:
                shutil.copyfileobj(stream, target)
            files.append(SourceFile(copy, f"{archive}/{name}"))
    return files


def _members(archive: Path) -> Iterator[_Member]:
    if archive.suffix.lower() == ".zip":
        with zipfile.ZipFile(archive) as zipped:
            for info in zipped.infolist():
                if not info.is_dir():
                    yield _Member(info.filename, info.file_size, partial(zipped.open, info))
        return
    with tarfile.open(archive) as tarred:
        for member in tarred:
            if member.isfile():
                yield _Member(member.name, member.size, partial(tarred.extractfile, member))


def _passes_through(parts: tuple[str, ...], inside: tuple[str, ...]) -> bool:
    return any(parts[start : start + len(inside)] == inside for start in range(len(parts)))
