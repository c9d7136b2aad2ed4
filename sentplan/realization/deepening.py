"""The steps from a Universal Dependencies sentence to a deep tree that languages share.

A grammar's `deepen` reads the sentence into mutable `Word`s, runs its passes, and freezes it.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from sentplan.errors import LimitError, TreeError
from sentplan.realization.orthography import FINAL_MARKS
from sentplan.tree import MAX_DEPTH, Node, features
from sentplan.tree.conllu import Token
from sentplan.tree.features import FEATURE_NAMES
from sentplan.tree.node import too_deep

MAX_WORDS = 1000


@dataclass(eq=False, slots=True)
class Word:
    """A token under conversion. `position` alone decides the order of words."""

    position: float
    lemma: str
    pos: str
    rel: str
    feats: dict[str, str]
    slot: int | None = None
    says: int = 0
    space_after: bool = True
    head: Word | None = field(default=None, repr=False)
    children: list[Word] = field(default_factory=list)

    def dependents(self, *rels: str) -> list[Word]:
        """Those with one of these relations, in order; `aux` also finds `aux:pass`."""
        return [
            child
            for child in self.children
            if child.rel in rels or child.rel.partition(":")[0] in rels
        ]

    def dependent(self, *rels: str) -> Word | None:
        return next(iter(self.dependents(*rels)), None)

    def walk(self) -> Iterator[Word]:
        """This word and all below it, heads first."""
        stack = [self]
        while stack:
            word = stack.pop()
            yield word
            stack += reversed(word.children)

    @property
    def start(self) -> float:
        return min(word.position for word in self.walk())

    @property
    def end(self) -> float:
        return max(word.position for word in self.walk())

    def attach(self, child: Word, rel: str | None = None) -> None:
        """Make `child` a dependent of this word, taking it from its present head."""
        child.detach()
        child.head, child.rel = self, rel or child.rel
        self.children.append(child)
        self.children.sort(key=lambda word: word.position)

    def detach(self) -> None:
        if self.head is not None:
            self.head.children.remove(self)
            self.head = None

    def absorb(self, word: Word) -> None:
        """Remove a function word, keeping its dependents and the facts that it says."""
        for child in list(word.children):
            self.attach(child)
        self.says |= word.says
        word.detach()

    def raise_above(self, word: Word, rel: str) -> None:
        """Take the place of `word`, which becomes a dependent with this relation."""
        self.detach()
        self.rel = word.rel
        if word.head is not None:
            word.head.attach(self)
        self.attach(word, rel)

    @property
    def root(self) -> Word:
        word = self
        while word.head is not None:
            word = word.head
        return word

    def frozen(self, depth: int = 1) -> Node:
        """The finished tree. Features that the tree type lacks are dropped."""
        if depth > MAX_DEPTH:
            raise too_deep()
        left: list[Node] = []
        right: list[Node] = []
        for child in sorted(self.children, key=lambda word: word.position):
            (left if child.position < self.position else right).append(child.frozen(depth + 1))
        feats = features(**{n: v for n, v in sorted(self.feats.items()) if n in FEATURE_NAMES})
        lemma = self.lemma if self.slot is None else ""
        return Node(
            lemma, self.pos, self.rel, feats, tuple(left), tuple(right), self.slot, self.says
        )


def read_sentence(tokens: Sequence[Token]) -> Word:
    """The root of the sentence. A second root becomes a `parataxis` of the first."""
    if len(tokens) > MAX_WORDS:
        raise LimitError(f"The sentence has over {MAX_WORDS} words. Split it.")
    words = {
        token.id: Word(
            *(token.id, token.lemma, token.upos, token.deprel, dict(token.feats)),
            *(token.slot, token.says, token.space_after),
        )
        for token in tokens
    }
    roots = [words[token.id] for token in tokens if token.head == 0]
    if not roots:
        raise TreeError("The sentence has no root. Give one word the HEAD 0.")
    for token in tokens:
        word = words[token.id]
        if word is roots[0]:
            word.rel = "root"
            continue
        if token.head and token.head not in words:
            raise TreeError(f"Word {token.id} has the HEAD {token.head}. Name a word that exists.")
        if not token.head:
            word.rel = "parataxis"
        word.head = words.get(token.head, roots[0])
        word.head.children.append(word)
    if sum(1 for _ in roots[0].walk()) != len(tokens):
        raise TreeError("Some words of the sentence are each other's heads. Break the cycle.")
    return roots[0]


def drop_final_mark(root: Word) -> str:
    """Remove the marks that end the sentence, and return them."""
    marks = ""
    for word in sorted(root.walk(), key=lambda word: -word.position):
        if word is root or word.children or word.slot is not None:
            break
        if not word.lemma or word.lemma.strip(FINAL_MARKS):
            break
        marks = word.lemma + marks
        word.detach()
    return marks


def make_projective(root: Word) -> None:
    """Lift each dependent that is cut off from its head, so the tree keeps the words' order."""
    words = sorted(root.walk(), key=lambda word: word.position)
    rank = {word: index for index, word in enumerate(words)}
    for word in reversed(list(root.walk())):
        below = {rank[found] for found in word.walk()}
        if word.head is None or max(below) - min(below) + 1 == len(below):
            continue
        low = high = rank[word]
        while low - 1 in below:
            low -= 1
        while high + 1 in below:
            high += 1
        for child in list(word.children):
            if not low <= rank[child] <= high:
                word.head.attach(child)


def raise_copula(predicate: Word, copula: Word, clause_rels: Collection[str]) -> None:
    """Make the copula the head. It takes what belongs to the clause, or stands beyond itself."""
    copula.raise_above(predicate, "pred")
    copula.pos = "VERB"
    before = copula.position < predicate.position
    for child in list(predicate.children):
        beyond = (child.position < copula.position) == before
        if beyond or child.rel in clause_rels or child.rel.partition(":")[0] in clause_rels:
            copula.attach(child)


def raise_conjunction(first: Word, conjuncts: Sequence[Word], shared: Collection[Word]) -> Word:
    """Head `first` and its `conjuncts` by their last conjunction, which is returned.

    `shared` are the dependents that belong to the whole; so does all that follows the conjuncts.
    List commas go. With no conjunction ("warm, bright"), the head's lemma is empty.
    """
    last = conjuncts[-1]
    conjunction = next(
        (word for word in last.children if word.rel == "cc" and word.position < last.position), None
    )
    if conjunction is None:
        conjunction = Word(0, "", "CCONJ", "cc", {})
    for child in list(conjunction.children):
        last.attach(child)
    conjunction.detach()
    for conjunct in conjuncts:
        for child in list(conjunct.children):
            if child.lemma != "," or child.children or child.position > conjunct.position:
                break
            child.detach()
    later = [child for child in first.children if child.position > last.position]
    for conjunct in conjuncts:
        conjunct.detach()
    for child in [*shared, *later]:
        conjunction.attach(child)
    conjunction.position, conjunction.pos = first.start - 2**-10, "CCONJ"
    conjunction.raise_above(first, "conj")
    for conjunct in conjuncts:
        conjunction.attach(conjunct, "conj")
    return conjunction
