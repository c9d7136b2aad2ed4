"""Dialogue acts written as text, in any of the common notations.

inform(name=Orso, food='Thai')&request(area)         Alex and TGen
?select(parking='yes';parking='no')                  RNNLG
Hotel-Inform(Area[east]), general-reqmore()          MultiWOZ and ViGGO
name[Orso], food[Thai]                               E2E
"""

from __future__ import annotations

import re
from typing import NoReturn

from sentplan.errors import LimitError, MeaningError
from sentplan.meaning.acts import assemble_act, read_act_name
from sentplan.meaning.facts import ASKED, NAME, Act

MAX_ACT_CHARACTERS = 1_000_000

Slots = list[tuple[str, str]]

_OPENING = re.compile(r"\s*+(\??[^\W\d][\w-]*+)\s*+\(\s*+")
_CLOSING = re.compile(r"\)\s*+(?:[&,;]\s*+)?")
# A quote closes a value only before a separator, so 'Joe's Diner' needs no escape.
_SLOT = re.compile(
    r"""([^\W\d][\w .-]*+)
        (?: =\s*+ (?: ([^,;()'"“‘„] (?:[^,;()]++|\([^()]*+\)|(?<=\d),(?=\d))*+)
                    | '(.*?)'(?=\s*+[,;)]) | "(.*?)"(?=\s*+[,;)]) | [“‘„](.*?)[”’“](?=\s*+[,;)]) )
          | \[ ((?:[^\[\]]++|\[[^\[\]]*+\])*+) \] )?
        \s*+ (?: [,;]\s*+ | (?=\)) | \Z )""",
    re.VERBOSE | re.DOTALL,
)
_ACTS_THAT_NEED_VALUES = frozenset({"inform", "recommend", "no_match", "only_match", "count"})


def read_acts(text: str) -> tuple[Act, ...]:
    if len(text) > MAX_ACT_CHARACTERS:
        raise LimitError(f"The act is over {MAX_ACT_CHARACTERS:,} characters long. Split it.")
    text = text.strip()
    if not text:
        raise MeaningError("The meaning is empty. Write an act, such as inform(name=Orso).")
    if not _OPENING.match(text):
        slots, position = _read_slots(text, 0, "inform")
        if position < len(text):
            _refuse(text, position, "a slot")
        if any(value == ASKED for _, value in slots):
            _refuse(text, 0, "an act")
        return (assemble_act("inform", slots),)

    read: list[tuple[str, str | None, Slots]] = []
    position = 0
    while position < len(text):
        opening = _OPENING.match(text, position) or _refuse(text, position, "an act")
        name, domain = read_act_name(opening[1])
        slots, position = _read_slots(text, opening.end(), name)
        position = (
            _CLOSING.match(text, position) or _refuse(text, position, "a slot or ')'")
        ).end()
        if read and read[-1][:2] == (name, domain) and _continues(read[-1][2], slots):
            read[-1][2].extend(slots)
        else:
            read.append((name, domain, slots))
    return tuple(
        [
            assemble_act(name, group, domain)
            for name, domain, slots in read
            for group in ([slots] if domain else _by_entity(slots))
        ]
    )


def _read_slots(text: str, position: int, act: str) -> tuple[Slots, int]:
    slots = []
    while match := _SLOT.match(text, position):
        slot = match[1].rstrip()
        value = ASKED if match.lastindex == 1 else match[match.lastindex or 1].strip()
        # MultiWOZ writes an act without slots as none=none; ViGGO asks with slot[].
        if slot != "none":
            if not value and act in _ACTS_THAT_NEED_VALUES:
                _refuse(text, position, f"a value for {slot!r}")
            slots.append((slot, value or ASKED))
        position = match.end()
    return slots, position


def _continues(earlier: Slots, later: Slots) -> bool:
    """Alex writes one act a slot: inform(name=Orso)&inform(food=Thai) is a single inform."""
    if len(later) != 1:
        return False
    return later[0][0] != NAME or all(slot != NAME for slot, _ in earlier)


def _by_entity(slots: Slots) -> list[Slots]:
    """Split (name=A, x=1, name=B, x=2), where each name is followed by its own facts."""
    starts = [index for index, (slot, _) in enumerate(slots) if slot == NAME]
    if len(starts) < 2 or starts[0] != 0:
        return [slots]
    groups = [slots[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
    return groups if all(len(group) > 1 for group in groups) else [slots]


def _refuse(text: str, position: int, expected: str) -> NoReturn:
    found = repr(text[position : position + 30]) if position < len(text) else "the end"
    raise MeaningError(
        f"Cannot read the act at column {position + 1}: expected {expected}, found {found}. "
        "Write it as inform(name=Orso, food='Thai'), with every quote and bracket closed."
    )
