"""A beam search over sentence plans. Its work is bounded for each point, so linear in all."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from sentplan.errors import PlanningError
from sentplan.planning.frontier import BARE, LIST_OPERATIONS, OPENERS, Frontier, Step
from sentplan.planning.operations import Rule, contrasts, rules_for, second_noun
from sentplan.planning.options import Chooser, Option
from sentplan.planning.points import Inventory, Point
from sentplan.planning.reference import NAMING, Referrer
from sentplan.planning.repertoire import INFORM, Repertoire
from sentplan.planning.style import Style, Weights

if TYPE_CHECKING:
    from random import Random

MAX_WORDS = 35

# Sentences pay for each fact and each word past these.
_EASY_LOAD, _EASY_LENGTH = 4, 26
# The most words that an operation adds to its wording, and that a cue or a mention takes.
_ADDED_WORDS = {"share_subject": 1, "relative": 1, "conjoin": 1, "adjective": -1, "preposition": -1}
_CUE_WORDS, _MENTION_WORDS = 4, 2
_ABSORBING = LIST_OPERATIONS | {"stack", "adjective", "head"}
_LINKS = frozenset({"justify", "concession", "contrast"})

Entry = tuple[float, Frontier, Step, int]
"""A step that might be taken, with the score and the sentence's length after it."""


class Setting(NamedTuple):
    """All besides the meaning that decides a search."""

    style: Style
    max_words: int = MAX_WORDS
    is_exhaustive: bool = False
    """Keep plans that differ only in small ways, as a list of alternatives wants."""
    noise: Random | None = None
    temperature: float = 0.0
    worn: Mapping[str, float] = {}
    """How freshly each wording was used in a conversation, from 0 to 1."""


