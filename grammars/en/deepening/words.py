"""Each word on its own: its lemma, its relation, and the features worth keeping."""

from __future__ import annotations

import re

from sentplan.realization.deepening import Word

from .. import adjectives
from ..pronouns import PERSONAL, SINGULAR_DEMONSTRATIVE
from ..spelling import with_s
from ..tables import NOUNS, pairs, table

_CLITICS = pairs("clitics")
_SPELLINGS = {(lemma, feature): form for lemma, feature, form in table("treebank_spellings")}
_WHOLE_NUMBER = re.compile(r"[1-9][0-9]{3,17}")
_RELATIONS = {
    "nsubj:pass": "nsubj",
    "csubj:pass": "csubj",
    "poss": "nmod:poss",
}
_KEPT = {
    "VERB": ("Mood", "Number", "Person", "Polarity", "Tense", "VerbForm", "Voice"),
    "NOUN": ("Number",),
    "PROPN": ("Number",),
    "PRON": ("Case", "Gender", "Number", "Person", "Poss", "PronType", "Reflex"),
    "DET": ("Number", "PronType"),
    "ADJ": ("Degree", "PronType"),
    "ADV": ("Degree", "PronType"),
}
_KEPT["AUX"] = _KEPT["VERB"]
# A deep tree that was exported comes back with these.
_DEEP = (
    "Aspect",
    "Commas",
    "Count",
    "Fixed",
    "Glue",
    "Literal",
    "Modal",
    "Order",
    "Perfect",
    "Place",
    "Question",
    "Variant",
)


def normalize(root: Word, literal: bool) -> None:
    for word in list(root.walk()):
        word.rel = _RELATIONS.get(word.rel, word.rel)
        if word.rel == "goeswith" and not word.lemma and word.head is not None:
            word.head.absorb(word)
            continue
        if word.slot is not None:
            word.feats = {"Number": word.feats["Number"]} if "Number" in word.feats else {}
            continue
        _expand_clitic(word)
        if literal:
            _restore_spelling(word)
            _restore_ending(word)
        kept = (*_KEPT.get(word.pos, ()), *_DEEP)
        if word.pos not in ("DET", "PRON"):
            kept += ("Definite", *(_KEPT["VERB"] if word.pos == "CCONJ" else ()))
        word.feats = {name: value for name, value in word.feats.items() if name in kept}
        if word.feats.get("Degree") == "Pos":
            del word.feats["Degree"]
        if word.feats.get("PronType") not in ("Int", "Rel", "Prs", "Emp"):
            word.feats.pop("PronType", None)
        if word.pos in ("PRON", "DET"):
            _normalize_pronoun(word)
        elif word.pos == "X" and word.lemma in PERSONAL:
            word.feats["Fixed"] = "Yes"
        elif word.pos == "CCONJ" and word.rel == "cc" and word.dependents("conj", "cc"):
            word.pos = "SCONJ"  # "and/or" heads no list.
        elif word.pos == "CCONJ" and not literal:
            word.lemma = word.lemma.lower()


def fuse_hyphenated(root: Word) -> None:
    """ "family", "-" and "friendly" become one word, unless the first is inflected or a value."""
    for head in reversed(list(root.walk())):
        if head.slot is not None or head.pos == "PUNCT":
            continue
        while (parts := _hyphenated_before(head)) is not None:
            head.lemma = f"{parts[0].lemma}-{head.lemma}"
            head.position = parts[0].position
            for part in reversed(parts):
                head.absorb(part)


def _hyphenated_before(head: Word) -> tuple[Word, Word] | None:
    near = {word.position: word for child in head.children for word in (child, *child.children)}
    first, hyphen = near.get(head.position - 2), near.get(head.position - 1)
    if first is None or hyphen is None or hyphen.lemma != "-" or hyphen.feats or hyphen.children:
        return None
    is_plain = first.feats.get("Number", "Sing") == "Sing" and set(first.feats) <= {"Number"}
    is_leaf = first.head is head and all(child is hyphen for child in first.children)
    if not (is_plain and is_leaf) or first.slot is not None or first.pos in ("VERB", "PRON"):
        return None
    return None if first.rel == "nummod" else (first, hyphen)


