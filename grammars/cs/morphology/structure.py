"""Which words of a name or phrase decline, and how: Nové Město nad Metují, pan Jan Novák.

The structure depends only on the kinds of the words, so it is worked out once for all names
that are built alike.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from .guessing import Kind
from .paradigms import CASE_INDEX, Reading, fixed_reading
from .vocabulary import AMPERSAND

_UNDECLINED = frozenset(["number", "abbreviation", "symbol", "adverb", "prefix", "particle"])
_GIVEN_NAME = frozenset(["man", "woman"])
_LISTED = frozenset(["noun", "name"])
_PREPOSITIONAL = replace(
    fixed_reading("Neut", "a phrase with a preposition, which never declines"),
    flags=frozenset(["prepositional"]),
)


class Wanted(NamedTuple):
    """What is known of the head from outside."""

    genders: tuple[str, ...] = ()
    plural: bool | None = None
    person: bool | None = None

    def fits(self, reading: Reading) -> bool:
        gender = reading.paradigm.gender
        if self.person is False and gender == "Anim" and reading.guessed:
            return False
        return gender in (self.genders or (gender,)) and self.plural in (None, reading.plural)


class Part(NamedTuple):
    """A word that declines."""

    position: int
    reading: Reading
    short: bool = False
    """Before another name, -ovi gives way to its shorter variant: Janu Novákovi."""


class Structure(NamedTuple):
    parts: tuple[Part, ...]
    head: Part
    personal: bool = False
    """It is a person's name."""


@lru_cache(maxsize=8192)
def structure_of(kinds: tuple[Kind, ...], gaps: tuple[str, ...], wanted: Wanted) -> Structure:
    """`gaps[i]` stands between word i and the next."""
    if len(kinds) > 1 and "preposition" in kinds[0].flags and gaps[0].isspace():
        head = Part(0, _forced(_PREPOSITIONAL, wanted))
        return Structure((), head)
    runs = list(_runs(kinds, gaps))
    parts, head, end = _read_run(kinds, runs[0], wanted)
    personal = _person_gender(kinds, runs[0], wanted) is not None or (
        "title" in head.reading.flags and "place" not in head.reading.flags
    )
    for before, run in zip(runs, runs[1:], strict=False):
        if "-" in gaps[before.stop - 1] and _is_compound(kinds[before.stop - 1], kinds[run.start]):
            parts, head, end = _read_compound(kinds, parts, before, run, wanted)
        elif kinds[before.stop] is AMPERSAND and head.reading.guessed:
            # Marks & Spencer, unlike Pivo & Párek, is one foreign name.
            parts = []
        elif end == before.stop and _continues(kinds, gaps, before, run):
            more, _, end = _read_run(kinds, run, Wanted(person=wanted.person))
            parts += more
        else:
            break
    return Structure(
        tuple([part for part in parts if not part.reading.paradigm.fixed]), head, personal
    )


def _runs(kinds: Sequence[Kind], gaps: Sequence[str]) -> Iterator[range]:
    """The stretches between marks and conjunctions, up to the first preposition."""
    start = 0
    for position in range(1, len(kinds)):
        flags, previous = kinds[position].flags, kinds[position - 1]
        if "preposition" in flags and gaps[position - 1].isspace():
            yield range(start, position)
            return
        # A list of adjectives goes on to its noun: malý a útulný pokoj.
        listing = bool(previous.modifiers) and any(
            kind.modifiers for kind in kinds[position:-1][:2]
        )
        if (
            "conjunction" in flags
            and position + 1 < len(kinds)
            and not listing
            and position > start
        ):
            yield range(start, position)
            start = position + 1
        elif not gaps[position - 1].isspace() and not listing and position > start:
            yield range(start, position)
            start = position
    yield range(start, len(kinds))


def _is_compound(first: Kind, second: Kind) -> bool:
    """Only its second half declines: e-shop, Coca-Cola, česko-německý. Not Frýdek-Místek."""
    return (
        "capital" not in first.flags
        or bool(first.flags & _UNDECLINED)
        or ("capital" not in second.flags and not first.flags & _LISTED)
    )


