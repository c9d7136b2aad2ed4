"""Words that say a fact without spelling its value: "kid friendly", "five star", "indická"."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sentplan.lexicon import Lexicon
from sentplan.meaning import ASKED, Slot, Value
from sentplan.meaning.ontology import fold_name
from sentplan.mining.alignment.words import keys_of, stem

LONGEST_CUE = 3
YES, NO = "yes", "no"

_SPELLINGS = {"true": YES, "false": NO, "yes or no": ASKED, "no or yes": ASKED}
_FEWEST_SIGHTINGS = 3
_LEAST_PRECISION = 0.7
_LEAST_LIFT = 0.7
_LEAST_RECALL = 0.006

Stems = tuple[str, ...]


class Label(NamedTuple):
    """A fact less its subject, in folded spelling."""

    relation: str
    value: str


class Sighting(NamedTuple):
    """One text, less the values that it spells out."""

    stems: Sequence[str]
    """An empty stem stands where a value or a boundary was."""
    negated: Sequence[bool]
    unspelt: frozenset[Label]
    spelt: frozenset[Label]


def label_of(relation: str, value: Value | Slot) -> Label:
    text = str(value).casefold()
    return Label(fold_name(relation), _SPELLINGS.get(text, text))


def is_boolean(label: Label) -> bool:
    return label.value in (YES, NO)


def opposite(label: Label) -> Label:
    return label._replace(value=NO if label.value == YES else YES)


def phrases(stems: Sequence[str]) -> Iterator[tuple[int, Stems]]:
    """Each run of up to three stems, with its place."""
    for first in range(len(stems)):
        for after in range(first + 1, min(first + LONGEST_CUE, len(stems)) + 1):
            if not stems[after - 1]:
                break
            yield first, tuple(stems[first:after])


class Cues:
    """Phrases, as stems, with what each says where it is not negated."""

    def __init__(self) -> None:
        self.labels: dict[Stems, list[Label]] = {}
        self.telling: dict[tuple[Stems, Label], None] = {}
        """The phrases that a corpus has shown to mean nothing else."""
        self._known: set[Label] = set()
        self._written: set[tuple[str, str]] = set()

    def add(self, stems: Stems, label: Label) -> None:
        if stems and label not in self.labels.setdefault(stems, []):
            self.labels[stems].append(label)
            self._known.update((label, opposite(label)) if is_boolean(label) else (label,))

    def add_telling(self, stems: Stems, label: Label) -> None:
        self.add(stems, label)
        self.telling[stems, label] = None

    def knows(self, label: Label) -> bool:
        return label in self._known

    def is_written_for(self, stems: Stems, relations: Iterable[str]) -> bool:
        """Whether the lexicon has these words for one of the relations: "suitable" for a meal."""
        return any(all((name, one) in self._written for one in stems) for name in relations)

    def add_lexicon(self, lexicon: Lexicon, negations: frozenset[str]) -> None:
        """The words by which the entries say a fixed value, and no other of its relation."""
        self._written.update(
            (fold_name(entry.facts[0].relation), stem(key))
            for entry in lexicon
            if len(entry.facts) == 1
            for node in entry.tree.walk()
            for key in keys_of(node.lemma)
        )
        wordings = list(_wordings(lexicon, negations))
        sharers: dict[tuple[str, str], set[Label]] = {}
        for label, keys in wordings:
            for key in keys:
                sharers.setdefault((label.relation, stem(key)), set()).add(label)
        values = Counter(label.relation for label in {label for label, _ in wordings})
        for label, keys in wordings:
            if len(keys) <= LONGEST_CUE:
                self.add(tuple(map(stem, keys)), label)
            # A lexicon words alike the values that mean the same, so a few may share a word.
            most = max(1, values[label.relation] // 3)
            own = (
                key
                for key in keys
                if is_boolean(label) or len(sharers[label.relation, stem(key)]) <= most
            )
            if longest := max(own, key=len, default=""):
                self.add((stem(longest),), label)

    def learn(self, sightings: Sequence[Sighting], fillers: frozenset[str]) -> None:
        """Keep the phrases that occur almost only beside one fact, most where it is not spelt."""
        present = [
            {
                phrase
                for _, phrase in phrases(one.stems)
                if fillers.isdisjoint((phrase[0], phrase[-1]))
            }
            for one in sightings
        ]
        places: dict[Stems, set[int]] = {}
        unspelt: dict[Label, set[int]] = {}
        meant: dict[Label, set[int]] = {}
        for index, sighting in enumerate(sightings):
            for phrase in present[index]:
                places.setdefault(phrase, set()).add(index)
            for label in sighting.unspelt:
                unspelt.setdefault(_unsigned(label), set()).add(index)
            for label in sighting.unspelt | sighting.spelt:
                meant.setdefault(_unsigned(label), set()).add(index)
        values = Counter(label.relation for label in meant)
        for label, members in sorted(unspelt.items()):
            if values[label.relation] == 1 and len(members) < len(meant[label]):
                continue  # A relation's only value, spelt or left out, has no paraphrase to find.
            base = len(meant[label]) / len(sightings)
            least = max(_LEAST_PRECISION, base + _LEAST_LIFT * (1 - base))
            fewest = max(_FEWEST_SIGHTINGS, _LEAST_RECALL * len(members))
            together = Counter(phrase for index in members for phrase in present[index])
            # One more is counted against each phrase, so that rare ones must be exact.
            good = {
                phrase: places[phrase] & members
                for phrase, count in together.items()
                if count >= fewest
                and len(places[phrase] & meant[label]) / (len(places[phrase]) + 1) >= least
            }
            cues = list(_covering(good, fewest))
            signs = _signs(label, cues, (sightings[index] for index in members))
            for cue in cues:
                self.add_telling(cue, label if signs[cue] >= 0 else opposite(label))


def _wordings(lexicon: Lexicon, negations: frozenset[str]) -> Iterator[tuple[Label, list[str]]]:
    """Each fixed value of an entry with its words. A boolean is labelled as if not negated."""
    for entry in lexicon:
        for index, fact in enumerate(entry.facts):
            if isinstance(fact.value, Slot) or fact.value == ASKED or entry.act == "best":
                continue
            label, nodes = label_of(fact.relation, fact.value), list(entry.tree.walk())
            keys = [key for node in nodes if node.says >> index & 1 for key in keys_of(node.lemma)]
            is_negated = any(
                node.feats.Polarity == "Neg" or not negations.isdisjoint(keys_of(node.lemma))
                for node in nodes
            )
            label = opposite(label) if is_boolean(label) and is_negated else label
            yield label, [key for key in keys if key not in negations]


def _unsigned(label: Label) -> Label:
    return label._replace(value=YES) if is_boolean(label) else label


def _covering(texts: dict[Stems, set[int]], fewest: float) -> Iterator[Stems]:
    """The commonest phrase first, then each that explains enough texts that none before it does."""
    explained: set[int] = set()
    for phrase in sorted(texts, key=lambda phrase: (-len(texts[phrase]), len(phrase), phrase)):
        if len(texts[phrase] - explained) >= max(fewest, len(texts[phrase]) / 4):
            explained |= texts[phrase]
            yield phrase


def _signs(label: Label, cues: list[Stems], sightings: Iterable[Sighting]) -> Counter[Stems]:
    """Positive for the cues of a boolean that mean yes until negated; "adults only" means no."""
    signs: Counter[Stems] = Counter()
    if is_boolean(label):
        wanted = set(cues)
        for sighting in sightings:
            for first, phrase in phrases(sighting.stems):
                if phrase in wanted:
                    affirmed = not sighting.negated[first + len(phrase) - 1]
                    signs[phrase] += 1 if (label in sighting.unspelt) == affirmed else -1
    return signs
