"""From a corpus to a lexicon, stage by stage."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from sentplan.errors import InputError
from sentplan.files import StrPath, check_writable
from sentplan.formats.corpora import BadRow, Example, grouped, read_corpus
from sentplan.formats.corpora.reading import language_of
from sentplan.lexicon import Lexicon, MiningReport, Rejection
from sentplan.lexicon.sources import DEFAULT_LANGUAGE, LexiconLike, open_lexicon
from sentplan.meaning import Ontology
from sentplan.mining.corpus.bases import default_base
from sentplan.mining.corpus.counting import order_weights, wording_tables
from sentplan.mining.corpus.entries import PatternParser, entries_of, split
from sentplan.mining.corpus.preparation import prepared
from sentplan.mining.corpus.samples import source_name
from sentplan.mining.corpus.selection import Vocabulary, best_patterns, patterns_of
from sentplan.mining.corpus.study import Study
from sentplan.mining.corpus.tuning import ROUNDS, start_weights, style_of, tuned_weights
from sentplan.mining.corpus.vetting import vetted
from sentplan.planning.learned.wording import WordingModel
from sentplan.progress import progress_bar
from sentplan.realization import Language, language

MAX_TEXTS = 50_000
"""Of a larger corpus, an even sample is read."""

_FEWEST_TO_TUNE = 500
_TUNING_EFFORT = 8000
"""Planning a meaning takes time with about the square of its facts. This bounds their sum."""
_KEPT_OUT_OF = 6
_REJECTIONS_KEPT = 50
_BAD_ROWS_NAMED = 20


def learn(
    corpus: StrPath | Iterable[StrPath] | Iterable[Example],
    format: str | None = None,
    *,
    lang: str | None = None,
    base: LexiconLike | None = None,
    parser: str | None = None,
    output: StrPath | None = None,
    progress: bool = False,
) -> Lexicon:
    """An open lexicon, with its base, from files in a format or from examples.

    With no `base`, it is the bundled lexicon that knows the corpus's relations, if any does.
    """
    if output is not None:
        check_writable(output)
    lang = lang or language_of(format)
    lower = None if base is None else open_lexicon(base, lang)
    grammar = language(lower.lang if lower else lang or DEFAULT_LANGUAGE)
    bad_rows: list[BadRow] = []
    examples = _examples(corpus, format, grammar, bad_rows)
    lower = (
        lower or default_base(examples, grammar.code) or Lexicon("", grammar.code, Ontology(), ())
    )
    name = Path(output).name.partition(".")[0] if output else ""
    lexicon = _learned(examples, lower, grammar, parser, progress)
    report = lexicon.report or MiningReport()
    lexicon = replace(
        lexicon, name=name or "learned", report=report._replace(notes=_notes(lower, bad_rows))
    )
    if output is not None:
        lexicon.save(output)
    return lexicon


def _examples(
    corpus: StrPath | Iterable[StrPath] | Iterable[Example],
    format: str | None,
    grammar: Language,
    bad_rows: list[BadRow],
) -> list[Example]:
    given = [corpus] if isinstance(corpus, str | os.PathLike) else list(corpus)
    examples = [item for item in given if isinstance(item, Example)]
    paths = [item for item in given if isinstance(item, str | os.PathLike)]
    if len(examples) + len(paths) < len(given) or (paths and format is None):
        raise InputError("Give the paths of a corpus with its format, or a list of Example.")
    if format is not None:
        examples += read_corpus(
            paths,
            format,
            lang=grammar.code,
            encodings=grammar.encodings,
            on_bad_row=bad_rows.append,
        )
    examples = [example for example in examples if example.references]
    if not examples:
        cause = f" The first bad row is {bad_rows[0]}" if bad_rows else ""
        raise InputError(f"No row has both a meaning and a text. Check the format.{cause}")
    return examples[:: (sum(len(one.references) for one in examples) - 1) // MAX_TEXTS + 1]


def _learned(
    examples: list[Example], base: Lexicon, grammar: Language, parser: str | None, shown: bool
) -> Lexicon:
    examples, ontology = prepared(examples, base, grammar)
    base = replace(base, ontology=ontology)
    texts = sum(len(example.references) for example in examples)
    with progress_bar("Aligning", texts, shown=shown) as advance:
        study = Study(examples, base, grammar, advance)
    tables = wording_tables(study.readings + study.written, study.writers)
    model, vocabulary = WordingModel(tables), Vocabulary(study.samples, grammar, base)
    patterns = patterns_of(study.samples, vocabulary, model)
    chosen = best_patterns(patterns)
    reader = PatternParser(grammar, parser)
    with progress_bar("Parsing", len(chosen), shown=shown) as advance:
        parsed = list(reader.parsed(chosen, advance))
    entries = entries_of([*parsed, *split(parsed, vocabulary, model, grammar)], grammar)
    entries = vetted(entries, base, grammar, reader.rejected)
    funnel = (
        ("texts", texts),
        ("texts that say their meaning", len(study.texts)),
        ("sentences", study.sentences),
        ("sentences that stand alone", len(study.samples)),
        ("wordings that add nothing", len(patterns)),
        ("typical wordings", len(chosen)),
        ("regenerated", len(parsed)),
        ("entries, with those split off", len(entries)),
    )
    report = MiningReport(funnel, (*_some(study.rejected), *_some(reader.rejected)))
    models = study.models()
    lexicon = Lexicon("learned", base.lang, ontology, entries, study.terms(), models, report)
    # A text that omits a fact is shorter than ours can be, and no model to tune to.
    meanings = grouped(Example(text.meaning, (text.text,)) for text in study.texts)
    if len(meanings) < _FEWEST_TO_TUNE:
        # So few texts steer the search worse than the planner's own weights do.
        steering: dict[str, object] = {"style": {"order": order_weights(study.readings)}}
    else:
        steering = {
            "wording": tables,
            "style": _style(lexicon, base, study, meanings, grammar, shown),
        }
    return base.overlaid(replace(lexicon, models=models | steering))


def _style(
    lexicon: Lexicon,
    base: Lexicon,
    study: Study,
    meanings: list[Example],
    grammar: Language,
    shown: bool,
) -> dict[str, object]:
    """Weights are tuned on meanings whose own texts are hidden from the lexicon that says them."""
    start, order = start_weights(study.writers), order_weights(study.readings)
    effort = sum((len(example.meaning.facts) + 1) ** 2 for example in meanings)
    kept_out = meanings[:: max(_KEPT_OUT_OF, effort // _TUNING_EFFORT)]
    if study.writers == 1:
        kept_out = [example._replace(references=example.references[:1]) for example in kept_out]
    hidden = {example.meaning for example in kept_out}
    rows = {(source_name(text), text.row) for text in study.texts if text.meaning in hidden}
    readings = [reading for reading in study.readings if reading.meaning not in hidden]
    entries = [
        entry for entry in lexicon if any((one.file, one.row) not in rows for one in entry.sources)
    ]
    models = {**lexicon.models, "wording": wording_tables(readings + study.written, study.writers)}
    trial = base.overlaid(replace(lexicon, entries=tuple(entries), models=models))
    with progress_bar("Tuning", ROUNDS * len(kept_out), shown=shown) as advance:
        return style_of(tuned_weights(trial, grammar, start, order, kept_out, advance), order)


def _some(rejections: list[Rejection]) -> list[Rejection]:
    return rejections[:: len(rejections) // _REJECTIONS_KEPT + 1]


def _notes(base: Lexicon, bad_rows: list[BadRow]) -> tuple[str, ...]:
    notes = [f"The base is the lexicon {base.name!r}."] if base.name else []
    notes += [f"Skipped {row}" for row in bad_rows[:_BAD_ROWS_NAMED]]
    if len(bad_rows) > _BAD_ROWS_NAMED:
        notes.append(f"Skipped {len(bad_rows) - _BAD_ROWS_NAMED} more bad rows.")
    return tuple(notes)
