"""Each word's features and relation, in the form that deep trees hold."""

from __future__ import annotations

from collections.abc import Sequence

from sentplan.realization.deepening import Word
from sentplan.tree import features
from sentplan.tree.conllu import Token

from ..syntax.resources import Resources

_DEFAULTS = {"Degree": "Pos", "Polarity": "Pos", "Mood": "Ind", "Voice": "Act", "VerbForm": "Fin"}
_AGREEMENT = ("Case", "Gender", "Number", "Animacy")
_KEPT = {
    "NOUN": (*_AGREEMENT, "Polarity", "Abbr", "Foreign"),
    "PROPN": (*_AGREEMENT, "Abbr", "Foreign"),
    "ADJ": (*_AGREEMENT, "Degree", "Polarity", "Variant", "Abbr", "Foreign"),
    "DET": (*_AGREEMENT, "PronType"),
    "PRON": (*_AGREEMENT, "PronType", "Person", "Reflex", "Variant", "Polite"),
    "NUM": _AGREEMENT,
    "ADV": ("Degree", "Polarity", "PronType", "Abbr"),
}
_PRONOUN_TYPES = {"PRON": ("Prs", "Rel", "Int", "Neg"), "DET": ("Rel", "Int", "Neg")}
_RELATIONS = {"nsubj:pass": "nsubj", "csubj:pass": "csubj"}


def as_name(token: Token) -> Token:
    """The slot of "Malé Straně" is a name's, though a parser heads it by a common noun."""
    is_noun = token.slot is not None and token.upos == "NOUN"
    return (
        token._replace(upos="PROPN")
        if is_noun and token.form[:1].isupper() and token.id > 1
        else token
    )


def normalise_words(root: Word, resources: Resources) -> None:
    for word in list(root.walk()):
        word.rel = _RELATIONS.get(word.rel, word.rel)
        word.feats = {
            name: value for name, value in word.feats.items() if _DEFAULTS.get(name) != value
        }
        _settle_merged_codes(word.feats)
        _respell(word, resources.table("deepening/treebank_lemmas"))
        if word.pos in ("DET", "PRON"):
            _normalise_pronoun(word, resources)
        elif word.pos == "ADP":
            word.lemma = resources.morphology.plain_preposition(word.lemma)
        elif word.pos == "X":
            word.feats["Fixed"] = "Yes"
        if word.pos not in ("VERB", "AUX"):
            kept = (*_KEPT.get(word.pos, ()), "Fixed", "Commas")
            word.feats = {name: value for name, value in word.feats.items() if name in kept}
        if word.feats.get("PronType") not in _PRONOUN_TYPES.get(word.pos, _PRONOUN_TYPES["DET"]):
            word.feats.pop("PronType", None)
    for word in root.walk():
        _take_case_of_numeral(word)
        _find_classifier(word)


def _respell(word: Word, spellings: Sequence[Sequence[str]]) -> None:
    for pos, theirs, ours in spellings:
        matches = word.lemma.endswith(theirs[1:]) if theirs[0] == "-" else word.lemma == theirs
        if matches and pos == word.pos:
            word.lemma = word.lemma.removesuffix(theirs.lstrip("-")) + ours.lstrip("-")
    if word.pos == "NUM" and word.lemma.endswith("ina"):
        word.pos = "NOUN"  # A fraction: "třetina".


def _settle_merged_codes(feats: dict[str, str]) -> None:
    """One tag may stand for all readings of a form. Any one of them gives the form back."""
    if "," in feats.get("Gender", ""):
        genders = feats["Gender"].split(",")
        feats["Gender"] = genders[0]
        if genders == ["Fem", "Masc"] and feats.get("Animacy") == "Inan":
            del feats["Animacy"]
    if "," in feats.get("Number", "") or feats.get("Number") == "Dual":
        feats["Number"] = "Plur" if feats["Number"] == "Dual" else "Sing"


def _normalise_pronoun(word: Word, resources: Resources) -> None:
    feats = word.feats
    if feats.get("Poss") and feats.get("PronType") == "Prs" and not feats.get("Reflex"):
        # Treebanks file "náš" under "můj", and "její" under "jeho".
        if "Number[psor]" in feats:
            owner = features(
                Person=feats.get("Person"),
                Number=feats["Number[psor]"],
                Gender=feats.get("Gender[psor]"),
            )
            word.lemma = resources.pronoun(owner, possessive=True)
    elif feats.get("PronType") == "Prs" and word.pos == "PRON":
        _normalise_personal(word, resources)
    elif word.lemma == resources.pronoun(features(PronType="Rel")) and _is_relative(word):
        word.lemma, word.pos, feats["PronType"] = "", "PRON", "Rel"
    elif feats.get("PronType") == "Rel" and not _is_relative(word):
        del feats["PronType"]


def _normalise_personal(word: Word, resources: Resources) -> None:
    feats = word.feats
    lexical = resources.persons.get(word.lemma)
    if lexical is None and not feats.get("Reflex"):
        return
    word.lemma = ""
    word.feats = feats = {**(lexical.table if lexical else {}), **feats}
    is_short = feats.pop("Variant", None) == "Short"
    has_short_form = feats.get("Reflex") or (
        feats.get("Number") != "Plur" and feats.get("Gender") in (None, "Masc")
    )
    if word.rel == "nsubj" or (has_short_form and not is_short and not word.dependent("case")):
        feats["Variant"] = "Long"


def _is_relative(word: Word) -> bool:
    above = word.head if word.rel != "det" else None
    while above is not None and above.rel not in ("acl:relcl", "acl"):
        above = above.head
    return above is not None


def _take_case_of_numeral(noun: Word) -> None:
    """In "pět stolů" the phrase has the case of "pět", and the genitive follows from it."""
    for numeral in noun.children:
        if numeral.rel in ("nummod:gov", "det:numgov") and numeral.position < noun.position:
            noun.feats.pop("Case", None)
            if numeral.feats.get("Case") in ("Nom", "Acc"):
                noun.feats["Case"] = numeral.feats["Case"]
            elif noun.dependent("case") or noun.rel.startswith(("obl", "nmod")):
                noun.feats["Case"] = "Acc"
            if numeral.slot is not None:
                numeral.rel = "nummod"


def _find_classifier(noun: Word) -> None:
    """In "restaurace Orso" the entity's slot becomes the head, so the planner finds it."""
    name = next((child for child in noun.children if child.slot == 0), None)
    if name is None or noun.pos != "NOUN" or noun.slot is not None or name.children:
        return
    plain = name.rel in ("nmod", "flat", "appos") and name.feats.get("Case", "Nom") == "Nom"
    if (
        not plain
        or not name.position - noun.position > 0
        or any(noun.position < child.position < name.position for child in noun.children)
    ):
        return
    # The two swap their contents, so that the tree keeps its root.
    case = noun.feats.pop("Case", None)
    for field in ("position", "lemma", "pos", "slot", "says", "feats"):
        mine, other = getattr(noun, field), getattr(name, field)
        setattr(noun, field, other)
        setattr(name, field, mine)
    noun.feats = {"Case": case} if case else {}
    noun.attach(name, "clf")
