"""The workbench's tables, printed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from sentplan.inspection.coverage import Cell, coverage
from sentplan.inspection.describing import meaning_text
from sentplan.inspection.figures import draw
from sentplan.inspection.patterns import Patterns, adjectival_phrases, lexeme_tally
from sentplan.inspection.word_forms import form_tables
from sentplan.lexicon import Entry, Lexicon, MiningReport
from sentplan.planning import Generator
from sentplan.planning.variants import entry_variants
from sentplan.realization import language

# A review could otherwise drive the terminal with escape sequences.
_CONTROLS = dict.fromkeys((*range(32), *range(127, 160)), "�") | {9: " ", 10: "\n"}
_SOURCES_SHOWN = 5


def print_summary(lexicon: Lexicon) -> None:
    origins = Counter(entry.origin for entry in lexicon).most_common()
    parts = ", ".join(f"{count:,} {origin}" for origin, count in origins)
    _print(f"{lexicon.name} ({lexicon.lang}): {len(lexicon):,} entries ({parts})\n")
    print_coverage(lexicon, lexicon.entries, None)
    first: dict[str, Entry] = {}
    for entry in lexicon:
        if entry.act == "inform" and len(entry.facts) == 1:
            relation = lexicon.ontology.get(entry.facts[0].relation)
            rated = relation is not None and relation.kind == "rating"
            first.setdefault(meaning_text(entry) if rated else entry.facts[0].relation, entry)
    rows = [(meaning, entry.text, entry.count) for meaning, entry in sorted(first.items())]
    _table("The first wording of each meaning", ["Meaning", "Wording", "Count"], rows)
    print_patterns(lexicon, lexicon.entries, 5)


def print_coverage(lexicon: Lexicon, entries: Sequence[Entry], limit: int | None) -> None:
    cells = coverage(lexicon)
    ratings = sorted({rating for row in cells.values() for rating in row})
    rows = [
        [name, *(_coverage_cell(row.get(rating)) for rating in ratings)]
        for name, row in cells.items()
        if not lexicon.ontology[name].proposed
    ]
    _table(
        "Entries by rating; (n) counts stand-ins", ["Relation", *map(str, ratings)], rows[:limit]
    )


def print_funnel(lexicon: Lexicon, entries: Sequence[Entry], limit: int | None) -> None:
    report = lexicon.report or MiningReport(notes=("This lexicon was not mined.",))
    _table("Filter funnel", ["Stage", "Left"], report.funnel[:limit])
    for note in report.notes:
        _print(note)


def print_rejected(lexicon: Lexicon, entries: Sequence[Entry], limit: int | None) -> None:
    rejected = lexicon.report.rejected if lexicon.report else ()
    rows = [(each.filter, each.text, each.reason) for each in rejected[:limit]]
    _table("A sample of rejected sentences", ["Filter", "Sentence", "Reason"], rows)


def print_ontology(lexicon: Lexicon, entries: Sequence[Entry], limit: int | None) -> None:
    rows = [
        (each.name, "proposed" if each.proposed else each.kind, each.parent, ", ".join(each.words))
        for each in lexicon.ontology.relations[:limit]
    ]
    _table("Ontology", ["Relation", "Kind", "Part of", "Words"], rows)


def print_patterns(lexicon: Lexicon, entries: Sequence[Entry], limit: int | None) -> None:
    patterns = Patterns(lexicon.ontology)
    grouped: dict[str, list[Entry]] = {}
    for entry in entries:
        grouped.setdefault(patterns.of(entry), []).append(entry)
    ranked = sorted(grouped.items(), key=lambda pair: -len(pair[1]))
    rows = [(pattern, group[0].text, len(group)) for pattern, group in ranked[:limit]]
    _table(f"{len(grouped):,} syntactic patterns", ["Pattern", "Example", "Entries"], rows)


def print_lexemes(lexicon: Lexicon, entries: Sequence[Entry], limit: int | None) -> None:
    tally = lexeme_tally(entries)
    _table(f"{len(tally):,} lexemes", ["Lemma", "Entries"], tally[:limit])


def print_adjectives(lexicon: Lexicon, entries: Sequence[Entry], limit: int | None) -> None:
    found = adjectival_phrases(entries, lexicon.ontology, language(lexicon.lang))
    for relation, by_rating in found.items():
        rows = [
            (rating, "; ".join(phrase for phrase, _ in tally[:limit]))
            for rating, tally in by_rating.items()
        ]
        _table(f"Adjectival phrases: {relation}", ["Rating", "Phrases"], rows)


def print_forms(lexicon: Lexicon, entries: Sequence[Entry], limit: int | None) -> None:
    for table in form_tables(lexicon, language(lexicon.lang))[:limit]:
        _table(*table)


TABLES = {
    "coverage": print_coverage,
    "funnel": print_funnel,
    "rejected": print_rejected,
    "ontology": print_ontology,
    "patterns": print_patterns,
    "lexemes": print_lexemes,
    "adjectives": print_adjectives,
    "forms": print_forms,
}


def print_entries(entries: Sequence[Entry]) -> None:
    """One line an entry, so that the list can be piped."""
    meanings = [meaning_text(entry) for entry in entries]
    width = min(32, max(map(len, meanings), default=0))
    for entry, meaning in zip(entries, meanings, strict=True):
        _print(
            f"{entry.id} {entry.count:5}  {entry.confidence:.2f}  {meaning:{width}}  {entry.text}"
        )


def print_entry(entry: Entry, generator: Generator, labels: str) -> None:
    _print(f"{entry.text}\n{meaning_text(entry)}")
    _print(f"{entry.id}, {entry.origin}, count {entry.count}, confidence {entry.confidence:.2f}")
    if entry.note:
        _print(f"Note: {entry.note}")
    _print(f"\n{draw(entry.tree, labels)}\n")
    for label, text in entry_variants(generator, entry).items():
        _print(f"  {label}: {text}")
    stars = Counter(round(each.rating) for each in entry.sources if each.rating is not None)
    if stars:
        _print("\nStars: " + ", ".join(f"{n} × {star}" for star, n in sorted(stars.items())))
    for source in entry.sources[:_SOURCES_SHOWN]:
        _print(f"  row {source.row}: {source.text}")
    _print("")


def _coverage_cell(cell: Cell | None) -> object:
    if cell is None:
        return None
    return cell.own or (f"({cell.stand_ins})" if cell.stand_ins else "gap")


def _print(text: str) -> None:
    print(text.translate(_CONTROLS))


def _table(title: str, headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    listed = list(rows)
    if not listed:
        return
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for column, header in enumerate(headers):
        numeric = any(isinstance(row[column], int) for row in listed)
        table.add_column(Text(header), justify="right" if numeric else "left", overflow="fold")
    for row in listed:
        table.add_row(
            *(Text(str("" if cell is None else cell).translate(_CONTROLS)) for cell in row)
        )
    _print(title)
    Console(highlight=False).print(table)
    _print("")
