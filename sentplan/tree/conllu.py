"""CoNLL-U in and out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from sentplan.errors import TreeError
from sentplan.tree.node import Node

_COLUMNS = 10


class Token(NamedTuple):
    """A word of a Universal Dependencies sentence. Ids count from 1, and the root's head is 0."""

    id: int
    form: str
    lemma: str
    upos: str
    feats: dict[str, str]
    head: int
    deprel: str
    space_after: bool = True
    slot: int | None = None
    """The number of the value that this token stands for."""
    says: int = 0
    """Bit i is set when this token expresses fact i."""


def read_conllu(lines: Iterable[str], source: str = "the input") -> Iterator[list[Token]]:
    """Each sentence's words. The parts of a multiword token are words; empty nodes are not."""
    sentence: list[Token] = []
    fused: dict[int, bool] = {}
    for number, line in enumerate(lines, 1):
        try:
            if not line.strip():
                if sentence:
                    yield sentence
                sentence, fused = [], {}
            elif not line.startswith("#"):
                _read_line(line.rstrip("\r\n"), sentence, fused)
        except TreeError as error:
            raise TreeError(f"{source}, line {number}: {error}") from None
    if sentence:
        yield sentence


def write_conllu(tokens: Sequence[Token], comments: Mapping[str, str] | None = None) -> str:
    """One sentence, with the empty line that ends it."""
    lines = [f"# {name} = {' '.join(text.split())}" for name, text in (comments or {}).items()]
    return "\n".join([*lines, *map(_write_line, tokens), "", ""])


def tree_tokens(tree: Node) -> list[Token]:
    """A deep tree's nodes as they stand, for export. A slot has the lemma `$N`."""
    tokens: list[Token] = []

    def add(node: Node) -> int:
        dependents = [add(dependent) for dependent in node.left]
        own = len(tokens)
        lemma = node.lemma if node.slot is None else f"${node.slot}"
        feats = dict(node.feats.table)
        tokens.append(
            Token(own + 1, lemma, lemma, node.pos, feats, 0, node.rel, True, node.slot, node.says)
        )
        for index in dependents + [add(dependent) for dependent in node.right]:
            tokens[index] = tokens[index]._replace(head=own + 1)
        return own

    add(tree)
    return tokens


def _read_line(line: str, sentence: list[Token], fused: dict[int, bool]) -> None:
    columns = line.rstrip().split("\t")
    if len(columns) != _COLUMNS:
        raise TreeError(f"Found {len(columns)} columns. CoNLL-U has ten, separated by tabs.")
    position, form, lemma, upos, _, feats, head, deprel, _, misc = columns
    notes = _read_pairs(misc)
    space_after = notes.get("SpaceAfter") != "No"
    if "." in position:
        return
    if "-" in position:
        first, last = (_read_number(end, "ID") for end in position.split("-", 1))
        fused.update(dict.fromkeys(range(first, min(last, first + _COLUMNS)), False))
        fused[last] = space_after
        return
    own = _read_number(position, "ID")
    if own != len(sentence) + 1:
        raise TreeError(
            f"The ID is {own}, but {len(sentence) + 1} comes next. "
            "Number the words from 1, and end each sentence with an empty line."
        )
    slot = _read_number(notes["Slot"], "Slot") if "Slot" in notes else None
    facts = {_read_number(fact, "Says") for fact in notes.get("Says", "").split(",") if fact}
    sentence.append(
        Token(
            own,
            form,
            "" if lemma == "_" and upos not in ("PUNCT", "SYM") else lemma,
            upos,
            _read_pairs(feats),
            _read_number(head, "HEAD"),
            deprel,
            fused.get(own, space_after),
            slot,
            sum(1 << fact for fact in facts),
        )
    )


def _read_number(text: str, column: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 6):
        raise TreeError(f"{column} is {text[:20]!r}. Write a whole number of up to six digits.")
    return int(text)


def _read_pairs(text: str) -> dict[str, str]:
    pairs = (pair.partition("=") for pair in text.split("|"))
    return {name: value for name, _, value in pairs if value}


def _write_line(token: Token) -> str:
    feats = sorted(token.feats.items(), key=lambda pair: pair[0].lower())
    facts = [str(bit) for bit in range(token.says.bit_length()) if token.says >> bit & 1]
    notes = [f"Says={','.join(facts)}"] if facts else []
    if token.slot is not None:
        notes.append(f"Slot={token.slot}")
    if not token.space_after:
        notes.append("SpaceAfter=No")
    columns = (
        *(str(token.id), token.form, token.lemma, token.upos, ""),
        "|".join(f"{name}={value}" for name, value in feats),
        *(str(token.head), token.deprel, "", "|".join(notes)),
    )
    return "\t".join(" ".join(column.split()) or "_" for column in columns)
