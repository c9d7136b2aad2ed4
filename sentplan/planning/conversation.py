"""A speaker with a memory of what it has mentioned, and in which words."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable
from typing import TYPE_CHECKING

from sentplan.meaning import Term
from sentplan.meaning.reading import MeaningLike, read_meaning
from sentplan.planning.content import Content
from sentplan.planning.planner import NO_CONTEXT, Context
from sentplan.planning.recipe import Recipe
from sentplan.planning.tokens import MORE_SUBJECTS, SUBJECT
from sentplan.planning.utterance import Utterance

if TYPE_CHECKING:
    from sentplan.planning.generator import Generator

REMEMBERED_TURNS = 4


class Conversation:
    """One dialogue. Its generator is shared, but it serves one caller at a time."""

    def __init__(self, generator: Generator) -> None:
        self._generator = generator
        self._topic: tuple[Hashable, ...] = ()
        """The entities that a pronoun could stand for at the start of the next turn."""
        self._pronoun_turns = 0
        self._entities: deque[frozenset[Hashable]] = deque(maxlen=REMEMBERED_TURNS)
        """What each of the last turns was about."""
        self._wordings: deque[tuple[str, ...]] = deque(maxlen=REMEMBERED_TURNS)

    def say(self, meaning: MeaningLike, *, seed: int | None = None) -> Utterance:
        read = read_meaning(meaning)
        content = self._generator.reader.read(read)
        recipe = self._generator.recipe(content, seed, self._context(content))
        said = Utterance.planned(recipe, content.values, read)
        self._remember(recipe, content)
        return said

    def _context(self, content: Content) -> Context:
        if not self._wordings:
            return NO_CONTEXT
        slots = _subjects(content)
        # A listener loses track after a while, so the name comes back.
        is_fresh = self._pronoun_turns < REMEMBERED_TURNS - 1
        topic = tuple([slots[entity] for entity in self._topic if entity in slots])
        worn = {
            key: (age + 1) / len(self._wordings)
            for age, turn in enumerate(self._wordings)
            for key in turn
        }
        is_kept = is_fresh and bool(topic) and len(topic) == len(self._topic)
        return Context(topic if is_kept else None, tuple(worn.items()))

    def _remember(self, recipe: Recipe, content: Content) -> None:
        self._wordings.append(recipe.wordings)
        if recipe.topic is not None:
            self._topic = tuple([content.identities[entity] for entity in recipe.topic])
            self._pronoun_turns = 0 if recipe.gives_name else self._pronoun_turns + 1
        # After "Orso is near Luna", a pronoun could mean Luna if the talk was of Luna before.
        values = {str(value) for value in content.values if isinstance(value, str | Term)}
        rivals = values.difference(self._topic)
        if any(not rivals.isdisjoint(entities) for entities in self._entities):
            self._topic = ()
        self._entities.append(frozenset(_subjects(content)))


def _subjects(content: Content) -> dict[Hashable, int]:
    """The first slot of each entity that the meaning is about."""
    tokens = (token for _, _, own in content.shape.acts for token in own)
    slots: dict[Hashable, int] = {}
    for slot, token in enumerate(tokens):
        if token.kind in (SUBJECT, MORE_SUBJECTS):
            slots.setdefault(content.identities[slot], slot)
    return slots
