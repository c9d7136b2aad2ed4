"""The copula becomes the head, and auxiliaries, negation and inversion become features."""

from __future__ import annotations

from itertools import pairwise

from sentplan.realization.deepening import Word, raise_copula
from sentplan.tree import Features, features

from ..style import Style
from ..syntax.agreement import ONE, SUBJECTS
from ..syntax.clauses import default_place
from ..tables import ADJECTIVES, FUNCTION_WORDS, VERBS
from ..verb_group import verb_group

_OF_CLAUSE = ("nsubj", "csubj", "expl", "aux", "mark", "parataxis", "discourse", "vocative", "cc")
_OF_MODAL = {"will": {"Tense": "Fut"}, "would": {"Mood": "Cnd"}}
_FINITE = ("Mood", "Number", "Person", "Tense", "VerbForm")


def fold_verb_groups(root: Word, is_question: bool, literal: bool) -> Word:
    for word in reversed(list(root.walk())):
        while copulas := [cop for cop in word.dependents("cop") if word.pos != "PUNCT"]:
            word = _raise_copula(word, copulas[-1])
    for word in reversed(list(root.root.walk())):
        if word.slot is None and word.pos in ("VERB", "AUX") and not word.rel.startswith("aux"):
            word.pos = "VERB"
            if not _fold(word, is_question, literal):
                _unfold(word)
        elif word.dependents("aux"):
            _unfold(word)
    return root.root


def _raise_copula(predicate: Word, copula: Word) -> Word:
    if predicate.dependents("nsubj:outer", "csubj:outer") and len(predicate.dependents("cop")) == 1:
        return _raise_outer_copula(predicate, copula)
    raise_copula(predicate, copula, _OF_CLAUSE)
    clause_goes_on = False
    for child in list(predicate.children):
        if child.position > predicate.position:
            clause_goes_on = clause_goes_on or _continues_clause(child, predicate)
            if clause_goes_on:
                copula.attach(child)
    # An adverb of the clause takes with it whatever stands between it and the copula.
    between = [child for child in predicate.children if child.position < predicate.position]
    clausal = [child for child in between if _is_clausal_adverb(child)]
    for child in between:
        if clausal and copula.position < child.position <= clausal[-1].position:
            if child.rel != "advmod":
                break
            copula.attach(child)
    if predicate.position < copula.position:
        for child in predicate.dependents("advcl", "obl"):
            if child.position < predicate.position:
                copula.attach(child)
    return copula


def _raise_outer_copula(clause: Word, copula: Word) -> Word:
    """The problem is that it is closed."""
    copula.raise_above(clause, "pred")
    copula.pos = "VERB"
    for child in list(clause.children):
        if child.position < copula.position:
            copula.attach(child, child.rel.removesuffix(":outer"))
    return copula


def _continues_clause(child: Word, predicate: Word) -> bool:
    if child.rel == "conj":
        is_finite = child.pos in ("VERB", "AUX") and child.feats.get("VerbForm") in ("Fin", "Inf")
        return is_finite or bool(child.dependents(*SUBJECTS, "aux", "cop")) or child.lemma == "be"
    if child.rel == "advcl":
        marks = {mark.lemma.lower() for mark in child.dependents("mark", "advmod")}
        return bool(marks & FUNCTION_WORDS["subordinator"]) or predicate.pos != "ADJ"
    if child.rel.startswith("obl"):
        return predicate.pos not in ("ADJ", "ADV")
    return child.rel == "advmod" and child.lemma != "enough"


def _is_clausal_adverb(word: Word) -> bool:
    return word.rel == "advmod" and (word.lemma == "not" or word.lemma in ADJECTIVES["clausal"])


