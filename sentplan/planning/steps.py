"""The steps by which a wording can follow the text so far, under the cue that ties it."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence

from sentplan.planning.frontier import Frontier, Step
from sentplan.planning.operations import Faults, Rule, contrasts
from sentplan.planning.options import Option
from sentplan.planning.phrasebook import Phrasebook
from sentplan.planning.reference import Mention, Referrer
from sentplan.planning.repertoire import INFORM
from sentplan.planning.style import Weights

Rules = Sequence[tuple[float, str, Rule]]
"""Operations with their weights, names and rules."""

# The cue words that can state a link inside a sentence.
_STATING = {
    "justify": ("because",),
    "support": ("because",),
    "concession": ("although",),
    "contrast": ("but", "while"),
    "caveat": (),
    "break": (),
}
_OPENED_BY_HOWEVER = frozenset({"concession", "contrast", "caveat"})
_LISTING = frozenset({"merge", "share_subject", "adjective"})


class Stepper:
    def __init__(
        self,
        book: Phrasebook,
        referrer: Referrer,
        weights: Weights,
        is_exhaustive: bool,
        varies: bool,
    ) -> None:
        self._book = book
        self._roles = book.roles
        self._referrer = referrer
        self._weights = weights
        self._is_exhaustive = is_exhaustive
        self._varies = varies
        self._mentions: dict[Hashable, list[Mention]] = {}

    def joining(
        self, frontier: Frontier, option: Option, tie: str, rules: Rules, least: float
    ) -> list[Step]:
        """The steps that add the wording to the open sentence and are worth at least `least`."""
        assert frontier.step is not None
        last = frontier.step.option
        steps: list[Step] = []
        if tie == "alternative":
            for _, name, rule in rules:
                steps += self._alternatives(frontier, last, option, name, rule)
            return steps
        contrast = tie == "contrast" or contrasts(frontier, last, option)
        common: Faults = ()
        if frontier.turned and last.first.group == option.first.group:
            is_weighty = option.stance or not frontier.subordinate
            common = ("after_turn",) if option.stance != frontier.stance and is_weighty else ()
        stating = _STATING.get(tie)
        if option.wording.has_turn and (frontier.turned or contrast or option.size > 1):
            return steps
        weigh = self._weights.__getitem__
        for weight, name, rule in rules:
            if weight < least:
                break
            if (verdict := rule(frontier, last, option, contrast)) is None:
                continue
            cue, faults = verdict
            if tie == "pairing" and name not in ("conjoin", "share_subject"):
                continue
            if (cue and cue not in self._roles) or (stating is not None and cue not in stating):
                continue
            faults += (*common, "hidden_contrast") if contrast and not cue else common
            if faults and weight + sum(map(weigh, faults)) + weigh(f"cue:{cue}") < least:
                continue
            if name == "conjoin":
                steps += self._mentioning(frontier, name, option, cue, faults)
            else:
                steps.append(Step(name, option, cue, 0, "", faults))
        return steps

    def opening(self, frontier: Frontier, option: Option, tie: str) -> list[Step]:
        """The steps that start a sentence with the wording."""
        steps: list[Step] = []
        for cue, faults in self._openers(frontier, option, tie):
            steps += self._mentioning(frontier, "period", option, cue, faults)
        return steps

    def _alternatives(
        self, frontier: Frontier, last: Option, option: Option, name: str, rule: Rule
    ) -> Iterator[Step]:
        """Another value that may hold instead: "cheap or expensive", "or an expensive one"."""
        if "or" not in self._roles:
            return
        if name == "regardless":
            yield Step(name, option, "or")
            return
        is_listable = name in _LISTING and (name == "adjective") == (frontier.role == "adjective")
        is_listable = is_listable and not (last.wording.negated or option.wording.negated)
        if is_listable and (verdict := rule(frontier, last, option, False)):
            yield Step(name, option, "or", 0, "", verdict[1])
        can_open = frontier.describing and name not in (
            "merge",
            "shared_modifier",
            "stack",
            "conjoin",
        )
        if can_open and (verdict := rule(frontier.with_fresh_noun(), last, option, False)):
            yield Step(name, option, "another", 0, "", verdict[1])

    def _openers(self, frontier: Frontier, option: Option, tie: str) -> list[tuple[str, Faults]]:
        wording = option.wording
        if tie == "summary" and "summary" in self._roles:
            return [("summary", ())]
        if frontier.step is None or wording.act != INFORM:
            return [("", ())]
        last = frontier.step.option
        is_pair = option.subject != last.subject and option.first.relation == last.last.relation
        if is_pair and tie in ("", "series") and not (frontier.turned or last.first.is_frame):
            is_contrast = "however" in self._roles and contrasts(frontier, last, option)
            return [("however" if is_contrast else "", ("unpaired",))]
        if tie == "justify" and "reason" in self._roles:
            return [("reason", ())]
        if tie in ("justify", "alternative"):
            return [("", ("unlinked",))]
        if option.first.is_nucleus and tie not in _OPENED_BY_HOWEVER:
            return [("", ())]  # Its sentence is to turn on the link, and on nothing else.
        if "however" in self._roles and not (tie == "break" and option.subject != last.subject):
            is_plain = not (frontier.turned or wording.has_turn)
            if tie in _OPENED_BY_HOWEVER or (is_plain and contrasts(frontier, last, option)):
                return [("however", ())]
        if "also" in self._roles and frontier.opener != "also" and _adds_to(last, option):
            return [("", ()), ("also", ())]
        return [("", ())]

    def _mentioning(
        self, frontier: Frontier, operation: str, option: Option, cue: str, faults: Faults
    ) -> list[Step]:
        key = (frontier, operation, option.subject, option.wording.reference_key)
        if key not in self._mentions:
            mentions = self._referrer.mentions(frontier, option, operation == "conjoin")
            if len(mentions) > 1 and not self._is_exhaustive:
                again = frontier.opening_mention if operation == "period" else ""
                mentions = [max(mentions, key=lambda mention: self._merit(mention, again))]
            self._mentions[key] = mentions
        variants = len(self._book.variants(cue)) if cue and self._varies else 1
        return [
            Step(operation, option, cue, variant, mention, faults + own)
            for mention, own in self._mentions[key]
            for variant in range(variants)
        ]

    def _merit(self, mention: Mention, again: str) -> float:
        weights, (kind, faults) = self._weights, mention
        merit = weights[kind] + (weights[f"again:{kind}"] if kind == again else 0.0)
        return merit + sum(map(weights.__getitem__, faults)) if faults else merit


def _adds_to(last: Option, option: Option) -> bool:
    """Whether "also" fits: more of the same verb, or more praise, for the same entity."""
    old, new = last.wording, option.wording
    if option.subject != last.subject or old.act != INFORM or old.negative or new.negative:
        return False
    if not new.is_predicate or new.is_nominal or new.tree.pos != "VERB":
        return False
    if option.stance > 0 and last.stance > 0 and last.last.is_rating:
        return True
    is_alike = option.stance == last.stance and (option.stance < 0 or not option.first.is_rating)
    return is_alike and new.verb == old.verb and new.focus.rel == "obj" if new.tree.right else False
