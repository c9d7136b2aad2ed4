"""A number in a field, and the noun that it counts."""

from __future__ import annotations

from .. import nouns, values
from ..tables import FUNCTION_WORDS, NOUNS, pairs
from .agreement import make_verbs_agree
from .bounds import ARTICLES, AUXILIARIES, is_subject, words_after
from .parts import Line, Part

_YEARS = range(1500, 2100)
_MONTHS = frozenset(pairs("months").values())


def counts(line: Line, place: int) -> bool:
    """Whether a field is a count, and not a label ("room 1"), a price or a year."""
    field, before = line[place], line[place - 1]
    if field.shape.Count not in ("One", "Many") or field.shape.Variant == "List":
        return False
    if ARTICLES.get(before.word) == "Ind" or before.word in FUNCTION_WORDS["label"]:
        return False
    if before.text in _MONTHS or line[place + 1].text in _MONTHS:
        return False
    if not field.space and place and before.word not in ("(", '"', "“", "-", "–"):
        return False
    return not (_may_be_year(field) and before.word in FUNCTION_WORDS["before_year"])


def fit_count(line: Line, place: int) -> None:
    """1 hotel is; there are 3 free rooms; 1 of the rooms is."""
    field = line[place]
    is_one = field.shape.Count == "One"
    if field.shape.Variant == "Unit":
        _fit_measure(line, place)
        return
    head = _counted_noun(line, place)
    if head is not None:
        _put_in_number(line[head], is_one)
        line.reword(place, NumType="Card")
    # Alone, a number may be named and not counted, as in "7 is prime"; 1 is singular either way.
    is_partitive = line[place + 1].word == "of" or line[place - 2].word == "there"
    if head is not None or is_partitive or (is_one and line[place + 1].word in AUXILIARIES):
        make_verbs_agree(line, place, head or place, not is_one)


def _may_be_year(field: Part) -> bool:
    return type(field.value) is int and field.value in _YEARS


def _fit_measure(line: Line, place: int) -> None:
    """A quantity names its own unit, so the template's goes: "takes 5 minutes"."""
    field, unit = line[place], line[place + 1]
    if unit.space == " " and nouns.singular(unit.word) == nouns.singular(field.text.split()[-1]):
        unit.space = unit.text = ""
    if field.shape.Definite and nouns.singular(field.text.split()[-1]) not in NOUNS["measure"]:
        make_verbs_agree(line, place, place, field.shape.Count == "Many")


def _counted_noun(line: Line, place: int) -> int | None:
    run = words_after(line, place, is_subject(line, place))
    words = [line[at].word for at in run]
    if not run or words[0] in FUNCTION_WORDS["not_counted"]:
        return None
    marked = [at for at, word in zip(run, words, strict=True) if "(" in word]
    if marked:
        return marked[0]
    if words[0] in NOUNS["measure"] and len(run) > 1 and not line[run[1]].is_field:
        return None  # 4 star hotels
    for at, word in zip(run, words, strict=True):
        if nouns.is_plural_word(word) and (at == run[-1] or word not in NOUNS["plural_modifier"]):
            return at
    last = line[run[-1]]
    if not isinstance(last.value, str) or (_may_be_year(line[place]) and not last.is_field):
        return None
    # "3 Bakeries" counts, but "12 Main Street" does not.
    may_be_address = line[place - 1].word == "at" or " " in last.text or len(run) > 1
    return None if may_be_address and last.text.rpartition(" ")[2][:1].isupper() else run[-1]


def _put_in_number(noun: Part, is_one: bool) -> None:
    text = noun.text if noun.is_field else noun.text.partition("(")[0]
    if "(" in noun.word and not is_one and nouns.plural(text) == text:
        noun.text = noun.text.replace("(", "").rstrip(")")
    else:
        noun.text = values.counted_noun(text, is_one)
    noun.is_fitted = True
