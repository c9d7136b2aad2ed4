"""The second pass: each distinct clause is parsed, regenerated, and made to stand alone."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from sentplan.mining.extraction import ExtractionError, Mark, locate, to_tree
from sentplan.mining.parsers import load_parser
from sentplan.mining.reviews.claims import AND, ATTRIBUTIVE, BUT, VERBAL, Example, Span
from sentplan.mining.reviews.harvest import Settings
from sentplan.mining.reviews.meanings import Reading
from sentplan.mining.reviews.shapes import Shapes, shapes_of
from sentplan.mining.reviews.vocabulary import ENTITY, vocabulary_of
from sentplan.realization import language
from sentplan.tree import Node
from sentplan.tree.conllu import Token

_NOUN_FEATURES = ("Number", "Gender", "Animacy", "Case")
_ADJECTIVE_FEATURES = (*_NOUN_FEATURES, "Polarity")


class Parsed(NamedTuple):
    """A tree in brackets, or why there is none."""

    brackets: str
    problem: str = ""


def parse_clauses(settings: Settings, clauses: Sequence[tuple[Reading, Example]]) -> list[Parsed]:
    """One task of the second pass."""
    shapes = shapes_of(vocabulary_of(language(settings.lang)))
    texts = list(dict.fromkeys(example.text for _, example in clauses))
    parser = load_parser(settings.lang, settings.parser)
    parses = dict(zip(texts, parser.parse(texts), strict=True))
    trees = []
    for reading, example in clauses:
        try:
            trees.append(
                Parsed(str(_Builder(shapes, reading, example, parses[example.text]).tree()))
            )
        except ExtractionError as error:
            trees.append(Parsed("", str(error)))
    return trees


class _Builder:
    """Puts the parsed words of one claim together as a sentence of their own.

    Parsers stumble on clipped clauses such as "food great", so the frame that found the clause
    overrules them on how its parts attach. Morphology, the class of an unlisted word and the inner
    structure of phrases are the parser's.
    """

    def __init__(
        self, shapes: Shapes, reading: Reading, example: Example, parse: list[Token]
    ) -> None:
        if not parse:
            raise ExtractionError(f"The parser has no analysis of {example.text!r}.")
        self._shapes, self._vocabulary = shapes, shapes.vocabulary
        self._reading, self._claim = reading, reading.claim
        self._example, self._parse = example, parse
        self._tokens: list[Token] = []
        self._marks: list[Mark] = []

    def tree(self) -> Node:
        if self._claim.shape == ATTRIBUTIVE:
            opinion = self._add_opinion()
            self._attach(opinion, self._add_topic(), "amod")
            return self._shapes.had(self._regenerated(), self._reading)
        subject = self._add_topic()
        if self._claim.shape == VERBAL:
            self._attach(subject, self._add_opinion(), "nsubj")
            return self._shapes.stated(self._regenerated(), self._reading)
        copula = self._add(self._shapes.copulas[0])
        opinion = self._add_opinion()
        self._attach(subject, opinion, "nsubj")
        self._attach(copula, opinion, "cop")
        return self._shapes.stated(self._regenerated_with_any_copula(copula), self._reading)

    def _regenerated(self) -> Node:
        return to_tree(self._tokens, self._marks, self._vocabulary.language).tree

    def _regenerated_with_any_copula(self, position: int) -> Node:
        *others, last = self._shapes.copulas
        for copula in others:
            self._change(position, form=copula.form, feats=copula.feats)
            try:
                return self._regenerated()
            except ExtractionError:
                continue
        self._change(position, form=last.form, feats=last.feats)
        return self._regenerated()

    def _add_topic(self) -> int:
        if not self._claim.topic:
            name = self._shapes.sample_name
            position = self._add(Token(0, name, name, "PROPN", {}, 0, "root"))
            self._marks.append(Mark(position, position, slot=0))
            return position
        parsed = self._as_one_word(self._example.topic)
        lemma = self._claim.topic
        if not self._reading.topic.attribute:
            lemma = parsed.lemma.lower() if parsed.upos == "NOUN" else parsed.form
        if self._reading.topic.attribute == ENTITY:
            parsed = parsed if lemma in self._vocabulary.bases(parsed.form) else _bare(lemma)
        return self._add(_retagged(parsed, lemma, "NOUN", _NOUN_FEATURES), says=True)

    def _add_opinion(self) -> int:
        heads = []
        last = len(self._claim.grades) - 1
        for index in range(last + 1):
            conjunction = self._vocabulary.plain(BUT if self._claim.contrast else AND)
            between = _bare(conjunction, "CCONJ") if index == last else _bare(",", "PUNCT")
            joiner = self._add(between) if index else None
            heads.append(self._add_grade(index))
            if joiner:
                self._attach(heads[-1], heads[0], "conj")
                self._attach(joiner, heads[-1], "cc" if index == last else "punct")
        return heads[0]

    def _add_grade(self, index: int) -> int:
        grade, sense = self._claim.grades[index], self._reading.senses[index]
        span = self._example.grades[index][1]
        adverb = self._add(_bare(grade.degree, "ADV"), says=True) if grade.degree else None
        if sense and sense.word_class in ("nominal", "verb"):
            head = self._add_phrase(span, "NOUN" if sense.word_class == "nominal" else "VERB")
        elif sense and sense.word_class == "idiom":
            head = self._add(_bare(grade.word, "X"), says=True)
        else:
            parsed = self._as_one_word(span)
            lemma = grade.word if sense else _plain_adjective(parsed)
            head = self._add(_retagged(parsed, lemma, "ADJ", _ADJECTIVE_FEATURES), says=True)
        if adverb:
            self._attach(adverb, head, "advmod")
        return head

    def _add_phrase(self, span: Span, pos: str) -> int:
        """A listed phrase with the structure that the parser gives it."""
        words = self._parsed(span)
        ids = {word.id: len(self._tokens) + n for n, word in enumerate(words, 1)}
        tops = [word for word in words if word.head not in ids]
        copular = any(word.deprel == "cop" for word in words)
        if len(tops) != 1 or (tops[0].upos != pos and not copular):
            raise ExtractionError(f"The parser misreads the phrase in {self._example.text!r}.")
        for word in words:
            plain = word._replace(form=word.form.lower(), lemma=word.lemma.lower())
            position = self._add(plain, says=word.upos not in ("DET", "AUX", "PART"))
            if word.head in ids:
                self._attach(position, ids[word.head], word.deprel)
        return ids[tops[0].id]

    def _as_one_word(self, span: Span) -> Token:
        *before, last = self._parsed(span)
        lemma = " ".join([*(word.form for word in before if word.upos != "PUNCT"), last.lemma])
        return last._replace(form=self._example.text[slice(*span)].lower(), lemma=lemma)

    def _parsed(self, span: Span) -> list[Token]:
        first, last = locate(self._parse, self._example.text, *span)
        return [token for token in self._parse if first <= token.id <= last]

    def _add(self, token: Token, says: bool = False) -> int:
        position = len(self._tokens) + 1
        self._tokens.append(token._replace(id=position, head=0, deprel="root", says=int(says)))
        return position

    def _attach(self, dependent: int, head: int, relation: str) -> None:
        self._tokens[dependent - 1] = self._tokens[dependent - 1]._replace(
            head=head, deprel=relation
        )

    def _change(self, position: int, form: str, feats: dict[str, str]) -> None:
        self._tokens[position - 1] = self._tokens[position - 1]._replace(form=form, feats=feats)


def _plain_adjective(parsed: Token) -> str:
    if parsed.upos != "ADJ" or parsed.feats.get("Degree", "Pos") != "Pos":
        raise ExtractionError(f"The parser takes {parsed.form!r} for no plain adjective.")
    return parsed.lemma.lower()


def _bare(word: str, pos: str = "NOUN") -> Token:
    return Token(0, word, word, pos, {}, 0, "root")


def _retagged(parsed: Token, lemma: str, pos: str, kept: Sequence[str]) -> Token:
    feats = {name: value for name, value in parsed.feats.items() if name in kept}
    return Token(0, parsed.form, lemma, pos, feats, 0, "root")
