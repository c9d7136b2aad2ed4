"""Gives each phrase of a clause its head and its relation."""

from __future__ import annotations

from itertools import takewhile

from sentplan.tree import Features

from ..values.numerals import CASES
from ..verbs.groups import BE
from .phrases import Phrase, agrees_with
from .words import Classes, Word, agree

_NOUNS = ("NOUN", "PROPN")
_RELATION_BY_POS = {"SCONJ": "mark", "CCONJ": "cc", "PUNCT": "punct", "INTJ": "discourse"}


def link_clause(phrases: list[Phrase], classes: Classes, *, shares_subject: bool) -> Word:
    """Returns the clause's head."""
    verbs = [phrase.head for phrase in phrases if phrase.head.pos in ("VERB", "AUX")]
    finite, main = _link_verbs(verbs)
    free = _link_to_nouns(phrases, finite, classes)
    rest = [phrase for phrase in free if phrase.head not in verbs]
    if finite is None or main is None:
        head = next((phrase for phrase in rest if phrase.head.pos not in _RELATION_BY_POS), rest[0])
        head.settle("Nom" if head.may_have("Nom") else "Acc")
        _link_remaining([phrase for phrase in rest if phrase is not head], head.head, verbs)
        return head.head
    subject = _find_subject(rest, finite, main, verbs, shares_subject=shares_subject)
    rest = [phrase for phrase in rest if phrase is not subject]
    head = main
    if main.lemma == BE and (predicate := _find_predicate(rest, subject, main)):
        rest.remove(predicate)
        head = predicate.head
        for verb in verbs:
            if verb.head is main:
                verb.head = head
        main.keep_pos("VERB")
        main.readings = [main.readings[0]._replace(pos="AUX")]
        main.hang(head, "cop")
    if subject is not None:
        subject.head.hang(head, "nsubj")
    _link_remaining(rest, head, verbs)
    return head


def _link_verbs(verbs: list[Word]) -> tuple[Word | None, Word | None]:
    """The verb that agrees with the subject, and the one that heads the clause."""
    if not verbs:
        return None, None
    participle = next((verb for verb in verbs if verb.feats.Tense == "Past"), None)
    finite = participle or next((verb for verb in verbs if not verb.feats.VerbForm), verbs[0])
    main = finite
    passive = next((verb for verb in verbs if verb.feats.Voice == "Pass"), None)
    infinitives = [verb for verb in verbs if verb.feats.VerbForm == "Inf" and verb is not finite]
    if finite.lemma == BE and passive is not None and passive is not finite:
        main = passive
    elif finite.lemma == BE and finite.feats.Tense == "Fut" and infinitives:
        main = infinitives.pop(0)
    above = main
    for verb in verbs:
        if verb in infinitives:
            verb.hang(above, "xcomp")
            above = verb
        elif verb is not main and verb.lemma == BE:
            verb.readings = [one._replace(pos="AUX") for one in verb.readings]
            verb.hang(main, "aux:pass" if verb is finite and main is passive else "aux")
        elif verb is not main:
            verb.hang(above, "xcomp")
    return finite, main


def _link_to_nouns(phrases: list[Phrase], finite: Word | None, classes: Classes) -> list[Phrase]:
    """Hang on nouns and adjectives what completes them, and return the phrases that are left."""
    free: list[Phrase] = []
    last: Phrase | None = None
    position = 0
    while position < len(phrases):
        phrase = phrases[position]
        position += 1
        is_early = finite is None or phrase.head.id < finite.id
        links = [one.head for one in takewhile(_is_separator, phrases[position - 1 : -1])]
        if last is not None and links:
            second = phrases[position - 1 + len(links)]
            if partner := _partner(second, [last, free[-1]]):
                _conjoin(partner, links, second)
                last, position = second, position + len(links)
                continue
        describes = is_early or (finite is not None and finite.lemma == BE)
        if last is None or not _completes(phrase, last, free[-1], classes, describes=describes):
            free.append(phrase)
        last = phrase if phrase.is_nominal or phrase.head.pos == "ADJ" else None
    return free