def _fold(verb: Word, is_question: bool, literal: bool) -> bool:
    """Turn a verb's group into features, unless the realizer would order its words otherwise."""
    auxiliaries = verb.dependents("aux")
    if any(aux.position > verb.position or aux.slot is not None for aux in auxiliaries):
        return False
    if any(aux.dependents("conj") for aux in auxiliaries):
        return False
    chain = [*auxiliaries, verb]
    feats = _group_features(chain)
    if feats is None:
        return False
    first = chain[0]
    is_finite = "VerbForm" not in feats
    has_operator = is_finite and (
        bool(auxiliaries) or verb.lemma == "be" or verb.lemma in VERBS["modal"]
    )
    subject = _inverted_subject(verb, first) if has_operator else None
    if subject is not None and not is_question:
        if auxiliaries:
            return False
        subject = None
    negation = _negation(verb, chain, has_operator, subject)
    if negation and literal and first.lemma == "can" and first.space_after and not subject:
        return False
    if negation:
        feats["Polarity"] = "Neg"
    elif first.lemma == "do" and auxiliaries and subject is None:
        feats["Polarity"] = "Pos"
    if subject is not None or (is_question and _has_wh_subject(verb)):
        feats["Question"] = "Yes"

    places = _adverb_places(verb, chain, negation, subject)
    if places is None:
        return False
    verb.feats = {
        name: value for name, value in verb.feats.items() if name not in (*_FINITE, "Voice")
    }
    verb.feats |= feats
    for word in (*auxiliaries, *([negation] if negation else [])):
        verb.absorb(word)
    if not auxiliaries:
        verb.position = max([verb.position, *(w.end + 0.25 for w in (subject, *places) if w)])
    _record_places(verb, places)
    return True


def _group_features(chain: list[Word]) -> dict[str, str] | None:
    """The features of "will have been served", or None for a group that has none: "got paid"."""
    feats = _own_features(chain[0])
    if len(chain) == 1 and chain[0].feats.get("Voice") == "Pass" and _form(chain[0]) != "Ger":
        feats["Voice"] = "Pass"  # A deep tree that was exported.
    stage = 0
    for aux, following in pairwise(chain):
        form = _form(following)
        if aux.lemma in VERBS["modal"] and aux.lemma != "ought" and form == "Inf":
            step, feats = 1, dict(_OF_MODAL.get(aux.lemma, {"Modal": aux.lemma}))
        elif aux.lemma == "do" and form == "Inf" and len(chain) == 2 and "VerbForm" not in feats:
            step = 1
        elif aux.lemma == "have" and form == "Part":
            step, feats["Perfect"] = 2, "Yes"
        elif aux.lemma == "be" and form == "Ger" and feats.get("VerbForm") != "Ger":
            step, feats["Aspect"] = 3, "Prog"
        elif aux.lemma == "be" and form == "Part":
            step, feats["Voice"] = 4, "Pass"
        else:
            return None
        if step <= stage or feats.get("VerbForm") == "Part":
            return None
        stage = step
    return feats


def _own_features(verb: Word) -> dict[str, str]:
    """A verb's features as it stands, less those that are the default."""
    form = _form(verb)
    if form == "Part":
        return {"VerbForm": "Part", "Voice": "Pass"}
    if form != "Fin":
        return {"VerbForm": form}
    feats = {
        name: verb.feats[name]
        for name in ("Mood", "Number", "Person", "Tense")
        if name in verb.feats
    }
    return {name: value for name, value in feats.items() if value not in ("Ind", "Pres")}


def _form(verb: Word) -> str:
    form = verb.feats.get("VerbForm", "Fin")
    if form == "Part" and (verb.feats.get("Tense") == "Pres"):
        return "Ger"
    return form


def _inverted_subject(verb: Word, operator: Word) -> Word | None:
    subjects = verb.dependents("expl") or verb.dependents(*SUBJECTS)
    if len(subjects) == 2 and subjects[0].position < operator.position < subjects[1].position:
        subjects.pop(0).rel = "obj"  # A parser's second subject: "What area are you in?"
    return subjects[0] if subjects and subjects[0].position > operator.position else None


