"""Joins agreeing words into phrases: a preposition, attributes and a noun."""

from __future__ import annotations

from dataclasses import dataclass, field

from sentplan.tree import Features

from ..values.numerals import CASES, DIRECT_CASES
from .words import Classes, Word, agree, fits

_NOUNS = ("NOUN", "PROPN")
_ATTRIBUTES = ("ADJ", "DET")


@dataclass(eq=False)
class Phrase:
    head: Word
    preposition: Word | None = None
    attributes: list[Word] = field(default_factory=list)
    count: Word | None = None
    partners: list[Phrase] = field(default_factory=list)
    """The phrases that are coordinated with it."""

    @property
    def is_nominal(self) -> bool:
        return self.head.pos in (*_NOUNS, "PRON", "DET", "NUM")

    def may_have(self, case: str) -> bool:
        """Of "pět stolů" it is the numeral that has the case."""
        if self.is_partitive:
            return case in DIRECT_CASES
        return self.head.pos == "NUM" or self.head.may_have(case)

    @property
    def is_partitive(self) -> bool:
        return self.count is not None and self.count.rel == "nummod:gov"

    def settle(self, case: str) -> None:
        """Give the phrase a case, and its attributes the head's agreement."""
        if self.is_partitive and self.count is not None:
            self.count.readings = [
                self.count.readings[0]._replace(feats=self.count.feats.but(Case=case))
            ]
        else:
            self.head.keep_case(case)
        self.align()
        for partner in self.partners:
            partner.settle(case)

    def align(self) -> None:
        for attribute in self.attributes:
            attribute.keep(lambda reading: agree(reading.feats, self.head.feats))


def find_phrases(words: list[Word], classes: Classes) -> list[Phrase]:
    _settle_verbs(words)
    phrases, position = [], 0
    while position < len(words):
        phrase, position = _read_phrase(words, position, classes)
        phrases.append(phrase)
    return phrases


def _settle_verbs(words: list[Word]) -> None:
    """A form that may be a verb is one, unless a preposition or an attribute claims it."""
    for index, word in enumerate(words):
        previous = words[index - 1] if index else None
        if not word.may_be("VERB", "AUX"):
            continue
        if word.may_be(*_NOUNS, "ADJ"):
            nominal = [one for one in word.readings if one.pos in (*_NOUNS, "ADJ")]
            claimed = previous is not None and any(
                one.pos in ("ADP", *_ATTRIBUTES) and agree(one.feats, mine.feats)
                for one in previous.readings[:1] + previous.readings * (not previous.may_be("PRON"))
                for mine in nominal
            )
            rival = any(other is not word and other.pos == "VERB" for other in words)
            unlikely = all(
                one.feats.Mood == "Imp" or one.feats.Voice
                for one in word.readings
                if one.pos == "VERB"
            )
            if claimed or (unlikely and (rival or word.feats.Number != "Plur")):
                word.readings = nominal
                continue
        if not (word.may_be("PRON") and previous is not None and previous.pos == "VERB"):
            word.keep_pos("VERB", "AUX")
        else:
            word.keep_pos("PRON")


def _read_phrase(words: list[Word], start: int, classes: Classes) -> tuple[Phrase, int]:
    first = words[start]
    if first.lemma in classes["focus_particle"] and first.pos != "CCONJ" and start + 1 < len(words):
        following = words[start + 1]
        if following.pos in (*_NOUNS, "NUM", "ADP") and not following.may_be("PRON"):
            phrase, end = _read_phrase(words, start + 1, classes)
            first.hang(phrase.head, "advmod:emph")
            return phrase, end
    if first.may_be("ADP") and not _is_reflexive(words, start):
        cases = [str(one.feats.Case) for one in first.readings if one.pos == "ADP"]
        if any(word.lemma in classes["goal_word"] for word in words[max(0, start - 4) : start]):
            cases.sort(key=lambda case: case != "Acc")
        for allowed in (cases, list(CASES)) if not first.may_be("ADV", *_NOUNS) else (cases,):
            if found := _read_nominal(words, start + 1, allowed, classes, governed=True):
                phrase, end = found
                first.keep_pos("ADP")
                first.hang(phrase.head, "case")
                phrase.preposition = first
                phrase.settle(next((case for case in allowed if phrase.may_have(case)), allowed[0]))
                return phrase, end
    first.keep(lambda reading: reading.pos != "ADP")
    if first.pos == "ADV":
        first.keep_pos("ADV")
        graded = words[start + 1] if start + 1 < len(words) else None
        if (
            first.lemma in classes["degree_adverb"]
            and graded is not None
            and _is_gradable(graded, classes)
        ):
            first.hang(graded, "advmod")
            return Phrase(graded, attributes=[first]), start + 2
    return _read_nominal(words, start, list(CASES), classes) or (Phrase(first), start + 1)


def _is_gradable(word: Word, classes: Classes) -> bool:
    """ "velmi dobře", "jak moc"; but not "tak tady"."""
    return word.pos == "ADV" and (
        word.form.endswith(("e", "ě", "o")) or word.lemma in classes["degree_adverb"]
    )