def _is_separator(phrase: Phrase) -> bool:
    return phrase.head.pos == "CCONJ" or phrase.head.form == ","


def _partner(second: Phrase, candidates: list[Phrase]) -> Phrase | None:
    """The earlier phrase of the same kind and case."""
    for first in reversed(candidates) if second.preposition else candidates:
        if (first.head.pos == "ADJ") != (second.head.pos == "ADJ") or not (
            second.is_nominal or second.head.pos == "ADJ"
        ):
            continue
        if second.preposition is not None:
            if first.preposition is not None:
                return first
        elif cases := [case for case in CASES if first.may_have(case) and second.may_have(case)]:
            first.head.keep_case(*cases)
            second.head.keep_case(*cases)
            return first
    return None


def _conjoin(first: Phrase, links: list[Word], second: Phrase) -> None:
    head = first.head.head if first.head.rel == "conj" and first.head.head else first.head
    for link in links:
        link.hang(second.head, "cc" if link.pos == "CCONJ" else "punct")
    second.head.hang(head, "conj")
    second.align()
    first.partners.append(second)


def _completes(
    phrase: Phrase, last: Phrase, whole: Phrase, classes: Classes, *, describes: bool
) -> bool:
    """`last` is the phrase just before, and `whole` the free phrase to which that belongs."""
    word = phrase.head
    if last.head.pos == "ADJ":
        if phrase.preposition or (
            phrase.is_nominal and phrase.may_have("Dat") and not phrase.may_have("Nom")
        ):
            host = whole if last is not whole and last.attributes else last
            word.hang(host.head, "obl" if phrase.preposition else "obl:arg")
            if not phrase.preposition:
                phrase.settle("Dat")
            return True
        return False
    if last.head.pos not in _NOUNS:
        return False
    if phrase.preposition is not None:
        if whole.head.pos == "ADJ" and phrase.preposition.lemma in classes["having_preposition"]:
            word.hang(last.head, "nmod")
            return True
        attaches = (
            phrase.preposition.lemma in classes["noun_preposition"] and whole.head.pos in _NOUNS
        )
        if (
            whole.head.pos == "ADJ"
            or (whole.preposition and not attaches)
            or not (describes or attaches)
        ):
            return False
        word.hang(whole.head, "nmod")
        return True
    if word.pos == "ADJ":
        host = next(
            (
                noun
                for noun in (whole, last)
                if noun.head.pos in _NOUNS and agrees_with(phrase, noun)
            ),
            None,
        )
        if host is not None:
            word.hang(host.head, "amod")
        return host is not None
    return word.pos in (*_NOUNS, "NUM") and _names_or_owns(phrase, last, classes)


def _names_or_owns(phrase: Phrase, noun: Phrase, classes: Classes) -> bool:
    """ "restaurace Orso" keeps the nominative; "adresa restaurace" takes the genitive."""
    word = phrase.head
    is_name = word.is_value or word.pos != "NOUN" or bool(word.feats.Fixed)
    # "Adresa Café Savoy" is the entity's address, and "adresa Újezd 2" names an address.
    naming = noun.head.lemma in classes["kind_noun"] or (
        noun.head.lemma in classes["naming_noun"] and not word.is_entity
    )
    if is_name and phrase.may_have("Nom") and not phrase.attributes:
        if naming or not phrase.may_have("Gen"):
            if (
                not naming
                and (noun.head.is_value or noun.head.pos == "PROPN")
                and word.pos != "NUM"
            ):
                return False
            phrase.settle("Nom")
            word.hang(noun.head, "nmod")
            return True
    if (
        noun.head.is_value
        or word.form[0].isdigit()
        or phrase.is_partitive
        or not phrase.may_have("Gen")
    ):
        return False
    phrase.settle("Gen")
    word.hang(noun.head, "nmod")
    return True