def _has_wh_subject(verb: Word) -> bool:
    subject = verb.dependent("nsubj")
    return (
        verb.rel in ("root", "conj")
        and subject is not None
        and any(word.feats.get("PronType") == "Int" for word in subject.walk())
    )


def _negation(
    verb: Word, chain: list[Word], has_operator: bool, subject: Word | None
) -> Word | None:
    """The "not" that the realizer would write itself."""
    for word in verb.dependents("advmod"):
        if word.lemma != "not" or word.children or word.slot is not None:
            continue
        if has_operator:
            limit = chain[1].position if chain[1:] else _first_complement(verb, subject)
            if chain[0].position < word.position < limit:
                return word
        elif _form(chain[0]) != "Fin" and word.position < chain[0].position:
            later = [
                child for child in verb.children if word.position < child.position < verb.position
            ]
            marks = [mark for mark in verb.dependents("mark") if mark.lemma == "to"]
            if all(mark in later for mark in marks) and all(
                child in marks or child in chain or child.rel == "advmod" for child in later
            ):
                return word
    return None


def _first_complement(copula: Word, subject: Word | None) -> float:
    later = (
        child.position
        for child in copula.children
        if child.position > copula.position and child.rel != "advmod" and child is not subject
    )
    return min(later, default=float("inf"))


def _adverb_places(
    verb: Word, chain: list[Word], negation: Word | None, subject: Word | None
) -> dict[Word, str] | None:
    """The place of each adverb in the group, or None if something else stands inside it."""
    first = chain[0]
    end = verb.position
    if len(chain) == 1 and verb.lemma == "be" and _form(verb) == "Fin":
        limit = _first_complement(verb, subject)
        inside = [child for child in verb.dependents("advmod") if end < child.position < limit]
        last = [child for child in inside if child is negation or _is_clausal_adverb(child)]
        if limit == float("inf") and not negation:
            last = []
        end = (
            max([end, *(word.position for word in last), subject.position if subject else 0]) + 0.1
        )
    places: dict[Word, str] = {}
    for child in reversed([child for child in verb.children if child.position < first.position]):
        if child.rel != "advmod" or subject or child.feats.get("PronType"):
            break
        places[child] = "First"
    for child in verb.children:
        if not first.position < child.position < end or child in (*chain, negation, subject):
            continue
        if child.rel != "advmod" or (subject and child.position < subject.position):
            return None
        if negation and child.position < negation.position:
            places[child] = "Neg"
        else:
            middle = chain[1:-1] if _form(first) == "Fin" else chain[:-1]
            places[child] = "Main" if middle and child.position > middle[0].position else "Mid"
    return places


def _record_places(verb: Word, places: dict[Word, str]) -> None:
    """Keep only the places that differ from the adverb's usual one."""
    group = verb_group(verb.lemma, _features_of(verb), ONE, "Question" in verb.feats, Style())
    for adverb, place in places.items():
        has_no_choice = place == "First" and not any(group[:3])
        if place != default_place(adverb.lemma, group) and not has_no_choice:
            adverb.feats["Place"] = place


def _features_of(verb: Word) -> Features:
    return features(**verb.feats)


def _unfold(verb: Word) -> None:
    """Make each auxiliary a verb that governs the next: "got" heads "got paid"."""
    chain = [aux for aux in verb.dependents("aux") if aux.position < verb.position]
    if verb.pos == "VERB":
        verb.feats = _own_features(verb)
    lower = verb
    for aux in reversed(chain):
        raise_copula(lower, aux, ("parataxis",))
        lower.rel = "xcomp"
        for child in list(lower.children):
            is_clausal = child.rel == "conj" and (
                child.dependents(*SUBJECTS) or "VerbForm" not in child.feats
            )
            if is_clausal or (child.rel in SUBJECTS and child.position < lower.position):
                aux.attach(child)
        aux.feats = _own_features(aux)
        lower = aux
    for word in (verb, *chain):
        for adverb in word.dependents("advmod"):
            if adverb.position < word.position:
                adverb.feats["Place"] = "First"