def _read_compound(
    kinds: Sequence[Kind], parts: list[Part], before: range, run: range, wanted: Wanted
) -> tuple[list[Part], Part, int]:
    more, head, end = _read_run(kinds, run, wanted)
    kept = [part for part in parts if part.position < before.stop - 1]
    return kept + more, head, end


def _continues(kinds: Sequence[Kind], gaps: Sequence[str], before: range, run: range) -> bool:
    """The second half of Frýdek-Místek or of Bosna a Hercegovina declines too."""
    if run.start > before.stop:
        return "capital" not in kinds[before.stop].flags
    return gaps[before.stop - 1].strip() in ("-", "–") and "capital" in kinds[run.start].flags


def _read_run(kinds: Sequence[Kind], run: range, wanted: Wanted) -> tuple[list[Part], Part, int]:
    """The declining words of a run, its head, and the position after the last word explained."""
    if gender := _person_gender(kinds, run, wanted):
        parts = _read_person(kinds, run, gender)
        if parts:
            return parts, parts[-1], parts[-1].position + 1
    position = _head_position(kinds, run)
    while (found := _agreeing(kinds, range(run.start, position), position, wanted)) is None:
        position = max(before for before in range(run.start, position) if kinds[before].modifiers)
    parts, head = found, found[-1]
    rest = range(position + 1, run.stop)
    following = _read_following(kinds, head, rest) if rest else []
    if (
        following
        and head.reading.paradigm.gender == "Anim"
        and not following[0].reading.paradigm.agrees
    ):
        parts[-1] = head._replace(short=True)
    parts += following
    return parts, head, parts[-1].position + 1


def _person_gender(kinds: Sequence[Kind], run: range, wanted: Wanted) -> str | None:
    """Anim for a man's name, Fem for a woman's, and None for anything else."""
    words = [kinds[position] for position in run if not kinds[position].flags & _UNDECLINED]
    if not words or wanted.plural or not set(wanted.genders or ["Anim"]) & {"Anim", "Fem"}:
        return None
    first, last = words[0], words[-1]
    if "noun" in first.flags and not first.flags & {*_GIVEN_NAME, "surname"}:
        return None
    if first.modifiers and len(words) > 1 and not (first.flags | last.flags) & _GIVEN_NAME:
        return None
    if len(words) > 1 and "generic" in last.flags:
        return None
    if (
        not (wanted.person or _looks_personal(words, kinds[run.start]))
        or "name" in first.flags
        and wanted.person is None
        and len(words) == 1
    ):
        return None
    if len(wanted.genders) == 1:
        return wanted.genders[0]
    for word in words:
        if word.flags & _GIVEN_NAME:
            return "Fem" if "woman" in word.flags else "Anim"
    if last.woman and last.woman.paradigm.agrees and last.woman.paradigm.name == "mladý":
        return "Fem"
    # With no given name to go by, -a, -e and -o say more about declension than about sex.
    return (
        None
        if last.heads[0].paradigm.gender in ("Fem", "Neut")
        and "surname" not in last.flags
        and len(words) == 1
        else "Anim"
    )


def _looks_personal(words: Sequence[Kind], opening: Kind) -> bool:
    if not all("capital" in word.flags for word in words):
        return False
    first, last = words[0], words[-1]
    if first.flags & _GIVEN_NAME or "abbreviation" in opening.flags:
        return True
    if len(words) == 1 or "name" in first.flags and "surname" not in first.flags:
        return False
    return bool(last.flags & {*_GIVEN_NAME, "surname"}) or (
        bool(last.modifiers)
        and last.heads[0].paradigm.name == "mladý"
        and last.heads[0].paradigm.gender != "Neut"
    )


def _read_person(kinds: Sequence[Kind], run: range, gender: str) -> list[Part]:
    parts = []
    for position in run:
        kind = kinds[position]
        reading = kind.man if gender == "Anim" else kind.woman
        if reading and "particle" not in kind.flags:
            parts.append(Part(position, reading, short=True))
    if parts:
        parts[-1] = parts[-1]._replace(short=False)
    return parts


