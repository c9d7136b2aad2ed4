"""Cuts a sentence into clauses, and links each clause to the one that it depends on."""

from __future__ import annotations

from dataclasses import dataclass, field

from sentplan.tree import features

from .phrases import Phrase
from .roles import link_clause
from .words import Classes, Word, fits


@dataclass(eq=False)
class Clause:
    phrases: list[Phrase] = field(default_factory=list)
    links: list[Word] = field(default_factory=list)
    """The commas and conjunctions before it."""
    kind: str = "main"
    """Or "relative", or "subordinate"."""
    antecedent: Phrase | None = None
    above: Clause | None = None
    beside: Clause | None = None
    """The first of the clauses with which it is coordinated."""
    head: Word | None = None

    @property
    def has_verb(self) -> bool:
        return any(_is_finite(phrase.head) for phrase in self.phrases)


def link_sentence(phrases: list[Phrase], classes: Classes) -> None:
    final = []
    while len(phrases) > 1 and phrases[-1].head.pos == "PUNCT":
        final.append(phrases.pop().head)
    asks = any(mark.form == "?" for mark in final)
    clauses = _cut(phrases, classes)
    for clause in clauses:
        _mark_opener(clause, classes, asks=asks)
    for clause in clauses:
        inherits = clause.beside is not None and not any(
            link.form == "," for link in clause.links[-1:]
        )
        clause.head = link_clause(clause.phrases, classes, shares_subject=inherits)
    main = next((clause for clause in clauses if clause.kind == "main" and clause.has_verb), None)
    main = main or next((clause for clause in clauses if clause.kind == "main"), clauses[0])
    root = main.head
    assert root is not None
    for clause in clauses:
        _hang(clause, main, root, classes)
    for mark in final:
        mark.hang(root, "punct")


def _is_finite(word: Word) -> bool:
    return word.pos in ("VERB", "AUX") and word.feats.VerbForm != "Inf" and not word.feats.Voice


def _is_link(phrase: Phrase) -> bool:
    return phrase.head.pos == "CCONJ" or phrase.head.form in (",", ";", "–", "-", ":")


def _segments(phrases: list[Phrase]) -> list[Clause]:
    """The stretches between commas and conjunctions."""
    segments = [Clause()]
    for phrase in phrases:
        if _is_link(phrase) and (segments[-1].phrases or len(segments) > 1):
            if segments[-1].phrases:
                segments.append(Clause())
            segments[-1].links.append(phrase.head)
        else:
            segments[-1].phrases.append(phrase)
    if not segments[-1].phrases:
        last = segments.pop()
        segments[-1].phrases += map(Phrase, last.links)
    return segments


def _cut(phrases: list[Phrase], classes: Classes) -> list[Clause]:
    clauses: list[Clause] = []
    open_clauses: list[Clause] = []
    for segment in _segments(phrases):
        segment.kind = _kind(segment, classes, is_first=not clauses)
        current = open_clauses[-1] if open_clauses else None
        if current is not None and segment.kind == "main":
            if (host := _continued(segment, open_clauses)) is not None:
                del open_clauses[open_clauses.index(host) + 1 :]
                resumes = host is not current
                host.phrases += [*map(Phrase, segment.links), *segment.phrases]
                if resumes:
                    _close_with_commas(host, segment)
                continue
            joins_last = all(link.form != "," for link in segment.links)
            del open_clauses[len(open_clauses) if joins_last else 1 :]
            partner = open_clauses.pop()
            if joins_last or (partner.kind == "main" and partner.has_verb):
                segment.beside = partner.beside or partner
                segment.kind, segment.above = partner.kind, partner.above
                segment.antecedent = partner.antecedent
        elif current is not None:
            if any(link.pos == "CCONJ" for link in segment.links) and current.kind == segment.kind:
                segment.beside, segment.antecedent = current.beside or current, current.antecedent
                open_clauses.pop()
            else:
                segment.above = current
                segment.antecedent = (
                    _antecedent(segment, current) if segment.kind == "relative" else None
                )
        clauses.append(segment)
        open_clauses.append(segment)
    return clauses


