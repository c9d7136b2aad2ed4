"""How one entry reads on its own, negated, as a question, and combined with another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from sentplan.lexicon import Entry
from sentplan.meaning import Slot, Value
from sentplan.meaning.facts import NAME
from sentplan.planning.fields import stance
from sentplan.planning.frontier import Frontier, Step
from sentplan.planning.generator import Generator
from sentplan.planning.operations import contrasts, rules_for, second_noun
from sentplan.planning.options import Fillers, Option
from sentplan.planning.paraphrases import negated
from sentplan.planning.plan import Plan
from sentplan.planning.points import Inventory, Move, Point
from sentplan.planning.reference import Referrer
from sentplan.planning.repertoire import INFORM, Need, Repertoire
from sentplan.planning.style import DEFAULT_WEIGHTS
from sentplan.planning.tokens import SUBJECT, VALUE, Token
from sentplan.planning.wordings import Wording

_PARTNERS = 3
_UNNAMED = "X"


def entry_variants(
    generator: Generator, entry: Entry, partner: Entry | None = None
) -> dict[str, str]:
    """Texts by label: alone, negated, question, and each operation that can take the entry.

    It is combined with `partner`, or else with the lexicon's first entries of other relations.
    """
    language = generator.language
    samples = _samples(entry, max((node.slot or 0 for node in entry.tree.walk()), default=0) + 1)
    trees = {"alone": entry.tree}
    if entry.tree.pos == "VERB" and entry.act == INFORM:
        trees["negated"] = negated(entry.tree) or entry.tree.with_features(Polarity=None)
        trees["question"] = entry.tree.with_features(Question="Yes")
    texts = {label: language.realize(tree, samples) for label, tree in trees.items()}
    if entry.act == INFORM and entry.facts:
        for other in [partner] if partner else _partners(generator.repertoire, entry):
            pair = _Pair(generator.repertoire, entry, other)
            for steps in pair.joins():
                if steps[1].operation not in texts:
                    texts[steps[1].operation] = pair.text(steps)
    return texts


def joining_operations(generator: Generator, first: Entry, second: Entry) -> list[str]:
    """The operations that make one sentence of two entries, in either order."""
    joins = _Pair(generator.repertoire, first, second).joins()
    return list(dict.fromkeys(steps[1].operation for steps in joins))


def _partners(repertoire: Repertoire, entry: Entry) -> list[Entry]:
    """Entries of other relations, for which the same news is likeliest."""
    own = {fact.relation for fact in entry.facts}
    first = entry.facts[0]
    is_rating = repertoire.relation(first.relation).kind == "rating"
    relations = (relation for relation in repertoire.ontology if relation.name not in own)
    found: list[Entry] = []
    for relation in relations:
        value = Slot(1)
        need = Need(0, relation.name, value)
        if relation.kind == "rating":
            rating = (
                first.value if is_rating and isinstance(first.value, int) else relation.scale[1]
            )
            need = need._replace(value=rating)
        found += repertoire.signatures(relation.name).get((INFORM, (need,)), [])[:1]
        if len(found) == _PARTNERS:
            break
    return found


def _samples(entry: Entry, count: int) -> list[Value]:
    known = [*entry.samples, *[""] * count][:count]
    return [sample or _UNNAMED for sample in known]


class _Pair:
    """Two entries about one entity, with their sample values."""

    def __init__(self, repertoire: Repertoire, first: Entry, second: Entry) -> None:
        self._repertoire = repertoire
        names = (
            entry.samples[0] for entry in (first, second) if entry.samples and entry.samples[0]
        )
        self._values: list[Value] = [next(names, _UNNAMED)]
        tokens = [Token(SUBJECT, NAME, None, repertoire.language.shape(self._values[0]), 1)]
        self._inventory = Inventory(tokens, ())
        bindings = [self._bind(entry) for entry in (first, second)]
        self._inventory.same = tuple(range(len(tokens)))
        self._inventory.moves.append(Move(INFORM, first.domain, (0,), []))
        self._referrer = Referrer(self._inventory, repertoire, False)
        self._options = [
            [Option(wording, points, fillers, self._inventory) for wording in self._wordings(entry)]
            for entry, (points, fillers) in zip((first, second), bindings, strict=True)
        ]

    def _wordings(self, entry: Entry) -> Sequence[Wording]:
        slots = {0, *(fact.value.number for fact in entry.facts if isinstance(fact.value, Slot))}
        wordings = self._repertoire.derived(entry, False, self._repertoire.noun(entry.domain))
        return [wording for wording in wordings if slots.issuperset(wording.slots)]

    def _bind(self, entry: Entry) -> tuple[list[Point], Fillers]:
        inventory, points = self._inventory, []
        fillers: Fillers = {0: (0,)}
        for fact in entry.facts:
            relation = self._repertoire.relation(fact.relation)
            need = self._repertoire.need(fact)
            literal = None if isinstance(need.value, Slot) else need.value
            number = need.value.number if isinstance(need.value, Slot) else 0
            value = _samples(entry, number + 1)[number]
            slot, bit = len(self._values), len(inventory.units)
            point = Point(INFORM, entry.domain, (0,), relation.name, literal, (slot,), (1 << bit,))
            point.stance, point.is_rating = stance(relation, literal), relation.kind == "rating"
            point.position = bit
            self._values.append(value)
            shape = self._repertoire.language.shape(value)
            inventory.tokens.append(Token(VALUE, relation.name, literal, shape, 1))
            inventory.units.append([bit])
            points.append(point)
            if number:
                fillers[number] = point
        return points, fillers

    def joins(self) -> Iterator[tuple[Step, Step]]:
        roles = self._repertoire.book.roles
        for firsts, seconds in (self._options, self._options[::-1]):
            for first in firsts:
                opening = Step("period", first, "", 0, self._mention(Frontier(), first))
                frontier = Frontier().advanced(opening, 0, 0)
                for second in seconds:
                    contrast = contrasts(frontier, first, second)
                    for _, name, rule in rules_for(second.wording, roles):
                        verdict = rule(frontier, first, second, contrast)
                        if verdict is None or (verdict[0] and verdict[0] not in roles):
                            continue
                        if name == "adjective" or not second_noun(frontier, second):
                            mention = self._mention(frontier, second) if name == "conjoin" else ""
                            yield opening, Step(name, second, verdict[0], 0, mention)

    def _mention(self, frontier: Frontier, option: Option) -> str:
        mentions = self._referrer.mentions(frontier, option, frontier.step is not None)
        return max(mentions, key=lambda m: sum(DEFAULT_WEIGHTS.get(n, 0) for n in (m[0], *m[1])))[0]

    def text(self, steps: tuple[Step, Step]) -> str:
        frontier = Frontier().advanced(steps[0], 0, 0).advanced(steps[1], 0, 0)
        plan = Plan(frontier, self._inventory, self._repertoire, lambda _: {})
        return plan.draft.text(self._values)
