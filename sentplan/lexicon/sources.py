"""Finding a lexicon by bundled name or by path."""

from __future__ import annotations

import os
from typing import TypeAlias

from sentplan.errors import LexiconError, suggest
from sentplan.files import StrPath, bundled
from sentplan.lexicon.lexicon import Lexicon
from sentplan.lexicon.xml_reader import read_lexicon

LexiconLike: TypeAlias = Lexicon | StrPath

DEFAULT_LANGUAGE = "en"


def bundled_lexicons() -> dict[str, list[str]]:
    """The languages of each bundled lexicon."""
    languages: dict[str, list[str]] = {}
    for file in sorted(bundled("lexicons").glob("*/*.xml")):
        languages.setdefault(file.parent.name, []).append(file.stem)
    return languages


def open_lexicon(source: LexiconLike, lang: str | None = None) -> Lexicon:
    """A bundled name comes before a file of that name; write `./hotel` for the file."""
    lexicon = source if isinstance(source, Lexicon) else read_lexicon(_locate(source, lang))
    if lang not in (None, lexicon.lang):
        raise LexiconError(
            f"The lexicon {lexicon.name!r} is in {lexicon.lang!r}, not {lang!r}. "
            "Leave the language out, or name another lexicon."
        )
    return lexicon


def _locate(source: StrPath, lang: str | None) -> StrPath:
    if not isinstance(source, str | os.PathLike):
        raise LexiconError(
            f"{source!r} is not a lexicon. Give a bundled name, a path or a Lexicon."
        )
    if isinstance(source, str) and source.isidentifier():
        known = bundled_lexicons()
        if source in known:
            lang = lang or DEFAULT_LANGUAGE
            if lang not in known[source]:
                languages = ", ".join(known[source])
                raise LexiconError(f"{source!r} is not bundled in {lang!r}. It has: {languages}.")
            return bundled("lexicons") / source / f"{lang}.xml"
        if not os.path.exists(source):
            raise LexiconError(f"There is no lexicon or file {source!r}. {suggest(source, known)}")
    if os.fspath(source).lower().endswith((".yaml", ".yml")):
        raise LexiconError(f"{source} is a source. Compile it: sentplan build {source} -o OUT.xml")
    return source
