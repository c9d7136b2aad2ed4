"""Evaluating a file of outputs against corpus files."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from sentplan.errors import InputError
from sentplan.evaluation.report import Report
from sentplan.evaluation.scoring import evaluate
from sentplan.files import StrPath
from sentplan.formats.corpora import BadRow, Example, read_corpus, read_rows
from sentplan.formats.corpora.reading import Paths, language_of
from sentplan.formats.text import open_text
from sentplan.lexicon.sources import DEFAULT_LANGUAGE, LexiconLike, open_lexicon
from sentplan.realization import language

# Corpora that give each reference a row of its own, and are scored against all of them.
_POOLED_FORMATS = ("e2e",)


def evaluate_files(
    outputs: StrPath,
    corpus: Paths,
    format: str,
    *,
    lang: str | None = None,
    lexicon: LexiconLike | None = None,
    train: Paths | None = None,
    pool: bool | None = None,
    resamples: int = 1000,
    worst: int = 10,
    on_bad_row: Callable[[BadRow], None] = lambda row: None,
) -> Report:
    """`outputs` has a line for each row. A row that cannot be read is skipped with its line."""
    lang = lang or language_of(format)
    known = None if lexicon is None else open_lexicon(lexicon, lang)
    lang = known.lang if known is not None else lang or DEFAULT_LANGUAGE
    encodings = language(lang).encodings
    with open_text(outputs, encodings) as stream:
        texts = [line.strip() for line in stream]
    rows = list(read_rows(corpus, format, lang=lang, encodings=encodings))
    while len(texts) > len(rows) and not texts[-1]:
        texts.pop()
    if len(texts) != len(rows):
        raise InputError(
            f"{outputs} has {len(texts)} lines, and the corpus has {len(rows)} rows. "
            "Give one line for each row, as `sentplan generate` writes them."
        )
    for row in rows:
        if isinstance(row, BadRow):
            on_bad_row(row)
    good = {line: row for line, row in enumerate(rows) if isinstance(row, Example)}
    training = None
    if train is not None:
        training = read_corpus(train, format, lang=lang, encodings=encodings, on_bad_row=on_bad_row)
    report = evaluate(
        [texts[line] for line in good],
        good.values(),
        lang=lang,
        lexicon=known,
        train=training,
        pool=format in _POOLED_FORMATS if pool is None else pool,
        resamples=resamples,
        worst=worst,
    )
    lines = list(good)
    renumbered = [output._replace(line=lines[output.line - 1] + 1) for output in report.worst]
    return replace(report, worst=tuple(renumbered))
