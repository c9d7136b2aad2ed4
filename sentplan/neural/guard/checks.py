"""Whether a text says each fact of its meaning, and nothing that could be another fact."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from sentplan.evaluation.slots import slot_errors
from sentplan.meaning import ASKED, DONT_CARE, Meaning
from sentplan.mining.alignment import Aligner, Mention
from sentplan.mining.alignment.cues import NO, label_of
from sentplan.mining.alignment.literals import SHORTENED
from sentplan.mining.alignment.words import fold, keys_of, stem
from sentplan.mining.corpus.bases import is_graph
from sentplan.neural.guard.evidence import Evidence
from sentplan.neural.guard.reading import Reading, value_of
from sentplan.neural.guard.roles import exchanged_values, unrelated_facts
from sentplan.neural.pipeline.forms import SlotForms
from sentplan.neural.pipeline.values import Values, is_abstract, items_of
from sentplan.neural.samples import stray_placeholders
from sentplan.planning.unseen.identifiers import name_words
from sentplan.planning.unseen.tables import word_roles
from sentplan.realization import Language

_DENYING_ACTS = ("no_match", "no_booking")
_NEGATION_REACH = 4
_NUMBERS_IN_WORDS = (*range(21), *range(30, 101, 10), 1000, 10**6)


class Verdict(NamedTuple):
    problems: tuple[str, ...]
    """Empty if the text is accepted."""
    mentions: tuple[Mention, ...]


class Guard:
    def __init__(
        self,
        language: Language,
        aligner: Aligner,
        evidence: Evidence,
        values: Values,
        forms: SlotForms,
    ) -> None:
        self._aligner, self._evidence, self._values = aligner, evidence, values
        self._forms = forms
        own, shared = word_roles(language, "guard"), word_roles(language, "learning")
        self._negations = set(map(fold, own["negation"]))
        self._exclusive = own["exclusive"]
        self._capitalised = set(map(fold, own["capitalised"] | shared["article"]))
        spelt = {keys_of(language.spoken(number))[-1] for number in _NUMBERS_IN_WORDS}
        self._numbers = spelt - set(map(fold, own["not_number"]))

    def check(self, meaning: Meaning, text: str, draft: str | None = None) -> Verdict:
        """`draft` is the grammar's text for the meaning. Whatever words it has are no additions."""
        return self.checker(meaning, draft)(text)

    def checker(self, meaning: Meaning, draft: str | None = None) -> Callable[[str], Verdict]:
        """`check` for many texts of one meaning."""
        meaning = self._values.listed(meaning)
        drafted = None if draft is None else self._read(meaning, draft)
        return lambda text: self.judge(meaning, self._read(meaning, text), drafted)

    def judge(self, meaning: Meaning, reading: Reading, draft: Reading | None = None) -> Verdict:
        """`check` for a text that is aligned already."""
        licensed = {fold(word) for fact in meaning.facts for word in name_words(fact.relation)}
        errors = slot_errors(meaning, reading.alignment)
        if draft:
            licensed.update(draft.words.keys[at] for at in draft.leftover)
            added = tuple(one for one in errors.added if one not in draft.alignment.added)
            errors = errors._replace(added=added)
        exchanges = exchanged_values(meaning, reading, draft, self._evidence)
        unrelated = unrelated_facts(meaning, reading, draft, self._evidence, self._values)
        problems = (
            *([] if len(reading.words) else ["is empty"]),
            *(f"has no value for {token}" for token in stray_placeholders(reading.text)),
            *errors.describe(),
            *self._unconfirmed(meaning, reading),
            *self._altered_values(meaning, reading),
            *(f"says nothing of {value_of(one, meaning)}" for one in reading.stranded()),
            *self._additions(meaning, reading, licensed),
            *self._polarity(meaning, reading, draft),
            *(f"does not say {one.relation}" for one in (unrelated if is_graph(meaning) else ())),
            *(f"may have exchanged {one} and {other}" for one, other in exchanges),
        )
        return Verdict(tuple(dict.fromkeys(problems)), reading.alignment.mentions)

    def _read(self, meaning: Meaning, text: str) -> Reading:
        return Reading(text, self._aligner.align(meaning, text))

    def _unconfirmed(self, meaning: Meaning, reading: Reading) -> Iterator[str]:
        """Of what the aligner leaves open, a question passes if the text names its relation."""
        stems = {stem(reading.words.keys[at]) for at in reading.leftover}
        for index in reading.alignment.unchecked:
            fact = meaning.facts[index]
            is_named = not stems.isdisjoint(map(stem, self._values.relation_words(fact.relation)))
            if not (is_named and any(is_abstract(fact.relation, v) for v in items_of(fact.value))):
                yield f"lacks {fact.relation}={fact.value}"

    def _altered_values(self, meaning: Meaning, reading: Reading) -> Iterator[str]:
        """The aligner takes a likeness for a value. Australia is not Austria, though."""
        likenesses: dict[str, list[Mention]] = {}
        for mention in reading.alignment.mentions:
            likenesses.setdefault(value_of(mention, meaning), []).append(mention)
        for value, mentions in likenesses.items():
            if all(mention.closeness < SHORTENED for mention in mentions):
                shown = {str(key): one for key, one in self._values.shown(meaning).items()}[value]
                written = [reading.text[mention.start : mention.end] for mention in mentions]
                if not any(self._forms.is_form(text, value, shown) for text in written):
                    yield f"has {written[0]} for {value}"

    def _additions(self, meaning: Meaning, reading: Reading, licensed: set[str]) -> Iterator[str]:
        # A question may list its possible answers.
        only_asks = {fact.value for fact in meaning.facts} == {ASKED}
        paraphrased = {at for one in reading.alignment.mentions for at in reading.places_of(one)}
        for at in reading.leftover:
            key = reading.words.keys[at]
            if key in licensed or at in paraphrased:
                continue
            if key[0].isdigit() or key in self._numbers:
                yield f"adds the number {reading.written(at)}"
            elif self._is_name(reading, at):
                yield f"adds the name {reading.written(at)}"
            elif self._evidence.is_value_word(key) and not only_asks:
                yield f"adds the value {reading.written(at)}"
            elif not self._evidence.outside[key] and key not in self._capitalised:
                yield f"adds the unknown word {reading.written(at)}"

    def _is_name(self, reading: Reading, at: int) -> bool:
        key = reading.words.keys[at]
        is_marked = reading.words.is_capitalized(at) and not reading.opens_sentence(at)
        return is_marked and key not in self._capitalised

    def _polarity(self, meaning: Meaning, reading: Reading, draft: Reading | None) -> Iterator[str]:
        negations = self._negations_in(reading)
        facts = meaning.facts
        values = [label_of(f.relation, value).value for f in facts for value in items_of(f.value)]
        reasons = values.count(NO) + sum(act.name in _DENYING_ACTS for act in meaning.acts)
        if self._exclusive.isdisjoint(map(stem, reading.words.keys)):
            reasons += sum(act.name == "only_match" for act in meaning.acts)
        indifferent = [
            reading.places_of(mention)
            for mention in reading.alignment.mentions
            if any(facts[index].value == DONT_CARE for index in mention.facts)
        ]
        reasons += sum(
            any(place.start - _NEGATION_REACH <= at < place.stop for place in indifferent)
            for at in negations
        )
        if len(negations) > max(reasons, len(self._negations_in(draft)) if draft else 0):
            yield f"adds a negation ({', '.join(map(reading.written, negations))})"
        if not negations and any(act.name in _DENYING_ACTS for act in meaning.acts):
            yield "lacks a negation"

    def _negations_in(self, reading: Reading) -> list[int]:
        keys = reading.words.keys
        return [
            at
            for at in reading.leftover
            if keys[at] in self._negations or self._aligner.is_negation(keys[at])
        ]
