"""Stanza, whose models are trained on UD and need no conversion."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from sentplan.errors import ModelError
from sentplan.extras import needs_extra
from sentplan.mining.parsers.base import batches, single_rooted, tidy
from sentplan.tree.conllu import Token, read_conllu

_PROCESSORS = ("tokenize", "mwt", "pos", "lemma", "depparse")
_BATCH_SIZE = 256


class StanzaParser:
    """Reads Stanza's own resources folder, or a folder of `tokenize.pt`, `pos.pt` and so on.

    It never downloads anything.
    """

    def __init__(self, lang: str, folder: str | None = None) -> None:
        with needs_extra("stanza"):
            import stanza

        try:
            with TemporaryDirectory() as scratch:
                self._pipeline = stanza.Pipeline(
                    lang,
                    download_method=None,
                    tokenize_no_ssplit=True,
                    use_gpu=False,
                    verbose=False,
                    **_model_options(folder, Path(scratch)),
                )
        except Exception as error:  # Stanza and torch raise many kinds for a bad model file.
            raise ModelError(
                f"Cannot load Stanza's models for {lang!r} from {folder or 'its default folder'}: "
                f"{error}. Fetch them with: python -c \"import stanza; stanza.download('{lang}')\""
            ) from error
        self._lock = Lock()

    def parse(self, sentences: Iterable[str]) -> Iterator[list[Token]]:
        for batch in batches(map(tidy, sentences), _BATCH_SIZE):
            texts = [text for text in batch if text]
            with self._lock:
                documents = iter(self._pipeline.bulk_process(texts) if texts else ())
            for text in batch:
                yield tokens_of(next(documents)) if text else []


def tokens_of(document: object) -> list[Token]:
    """The one sentence of a Stanza document, by way of its CoNLL-U."""
    return single_rooted(next(read_conllu(f"{document:C}\n\n".splitlines())))


def _model_options(folder: str | None, scratch: Path) -> dict[str, object]:
    # Stanza adds the expander of multiword tokens to the languages that need it.
    standard: dict[str, object] = {"processors": "tokenize,pos,lemma,depparse"}
    if folder is None:
        return standard
    if (Path(folder) / "resources.json").is_file():
        return standard | {"dir": folder}
    files = {name: Path(folder, f"{name}.pt") for name in _PROCESSORS}
    needed = {name: file for name, file in files.items() if name != "mwt" or file.is_file()}
    paths = {f"{name}_model_path": str(file) for name, file in needed.items()}
    # Stanza wants a catalogue of resources, even when every model is named.
    (scratch / "resources.json").write_text("{}")
    own = {"dir": str(scratch), "processors": ",".join(needed), "allow_unknown_language": True}
    return own | paths
