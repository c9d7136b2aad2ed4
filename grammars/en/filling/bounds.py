"""Where a noun phrase begins and ends, and whether it is a subject."""

from __future__ import annotations

from .. import adjectives, nouns, verbs
from ..pronouns import PERSONAL
from ..tables import ADJECTIVES, FUNCTION_WORDS, NOUNS, VERBS, pairs
from .parts import Line, Part

REACH = 24
"""How many words a rule looks at, which keeps the time linear."""
PLURAL_AUXILIARY = pairs("plural_verbs")
SINGULAR_AUXILIARY = {plural: singular for singular, plural in PLURAL_AUXILIARY.items()}
AUXILIARIES = VERBS["modal"].union(
    PLURAL_AUXILIARY, SINGULAR_AUXILIARY, FUNCTION_WORDS["auxiliary"]
)
ARTICLES = {"a": "Ind", "an": "Ind", "a/an": "Ind", "a(n)": "Ind", "the": "Def"}
DETERMINERS = FUNCTION_WORDS["determiner"].union(ARTICLES, ("'s",))
RELATIVES = ("that", "which", "who")
COORDINATORS = FUNCTION_WORDS["coordinator"]
CLAUSE_OPENERS = (FUNCTION_WORDS["connective"] | FUNCTION_WORDS["subordinator"]) - COORDINATORS
PREPOSITIONS = FUNCTION_WORDS["preposition"] | FUNCTION_WORDS["other_preposition"]
_CLOSED = AUXILIARIES.union(
    *(DETERMINERS, COORDINATORS, CLAUSE_OPENERS, PREPOSITIONS, PERSONAL),
    *(FUNCTION_WORDS["after_noun"], ADJECTIVES["middle"]),
)
_TAKES_CLAUSE = VERBS["of_opinion"] | VERBS["of_knowing"]
_ADJECTIVES = frozenset(adjectives.RANKED).union(ADJECTIVES["takes_er"], ADJECTIVES["degree"])
_ADJECTIVE_ENDINGS = ("ful", "ous", "less", "ble", "ly", "ed")


def is_open_word(part: Part) -> bool:
    """A field, or a word of no closed class: it may belong to a noun phrase."""
    return part.is_field or (part.word[:1].isalpha() and part.word not in _CLOSED)


def is_modifier(word: str) -> bool:
    """An adjective, an adverb or a participle, as far as can be told."""
    if word in NOUNS["countable"] or word in NOUNS["not_modifier"] or word in VERBS["base"]:
        return False
    if word.endswith("ing"):
        return len(word) > 6 and word not in NOUNS["uncountable"]
    return word in _ADJECTIVES or word.endswith(_ADJECTIVE_ENDINGS)


def is_verb(word: str) -> bool:
    """A well-known verb in the present tense."""
    base = verbs.base_form(word) if word.endswith("s") else word
    return base in VERBS["common"]


def phrase_start(line: Line, place: int) -> int:
    """The first of the modifiers that stand before a word: "a *very large* {room}"."""
    start = place
    while start > place - REACH and line[start].space == " ":
        before = line[start - 1]
        is_quantifier = before.word in FUNCTION_WORDS["quantifier"]
        if is_quantifier or not (before.is_field or is_modifier(before.word)):
            break
        start -= 1
    # With no determiner to open the phrase, those words may as well be a verb and its subject.
    return start if line[start - 1].word in DETERMINERS or line.opens_sentence(start) else place


def words_after(line: Line, place: int, is_subject: bool) -> list[int]:
    """The places of the words after a field that go on with its noun phrase."""
    run = []
    for following in range(place + 1, place + REACH):
        if line[following].space != " " or not is_open_word(line[following]):
            break
        run.append(following)
    if run and is_subject and line[run[-1] + 1].word not in AUXILIARIES:
        run = run[: next((n for n, at in enumerate(run) if _is_its_verb(line, at)), len(run))]
    while run and (is_modifier(line[run[-1]].word) or _is_past(line[run[-1]].word)):
        run.pop()
    return run


def is_subject(line: Line, start: int) -> bool:
    """Whether the phrase that starts here opens a clause."""
    for _ in range(REACH):
        before = line[start - 1].word
        if line.opens_sentence(start) or before in (":", ";", "("):
            return True
        if before in CLAUSE_OPENERS:
            return _opens_clause(line, start - 1)
        if before in AUXILIARIES:
            return is_inverted(line, start - 1)
        if before in COORDINATORS or before == ",":
            # After a whole clause, another begins; before one, this is a list of subjects.
            return _has_verb_before(line, start) or (before == "," and not _in_list(line, start))
        if before == "at" and line[start].word not in ("least", "most"):
            return False
        if before not in DETERMINERS and before not in FUNCTION_WORDS["before_subject"]:
            return bool(before) and verbs.base_form(before) in _TAKES_CLAUSE
        start -= 1
    return False


def is_inverted(line: Line, auxiliary: int) -> bool:
    """Whether an auxiliary opens a question, and so has its subject after it."""
    marks = (line[at].word for at in range(auxiliary, auxiliary + REACH))
    is_question = next((mark for mark in marks if mark in (".", "!", "?")), "") == "?"
    before = line[auxiliary - 1].word
    is_first = line.opens_sentence(auxiliary) or before in FUNCTION_WORDS["question_word"]
    return is_question and is_first


def _opens_clause(line: Line, place: int) -> bool:
    """Not so in "the days before {x} are", nor "we ask that {x} pay", whose verb never agrees."""
    before = line[place - 1].word
    if line[place].word in PREPOSITIONS:
        return line.opens_sentence(place) or before == ","
    return not before or verbs.base_form(before) not in VERBS["of_demanding"]


def _is_its_verb(line: Line, place: int) -> bool:
    """In "{n} train leaves" and "{n} trains leave", but not in "{n} free walks"."""
    word, before = line[place].word, line[place - 1]
    if before.is_field and before.shape.Count in ("One", "Many") and not before.shape.Definite:
        return False
    if _is_past(word):
        return not is_open_word(line[place + 1]) or not before.is_field
    if before.is_field and _is_past(line[place + 1].word):
        return False  # {x} costs rose.
    if before.is_field or "(" in before.word:
        is_many = before.shape.Number == "Plur" or before.shape.Count == "Plur"
        return is_verb(word) or (is_many and word.endswith("s") and bool(line[place + 1].space))
    agrees = nouns.is_plural_word(before.word) != word.endswith("s")
    return agrees and is_verb(word) and not is_modifier(before.word)


def _is_past(word: str) -> bool:
    base = verbs.base_form(word) if word else word
    return base != word and base in VERBS["common"] and not word.endswith(("s", "ing"))


def _has_verb_before(line: Line, place: int) -> bool:
    """Whether the sentence has had its main verb. After a relative pronoun, one cannot tell."""
    found = False
    for before in range(place - 1, max(place - REACH, -1), -1):
        word = line[before].word
        if word in RELATIVES:
            return False
        found = found or word in AUXILIARIES or is_verb(word) or _is_past(word)
        if line.opens_sentence(before):
            break
    return found


def _in_list(line: Line, start: int) -> bool:
    return line[start - 2].is_field and line.opens_sentence(start - 2)
