"""The default parser model of a language: where it is, and how it is fetched."""

from __future__ import annotations

import hashlib
import os
import shutil
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from sentplan.errors import ModelError
from sentplan.extras import needs_extra
from sentplan.progress import progress_bar
from sentplan.realization import Language, language

_CHANNEL = "conda-forge"
_MAX_DOWNLOAD_BYTES = 1 << 30
_TIMEOUT_SECONDS = 60


class Model(NamedTuple):
    """A spaCy model, as a grammar's `parsing_model.tsv` describes it."""

    package: str
    archive: str
    sha256: str
    folder: str

    @property
    def cached(self) -> Path:
        return _cache_folder() / Path(self.folder).name


def default_model(grammar: Language) -> str:
    """The name or folder of the language's model. An installed package is used as it is."""
    found = _find(_model_of(grammar))
    if found is None:
        raise ModelError(
            f"The parser model for {grammar.code!r} is not here. "
            f"Run: sentplan download {grammar.code}"
        )
    return found


def download(lang: str = "en", *, progress: bool = False) -> str:
    """Fetch the language's parser model into the user's cache, unless it is there or installed.

    Returns its folder, or the name of the installed package. `SENTPLAN_CACHE` moves the cache.
    """
    model = _model_of(language(lang))
    if found := _find(model):
        return found
    with needs_extra("mine"):
        from rattler import Channel

    address = f"{Channel(_CHANNEL).base_url.rstrip('/')}/{model.archive}"
    try:
        install(model, address, progress=progress)
    except OSError as error:
        raise ModelError(
            f"Cannot fetch {address} into {model.cached.parent}: {error}. Check the connection "
            f"and the folder, or install the spaCy package {model.package} yourself."
        ) from error
    return str(model.cached)


def install(model: Model, address: str, *, progress: bool = False) -> None:
    """Put the model in the cache whole or not at all, once its hash has been checked."""
    with needs_extra("mine"):
        from rattler.package_streaming import extract

    model.cached.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=model.cached.parent) as scratch:
        archive, unpacked = Path(scratch, Path(model.archive).name), Path(scratch, "unpacked")
        if _fetch(address, archive, progress) != model.sha256:
            raise ModelError(
                f"The download from {address} does not have the expected SHA-256, and was thrown "
                "away. Try again, and check any proxy on the way."
            )
        extract(archive, unpacked)
        if _is_whole(model.cached):
            return  # Another process was quicker.
        shutil.rmtree(model.cached, ignore_errors=True)
        (unpacked / model.folder).rename(model.cached)


def _fetch(address: str, target: Path, progress: bool) -> str:
    """Save the file, and return its SHA-256."""
    from http.client import HTTPException
    from urllib.request import urlopen

    digest = hashlib.sha256()
    try:
        with (
            urlopen(address, timeout=_TIMEOUT_SECONDS) as response,
            target.open("wb") as stream,
            progress_bar("Downloading (kB)", _kilobytes(response.headers), shown=progress) as step,
        ):
            while stream.tell() < _MAX_DOWNLOAD_BYTES and (chunk := response.read(1 << 16)):
                digest.update(chunk)
                step(stream.write(chunk) / 1000)
    except HTTPException as error:
        raise OSError(f"the transfer broke off ({error!r})") from error
    return digest.hexdigest()


def _kilobytes(headers: dict[str, str]) -> int | None:
    length = headers.get("Content-Length", "")
    return int(length) // 1000 if length.isdecimal() else None


def has_default_model(grammar: Language) -> bool:
    return (grammar.folder / "parsing_model.tsv").is_file()


def _model_of(grammar: Language) -> Model:
    if not has_default_model(grammar):
        raise ModelError(
            f"The language {grammar.code!r} has no default parser. Name one with --parser: "
            "a spaCy model, stanza, or a .conllu file."
        )
    return Model(*grammar.table("parsing_model")[-1])


def _find(model: Model) -> str | None:
    if find_spec(model.package):
        return model.package
    return str(model.cached) if _is_whole(model.cached) else None


def _is_whole(folder: Path) -> bool:
    return (folder / "config.cfg").is_file()


def _cache_folder() -> Path:
    if chosen := os.environ.get("SENTPLAN_CACHE"):
        return Path(chosen)
    with needs_extra("mine"):
        from platformdirs import user_cache_path
    return user_cache_path("sentplan")
