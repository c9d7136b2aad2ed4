"""Auxiliaries, do-support and negation, from a verb's features."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from sentplan.tree import Features

from .style import Style
from .tables import VERBS, pairs, table
from .verbs import Forms, base_form, conjugate

_MODALS = {modal: rest for modal, *rest in table("modals")}
_CONTRACTED = pairs("contractions")


class VerbGroup(NamedTuple):
    """ "has" "not" "been" "paid". A finite "be" is the operator, and leaves `main` empty."""

    operator: str
    """The finite auxiliary, which a question puts before the subject."""
    negation: str
    auxiliaries: str
    main: str


@lru_cache(maxsize=16384)
def verb_group(
    lemma: str, feats: Features, subject: Features, inverted: bool, style: Style
) -> VerbGroup:
    """The words of a verb with these features, agreeing with `subject`."""
    negated = feats.Polarity == "Neg"
    verb = base_form(lemma)
    if feats.Modal == "used to":
        feats = feats.but(Modal="use to", Tense="Past")
    chain = _chain(verb, feats)
    first = chain[0][0]
    is_finite = feats.VerbForm in (None, "Fin")
    is_auxiliary = len(chain) > 1 and chain[0][1] != "to"
    is_operator = (is_auxiliary or first == "be" or first in VERBS["modal"]) and feats.Mood != "Imp"
    if is_finite and not is_operator and (inverted or feats.Polarity):
        chain.insert(0, ("do", "base"))
        is_operator = True
    # She was born, but she has borne.
    second = feats.Variant == "Second" or (
        verb == "bear" and feats.Voice != "Pass" and len(chain) > 1
    )
    words = [_first_form(conjugate(chain[0][0], style.british, second), feats, subject)]
    for (_, form), (following, _) in pairwise(chain):
        forms = conjugate(following, style.british, second)
        words.append(getattr(forms, form) if form in forms._fields else f"{form} {forms.base}")
    operator = words.pop(0) if is_finite and is_operator else ""
    negation = "not" if negated else ""
    if negated and style.contractions and inverted and operator == "am":
        operator = "are"  # aren't I
    if negated and style.contractions and operator in _CONTRACTED:
        operator, negation = _CONTRACTED[operator], ""
    return VerbGroup(operator, negation, " ".join(words[:-1]), words[-1] if words else "")


def _chain(lemma: str, feats: Features) -> list[tuple[str, str]]:
    """Each verb of the group, with the form that it asks of the next or the words before it."""
    chain = _modal_chain(feats)
    if feats.Perfect:
        chain.append(("have", "participle"))
    if feats.Aspect == "Prog" and feats.VerbForm not in ("Ger", "Part"):
        chain.append(("be", "gerund"))
    if feats.Voice == "Pass" and (feats.VerbForm != "Part" or feats.Perfect):
        chain.append(("be", "participle"))
    return [*chain, (lemma, "")]


def _modal_chain(feats: Features) -> list[tuple[str, str]]:
    """can go, could go, will be able to go, had to go"""
    modal, is_finite = feats.Modal, feats.VerbForm in (None, "Fin")
    first = "would" if feats.Mood == "Cnd" else "will" if feats.Tense == "Fut" else ""
    chain = [(first, "base")] if first and is_finite else []
    if modal is None:
        return chain
    if " " in modal:
        verb, _, link = modal.partition(" ")  # have to, be going to
        return [*chain, (base_form(verb), link)]
    past, verb, link = _MODALS.get(modal, (modal, "", ""))
    if verb and (chain or not is_finite or (feats.Tense == "Past" and not past)):
        return [*chain, (verb, link)]
    if not is_finite:
        return []
    return [(past if feats.Tense == "Past" else modal, "to" if modal == "ought" else "base")]


def _first_form(forms: Forms, feats: Features, subject: Features) -> str:
    verb = forms.base
    if feats.VerbForm == "Part" and not feats.Perfect:
        is_past = feats.Voice == "Pass" or feats.Tense == "Past"
        return forms.participle if is_past else forms.gerund
    if feats.VerbForm in ("Ger", "Part"):
        return forms.gerund
    if feats.VerbForm == "Inf" or feats.Mood == "Imp":
        return forms.base
    person, number = feats.Person or subject.Person or "3", feats.Number or subject.Number
    is_singular = number != "Plur" and person != "2"
    if feats.Tense == "Past":
        if verb == "be" and (feats.Mood == "Sub" or not is_singular):
            return "were"
        return forms.past
    if feats.Mood == "Sub":
        return forms.base
    if verb == "be" and not (is_singular and person == "3"):
        return "am" if is_singular else "are"
    return forms.present if is_singular and person == "3" else forms.base
