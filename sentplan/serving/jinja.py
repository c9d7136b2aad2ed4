"""Grammar filters for Jinja2: `Environment(extensions=["sentplan.serving.jinja.Grammar"])`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sized
from typing import Any

from sentplan.errors import MeaningError
from sentplan.extras import needs_extra
from sentplan.lexicon.sources import DEFAULT_LANGUAGE
from sentplan.meaning import Value
from sentplan.meaning.reading import read_value
from sentplan.realization import Language, language
from sentplan.tree import Node, features

with needs_extra("jinja"):
    from jinja2 import Environment, StrictUndefined, Undefined
    from jinja2.ext import Extension
    from markupsafe import Markup, escape

# While the grammar works, trusted markup hides behind Unicode's noncharacters. The result is then
# escaped as a whole, and only what was hidden comes back as markup.
_MARKUP, _STAND_INS = "<>&\"'", "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4"
_HIDE = str.maketrans(_MARKUP, _STAND_INS)
_REVEAL = str.maketrans(_STAND_INS, _MARKUP)
_DISARM = str.maketrans(dict.fromkeys(_STAND_INS, "\ufffd"))


class Grammar(Extension):
    """Each filter takes `lang=`; the default is the environment's `sentplan_lang`."""

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        environment.extend(sentplan_lang=DEFAULT_LANGUAGE)
        for work in (_case, _inflect, _listed, _article, _fill):
            environment.filters[work.__name__.lstrip("_")] = self._filter(work)
        counted = self._filter(_count)

        def count(given: Sized, *args: Any, **kwargs: Any) -> int | str:
            # Jinja2's own `count` is the length, and templates that use it must keep working.
            return counted(given, *args, **kwargs) if args or kwargs else len(given)

        environment.filters["count"] = count

    def _filter(self, work: Callable[..., str]) -> Callable[..., str]:
        def apply(*args: Any, lang: str | Language | None = None, **kwargs: Any) -> str:
            grammar = language(lang or self.environment.sentplan_lang)  # type: ignore[attr-defined]
            hidden: list[Markup] = []
            text = work(
                grammar,
                *(_plain(arg, hidden) for arg in args),
                **{name: _plain(arg, hidden) for name, arg in kwargs.items()},
            )
            return Markup(str(escape(text)).translate(_REVEAL)) if hidden else text

        return apply


def _plain(given: object, hidden: list[Markup]) -> object:
    if isinstance(given, Undefined):
        return str(StrictUndefined(name=given._undefined_name))  # raises, with the name
    if isinstance(given, Markup):
        hidden.append(given)
        return str(given).translate(_DISARM).translate(_HIDE)
    if isinstance(given, str):
        return given.translate(_DISARM)
    if isinstance(given, Iterable):
        return tuple(_plain(item, hidden) for item in given)
    return given


def _value(given: object, name: str) -> Value:
    value = read_value(given, name)
    if value is None:
        raise MeaningError(f"The filter {name!r} got an empty value. Test for it with {{% if %}}.")
    return value


def _case(grammar: Language, given: object, case: str, **feats: Any) -> str:
    return _inflect(grammar, given, case=case, **feats)


def _inflect(grammar: Language, given: object, pos: str | None = None, **feats: object) -> str:
    value = _value(given, "inflect")
    if isinstance(value, str):
        return grammar.inflect(value, pos, **feats)
    return grammar.word(value, grammar.keyword_features(feats))


def _count(grammar: Language, given: Any, noun: str, **options: Any) -> str:
    return grammar.count(len(given) if isinstance(given, tuple) else given, noun, **options)


def _listed(
    grammar: Language, items: tuple[object, ...], conjunction: str | None = None, **feats: object
) -> str:
    asked = grammar.keyword_features(feats)
    words = [grammar.word(_value(item, "listed"), asked) for item in items]
    return grammar.join(words, conjunction) if words else ""


def _article(grammar: Language, given: object, definite: bool = False) -> str:
    slot = Node("", "NOUN", "obj", features(Definite="Def" if definite else "Ind"), slot=0)
    return grammar.realize(slot, [_value(given, "article")])


def _fill(grammar: Language, template: str, /, **values: Value) -> str:
    return grammar.fill(template, **values)
