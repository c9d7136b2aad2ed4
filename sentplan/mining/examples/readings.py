"""The tree of an example sentence.

A statistical parser errs most on just such sentences: short, with a name that it never saw. So
each is parsed several times, with stand-ins that the grammar offers for the marked words, and the
tree that most of the sound parses agree on is taken.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from sentplan.meaning import Term
from sentplan.mining.examples.markup import Example, Span
from sentplan.mining.extraction import Extracted, ExtractionError, Mark, cut_out, locate, to_tree
from sentplan.mining.parsers import Parser, load_parser
from sentplan.mining.parsers.base import parsing_rules
from sentplan.mining.parsers.choice import is_shallow
from sentplan.realization import Language
from sentplan.tree.conllu import Token


class _Variant(NamedTuple):
    """The example as the parser gets it, with the place of each span in that text."""

    text: str
    places: tuple[tuple[int, int], ...]


def read_all(
    examples: Sequence[Example], parser: str | None, grammar: Language
) -> dict[Example, Extracted | ExtractionError]:
    """The tree of each example, or what stood in its way. With none, no parser is loaded."""
    if not examples:
        return {}
    if is_shallow(grammar, parser):
        return {example: _read_shallowly(example, grammar) for example in examples}
    readings = _read_with(load_parser(grammar, parser), examples, grammar)
    return dict(zip(examples, readings, strict=True))


def _read_shallowly(example: Example, grammar: Language) -> Extracted | ExtractionError:
    from sentplan.mining.shallow import analyse

    try:
        tokens = analyse(example.text, example.spans, grammar)
        places = [locate(tokens, example.text, span.start, span.end) for span in example.spans]
        marks = [_with_lemma(mark, tokens) for mark in map(_mark, example.spans, places)]
        return to_tree(tokens, marks, grammar)
    except ExtractionError as error:
        return error


def _with_lemma(mark: Mark, tokens: list[Token]) -> Mark:
    """The analysis makes a value one token, whose lemma is the base form that it worked out."""
    lemma = next(token.lemma for token in tokens if token.id == mark.first)
    return mark._replace(value=lemma) if lemma and mark.first == mark.last else mark


def _read_with(
    parser: Parser, examples: Sequence[Example], grammar: Language
) -> list[Extracted | ExtractionError]:
    results: list[Extracted | ExtractionError] = [ExtractionError("")] * len(examples)
    pending = list(range(len(examples)))
    for of_values in (False, True):
        variants = [list(_variants(examples[index], grammar, of_values)) for index in pending]
        parses = parser.parse(variant.text for group in variants for variant in group)
        for index, group in zip(pending, variants, strict=True):
            parsed = list(zip(group, islice(parses, len(group)), strict=True))
            result = _vote([_read(examples[index], *pair, grammar) for pair in parsed])
            if not of_values or isinstance(result, Extracted):
                results[index] = result
        pending = [index for index in pending if isinstance(results[index], ExtractionError)]
    return results


def _vote(readings: list[Extracted | ExtractionError]) -> Extracted | ExtractionError:
    sound = Counter(reading for reading in readings if isinstance(reading, Extracted))
    return sound.most_common(1)[0][0] if sound else readings[0]


def _variants(example: Example, grammar: Language, of_values: bool) -> Iterator[_Variant]:
    """First the name alone is replaced. Where that is not enough, so are the sample values."""
    rules = parsing_rules(grammar)
    samples = [example.text[span.start : span.end] for span in example.spans]
    choices = [samples]
    if rules is not None:
        choices += rules.stand_ins(example.text, example.spans, of_values)
    yield from dict.fromkeys(_variant(example, words, of_values) for words in choices)


def _variant(example: Example, words: Sequence[str], set_apart: bool) -> _Variant:
    text, position, places = "", 0, []
    for span, word in zip(example.spans, words, strict=True):
        text += example.text[position : span.start] + " " * set_apart
        places.append((len(text), len(text) + len(word)))
        text, position = text + word + " " * set_apart, span.end
    return _Variant(text + example.text[position:], tuple(places))


def _read(
    example: Example, variant: _Variant, tokens: list[Token], grammar: Language
) -> Extracted | ExtractionError:
    try:
        marks = [
            _mark(span, locate(tokens, variant.text, *place))
            for span, place in zip(example.spans, variant.places, strict=True)
        ]
        tokens = _restored(example, tokens, marks)
        if rules := parsing_rules(grammar):
            tokens = rules.settle(tokens, marks)
            if fault := rules.fault(cut_out(tokens, marks)[0]):
                raise ExtractionError(f"{example.text!r} has no sound tree: {fault}.")
            if rules.has_plural_name(tokens, marks):
                marks = [_as_plural(mark) if mark.slot == 0 else mark for mark in marks]
        return to_tree(tokens, marks, grammar)
    except ExtractionError as error:
        return error


def _as_plural(name: Mark) -> Mark:
    return name._replace(value=Term(str(name.value), number="Plur"))


def _restored(example: Example, tokens: list[Token], marks: list[Mark]) -> list[Token]:
    """The tokens with the example's own words and spacing in place of the stand-ins'."""
    tokens = list(tokens)
    for span, mark in zip(example.spans, marks, strict=True):
        first, last = mark.first - 1, mark.last - 1
        if span.slot is not None:
            for index in range(first, last + 1):
                form = example.text[span.start : span.end] if index == first else ""
                tokens[index] = tokens[index]._replace(form=form, space_after=False)
        if first:
            spaced = example.text[span.start - 1] == " "
            tokens[first - 1] = tokens[first - 1]._replace(space_after=spaced)
        tokens[last] = tokens[last]._replace(space_after=example.text[span.end :][:1] == " ")
    return tokens


def _mark(span: Span, ids: tuple[int, int]) -> Mark:
    return Mark(*ids, span.fact, span.slot, span.base)
