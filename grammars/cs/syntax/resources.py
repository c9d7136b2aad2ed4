"""All that the rules of syntax look up."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache

from sentplan.tree import Features, Node, features

from ..morphology import Morphology
from ..values.shapes import Shapes
from ..values.wording import Wording
from ..verbs.analysis import VerbAnalyser
from ..verbs.conjugation import Conjugator, Tables
from ..verbs.groups import VerbGroup, VerbGroups


class Resources:
    def __init__(
        self, table: Tables, morphology: Morphology, speaker: Features, hearer: Features
    ) -> None:
        self.morphology = morphology
        self.speaker = speaker
        """The agreement of a first person that the tree leaves open."""
        self.hearer = hearer
        self.wording = Wording(table, morphology)
        self.shapes = Shapes(table, morphology, self.wording)
        self.classes = {row[0]: frozenset(row[1:]) for row in table("syntax/word_classes")}
        self.value_prepositions = {
            tuple(row[:3]): (row[3], row[4]) for row in table("syntax/value_prepositions")
        }
        self._pronouns = {tuple(row[:3]): row[3:] for row in table("syntax/pronouns")}
        self.table = table
        self._group = lru_cache(maxsize=4096)(lambda verb, feats: self.verbs.group(verb, feats))

    @cached_property
    def conjugator(self) -> Conjugator:
        return Conjugator(self.table, self.morphology.dictionary)

    @cached_property
    def verb_analyser(self) -> VerbAnalyser:
        return VerbAnalyser(self.table, self.conjugator)

    @cached_property
    def verbs(self) -> VerbGroups:
        return VerbGroups(self.table, self.conjugator)

    def verb_group(self, clause: Node, cluster: Iterable[Node], feats: Features) -> VerbGroup:
        verb = clause.lemma
        for clitic in (*cluster, *clause.left, *clause.right):
            if clitic.feats.Reflex and clitic.rel == "expl:pv" and clitic.feats.Case != "Dat":
                verb = self.conjugator.reading_with(clause.lemma, self.pronoun(clitic.feats))
        return self._group(verb, feats)

    def pronoun(self, feats: Features, *, possessive: bool = False) -> str:
        """The lemma for a person, or for a relative or reflexive pronoun."""
        kind = "Reflex" if feats.Reflex else "Rel" if feats.PronType == "Rel" else None
        person, number = kind or feats.Person or "3", feats.Number or "Sing"
        row = self._pronouns.get((person, number, feats.Gender or "-"))
        return (row or self._pronouns[person, number, "-"])[possessive]

    @cached_property
    def persons(self) -> dict[str, Features]:
        """The person and number that a personal pronoun's lemma brings: "my", "vy"."""
        return {
            row[0]: features(
                Person=person,
                Number=number,
                Polite="Infm" if (person, number) == ("2", "Sing") else None,
            )
            for (person, number, _), row in self._pronouns.items()
            if person in ("1", "2")
        } | {self.pronoun(features()): features(Person="3")}
