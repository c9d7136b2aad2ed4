"""Templates: each value is fitted to the words that the template has around it.

There is no parser here. The closed classes of words show where a field's noun phrase begins and
ends and whether it is a subject; where they leave a doubt, the template stays as written.
"""

from __future__ import annotations

from collections.abc import Mapping

from sentplan.meaning import Value
from sentplan.realization.orthography import FINAL_MARKS, capitalized
from sentplan.realization.templates import Template

from .. import nouns
from ..style import Style
from .counts import counts, fit_count
from .parts import Line, read_line
from .phrases import choose_article, fit_phrase


def fill(template: Template, values: Mapping[str, Value], style: Style) -> str:
    line = read_line(template, values, style)
    fields = [place for place, part in enumerate(line.parts) if part.is_field]
    for place in fields:
        if line[place - 1].word == "between":
            line.reword(place, Preposition="between")
        if counts(line, place):
            fit_count(line, place)
        elif not line[place].is_fitted:
            fit_phrase(line, place)
    is_sentence = template.tail.rstrip().rstrip('"”').endswith(tuple(FINAL_MARKS))
    for place in fields:
        choose_article(line, place)
        _fit_ending(line, place)
        if is_sentence and line.opens_sentence(place):
            line[place].text = capitalized(line[place].text)
    return "".join(part.space + part.text for part in line.parts)


def _fit_ending(line: Line, place: int) -> None:
    """Acme Inc. takes no second stop, and "the guests" no second s."""
    text, following = line[place].text, line[place + 1]
    if following.space:
        return
    if following.word == "." and text.endswith(tuple(FINAL_MARKS)):
        following.text = ""
    elif following.word == "'s":
        ending = nouns.possessive_ending(text, nouns.is_plural(text))
        following.text = ending.replace("'", following.text[0])
