"""Which words of a name or phrase decline, and how: Nové Město nad Metují, pan Jan Novák.

The structure depends only on the kinds of the words, so it is worked out once for all names
that are built alike.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from .guessing import Kind
from .paradigms import CASE_INDEX, Reading, fixed_reading
from .vocabulary import AMPERSAND

_UNDECLINED = frozenset(["number", "abbreviation", "symbol", "adverb", "prefix", "particle"])
_GIVEN_NAME = frozenset(["man", "woman"])
_PERSONAL_NAME = _GIVEN_NAME | {"surname"}
_LISTED = frozenset(["noun", "name"])
_PREPOSITIONAL = replace(
    fixed_reading("Neut", "a phrase with a preposition, which never declines"),
    flags=frozenset(["prepositional"]),
)
_FOREIGN_TITLE = fixed_reading("Neut", "a foreign phrase, which does not decline")


class Wanted(NamedTuple):
    """What is known of the head from outside."""

    genders: tuple[str, ...] = ()
    plural: bool | None = None
    person: bool | None = None

    def fits(self, reading: Reading) -> bool:
        gender = reading.paradigm.gender
        if (
            self.person is False
            and gender == "Anim"
            and (reading.guessed or "surname" in reading.flags)
        ):
            return False
        return gender in (self.genders or (gender,)) and self.plural in (None, reading.plural)


class Part(NamedTuple):
    """A word that declines."""

    position: int
    reading: Reading
    short: bool = False
    """Before another name, -ovi gives way to its shorter variant: Janu Novákovi."""


@dataclass(frozen=True, slots=True, eq=False)
class Structure:
    parts: tuple[Part, ...]
    head: Part
    flags: frozenset[str]
    """Those of the head's row in the tables, `personal` for a person's name, and `doubtful`
    for an unlisted word that is only likelier a man than a place."""
    adjective: bool = False
    """It has no gender of its own, and agrees with whatever it describes."""


@lru_cache(maxsize=8192)
def structure_of(wanted: Wanted, *items: Kind | str) -> Structure:
    """The items are the kinds of the words, and between them the gaps as they are written."""
    kinds = [item for item in items if isinstance(item, Kind)]
    gaps = [item for item in items if isinstance(item, str)]
    if gaps and "preposition" in kinds[0].flags and gaps[0].isspace():
        return Structure((), Part(0, _forced(_PREPOSITIONAL, wanted)), _PREPOSITIONAL.flags)
    czech = "noun" in kinds[0].flags or kinds[0].modifiers
    if not czech and any("untranslated" in kind.flags for kind in kinds):
        return Structure((), Part(0, _forced(_FOREIGN_TITLE, wanted)), frozenset())
    runs = list(_runs(kinds, gaps))
    if (
        runs[0].stop < len(kinds)
        and "preposition" in kinds[runs[0].stop].flags
        and wanted.person is None
        and len(runs[0]) == 1
    ):
        # Svoboda nad Úpou is a town, though Jiří z Poděbrad is a man.
        wanted = wanted._replace(person=None if kinds[0].flags & _GIVEN_NAME else False)
    parts, head = _read_runs(kinds, gaps, runs, wanted)
    flags = head.reading.flags
    if "capital" in kinds[0].flags:
        # One is "na zahradě", but "v Babiččině zahradě", which is more likely a pub.
        flags -= {"either"}
    if _person_gender(kinds, runs[0], wanted) or ("title" in flags and "place" not in flags):
        flags |= {"personal"}
    elif len(kinds) == 1 and "surname" in kinds[0].flags and head.reading.guessed:
        flags |= {"doubtful"}
    adjective = (
        head.reading.paradigm.agrees
        and flags.isdisjoint(("noun", "personal"))
        and "capital" not in kinds[head.position].flags
    )
    adjective = adjective or (
        len(kinds) == 1 and head.reading.paradigm.name == "otcův" and not head.reading.plural
    )
    declining = tuple([part for part in parts if not part.reading.paradigm.fixed])
    return Structure(declining, head, flags, adjective)


def _read_runs(
    kinds: Sequence[Kind], gaps: Sequence[str], runs: Sequence[range], wanted: Wanted
) -> tuple[list[Part], Part]:
    parts, head, end = _read_run(kinds, runs[0], wanted)
    for before, run in pairwise(runs):
        last = before.stop - 1
        if "-" in gaps[last] and _is_compound(kinds[last], kinds[run.start]):
            more, head, end = _read_run(kinds, run, wanted)
            parts = [part for part in parts if part.position < last] + more
        elif kinds[before.stop] is AMPERSAND and head.reading.guessed:
            # Marks & Spencer, unlike Pivo & Párek, is one foreign name.
            return [], head
        elif end == before.stop and _continues(kinds, gaps, before, run):
            more, _, end = _read_run(kinds, run, Wanted(person=wanted.person))
            parts += more
        else:
            break
    return parts, head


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
    genders = [gender for gender in wanted.genders or ("Anim", "Fem") if gender in ("Anim", "Fem")]
    if not words or not genders or wanted.plural or wanted.person is False or _is_thing(words):
        return None
    if not (wanted.person or _looks_personal(words, kinds[run.start])):
        return None
    if len(genders) == 1:
        return genders[0]
    for word in words:
        if word.flags & _GIVEN_NAME:
            return "Fem" if "woman" in word.flags else "Anim"
    last = words[-1]
    if last.woman and last.woman.paradigm.name == "mladý":
        return "Fem"
    # Alone, a name in -a or -o is addressed alike whoever bears it.
    alone = len(words) == 1 and "surname" not in last.flags
    return (
        None
        if alone
        and last.heads[0].paradigm.gender in ("Fem", "Neut")
        and not last.heads[0].paradigm.fixed
        else "Anim"
    )


def _is_thing(words: Sequence[Kind]) -> bool:
    """Built on a common noun or an adjective, as no person's name is: Bílý Kámen, Švejk Bar."""
    first, last = words[0], words[-1]
    if "noun" in first.flags and not first.flags & _PERSONAL_NAME:
        return True
    described = bool(first.modifiers) and not (first.flags | last.flags) & _GIVEN_NAME
    return len(words) > 1 and (described or "generic" in last.flags)


def _looks_personal(words: Sequence[Kind], opening: Kind) -> bool:
    if not all("capital" in word.flags for word in words):
        return False
    first, last = words[0], words[-1]
    if first.flags & _GIVEN_NAME or "abbreviation" in opening.flags:
        return True
    if len(words) == 1 or ("name" in first.flags and "surname" not in first.flags):
        return False
    paradigm = last.heads[0].paradigm
    return bool(last.flags & _PERSONAL_NAME) or (
        paradigm.name == "mladý" and paradigm.gender != "Neut"
    )


def _read_person(kinds: Sequence[Kind], run: range, gender: str) -> list[Part]:
    parts = []
    for position in run:
        kind = kinds[position]
        reading = kind.man if gender == "Anim" else kind.woman
        if reading and "particle" not in kind.flags:
            parts.append(Part(position, reading, short=True))
    # After an adjective the short form is usual, and right for a place too: ve Svatém Janu.
    if parts and not (len(parts) == 2 and parts[0].reading.paradigm.name == "mladý"):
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
    personal = bool(following.flags & _PERSONAL_NAME)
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