def _restore_spelling(word: Word) -> None:
    """A treebank's lemma spells out an abbreviation, and has no comma in 12,000."""
    for name, value in word.feats.items():
        word.lemma = _SPELLINGS.get((word.lemma, f"{name}={value}"), word.lemma)
    counted = word.head if word.rel == "conj" and word.head is not None else word
    if counted.rel == "nummod" and _is_count(counted) and _WHOLE_NUMBER.fullmatch(word.lemma):
        word.lemma = f"{int(word.lemma):,}"


def _is_count(number: Word) -> bool:
    """12,000 troops and $5,000, but extension 3456 and a 2004 report."""
    noun = number.head
    if noun is None or noun.pos == "PROPN":
        return False
    is_year = number.lemma[:2] in ("19", "20") and len(number.lemma) == 4
    is_before = number.position < noun.position
    return noun.pos == "SYM" or (is_before and (noun.feats.get("Number") == "Plur" or not is_year))


def _restore_ending(word: Word) -> None:
    """A treebank's features vouch for an ending that the grammar would not choose."""
    lemma, feats = word.lemma, word.feats
    degree = feats.get("Degree", "")
    if degree in ("Cmp", "Sup") and " " in adjectives.compared(lemma, degree):
        word.lemma, feats["Degree"] = adjectives.with_ending(lemma, degree), "Pos"  # stupidest
    elif word.pos == "NOUN" and feats.get("Number") == "Plur" and _takes_plural_if_told(lemma):
        word.lemma = with_s(lemma)  # trainings
    elif word.pos == "AUX" and feats == {"VerbForm": "Fin"} and lemma in ("dare", "need"):
        feats["Number"] = "Plur"  # He need not come.


def _takes_plural_if_told(lemma: str) -> bool:
    is_uncounted = lemma in NOUNS["uncountable"] and lemma not in NOUNS["collective"]
    return is_uncounted and not lemma.endswith("s")


def _expand_clitic(word: Word) -> None:
    lemma = word.lemma.replace("’", "'")
    if word.rel == "case" and lemma in ("'s", "'", "s") and word.pos == "PART":
        word.lemma = "'s"
    elif word.pos in ("AUX", "PART", "VERB", "ADV") and lemma.lower() in _CLITICS:
        word.lemma = _CLITICS[lemma.lower()]
    elif word.pos == "PRON" and lemma == "'s":
        word.lemma = "we"
    elif word.pos == "AUX":
        word.lemma = lemma.lower()


def _normalize_pronoun(word: Word) -> None:
    lemma = "I" if word.lemma == "i" else word.lemma if word.lemma == "I" else word.lemma.lower()
    word.lemma = lemma
    if lemma in SINGULAR_DEMONSTRATIVE:
        word.lemma, word.feats["Number"] = SINGULAR_DEMONSTRATIVE[lemma], "Plur"
    pronoun = PERSONAL.get(lemma)
    if pronoun is None:
        if word.feats.get("Number") == "Sing" and word.rel != "det":
            del word.feats["Number"]
        return
    feats = {"PronType": "Prs", "Person": pronoun.person}
    if pronoun.person != "2" or lemma == pronoun.reflexive:
        feats["Number"] = pronoun.number
    if word.feats.get("Reflex") and word.feats.get("Number") == "Plur":
        feats["Number"] = "Plur"  # The lemma of "yourselves" may be "yourself".
    if pronoun.gender:
        feats["Gender"] = pronoun.gender
    is_possessive = lemma in (pronoun.determiner, pronoun.independent) and lemma != pronoun.object
    if lemma == pronoun.reflexive or word.feats.get("Reflex"):
        feats["Reflex"] = "Yes"
    elif is_possessive or word.feats.get("Poss") or word.rel == "nmod:poss":
        feats["Poss"] = "Yes"
        if word.feats.get("Case") == "Gen" and word.rel != "nmod:poss":
            feats["Case"] = "Gen"
    elif pronoun.subject != pronoun.object:
        attested = word.feats.get("Case") or ("Acc" if lemma == pronoun.object else None)
        if attested in ("Nom", "Acc"):
            feats["Case"] = attested
    word.lemma, word.pos, word.feats = pronoun.subject, "PRON", feats
