"""The one mechanism behind build, mine and learn.

Values are cut out of a parsed sentence, the grammar turns the rest into a deep tree, and the tree
counts only if the realizer gives the sentence back from it.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from sentplan.errors import LexiconError, RealizationError, TreeError
from sentplan.lexicon import Entry
from sentplan.meaning import Fact, Slot, Value
from sentplan.meaning.facts import NAME
from sentplan.realization import Draft, Language
from sentplan.tree import Node
from sentplan.tree.conllu import Token

_SLOT_POS = ("PROPN", "NOUN", "ADJ", "NUM")
_POS_BY_RELATION = {"amod": "ADJ", "nummod": "NUM"}
_CONTRACTING_POS = ("AUX", "PART", "VERB", "PRON")
_LONGEST_CONTRACTED_WORD = 6
_NOT_A_WORD = re.compile(r"[\W_]+")


class ExtractionError(LexiconError):
    """A sentence cannot become an entry. `got` is what its tree gave in place of `wanted`."""

    def __init__(self, message: str, wanted: str = "", got: str = "") -> None:
        super().__init__(message)
        self.wanted, self.got = wanted, got


class Mark(NamedTuple):
    """The words from id `first` to id `last`, which express a fact or name an entity."""

    first: int
    last: int
    fact: int | None = None
    """Its index among the entry's facts."""
    slot: int | None = None
    """The slot that replaces the words. With none, they stay."""
    value: Value | None = None
    """The sample value, where the words are an inflected form of it."""


class Extracted(NamedTuple):
    tree: Node
    values: tuple[Value, ...]
    """The sample value of each slot."""


def extract(
    tokens: Sequence[Token],
    marks: Iterable[Mark],
    facts: Sequence[Fact],
    language: Language,
    **fields: Any,
) -> Entry:
    """The entry for one parsed sentence. `fields` are the other fields of `Entry`."""
    tree, values = to_tree(tokens, marks, language)
    return make_entry(tree, values, facts, language, **fields)


def to_tree(tokens: Sequence[Token], marks: Iterable[Mark], language: Language) -> Extracted:
    """The deep tree of a sentence, if it regenerates: case, marks and contractions aside."""
    if not tokens:
        raise ExtractionError("The parser gave no words for the sentence.")
    open_tokens, values = cut_out(tokens, marks)
    values = _base_forms(open_tokens, values, language)
    try:
        tree = language.deepen(open_tokens)
    except (TreeError, RealizationError) as error:
        raise ExtractionError(f"The grammar has no tree for the sentence. {error}") from None
    got = _draft(tree, values, language).text(values)
    if not _spells(tokens, got):
        raise _not_regenerated(text_of(tokens), got)
    return Extracted(tree, values)


def make_entry(
    tree: Node, values: Sequence[Value], facts: Sequence[Fact], language: Language, **fields: Any
) -> Entry:
    """The entry with this tree. Its text is the tree's own, and each fact must be heard in it."""
    draft = _draft(tree, values, language)
    for index, fact in enumerate(facts):
        if not draft.says >> index & 1:
            raise ExtractionError(f"No word of {draft.text(values)!r} says {fact.relation!r}.")
    if draft.says >> len(facts):
        raise ExtractionError(f"The tree says fact #{draft.says.bit_length() - 1}, which is none.")
    labels = {fact.value.number: fact.relation for fact in facts if isinstance(fact.value, Slot)}
    text = "".join(
        text if piece.slot is None else f"[{text}]({labels.get(piece.slot, NAME)})"
        for piece, text in zip(draft.pieces, draft.texts(values), strict=True)
    )
    samples = tuple(value if isinstance(value, str) else language.word(value) for value in values)
    return Entry(text, tuple(facts), str(tree), **{"samples": samples, **fields})


def check_spelling(wanted: str, tree: Node, values: Sequence[Value], language: Language) -> None:
    """Refuse a tree that does not give this sentence, letter case and marks aside."""
    got = _draft(tree, values, language).text(values)
    if _letters(got) != _letters(wanted):
        raise _not_regenerated(wanted, got)


def _base_forms(
    tokens: Sequence[Token], values: tuple[Value, ...], language: Language
) -> tuple[Value, ...]:
    """A sample that is given only as it stands in the sentence may be inflected there."""
    found = {
        token.slot: language.base_form(token.form, token.feats.get("Case"))
        for token in tokens
        if token.slot is not None and values[token.slot] == token.form
    }
    return tuple([found.get(slot, value) for slot, value in enumerate(values)])


def _not_regenerated(wanted: str, got: str) -> ExtractionError:
    return ExtractionError(f"{wanted!r} comes back from its tree as {got!r}.", wanted, got)


