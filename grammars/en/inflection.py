"""One word or phrase in the form that features ask for."""

from __future__ import annotations

from sentplan.errors import RealizationError, suggest
from sentplan.tree import Features, features

from . import adjectives, nouns, numbers, pronouns, values
from .shapes import split_article, text_shape
from .spelling import cased_like
from .style import Style
from .tables import pairs
from .verb_group import verb_group

_PARTS_OF_SPEECH = ("ADJ", "ADV", "AUX", "DET", "NOUN", "NUM", "PRON", "PROPN", "VERB")
_OTHER_PRONOUNS = {"who", "whom", *pronouns.PLURAL_DEMONSTRATIVE, *pronouns.SINGULAR_DEMONSTRATIVE}
_AUXILIARIES = {"be", "was", *pairs("present_forms")}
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
        group = verb_group(typed, feats, features(), False, style)
        return " ".join(filter(None, group)).replace("can not", "cannot", 1)
    if pos in ("ADJ", "ADV"):
        return adjectives.compared(typed, feats.Degree) if feats.Degree in ("Cmp", "Sup") else typed
    if pos == "NUM" and feats.NumType == "Ord" and typed[-1].isalpha():
        return numbers.ordinal_of_words(typed)
    if pos == "NUM":
        return values.word(numbers.read_number(typed), feats, style)
    if pos in ("PRON", "DET"):
        return (
            _pronoun(typed, feats)
            if typed == "I"
            else cased_like(typed, _pronoun(typed.lower(), feats))
        )
    if pos == "PROPN" and feats.Number:
        name = nouns.plural_name(typed) if feats.Number == "Plur" else typed
        return _noun(name, feats.but(Number=None))
    return _noun(typed, feats)


def _guess_pos(text: str, feats: Features) -> str:
    word = text.lower() if text.istitle() and text != "I" else text
    if word in pronouns.PERSONAL or word in _OTHER_PRONOUNS:
        return "PRON" if word != "mine" or feats.Case else "NOUN"
    if feats.Person or _VERBAL.intersection(feats.table) or word in _AUXILIARIES:
        return "VERB"
    if feats.NumType or feats.NumForm:
        return "NUM"
    return "ADJ" if feats.Degree else "NOUN"


def _pronoun(text: str, feats: Features) -> str:
    if text in ("who", "whom"):
        return pronouns.relative_form(_relation(feats, "nsubj"), features(Animacy="Anim"), False)
    if text not in pronouns.PERSONAL:
        singular = pronouns.SINGULAR_DEMONSTRATIVE.get(text, text)
        plural = pronouns.PLURAL_DEMONSTRATIVE.get(text, text)
        return {"Sing": singular, "Plur": plural}.get(feats.Number or "", text)
    own = pronouns.PERSONAL[text]
    wanted = features(Person=own.person, Number=own.number, Gender=own.gender or None)
    rel = _relation(feats, "nsubj" if text == own.subject else "obj")
    return pronouns.personal_form("", wanted.overlaid(feats), rel)


def _relation(feats: Features, otherwise: str) -> str:
    """The place in a clause that gives a pronoun the case asked for."""
    if feats.Poss or feats.Case == "Gen":
        return "det"
    return {"Nom": "nsubj", "Acc": "obj"}.get(feats.Case or "", otherwise)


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
