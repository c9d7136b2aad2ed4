"""Where bundled data lives, and how files are opened and replaced."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from sentplan.errors import InputError

StrPath = str | os.PathLike[str]


def bundled(folder: str) -> Path:
    """`grammars` or `lexicons`: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).parent
    inside = package / folder
    return inside if inside.is_dir() else package.parent / folder


@contextmanager
def replacing(path: StrPath) -> Iterator[BinaryIO]:
    """Write a file whole or not at all: an existing one survives any failure."""
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".{target.name}.{os.urandom(4).hex()}.partial")
    try:
        if target.exists() and not target.is_file():
            # Renaming over a device or a pipe would destroy it.
            with target.open("wb") as stream:
                yield stream
            return
        with partial.open("xb") as stream:
            if target.exists():
                partial.chmod(target.stat().st_mode)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(target)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        if partial.exists():
            partial.unlink()


def check_writable(path: StrPath) -> None:
    """Refuse an impossible output file before the long work that would fill it."""
    target = Path(path)
    if target.is_dir():
        raise InputError(f"Cannot write {path}: it is a folder. Name a file inside it.")
    if not target.parent.is_dir():
        raise InputError(f"Cannot write {path}: there is no folder {target.parent}. Create it.")
    if not os.access(target.parent, os.W_OK):
        raise InputError(f"Cannot write {path}: no permission. Choose another folder.")
