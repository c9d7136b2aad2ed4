"""The verbs that agree with a field's phrase."""

from __future__ import annotations

from .. import nouns, verbs
from ..tables import ADJECTIVES, FUNCTION_WORDS, VERBS
from .bounds import (
    ARTICLES,
    AUXILIARIES,
    CLAUSE_OPENERS,
    COORDINATORS,
    DETERMINERS,
    PLURAL_AUXILIARY,
    PREPOSITIONS,
    REACH,
    RELATIVES,
    SINGULAR_AUXILIARY,
    is_inverted,
    is_modifier,
    is_open_word,
    is_subject,
    is_verb,
    words_after,
)
from .parts import Line

_ENDS_CLAUSE = FUNCTION_WORDS["opens_clause"].union(CLAUSE_OPENERS)


def make_verbs_agree(line: Line, start: int, head: int, is_many: bool) -> None:
    """For the phrase from `start` to its `head`: "there are", "are there", "that serve"."""
    after = head + 1
    relative = after + (line[after].word == ",")
    if line[relative].word in RELATIVES:
        after = _agree_predicates(line, relative + 1, is_many)
    operator = _operator_before(line, start, head)
    if operator is not None:
        _agree(line, operator, is_many)
    elif _has_own_verb(line, start) and (verb := _main_verb(line, head, after)) is not None:
        _agree_predicates(line, verb, is_many)
        if line[head].shape.Variant == "List" and is_many:
            _pluralize_predicate(line, verb)


def _has_own_verb(line: Line, start: int) -> bool:
    return is_subject(line, start) and line[start - 1].word not in AUXILIARIES


def _agree(line: Line, place: int, is_many: bool) -> None:
    word = line[place].word
    if word == "there's":
        line.replace(place, "there are" if is_many else word)
    elif word in AUXILIARIES:
        line.replace(place, (PLURAL_AUXILIARY if is_many else SINGULAR_AUXILIARY).get(word, word))
    else:
        forms = verbs.conjugate(verbs.base_form(word))
        line.replace(place, forms.base if is_many else forms.present)


def _operator_before(line: Line, start: int, head: int) -> int | None:
    """The verb of "there is only {x}", "is there {x}" and "does {x} serve"."""
    place = start - 1
    while place > start - REACH and _is_skipped(line[place].word):
        place -= 1
    word, before = line[place].word, line[place - 1].word
    if word == "been" and line[place - 2].word == "there":
        return place - 1
    if word == "there's" or (word in AUXILIARIES and before in ("there", "here")):
        return place
    if word == "there" and before in AUXILIARIES:
        return place - 1
    is_alone = line[head + 1].word not in COORDINATORS
    return place if word in AUXILIARIES and is_alone and is_inverted(line, place) else None


def _is_skipped(word: str) -> bool:
    return word in DETERMINERS or word in FUNCTION_WORDS["before_subject"] or _is_adverb(word)


def _is_adverb(word: str) -> bool:
    return word in ADJECTIVES["middle"] or word == "not"


def _main_verb(line: Line, head: int, after: int) -> int | None:
    """The verb of a subject, past what modifies it: "{n} hotels in {area} *have*"."""
    first = after
    while _is_adverb(line[first].word):
        first += 1
    word = line[first].word
    if word in VERBS["also_noun"] and line[head].is_field and not line[head].is_fitted:
        return None  # any {other} use
    is_next = first == head + 1
    # After a value that ends its phrase, even an unknown word in -s is a verb.
    is_unknown_verb = is_next and line[head].is_field and word.endswith("s")
    if line[first - 1].word in AUXILIARIES:
        return _verb_after_modifiers(line, first + 1)  # that could give ... is
    if word in AUXILIARIES or is_verb(word) or (is_unknown_verb and is_open_word(line[first])):
        return first
    has_relative = after > head + 1
    if has_relative or word in PREPOSITIONS or is_modifier(word):
        return _verb_after_modifiers(line, first)
    return None


def _verb_after_modifiers(line: Line, start: int) -> int | None:
    """The clause's first auxiliary, or failing that the first verb that follows a noun."""
    likely = None
    for place in range(start, start + REACH):
        part, before = line[place], line[place - 1]
        if part.word in AUXILIARIES:
            return place if before.word != "to" else likely
        if not (part.is_field or part.word[:1].isalnum()) or part.word in _ENDS_CLAUSE:
            break
        follows_noun = is_open_word(before) and not is_modifier(before.word)
        if likely is None and follows_noun and is_verb(part.word) and line[place + 1].space:
            likely = place
    return likely


def _agree_predicates(line: Line, verb: int, is_many: bool) -> int:
    """A verb and those joined to it: "have a pool and serve lunch". Returns the place after it."""
    while _is_adverb(line[verb].word):
        verb += 1
    first = line[verb].word
    if not (first in AUXILIARIES or is_verb(first) or (line[verb - 1].is_field and first)):
        return verb
    _agree(line, verb, is_many)
    for place in range(verb + 2, verb + REACH):
        if line.opens_sentence(place) or line[place].word in _ENDS_CLAUSE:
            break
        if _is_joined_verb(line, place, first):
            _agree(line, place, is_many)
    return verb + 1


def _is_joined_verb(line: Line, place: int, first: str) -> bool:
    """ "has a pool and *serves* lunch", but not "offers tours and walks for all"."""
    word, following = line[place].word, line[place + 1]
    before = line[place - 1 - _is_adverb(line[place - 1].word)].word
    if before not in COORDINATORS and before != ",":
        return False
    if word in AUXILIARIES or not (is_verb(word) and following.space):
        return word in AUXILIARIES
    has_object = is_open_word(following) or following.word in DETERMINERS
    if verbs.base_form(word) in VERBS["also_noun"] and not has_object:
        return False
    # A bare verb may hang on an auxiliary: "does not serve lunch or allow dogs".
    is_plural = not first.endswith("s") and (first not in AUXILIARIES or first in ("are", "have"))
    return word.endswith("s") or is_plural


def _pluralize_predicate(line: Line, verb: int) -> None:
    """Luna and Orso are pubs."""
    article = verb + 1 + _is_adverb(line[verb + 1].word)
    if verbs.base_form(line[verb].word) != "be" or ARTICLES.get(line[article].word) != "Ind":
        return
    if line[verb].word in SINGULAR_AUXILIARY or not (run := words_after(line, article, False)):
        return  # The template's own "are a team" stands.
    if line[run[-1]].is_field:
        line.reword(run[-1], Number="Plur")
    else:
        line[run[-1]].text = nouns.plural(line[run[-1]].text)
    line.erase(article)
