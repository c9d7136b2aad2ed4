"""Content words become heads: ClearNLP has prepositions and the copula in that place."""

from __future__ import annotations

from .sentence import Sentence, Word
from .words import CLASSES, LABELS

_NOMINAL_TAGS = ("NN", "PRP", "CD", "DT", "$", "WP", "ADD", "FW")
_PREPOSITION_LABELS = ("prep", "agent", "dative")


def restructure(sentence: Sentence) -> None:
    for word in sentence:
        if word.first("pobj", "pcomp"):
            _demote_preposition(word)
    for word in sentence:
        if word.lemma == "be" and word.tag.startswith("V") and word.dependents:
            _demote_copula(word)
    for word in sentence:
        if word.rel == "conj":
            _hang_on_first_conjunct(word)
    for word in sentence:
        if word.rel in ("cc", "punct"):
            _hang_on_next_conjunct(word)
        word.rel = _relation(word)


def _demote_preposition(preposition: Word) -> None:
    complements = preposition.having("pobj", "pcomp")
    # "because of", "from behind": the noun is below the second preposition.
    complement = next((word for word in complements if word.rel == "pobj"), complements[0])
    if complement.rel == "pcomp" and complement.first("pobj", "pcomp"):
        _demote_preposition(complement)
        complement = preposition.first("pobj", "pcomp") or complement
    is_clause = complement.rel == "pcomp" and complement.tag.startswith(("V", "MD"))
    for other in preposition.having("pobj", "pcomp"):
        if other is not complement:
            other.rel = "fixed" if other.tag == "IN" and other.id == preposition.id + 1 else "dep"
    complement.take_over(preposition, "mark" if is_clause else "case", keeping=("fixed",))
    if complement.rel in _PREPOSITION_LABELS:
        complement.rel = _prepositional_relation(complement, is_clause)


def _prepositional_relation(word: Word, is_clause: bool) -> str:
    on_noun = word.head is not None and word.head.tag.startswith(_NOMINAL_TAGS)
    if is_clause:
        return "acl" if on_noun else "advcl"
    if word.rel == "agent":
        return "obl:agent"
    return "nmod" if on_noun else "obl"


def _demote_copula(verb: Word) -> None:
    if verb.rel in ("aux", "auxpass"):
        return
    if verb.first("expl"):
        for word in verb.having("attr"):
            word.rel = "nsubj"
        return
    following = [word for word in verb.dependents if word.id > verb.id]
    if (predicate := _predicate(verb, following)) is None:
        return
    # In a question, the subject may stand where the parser expects a complement.
    for other in verb.having("attr"):
        if other is not predicate and other.id < predicate.id and not verb.first("nsubj"):
            other.rel = "nsubj"
    if predicate.rel in ("xcomp", "ccomp"):
        for subject in verb.having("nsubj", "csubj"):
            subject.rel += ":outer"
    predicate.take_over(verb, "cop")


def _predicate(verb: Word, following: list[Word]) -> Word | None:
    for words, labels in (
        (following, ("acomp",)),
        (following, ("attr", "oprd", "dobj")),
        (verb.dependents, ("acomp", "attr")),
        (following, ("obl", "prep")),
        (following, ("xcomp", "ccomp", "npadvmod")),
        (following[::-1], ("advmod", "prt")),
    ):
        for word in words:
            if word.rel in labels:
                return word
    return next((word for word in verb.dependents if word.tag == "WRB"), None)


def _hang_on_first_conjunct(word: Word) -> None:
    """ClearNLP chains conjuncts; a conjunction on the way marks the start of an inner list."""
    head = word.head
    if (
        head is None
        or head.rel != "conj"
        or head.head is None
        or _is_clause(head) != _is_clause(word)
    ):
        return
    earlier = [cc for cc in head.head.having("cc") if cc.id < head.id]
    later = [cc for cc in head.having("cc") if head.id < cc.id < word.id]
    if earlier and later and earlier[-1].low != later[-1].low:
        return
    for separator in head.having("cc", "punct"):
        if head.id < separator.id < word.id:
            separator.attach(head.head)
    word.attach(head.head)


def _is_clause(word: Word) -> bool:
    return word.tag.startswith("V") or word.first("cop") is not None


def _hang_on_next_conjunct(word: Word) -> None:
    if word.head is None or word.id < word.head.id:
        return
    if word.rel == "punct" and word.low not in (",", ";", "/"):
        return
    for sister in word.head.dependents:
        if sister.id > word.id and sister.rel not in ("cc", "punct", "advmod", "neg"):
            if sister.rel in ("conj", "parataxis"):
                # An adverb after the conjunction belongs with it: "and also has".
                for between in list(word.head.dependents):
                    if word.id < between.id < sister.id and between.rel in ("advmod", "neg"):
                        between.attach(sister)
                word.attach(sister)
            return


def _relation(word: Word) -> str:
    head, rel = word.head, word.rel
    if head is None:
        return "root"
    if rel == "aux" and word.tag == "TO":
        return "mark"
    if rel == "nmod" and word.id < head.id and not word.first("case"):
        return "amod" if word.tag.startswith("JJ") else "compound"
    if rel == "prep":
        return "case" if word.id < head.id else "obl"
    if rel == "relcl" and _is_infinitive(word):
        return "acl"
    if rel == "attr" and head.lemma in CLASSES["linking"]:
        return "xcomp"
    if rel == "npadvmod" and head.tag.startswith("NN") and not head.first("cop"):
        return "nmod:unmarked"
    return LABELS.get(rel, rel)


def _is_infinitive(verb: Word) -> bool:
    return any(word.tag == "TO" for word in verb.having("aux", "mark"))
