"""Recommendations and comparisons: which facts to give, and which claims the data bears out."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from sentplan.errors import InputError, LimitError, MeaningError
from sentplan.meaning import Act, Fact, Meaning, Money, Percent, Quantity, Relation, Slot, Term
from sentplan.meaning.facts import NAME, Entity
from sentplan.meaning.reading import MAX_FACTS, read_meaning, read_value
from sentplan.planning import fields
from sentplan.planning.content import Claim, ContentReader
from sentplan.planning.repertoire import INFORM, Need, Repertoire

Advice = tuple[Meaning, dict[int, Claim]]

# More names than this make a tie that tells the user nothing.
_MOST_TIED = 3
_MIDDLING = Fraction(1, 2)
_GROUPINGS = ("entity", "attribute")


class Candidate(NamedTuple):
    name: str | Term
    facts: dict[str, Fact]
    """By the relation's own name."""


class Adviser:
    def __init__(
        self,
        records: Iterable[Mapping[str, Any]],
        weights: Mapping[str, float] | None,
        conciseness: float,
        repertoire: Repertoire,
        reader: ContentReader,
    ) -> None:
        if not isinstance(conciseness, int | float) or not 0 <= conciseness <= 1:
            raise InputError(f"conciseness cannot be {conciseness!r}. Give a number from 0 to 1.")
        self._conciseness = conciseness
        self._repertoire = repertoire
        self._reader = reader
        self._candidates = self._read(records)
        self._relations = list(dict.fromkeys(name for c in self._candidates for name in c.facts))
        self._given = self._checked(weights or {})
        self._merits = {name: self._merit(repertoire.relation(name)) for name in self._relations}

    def recommendation(self) -> Advice:
        totals = [self._utility(index) for index in range(len(self._candidates))]
        best = max(totals)
        winners = [index for index, total in enumerate(totals) if total == best]
        if len(winners) == 1:
            return self._for_winner(winners[0])
        shown = winners[:_MOST_TIED]
        names = tuple([self._candidates[index].name for index in shown])
        acts = [Act(INFORM, self._selected(index), self._candidates[index].name) for index in shown]
        # Without anything to judge by, or with nothing good, no entity deserves praise.
        weight = sum(self._weight(name) for name in self._relations if self._merits[name])
        is_judged = weight > 0 and best >= weight * _MIDDLING
        role = "tied_overall" if is_judged and self._are_comparable(shown) else "listing"
        claims = {0: Claim(role, names)} if role in self._repertoire.book.roles else {}
        return Meaning(tuple(acts)), claims

    def comparison(self, by: str | None) -> Advice:
        if by not in (None, *_GROUPINGS):
            raise InputError(f"Cannot compare by {by!r}. Choose 'entity' or 'attribute'.")
        if len(self._candidates) < 2:
            raise MeaningError("There is nothing to compare with. Give two records or more.")
        relations = self._kept(sorted(self._relations, key=self._importance, reverse=True))
        found = [claim for name in relations if (claim := self._claim(name)) is not None]
        # The weightiest rating, and the weightiest of the rest, such as the price.
        by_kind = {self._repertoire.relation(c.relation).kind == "rating": c for c in found[::-1]}
        claims = [claim for claim in found if claim in by_kind.values()]
        if by is None:
            by = "attribute" if len(relations) <= 3 and len(self._candidates) == 2 else "entity"
        if by == "entity" and len(relations) > 1:
            acts = [
                Act(INFORM, tuple([c.facts[name] for name in relations if name in c.facts]), c.name)
                for c in self._candidates
            ]
            return self._completed(acts, dict(enumerate(claims, 2 * len(self._candidates))))
        ordered = sorted(relations, key=lambda name: bool(self._merits[name]))
        if len(claims) > 1:
            # Next to "A is cheap, but B is expensive", a comparative would add nothing.
            claims = [c for c in claims if not self._repertoire.relation(c.relation).order]
        acts = [Act(INFORM, self._ranked(name)) for name in ordered]
        return self._completed(acts, {ordered.index(claim.relation): claim for claim in claims})

    def _completed(self, acts: list[Act], claims: dict[int, Claim]) -> Advice:
        """With each entity named, also one of which no chosen fact is known."""
        said = {fact.subject for act in acts for fact in act.facts}
        for name, facts in self._candidates:
            if name not in said:
                fact = next(iter(facts.values()), Fact(name, NAME, name))
                acts.append(Act(INFORM, (fact,), name))
        return Meaning(tuple(acts)), claims

    def _for_winner(self, index: int) -> Advice:
        name, facts = self._candidates[index].name, self._selected(index)
        reason = self._leading_claim(name)
        bare = Act("recommend", (), name)
        if reason is not None:
            return Meaning((bare, Act(INFORM, facts, name))), {1: reason}
        merits = (self._merits[self._repertoire.relation(fact.relation).name] for fact in facts)
        is_poor = (known := [m[index] for m in merits if index in m]) and max(known) <= _MIDDLING
        everyone = range(len(self._candidates))
        is_best = len(everyone) > 1 and self._are_comparable(everyone)
        if is_poor and is_best and "best_overall" in self._repertoire.book.roles:
            return Meaning((Act(INFORM, facts, name),)), {0: Claim("best_overall", name)}
        # What the user gave no weight is no reason.
        relation = self._repertoire.relation
        aside = tuple([f for f in facts if self._given.get(relation(f.relation).name) == 0])
        weighed = tuple([fact for fact in facts if fact not in aside])
        advice = bare._replace(facts=weighed or (Fact(name, NAME, name),))
        return Meaning((advice, Act(INFORM, aside, name)) if aside else (advice,)), {}

    def _are_comparable(self, indexes: Sequence[int]) -> bool:
        """Whether these entities were judged on the same relations, with no value made up."""
        for name, merits in self._merits.items():
            if not self._weight(name) or not (merits or self._repertoire.relation(name).better):
                continue
            # Values that could not be measured, as in two currencies, match only if equal.
            unmeasured = [self._candidates[n].facts.get(name) for n in indexes if n not in merits]
            values = {None if fact is None else fact.value for fact in unmeasured}
            if len(values) > 1 or 0 < len(unmeasured) < len(indexes):
                return False
        return True

    def _leading_claim(self, name: str | Term) -> Claim | None:
        """That the entity leads in what the user cares most about, where that is no rating."""
        relation = max(self._relations, key=self._weight)
        is_rated = self._repertoire.relation(relation).kind == "rating"
        if is_rated or len(self._candidates) < 2 or not self._weight(relation):
            return None
        own = next(c for c in self._candidates if c.name == name).facts.get(relation)
        known = self._repertoire.relation(relation)
        literal = own and fields.spelled(known, _value(own), self._repertoire.book.booleans)
        if isinstance(literal, str) and fields.stance(known, literal) > 0:
            return None  # "Because it is cheap" says it better.
        claim = self._claim(relation)
        return claim if claim is not None and claim.subject == name else None

    def _selected(self, index: int) -> tuple[Fact, ...]:
        """An entity's facts, its strongest points first, cut to the wanted length."""
        facts = self._candidates[index].facts

        def strength(name: str) -> tuple[Fraction, Fraction]:
            merit = self._merits[name].get(index)
            lead = Fraction(0) if merit is None else merit - Fraction(1, 2)
            return lead * self._weight(name), self._weight(name)

        return tuple(
            [facts[name] for name in self._kept(sorted(facts, key=strength, reverse=True))]
        )

    def _kept(self, relations: list[str]) -> list[str]:
        return relations[: max(1, math.ceil(len(relations) * (1 - self._conciseness)))]

    def _ranked(self, relation: str) -> tuple[Fact, ...]:
        merits = self._merits[relation]
        order = sorted(range(len(self._candidates)), key=lambda index: -merits.get(index, 0))
        known = (self._candidates[index].facts.get(relation) for index in order)
        return tuple([fact for fact in known if fact is not None])

    def _claim(self, name: str) -> Claim | None:
        """Who is better or the best in this respect, if all have a value and not all lead."""
        merits, candidates = self._merits[name], self._candidates
        relation = self._repertoire.relation(name)
        if len(merits) < len(candidates) or relation.kind == "boolean":
            return None
        best = max(merits.values())
        leaders = [index for index, merit in merits.items() if merit == best]
        if len(leaders) > min(len(candidates) - 1, _MOST_TIED):
            return None
        if relation.kind == "rating":
            # Ratings that round alike are worded alike, and the least bad is no praise.
            rounded = [fields.spelled(relation, _value(c.facts[name]), {}) for c in candidates]
            is_faint = best < _MIDDLING or (best == _MIDDLING and len(candidates) > 2)
            if rounded.count(rounded[leaders[0]]) > len(leaders) or is_faint:
                return None
        if len(leaders) > 1 and sum(len(set(m.values())) > 1 for m in self._merits.values()) == 1:
            return None  # The facts will say as much: "A and B are cheap, but C is not".
        names = tuple([candidates[index].name for index in leaders])
        if len(candidates) == 2:
            claim = Claim("better", names[0], name, candidates[1 - leaders[0]].name)
        else:
            claim = Claim("best", names if len(names) > 1 else names[0], name)
        return claim if self._can_say(claim, relation) else None

    def _can_say(self, claim: Claim, relation: Relation) -> bool:
        need = Need(0, relation.name, True if claim.rival is None else Slot(1))
        if self._repertoire.wordings(claim.name, None, (need,), 1, False):
            return True
        return relation.kind == "rating" and claim.name in self._repertoire.book.roles

    def _importance(self, name: str) -> tuple[Fraction, Fraction]:
        merits = self._merits[name].values()
        spread = max(merits) - min(merits) if merits else Fraction(0)
        return self._weight(name) * (spread + Fraction(1, 10)), spread

    def _utility(self, index: int) -> Fraction:
        """Exact, so that a tie is a tie. What is not known counts as middling."""
        return sum(
            (
                self._weight(name) * merits.get(index, Fraction(1, 2))
                for name, merits in self._merits.items()
                if merits
            ),
            Fraction(0),
        )

    def _weight(self, name: str) -> Fraction:
        """Ratings count once unless the user says otherwise, and the rest only if asked for."""
        if name in self._given:
            return self._given[name]
        kinds = (self._repertoire.relation(other).kind for other in self._relations)
        return Fraction(self._repertoire.relation(name).kind == "rating" or "rating" not in kinds)

    def _merit(self, relation: Relation) -> dict[int, Fraction]:
        """How good each entity's value is, from 0 to 1. Empty where the values do not compare."""
        measures = {}
        for index, candidate in enumerate(self._candidates):
            fact = candidate.facts.get(relation.name)
            if fact is not None and (measure := self._measure(relation, fact)) is not None:
                measures[index] = measure
        if len({unit for _, unit in measures.values()}) != 1:
            return {}
        amounts = [amount for amount, _ in measures.values()]
        unit = next(iter(measures.values()))[1]
        spans = {"rating": relation.scale, "boolean": (0, 1), "order": (0, len(relation.order) - 1)}
        low, high = spans.get(unit, (min(amounts), max(amounts)))
        if relation.better == "low" and unit != "rating":
            low, high = high, low
        if low == high:
            return dict.fromkeys(measures, Fraction(1, 2))
        return {index: (amount - low) / (high - low) for index, (amount, _) in measures.items()}

    def _measure(self, relation: Relation, fact: Fact) -> tuple[Fraction, str] | None:
        """A value as a number, with the unit in which it compares with others."""
        value = _value(fact)
        literal = fields.spelled(relation, value, self._repertoire.book.booleans)
        if (
            relation.better is None
            and relation.kind != "rating"
            and relation.name not in self._given
        ):
            return None
        if isinstance(literal, bool):
            return Fraction(literal), "boolean"
        if (
            isinstance(literal, str)
            and (place := fields.place_in_order(relation, literal)) is not None
        ):
            return (Fraction(place), "order") if relation.better else None
        if relation.kind == "rating":
            number = fields.as_number(value)
            return None if number is None else (Fraction(str(number)), "rating")
        if relation.better is None:
            return None
        value = fields.typed(relation, value)
        if isinstance(value, Money | Quantity | Percent):
            unit = getattr(value, "currency", None) or getattr(value, "unit", "%")
            return Fraction(str(value.amount)), f"in {unit}"
        if isinstance(value, str) and (priced := _priced(value)) is not None:
            return priced
        number = fields.as_number(value)
        return None if number is None else (Fraction(str(number)), "number")

    def _read(self, records: Iterable[Mapping[str, Any]]) -> list[Candidate]:
        if isinstance(records, str | Mapping) or not isinstance(records, Iterable):
            raise MeaningError("Give the entities as a list of records, each with a name.")
        candidates: dict[str, Candidate] = {}
        for number, record in enumerate(records, 1):
            if number > MAX_FACTS:
                raise LimitError(f"There are over {MAX_FACTS:,} records. Give a shortlist.")
            meaning = read_meaning(record) if isinstance(record, Mapping) else Meaning(())
            name: Entity | None = meaning.acts[0].subject if meaning.acts else None
            if not isinstance(name, str | Term):
                raise MeaningError(f"Record {number} has no name. Give it as {{'name': ..., ...}}.")
            if str(name) in candidates:
                raise MeaningError(f"Two records are named {str(name)!r}. Give each its own name.")
            self._reader.read(meaning)  # A mistake is refused also in a record that loses.
            facts = (fact for fact in meaning.facts if fact.relation != NAME)
            by_name = {self._repertoire.relation(fact.relation).name: fact for fact in facts}
            candidates[str(name)] = Candidate(name, by_name)
        if not any(candidate.facts for candidate in candidates.values()):
            raise MeaningError("There is nothing to judge by. Give records with at least one fact.")
        return list(candidates.values())

    def _checked(self, weights: Mapping[str, float]) -> dict[str, Fraction]:
        if not isinstance(weights, Mapping):
            raise InputError("Give the weights by relation, as in {'food_quality': 2}.")
        checked = {}
        for name, weight in weights.items():
            number = read_value(weight, f"weights[{name}]")
            if not isinstance(number, int | float | Decimal) or number < 0:
                raise InputError(f"The weight of {name!r} cannot be {weight!r}. Give 0 or more.")
            checked[self._repertoire.relation(str(name)).name] = Fraction(str(float(number)))
        return checked


def _priced(text: str) -> tuple[Fraction, str] | None:
    """A price typed with its sign, "$9" or "9 €", which compares with others of that sign."""
    for sign, amount in ((text[:1], text[1:]), (text[-1:], text[:-1])):
        number = fields.as_number(amount.strip())
        # In "1.200 €" the point may group thousands.
        is_clear = number is not None and len(amount.strip().partition(".")[2]) <= 2
        if is_clear and unicodedata.category(sign) == "Sc":
            return Fraction(str(number)), f"in {sign}"
    return None


def _value(fact: Fact) -> Any:
    return fact.value
