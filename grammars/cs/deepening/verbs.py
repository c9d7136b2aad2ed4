"""Copulas become heads, auxiliaries become features, and unsaid subjects become pronouns."""

from __future__ import annotations

from sentplan.realization.deepening import Word, raise_copula
from sentplan.tree import Node, features

from ..syntax.clitics import is_clitic
from ..syntax.resources import Resources

_OF_THE_CLAUSE = (
    *("nsubj", "csubj", "aux", "mark", "cc", "advcl", "expl", "discourse", "vocative"),
    *("parataxis", "punct"),
)
AGREEMENT = ("Person", "Number", "Gender", "Animacy", "Polite")
_VERBAL = (*AGREEMENT, "Tense", "Mood", "Voice", "VerbForm", "Polarity", "Fixed", "Commas")


def is_verb(word: Word) -> bool:
    return word.pos == "VERB" and word.slot is None


def raise_copulas(root: Word) -> Word:
    """Treebanks tag a passive participle as a short adjective, so its auxiliary is a copula."""
    for word in list(root.walk()):
        if word.pos == "AUX" and not word.rel.startswith(("aux", "cop")):
            word.pos = "VERB"
        copula = word.dependent("cop", "aux:pass")
        if copula is None or word.pos == "VERB":
            continue
        clauses = [child for child in word.dependents("conj") if _is_clause(child)]
        raise_copula(word, copula, _OF_THE_CLAUSE)
        for child in list(word.children):
            if clauses and child.position >= clauses[0].position:
                copula.attach(child)
    return root.root


def fold_auxiliaries(root: Word, resources: Resources) -> None:
    for verb in [word for word in root.walk() if is_verb(word)]:
        auxiliaries = [child for child in verb.dependents("aux") if child.pos == "AUX"]
        stressed = [word for word in auxiliaries if not _is_clitic(word, verb)]
        feats = verb.feats
        own = dict(feats)
        for auxiliary in stressed:
            _fold_stressed(feats, auxiliary)
        if feats.get("VerbForm") == "Part" and (stressed or own.get("Voice") != "Pass"):
            del feats["VerbForm"]
        for auxiliary in auxiliaries:
            if auxiliary not in stressed:
                _fold_clitic(feats, auxiliary, keeps_past=bool(stressed) and "Voice" not in own)
        if feats.get("Tense") == "Pres" or feats.get("VerbForm"):
            feats.pop("Tense", None)
        verb.feats = {name: value for name, value in feats.items() if name in _VERBAL}
        if not resources.conjugator.is_infinitive(verb.lemma):
            verb.feats["Fixed"] = "Yes"
        if stressed and feats.get("Tense") == "Fut" and "Voice" not in feats:
            forms = resources.conjugator
            if forms.is_perfective(verb.lemma) or forms.has_own_future(verb.lemma):
                verb.feats["Aspect"] = "Imp"
        for auxiliary in auxiliaries:
            _leave_marker(verb, auxiliary, is_stressed=auxiliary in stressed)


def restore_subjects(root: Word) -> None:
    """A finite verb with no subject gets the pronoun that its form implies, if there is one."""
    for verb in [word for word in root.walk() if is_verb(word)]:
        shared = verb.rel == "conj" and verb.head is not None and verb.head.dependent("nsubj")
        if verb.feats.get("VerbForm") or shared or verb.dependent("nsubj", "csubj"):
            continue
        feats = {name: verb.feats[name] for name in AGREEMENT if name in verb.feats}
        predicate = verb.dependent("pred")
        if predicate is not None and predicate.pos == "ADJ" and "Gender" not in feats:
            feats |= {
                name: predicate.feats[name]
                for name in ("Gender", "Animacy")
                if name in predicate.feats
            }
            if feats.get("Person") == "2" and feats.get("Number") != predicate.feats.get("Number"):
                feats["Polite"] = "Form"
        if (feats.setdefault("Person", "3"), feats.get("Number")) == ("2", "Sing"):
            feats.setdefault("Polite", "Infm")
        if (
            feats["Person"] == "3"
            and feats.get("Number") != "Plur"
            and feats.get("Gender", "Neut") == "Neut"
        ):
            continue
        verb.attach(Word(verb.position - 2**-12, "", "PRON", "nsubj", {**feats, "PronType": "Prs"}))


def with_reflexive_in_lemma(verb: Node, resources: Resources) -> Node:
    """ "nacházet se" is one word to the planner. Over an infinitive, "se" may be either verb's."""
    reflexives = [child for child in verb.dependents if child.rel == "expl:pv"]
    if verb.pos != "VERB" or len(reflexives) != 1 or verb.dependent("xcomp"):
        return verb
    (clitic,) = reflexives
    if clitic.feats.Place or not clitic.feats.Reflex or not is_clitic(clitic):
        return verb
    asked = features(Case=clitic.feats.Case or "Acc", Variant="Short")
    particle = resources.morphology.word(resources.pronoun(clitic.feats), "PRON", asked)
    return verb.without(clitic)._replace(
        lemma=f"{verb.lemma} {particle}", says=verb.says | clitic.says
    )


def _is_clause(word: Word) -> bool:
    return word.pos in ("VERB", "AUX") or word.dependent("cop", "aux", "nsubj") is not None


def _is_clitic(auxiliary: Word, verb: Word) -> bool:
    if auxiliary.feats.get("Mood") == "Cnd":
        return True
    is_present = auxiliary.feats.get("Tense") == "Pres" and auxiliary.rel != "aux:pass"
    return is_present and verb.feats.get("VerbForm") == "Part"


def _fold_stressed(feats: dict[str, str], auxiliary: Word) -> None:
    """ "budu", or the "je" and "byl" of a passive: it holds tense, negation and person."""
    for name in ("Tense", "Polarity", "Person", "Mood"):
        if name in auxiliary.feats:
            feats[name] = auxiliary.feats[name]
    if "Number" in auxiliary.feats and not (feats.get("Voice") == "Pass" and "Gender" in feats):
        feats["Number"] = auxiliary.feats["Number"]
    if auxiliary.feats.get("VerbForm") == "Inf":
        feats["VerbForm"] = "Inf"
    elif feats.get("VerbForm") == "Inf":
        del feats["VerbForm"]


def _fold_clitic(feats: dict[str, str], auxiliary: Word, *, keeps_past: bool) -> None:
    if auxiliary.feats.get("Mood") == "Cnd":
        feats["Mood"] = "Cnd"
        if not keeps_past:
            feats.pop("Tense", None)
    if auxiliary.feats.get("Person") in ("1", "2"):
        number = auxiliary.feats.get("Number", "Sing")
        if auxiliary.feats["Person"] == "2" and number == "Plur" and feats.get("Number") == "Sing":
            feats["Polite"] = "Form"
        feats |= {"Person": auxiliary.feats["Person"], "Number": number}


def _leave_marker(verb: Word, auxiliary: Word, *, is_stressed: bool) -> None:
    """Only its place is left of an auxiliary, and only where the rules would not find it."""
    for child in list(auxiliary.children):
        verb.attach(child)
    verb.says |= auxiliary.says
    auxiliary.rel, auxiliary.feats, auxiliary.says = "aux" if is_stressed else "aux:clitic", {}, 0
    between = [
        child for child in verb.children if auxiliary.position < child.position < verb.position
    ]
    if is_stressed and auxiliary.position < verb.position and not between:
        auxiliary.detach()
