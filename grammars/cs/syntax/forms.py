"""The word of one node, once its features are resolved."""

from __future__ import annotations

import re
from decimal import Decimal

from sentplan.tree import NO_FEATURES, Features, Node, features

from ..values.numerals import DIRECT_CASES
from ..verbs.conjugation import NEGATION, participle_ending
from .agreement import DIGITS, Scope, agreeing, is_personal
from .resources import Resources

_INFLECTED = ("NOUN", "PROPN", "ADJ", "DET", "PRON", "ADV")
_NEEDS_VOWEL = re.compile(r"(?<=[^aáeéěiíoóuúůyý])n$")


def word_form(node: Node, scope: Scope, resources: Resources) -> str:
    """For any node but a verb or a slot."""
    feats = scope.feats
    if node.feats.Fixed or node.feats.Abbr or node.feats.Foreign:
        return node.lemma
    if node.pos == "NUM" or node.lemma in resources.classes["declining_quantifier"]:
        return _numeral(node, scope, resources)
    if node.pos not in _INFLECTED:
        return node.lemma
    if node.pos == "PRON":
        return _pronoun(node, scope, resources)
    if node.pos == "ADJ" and feats.Variant == "Short" and node.lemma.endswith(("ý", "d")):
        return _short_adjective(node.lemma, feats)
    asked = agreeing(feats).but(Degree=feats.Degree, Polarity=feats.Polarity)
    return resources.morphology.word(node.lemma, node.pos, asked)


def gap_features(node: Node, scope: Scope, shape: Features) -> Features:
    """What a slot asks of its value. A noun keeps its own gender, and its number unless counted."""
    feats = scope.feats
    if node.feats.Fixed:
        return NO_FEATURES
    asked = features(Case=None if feats.Case == "Nom" else feats.Case, NumForm=node.feats.NumForm)
    if node.pos == "NUM" or scope.role == "nummod":
        sets = "Ptan" if feats.NumType == "Sets" else None
        return asked.but(Gender=feats.Gender, Animacy=feats.Animacy, Number=sets)
    if shape.Paradigm == "adjective" and node.pos == "ADJ":
        return asked.overlaid(agreeing(feats)).but(Degree=feats.Degree, Polarity=feats.Polarity)
    if scope.role == "amod":
        return NO_FEATURES
    return asked.but(Number=None if feats.Number == (shape.Number or "Sing") else feats.Number)


def is_short(node: Node) -> bool:
    """Whether a pronoun has its unstressed form: no preposition, no emphasis, no conjunct."""
    stressed = node.feats.Variant == "Long" or node.left or node.right or node.rel == "conj"
    return is_personal(node) and not stressed


def _pronoun(node: Node, scope: Scope, resources: Resources) -> str:
    feats, own = scope.feats, node.feats
    if own.Poss:
        owner = scope.antecedent.overlaid(own) if own.PronType == "Rel" else own
        lemma = node.lemma or resources.pronoun(_possessor(owner, resources), possessive=True)
        return resources.morphology.word(lemma, "DET", agreeing(feats))
    lemma = node.lemma or resources.pronoun(feats)
    variant = "Prep" if node.dependent("case") else "Short" if is_short(node) else None
    return resources.morphology.word(lemma, "PRON", agreeing(feats).but(Variant=variant))


def _possessor(feats: Features, resources: Resources) -> Features:
    if feats.Person == "2" and (feats.Polite or feats.Number != "Plur"):
        return feats.but(
            Number="Plur" if (feats.Polite or resources.hearer.Polite) == "Form" else "Sing"
        )
    return feats


def _numeral(node: Node, scope: Scope, resources: Resources) -> str:
    feats, numerals = scope.feats, resources.wording.numerals
    asked = agreeing(feats).but(Number="Ptan" if feats.NumType == "Sets" else None)
    if node.lemma in resources.classes["declining_quantifier"]:
        return node.lemma if feats.Case in DIRECT_CASES else node.lemma.removesuffix("o") + "a"
    if DIGITS.fullmatch(node.lemma):
        if node.feats.NumForm != "Word":
            return node.lemma
        return numerals.cardinal(Decimal(node.lemma.replace(",", ".")), asked)
    return numerals.declined(node.lemma, asked)


def _short_adjective(lemma: str, feats: Features) -> str:
    """ "obsazený" gives "obsazen", "vydaný" gives "vydán", "schopný" gives "schopen"."""
    stem, ending = lemma.removesuffix("ý"), participle_ending(feats)
    if feats.Case == "Acc" and feats.Gender == "Fem" and feats.Number != "Plur":
        ending = "u"
    stem = re.sub("an$", "án", stem)
    if not ending:
        stem = _NEEDS_VOWEL.sub("en", stem)
    return (NEGATION if feats.Polarity == "Neg" else "") + stem + ending
