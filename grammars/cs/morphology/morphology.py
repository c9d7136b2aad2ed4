"""The one object through which the grammar declines and analyses words."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING

from sentplan.files import StrPath
from sentplan.meaning import Term, Value
from sentplan.realization.templates import Template, read_template
from sentplan.tree import NO_FEATURES, Features

from . import analysis, prepositions, vocabulary, words
from .analysis import Analysis
from .guessing import Kind
from .paradigms import CELLS, GENDERS, PLURAL, cell_features, cell_of
from .phrases import ANYTHING, Phrase, read_phrase, read_term, wanted_genders
from .structure import Wanted

if TYPE_CHECKING:
    from sentplan.realization.forms import Scorer

    from .dictionary import Dictionary

_ADDRESSED = Wanted(person=True)
_LOCATED = Wanted(person=False)
_LONGEST_REMEMBERED = 200


class Morphology:
    """Hints come first, then the tables, a MorphoDiTa dictionary if one is named, and guesses.

    `scorer` ranks the forms that the grammar leaves open in `fill`: a scorer, or a name that
    `load_scorer` accepts. The bundled model is the default.
    """

    onset = staticmethod(prepositions.onset)
    vocalised = staticmethod(prepositions.vocalised)
    plain_preposition = staticmethod(prepositions.plain_preposition)
    cases_of = staticmethod(prepositions.cases_of)

    def __init__(
        self, morphodita: StrPath | None = None, scorer: Scorer | StrPath | None = None
    ) -> None:
        self._options = (morphodita, scorer)
        self.dictionary: Dictionary | None = None
        self._kind_of: Callable[[str], Kind] = vocabulary.kind_of
        if morphodita is not None:
            from .dictionary import load_dictionary

            self.dictionary = load_dictionary(morphodita)
            self._kind_of = self.dictionary.kind_of
        self._read = partial(read_phrase, self._kind_of)
        self._read_term = partial(read_term, self._kind_of)
        self._remembered = lru_cache(maxsize=1024)(self._read)
        self._remembered_term = lru_cache(maxsize=4096)(self._read_term)
        self.word = lru_cache(maxsize=16384)(self._word)
        """`word(lemma, pos, feats)`: one word of a tree. Verbs and cardinals stay as they are."""
        if scorer is not None:
            # A wrong name is reported now, and not in the middle of a dialogue.
            self.scorer = self._load_scorer()

    def __reduce__(self) -> tuple[object, ...]:
        return Morphology, self._options

    def phrase(self, value: str | Term, wanted: Wanted = ANYTHING) -> Phrase:
        if isinstance(value, Term):
            plain = not value.forms and len(value.text) <= _LONGEST_REMEMBERED
            return (self._remembered_term if plain else self._read_term)(value, wanted)
        if len(value) > _LONGEST_REMEMBERED:
            return self._read(value, wanted)
        return self._remembered(value) if wanted is ANYTHING else self._remembered(value, wanted)

    def shape(self, value: str | Term) -> Features:
        """The value's Gender, Animacy, Number, Preposition, Onset and Paradigm."""
        return self.phrase(value).shape()

    def inflect(self, value: str | Term, feats: Features = NO_FEATURES) -> str:
        """A name or phrase in a case and number. A bare adjective also takes the gender."""
        if (
            feats.Degree
            or feats.Polarity
            or (type(value) is str and value in words.pronoun_lemmas())
        ):
            return self._graded_or_pronoun(value, feats)
        return self._phrase_for(value, feats).inflected(feats)

    def forms(self, value: str | Term) -> tuple[str, ...]:
        """Every form of the value, the one typed first. A name stays in its own number."""
        phrase = self.phrase(value)
        genders = GENDERS if phrase.adjective else (None,)
        common = phrase.text.islower()
        cells = [
            cell
            for cell in CELLS
            if (common or (cell >= PLURAL) == phrase.head.plural) and phrase.has(cell)
        ]
        found = (
            form for cell in cells for gender in genders for form in phrase.variants(cell, gender)
        )
        return tuple(dict.fromkeys([phrase.text, *found]))

    def guessed(self, value: str | Term) -> bool:
        """Whether the value's declension rests on a guess from an ending."""
        return self.phrase(value).guessed

    def explain(self, value: str | Term, feats: Features = NO_FEATURES) -> str:
        """One line on how the value declines, and on whose authority."""
        phrase = self._phrase_for(value, feats)
        form = f" as {phrase.inflected(feats)!r} ({feats.Case})" if feats.Case else ""
        return f"{phrase.text!r}{form}: {phrase.explanation()}"

    def analyse(self, form: str) -> tuple[Analysis, ...]:
        """The readings of one word, likeliest first. Only a dictionary knows verbs."""
        return (self.dictionary and self.dictionary.analyse(form)) or analysis.analyse(form)

    def cases_in(self, value: str | Term, form: str) -> tuple[Features, ...]:
        """The cells of the value that are spelt so, whatever their capitals."""
        phrase = self.phrase(value)
        genders = GENDERS if phrase.adjective else (phrase.head.paradigm.gender,)
        return tuple(
            [
                cell_features(cell, gender)
                for cell in CELLS
                for gender in genders
                if phrase.has(cell)
                and form.lower()
                in map(str.lower, phrase.variants(cell, gender if phrase.adjective else None))
            ]
        )

    def fill(
        self,
        template: str | Template,
        values: Mapping[str, Value],
        word: Callable[[Value, Features], str],
    ) -> str:
        """Each field in the form that its sentence asks for. `word` words what is not a string."""
        from .filling import fill

        read = read_template(template) if isinstance(template, str) else template
        read.check(values)
        return fill(self, read, values, word)

    @cached_property
    def scorer(self) -> Scorer:
        return self._load_scorer()

    def _load_scorer(self) -> Scorer:
        from sentplan.realization.forms import load_scorer

        from .filling import BUNDLED_SCORER

        named = self._options[1]
        return load_scorer(BUNDLED_SCORER if named is None else named)

    def _graded_or_pronoun(self, value: str | Term, feats: Features) -> str:
        """What a phrase's table of cases cannot give. A noun has no degree, and ignores it."""
        phrase = self._phrase_for(value, feats)
        if phrase.text in words.pronoun_lemmas():
            return self.word(phrase.text, "PRON", feats)
        before, space, last = phrase.text.rpartition(" ")
        if phrase.adjective and not phrase.table:
            return before + space + self.word(last, "ADJ", feats)
        if (
            not before
            and feats.Degree
            and not feats.Case
            and "noun" not in phrase.flags
            and last.islower()
        ):
            return self.word(last, "ADV", feats)
        return phrase.inflected(feats)

    def _phrase_for(self, value: str | Term, feats: Features) -> Phrase:
        """The case tells what a doubtful name is: people are addressed, and places are been in."""
        phrase = self.phrase(value)
        if feats.Case == "Voc":
            several = feats.Number == "Plur" or (phrase.head.plural and not phrase.guessed)
            return phrase if several else self.phrase(value, _ADDRESSED)
        if feats.Case == "Loc" and "doubtful" in phrase.structure.flags:
            return self.phrase(value, _LOCATED)
        return phrase

    def _word(self, lemma: str, pos: str, feats: Features = NO_FEATURES) -> str:
        if pos in ("NOUN", "PROPN"):
            return self._noun(lemma, feats)
        if pos in ("PRON", "DET") or (pos == "NUM" and vocabulary.determiner(lemma)):
            return words.pronoun_form(lemma, feats)
        if pos not in ("ADJ", "ADV"):
            return lemma
        built_in = (words.adjective_form if pos == "ADJ" else words.adverb_form)(lemma, feats)
        if self.dictionary is None:
            return built_in
        listed = self.dictionary.forms(lemma, pos, feats)
        return built_in if built_in in listed or not listed else listed[0]

    def _noun(self, lemma: str, feats: Features) -> str:
        phrase = self.phrase(lemma)
        # A treebank calls the plurals léta and děti neuter and feminine; the lemma knows better.
        if phrase.guessed or feats.Number in (None, "Sing") or not phrase.head.irregular:
            genders = wanted_genders(feats.Gender and feats.Gender.partition(",")[0], feats.Animacy)
            person = (
                feats.Animacy == "Anim" or feats.NameType in ("Giv", "Sur") or feats.Case == "Voc"
            )
            phrase = self.phrase(
                lemma, Wanted(genders, None, (person and not lemma.islower()) or None)
            )
        form = phrase.form(cell_of(feats, phrase.head.plural))
        return words.NEGATIVE + form if feats.Polarity == "Neg" else form