class Search:
    def __init__(
        self,
        agenda: list[Point],
        inventory: Inventory,
        repertoire: Repertoire,
        chooser: Chooser,
        referrer: Referrer,
        setting: Setting,
    ) -> None:
        self._agenda = agenda
        self._inventory = inventory
        self._book = repertoire.book
        self._roles = repertoire.book.roles
        self._chooser = chooser
        self._referrer = referrer
        self._setting = setting
        self._style = setting.style
        self._weights = self._shaken(setting.style.weights)
        self._varies = setting.is_exhaustive or setting.noise is not None
        self._options: dict[int, list[tuple[Option, list[tuple[str, Rule]]]]] = {}

    def plans(self, start: Frontier) -> list[Frontier]:
        """The finished plans, best first."""
        size = len(self._agenda)
        pending: list[list[Entry]] = [[] for _ in range(size + 1)]
        beam = [start]
        for said in range(size):
            for frontier in beam:
                for entry in self._expansions(frontier):
                    pending[said + entry[2].option.size].append(entry)
            beam = self._survivors(pending[said + 1], said + 1 == size)
            pending[said + 1] = []
        if not beam:
            raise PlanningError(
                "The grammar cannot fit these facts into the sentence of their act. "
                "Give the lexicon wordings whose subject is the entity."
            )
        return beam

    def features(self, plan: Frontier) -> dict[str, float]:
        """What a plan's score is the weighted sum of."""
        counts: dict[str, float] = {}
        while plan.previous is not None and plan.step is not None:
            step, before = plan.step, plan.previous
            pairs = [*self._option_features(step.option).items()]
            pairs += [(name, 1.0) for name in self._step_features(before, step, True)]
            pairs += self._size_features(before, step, plan.length)
            for name, count in pairs:
                counts[name] = counts.get(name, 0.0) + count
            plan = before
        return {name: count for name, count in counts.items() if count}

    def _survivors(self, entries: list[Entry], is_last: bool) -> list[Frontier]:
        entries.sort(key=itemgetter(0), reverse=True)
        keeps_all = self._setting.is_exhaustive
        found: list[Frontier] = []
        seen = set()
        for score, frontier, step, length in entries:
            # Of plans that would go on alike, only the best can win.
            wording = step.option.wording
            load = frontier.load if step.operation != "period" else 0
            outlook = (step.option.covers, step.operation, wording.verb, wording.is_host, load)
            if keeps_all or outlook not in seen:
                seen.add(outlook)
                found.append(frontier.advanced(step, score, length))
                if len(found) == (self._style.finalists if is_last else self._style.beam):
                    break
        return found

    def _expansions(self, frontier: Frontier) -> Iterator[Entry]:
        weigh, is_detailed = self._weights.__getitem__, self._style.is_detailed
        for point in self._next_points(frontier):
            for option, rules in self._options_for(point):
                if option.covers & frontier.covered:
                    continue
                base = frontier.score + option.score
                for step in self._steps(frontier, point, option, rules):
                    length = self._length(frontier, step)
                    score = base + sum(map(weigh, self._step_features(frontier, step, is_detailed)))
                    for name, count in self._size_features(frontier, step, length):
                        score += weigh(name) * count
                    yield score, frontier, step, length

    def _next_points(self, frontier: Frontier) -> list[Point]:
        first = self._agenda[frontier.position]
        leeway = self._style.leeway
        if leeway == 1 or first.is_frame or first.is_description or first.cue not in ("", "break"):
            return [first]
        following = self._agenda[frontier.position : frontier.position + 2 * leeway]
        return [
            point
            for point in following
            if (point.group, point.subject) == (first.group, first.subject)
            and not frontier.covered >> point.position & 1
        ][:leeway]

    def _steps(
        self, frontier: Frontier, point: Point, option: Option, rules: list[tuple[str, Rule]]
    ) -> Iterator[Step]:
        last = frontier.step.option if frontier.step else None
        cue = (
            self._agenda[frontier.position].cue
            if (last and last.first.group != point.group) or point.cue
            else ""
        )
        contrast = last is not None and (cue == "contrast" or contrasts(frontier, last, option))
        common: tuple[str, ...] = ("skip",) if point.position != frontier.position else ()
        if not point.is_description:
            for word, faults in self._openers(frontier, last, option, cue, contrast):
                yield from self._mentioning(frontier, "period", option, word, faults + common)
        if last is None or cue == "break" or option.first.is_frame:
            return
        if cue == "alternative":
            frontier = _with_fresh_noun(frontier)
        elif frontier.describing != point.is_description:
            return
        if frontier.turned and option.stance != frontier.stance and last.first.group == point.group:
            common += ("after_turn",) * (not frontier.subordinate or bool(option.stance))
        for name, rule in rules:
            if (verdict := rule(frontier, last, option, contrast)) is None:
                continue
            word, faults = verdict
            if word and word not in self._roles:
                continue
            if cue in _LINKS or cue == "support":
                if word not in ("but", "while", "because", "although") or (word == "but") != (
                    cue == "contrast"
                ):
                    continue
            elif contrast and not word:
                faults += ("hidden_contrast",)
            if name == "conjoin":
                yield from self._mentioning(frontier, name, option, word, faults + common)
            else:
                yield Step(
                    name, option, "or" if cue == "alternative" else word, 0, "", faults + common
                )

    def _openers(
        self, frontier: Frontier, last: Option | None, option: Option, cue: str, contrast: bool
    ) -> list[tuple[str, tuple[str, ...]]]:
        """The cue words with which a new sentence could start."""
        wording = option.wording
        if last is None or wording.act != INFORM:
            return [("", ())]
        if cue == "justify":
            return [("", ("unlinked",))]
        if (contrast or cue == "concession") and "however" in self._roles:
            if cue in _LINKS or not (frontier.turned or frontier.opener == "however"):
                return [("however", ())]
        is_more = (
            option.subject == last.subject
            and wording.is_predicate
            and option.stance == frontier.stance >= 0
            and (wording.verb == last.wording.verb or option.stance > 0)
            and last.wording.act == INFORM
        )
        if is_more and "also" in self._roles and frontier.opener != "also":
            if not (wording.negative or wording.is_nominal or wording.tree.pos != "VERB"):
                return [("", ()), ("also", ())]
        return [("", ())]

    def _mentioning(
        self, frontier: Frontier, operation: str, option: Option, cue: str, faults: tuple[str, ...]
    ) -> Iterator[Step]:
        mentions = self._referrer.mentions(frontier, option)
        if len(mentions) > 1 and not self._setting.is_exhaustive:
            mentions = [max(mentions, key=lambda mention: self._merit(frontier, *mention))]
        variants = len(self._book.variants(cue)) if cue and self._varies else 1
        for mention, own in mentions:
            for variant in range(variants):
                yield Step(operation, option, cue, variant, mention, faults + own)

    def _merit(self, frontier: Frontier, mention: str, faults: tuple[str, ...]) -> float:
        weights = self._weights
        again = weights[f"again:{mention}"] if mention == frontier.mention else 0.0
        return weights[mention] + again + sum(map(weights.__getitem__, faults))

    def _length(self, frontier: Frontier, step: Step) -> int:
        """At least as many words as the sentence has after this step."""
        option = step.option
        length = option.length + _ADDED_WORDS.get(step.operation, 0)
        if step.operation not in OPENERS:
            return frontier.length + length + (step.operation.endswith("relative"))
        if step.mention in NAMING:
            length += self._inventory.words_in(option.subject) + (step.mention == "venue")
        elif step.mention:
            length += _MENTION_WORDS
        if step.operation == "period":
            return length + (_CUE_WORDS if step.variant else bool(step.cue))
        return frontier.length + length

    def _step_features(self, frontier: Frontier, step: Step, is_detailed: bool) -> list[str]:
        operation, option, cue, variant, mention, faults = step
        names = [f"op:{operation}", *faults]
        if cue:
            names += [f"cue:{cue}"] + ["variant"] * variant
        if mention:
            names.append(mention)
            if mention == frontier.mention:
                names.append(f"again:{mention}")
        if operation not in _ABSORBING:
            lemmas = option.wording.lemmas
            if second_noun(frontier, option):
                names.append("second_noun")
            if operation == "period":
                names += ["echoed_word"] * len(lemmas & frontier.lemmas) * (cue != "also")
            else:
                names += ["repeated_word"] * len(lemmas & frontier.lemmas) * (cue != "while")
                names += ["echoed_word"] * len(lemmas & frontier.earlier_lemmas)
        elif operation == "merge" and frontier.step is not None:
            repeated = option.wording.lemmas & frontier.lemmas - {option.wording.verb}
            names += ["repeated_word"] * len(repeated)
        if is_detailed:
            relation = option.first.relation
            names.append(f"op:{operation}:{relation}")
            if frontier.step is None:
                names.append(f"first:{relation}")
            else:
                pair = f"{frontier.step.option.last.relation} {relation}"
                names += [f"next:{pair}", f"break:{pair}"][: 1 + (operation == "period")]
        return names

    def _size_features(
        self, frontier: Frontier, step: Step, length: int
    ) -> list[tuple[str, float]]:
        if step.operation == "period":
            load = before = 0
        else:
            load, before = frontier.load, frontier.length
        features = []
        if (extra := load + step.option.size - max(load, _EASY_LOAD)) > 0:
            features.append(("load", extra * (load + step.option.size - _EASY_LOAD) / 2))
        if length > _EASY_LENGTH:
            features.append(("long", length - max(before, _EASY_LENGTH)))
        if length > self._setting.max_words and (load or step.option.size > 1):
            features.append(("too_long", 1))
        return features

    def _options_for(self, point: Point) -> list[tuple[Option, list[tuple[str, Rule]]]]:
        if point.position not in self._options:
            options = self._chooser.options(point, self._agenda)
            weights, noise = self._weights, self._setting.noise
            for option in options:
                features = self._option_features(option).items()
                option.score = sum([weights[name] * count for name, count in features])
                if noise is not None:
                    option.score += noise.random() * self._setting.temperature
            options.sort(key=lambda option: -option.score)
            self._options[point.position] = [
                (option, rules_for(option.wording, self._roles)) for option in self._few(options)
            ]
        return self._options[point.position]

    def _few(self, options: list[Option]) -> list[Option]:
        """The best options of each size, less fillers that only a description could need."""
        best = options[0].score
        counts: dict[int, int] = {}
        kept = []
        for option in options:
            counts[option.size] = counts.get(option.size, 0) + 1
            is_filler = option.wording.traits.get("filler") and option.score < best - 2
            if is_filler and not (option.first.is_description or self._setting.is_exhaustive):
                if counts[option.size] > 1:
                    continue
            if counts[option.size] <= 2 * self._style.entries:
                kept.append(option)
        return kept

    def _option_features(self, option: Option) -> Mapping[str, float]:
        wording = option.wording
        features = wording.traits
        if wording.key in self._setting.worn:
            features = {**features, "worn": self._setting.worn[wording.key]}
        if self._style.is_detailed and wording.entry is not None:
            features = {**features, f"entry:{wording.entry.id}": 1.0}
        return features

    def _shaken(self, weights: Weights) -> Weights:
        """With a seed, each choice of style gets a small random push. Faults get none."""
        noise, temperature = self._setting.noise, self._setting.temperature
        if noise is None:
            return weights
        shaken = Weights(weights)
        for name in _CHOICES:
            shaken[name] += (noise.random() - 0.5) * temperature
        return shaken


def _with_fresh_noun(frontier: Frontier) -> Frontier:
    fresh = object.__new__(Frontier)
    fresh.__dict__.update(
        frontier.__dict__, noun=BARE, role="thing", run=1, adjectives=0, prepositions=()
    )
    return fresh


_CHOICES = (
    *(
        f"op:{name}"
        for name in ("period", "conjoin", "share_subject", "with", "relative", "gerund")
    ),
    *(f"op:{name}" for name in ("participle", "apposition", "subject_relative", "object_relative")),
    *("op:opening_participle", "op:trailing_with", "cue:also", "cue:but", "variant", "owner"),
    *("description", "possessive", "derived:possession", "generic_noun"),
)
