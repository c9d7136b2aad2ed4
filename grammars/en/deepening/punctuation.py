"""Commas, final marks and spacing."""

from __future__ import annotations

from itertools import pairwise

from sentplan.realization.deepening import Word
from sentplan.realization.writer import spacing_of

from ..tables import FUNCTION_WORDS

_TAKES_GLUE = ("SYM", "NUM", "X", "ADJ", "ADV", "ADP", "NOUN", "PROPN", "INTJ", "CCONJ")


def record_spacing(root: Word) -> None:
    """Give `Glue` to the words that are not spaced as the writer would space them: $20, 5pm."""
    words = _in_order(root)
    quoted = False
    for place, word in enumerate(words):
        before = (
            place > 0 and not words[place - 1].space_after and _adjacent(words[place - 1], word)
        )
        after = not word.space_after and place + 1 < len(words)
        if word.pos == "PUNCT" and word.lemma != "," and word.slot is None:
            quoted ^= word.lemma == '"'
            usual_before, usual_after = spacing_of(word.lemma, quoted)
            next_is_mark = after and words[place + 1].pos == "PUNCT"
            is_usual = (
                before == usual_before or not place or words[place - 1].pos == "PUNCT"
            ) and (after == usual_after or next_is_mark or place + 1 == len(words))
            if not is_usual:
                word.feats["Glue"] = (("No", "Right"), ("Left", "Both"))[before][after]
        elif before and words[place - 1].pos != "PUNCT":
            _glue(words[place - 1], word)


def remove_commas(root: Word) -> list[float]:
    """Take the commas out of the way of the other passes. Returns their positions."""
    positions = []
    for word in _in_order(root):
        if word.lemma == "," and word.head is not None and word.slot is None:
            positions.append(word.position)
            word.head.absorb(word)
    return positions


def restore_commas(root: Word, commas: list[float], literal: bool) -> None:
    """A comma is recomputed in a list, sets a phrase off, or else becomes a node again."""
    words = [word for word in _in_order(root) if not _heads_list(word)]
    commas_after = {
        first
        for first, second in pairwise(words)
        if any(first.position < comma < second.position for comma in commas)
    }
    for first, second in pairwise(words):
        head, left, right = _meeting(first, second)
        if _heads_list(head) and left.rel == right.rel == "conj" and left is not head:
            is_last = right is head.dependents("conj")[-1] and bool(head.lemma)
            if literal and is_last and "Commas" not in head.feats:
                head.feats["Commas"] = "Last" if first in commas_after else "No"
        elif first in commas_after and not _set_off(head, left, right, words, commas_after):
            position = (left.end + right.start) / 2 if head not in (left, right) else None
            middle = position or (first.position + second.position) / 2
            head.attach(Word(middle, ",", "PUNCT", "punct", {}))


def restore_final_mark(root: Word, mark: str, literal: bool) -> None:
    """A question that is not inverted keeps its mark."""
    if "?" in mark and root.pos not in ("VERB", "CCONJ"):
        root.feats["Question"] = "Yes"
    usual = "?" if "Question" in root.feats else "."
    kept = mark if literal else "?" if "?" in mark else usual
    if kept and kept != usual:
        root.attach(Word(root.end + 1, kept, "PUNCT", "punct", {}))


def _in_order(root: Word) -> list[Word]:
    return sorted(root.walk(), key=lambda word: word.position)


def _adjacent(first: Word, second: Word) -> bool:
    return second.position - first.position == 1


def _glue(first: Word, second: Word) -> None:
    if first.pos not in _TAKES_GLUE or second.pos not in _TAKES_GLUE:
        return
    if second.pos in ("SYM", "CCONJ") or (first.slot is not None and second.slot is None):
        second.feats["Glue"] = "Left"
    else:
        first.feats["Glue"] = "Both" if first.feats.get("Glue") == "Left" else "Right"


def _heads_list(word: Word) -> bool:
    return word.pos == "CCONJ" and word.dependent("conj") is not None


def _meeting(first: Word, second: Word) -> tuple[Word, Word, Word]:
    """The lowest word above both, and its dependent on the way to each, or itself."""
    ways = []
    for word in (first, second):
        way = [word]
        while way[-1].head is not None:
            way.append(way[-1].head)
        ways.append(way)
    head = ways[0][-1]
    while all(ways) and ways[0][-1] is ways[1][-1]:
        head = ways[0].pop()
        ways[1].pop()
    return head, (ways[0] or [head])[-1], (ways[1] or [head])[-1]


def _set_off(
    head: Word, left: Word, right: Word, words: list[Word], commas_after: set[Word]
) -> bool:
    """Mark the phrase that a comma opens or closes, if its other edge allows a comma too."""
    for phrase in (right, left):
        inside = set(phrase.walk())
        places = [place for place, word in enumerate(words) if word in inside]
        if phrase is head or not places:
            continue
        start, end = places[0], places[-1]
        opens = not start or words[start - 1] in commas_after
        opens = opens or (phrase is left and words[start - 1].lemma in FUNCTION_WORDS["connective"])
        closes = end + 1 == len(words) or words[end] in commas_after
        is_core = phrase.rel in ("nsubj", "conj", "amod", "case", "nummod", "compound", "punct")
        is_inside = phrase is right and phrase.position < head.position and not closes
        if opens and closes and not is_core and not is_inside:
            phrase.feats["Commas"] = "Yes"
            return True
    edge = left
    while edge is not head and edge.children and edge.children[-1].position > edge.position:
        edge = edge.children[-1]
        if edge.feats.get("Commas") == "Yes":
            return True
    return False
