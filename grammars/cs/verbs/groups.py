"""Tense, mood and voice as words: "našla jsem", "budete platit", "byl by obsazen"."""

from __future__ import annotations

from typing import NamedTuple

from sentplan.errors import RealizationError, suggest
from sentplan.tree import Features

from .conjugation import Conjugator, Tables

BE = "být"


class VerbGroup(NamedTuple):
    words: tuple[str, ...]
    """The stressed words. The main verb is the last."""
    clitic: str = ""
    """The auxiliary that stands in second position: "jsem", "bych"."""


def participle_agreement(feats: Features) -> Features:
    """One person addressed politely has a plural verb, but singular participles and adjectives."""
    return feats.but(Number="Sing") if feats.Polite == "Form" else feats


class VerbGroups:
    def __init__(self, table: Tables, conjugator: Conjugator) -> None:
        self._forms = conjugator
        self._modals = {row[0]: (*row[1:], None) for row in table("syntax/modals")}

    def group(self, verb: str, feats: Features) -> VerbGroup:
        """The verb's own features, with those of its subject."""
        forms = self._forms
        if feats.Modal:
            return self._with_modal(verb, feats.Modal, feats)
        if feats.Voice == "Pass":
            agreeing = participle_agreement(feats)
            if feats.VerbForm == "Part":
                return VerbGroup((forms.passive_participle(verb, agreeing),))
            words, clitic = self.group(BE, feats.but(Voice=None, Aspect=None))
            participle = forms.passive_participle(verb, agreeing.but(Polarity=None))
            return VerbGroup((*words, participle), clitic)
        if feats.VerbForm == "Inf":
            return VerbGroup((forms.infinitive(verb, feats),))
        if feats.VerbForm == "Part":
            return VerbGroup((forms.past_participle(verb, participle_agreement(feats)),))
        if feats.VerbForm in ("Conv", "Ger"):
            return VerbGroup((forms.converb(verb, feats),))
        return self._finite(verb, feats)

    def _finite(self, verb: str, feats: Features) -> VerbGroup:
        forms = self._forms
        past = feats.Tense == "Past" or bool(feats.Perfect)
        if feats.Mood == "Imp":
            return VerbGroup((forms.imperative(verb, feats),))
        if feats.Mood == "Cnd" or past:
            agreeing = participle_agreement(feats)
            words: tuple[str, ...] = (forms.past_participle(verb, agreeing),)
            if feats.Mood != "Cnd":
                return VerbGroup(words, forms.auxiliary("past", feats))
            if past:
                words = (forms.past_participle(BE, agreeing.but(Polarity=None)), *words)
            return VerbGroup(words, forms.auxiliary("conditional", feats))
        if feats.Tense == "Fut":
            return VerbGroup(self._future(verb, feats))
        return VerbGroup((forms.present(verb, feats),))

    def _future(self, verb: str, feats: Features) -> tuple[str, ...]:
        forms = self._forms
        if feats.Aspect != "Imp" and (own := forms.own_future(verb, feats)):
            return (own,)
        if verb == BE:
            return self._future(verb, feats.but(Aspect=None))
        if feats.Aspect == "Perf" or (feats.Aspect != "Imp" and forms.is_perfective(verb)):
            return (forms.present(verb, feats),)
        return (*self._future(BE, feats), forms.infinitive(verb, feats.but(Polarity=None)))

    def _with_modal(self, verb: str, modal: str, feats: Features) -> VerbGroup:
        if modal not in self._modals:
            raise RealizationError(f"Czech has no modal {modal!r}. {suggest(modal, self._modals)}")
        finite, mood = self._modals[modal][:2]
        outer = feats.but(Modal=None, Voice=None, Aspect=None, Mood=mood or feats.Mood)
        words, clitic = self.group(str(finite), outer)
        rest = self.group(verb, feats.but(Modal=None, Polarity=None, VerbForm="Inf"))
        return VerbGroup((*words, *rest.words), clitic)
