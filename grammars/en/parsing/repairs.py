"""The regular mistakes of a parser that was trained on news and is given reviews."""

from __future__ import annotations

from ..nouns import is_plural
from .sentence import Sentence, Word
from .words import CLASSES

_NOUN_TAGS = ("NN", "NNP")
_SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")
_DETERMINERS = ("det", "poss", "nummod")
_QUOTES = ('"', "“", "”")


def repair(sentence: Sentence) -> None:
    for word in sentence:
        if word.tag.startswith(("NN", "JJ", "VBG", "VBN")):
            _lower_false_name(sentence, word)
            _correct_number(word)
            _recognise_adjective(sentence, word)
    for word in sentence:
        if word.head is not None:
            for rule in _RULES_BY_LABEL.get(word.rel, ()):
                if rule(sentence, word, word.head):
                    break


def _lower_false_name(sentence: Sentence, word: Word) -> None:
    """As in "sushi"; and "Great Food", where every word has a capital."""
    if not word.tag.startswith("NNP"):
        return
    head = word.first("amod", "compound")
    praised = head is not None and head.id == 1 and sentence.vocabulary.is_adjective(head.low)
    if word.form.islower() or (praised and word.head is None and _is_noun(sentence, word)):
        word.set_tag(word.tag.replace("NNP", "NN"))


def _correct_number(noun: Word) -> None:
    if noun.tag == "NNS" and not (noun.low.endswith("s") or is_plural(noun.low)):
        noun.set_tag("NN")


def _is_noun(sentence: Sentence, word: Word) -> bool:
    return sentence.vocabulary.can_be("noun", sentence.vocabulary.lemma(word.low, "NNS"))


def _recognise_adjective(sentence: Sentence, word: Word) -> None:
    head = word.head
    if word.tag.startswith("JJ"):
        if word.rel == "compound" and head is not None and head.tag.startswith("NN"):
            word.rel = "amod"
        elif word.rel == "attr" and not word.first(*_DETERMINERS):
            word.rel = "acomp"
    elif word.tag in _NOUN_TAGS:
        if sentence.vocabulary.is_adjective(word.low) and _stands_as_adjective(word):
            word.set_tag("JJ")
            word.rel = {"compound": "amod", "nmod": "amod", "attr": "acomp"}.get(word.rel, word.rel)
    elif word.tag in ("VBG", "VBN") and _is_adjectival_participle(sentence, word):
        word.set_tag("JJ")
        if copula := next(
            (aux for aux in word.having("aux", "auxpass") if aux.lemma == "be"), None
        ):
            _make_predicate(word, copula)


def _stands_as_adjective(word: Word) -> bool:
    head = word.head
    if word.first(*_DETERMINERS) and word.rel not in ("conj", "root"):
        return False
    in_name = word.form.istitle() and word.id > 1
    if head is None:
        return not word.first(*_DETERMINERS) and not in_name
    if word.rel in ("compound", "nmod", "amod"):
        named = head.tag.startswith("NNP") and head.form.istitle() and head.head is not None
        return not (in_name or named)
    if word.rel == "conj":
        return head.tag.startswith(("JJ", "VB")) and not in_name
    return word.rel in ("acomp", "attr", "oprd") and not word.first("compound", "amod")


def _is_adjectival_participle(sentence: Sentence, word: Word) -> bool:
    if word.first("dobj", "agent", "prt") or not sentence.vocabulary.is_adjective(word.low):
        return False
    if word.low in CLASSES["adjective"] or word.rel == "acomp":
        return not any(aux.lemma == "have" for aux in word.having("aux")[-1:])
    if any(adverb.low in CLASSES["degree"] for adverb in word.having("advmod")[:1]):
        return bool(word.first("auxpass")) or not word.first("aux", *_SUBJECTS)
    in_list = word.rel == "conj" and word.head is not None and word.head.tag.startswith("JJ")
    return in_list and not word.first("aux", "auxpass", *_SUBJECTS)


