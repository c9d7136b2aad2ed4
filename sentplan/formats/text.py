"""Opening users' files: gzip, the size limit and the text encoding."""

from __future__ import annotations

import gzip
import io
import os
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import IO, BinaryIO, TextIO

from sentplan.errors import InputError, LimitError
from sentplan.files import StrPath

MAX_EXPANSION = 200
"""How many times its own size a compressed file may unpack to. Text packs about 3 to 20 times."""
FREE_EXPANSION_BYTES = 64 * 2**20
"""Up to this size a file may unpack to any multiple."""
DEFAULT_ENCODINGS = ("cp1252",)

_GZIP_MAGIC = b"\x1f\x8b"
_SAMPLE_BYTES = 2**18


class _BoundedGzip(gzip.GzipFile):
    """Refuses a file as soon as what it has given is out of proportion to what it has read."""

    def __init__(self, packed: BinaryIO, path: StrPath) -> None:
        super().__init__(fileobj=packed)
        self._packed, self._path = packed, path

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        size = super().readinto(buffer)
        if self.tell() > max(FREE_EXPANSION_BYTES, MAX_EXPANSION * self._packed.tell()):
            raise LimitError(
                f"{self._path} unpacks to over {MAX_EXPANSION} times its size. "
                "If you trust it, unpack it first."
            )
        return size


@contextmanager
def open_bytes(path: StrPath) -> Iterator[BinaryIO]:
    """The file's bytes, seekable, and unpacked if gzipped. `-` is standard input."""
    try:
        with _open_seekable(path) as stream:
            packed = stream.read(2) == _GZIP_MAGIC
            stream.seek(0)
            if not packed:
                yield stream
                return
            try:
                yield _Unpacked(_BoundedGzip(stream, path))
            except (EOFError, zlib.error, gzip.BadGzipFile) as error:
                raise InputError(
                    f"{path} is a damaged gzip file: {error}. Fetch it again."
                ) from None
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not all {error.encoding} text. Save it as UTF-8.") from None


class _Unpacked(io.BufferedReader):
    def __init__(self, unpacked: _BoundedGzip) -> None:
        super().__init__(unpacked, 2**16)

    def read(self, size: int | None = -1) -> bytes:
        # Reading in blocks keeps the bound in force, which one read of everything would skip.
        if size is not None and size >= 0:
            return super().read(size)
        return b"".join(iter(lambda: self.read(2**20), b""))


def _open_seekable(path: StrPath) -> BinaryIO:
    try:
        stream = open(0 if path == "-" else path, "rb", closefd=path != "-")  # noqa: SIM115
    except FileNotFoundError:
        raise InputError(f"There is no file {os.fspath(path)}. Check the path.") from None
    except OSError as error:
        raise InputError(f"Cannot read {os.fspath(path)}: {error.strerror}.") from None
    if stream.seekable():
        return stream
    with stream:
        return io.BytesIO(stream.read())


@contextmanager
def open_text(
    path: StrPath, encodings: Sequence[str] = DEFAULT_ENCODINGS, newline: str | None = None
) -> Iterator[TextIO]:
    """The file as text, in Unicode or in one of the language's usual older `encodings`."""
    with open_bytes(path) as stream:
        encoding = _encoding_of(_telling_sample(stream), encodings, path)
        stream.seek(0)
        yield io.TextIOWrapper(stream, encoding, newline=newline)


def read_text(path: StrPath, encodings: Sequence[str] = DEFAULT_ENCODINGS) -> str:
    with open_text(path, encodings) as stream:
        return stream.read()


def _telling_sample(stream: IO[bytes]) -> bytes:
    """The first block that is not plain ASCII, cut at a character's end."""
    while block := stream.read(_SAMPLE_BYTES):
        if not block.isascii():
            while block[-1] > 0x7F and len(block) < 2 * _SAMPLE_BYTES and (more := stream.read(2)):
                block += more
            return block
    return b""


def _encoding_of(sample: bytes, encodings: Sequence[str], path: StrPath) -> str:
    from charset_normalizer import from_bytes

    allowed = ["utf_8", "utf_16", *encodings]
    match = from_bytes(
        sample, threshold=1.0, cp_isolation=allowed, preemptive_behaviour=False
    ).best()
    if match is None:
        raise InputError(f"{path} is not text in a known encoding. Save it as UTF-8.")
    return "utf_8_sig" if match.encoding == "utf_8" else match.encoding
