"""The numbers inside a string, as they are read aloud."""

from __future__ import annotations

import datetime
import re
from decimal import Decimal

from sentplan.tree import Features, features

from .wording import Wording

_NUMBER = r"-?[0-9]{1,3}(?:[ \xa0][0-9]{3}){1,3}(?:,[0-9]{1,6})?|-?[0-9]{1,12}(?:,[0-9]{1,6})?"
_PHONE = re.compile(r"(\+ ?[0-9]{3} ?)?([0-9]{3}) ?([0-9]{3}) ?([0-9]{3})")
_POSTCODE = re.compile(r"([0-9]{3}) ([0-9]{2})")
_TIME = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])")
_AMOUNT = re.compile(rf"({_NUMBER})[ \xa0]?(\S+)")
_RANGE = re.compile(r"([0-9]{1,12}) ?[–-] ?([0-9]{1,12})[ \xa0](\S+)")
_DIGITS = re.compile(r"(?<![^\W\d])[0-9]{1,12}(?![0-9])(?![^\W\d]{2})")


def read_aloud(text: str, feats: Features, wording: Wording) -> str:
    """A phone number, a postcode, a time or an amount; or a name with numbers, "Kaprova 36"."""
    in_words = feats.but(NumForm="Word")
    groups = wording.numerals.digit_group
    if found := _PHONE.fullmatch(text) or _POSTCODE.fullmatch(text):
        spoken = ", ".join(groups(group.strip("+ ")) for group in found.groups() if group)
        return f"{wording.words['plus']} {spoken}" if text.startswith("+") else spoken
    if found := _TIME.fullmatch(text):
        return wording.word(datetime.time(int(found[1]), int(found[2])), in_words)
    if (found := _RANGE.fullmatch(text)) and _is_symbol(found[3], wording):
        high = wording.word(wording.amount(int(found[2]), found[3]), in_words)
        return f"{wording.word(int(found[1]), in_words)} {wording.words['to']} {high}"
    if (found := _AMOUNT.fullmatch(text)) and _is_symbol(found[2], wording):
        number = Decimal(re.sub(r"\s", "", found[1]).replace(",", "."))
        return wording.word(wording.amount(number, found[2]), in_words)
    if wording.read(text) is not None and not text.startswith("0"):
        return wording.word(text, in_words)
    inflected = wording.word(text, feats.but(NumForm=None)) if feats != features() else text
    spoken = _DIGITS.sub(lambda digits: f" {groups(digits[0])} ", inflected)
    return " ".join(spoken.replace(" / ", f" {wording.words['slash']} ").split()).replace(" ,", ",")


def _is_symbol(text: str, wording: Wording) -> bool:
    currencies = wording.currencies
    return (
        text in wording.units
        or text in currencies
        or any(text == row[0] for row in currencies.values())
    )
