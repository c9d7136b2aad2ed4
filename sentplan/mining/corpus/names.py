"""How a corpus calls its entities: their usual forms, their articles and their pronouns."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from sentplan.meaning import Term
from sentplan.mining.alignment import Mention
from sentplan.mining.alignment.literals import SHORTENED
from sentplan.mining.alignment.words import fold
from sentplan.mining.corpus.bases import is_graph
from sentplan.mining.corpus.texts import Text
from sentplan.planning.learned.phrases import words_of
from sentplan.planning.unseen.identifiers import read_identifier
from sentplan.planning.unseen.tables import optional_table, word_roles
from sentplan.realization import Language

_FEWEST_SIGHTINGS = 3
_GENDERS = {"masculine": "Masc", "feminine": "Fem", "neuter": "Neut"}
_LAST_WORD = re.compile(r"(\w+) $")
_WORD = re.compile(r"[^\W\d_]+")
_STAND_IN = "Orso"


class Names:
    def __init__(self, language: Language, texts: Iterable[Text]) -> None:
        self._language = language
        self._roles = word_roles(language, "learning")
        rows = optional_table(language, "learning_pronouns")
        self._suffixes = {row[0]: "".join(row[1:]) for row in rows}
        self._forms: dict[str, Counter[str]] = {}
        self._articles: dict[str, Counter[bool]] = {}
        self._before_word: dict[str, Counter[bool]] = {}
        self._genders: dict[str, Counter[str]] = {}
        self._zeros: Counter[bool] = Counter()
        graphs = [text for text in texts if is_graph(text.meaning)]
        for text in graphs:
            for mention in text.alignment.mentions:
                has_article = self._article_start(mention, text) is not None
                self._before_word.setdefault(_next_word(mention, text), Counter())[has_article] += 1
        for text in graphs:
            self._count_forms(text)
            self._count_pronouns(text)

    @property
    def keeps_zero(self) -> bool:
        """Whether writers mostly copy "3500.0" as it is."""
        return self._zeros[True] > self._zeros[False]

    def start_of(self, mention: Mention, text: Text) -> int:
        """Where a name starts: at its article, unless that is a noun's, as in "the X region"."""
        start = self._article_start(mention, text) if is_graph(text.meaning) else None
        return mention.start if start is None or self._is_modifier(mention, text) else start

    def in_place_of(self, pronoun: str) -> str | None:
        """What follows a name that replaces this word, or None if it is no pronoun."""
        return self._suffixes.get(pronoun)

    def sample(self, entity: str, text: Text) -> str:
        named = (one for one in text.alignment.mentions if one.entity == entity)
        return next((text.text[one.start : one.end] for one in named), _STAND_IN)

    def terms(self) -> Iterator[tuple[str, Term]]:
        """Each identifier that the texts name often enough, as they name it."""
        for typed, forms in sorted(self._forms.items()):
            name = read_identifier(typed, self._language)
            if forms.total() < _FEWEST_SIGHTINGS or name.date or name.amount is not None:
                continue
            articles = self._articles.get(typed, Counter())
            term = Term(
                _accented(_usual(forms, name.text), name.text),
                definite=articles[True] > 1.5 * articles[False],
            )
            genders = self._genders.get(typed, Counter())
            for gender, count in genders.most_common(1):
                if count >= 2 and count >= 0.75 * genders.total():
                    animacy = None if gender == "Neut" else "Anim"
                    term = replace(term, gender=gender, animacy=animacy, number="Sing")
            yield typed, term

    def _article_start(self, mention: Mention, text: Text) -> int | None:
        before = _LAST_WORD.search(text.text, max(0, mention.start - 12), mention.start)
        return before.start() if before and before[1].lower() in self._roles["article"] else None

    def _is_modifier(self, mention: Mention, text: Text) -> bool:
        word = _next_word(mention, text)
        counts = self._before_word.get(word, Counter())
        is_content = word.isalpha() and word not in self._roles["function"]
        return is_content and counts[True] >= 2 * counts[False]

    def _count_forms(self, text: Text) -> None:
        facts = text.meaning.facts
        seen = set()
        for mention in text.alignment.mentions:
            value = facts[mention.facts[0]].value if mention.facts else mention.entity
            if not isinstance(value, str) or not mention.literal or value in seen:
                continue
            seen.add(value)
            form = text.text[mention.start : mention.end]
            name = read_identifier(value, self._language)
            if name.amount is not None and name.amount.endswith(".0"):
                self._zeros[name.amount in form.replace(",", "")] += 1
            # A looser form may be a part of the name, or another word: "Italian" for Italy.
            if mention.closeness >= SHORTENED and _holds_core(form, name.text, name.resource):
                opens = mention.start == 0 or text.text[mention.start - 2] == "."
                self._forms.setdefault(value, Counter())[form] += 1 if opens else 2
            if not self._is_modifier(mention, text):
                has_article = self._article_start(mention, text) is not None
                self._articles.setdefault(value, Counter())[has_article] += 1

    def _count_pronouns(self, text: Text) -> None:
        """Only where there is one subject is it plain whom a pronoun means."""
        subjects = {str(fact.subject) for fact in text.meaning.facts}
        if len(subjects) == 1:
            words = set(words_of(text.text))
            genders = self._genders.setdefault(subjects.pop(), Counter())
            genders.update(gender for role, gender in _GENDERS.items() if words & self._roles[role])


def _next_word(mention: Mention, text: Text) -> str:
    return "".join(words_of(text.text[mention.end : mention.end + 20])[:1])


def _holds_core(form: str, name: str, is_resource: bool) -> bool:
    """Whether nothing but a qualifier or a common noun is left out, and no bracket is open."""
    is_whole = is_resource or len(form) >= 0.9 * len(name)
    return is_whole and form.count("(") == form.count(")")


def _accented(form: str, name: str) -> str:
    """Writers drop accents that they cannot type. The name keeps them."""
    own = {fold(word): word for word in _WORD.findall(name) if not word.isascii()}
    return _WORD.sub(lambda word: own.get(fold(word[0]), word[0]), form)


def _usual(forms: Counter[str], name: str) -> str:
    """The commonest spelling of the commonest form."""
    folded: Counter[str] = Counter()
    for form, count in forms.items():
        folded[form.casefold()] += count
    best, count = folded.most_common(1)[0]
    # "Angola, Indiana" keeps the tail that tells it apart, unless hardly anyone writes it.
    if (
        best == name.partition(", ")[0].casefold() != name.casefold()
        and count < 0.85 * forms.total()
    ):
        return name
    return next(form for form, _ in forms.most_common() if form.casefold() == best)
