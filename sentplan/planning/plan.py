"""A finished plan: its trees, its draft, and the check that it says every fact once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property

from sentplan.errors import PlanningError
from sentplan.meaning import Fact, Value
from sentplan.planning.assembly import Assembler
from sentplan.planning.frontier import Frontier, Step
from sentplan.planning.outline import Clause, Part, outlined
from sentplan.planning.points import Inventory, Point
from sentplan.planning.ranking import Scorer
from sentplan.planning.repertoire import Repertoire
from sentplan.planning.trees import nodes
from sentplan.planning.utterance import PlanNode
from sentplan.realization import Draft
from sentplan.tree import Node

_CONTRASTING = frozenset({"but", "while", "although", "however"})


class Plan:
    """One way to say a shape. A scorer sees its `features`, `trees` and `draft`."""

    def __init__(
        self,
        frontier: Frontier,
        inventory: Inventory,
        repertoire: Repertoire,
        step_features: Callable[[Frontier], dict[str, float]],
        scorer: Scorer | None = None,
    ) -> None:
        self.frontier = frontier
        self.steps = frontier.steps()
        self.search_score = frontier.score
        self._scorer = scorer
        self.inventory = inventory
        self._repertoire = repertoire
        self._step_features = step_features

    @cached_property
    def ranker_score(self) -> float:
        return 0.0 if self._scorer is None else self._scorer.score(self)

    @property
    def score(self) -> float:
        return self.search_score + self.ranker_score

    @cached_property
    def outline(self) -> list[list[Clause]]:
        return outlined(self.steps)

    @cached_property
    def trees(self) -> tuple[Node, ...]:
        assembler = Assembler(self.inventory, self._repertoire)
        return tuple([assembler.sentence(clauses) for clauses in self.outline])

    @cached_property
    def features(self) -> Mapping[str, float]:
        """The features of its steps, whose weighted sum guided the search."""
        return self._step_features(self.frontier)

    @cached_property
    def draft(self) -> Draft:
        """The realizer's output, once it is shown to express each fact exactly once."""
        shapes = [token.shape for token in self.inventory.tokens]
        draft = self._repertoire.language.draft(self.trees, shapes)
        self._check(draft)
        return draft

    def _check(self, draft: Draft) -> None:
        missing = ((1 << len(self.inventory.units)) - 1) & ~draft.says
        if missing:
            raise self._broken(missing, "lost")
        gaps = Counter([piece.slot for piece in draft.pieces if piece.slot is not None])
        marks = Counter([node.says for tree in self.trees for node in nodes(tree) if node.says])
        for step in self.steps:
            option = step.option
            for number, filler in option.fillers.items():
                if isinstance(filler, Point) and filler.bits:
                    times = option.wording.slots.count(number)
                    for slot, bit in zip(filler.slots, filler.bits, strict=True):
                        if gaps[slot] != times:
                            raise self._broken(bit, "lost" if gaps[slot] < times else "repeated")
            # Its words can be shared with other facts, but there can be no more of them.
            for point in option.points:
                if marks[point.says] > len(option.wording.marks) + len(option.subject):
                    raise self._broken(point.says, "repeated")

    def _broken(self, bits: int, how: str) -> PlanningError:
        culprits = (step for step in self.steps if any(p.says & bits for p in step.option.points))
        step = next(culprits, self.steps[0])
        return PlanningError(
            f"The text would have {how} the fact {step.option.last.relation!r}, in the wording "
            f"{step.option.wording.name!r}. Check that entry's tree and its fact marks."
        )

    def contrasted(self) -> set[int]:
        steps = self.steps
        pairs = ((steps[n - 1], step) for n, step in enumerate(steps) if step.cue in _CONTRASTING)
        return {fact for pair in pairs for step in pair for fact in self._facts_of(step)}

    def _facts_of(self, step: Step) -> list[int]:
        says = step.option.first.says
        for entity in step.option.subject if step.mention == "name" else ():
            says |= self.inventory.name_bits.get(entity, 0)
        for point in step.option.points:
            says |= point.says
        facts: list[int] = []
        while says:
            facts += self.inventory.units[(says & -says).bit_length() - 1]
            says &= says - 1
        return list(dict.fromkeys(facts))

    def tree(self, facts: Sequence[Fact]) -> PlanNode:
        def leaf(step: Step) -> PlanNode:
            wording = step.option.wording
            name = wording.entry.text if wording.entry else f"{wording.role} frame"
            entry = PlanNode(name, (), tuple([facts[number] for number in self._facts_of(step)]))
            return PlanNode(wording.derivation, (entry,)) if wording.derivation else entry

        def of_part(part: Part) -> PlanNode:
            node = leaf(part.step)
            for step in part.joined:
                node = PlanNode(_label(step), (node, leaf(step)))
            for modifier in (modifier for noun in part.nouns for modifier in noun):
                below = of_part(modifier) if isinstance(modifier, Part) else of_clause(modifier)
                node = PlanNode(_label(modifier.step), (node, below))
            if part.tail is not None:
                node = PlanNode(_label(part.tail.step), (node, of_clause(part.tail)))
            return node

        def of_clause(clause: Clause) -> PlanNode:
            first, *others = (
                ([clause.aside[1]] if clause.aside else []) + clause.parts + clause.trailing
            )
            node = of_part(first)
            for part in others:
                node = PlanNode(_label(part.step), (node, of_part(part)))
            return node

        def of_sentence(clauses: list[Clause]) -> PlanNode:
            node = of_clause(clauses[0])
            for clause in clauses[1:]:
                node = PlanNode(_label(clause.step), (node, of_clause(clause)))
            return PlanNode(_label(clauses[0].step).replace("period", "sentence"), (node,))

        return PlanNode("text", tuple(map(of_sentence, self.outline)))

    def explanation(self, facts: Sequence[Fact], values: Sequence[Value]) -> Iterator[str]:
        yield "entries:"
        for step in self.steps:
            said = ", ".join(f"{facts[n].relation}={facts[n].value}" for n in self._facts_of(step))
            wording = step.option.wording
            origin = f" ({wording.entry.origin})" if wording.entry else ""
            yield f"  {wording.name}{origin}" + (f": {said}" if said else "")
        yield "operations:"
        yield from (f"  {line}" for line in str(self.tree(facts)).splitlines()[1:])
        mentions = ", ".join(step.mention for step in self.steps if step.mention)
        yield f"reference: {mentions or 'none'}"
        yield from self._repertoire.language.guesses(self.draft, values)
        parts = f"search {self.search_score:.2f}, ranker {self.ranker_score:.2f}"
        yield f"score: {self.score:.2f} ({parts})"


def _label(step: Step) -> str:
    return f"{step.operation}: {step.cue}" if step.cue else step.operation
