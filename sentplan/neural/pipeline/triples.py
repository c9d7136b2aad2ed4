"""Triples as the pointer-generator reads them."""

from __future__ import annotations

from sentplan.meaning import Meaning, Value
from sentplan.neural.pipeline.frames import Filler, Frame
from sentplan.neural.pipeline.values import Values, items_of
from sentplan.neural.samples import Source, placeholder
from sentplan.neural.settings import Settings
from sentplan.planning.unseen.identifiers import name_words

SUBJECT, RELATION, VALUE = "<subject>", "<relation>", "<value>"


class TripleFramer:
    """`<subject> ⟨entity 1⟩ type:name <relation> birth place <value> ⟨entity 2⟩ type:name`."""

    def __init__(self, settings: Settings, values: Values) -> None:
        self._settings, self._values = settings, values

    def frame(self, meaning: Meaning) -> Frame:
        facts = meaning.facts
        numbered = list(enumerate(facts))
        if self._settings.aggregate:
            subjects = {one: at for at, one in enumerate(dict.fromkeys(f.subject for f in facts))}
            numbered.sort(key=lambda pair: subjects[pair[1].subject])
        shown = self._values.shown(meaning)
        entities: dict[Value, tuple[str, Filler]] = {}
        tokens: list[str] = [f"act:{act.name}" for act in meaning.acts if act.name != "inform"]

        def entity(value: Value) -> Filler:
            new = (
                placeholder(f"entity {len(entities) + 1}"),
                Filler(value, self._values.bare(shown[value])),
            )
            return entities.setdefault(value, new)[1]

        def mention(marker: str, value: Value) -> list[str]:
            token, filler = entities[value]
            words = [token] if self._settings.delexicalise else self._values.words(filler.shown)
            types = self._values.types(shown[value]) if self._settings.entity_types else ()
            return [marker, *words, *types]

        previous = None
        for index, fact in numbered:
            for subject in items_of(fact.subject) if fact.subject else ():
                entity(subject).names += 1
                if not (self._settings.aggregate and fact.subject == previous):
                    tokens += mention(SUBJECT, subject)
            previous = fact.subject
            tokens += [RELATION, *name_words(fact.relation)]
            for value in items_of(fact.value):
                entity(value).facts.append(index)
                tokens += mention(VALUE, value)
        fillers = dict(entities.values()) if self._settings.delexicalise else {}
        needs = tuple((token, filler.limit) for token, filler in fillers.items())
        return Frame(Source(tuple(tokens) or (SUBJECT,), needs=needs), fillers)
