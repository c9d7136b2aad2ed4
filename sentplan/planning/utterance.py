"""What `say` returns: a text, the spans of its facts, and the plan behind it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from sentplan.display import html_of
from sentplan.meaning import Fact, Meaning, Value
from sentplan.meaning.reading import MeaningLike, read_meaning

if TYPE_CHECKING:
    from sentplan.planning.plan import Plan
    from sentplan.planning.recipe import Recipe
    from sentplan.realization import Draft
    from sentplan.tree import Node


class Span(NamedTuple):
    """`text[start:end]` expresses the fact."""

    fact: Fact
    start: int
    end: int


class PlanNode(NamedTuple):
    """A node of the sentence plan: a sentence, an operation, or an entry with its facts."""

    label: str
    children: tuple[PlanNode, ...] = ()
    facts: tuple[Fact, ...] = ()

    def __str__(self) -> str:
        lines = [self.label]
        for child in self.children:
            lines += [f"  {line}" for line in str(child).splitlines()]
        return "\n".join(lines)


class Utterance:
    """A text with the spans of its facts. Other backends than the grammar make one directly."""

    text: str
    backend = "grammar"
    notes: tuple[str, ...] = ()
    values: Sequence[Value] = ()
    """The value in each slot of the draft."""
    _recipe: Recipe | None = None
    _given: MeaningLike

    def __init__(
        self,
        text: str,
        spans: Sequence[Span],
        meaning: Meaning,
        backend: str = "grammar",
        notes: Sequence[str] = (),
    ) -> None:
        self.text, self.backend, self.notes, self._given = text, backend, tuple(notes), meaning
        self.spans = tuple(spans)

    @staticmethod
    def planned(recipe: Recipe, values: Sequence[Value], given: MeaningLike) -> Utterance:
        """All but the text is worked out when it is first asked for."""
        said = Utterance.__new__(Utterance)
        said.text = recipe.draft.text(values)
        said._recipe, said.values, said._given = recipe, values, given
        return said

    @cached_property
    def meaning(self) -> Meaning:
        """The meaning as it was given, with each rating as a number."""
        meaning = read_meaning(self._given)
        return meaning if self._recipe is None else self._recipe.with_ratings(meaning)

    @cached_property
    def spans(self) -> tuple[Span, ...]:
        """In the order of the text. Every fact has one or more."""
        assert self._recipe is not None
        facts = self.meaning.facts
        return tuple(
            [Span(facts[n], start, end) for n, start, end in self._recipe.spans(self.values)]
        )

    @property
    def contrasted(self) -> tuple[Span, ...]:
        """The spans that stand on either side of a but, while, although or however."""
        if self._recipe is None:
            return ()
        numbers = frozenset(self._recipe.contrasted)
        found = zip(self.spans, self._recipe.spans(self.values), strict=True)
        return tuple([span for span, (number, _, _) in found if number in numbers])

    @property
    def plan(self) -> PlanNode | None:
        return None if self._plan is None else self._plan.tree(self.meaning.facts)

    @property
    def draft(self) -> Draft | None:
        """The text with its slots open. `draft.text(values)` is the text."""
        return None if self._recipe is None else self._recipe.draft

    @property
    def trees(self) -> tuple[Node, ...]:
        """The deep tree of each sentence."""
        return () if self._plan is None else self._plan.trees

    @property
    def features(self) -> Mapping[str, float]:
        """What the search and the ranker scored."""
        return {} if self._plan is None else self._plan.features

    @property
    def score(self) -> float:
        return 0.0 if self._plan is None else self._plan.score

    @cached_property
    def _plan(self) -> Plan | None:
        return None if self._recipe is None else self._recipe.replan()

    def explain(self) -> str:
        """The entries used, the operations applied and the scores."""
        lines = [self.text, f"backend: {self.backend}"]
        if self._plan is not None:
            lines += self._plan.explanation(self.meaning.facts, self.values)
        return "\n".join([*lines, *self.notes])

    def noting(self, line: str) -> Utterance:
        """The same utterance with one more line in its explanation."""
        copy = Utterance.__new__(Utterance)
        copy.__dict__.update(self.__dict__, notes=(*self.notes, line))
        return copy

    def __reduce__(self) -> tuple[object, ...]:
        # A plan holds on to its whole lexicon, so only the result travels.
        return Utterance, (self.text, self.spans, self.meaning, self.backend, self.notes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Utterance) and (self.text, self.spans) == (other.text, other.spans)

    def __hash__(self) -> int:
        return hash(self.text)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Utterance {self.text!r}>"

    def _repr_html_(self) -> str:
        return html_of(self)
