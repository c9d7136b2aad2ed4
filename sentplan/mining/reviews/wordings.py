"""From harvested claims to entries: their meanings, ratings, trees and sources."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from sentplan.lexicon import MAX_SOURCES, Entry, Source
from sentplan.meaning import Fact, Slot, Value
from sentplan.mining.extraction import ExtractionError, make_entry
from sentplan.mining.reviews.attributes import Attributes
from sentplan.mining.reviews.claims import ATTRIBUTIVE, BUT, SHARED, Claim, Example, Statement
from sentplan.mining.reviews.execution import Runner
from sentplan.mining.reviews.filters import PARSING, Dropped, Verdict
from sentplan.mining.reviews.harvest import Harvest, Settings
from sentplan.mining.reviews.meanings import MIDDLE, Reading, interpret
from sentplan.mining.reviews.preference import preference, speaks_of_whole
from sentplan.mining.reviews.ratings import Rater, Rating, Votes, contradicts, whole_stars
from sentplan.mining.reviews.shapes import shapes_of
from sentplan.mining.reviews.trees import parse_clauses
from sentplan.mining.reviews.vocabulary import ENTITY, OVERALL
from sentplan.tree import Node, read_brackets

SPECIFIC_SHARE = 0.5


@dataclass(eq=False)
class Wording:
    """All occurrences of one wording of one relation, and what becomes of it."""

    reading: Reading
    example: Example
    positions: set[int] = field(default_factory=set)
    """Of its sentences in the harvest."""
    rating: Rating = Rating(0, 0.0, 0.0)  # noqa: RUF009
    tree: Node | None = None
    verdict: Verdict | None = None
    entry: Entry | None = None


class Wordings:
    """Judges the claims of a harvest."""

    def __init__(self, harvest: Harvest, attributes: Attributes, files: Sequence[str]) -> None:
        self._harvest, self._attributes, self._files = harvest, attributes, files
        self._shapes = shapes_of(attributes.vocabulary)
        self.of_claim: dict[Claim, Wording | Verdict] = {}
        self._wordings: dict[Claim, Wording] = {}
        for claim, positions in harvest.claims.items():
            try:
                self._read(claim, positions)
            except Dropped as dropped:
                self.of_claim[claim] = dropped.verdict

    def entries(self, settings: Settings, runner: Runner) -> list[Entry]:
        """The entries of one relation, best first, and then those of several."""
        self._rate()
        rated = [wording for wording in self._wordings.values() if wording.verdict is None]
        # Claims of one clause stand together, so that it is parsed once.
        rated.sort(key=lambda wording: wording.example.text)
        clauses = [(wording.reading, wording.example) for wording in rated]
        batches = runner.map(parse_clauses, settings, clauses, len(clauses), "Parsing clauses")
        trees = (parsed for batch in batches for parsed in batch)
        for wording, (brackets, problem) in zip(rated, trees, strict=True):
            self._make_entry(wording, brackets, problem)
        kept = sorted((wording for wording in rated if wording.entry), key=self._preference)
        single = [wording.entry for wording in kept if wording.entry]
        joint = sorted(self._joint_entries(), key=lambda entry: (-entry.count, entry.text))
        distinct: dict[str, Entry] = {}
        for entry in single + joint:
            distinct.setdefault(entry.text, entry)
        return list(distinct.values())

    def count_dropped(self) -> int:
        """Charge what gives no entry to its filter, and return how many sentences give one."""
        sentences, funnel = self._harvest.sentences, self._harvest.funnel
        judged_at: set[int] = set()
        dropped: list[tuple[int, Verdict]] = []
        for claim, judged in self.of_claim.items():
            positions = self._harvest.claims[claim]
            judged_at.update(positions)
            if verdict := verdict_on(judged):
                dropped += [(at, verdict) for at in positions]
        dropped += [(at, one.otherwise) for at, one in enumerate(sentences) if at not in judged_at]
        for position, verdict in sorted(dropped):
            funnel.drop(sentences[position].text, sentences[position].row, verdict)
        kept = (wording.positions for wording in self._wordings.values() if wording.entry)
        return len(set[int]().union(*kept))

    @property
    def whole(self) -> set[str]:
        """The texts of the entries that say nothing beyond their rating."""
        return {
            wording.entry.text
            for wording in self._wordings.values()
            if wording.entry and speaks_of_whole(wording.reading, self._attributes)
        }

    @property
    def nouns(self) -> list[str]:
        """The topics of the entries, the most used first."""
        uses: Counter[str] = Counter()
        for claim, wording in self._wordings.items():
            uses[claim.topic] += len(wording.positions) if wording.entry else 0
        return [noun for noun, count in uses.most_common() if count]

    def _read(self, claim: Claim, positions: Sequence[int]) -> None:
        if reading := interpret(claim, self._attributes):
            example = self._harvest.examples[claim]
            wording = self._wordings.setdefault(reading.claim, Wording(reading, example))
            if claim == reading.claim:
                wording.example = example
            wording.positions.update(positions)
            self.of_claim[claim] = wording

    def _rate(self) -> None:
        votes = {wording: self._votes(wording) for wording in self._wordings.values()}
        corpus = {
            relation: Counter(whole_stars(s[source]) for s in self._harvest.stars if source in s)
            for relation, source in self._attributes.stars_from.items()
        }
        has_stars = any(self._harvest.stars)
        ballots = [(wording.reading, own) for wording, own in votes.items()]
        rater = Rater(self._attributes.vocabulary, corpus, ballots)
        for wording, own in votes.items():
            try:
                wording.rating = rater.rate(wording.reading, own)
                if has_stars:
                    rater.confirm(wording.reading, wording.rating.stars, own)
            except Dropped as dropped:
                wording.verdict = dropped.verdict

    def _votes(self, wording: Wording) -> Votes:
        """One vote for each review, however often it uses the wording."""
        reviews = {self._harvest.sentences[at].review: at for at in wording.positions}
        given = (self._stars(wording, position) for position in reviews.values())
        return Counter(whole_stars(stars) for stars in given if stars)

    def _stars(self, wording: Wording, position: int) -> float | None:
        source = self._attributes.stars_from[wording.reading.relation]
        return self._harvest.stars_at(position).get(source)

    def _make_entry(self, wording: Wording, brackets: str, problem: str) -> None:
        facts = [_fact(wording)]
        values: list[Value] = [self._shapes.sample_name]
        if slot := wording.reading.claim.slot:
            facts.append(Fact(Slot(0), self._attributes.slot_relation(slot) or slot, Slot(1)))
            values.append(wording.example.value)
        try:
            if problem:
                raise ExtractionError(problem)
            wording.tree = read_brackets(brackets)
            wording.entry = self._entry(wording.tree, values, facts, [wording], wording.positions)
        except ExtractionError as error:
            wording.verdict = Verdict(PARSING, str(error))

    def _joint_entries(self) -> Iterator[Entry]:
        pooled: dict[tuple[str, tuple[Wording, ...]], set[int]] = {}
        for statement, positions in self._harvest.statements.items():
            if parts := self._parts(statement):
                pooled.setdefault((statement.link, parts), set()).update(positions)
        for (link, parts), places in pooled.items():
            trees = [part.tree for part in parts if part.tree]
            tree = self._shapes.together(link, parts[0].reading.claim.shape, trees)
            if tree and any(self._bears_out(parts, position) for position in places):
                facts = [_fact(part) for part in parts]
                yield self._entry(tree, [self._shapes.sample_name], facts, parts, places)

    def _bears_out(self, parts: Sequence[Wording], position: int) -> bool:
        given = ((part.rating.stars, self._stars(part, position)) for part in parts)
        return not any(stars and contradicts(own, whole_stars(stars)) for own, stars in given)

    def _parts(self, statement: Statement) -> tuple[Wording, ...]:
        """The wordings of a statement, if they rate different relations and its link is true."""
        judged = [self.of_claim.get(claim) for claim in statement.claims]
        parts = tuple([part for part in judged if isinstance(part, Wording) and part.entry])
        claims = [part.reading.claim for part in parts]
        if (
            len({part.reading.relation for part in parts}) < max(len(parts), 2)
            or len({claim.shape for claim in claims}) > 1
            or (len(parts) < len(judged) and statement.link == BUT)
            or not _is_light(claims)
            or any(part.reading.topic.attribute in (ENTITY, OVERALL) for part in parts)
        ):
            return ()
        sides = {(part.rating.stars > MIDDLE) - (part.rating.stars < MIDDLE) for part in parts}
        if statement.link == BUT:
            return parts if 1 in sides and len(sides) == 2 and not claims[0].contrast else ()
        words = [grade.word for claim in claims for grade in claim.grades]
        shared = len({claim.grades for claim in claims}) == 1 and statement.link == SHARED
        if shared:
            return parts if len({part.rating.stars for part in parts}) == 1 else ()
        return parts if len(sides) == 1 and len(set(words)) == len(words) else ()

    def _entry(
        self,
        tree: Node,
        values: Sequence[Value],
        facts: Sequence[Fact],
        parts: Sequence[Wording],
        positions: set[int],
    ) -> Entry:
        sources = []
        for position in sorted(positions)[:MAX_SOURCES]:
            sentence = self._harvest.sentences[position]
            file = self._files[sentence.file] if len(self._files) > 1 else None
            sources.append(
                Source(sentence.row, sentence.text, self._stars(parts[0], position), file)
            )
        return make_entry(
            tree,
            values,
            facts,
            self._attributes.vocabulary.language,
            origin="mined",
            count=len(positions),
            confidence=min(map(self._confidence, parts)),
            sources=tuple(sources),
        )

    def _confidence(self, wording: Wording) -> float:
        """Bad rooms need not be noisy, so what says more than the rating is less surely true."""
        whole = speaks_of_whole(wording.reading, self._attributes)
        return round(wording.rating.confidence * (1 if whole else SPECIFIC_SHARE), 3)

    def _preference(self, wording: Wording) -> tuple[bool, float, Claim]:
        reading = wording.reading
        score = preference(reading, wording.rating, len(wording.positions), self._attributes)
        return not speaks_of_whole(reading, self._attributes), -score, reading.claim


def verdict_on(judged: Wording | Verdict) -> Verdict | None:
    return judged if isinstance(judged, Verdict) else judged.verdict


def _fact(wording: Wording) -> Fact:
    return Fact(Slot(0), wording.reading.relation, wording.rating.stars)


def _is_light(claims: Sequence[Claim]) -> bool:
    """A list of lists reads badly: "fast and friendly service and food"."""
    listed = sum(len(claim.grades) > 1 for claim in claims)
    return len(claims) <= 3 and listed <= (len(claims) == 2 and claims[0].shape != ATTRIBUTIVE)
