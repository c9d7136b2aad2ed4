"""The tables of forms of a lexicon's values, in a language that has cases."""

from __future__ import annotations

from typing import NamedTuple

from sentplan.errors import RealizationError
from sentplan.lexicon import Lexicon
from sentplan.meaning import Term
from sentplan.realization import Language
from sentplan.tree import Features, features


class FormTable(NamedTuple):
    title: str
    headers: list[str]
    rows: list[list[str]]


def form_tables(lexicon: Lexicon, grammar: Language) -> list[FormTable]:
    """One table for each term and sample value that inflects."""
    values: dict[str, str | Term] = {term.text: term for term in lexicon.terms.values()}
    for entry in lexicon:
        for sample in filter(None, entry.samples):
            values.setdefault(sample, sample)
    tables = (form_table(values[text], grammar) for text in sorted(values))
    return [table for table in tables if len({row[1] for row in table.rows}) > 1]


def form_table(value: str | Term, grammar: Language) -> FormTable:
    inventory = {name: values for name, *values in grammar.table("features")}
    columns = {"Form": features()}
    if isinstance(value, Term) and value.pos == "ADJ":
        genders = inventory.get("Gender", ())
        columns = {gender: features(Gender=gender, Number="Sing") for gender in genders} or columns
    rows = [
        [case, *(_form(value, feats.but(Case=case), grammar) for feats in columns.values())]
        for case in inventory.get("Case", ())
    ]
    return FormTable(str(value), ["Case", *columns], rows)


def _form(value: str | Term, feats: Features, grammar: Language) -> str:
    try:
        return grammar.word(value, feats)
    except RealizationError:
        return "—"
