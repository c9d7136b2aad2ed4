"""What happens to a stem where an ending joins it."""

from __future__ import annotations

VOWELS = "aáeéěiíoóuúůyýäöü"
SOFTENS = "^"
NO_ENDING = "-"

_CHANGES_STEM = f"{SOFTENS}{NO_ENDING}ěií"
_SOFTENED = {"k": "c", "h": "z", "g": "z", "r": "ř"}
_SOFTENED_IN_ADJECTIVES = {"sk": "št", "ck": "čt"}
_WITHOUT_CARON = {"ď": "d", "ť": "t", "ň": "n"}
_WITH_CARON = {plain: marked for marked, plain in _WITHOUT_CARON.items()}
_TAKES_E_CARON = "dtnbpvmfw"
_PARTED_BY_E = "klrnmbv"


def attach(stem: str, ending: str, adjective: bool = False) -> str:
    """ruk + ^ě is ruce, písň + ě is písně, and matk with no ending is matek."""
    first = ending[0]
    if first not in _CHANGES_STEM:
        return stem + ending
    if first == NO_ENDING:
        return _without_ending(stem)
    if first == SOFTENS:
        stem, ending = softened(stem, adjective=adjective), ending[1:]
        first = ending[0]
    last = stem[-1:]
    if last in _WITHOUT_CARON:
        return stem[:-1] + _WITHOUT_CARON[last] + ending
    if first == "ě" and last not in _TAKES_E_CARON:
        return f"{stem}e{ending[1:]}"
    return stem + ending


def softened(stem: str, *, adjective: bool = False) -> str:
    """Praha gives Praz-e, moucha mouš-e, and český češt-í."""
    pair = stem[-2:]
    if pair == "ch":
        return stem[:-2] + "š"
    if adjective and pair in _SOFTENED_IN_ADJECTIVES:
        return stem[:-2] + _SOFTENED_IN_ADJECTIVES[pair]
    return stem[:-1] + _SOFTENED.get(stem[-1:], stem[-1:])


def possible_stems(spelt: str) -> list[str]:
    """The stems that `attach` may have turned into this one, and their shapes with no ending."""
    last, rest = spelt[-1:], spelt[:-1]
    stems = [spelt, *(rest + hard for hard, soft in _SOFTENED.items() if soft == last)]
    stems += [rest + "ch"] * (last == "š") + [rest + _WITH_CARON.get(last, last)]
    stems += [
        spelt[:-2] + hard for hard, soft in _SOFTENED_IN_ADJECTIVES.items() if soft == spelt[-2:]
    ]
    stems += [
        attach(stem[:-1], "ě" if stem[-2] in _WITHOUT_CARON else "e") + stem[-1]
        for stem in stems
        if len(stem) > 2 and stem[-2] not in VOWELS
    ]
    if spelt[-2:-1] == "e":
        stems.append(spelt[:-2] + last)
    return list(dict.fromkeys(stems))


def shared_start(one: str, other: str) -> int:
    """How many letters two words begin with alike."""
    differing = (at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    return next(differing, min(len(one), len(other)))


def cased_like(model: str, form: str) -> str:
    """A form from a table, with the capital of the word that it stands for."""
    return form[:1].upper() + form[1:] if model[:1].isupper() else form


def _without_ending(stem: str) -> str:
    """A final cluster is parted by e: okno, oken. A syllabic l or r needs none: vlna, vln."""
    if len(stem) < 2 or stem[-1] not in _PARTED_BY_E or stem[-2] in VOWELS or stem[-2:] == "mb":
        return stem
    if stem[-1] != "k" and stem[-2] in "lr" and stem[-3:-2] not in VOWELS:
        return stem
    return attach(stem[:-1], "ě" if stem[-2] in _WITHOUT_CARON else "e") + stem[-1]
