"""What the cache keeps of a plan: enough for a text and its spans, at a fraction of the size."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from sentplan.meaning import Meaning, Value
from sentplan.planning.fields import as_number
from sentplan.planning.plan import Plan
from sentplan.planning.points import Subject
from sentplan.planning.reference import NAMING


class Recipe:
    __slots__ = (
        "_ratings",
        "_units",
        "contrasted",
        "draft",
        "gives_name",
        "replan",
        "topic",
        "wordings",
    )

    def __init__(self, plan: Plan, replan: Callable[[], Plan]) -> None:
        self.draft = plan.draft
        self.replan = replan
        """Gives the whole plan again, for whoever asks how the text came about."""
        self.contrasted = tuple(plan.contrasted())
        self._units = tuple(map(tuple, plan.inventory.units))
        self._ratings = frozenset(plan.inventory.ratings)
        self.wordings = tuple([step.option.wording.key for step in plan.steps])
        self.gives_name = any(step.mention in NAMING for step in plan.steps)
        self.topic = _topic_after(plan)
        """Whom a pronoun would mean next. None if the text leaves that as it was."""

    @classmethod
    def keeping(cls, plan: Plan) -> Recipe:
        """For a plan that is not cached, and so can stay whole."""
        return cls(plan, lambda: plan)

    def spans(self, values: Sequence[Value]) -> list[tuple[int, int, int]]:
        """(fact, start, end), with facts by their numbers."""
        units, spans = self._units, self.draft.spans(values)
        return list(dict.fromkeys((n, start, end) for bit, start, end in spans for n in units[bit]))

    def with_ratings(self, meaning: Meaning) -> Meaning:
        """The meaning with each rating that was typed as text as the number that it is."""
        number, acts = 0, []
        for act in meaning.acts:
            facts = list(act.facts)
            for index, fact in enumerate(facts):
                if number + index in self._ratings and isinstance(fact.value, str):
                    rating = as_number(fact.value)
                    facts[index] = fact._replace(value=fact.value if rating is None else rating)
            number += len(facts)
            acts.append(act._replace(facts=tuple(facts)))
        return meaning._replace(acts=tuple(acts))


def _topic_after(plan: Plan) -> Subject | None:
    if not any(step.mention or step.option.wording.has_thing for step in plan.steps):
        return None  # A courtesy or a question.
    end = plan.frontier
    named = {entity for step in plan.steps for entity in step.option.subject if entity >= 0}
    return end.topic if end.topic and named == set(end.topic) and not end.rivals else ()
