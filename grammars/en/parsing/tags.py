"""The parts of speech and features that only the finished tree decides."""

from __future__ import annotations

from .sentence import Sentence, Word

_AUXILIARY = ("aux", "aux:pass", "cop")
_SUBJECT = ("nsubj", "nsubj:pass", "csubj", "csubj:pass", "expl")


def retag(sentence: Sentence) -> None:
    for word in sentence:
        if word.pos == "VERB":
            _refine_verb(word)
        elif word.pos in ("DET", "PRON") or word.tag == "WRB":
            _refine_pronoun(word)
        elif word.rel == "mark" and word.pos == "ADP":
            word.pos = "SCONJ"
        elif word.rel == "case" and word.tag == "TO":
            word.pos = "ADP"


def _refine_verb(verb: Word) -> None:
    head = verb.head if verb.rel in _AUXILIARY and verb.head else verb
    if head is not verb:
        verb.pos = "AUX"
    auxiliaries = head.having(*_AUXILIARY)
    if verb.low == "'s" and verb.rel == "aux" and head.tag != "VBG":
        verb.lemma = "have"
    elif verb.tag == "VBN" and verb is head and _is_passive(verb):
        verb.feats["Voice"] = "Pass"
    elif verb.tag == "VBG" and not auxiliaries and verb.rel not in ("acl", "advcl", "amod"):
        verb.feats = {"VerbForm": "Ger"}
    elif verb.tag == "VB" and verb is (auxiliaries or [verb])[0] and _is_command(head):
        verb.feats = {"Mood": "Imp", "VerbForm": "Fin"}


def _is_passive(participle: Word) -> bool:
    if participle.first("aux:pass"):
        return True
    if participle.first("aux"):
        return False
    if participle.rel == "conj" and participle.head is not None:
        return participle.head.tag != "VBN" or _is_passive(participle.head)
    return True


def _is_command(clause: Word) -> bool:
    if clause.first(*_SUBJECT, "mark"):
        return False
    if clause.rel == "conj" and clause.head is not None:
        verb = clause.head.first(*_AUXILIARY) or clause.head
        return verb.feats.get("Mood") == "Imp"
    return clause.rel in ("root", "parataxis")


def _refine_pronoun(word: Word) -> None:
    if word.pos == "DET" and word.rel not in ("det", "det:predet", "cc:preconj", "advmod"):
        word.pos = "PRON"
    if word.rel == "det":
        word.pos = "DET"
    if word.rel == "cc:preconj":
        word.pos, word.feats = "CCONJ", {}
    if word.feats.get("PronType") == "Int" and _is_in_relative_clause(word):
        word.feats["PronType"] = "Rel"
    if word.feats.get("Case") == "Nom" and word.rel in ("obj", "iobj", "obl", "nmod"):
        word.feats["Case"] = "Acc"


def _is_in_relative_clause(word: Word) -> bool:
    above = word.head
    while above is not None and above.rel != "acl:relcl":
        above = above.head
    return above is not None
