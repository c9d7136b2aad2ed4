"""A field that is a noun phrase, or a part of one."""

from __future__ import annotations

from .. import nouns
from ..articles import opens_with_vowel
from ..pronouns import PLURAL_DEMONSTRATIVE, SINGULAR_DEMONSTRATIVE
from ..shapes import BARE
from ..tables import FUNCTION_WORDS, NOUNS
from ..values import with_article
from .agreement import make_verbs_agree
from .bounds import (
    ARTICLES,
    DETERMINERS,
    PREPOSITIONS,
    is_subject,
    is_verb,
    phrase_start,
    words_after,
)
from .parts import Line, Part

_COPULAS = frozenset(("be", "is", "was"))
_EITHER_NUMBER = NOUNS["collective"].union(
    NOUNS["invariant"], NOUNS["partitive"], FUNCTION_WORDS["plural_word"]
)


def fit_phrase(line: Line, place: int) -> None:
    field = line[place]
    start = phrase_start(line, place)
    determiner = line.opening(start) - 1
    is_determined = _is_determiner(line, determiner)
    is_hyphenated = line[place + 1].word == "-" and not line[place + 1].space
    rest = words_after(line, place, is_subject(line, start))
    if is_hyphenated or (rest and (is_determined or not field.shape.Definite)):
        _fit_modifier(line, place, is_determined)
        return
    is_many = _is_many(field)
    if field.shape.Person:
        _fit_pronoun(line, place)
    elif is_determined and line[determiner].word in ARTICLES:
        _fit_article(line, determiner, place)
    elif is_determined:
        _fit_determiner(line, determiner, place, is_many)
    else:
        field.text = with_article(field.text, field.shape, None)
    if is_many is not None:
        make_verbs_agree(line, start, place, is_many)


def choose_article(line: Line, place: int) -> None:
    """ "a" or "an", once the field after it has its text."""
    article = line.opening(place) - 1
    is_indefinite = ARTICLES.get(line[article].word) == "Ind" and _is_determiner(line, article)
    if is_indefinite and line[article].text and line[article + 1].space:
        line.replace(article, "an" if opens_with_vowel(line[place].text) else "a")


def _is_determiner(line: Line, place: int) -> bool:
    """Not the "A" of "vitamin A", nor a "that" which may open a clause."""
    part, before = line[place], line[place - 1].word
    if part.text == "A":
        return line.opens_sentence(place)
    if part.word == "that":
        return line.opens_sentence(place) or before in PREPOSITIONS
    return part.word in DETERMINERS


def _fit_pronoun(line: Line, place: int) -> None:
    """they are; to them; their turn"""
    before, following = line[place - 1].word, line[place + 1]
    if following.word == "'s":
        line.reword(place, Case="Gen")
        following.text = following.word = ""
    elif before in PREPOSITIONS or (is_verb(before) and not is_subject(line, place)):
        line.reword(place, Case="Acc")


def _fit_modifier(line: Line, place: int, is_determined: bool) -> None:
    """a cheap old town pub; an 8-minute walk; no "fast food food"."""
    field, following = line[place], line[place + 1]
    if is_determined:
        line.reword(place, Definite=BARE.Definite, Place="Attr")
    if field.shape.Head and field.shape.Head == following.word:
        following.space = following.text = ""


def _fit_article(line: Line, article: int, place: int) -> None:
    """has free wifi; near the station; a large outdoor pool"""
    field, definite = line[place], ARTICLES[line[article].word]
    is_adjacent = article + 1 == line.opening(place)
    line.reword(place, Definite=definite if is_adjacent else BARE.Definite)
    count, own = field.shape.Count, field.shape.Definite
    if definite == "Ind" and count in ("Kind", "Mass", "Plur"):
        if count != "Kind" or not _names_a_kind(line, article):
            line.erase(article)
    elif is_adjacent and own == "Spec":
        line.replace(article, "the")  # the Netherlands
        line[article].word = "the"
    elif is_adjacent and own:
        line.erase(article)


def _fit_determiner(line: Line, determiner: int, place: int, is_many: bool | None) -> None:
    """these shoes; no pool or gym; all the rooms"""
    word = line[determiner].word
    if word not in FUNCTION_WORDS["before_article"]:
        line.reword(place, Definite=BARE.Definite, Polarity="Neg" if word == "no" else None)
    if is_many is not None:
        forms = PLURAL_DEMONSTRATIVE if is_many else SINGULAR_DEMONSTRATIVE
        line.replace(determiner, forms.get(word, line[determiner].text))


def _names_a_kind(line: Line, article: int) -> bool:
    """It has cheese, but it is not a cheese and is sold as a cheese."""
    last, second_last = line[article - 1].word, line[article - 2].word
    follows_copula = not _COPULAS.isdisjoint((last, second_last))
    if "there" in (last, second_last):
        return False
    return last == "as" or (follows_copula and last not in PREPOSITIONS)


def _is_many(field: Part) -> bool | None:
    """None where the value does not tell: a name, "staff", "sheep", "fish and chips"."""
    shape = field.shape
    if shape.Number:
        return shape.Number == "Plur" or shape.Person == "2"
    head = nouns.split_at_head(field.text)[1]
    if not (shape.Fixed and head.islower() and head.isalpha()) or " and " in field.text:
        return None
    return None if head in _EITHER_NUMBER else nouns.is_plural_word(head)
