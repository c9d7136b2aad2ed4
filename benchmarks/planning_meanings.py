"""Random meanings for any lexicon, and a check of the texts that does not trust the planner."""

from __future__ import annotations

import re
from collections import Counter
from random import Random

from sentplan.meaning import ASKED, DONT_CARE, Act, Fact, Link, Meaning, Slot
from sentplan.planning import Generator, Utterance
from sentplan.planning.fields import label_of

ACTS = ("no_match", "only_match", "count", "confirm", "select", "request", "recommend", "booked")
COURTESIES = ("greet", "goodbye", "anything_more", "welcome", "offer_booking")
LINKS = ("justify", "contrast", "concession", "elaboration")
MOST_WORDS = 35
# No grammar knows a made-up value, and none holds another. An identifier may lose its capital.
MADE_UP = re.compile(r"(?<=[Zz])q[0-9]+x")


class Meanings:
    def __init__(self, generator: Generator) -> None:
        self.generator = generator
        self._values: dict[str, list[object]] = {}
        self._lemmas: dict[tuple[str, object], set[str]] = {}
        for entry in generator.lexicon:
            lemmas = {node.lemma for node in entry.tree.walk()}
            for _, relation, value in entry.facts or [Fact(None, "", Slot(0))]:
                value = None if isinstance(value, Slot) else value
                self._lemmas.setdefault((relation, value), set()).update(lemmas)
                is_plain = entry.act == "inform" and len(entry.facts) == 1 and not entry.domain
                if is_plain and value not in (ASKED, DONT_CARE, "none") and "@" not in relation:
                    self._values.setdefault(relation, []).append(value)
        for special in ("name", "count"):
            self._values.pop(special, None)
        book = generator.repertoire.book
        trees = (tree for role in book.roles for tree in book.variants(role))
        self._free = {node.lemma for tree in trees for node in tree.walk()}
        self._free |= generator.repertoire.entity_words | self._lemmas.get(("", None), set())

    def draw(self, chance: Random) -> Meaning:
        codes = iter(chance.sample(range(100, 100_000), 200))

        def made_up() -> str:
            return f"Zq{next(codes)}x"

        def facts(name: str | None, least: int, most: int) -> tuple[Fact, ...]:
            count = min(chance.randint(least, most), len(self._values))
            relations = chance.sample(list(self._values), count)
            return tuple([Fact(name, relation, value(relation)) for relation in relations])

        def value(relation: str) -> object:
            literal = chance.choice(self._values[relation])
            if literal is not None:
                return literal
            return tuple([made_up() for _ in range(3)]) if chance.random() < 0.1 else made_up()

        kind, name = chance.random(), made_up()
        if kind < 0.45:
            return Meaning((Act("inform", facts(name, 1, 9), name),))
        if kind < 0.55:
            own = facts(name, 2, 6)
            link = Link(chance.choice(LINKS), own[:1], own[1:3])
            return Meaning((Act("inform", own, name),), (link,))
        if kind < 0.65:
            names = [made_up() for _ in range(chance.randint(2, 3))]
            shared = facts(None, 1, 2)
            said = {fact.relation for fact in shared}
            literal = [fact for fact in shared if not MADE_UP.search(str(fact.value))]
            acts = []
            for one in names:
                own = [fact for fact in facts(one, 1, 3) if fact.relation not in said]
                own += [fact._replace(subject=one) for fact in literal]
                acts.append(Act("inform", tuple(own or facts(one, 1, 1)), one))
            return Meaning(tuple(acts))
        if kind < 0.75:
            entities, triples = [name], []
            for _, relation, item in facts(None, 2, 7):
                triples.append(Fact(chance.choice(entities), relation, item))
                entities += [item] if isinstance(item, str) and MADE_UP.search(item) else []
            return Meaning((Act("inform", tuple(triples)),))
        act = chance.choice(ACTS)
        subject = name if act in ("only_match", "recommend", "booked") else None
        own = facts(subject, 1, 3)
        if act == "request":
            own = tuple([fact._replace(value=ASKED) for fact in own])
        if act == "count":
            own += (Fact(None, "count", chance.choice((1, 2, 7, 23))),)
        acts = [Act(act, own, subject), *[Act(chance.choice(COURTESIES))] * (chance.random() < 0.4)]
        return Meaning(tuple(acts))

    def faults(self, meaning: Meaning, said: Utterance) -> list[str]:
        found = [*self._lost_or_doubled(meaning, said), *self._invented(meaning, said)]
        spanned = {span.fact for span in said.spans if said.text[span.start : span.end].strip()}
        found += [f"no span for {fact}" for fact in meaning.facts if fact not in spanned]
        longest = max(len(sentence.split()) for sentence in re.split(r"[.?] ", said.text))
        return found + [f"a sentence of {longest} words"] * (longest > MOST_WORDS)

    @staticmethod
    def _lost_or_doubled(meaning: Meaning, said: Utterance) -> list[str]:
        """Read from the text alone: each value is there once, and each name at least once."""
        seen = Counter(MADE_UP.findall(said.text))
        names = set(MADE_UP.findall(" ".join(str(fact.subject) for fact in meaning.facts)))
        given = set(MADE_UP.findall(" ".join(str(fact.value) for fact in meaning.facts)))
        found = [f"{value} is lost" for value in given | names if not seen[value]]
        found += [f"{value} is doubled" for value in given - names if seen[value] > 1]
        return found + [f"{value} is invented" for value in seen.keys() - given - names]

    def _invented(self, meaning: Meaning, said: Utterance) -> list[str]:
        """Each word comes from the grammar, or from an entry for a fact with that very value."""
        allowed = set(self._free)
        for _, relation, value in meaning.facts:
            allowed.add(label_of(self.generator.repertoire.relation(relation)))
            # A yes or no that has no entry is asked, or denied, in the words of a yes.
            for key in (value, None, *[True] * (value is False or value == ASKED)):
                for name in (relation, *(f"{relation}@{kind}" for kind in ("name", "measure"))):
                    allowed |= self._lemmas.get((name, key), set())
        used = {node.lemma for tree in said.trees for node in tree.walk() if node.lemma}
        return [f"the word {lemma!r} is invented" for lemma in sorted(used - allowed)]
