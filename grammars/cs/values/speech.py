"""The numbers inside a string, as they are read aloud."""

from __future__ import annotations

import re

from sentplan.tree import Features

from .wording import Wording

_PHONE = re.compile(r"(\+ ?[0-9]{3} ?)?([0-9]{3}) ?([0-9]{3}) ?([0-9]{3})")
_POSTCODE = re.compile(r"([0-9]{3}) ([0-9]{2})")
_DIGITS = re.compile(r"[0-9]{1,12}")


def read_aloud(text: str, feats: Features, wording: Wording) -> str:
    """A phone number, a postcode, a time or an amount; or a name with numbers, "Kaprova 36"."""
    say = wording.numerals.digit_group
    if found := _PHONE.fullmatch(text) or _POSTCODE.fullmatch(text):
        spoken = ", ".join(say(group.strip("+ ")) for group in found.groups() if group)
        return f"{wording.words['plus']} {spoken}" if text.startswith("+") else spoken
    if wording.notation.read(text) is not None:
        return wording.word(text, feats.but(NumForm="Word"))
    inflected = wording.word(text, feats.but(NumForm=None))
    inflected = re.sub(r"(?<=[0-9])/(?=[0-9])", f" {wording.words['slash']} ", inflected)
    inflected = re.sub(r"(?<=[0-9])(?=[^\W\d])|(?<=[^\W\d])(?=[0-9])", " ", inflected)
    return _DIGITS.sub(lambda digits: say(digits[0]), inflected)
