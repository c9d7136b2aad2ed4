"""The features of a step, and how many words it leaves its sentence with."""

from __future__ import annotations

from collections.abc import Mapping

from sentplan.planning.frontier import (
    LIST_OPERATIONS,
    OPENERS,
    RELATIVE,
    Frontier,
    Step,
    is_compared,
    is_host,
)
from sentplan.planning.operations import second_noun
from sentplan.planning.options import Option
from sentplan.planning.points import Inventory
from sentplan.planning.reference import NAMING

# Sentences pay for each fact and each word past these.
_EASY_LOAD, _EASY_LENGTH = 4, 26
# The most words that an operation adds to its wording, and that a cue or a mention takes.
_ADDED_WORDS = {
    **dict.fromkeys(("share_subject", "conjoin", "relative", "subject_relative"), 1),
    **dict.fromkeys(("object_relative", "object_whose", "oblique_relative", "venue_relative"), 2),
    **dict.fromkeys(("adjective", "preposition", "head"), -1),
}
_CUE_WORDS, _MENTION_WORDS = 4, 2
_ABSORBING = LIST_OPERATIONS | {"stack", "adjective", "head"}


class Weigher:
    def __init__(self, inventory: Inventory, max_words: int, worn: Mapping[str, float]) -> None:
        self._inventory = inventory
        self._max_words = max_words
        self._worn = worn

    def features(self, plan: Frontier) -> dict[str, float]:
        """What a plan's score is the weighted sum of."""
        counts: dict[str, float] = {}
        while plan.previous is not None and plan.step is not None:
            step, before = plan.step, plan.previous
            pairs = [*self.of_option(step.option, True).items()]
            pairs += [(name, 1.0) for name in self.of_step(before, step, True)]
            pairs += self.of_size(before, step, plan.length)
            for name, count in pairs:
                counts[name] = counts.get(name, 0.0) + count
            plan = before
        return {name: count for name, count in counts.items() if count}

    def of_option(self, option: Option, is_detailed: bool) -> Mapping[str, float]:
        wording = option.wording
        features = wording.traits
        if wording.key in self._worn:
            features = {**features, "worn": self._worn[wording.key]}
        if is_detailed and wording.entry is not None:
            features = {**features, f"entry:{wording.entry.id}": 1.0}
        return features

    def of_step(self, frontier: Frontier, step: Step, is_detailed: bool) -> list[str]:
        operation, option, cue, variant, mention, faults = step
        is_relative = operation == "relative" or (
            operation == "share_subject" and frontier.noun == RELATIVE
        )
        if (
            is_relative
            and option.wording.is_host
            and (option.wording.is_generic or is_host(option))
        ):
            faults += ("noun_in_noun",)  # "a restaurant that is a cheap restaurant"
        names = [f"op:{operation}", *faults]
        if cue:
            names += [f"cue:{cue}"] + ["variant"] * variant
        if mention:
            names.append(mention)
            if mention == frontier.opening_mention and operation == "period":
                names.append(f"again:{mention}")
        if frontier.step is not None:
            names += _repetitions(frontier, frontier.step.option, step)
        if is_detailed:
            relation = option.first.relation
            names.append(f"op:{operation}:{relation}")
            if frontier.step is None:
                names.append(f"first:{relation}")
            else:
                pair = f"{frontier.step.option.last.relation} {relation}"
                names += [f"next:{pair}", f"break:{pair}"][: 1 + (operation == "period")]
        return names

    def of_size(self, frontier: Frontier, step: Step, length: int) -> list[tuple[str, float]]:
        if step.operation == "period":
            load = before = 0
        else:
            load, before = frontier.load, frontier.length
        features: list[tuple[str, float]] = []
        size = step.option.size
        if load + size > _EASY_LOAD:
            extra = min(size, load + size - _EASY_LOAD)
            features.append(("load", extra * (load + size - _EASY_LOAD) / 2))
        if length > _EASY_LENGTH:
            features.append(("long", length - max(before, _EASY_LENGTH)))
        if length > self._max_words:
            features.append(("too_long", 1 + (length - self._max_words) / 100))
        return features

    def length(self, frontier: Frontier, step: Step) -> int:
        """At least as many words as the sentence has after this step."""
        operation, option, cue, variant, mention, _ = step
        length = option.length + _ADDED_WORDS.get(operation, 0)
        if operation not in OPENERS:
            return frontier.length + length + (_MENTION_WORDS + 1 if cue == "another" else 0)
        if mention in NAMING:
            length += self._inventory.words_in(option.subject) + (mention == "venue")
        elif mention:
            length += _MENTION_WORDS
        if operation == "period":
            return length + (_CUE_WORDS if variant or cue in ("reason", "summary") else bool(cue))
        return frontier.length + length


def _repetitions(frontier: Frontier, last: Option, step: Step) -> list[str]:
    operation, option = step.operation, step.option
    wording = option.wording
    if option.first.relation == last.last.relation and not last.first.is_frame:
        # Two values of one attribute read best in the same words.
        is_alike = (wording.verb, wording.is_nominal) == (
            last.wording.verb,
            last.wording.is_nominal,
        )
        return [] if is_alike else ["unparallel"]
    if operation == "adjective":
        return ["noun_dropped"] * wording.is_generic
    if operation in _ABSORBING:
        if operation != "merge":
            return []
        return ["repeated_word"] * len(wording.lemmas & frontier.lemmas - {wording.verb})
    names = []
    if wording.is_generic:
        if second_noun(frontier, option):
            names.append("second_noun")
        elif option.subject == last.subject and not last.first.is_frame:
            names.append("late_noun")
    if operation != "period":
        names += ["repeated_word"] * len(wording.lemmas & frontier.lemmas)
        names += ["echoed_word"] * len(wording.lemmas & frontier.earlier_lemmas)
    elif last.first.is_frame and last.first.relation == option.first.relation:
        # "Orso has the best food. It has superb food."
        is_echo = (
            wording.is_predicate if option.first.is_rating else wording.verb == last.wording.verb
        )
        names += ["restated"] * (is_echo and option.first.literal is not None)
    elif step.cue != "also" and (option.subject == last.subject or not is_compared(option)):
        names += ["echoed_word"] * len(wording.lemmas & frontier.lemmas)
    return names