def _find_subject(
    phrases: list[Phrase], finite: Word, main: Word, verbs: list[Word], *, shares_subject: bool
) -> Phrase | None:
    """The first bare nominative that the verb can agree with."""
    if any(verb.feats.Person in ("1", "2") for verb in verbs):
        return None
    for phrase in phrases:
        if phrase.preposition or not phrase.is_nominal or not phrase.may_have("Nom"):
            continue
        follows = phrase.head.id > finite.id
        if (
            follows
            and (shares_subject or finite.lemma != BE)
            and not _only_subject(phrase, phrases, main, verbs[-1])
        ):
            continue
        if _agrees_with_verb(phrase, finite):
            phrase.settle("Nom")
            return phrase
    return None


def _only_subject(phrase: Phrase, phrases: list[Phrase], verb: Word, last_verb: Word) -> bool:
    """After the verb, a phrase that could be the object is the subject only if nothing else fits."""
    if verb.lemma == BE:
        return any(other.head.id < verb.id and other.head.pos != "CCONJ" for other in phrases)
    if not phrase.may_have("Acc") or verb.feats.Voice or phrase.head.id < last_verb.id:
        return True
    return any(other.head.feats.Reflex and other.head.feats.Case == "Acc" for other in phrases)


def _agrees_with_verb(phrase: Phrase, verb: Word) -> bool:
    def matches(subject: Features) -> bool:
        return any(agree(one.feats.but(Animacy=None), subject) for one in verb.readings)

    if (
        phrase.is_partitive
        or phrase.head.pos == "NUM"
        or phrase.partners
        or phrase.head.feats.Fixed
    ):
        return True
    if not phrase.head.keep(lambda one: one.feats.Case == "Nom" and matches(one.feats)):
        return False
    verb.keep(lambda one: agree(one.feats, phrase.head.feats))
    return True


def _find_predicate(phrases: list[Phrase], subject: Phrase | None, verb: Word) -> Phrase | None:
    bare = [
        phrase
        for phrase in phrases
        if not phrase.preposition and not phrase.head.feats.PronType == "Prs"
    ]
    for phrase in sorted(bare, key=lambda phrase: phrase.head.id < verb.id):
        if phrase.head.pos == "ADJ":
            if subject is not None and not subject.is_partitive:
                phrase.head.keep(lambda one: agree(one.feats, subject.head.feats))
            phrase.head.keep(lambda one: one.feats.Number == verb.feats.Number)
            phrase.settle("Nom")
            return phrase
        if phrase.is_nominal and (phrase.may_have("Nom") or phrase.may_have("Ins")):
            phrase.head.keep(lambda one: one.feats.Number == verb.feats.Number or phrase.count)
            phrase.settle("Nom" if phrase.may_have("Nom") else "Ins")
            return phrase
    return None


def _link_remaining(phrases: list[Phrase], head: Word, verbs: list[Word]) -> None:
    infinitives = [verb for verb in verbs if verb.rel == "xcomp"]
    for phrase in phrases:
        word = phrase.head
        host = next((verb for verb in reversed(infinitives) if verb.id < word.id), head)
        word.hang(host, _relation(phrase))


def _relation(phrase: Phrase) -> str:
    word = phrase.head
    if word.pos in _RELATION_BY_POS:
        return _RELATION_BY_POS[word.pos]
    if phrase.preposition is not None:
        return "obl"
    if word.feats.Reflex and word.feats.Variant == "Short":
        return "expl:pv"
    if word.pos == "ADJ":
        return "xcomp"
    if not phrase.is_nominal:
        return "advmod"
    for case, rel in (("Acc", "obj"), ("Dat", "iobj"), ("Ins", "obl"), ("Gen", "obl:arg")):
        if phrase.may_have(case):
            phrase.settle(case)
            return rel
    return "dep"