def _close_with_commas(host: Clause, segment: Clause) -> None:
    """The comma that ends an inserted clause joins no phrases, so it leaves the line of phrases."""
    commas = [link for link in segment.links if link.form == ","]
    host.phrases = [phrase for phrase in host.phrases if phrase.head not in commas]
    host.links += commas


def _continued(segment: Clause, open_clauses: list[Clause]) -> Clause | None:
    """The clause of which this stretch is a further part, if it is no clause of its own."""
    current = open_clauses[-1]
    if not segment.has_verb:
        return current
    waiting = (clause for clause in reversed(open_clauses) if not clause.has_verb)
    return next(
        (clause for clause in waiting if clause.kind != "main" or _awaits_verb(clause)), None
    )


def _awaits_verb(clause: Clause) -> bool:
    return any(phrase.is_nominal for phrase in clause.phrases)


def _kind(segment: Clause, classes: Classes, *, is_first: bool) -> str:
    opener = segment.phrases[0]
    if opener.head.pos == "SCONJ":
        return "subordinate"
    words = (opener.head, *opener.attributes)
    if not is_first and any(word.lemma in classes["relative"] for word in words):
        return "relative"
    return "main"


def _antecedent(relative: Clause, above: Clause) -> Phrase | None:
    """The nearest noun that the pronoun agrees with. A phrase with no preposition is preferred."""
    pronoun = relative.phrases[0].head
    nouns = [
        phrase for phrase in reversed(above.phrases) if phrase.head.pos in ("NOUN", "PROPN", "PRON")
    ]
    nouns = [phrase for phrase in nouns if not phrase.head.feats.PronType]
    if pronoun.pos != "DET":
        last = above.phrases[-1].head
        if last.pos == "VERB" or relative.phrases[0].attributes:
            return None
    else:
        nouns = [
            phrase
            for phrase in nouns
            if any(fits(pronoun, reading.feats.but(Case=None)) for reading in phrase.head.readings)
        ] or nouns
    bare = (
        phrase
        for phrase, before in zip(above.phrases[::-1], [*above.phrases[-2::-1], None], strict=True)
        if phrase in nouns and not phrase.preposition and not _follows_noun(phrase, before)
    )
    return next(bare, next(iter(nouns), None))


def _follows_noun(phrase: Phrase, before: Phrase | None) -> bool:
    return before is not None and before.head.pos in ("NOUN", "PROPN") and phrase.count is None


def _mark_opener(clause: Clause, classes: Classes, *, asks: bool) -> None:
    """Tell "který" the relative from "který" the question word."""
    opener = clause.phrases[0]
    kind = "Rel" if clause.antecedent else "Int"
    if clause.kind != "relative" and not asks:
        return
    for word in (opener.head, *opener.attributes):
        if word.lemma in classes["question_word"] | classes["relative"]:
            if clause.antecedent is not None and word.pos == "DET":
                _narrow_to(word, clause.antecedent.head)
                _narrow_to(clause.antecedent.head, word)
            marked = features(PronType=kind)
            word.readings = [
                one._replace(feats=one.feats.overlaid(marked)) for one in word.readings
            ]


def _narrow_to(word: Word, other: Word) -> None:
    word.keep(lambda reading: fits(other, reading.feats.but(Case=None)))


def _hang(clause: Clause, main: Clause, root: Word, classes: Classes) -> None:
    head = clause.head
    assert head is not None
    for link in clause.links:
        link.hang(head, "cc" if link.pos == "CCONJ" else "punct")
    if clause is main:
        return
    above = clause.above.head if clause.above and clause.above.head else root
    if clause.beside is not None and clause.beside.head is not None:
        head.hang(clause.beside.head, "conj")
    elif clause.antecedent is not None:
        head.hang(clause.antecedent.head, "acl:relcl")
    elif clause.kind == "main":
        head.hang(root, "parataxis" if clause.has_verb else "discourse")
    else:
        complement = (
            clause.kind == "relative" or clause.phrases[0].head.lemma in classes["complementiser"]
        )
        head.hang(above, "ccomp" if complement else "advcl")
