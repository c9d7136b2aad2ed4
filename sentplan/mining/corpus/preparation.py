"""A corpus in the terms of the lexicon that it will become."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from sentplan.formats.corpora import Example
from sentplan.lexicon import Lexicon
from sentplan.meaning import ASKED, DONT_CARE, Act, Fact, Meaning, Ontology, Relation
from sentplan.meaning.facts import NAME
from sentplan.mining.alignment.aligner import UNSTATED
from sentplan.mining.alignment.cues import is_boolean, label_of
from sentplan.mining.corpus.bases import is_graph
from sentplan.mining.corpus.texts import tidied
from sentplan.planning.points import QUESTIONS
from sentplan.planning.repertoire import INFORM
from sentplan.planning.unseen.open_world import COUNT, VARIANT, OpenWorld
from sentplan.realization import Language

_FEWEST_OF_A_KIND = 5


def prepared(
    examples: Sequence[Example], base: Lexicon, language: Language
) -> tuple[list[Example], Ontology]:
    """The examples with one spelling for each relation, and the ontology that holds them all."""
    ontology = _with_new_relations(examples, base.ontology)
    world = OpenWorld(replace(base, ontology=replace(ontology, open=False)), language)
    ontology = replace(
        ontology, relations=ontology.relations + _variants(examples, ontology, world)
    )
    world = OpenWorld(replace(base, ontology=replace(ontology, open=False)), language)

    def respelt(act: Act, in_graph: bool) -> Act:
        facts = []
        for subject, name, value in act.facts:
            name = world.variant(name, value) if in_graph else name
            relation = Relation(NAME) if name == NAME else ontology[name]
            is_yes = value == ASKED and relation.kind == "boolean" and act.name not in QUESTIONS
            facts.append(Fact(subject, relation.name, True if is_yes else value))
        return _as_planned(act._replace(facts=tuple(facts)))

    return [
        example._replace(
            meaning=Meaning(
                tuple([respelt(act, is_graph(example.meaning)) for act in example.meaning.acts])
            ),
            references=tuple([_closed(tidied(text), example) for text in example.references]),
        )
        for example in examples
    ], ontology


def _closed(text: str, example: Example) -> str:
    """Some corpora have no final marks, and only the act shows that a text asks."""
    asks = example.meaning.acts[-1].name in ("request", "select", "anything_more")
    return f"{text}?" if asks and text[-1:].isalnum() and "?" not in text else text


def _as_planned(act: Act) -> Act:
    """The act under the name by which the planner will look for its entries."""
    if act.name == INFORM and act.subject is None:
        return act._replace(name=COUNT) if any(one.relation == COUNT for one in act.facts) else act
    if act.name == "request" and act.facts and all(one.value != ASKED for one in act.facts):
        return act._replace(name="select")
    return act


def _with_new_relations(examples: Sequence[Example], known: Ontology) -> Ontology:
    """A relation that has only been seen with yes and no is a boolean."""
    truths: dict[str, set[bool]] = {}
    spellings: dict[str, str] = {}
    for example in examples:
        for _, name, value in example.meaning.facts:
            if name != NAME and not known.get(name):
                label = label_of(name, value[0] if isinstance(value, tuple) else value)
                seen = truths.setdefault(spellings.setdefault(label.relation, name), set())
                if label.value not in (ASKED, DONT_CARE, UNSTATED):
                    seen.add(is_boolean(label))
    new = [Relation(name, "boolean" if seen == {True} else "text") for name, seen in truths.items()]
    return replace(known, relations=(*known.relations, *new), open=True)


def _variants(
    examples: Sequence[Example], ontology: Ontology, world: OpenWorld
) -> tuple[Relation, ...]:
    """A relation's rarer kinds of value are worded apart: "founded on" a day, "in" a year."""
    kinds: dict[str, Counter[str]] = {}
    for example in examples:
        for _, name, value in example.meaning.facts if is_graph(example.meaning) else ():
            if name != NAME:
                kinds.setdefault(ontology[name].name, Counter())[world.kind(value)] += 1
    names = [
        f"{name}{VARIANT}{kind}"
        for name, counts in kinds.items()
        for kind, count in counts.most_common()[1:]
        if count >= _FEWEST_OF_A_KIND and not _is_like(kind, counts.most_common(1)[0][0])
    ]
    return tuple([Relation(name) for name in names if not ontology.get(name)])


def _is_like(kind: str, usual: str) -> bool:
    """Some counts look like years, and some names like measures."""
    return {kind, usual} in ({"year", "number"}, {"name", "measure"})
