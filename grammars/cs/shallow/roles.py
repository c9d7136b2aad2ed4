"""Gives each phrase of a clause its head and its relation."""

from __future__ import annotations

from sentplan.tree import Features

from ..verbs.groups import BE
from .attachments import link_to_nouns
from .phrases import Phrase
from .words import Classes, Word, agree

_RELATION_BY_CASE = {"Acc": "obj", "Dat": "iobj", "Ins": "obl", "Gen": "obl:arg"}
_RELATION_BY_POS = {"SCONJ": "mark", "CCONJ": "cc", "PUNCT": "punct", "INTJ": "discourse"}


def link_clause(phrases: list[Phrase], classes: Classes, *, shares_subject: bool) -> Word:
    """Returns the clause's head."""
    verbs = [phrase.head for phrase in phrases if phrase.head.pos in ("VERB", "AUX")]
    finite, main = _link_verbs(verbs)
    free = link_to_nouns(phrases, finite, classes)
    rest = [phrase for phrase in free if phrase.head not in verbs]
    if finite is None or main is None:
        top = next((phrase for phrase in rest if phrase.head.pos not in _RELATION_BY_POS), rest[0])
        top.settle("Nom" if top.may_have("Nom") else "Acc")
        _link_remaining([one for one in rest if one is not top], top.head, verbs, classes)
        return top.head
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
    _link_remaining(rest, head, verbs, classes)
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


def _find_subject(
    phrases: list[Phrase], finite: Word, main: Word, verbs: list[Word], *, shares_subject: bool
) -> Phrase | None:
    """A bare nominative that agrees with the verb: one that cannot be the object, or the entity."""
    if any(verb.feats.Person in ("1", "2") for verb in verbs):
        return None
    is_copular = finite.lemma == BE
    likeliest = sorted(phrases, key=lambda one: (one.may_have("Acc"), not one.head.is_entity))
    for phrase in phrases if is_copular else likeliest:
        if phrase.preposition or not phrase.is_nominal or not phrase.may_have("Nom"):
            continue
        follows = phrase.head.id > finite.id and not phrase.head.is_entity
        if (
            follows
            and (shares_subject or not is_copular)
            and not _only_subject(phrase, phrases, main, verbs[-1])
        ):
            continue
        if _agrees_with_verb(phrase, finite):
            phrase.settle("Nom")
            return phrase
    return None


def _only_subject(phrase: Phrase, phrases: list[Phrase], verb: Word, last_verb: Word) -> bool:
    """After the verb, what could be the object is the subject only if nothing else fits."""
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
        if not phrase.preposition and phrase.head.feats.PronType != "Prs"
    ]
    for phrase in sorted(bare, key=lambda phrase: phrase.head.id < verb.id):
        if phrase.head.pos == "ADJ":
            if subject is not None and not subject.is_partitive:
                phrase.head.keep(lambda one: agree(one.feats, subject.head.feats))
            phrase.head.keep(lambda one: one.feats.Number == verb.feats.Number)
            phrase.settle("Nom")
            return phrase
        if phrase.is_nominal and (phrase.may_have("Nom") or phrase.may_have("Ins")):
            if phrase.count is None:
                phrase.head.keep(lambda one: one.feats.Number == verb.feats.Number)
            phrase.settle("Nom" if phrase.may_have("Nom") else "Ins")
            return phrase
    return None


def _link_remaining(phrases: list[Phrase], head: Word, verbs: list[Word], classes: Classes) -> None:
    infinitives = [verb for verb in verbs if verb.rel == "xcomp"]
    for phrase in phrases:
        word = phrase.head
        host = next((verb for verb in reversed(infinitives) if verb.id < word.id), head)
        word.hang(host, _relation(phrase, host, classes))


def _relation(phrase: Phrase, verb: Word, classes: Classes) -> str:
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
    governed = [case for case in _RELATION_BY_CASE if verb.lemma in classes.get(f"verb_{case}", ())]
    for case in (*governed, *_RELATION_BY_CASE):
        if phrase.may_have(case):
            phrase.settle(case)
            return _RELATION_BY_CASE[case]
    return "dep"