def _make_predicate(adjective: Word, copula: Word) -> None:
    copula.attach(adjective.head, adjective.rel)
    for word in list(adjective.dependents):
        if word.id < copula.id or word.rel in ("neg", "punct", "advcl", "cc", "conj"):
            word.attach(copula, word.rel.removesuffix("pass"))
    adjective.attach(copula, "acomp")


def _split_comma_splice(sentence: Sentence, clause: Word, head: Word) -> bool:
    """As in "The food was good, the service was slow": the first clause is not reported speech."""
    if clause.id > head.id or head.head is not None or head.lemma in CLASSES["reporting"]:
        return False
    marks = [mark for mark in head.having("punct") if clause.id < mark.id < head.id]
    if clause.first("mark") or not marks or any(word.low in _QUOTES for word in sentence):
        return False
    clause.attach(None, "root")
    for word in [word for word in head.dependents if word.id < clause.id]:
        word.attach(clause)
    head.attach(clause, "parataxis")
    return True


def _free_second_clause(sentence: Sentence, clause: Word, verb: Word) -> bool:
    """As in "We loved the decor and the food was good": the last noun opens a new clause."""
    if clause.id < verb.id or clause.first("mark"):
        return False
    first = clause.first("nsubj") or verb.first("dobj")
    if first is None or verb.lemma in CLASSES["reporting"] or not first.first("cc"):
        return False
    if clause.tag != "VBZ" and clause.low != "was":
        return False
    if not _give_last_conjunct(first, clause, verb):
        return False
    first.attach(verb, "acomp" if first.tag.startswith("JJ") else "dobj")
    clause.rel = "conj"
    return True


def _free_opening_phrase(sentence: Sentence, first: Word, verb: Word) -> bool:
    """As in "Great service and the food was superb": only the last noun is the subject."""
    if verb.head is not None or not (verb.tag == "VBZ" or verb.low == "was"):
        return False
    if not first.first("amod") or first.first("det", "poss") or not first.first("cc"):
        return False
    if any(word.first("amod") for word in first.having("conj")):
        return False
    if not _give_last_conjunct(first, verb, first):
        return False
    first.attach(None, "root")
    verb.attach(first, "conj")
    return True


def _give_last_conjunct(first: Word, clause: Word, joined_to: Word) -> bool:
    conjuncts = first.having("conj")
    if len(conjuncts) != 1 or conjuncts[0].id > clause.id or conjuncts[0].first("conj"):
        return False
    conjuncts[0].attach(clause, "nsubj")
    for word in first.having("cc", "punct"):
        word.attach(joined_to)
    return True


def _find_verbless_subject(sentence: Sentence, noun: Word, head: Word) -> bool:
    """As in "Food excellent"."""
    if not (noun.tag.startswith("NN") and head.tag.startswith("JJ") and noun.id < head.id):
        return False
    hyphenated = not sentence.is_spaced(noun)
    if head.rel not in ("root", "conj", "dep") or hyphenated or head.first(*_SUBJECTS):
        return False
    if noun.low in CLASSES["extent"]:
        return False
    noun.rel = "nsubj"
    for determiner in head.having("det", "poss"):
        determiner.attach(noun)
    return True


def _find_subject(sentence: Sentence, noun: Word, verb: Word) -> bool:
    """As in "Breakfast costs £8": a finite verb is no part of a compound."""
    if verb.tag in ("VBZ", "VBD") and noun.id < verb.id and not verb.first(*_SUBJECTS):
        noun.rel = "nsubj"
        for modifier in verb.having("det", "poss", "amod"):
            modifier.attach(noun)
    return noun.rel == "nsubj"


def _make_finite(sentence: Sentence, subject: Word, verb: Word) -> bool:
    """A main verb with a subject and no auxiliary is no infinitive."""
    if verb.tag == "VB" and verb.head is None and not verb.first("aux", "auxpass"):
        verb.set_tag("VBP")
    return False


