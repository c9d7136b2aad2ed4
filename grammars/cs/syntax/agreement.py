"""Case, and agreement in person, number, gender and animacy.

`Agreement.resolve` gives each node its features from those of its head. A feature that the tree
stores always wins over the computed one.
"""

from __future__ import annotations

from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache
from re import compile as pattern
from typing import NamedTuple

from sentplan.tree import NO_FEATURES, Features, Node, features

from ..values.numerals import DIRECT_CASES, count_class, counted
from ..values.shapes import joint_agreement
from ..verbs.groups import participle_agreement
from .resources import Resources

IMPERSONAL = features(Gender="Neut", Number="Sing", Person="3")
"""The agreement of a verb with no subject, or with one such as "pět stolů"."""
VERBAL = ("VERB", "AUX")
NOMINAL = ("NOUN", "PROPN", "PRON")
PREDICATES = ("pred", "xcomp", "advcl:pred")
_COUNTS = ("nummod", "nummod:gov", "det:numgov", "det:nummod")
ATTRIBUTES = ("amod", "det", "nmod:poss", "nummod:ord", *_COUNTS)
_CASE_BY_RELATION = {
    "obj": "Acc",
    "iobj": "Dat",
    "nmod": "Gen",
    "nmod:poss": "Gen",
    "compound": "Gen",
    "obl": "Ins",
    "obl:agent": "Ins",
    "obl:arg": "Dat",
    "vocative": "Voc",
    "expl:pv": "Acc",
    "expl:pass": "Acc",
}
DIGITS = pattern(r"-?[0-9]{1,18}(?:[,.][0-9]{1,18})?")


class Scope(NamedTuple):
    """A node's resolved features, which are also what its dependents agree with."""

    feats: Features = NO_FEATURES
    case: str | None = None
    """The case of the whole phrase: Nom in "pět stolů", where the noun has Gen."""
    subject: Features = IMPERSONAL
    antecedent: Features = IMPERSONAL
    role: str = "root"
    """The node's relation; for a conjunct, that of its coordination."""
    outer: Scope | None = None
    """Of a coordination: the scope in which its conjuncts stand."""


def is_coordination(node: Node) -> bool:
    return node.pos == "CCONJ" and any(child.rel == "conj" for child in node.right)


def conjuncts(node: Node) -> list[Node]:
    return [child for child in node.right if child.rel == "conj"]


def first_conjunct(node: Node) -> Node:
    while is_coordination(node):
        node = conjuncts(node)[0]
    return node


def subject_of(clause: Node) -> Node | None:
    for child in clause.left + clause.right:
        if child.rel == "nsubj":
            return child
    return None


def is_personal(node: Node) -> bool:
    return node.pos == "PRON" and node.feats.PronType == "Prs" and not node.feats.Poss


@lru_cache(maxsize=4096)
def agreeing(feats: Features) -> Features:
    """Only the features that agreement passes on."""
    animacy = feats.Animacy if feats.Gender in (None, "Masc") else None
    return features(Case=feats.Case, Gender=feats.Gender, Number=feats.Number, Animacy=animacy)


@lru_cache(maxsize=4096)
def _with_stored(computed: Features, stored: Features) -> Features:
    if stored.Gender and stored.Gender != computed.Gender:
        computed = computed.but(Animacy=None)
    return computed.overlaid(stored)


