"""All that is learned from a corpus without a parser."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import median_low

from sentplan.formats.corpora import Example, grouped
from sentplan.lexicon import Lexicon, Rejection
from sentplan.meaning import Term
from sentplan.meaning.facts import NAME
from sentplan.mining.alignment import Aligner, Alignment
from sentplan.mining.corpus.attribution import Attributor
from sentplan.mining.corpus.bases import is_graph
from sentplan.mining.corpus.counting import Reading, written_readings
from sentplan.mining.corpus.names import Names
from sentplan.mining.corpus.samples import Cutter, Sample
from sentplan.mining.corpus.texts import MAX_TEXT_LENGTH, Text
from sentplan.mining.corpus.values import ValueProfile
from sentplan.planning.learned.phrases import act_unit, value_word
from sentplan.planning.unseen.open_world import VARIANT, OpenWorld
from sentplan.realization import Language

_LEAST_SHARE = 0.8


class Study:
    def __init__(
        self,
        examples: Sequence[Example],
        base: Lexicon,
        language: Language,
        advance: Callable[[float], None],
    ) -> None:
        self._examples, self._base, self._language = examples, base, language
        self.rejected: list[Rejection] = []
        self.texts = list(self._aligned(advance))
        self.names = Names(language, self.texts)
        self.writers = median_low(len(example.references) for example in grouped(examples))
        """How many references a meaning usually has."""
        self.sentences = 0
        self.readings: list[Reading] = []
        """One for each text."""
        self.written = written_readings(base, language)
        self.samples: list[Sample] = []
        attributor = Attributor(self.texts)
        inflected = hasattr(language, "forms")
        profile = ValueProfile(self.texts, inflected=inflected)
        self.cutter = Cutter(language, profile, self.names, base.terms if inflected else None)
        for text in self.texts:
            self._read(text, attributor)

    def terms(self) -> dict[tuple[str, str], Term]:
        """How the corpus names each entity. What it does not show is guessed as for a new one."""
        has: dict[str, dict[str, None]] = {}
        is_value_of: dict[str, dict[str, None]] = {}
        for text in self.texts:
            for subject, relation, value in text.meaning.facts if is_graph(text.meaning) else ():
                plain = relation.partition(VARIANT)[0]
                has.setdefault(str(subject), {})[plain] = None
                is_value_of.setdefault(str(value), {})[plain] = None
        world = OpenWorld(self._base, self._language)
        terms = {}
        for typed, term in self.names.terms():
            guess = world.shown(typed, tuple(has.get(typed, ())), tuple(is_value_of.get(typed, ())))
            if isinstance(guess, Term) and term.gender is None:
                term = Term(
                    term.text, number=guess.number, animacy=guess.animacy, definite=term.definite
                )
            if term != (guess if isinstance(guess, Term) else Term(str(guess))):
                terms["", typed] = term
        return terms

    def models(self) -> dict[str, object]:
        """The tables by which triples are shown and typed."""
        models: dict[str, object] = {"names": {"keep_zero": True}} if self.names.keeps_zero else {}
        domains = self._domains()
        return models | ({"domains": domains} if domains["entities"] else {})

    def _domains(self) -> dict[str, object]:
        """The model of a `DomainGuesser`."""
        entities: dict[str, Counter[str]] = {}
        relations: dict[str, Counter[str]] = {}
        sizes: Counter[str] = Counter()
        for meaning, _, _, category, _ in self._examples:
            if category and is_graph(meaning):
                topic = _topic_of([(str(fact.subject), str(fact.value)) for fact in meaning.facts])
                entities.setdefault(topic, Counter())[category] += 1
                sizes[category] += 1
                for name in {fact.relation for fact in meaning.facts if str(fact.subject) == topic}:
                    relations.setdefault(name.partition(VARIANT)[0], Counter())[category] += 1
        usual = {name: counts.most_common(1)[0] for name, counts in sorted(entities.items())}
        return {
            "entities": {
                name: domain
                for name, (domain, count) in usual.items()
                if count >= _LEAST_SHARE * entities[name].total()
            },
            "relations": {
                name: {
                    domain: round(count / sizes[domain], 5)
                    for domain, count in sorted(counts.items())
                }
                for name, counts in sorted(relations.items())
            },
        }

    def _aligned(self, advance: Callable[[float], None]) -> Iterator[Text]:
        aligner = Aligner.trained(self._language, self._examples, self._base)
        for meaning, references, row, category, file in self._examples:
            for text in references:
                alignment = aligner.align(meaning, text) if len(text) <= MAX_TEXT_LENGTH else None
                fault = _fault(alignment, [fact.relation for fact in meaning.facts])
                if alignment is None or fault:
                    self.rejected.append(Rejection(text[:MAX_TEXT_LENGTH], "alignment", fault, row))
                else:
                    yield Text(text, meaning, alignment, category, row, file)
            advance(len(references))

    def _read(self, text: Text, attributor: Attributor) -> None:
        facts = text.meaning.facts
        sentences = []
        for said in attributor.sentences(text):
            self.sentences += 1
            sentences.append(self.cutter.wordage(text, said))
            if sample := self.cutter.sample(text, said):
                self.samples.append(sample)
        units = {*self.cutter.units(text, range(len(facts)), None)}
        units.update(act_unit(act.name) for act in text.meaning.acts)
        units.update(value_word(fact.relation) for fact in facts)
        order = [facts[index].relation for one in text.alignment.mentions for index in one.facts]
        known = tuple([relation for relation in dict.fromkeys(order) if relation != NAME])
        self.readings.append(Reading(text.meaning, frozenset(units), tuple(sentences), known))


def _topic_of(links: Sequence[tuple[str, str]]) -> str:
    """Of (subject, value) pairs, the subject with most facts among those that nothing leads to."""
    subjects = [subject for subject, _ in links]
    values = {value for _, value in links}
    counts = dict.fromkeys(subjects, 0)
    for subject in subjects:
        counts[subject] += 1
    return max(counts, key=lambda subject: (subject not in values, counts[subject]))


def _fault(alignment: Alignment | None, relations: Sequence[str]) -> str:
    if alignment is None:
        return f"It has over {MAX_TEXT_LENGTH} characters."
    if alignment.missing:
        return f"It omits {relations[alignment.missing[0]]}."
    if alignment.wrong:
        return f"It contradicts {relations[alignment.wrong[0]]}."
    if alignment.added:
        return f"It adds {alignment.added[0]}."
    return f"It does not name {alignment.unnamed[0]}." if alignment.unnamed else ""
