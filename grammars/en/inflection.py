"""One word or phrase in the form that features ask for."""

from __future__ import annotations

from sentplan.errors import RealizationError, suggest
from sentplan.tree import Features, features

from . import adjectives, nouns, numbers, pronouns, values
from .shapes import split_article, text_shape
from .style import Style
from .verb_group import verb_group

_PARTS_OF_SPEECH = ("ADJ", "ADV", "AUX", "DET", "NOUN", "NUM", "PRON", "PROPN", "VERB")
_VERBAL = frozenset(("Aspect", "Mood", "Perfect", "Polarity", "Tense", "VerbForm", "Voice"))


def inflect(text: str, pos: str | None, feats: Features, style: Style) -> str:
    if not isinstance(text, str):
        return values.word(text, feats, style)
    typed = text.strip()
    if not typed:
        raise RealizationError("There is no word to inflect. Give a word or a phrase.")
    pos = str(pos).upper() if pos else _guess_pos(typed, feats)
    if pos not in _PARTS_OF_SPEECH:
        raise RealizationError(f"Cannot inflect a {pos}. {suggest(pos, _PARTS_OF_SPEECH)}")
    if not feats:
        return text
    if pos in ("VERB", "AUX"):
        return " ".join(filter(None, verb_group(typed, feats, features(), False, style))).replace(
            "can not", "cannot", 1
        )
    if pos in ("ADJ", "ADV"):
        return adjectives.compared(typed, feats.Degree) if feats.Degree in ("Cmp", "Sup") else typed
    if pos == "NUM":
        return values.word(numbers.read_number(typed), feats, style)
    if pos == "PROPN" and feats.Number == "Plur" and typed.endswith("y"):
        typed += "s"  # the Kennedys
    return _pronoun(typed, feats) if pos in ("PRON", "DET") else _noun(typed, feats)


def _guess_pos(text: str, feats: Features) -> str:
    if text in pronouns.PERSONAL or text in pronouns.PLURAL_DEMONSTRATIVE:
        return "PRON" if text != "mine" or feats.Case else "NOUN"
    if feats.Person or _VERBAL.intersection(feats.table):
        return "VERB"
    if feats.NumType or feats.NumForm:
        return "NUM"
    return "ADJ" if feats.Degree else "NOUN"


def _pronoun(text: str, feats: Features) -> str:
    if text not in pronouns.PERSONAL:
        singular = pronouns.SINGULAR_DEMONSTRATIVE.get(text, text)
        plural = pronouns.PLURAL_DEMONSTRATIVE.get(text, text)
        return {"Sing": singular, "Plur": plural}.get(feats.Number or "", text)
    own = pronouns.PERSONAL[text]
    wanted = features(Person=own.person, Number=own.number, Gender=own.gender or None)
    rel = "det" if feats.Poss else "obj" if text == own.object else "nsubj"
    return pronouns.personal_form("", wanted.overlaid(feats), rel)


def _noun(text: str, feats: Features) -> str:
    if feats.Number == "Sing":
        text = nouns.singular(text)
    elif feats.Number:
        definite, bare = split_article(text)
        text = nouns.plural(bare if definite == "Ind" else text)
    text = values.with_article(text, text_shape(text).but(NameType=None), feats.Definite)
    if feats.Case == "Gen" or feats.Poss:
        return text + nouns.possessive_ending(text, nouns.is_plural(text))
    return text