def _head_position(kinds: Sequence[Kind], run: range) -> int:
    """The first noun, unless it only qualifies a later one: Lucerna Bar, wellness centrum."""
    skipped = _UNDECLINED | {"conjunction"}
    words = [position for position in run if not kinds[position].flags & skipped] or [run[-1]]
    nouns = [position for position in words[:-1] if not _modifies(kinds, position)] + words[-1:]
    first = kinds[nouns[0]]
    if "generic" in first.flags:
        return nouns[0]
    outsider = first.heads[0].paradigm.fixed or "foreign" in first.flags
    for position in nouns[1:]:
        kind = kinds[position]
        if "noun" not in kind.flags:
            continue
        plainly_nominative = (
            not kind.heads[0].plural
            and kind.heads[0].paradigm.endings[0]
            != kind.heads[0].paradigm.endings[CASE_INDEX["Gen"]]
        )
        qualified = (
            "capital" in first.flags
            and "noun" not in first.flags
            and ("generic" in kind.flags or "capital" not in kind.flags)
        )
        if outsider or (qualified and plainly_nominative):
            return position
    if (
        outsider
        and "capital" in first.flags
        and not first.flags & _LISTED
        and "capital" in kinds[nouns[-1]].flags
    ):
        return nouns[-1]
    return nouns[0]


def _modifies(kinds: Sequence[Kind], position: int) -> bool:
    """An adjective, or an unlisted word in -ě or -o that can only be its adverb."""
    kind, following = kinds[position], kinds[position + 1]
    if kind.modifiers:
        return True
    adverb = not kind.flags & {"capital", *_LISTED} and "adverbial" in kind.flags
    return adverb and following.heads[0].paradigm.agrees


def _agreeing(
    kinds: Sequence[Kind], before: range, position: int, wanted: Wanted
) -> list[Part] | None:
    """The head's likeliest reading with which each adjective before it agrees."""
    adjectives = [index for index in before if kinds[index].modifiers]
    readings = [reading for reading in kinds[position].heads if wanted.fits(reading)]
    if not readings:
        readings = [_forced(kinds[position].heads[0], wanted)]
    for reading in readings:
        parts = [
            next(
                (Part(index, one) for one in kinds[index].modifiers if one.agrees_with(reading)),
                None,
            )
            for index in adjectives
        ]
        if all(parts):
            return [*filter(None, parts), Part(position, reading)]
    return None


def _forced(reading: Reading, wanted: Wanted) -> Reading:
    """A word that no paradigm of the wanted gender or number fits does not decline."""
    if wanted.fits(reading):
        return reading
    gender = reading.paradigm.gender
    gender = gender if gender in (wanted.genders or (gender,)) else wanted.genders[0]
    source = "left as it is, since no paradigm fits the hints"
    return replace(fixed_reading(gender, source, plural=bool(wanted.plural)), flags=reading.flags)


def _read_following(kinds: Sequence[Kind], head: Part, rest: range) -> list[Part]:
    """After the head, only an adjective or a name in apposition declines with it."""
    kind, following = kinds[head.position], kinds[rest.start]
    gender = head.reading.paradigm.gender
    named = "capital" in following.flags or "abbreviation" in following.flags
    personal = bool(following.flags & {*_GIVEN_NAME, "surname"})
    if "title" in kind.flags and "place" in kind.flags:
        return _read_run(kinds, rest, Wanted(person=False))[0] if named else []
    if "title" in kind.flags and "title" in following.flags:
        return _read_run(kinds, rest, Wanted((gender,)))[0]
    if (
        named
        and not head.reading.plural
        and ("title" in kind.flags or (gender == "Anim" and personal))
    ):
        return _read_person(kinds, rest, gender)
    if len(rest) > 1 or (named and "generic" in kind.flags):
        return []
    # A word in -í may as well be a genitive plural: výběr restaurací.
    certain = [
        one for one in following.modifiers if one.paradigm.name == "mladý" or not one.guessed
    ]
    return [Part(rest.start, one) for one in certain if one.agrees_with(head.reading)][:1]
