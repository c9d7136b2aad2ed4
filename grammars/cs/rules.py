"""The Czech grammar."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from sentplan.errors import RealizationError, suggest
from sentplan.files import StrPath
from sentplan.meaning import Term, Value
from sentplan.realization import Draft, Language
from sentplan.realization.templates import Template
from sentplan.realization.writer import Writer
from sentplan.tree import NO_FEATURES, Features, Node, features

from .morphology import Analysis, Morphology
from .syntax.resources import Resources
from .syntax.writing import Walk

if TYPE_CHECKING:
    from sentplan.realization.forms import Scorer
    from sentplan.tree.conllu import Token

_ADDRESSES = {
    "polite": features(Person="2", Number="Plur", Polite="Form"),
    "familiar": features(Person="2", Number="Sing", Polite="Infm"),
}
_GENDERS = {"Masc": features(Gender="Masc", Animacy="Anim"), "Fem": features(Gender="Fem")}
_LONGEST_REMEMBERED = 200
_VERBAL_FEATURES = frozenset(("Person", "Tense", "Mood", "Voice", "VerbForm", "Aspect", "Polite"))


class Czech(Language):
    """`address` is "polite" (vy) or "familiar" (ty). `speaker` and `hearer` are genders."""

    encodings = ("utf_8", "cp1250", "iso8859_2")

    def __init__(
        self,
        folder: Path,
        *,
        address: str = "polite",
        speaker: str = "Fem",
        hearer: str = "Masc",
        morphodita: StrPath | None = None,
        scorer: StrPath | Scorer | None = None,
    ) -> None:
        super().__init__(folder)
        self.morphology = Morphology(morphodita=morphodita, scorer=scorer)
        self.resources = Resources(
            self.table,
            self.morphology,
            _option("speaker", speaker, _GENDERS).but(Person="1", Number="Sing"),
            _option("hearer", hearer, _GENDERS).overlaid(_option("address", address, _ADDRESSES)),
        )
        self._wording = self.resources.wording
        self._remembered = lru_cache(maxsize=4096)(self._wording.word)
        self._shape = self.resources.shapes.shape

    def write(self, tree: Node, out: Writer) -> None:
        Walk(self.resources, out).sentence(tree)

    def word(self, value: Value, feats: Features = NO_FEATURES) -> str:
        text = value.text if type(value) is Term and not value.forms else value
        if type(text) is str and len(text) <= _LONGEST_REMEMBERED:
            return self._remembered(value, feats)
        return self._wording.word(value, feats)

    def shape(self, value: Value) -> Features:
        return self._shape(value)

    def verbatim(self, shape: Features, feats: Features) -> bool:
        return not shape.NumForm and (
            not feats or (shape.Paradigm == "fixed" and not feats.NumForm)
        )

    def deepen(self, tokens: Sequence[Token]) -> Node:
        from .deepening import deepen

        return deepen(tokens, self.resources)

    def spoken(self, value: Value, feats: Features = NO_FEATURES) -> str:
        from .values.speech import read_aloud

        if isinstance(value, tuple):
            return self._wording.listed([self.spoken(item, feats) for item in value])
        if isinstance(value, str):
            return read_aloud(value, feats, self._wording)
        return super().spoken(value, feats)

    def inflect(self, text: str, pos: str | None = None, **feats: object) -> str:
        """A verb comes with its auxiliaries and its reflexive: "našla jsem", "budu se těšit"."""
        asked = self.keyword_features(feats)
        pos = pos and pos.upper()
        if pos in ("VERB", "AUX") or (pos is None and _VERBAL_FEATURES & asked.table.keys()):
            return self.realize(_verb_phrase(text, asked))
        if pos == "NUM":
            return self.realize(Node(text, pos, "dep", asked))
        if pos in ("ADJ", "DET", "PRON", "ADV") and " " not in text:
            return self.morphology.word(text, pos, asked)
        return self.word(Term(text, pos) if pos else text, asked)

    def date(
        self,
        year: int | None,
        month: int,
        day: int | None = None,
        *,
        words: bool = False,
        **feats: object,
    ) -> str:
        """A date that may lack its day or its year: "březen 2027", "5. března"."""
        asked = self.keyword_features(feats).but(NumForm="Word" if words else None)
        return self._wording.calendar.date(year, month, day, asked)

    def analyse(self, form: str) -> tuple[Analysis, ...]:
        """The readings of one word, likeliest first: what tables list, or else guesses."""
        verbs, others = self.resources.verb_analyser, self.morphology.analyse(form)
        listed = verbs.listed(form)
        known = [
            one for one in others if not one.guessed and not (listed and one.pos in ("VERB", "AUX"))
        ]
        return (*listed, *known) or (*others, *verbs.guessed(form))

    def generate(self, lemma: str, pos: str, feats: Features = NO_FEATURES) -> str:
        """The one word that a reading stands for: the inverse of `analyse`."""
        if pos not in ("VERB", "AUX"):
            return self.morphology.word(lemma, pos, feats)
        group = self.resources.verbs.group(lemma, feats)
        return group.clitic if feats.Mood == "Cnd" else group.words[-1]

    def forms(self, value: str | Term) -> tuple[str, ...]:
        """Every form that a name or a phrase may take in a sentence."""
        return self.morphology.forms(value)

    def base_form(self, text: str, case: str | None) -> str:
        from .shallow.samples import SampleReader

        if case in (None, "Nom") or self.word(text, features(Case=case)) == text:
            return text
        readings = SampleReader(self.resources).readings(text, None)
        return next((one.lemma for one in readings if one.feats.Case == case), text)

    def guesses(self, draft: Draft, values: Sequence[Value]) -> list[str]:
        """A line for each value whose gender or declension rests on a guess from its ending."""
        gaps = [
            (values[piece.slot], piece.feats) for piece in draft.pieces if piece.slot is not None
        ]
        lines = (
            self.morphology.explain(value, feats)
            for value, feats in gaps
            if isinstance(value, str | Term) and self.morphology.guessed(value)
        )
        return list(dict.fromkeys(lines))

    def fill_fields(self, template: Template, values: Mapping[str, Value]) -> str:
        return self.morphology.fill(template, values, self.word)


def _option(name: str, given: object, choices: Mapping[str, Features]) -> Features:
    for choice, feats in choices.items():
        if str(given).casefold() == choice.casefold():
            return feats
    raise RealizationError(f"The option {name} cannot be {given!r}. {suggest(str(given), choices)}")


def _verb_phrase(verb: str, feats: Features) -> Node:
    """The verb under a silent subject that carries the agreement."""
    person = feats.Person or ("2" if feats.Mood == "Imp" or feats.Polite else "3")
    polite = feats.Polite or ("Infm" if person == "2" and feats.Number != "Plur" else None)
    agreement = features(Person=person, Number=feats.Number, Polite=polite, PronType="Prs")
    subject = Node("", "PRON", "nsubj", agreement.but(Gender=feats.Gender, Animacy=feats.Animacy))
    own = feats.but(Person=None, Number=None, Gender=None, Animacy=None, Polite=None)
    return Node(
        verb, "VERB", "dep", own.but(VerbForm=None) if own.VerbForm == "Fin" else own, (subject,)
    )
