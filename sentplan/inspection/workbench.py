"""The workbench: one self-contained page for reading and curating a lexicon."""

from __future__ import annotations

from collections import Counter
from typing import Any

from sentplan.files import StrPath, check_writable, replacing
from sentplan.inspection import curation_file
from sentplan.inspection.checking import find_gaps
from sentplan.inspection.coverage import coverage
from sentplan.inspection.describing import lemmas_of, plain_value
from sentplan.inspection.figures import tree_figure
from sentplan.inspection.pages import ASSETS, data_block, page
from sentplan.inspection.patterns import Patterns, adjectival_phrases, lexeme_tally
from sentplan.inspection.word_forms import form_tables
from sentplan.lexicon import Entry, Lexicon, MiningReport
from sentplan.lexicon.sources import LexiconLike, open_lexicon
from sentplan.planning import Generator, load
from sentplan.planning.variants import entry_variants
from sentplan.progress import progress_bar

# The page parses a chunk of entries' details only when one of them is opened.
_CHUNK_SIZE = 100
_PHRASES_SHOWN = 15
_SCRIPTS = ("decisions.js", "entries.js", "views.js")


def write_workbench(lexicon: LexiconLike, path: StrPath, *, progress: bool = False) -> None:
    check_writable(path)
    opened = open_lexicon(lexicon)
    generator = load(opened)
    body = [(ASSETS / "workbench.html").read_text("utf-8")]
    with progress_bar("Entries", len(opened), shown=progress) as advance:
        for number, start in enumerate(range(0, len(opened), _CHUNK_SIZE)):
            chunk = opened.entries[start : start + _CHUNK_SIZE]
            body.append(
                data_block(f"chunk-{number}", [_details(each, generator) for each in chunk])
            )
            advance(len(chunk))
    body.append(data_block("lexicon", _index(opened, generator)))
    scripts = [ASSETS / name for name in _SCRIPTS]
    html = page(f"{opened.name} · sentplan", "".join(body), [ASSETS / "workbench.css"], scripts)
    with replacing(path) as stream:
        stream.write(html.encode())


def _details(entry: Entry, generator: Generator) -> list[object]:
    variants = list(entry_variants(generator, entry).items())
    return [tree_figure(entry.tree), variants, list(entry.sources), entry.note]


def _index(lexicon: Lexicon, generator: Generator) -> dict[str, Any]:
    patterns = list(map(Patterns(lexicon.ontology).of, lexicon))
    ranked = Counter(patterns).most_common()
    rank = {pattern: position for position, (pattern, _) in enumerate(ranked)}
    example = dict(zip(reversed(patterns), reversed(lexicon.entries), strict=True))
    relations = _relations(lexicon)
    phrases = adjectival_phrases(lexicon, lexicon.ontology, generator.language)
    report = lexicon.report or MiningReport()
    return {
        "name": lexicon.name,
        "lang": lexicon.lang,
        "entity": lexicon.ontology.entity,
        "curationFormat": curation_file.FORMAT_VERSION,
        "chunkSize": _CHUNK_SIZE,
        "relations": relations,
        "ratings": sorted({rating for each in relations for rating in each["scale"] or ()}),
        "entries": [_row(each, rank[shape]) for each, shape in zip(lexicon, patterns, strict=True)],
        "patterns": [(pattern, count, example[pattern].text) for pattern, count in ranked],
        "lexemes": lexeme_tally(lexicon),
        "adjectives": [
            (relation, [(rating, tally[:_PHRASES_SHOWN]) for rating, tally in by_rating.items()])
            for relation, by_rating in phrases.items()
        ],
        "values": form_tables(lexicon, generator.language),
        **report._asdict(),
    }


def _relations(lexicon: Lexicon) -> list[dict[str, Any]]:
    cells = coverage(lexicon)
    gaps = {problem.place for problem in find_gaps(lexicon)}
    uses = Counter(fact.relation for entry in lexicon for fact in entry.facts)
    return [
        {
            "name": relation.name,
            "parent": relation.parent,
            "proposed": relation.proposed,
            "words": relation.words,
            "entries": uses[relation.name],
            "gap": relation.name in gaps,
            "scale": list(cells.get(relation.name, ())) or None,
            "coverage": list(cells.get(relation.name, {}).values()),
        }
        for relation in lexicon.ontology
    ]


def _row(entry: Entry, pattern: int) -> list[object]:
    return [
        entry.id,
        entry.text,
        [(fact.relation, plain_value(fact)) for fact in entry.facts],
        entry.count,
        entry.confidence,
        pattern,
        " ".join(lemmas_of(entry)),
        entry.origin,
        entry.act,
        entry.accepted,
    ]