def _join_verbs(sentence: Sentence, verb: Word, noun: Word) -> bool:
    """As in "supports threads and runs on Linux": a finite verb is coordinated with a verb."""
    if verb.tag != "VBZ" or noun.rel != "dobj" or noun.head is None or noun.head.tag != "VBZ":
        return False
    for word in [*noun.having("cc")[-1:], verb]:
        word.attach(noun.head)
    return True


def _close_gap(sentence: Sentence, noun: Word, head: Word) -> bool:
    """As in "The food was great and the service exceptional": a clause with its verb left out."""
    verb, last = head.head, noun
    if not (noun.tag.startswith("NN") and head.rel == "acomp" and verb is not None):
        return False
    while (after := sentence.after(last)) is not None and after.tag == "RB":
        last = after
    if after is None or not after.tag.startswith("JJ") or after.dominates(verb):
        return False
    if after.head is not None and after.head.id > after.id:
        return False
    after.attach(verb, "conj")
    for adverb in sentence.words[noun.id : after.id - 1]:
        adverb.attach(after, "advmod")
    noun.attach(after, "nsubj")
    for word in head.having("cc", "punct"):
        if word.id > max((other.id for other in head.having("conj")), default=0):
            word.attach(verb)
    return True


def _list_praises(sentence: Sentence, noun: Word, head: Word) -> bool:
    """As in "Great food, friendly staff": a list, for one is not another name for the other."""
    top = head.head if head.rel == "conj" else head
    if top is None or top.head is not None or not noun.first("amod") or noun.id < head.id:
        return False
    if not all(word.tag in ("NN", "NNS") and not word.first("det") for word in (noun, head)):
        return False
    noun.rel = "conj"
    return True


def _list_adjectives(sentence: Sentence, first: Word, head: Word) -> bool:
    """As in "was knowledgeable, efficient and kind": the first does not modify the second."""
    after = sentence.after(first)
    if not (first.tag == head.tag == "JJ" and head.rel == "acomp" and first.id < head.id):
        return False
    if after is None or after.low != ",":
        return False
    first.attach(head.head, "acomp")
    for word in [word for word in head.dependents if word.id <= after.id]:
        word.attach(first)
    head.attach(first, "conj")
    return True


def _find_object(sentence: Sentence, noun: Word, verb: Word) -> bool:
    """As in "serves barbecue", "costs £20": a noun after a verb that has no other object."""
    if not verb.tag.startswith("VB") or noun.id < verb.id or verb.first("dobj", "attr", "auxpass"):
        return False
    measured = verb.lemma in CLASSES["measuring"] and noun.tag.startswith(("CD", "NN"))
    misread = noun.rel != "npadvmod" and noun.tag in ("NN", "NNS") and not noun.first(*_SUBJECTS)
    if measured or (misread and verb.lemma != "be"):
        noun.rel = "dobj"
    return noun.rel == "dobj"


def _attach_of_to_noun(sentence: Sentence, preposition: Word, verb: Word) -> bool:
    """As in "has a rating of 4"."""
    noun = sentence.before(preposition)
    if preposition.low != "of" or noun is None or noun.head is not verb or noun.rel != "dobj":
        return False
    if noun.tag in ("NN", "NNS"):
        preposition.attach(noun)
    return True


_RULES_BY_LABEL = {
    "ccomp": (_split_comma_splice, _free_second_clause, _find_object),
    "nsubj": (_make_finite, _free_opening_phrase),
    "compound": (_find_verbless_subject, _find_subject),
    "npadvmod": (_find_verbless_subject, _find_object),
    "advmod": (_find_object,),
    "conj": (_close_gap, _join_verbs),
    "appos": (_list_praises,),
    "amod": (_list_adjectives,),
    "prep": (_attach_of_to_noun,),
}
