"""Articles and possessive endings become features, and what can be recomputed is dropped."""

from __future__ import annotations

import re

from sentplan.realization import Writer
from sentplan.realization.deepening import Word
from sentplan.tree import Features, Node

from .. import nouns
from ..pronouns import PLURAL_DEMONSTRATIVE
from ..syntax.agreement import is_plural
from ..syntax.nominals import article_place, in_adjective_order, names_a_kind, refuses_article
from ..tables import FUNCTION_WORDS, VERBS

_ORDINAL = re.compile("|".join(["[0-9]+(?:st|nd|rd|th)", *sorted(FUNCTION_WORDS["ordinal"])]))
_DEFINITE = {"the": "Def", "a": "Ind", "an": "Ind"}


def fold_function_words(root: Word) -> None:
    for word in list(root.walk()):
        if word.rel == "nmod:poss":
            _fold_possessive(word)
        articles = [child for child in word.dependents("det") if child.lemma in _DEFINITE]
        for article in articles:
            if article.slot is None:
                article.feats = {"PronType": "Art"}
        if len(articles) == 1 and _stands_as_written(articles[0], word):
            word.feats["Definite"] = _DEFINITE[articles[0].lemma]
            word.absorb(articles[0])


def drop_predictable_features(root: Word, out: Writer) -> None:
    for word in root.walk():
        if word.feats.get("PronType") in ("Int", "Rel") and word.lemma:
            _keep_in_place(word)
        elif word.pos == "PRON":
            _drop_case(word)
        elif word.pos in ("NOUN", "PROPN") or word.slot is not None:
            _drop_number(word, out)
        adjectives = word.dependents("amod")
        if len(adjectives) > 1:
            left = word.frozen().left
            has_value = any(adjective.slot is not None for adjective in adjectives)
            if has_value or tuple(in_adjective_order(left, out)) != left:
                word.feats["Order"] = "Fixed"


def _fold_possessive(owner: Word) -> None:
    """The realizer ends a possessor with 's."""
    last = max(owner.walk(), key=lambda word: word.position)
    if last.lemma == "'s" and last.head is not None:
        last.head.absorb(last)
    elif owner.pos != "PRON" and owner.slot is None and not owner.lemma.endswith("s"):
        owner.rel = owner.rel if owner.pos == "CCONJ" else "nmod"


def _stands_as_written(article: Word, head: Word) -> bool:
    left = [child for child in head.children if child.position < head.position]
    if article.children or article.slot is not None or article not in left or head.pos == "VERB":
        return False
    others = [child for child in left if child is not article]
    if article.rel != "det" or any(child.rel in ("det", "nmod:poss") for child in others):
        return False
    is_counted = head.feats.get("Number", "Sing") != "Sing" or head.dependent("nummod")
    if article.lemma != "the" and is_counted and head.slot is None:
        return False
    for child in left[left.index(article) + 1 :]:
        if child.rel == "advmod":
            child.feats["Place"] = "Main"  # the most comfortable
    return article_place([child.frozen() for child in others]) == left.index(article)


def _drop_case(pronoun: Word) -> None:
    phrase = pronoun
    while phrase.rel == "conj" and phrase.head is not None and _lists_nominals(phrase.head):
        phrase = phrase.head
    usual = "Nom" if phrase.rel in ("nsubj", "expl", "root") else "Acc"
    if pronoun.feats.get("Case") == usual:
        del pronoun.feats["Case"]


def _is_clause(head: Word) -> bool:
    """A verb, or a list of them."""
    members = head.dependents("conj") if head.pos == "CCONJ" else [head]
    return any(word.pos == "VERB" for word in members)


def _lists_nominals(head: Word) -> bool:
    return head.pos == "CCONJ" and not _is_clause(head)


def _keep_in_place(wh: Word) -> None:
    """A question word stays where it stood, and as it stood: "you did what?", "with who"."""
    if wh.lemma == "who" and wh.dependent("case"):
        wh.feats["Case"] = "Nom"
    verb = wh
    while verb.head is not None and not _is_clause(verb):
        verb = verb.head
    if _is_clause(verb) and verb.position < wh.position:
        del wh.feats["PronType"]


def _generalize_slot(slot: Word, node: Node, sample: Features) -> None:
    """What the sample shows of the slot, for values that are not like it."""
    if _ORDINAL.fullmatch(slot.lemma.lower()):
        slot.feats["NumType"] = "Ord"
    elif slot.feats.get("Definite") == "Ind":
        slot.feats |= (
            {"Number": "Sing"} if sample.Count == "Kind" and not names_a_kind(node) else {}
        )
    elif sample.Count in ("Kind", "Mass", "Plur") and _is_bare(slot, node, sample):
        slot.feats |= _for_count_nouns(slot, node, sample)


def _is_bare(slot: Word, node: Node, sample: Features) -> bool:
    has_own_words = any(word.rel != "case" for word in node.left)
    is_common = slot.pos == "NOUN" and not (
        sample.Definite or (sample.NameType and node.rel != "nsubj")
    )
    return is_common and not (slot.feats or has_own_words)


def _for_count_nouns(slot: Word, node: Node, sample: Features) -> dict[str, str]:
    """What a count noun needs where the sample needed nothing: "has a pool", "allows cats"."""
    verb = slot.head.lemma if slot.head is not None else ""
    governor = " ".join([verb, *(word.lemma for word in node.left)])
    if slot.rel in ("obj", "obl") and governor in VERBS["of_having"]:
        return {"Definite": "Ind"}
    if slot.rel == "nsubj" and slot.head is not None and slot.head.dependent("expl"):
        return {"Definite": "Ind"}
    if slot.rel == "obj":
        is_kind = verb in VERBS["of_kinds"]
    else:
        governs_kind = any(word.lemma in FUNCTION_WORDS["before_kinds"] for word in node.left)
        is_kind = sample.Count == "Plur" and (governs_kind or slot.rel == "nsubj")
    return {"Variant": "Generic"} if is_kind else {}


def _drop_number(noun: Word, out: Writer) -> None:
    """Number stays where no numeral, determiner or article gives it. A value brings its own."""
    attested = noun.feats.pop("Number", None)
    many = attested not in (None, "Sing")
    node = noun.frozen()
    for determiner in noun.dependents("det"):
        agrees = (determiner.feats.get("Number") == "Plur") == many
        if determiner.lemma in PLURAL_DEMONSTRATIVE and agrees:
            determiner.feats.pop("Number", None)
            noun.feats |= {"Number": "Plur"} if many else {}
    if noun.slot is not None:
        _generalize_slot(noun, node, out.shape(noun.slot))
    if noun.slot is not None or attested is None:
        return
    if many and not is_plural(node, out):
        noun.feats["Number"] = "Plur"
    elif not many and (
        is_plural(node, out)
        or (noun.pos == "NOUN" and nouns.is_plural(noun.lemma))
        or (nouns.has_portions(noun.lemma) and noun.dependent("nummod"))
        or (noun.feats.get("Definite") == "Ind" and refuses_article(node))
    ):
        noun.feats["Number"] = "Sing"