class Agreement:
    def __init__(self, resources: Resources, shape: Callable[[int], Features]) -> None:
        self._resources = resources
        self._shape = shape

    def resolve(self, node: Node, head: Scope) -> Scope:
        role = node.rel
        if head.outer is not None and role == "conj":
            role, head = head.role, head.outer
            if (
                head.case
                and not node.feats.Case
                and node.pos not in VERBAL
                and not _preposition(node)
            ):
                node = node.with_features(Case=head.case) if role not in ATTRIBUTES else node
        if role == "acl:relcl":
            head = head._replace(antecedent=head.feats.but(Case=None, Person="3"))
        if node.pos in VERBAL:
            return self._clause(node, role, head)
        if is_coordination(node):
            return self._coordination(node, role, head)
        if self._is_adjectival(node, role):
            return self._adjective(node, role, head)
        if node.pos in NOMINAL or node.slot is not None or node.pos in ("ADJ", "DET", "NUM"):
            return self._noun(node, role, head)
        return Scope(node.feats, node.feats.Case, head.subject, head.antecedent, role)

    def as_whole(self, coordination: Node, scope: Scope) -> Scope:
        """What follows all the conjuncts agrees with them together."""
        if first_conjunct(coordination).pos not in NOMINAL:
            return scope
        joint = self._joint_subject(
            coordination, scope._replace(outer=Scope(case="Nom")), follows=False
        )
        return scope._replace(feats=agreeing(joint).but(Case=scope.case))

    def after_conjunct(self, coordination: Node, said: Node, scope: Scope) -> Scope:
        """A thing's name takes the gender of the noun that it is said to be, as a pronoun will.

        "U Lípy je hospoda a je vhodná pro děti."
        """
        subject, noun = subject_of(coordination), said.dependent("pred")
        if subject is None or subject.slot is None or noun is None or noun.pos != "NOUN":
            return scope
        if scope.outer is None or self.classifier(subject):
            return scope
        own = self._shape(subject.slot)
        is_planned = coordination.feats.Variant == "Short" and own.Animacy != "Anim"
        if not (is_planned or own.NameType == "Opaque") or own.Number == "Plur":
            return scope
        agreement = agreeing(self._lexical(noun)).but(Person="3")
        return scope._replace(outer=scope.outer._replace(subject=agreement))

    def classifier(self, node: Node) -> Node | None:
        """The "restaurace" of "restaurace U Lípy", unless the name holds a like word of its own."""
        for child in node.left:
            if child.rel == "clf":
                own = NO_FEATURES if node.slot is None else self._shape(node.slot)
                is_needless = (
                    own.NameType == child.lemma and own.Gender == self._lexical(child).Gender
                )
                return None if is_needless else child
        return None

    def count_of(self, node: Node) -> str | None:
        """The class of the numeral that counts this noun."""
        for child in node.left:
            if child.rel in _COUNTS:
                return self._count_class(child)
        return None

    def preposition(self, node: Node, role: str) -> tuple[str, str] | None:
        """The preposition and case that a value chooses in place of the written one."""
        written = _preposition(node)
        if written is None or node.slot is None or written.feats.Fixed or role == "obl:arg":
            return None
        if self.classifier(node):
            return None
        case = node.feats.Case or self._governed(written)
        wish = self._shape(node.slot).Preposition or ""
        if wish in ("v", "na") and node.pos != "PROPN" and written.lemma == "na":
            return None
        return self._resources.value_prepositions.get((written.lemma, case, wish))

    def _count_class(self, numeral: Node) -> str | None:
        if is_coordination(numeral):
            numeral = conjuncts(numeral)[-1]._replace(rel=numeral.rel)
        if numeral.feats.Count:
            return None if numeral.feats.Count == "Off" else numeral.feats.Count
        if numeral.slot is not None:
            return self._shape(numeral.slot).Count or "Many"
        if DIGITS.fullmatch(numeral.lemma):
            return count_class(Decimal(numeral.lemma.replace(",", ".")))
        if (number := self._resources.wording.numerals.number_of(numeral.lemma)) is not None:
            return self._resources.wording.numerals.count_class(number)
        governs = numeral.lemma in self._resources.classes["quantifier"]
        return "Many" if governs or numeral.rel.endswith("gov") else None

    def _is_adjectival(self, node: Node, role: str) -> bool:
        if role in ATTRIBUTES:
            return node.pos not in NOMINAL or bool(node.feats.Poss) or role == "amod"
        return node.pos == "ADJ" and (role in PREDICATES or role in ("acl", "appos"))

    def _adjective(self, node: Node, role: str, head: Scope) -> Scope:
        if role in PREDICATES:
            computed = agreeing(participle_agreement(head.subject)).but(Case="Nom")
            if head.subject.Count and node.feats.Variant != "Short":
                computed = features(Case="Gen", Number="Plur", Gender="Neut")
        elif role in _COUNTS:
            computed = agreeing(head.feats).but(Case=head.case, NumType=head.feats.NumType)
        else:
            computed = agreeing(head.feats)
        stored = node.feats
        if stored.Poss and node.pos == "PRON":
            stored = features(Case=stored.Case)
        feats = _with_stored(computed, stored)
        return Scope(feats, feats.Case, head.subject, head.antecedent, role)

    def _noun(self, node: Node, role: str, head: Scope) -> Scope:
        chosen = self.preposition(node, role) if node.slot is not None else None
        case = chosen[1] if chosen else node.feats.Case or self._case(node, role, head)
        own = self._own(node, head)
        feats = own.but(Case=case)
        if count := self.count_of(node):
            feats = counted(count, feats).but(Count=count)
            if self._lexical(node).Number == "Plur":
                feats = feats.but(Number="Plur", NumType="Sets")
        return Scope(feats, case, head.subject, head.antecedent, role)

    def _own(self, node: Node, head: Scope) -> Features:
        stored = node.feats
        if stored.PronType == "Rel":
            return _with_stored(agreeing(head.antecedent), stored)
        if is_personal(node) and not stored.Reflex:
            return self.person(self._resources.persons.get(node.lemma, NO_FEATURES), stored)
        if classifier := self.classifier(node):
            return _with_stored(agreeing(self._lexical(classifier)), classifier.feats)
        lexical = self._lexical(node)
        counts = lexical.Count if node.slot is not None else None
        return _with_stored(agreeing(lexical).but(Count=counts), stored)

    def person(self, lexical: Features, stored: Features) -> Features:
        """A first or second person takes what the tree leaves open from the speaker or hearer."""
        feats = lexical.overlaid(stored)
        speaker, hearer = self._resources.speaker, self._resources.hearer
        if feats.Person == "2" and (feats.Polite or feats.Number != "Plur"):
            polite = feats.Polite or hearer.Polite
            feats = feats.but(Polite=polite, Number="Plur" if polite == "Form" else "Sing")
            return _with_stored(hearer, feats)
        if feats.Number == "Plur":
            return _with_stored(features(Gender="Masc", Animacy="Anim"), feats)
        third = features(Gender="Masc", Number="Sing", Person="3")
        return _with_stored(speaker if feats.Person == "1" else third, feats)

    def _lexical(self, node: Node) -> Features:
        if node.slot is not None:
            return self._shape(node.slot)
        if node.pos in ("NOUN", "PROPN") and node.lemma:
            return self._resources.morphology.shape(node.lemma)
        if node.pos == "ADJ" or node.lemma in self._resources.classes["animate_pronoun"]:
            return features(Gender="Masc", Animacy="Anim", Number="Sing")
        return IMPERSONAL

    def _case(self, node: Node, role: str, head: Scope) -> str:
        if preposition := _preposition(node):
            return self._governed(preposition)
        if role in ("appos", "flat", "flat:name", "clf"):
            return head.feats.Case or "Nom"
        return _CASE_BY_RELATION.get(role, "Nom")

    def _governed(self, preposition: Node) -> str:
        """A phrase that serves as a preposition, such as "v blízkosti", governs the genitive."""
        if preposition.lemma in self._resources.classes["comparison"]:
            return "Nom"
        last = preposition.right[-1] if preposition.right else preposition
        return next(iter(self._resources.morphology.cases_of(last.lemma.rpartition(" ")[2])), "Gen")

    def _coordination(self, node: Node, role: str, head: Scope) -> Scope:
        first = first_conjunct(node)
        if first.pos in VERBAL:
            shared = self._clause(node._replace(feats=NO_FEATURES), role, head, first.feats)
            outer = head._replace(subject=shared.subject, case=None, role="conj")
            return shared._replace(outer=outer)
        if self._is_adjectival(first, role):
            scope = self._adjective(node, role, head)
            return scope._replace(
                outer=head._replace(case=head.case if role in _COUNTS else node.feats.Case)
            )
        case = node.feats.Case or self._case(node, role, head)
        outer = head._replace(case=case)
        scope = Scope(NO_FEATURES, case, head.subject, head.antecedent, role, outer)
        return scope._replace(feats=agreeing(self.resolve(conjuncts(node)[0], scope).feats))

    def _clause(self, node: Node, role: str, head: Scope, verb: Features | None = None) -> Scope:
        verb = node.feats if verb is None else verb
        scope = Scope(node.feats, None, head.subject, head.antecedent, role)
        if subject := subject_of(node):
            agreement = self._subject(subject, scope, follows=subject in node.right)
        elif verb.Mood == "Imp":
            agreement = self.person(features(Person="2"), NO_FEATURES)
        elif role in ("acl", "amod") and verb.VerbForm == "Part":
            agreement = agreeing(head.feats)
        elif head.role == "conj" or (verb.VerbForm and role != "csubj"):
            agreement = head.subject
        else:
            agreement = IMPERSONAL
        if node.feats.Number:
            return scope._replace(subject=agreement if subject else node.feats)
        feats = agreement.but(Case=None, Count=None).overlaid(node.feats)
        return scope._replace(feats=feats, subject=agreement)

    def _subject(self, subject: Node, clause: Scope, *, follows: bool) -> Features:
        scope = self.resolve(subject, clause)
        if is_coordination(subject):
            return self._joint_subject(subject, scope, follows=follows)
        feats = scope.feats
        if feats.Count in ("Many", "Noun", "Fraction") and scope.case in DIRECT_CASES:
            return IMPERSONAL.but(Count=feats.Count)
        if scope.case not in DIRECT_CASES:
            return IMPERSONAL
        return agreeing(feats).but(Case=None, Person=feats.Person or "3", Polite=feats.Polite)

    def _joint_subject(self, subject: Node, scope: Scope, *, follows: bool) -> Features:
        """ "Jan a Eva přišli", but "přišel Jan a Eva" and "Jan nebo Eva přišla"."""
        members = [self._subject(member, scope, follows=follows) for member in conjuncts(subject)]
        person = min(member.Person or "3" for member in members)
        if person == "3":
            if follows:
                return members[0]
            if subject.lemma in self._resources.classes["disjunction"]:
                return members[-1]
        return joint_agreement(members).but(Person=person)


def _preposition(node: Node) -> Node | None:
    for child in reversed(node.left):
        if child.rel == "case":
            return child
    return None