def _is_reflexive(words: list[Word], index: int) -> bool:
    """ "se" is a preposition only before an instrumental that begins with a sibilant."""
    if not words[index].may_be("PRON"):
        return False
    following = words[index + 1 : index + 2]
    return not any(word.may_have("Ins") and word.form[0].lower() in "szšžm" for word in following)


def _read_nominal(
    words: list[Word], start: int, cases: list[str], classes: Classes, *, governed: bool = False
) -> tuple[Phrase, int] | None:
    """The longest run of attributes that ends in a noun, or else a lone adjective or pronoun."""
    if start >= len(words):
        return None
    count = words[start] if words[start].pos == "NUM" else None
    run = _attribute_run(words, start + bool(count), classes)
    begin = start + bool(count)
    for end in range(begin + len(run), begin - 1, -1):
        if end < len(words) and (phrase := _headed(words[end], words[begin:end], count, cases)):
            _link_attributes(words[begin:end], phrase)
            return phrase, end + 1
    if count is not None:
        return Phrase(count), start + 1
    return _read_lone(words, start, cases, classes, governed=governed)


def _attribute_run(words: list[Word], start: int, classes: Classes) -> list[Word]:
    run: list[Word] = []
    for word in words[start:]:
        joins = bool(run) and run[-1].may_be("ADJ") and (word.pos == "CCONJ" or word.form == ",")
        grades = word.pos == "ADV" and word.lemma in classes["degree_adverb"]
        if not (word.may_be(*_ATTRIBUTES) or joins or grades) or word.pos == "VERB":
            break
        run.append(word)
        if word.lemma in classes["relative_pronoun"] and start > 0 and words[start - 1].form == ",":
            return []
    return run


def _headed(noun: Word, run: list[Word], count: Word | None, cases: list[str]) -> Phrase | None:
    attributes = [word for word in run if word.may_be(*_ATTRIBUTES)]
    if noun.pos == "VERB" or (noun.pos == "ADV" and not attributes):
        return None
    if run and run[-1] not in attributes:
        return None
    if (
        not run
        and noun.may_be("ADJ", "PRON", "DET")
        and not noun.may_be("ADP")
        and noun.pos not in _NOUNS
    ):
        return None

    def fitting(feats: Features) -> bool:
        return feats.Case != "Voc" and all(_may_modify(word, feats) for word in attributes)

    readings = [one for one in noun.readings if one.pos in _NOUNS and fitting(one.feats)]
    partitive = [one for one in readings if one.feats.Case == "Gen" and one.feats.Number == "Plur"]
    governs = count is not None and _is_many(count) and any(case in DIRECT_CASES for case in cases)
    if count is not None:
        number = "Sing" if count.lemma == "1" else "Plur"
        readings = [one for one in readings if one.feats.Number in (number, None)]
    allowed = [one for one in readings if one.feats.Case in cases]
    governs = governs and bool(partitive) and cases[:1] != ["Gen"]
    if not (partitive if governs else allowed):
        return None
    noun.readings = partitive if governs else allowed
    if count is not None:
        count.hang(noun, "nummod:gov" if governs else "nummod")
    return Phrase(noun, attributes=attributes, count=count)


def _is_many(count: Word) -> bool:
    return count.lemma not in ("1", "2", "3", "4")


def _may_modify(word: Word, feats: Features) -> bool:
    return any(one.pos in _ATTRIBUTES and agree(one.feats, feats) for one in word.readings)


def _link_attributes(run: list[Word], phrase: Phrase) -> None:
    waiting: list[Word] = []
    first: Word | None = None
    for word in run:
        if word not in phrase.attributes:
            waiting.append(word)
            continue
        word.keep_pos(*_ATTRIBUTES)
        joined = first is not None and any(other.pos != "ADV" for other in waiting)
        if joined and first is not None:
            word.hang(first, "conj")
        else:
            word.hang(phrase.head, "det" if word.pos == "DET" else "amod")
            first = word
        for other in waiting:
            other.hang(word, {"ADV": "advmod", "CCONJ": "cc"}.get(other.pos, "punct"))
        waiting = []
    phrase.align()


def _read_lone(
    words: list[Word], start: int, cases: list[str], classes: Classes, *, governed: bool
) -> tuple[Phrase, int] | None:
    end = start
    while end < len(words) - 1 and words[end].lemma in classes["degree_adverb"]:
        end += 1
    word = words[end]
    kinds = ("ADJ",) if end > start else ("ADJ", "PRON", "DET")
    if word.pos in ("VERB", "ADV") and not (governed and word.may_be("PRON")):
        return None
    if not word.keep(lambda one: one.pos in kinds and one.feats.Case in (*cases, None)):
        return None
    for adverb in words[start:end]:
        adverb.hang(word, "advmod")
    return Phrase(word), end + 1


def agrees_with(adjective: Phrase, noun: Phrase) -> bool:
    """Whether an adjective after a noun can be its attribute. If so, both are narrowed to fit."""
    if not noun.head.keep(lambda reading: fits(adjective.head, reading.feats)):
        return False
    noun.attributes.append(adjective.head)
    noun.align()
    return True
