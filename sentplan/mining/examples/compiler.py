"""From a source to a lexicon. Every mistake is reported, and none is stored."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from sentplan.errors import LexiconError, SentplanError
from sentplan.lexicon import Entry, Lexicon
from sentplan.meaning import Ontology, Term
from sentplan.meaning.facts import NAME
from sentplan.mining.examples.entity import with_entity
from sentplan.mining.examples.markup import Example, expand
from sentplan.mining.examples.meanings import Stated, complete_ontology, state, typed_facts
from sentplan.mining.examples.readings import read_all
from sentplan.mining.examples.source import LexiconSource, Wording
from sentplan.mining.examples.trees import fixed_tree, given_tree, with_says
from sentplan.mining.extraction import (
    Extracted,
    ExtractionError,
    make_entry,
)
from sentplan.realization import Language

_MISTAKES_SHOWN = 25


class _Mistakes:
    def __init__(self) -> None:
        self._messages: dict[str, str] = {}

    @contextmanager
    def at(self, wording: Wording) -> Iterator[None]:
        try:
            yield
        except ExtractionError as error:
            remedy = "Correct it." if wording.tree else "Reword it, or give it a `tree`."
            self._messages.setdefault(wording.place, f"{error} {remedy}")
        except SentplanError as error:
            self._messages.setdefault(wording.place, str(error))

    def check(self) -> None:
        lines = [f"{place}: {message}" for place, message in self._messages.items()]
        if len(lines) > _MISTAKES_SHOWN:
            lines[_MISTAKES_SHOWN:] = [f"There are {len(lines) - _MISTAKES_SHOWN} more mistakes."]
        if lines:
            raise LexiconError("\n".join(lines))


def compile_source(source: LexiconSource, grammar: Language) -> Lexicon:
    mistakes = _Mistakes()
    stated: list[Stated] = []
    for wording in source.wordings:
        with mistakes.at(wording):
            lines = expand(wording.marked, wording.value)
            stated += [state(wording._replace(marked=line)) for line in lines]
    ontology = complete_ontology(source, stated)
    for index, each in enumerate(stated):
        with mistakes.at(each.wording):
            stated[index] = each._replace(facts=typed_facts(each, ontology))
    # These mistakes cost nothing to find, so they are told before the parser is loaded.
    mistakes.check()

    unparsed = [each.example for each in stated if not (each.wording.tree or each.wording.fixed)]
    readings = read_all(list(dict.fromkeys(unparsed)), source.parser, grammar)
    entries: dict[tuple[object, ...], Entry] = {}
    for each in stated:
        with mistakes.at(each.wording):
            entry = _entry(each, readings, ontology, grammar)
            entries.setdefault((entry.act, entry.domain, entry.brackets, entry.facts), entry)
    mistakes.check()

    terms = _name_terms(readings.values()) | source.terms
    lexicon = Lexicon(source.name, grammar.code, ontology, tuple(entries.values()), terms)
    lexicon = with_entity(lexicon, grammar)
    return source.base.overlaid(lexicon) if source.base else lexicon


def _name_terms(readings: Iterable[Extracted | ExtractionError]) -> dict[tuple[str, str], Term]:
    """What the examples show about their own names: "The Beatles are" makes that one plural."""
    values = (reading.values for reading in readings if isinstance(reading, Extracted))
    return {(NAME, name.text): name for name, *_ in filter(None, values) if isinstance(name, Term)}


def _entry(
    stated: Stated,
    readings: dict[Example, Extracted | ExtractionError],
    ontology: Ontology,
    grammar: Language,
) -> Entry:
    wording, example, facts = stated
    if wording.tree:
        tree, values = given_tree(example, wording.tree, grammar)
    elif wording.fixed:
        tree, values = fixed_tree(example)
    elif isinstance(reading := readings[example], ExtractionError):
        raise reading
    else:
        tree, values = reading
    tree = with_says(tree, facts, {str(ontology.entity), *ontology.entity_words})
    return make_entry(
        tree, values, facts, grammar, act=wording.act, domain=wording.domain, note=wording.note
    )