def cut_out(
    tokens: Sequence[Token], marks: Iterable[Mark]
) -> tuple[list[Token], tuple[Value, ...]]:
    """The tokens with one in place of each value, and the values by slot number."""
    words = {token.id: token for token in tokens}
    values: dict[int, Value] = {}
    taken: set[int] = set()
    for mark in marks:
        says = 0 if mark.fact is None else 1 << mark.fact
        span = [word for word in words.values() if mark.first <= word.id <= mark.last]
        if not span or (mark.slot is not None and taken & {word.id for word in span}):
            raise ExtractionError(f"A value in {text_of(tokens)!r} is empty or overlaps another.")
        if mark.slot is None:
            words |= {word.id: word._replace(says=word.says | says) for word in span}
            continue
        values.setdefault(mark.slot, text_of(span) if mark.value is None else mark.value)
        taken.add(_collapse(words, span, mark.slot, says))
    return list(words.values()), tuple(
        values.get(slot, "") for slot in range(max(values, default=-1) + 1)
    )


def locate(tokens: Sequence[Token], text: str, start: int, end: int) -> tuple[int, int]:
    """The ids of the first and the last token of `text[start:end]`."""
    forms = [_unspaced(token.form) for token in tokens]
    spelt, wanted, before = "".join(forms), _unspaced(text[start:end]), len(_unspaced(text[:start]))
    edges = {edge: index for index, edge in enumerate(accumulate(map(len, forms), initial=0))}
    # Where the parser has respelt a fused word, offsets shift: the nearest match is meant.
    starts = [before] if spelt == _unspaced(text) else sorted(edges, key=lambda e: abs(e - before))
    for edge in starts:
        if wanted and spelt.startswith(wanted, edge) and {edge, edge + len(wanted)} <= edges.keys():
            return tokens[edges[edge]].id, tokens[edges[edge + len(wanted)] - 1].id
    raise ExtractionError(f"{text[start:end]!r} is not made of whole words of {text!r}.")


def subtree(tokens: Sequence[Token], head: int, without: Collection[int] = ()) -> list[Token]:
    """A phrase as a sentence of its own, less the phrases headed by `without`. Ids are kept."""
    dependents: dict[int, list[int]] = {}
    for token in tokens:
        dependents.setdefault(token.head, []).append(token.id)
    kept = [head]
    for above in kept:
        kept += [below for below in dependents.get(above, ()) if below not in without]
    ids = set(kept)
    return [
        token._replace(head=0, deprel="root") if token.id == head else token
        for token in _spaced_at_gaps([token for token in tokens if token.id in ids])
    ]


def text_of(tokens: Sequence[Token]) -> str:
    return "".join(token.form + " " * token.space_after for token in tokens).rstrip()


def _spaced_at_gaps(tokens: list[Token]) -> list[Token]:
    for index, following in enumerate(tokens[1:]):
        if following.id != tokens[index].id + 1:
            tokens[index] = tokens[index]._replace(space_after=following.upos != "PUNCT")
    return tokens


def _collapse(words: dict[int, Token], span: list[Token], slot: int, says: int) -> int:
    """Put a slot in place of the span's highest word, drop the others, and return its id."""
    head = min(reversed(span), key=lambda word: _depth(words, word))
    dropped = {word.id for word in span} - {head.id}
    for id_ in dropped:
        says |= words.pop(id_).says
    for word in list(words.values()):
        if word.head in dropped:
            words[word.id] = word._replace(head=head.id)
    words[head.id] = head._replace(
        form=text_of(span),
        lemma="",
        upos=_slot_pos(head, slot),
        space_after=span[-1].space_after,
        slot=slot,
        says=head.says | says,
    )
    return head.id


def _depth(words: dict[int, Token], word: Token) -> int:
    depth = 0
    while word.head in words and depth < len(words):
        word, depth = words[word.head], depth + 1
    return depth


def _slot_pos(head: Token, slot: int) -> str:
    if slot == 0:
        return "PROPN"
    if head.upos in _SLOT_POS:
        return head.upos
    return _POS_BY_RELATION.get(head.deprel, "NOUN")


def _draft(tree: Node, values: Sequence[Value], language: Language) -> Draft:
    try:
        return language.draft([tree], [language.shape(value) for value in values])
    except RealizationError as error:
        raise ExtractionError(f"The grammar cannot say the tree {tree}. {error}") from None


def _spells(tokens: Sequence[Token], text: str) -> bool:
    """Whether the text has the letters of these tokens, with contractions written out or not."""
    letters = _letters(text)
    places = {0}
    for token, contracted in zip(tokens, _contracted(tokens), strict=True):
        own = _letters(token.form)
        if contracted:
            lengths = range(1, _LONGEST_CONTRACTED_WORD + 1)
            places = {place + length for place in places for length in lengths}
        else:
            places = {place + len(own) for place in places if letters.startswith(own, place)}
    return len(letters) in places


def _contracted(tokens: Sequence[Token]) -> list[bool]:
    """Which words are clipped: a verb, pronoun or negation glued on, and a clipped host verb."""
    flags = [False] * len(tokens)
    for index in range(1, len(tokens)):
        host, word = tokens[index - 1], tokens[index]
        if not host.space_after and host.form.isalpha() and _is_clitic(word):
            flags[index] = True
            flags[index - 1] = host.upos == "AUX" and host.feats.get("Tense") is None
    return flags


def _is_clitic(word: Token) -> bool:
    return word.upos in _CONTRACTING_POS and word.deprel != "case"


def _letters(text: str) -> str:
    return _NOT_A_WORD.sub("", text).casefold()


def _unspaced(text: str) -> str:
    return "".join(text.split()).casefold()
