"""What an entry's tree allows: which operations can take it, and with which partners."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Literal, TypeAlias

from sentplan.lexicon import Entry
from sentplan.meaning import Fact
from sentplan.planning.phrasebook import PHRASE, THING, Phrasebook
from sentplan.planning.trees import (
    NOMINAL,
    conjuncts,
    last_word,
    nodes,
    parts_of,
    said_by,
    unmarked,
    with_dependents,
)
from sentplan.tree import Node

Place: TypeAlias = Literal["subject", "owner", "venue", "object", "other", "absent"]
"""Where the entity stands: "X is good", "X's food", "... at X", "I like X", elsewhere, nowhere."""

TITLES = frozenset({"clf", "compound"})
"""Words that belong to a name and go with it: "Flight BA1"."""
DETERMINERS = frozenset({"det", "nmod:poss", "nummod"})
_MODIFIERS = frozenset({"amod", "compound", "nummod"})
_CONTENT = frozenset({"NOUN", "ADJ", "VERB", "ADV"})
_ADJUNCTS = frozenset({"obl", "obl:tmod", "obl:agent", "obl:npmod", "obl:unmarked"})


class Wording:
    """A tree with its analysis, made once and shared by every plan that uses it."""

    def __init__(
        self,
        tree: Node,
        facts: tuple[Fact, ...],
        book: Phrasebook,
        entity_words: frozenset[str],
        *,
        entry: Entry | None = None,
        role: str = "",
        derivation: str = "",
    ) -> None:
        self.tree = tree
        self.facts = facts
        self.entry = entry
        self.role = role
        """The grammar's frame that this is, where it is no entry."""
        self.key = entry.brackets if entry else str(tree)
        """The same for all paraphrases of one entry."""
        self.derivation = derivation
        """How it was made from its entry, if it is not the entry's own tree."""
        self.act = entry.act if entry else role
        self.traits: dict[str, float] = {}
        """Features that count for or against it wherever it stands."""

        every = nodes(tree)
        self.slots = [node.slot for node in every if node.slot is not None]
        self.marks = [node.says for node in every if node.says]
        self.words = sum(map(_word_count, every))
        self.has_thing = any(node.lemma == THING for node in every)
        self.coordinated = any(node.pos == "CCONJ" for node in every)
        self.has_turn = any(
            node.pos == "CCONJ" and node.lemma == book.lemma("but") for node in every
        )
        """It holds a contrast of its own."""
        self.tail = last_word(tree).slot
        """The slot that ends the clause, on which a relative clause could hang."""

        verb = conjuncts(tree)[0]
        self.verb = verb.lemma
        self.negated = tree.feats.Polarity == "Neg"
        self.negative = any(_is_negative(node, book) for node in every)
        self.is_statement = verb.pos == "VERB" and not (
            tree.feats.Question or verb.feats.Mood == "Imp" or verb.feats.VerbForm
        )
        light = (book.lemma("be"), book.lemma("have"), THING)
        self.lemmas = frozenset(
            node.lemma for node in every if node.pos in _CONTENT and node.lemma not in ("", *light)
        )

        self.subject = tree.dependent("nsubj")
        self.place = _place_of_entity(tree, every, book)
        self.is_entity_deep = (
            0 in self.slots and self.place != "owner" and all(n.slot != 0 for n in tree.dependents)
        )
        self.is_predicate = self.place == "subject" and self.is_statement
        self.has_attribute = self.place == "absent" and _is_attribute(self.subject, book)
        """Its subject is a part of the entity: "the food is superb"."""

        self.adjectives: tuple[Node, ...] = ()
        self.is_nominal = self.is_host = self.is_generic = self.is_preposition = False
        self.is_heavy_adjective = self.is_possession = self.is_passive = self.is_activity = False
        self.is_placed = False
        """Its value is itself the noun of a prepositional phrase: "is in Soho"."""
        self.preposition: str | None = None
        if self.is_predicate and tree.pos == "VERB":
            self._find_reductions(book, entity_words)

        self.reference_key = (
            self.act,
            self.place,
            self.has_attribute,
            self.is_nominal,
            self.negative,
        )
        self.is_located = self.is_preposition or book.is_in("located", tree.lemma)
        self.is_personal = self.subject is not None and self.subject.feats.Person in ("1", "2")
        self.merge_key = self._merge_key()
        self.modifier_key = self._modifier_key(book)
        self.predicate_key = self._predicate_key()
        self.stack_key = self._stack_key(book)
        self.core = frozenset(unmarked(node) for node in tree.dependents if not said_by(node))
        self.adjuncts = self._adjuncts()

    @property
    def focus(self) -> Node:
        """The last phrase of the clause, which is what varies in a merge."""
        return self.tree.right[-1]

    @property
    def name(self) -> str:
        if self.entry is None:
            return f"frame {self.role}"
        return f"{self.entry.id} {self.entry.text}"

    def _find_reductions(self, book: Phrasebook, entity_words: frozenset[str]) -> None:
        tree, feats = self.tree, self.tree.feats
        if self.negated or feats.Modal or feats.Mood or feats.Perfect or not tree.right:
            return
        is_bare = len(tree.left) == 1 and len(tree.right) == 1
        if case := self.focus.dependent("case"):
            self.preposition = case.lemma
            self.is_placed = self.focus.slot is not None
        if feats.Voice == "Pass":
            self.is_passive = len(tree.left) == 1
        elif tree.lemma == book.lemma("be"):
            if len(tree.left) == 1 and all(node.dependent("case") for node in tree.right):
                self.is_preposition = not feats.Tense
            elif is_bare and self.focus.rel == "pred":
                self._read_complement(book, entity_words)
        elif tree.lemma == book.lemma("have"):
            self.is_possession = is_bare and self.focus.rel == "obj" and not feats.Tense
        elif book.is_in("locative", tree.lemma) and is_bare and self.preposition:
            self.is_preposition = not feats.Tense
        else:
            self.is_activity = len(tree.left) == 1 and not feats.Tense

    def _read_complement(self, book: Phrasebook, entity_words: frozenset[str]) -> None:
        complement = self.focus
        is_present = not self.tree.feats.Tense
        if is_attributive(complement, book):
            self.adjectives = (complement,) if is_present else ()
            return
        if complement.pos not in NOMINAL:
            self.is_heavy_adjective = (
                is_present and complement.pos == "ADJ" and bool(complement.right)
            )
            return
        self.is_nominal = is_present and (
            complement.pos == "NOUN" or bool(complement.feats.Definite)
        )
        usual = next(node for node in nodes(book.tree("be")) if node.lemma == PHRASE)
        is_class = (
            complement.feats.Definite == usual.feats.Definite
            and (complement.pos == "NOUN" or bool(complement.feats.Definite))
            and all(node.rel in _MODIFIERS for node in complement.left)
        )
        self.is_generic = is_class and complement.lemma in entity_words
        if self.is_generic and complement.says and not complement.dependents:
            self.is_generic = False
        self.is_host = is_class and (
            not complement.right or (self.is_generic and all(map(_is_adjunct, complement.right)))
        )
        if self.is_generic and is_present and not complement.right:
            self.adjectives = complement.left

    def _merge_key(self) -> Hashable:
        tree = self.tree
        if not (self.is_predicate and tree.pos == "VERB" and tree.right and said_by(self.focus)):
            return None
        rest = tree.left[1:] + tree.right[:-1]
        if any(map(said_by, rest)) or self.focus.rel not in ("obj", "pred", "obl"):
            return None
        kind = conjuncts(self.focus)[0].pos
        case = self.focus.dependent("case")
        category = "ADJ" if kind == "ADJ" else "NOUN"
        if self.focus.rel == "pred":
            category += self.focus.feats.Definite or ""
        return tree.lemma, tree.feats, rest, self.focus.rel, category, case, self.negative

    def _modifier_key(self, book: Phrasebook) -> Hashable:
        """Equal where one adjective can serve two nouns: "superb food and decor"."""
        if self.merge_key is None or "shared_modifier" not in book.roles or self.negative:
            return None
        noun = self.focus
        if (
            noun.pos != "NOUN"
            or noun.slot is not None
            or noun.right
            or noun.feats.Definite == "Def"
        ):
            return None
        if noun.feats.Definite and not book.is_in("also_mass", noun.lemma):
            return None  # It cannot do without its article.
        if [node.rel for node in noun.left] != ["amod"] or noun.left[0].slot is not None:
            return None
        return unmarked(noun.left[0])

    def _predicate_key(self) -> Hashable:
        """Equal where two attributes can be one subject: "the food and service are superb"."""
        subject = self.subject
        if subject is None or not self.has_attribute or self.slots or self.negative:
            return None
        if subject.dependents or self.tree.pos != "VERB" or self.tree.left[0] is not subject:
            return None
        if any(node.rel == "pred" and node.pos in NOMINAL for node in self.tree.right):
            return None
        return unmarked(with_dependents(self.tree, self.tree.left[1:], self.tree.right))

    def _stack_key(self, book: Phrasebook) -> Hashable:
        tree = self.tree
        if tree.pos != "VERB" or self.negative or self.has_thing or tree.lemma == book.lemma("be"):
            return None
        if self.subject is not None and said_by(self.subject):
            return None
        return tree.lemma, tree.feats, self.subject

    def _adjuncts(self) -> tuple[int, ...]:
        """The places of the phrases that hold all of its facts, if they are all adjuncts."""
        tree = self.tree
        marked = [index for index, node in enumerate(tree.right) if said_by(node)]
        if any(map(said_by, tree.left)) or not all(tree.right[i].rel in _ADJUNCTS for i in marked):
            return ()
        return tuple(marked)

    def __repr__(self) -> str:
        return f"<Wording {self.tree}>"


def is_attributive(adjective: Node, book: Phrasebook) -> bool:
    """Whether a predicate adjective can also stand before a noun: not "so good", not "alright"."""
    degrees = book.word_class("degree")
    for member in conjuncts(adjective):
        if member.pos != "ADJ" or member.right or book.is_in("predicative", member.lemma):
            return False
    for node in nodes(adjective)[1:]:
        if node.rel == "advmod" and (node.right or node.feats.Fixed):
            return False
        if node.rel == "advmod" and degrees is not None and node.lemma not in degrees:
            return False
        if node.rel not in ("advmod", "conj", "compound", "punct", "obl:npmod", "nummod"):
            return False
    return True


def owner_of(noun: Node) -> Node | None:
    """The entity as the possessor of this noun: "X's address", "the address of X"."""
    for node in noun.dependents:
        if node.slot == 0 and node.rel in ("nmod:poss", "nmod"):
            return node if all(part.rel in ("case", *TITLES) for part in node.dependents) else None
    return None


def _place_of_entity(tree: Node, every: list[Node], book: Phrasebook) -> Place:
    mentions = [node for node in every if node.slot == 0]
    if len(mentions) != 1:
        return "other" if mentions else "absent"
    entity = mentions[0]
    if entity.says:
        return "other"
    own = tuple([node for node in entity.dependents if node.rel not in TITLES])
    if entity.rel == "nsubj" and tree.left and tree.left[0] is entity and not own:
        return "subject"
    if entity.rel in ("obj", "nsubj") and not own:
        return "object"
    for node in tree.dependents:
        is_near = node is entity or (node.rel == "pred" and any(n is entity for n in node.right))
        if is_near and entity.rel == "obl" and _is_scene(tree, own, book):
            return "venue"
        if node.rel in ("nsubj", "pred") and node.pos == "NOUN" and owner_of(node) is entity:
            others = (part for part in node.left if part is not entity)
            if node.feats.Definite != "Ind" and not any(p.rel in DETERMINERS for p in others):
                return "owner"
    return "other"


def _is_scene(clause: Node, marks: tuple[Node, ...], book: Phrasebook) -> bool:
    """Whether a phrase with these prepositions only sets the scene: "it is sunny in X"."""
    subject = clause.dependent("nsubj")
    if "venue" not in book.roles or len(marks) != 1 or (subject and subject.slot is not None):
        return False
    has_more = any(node.rel in ("pred", "obj") for node in clause.right) or clause.dependent("expl")
    # The "it" of "it will rain" stands for nothing.
    is_impersonal = subject is not None and subject.pos == "PRON" and subject.feats.Person == "3"
    is_usual = marks == parts_of(book.tree("venue"), "case")
    return is_usual or (bool(has_more or is_impersonal) and book.is_in("scene", marks[0].lemma))


def _is_attribute(subject: Node | None, book: Phrasebook) -> bool:
    if subject is None or "description" not in book.roles:
        return False
    return (
        conjuncts(subject)[0].pos == "NOUN"
        and subject.slot is None
        and subject.feats.Definite == book.tree("description").feats.Definite
        and not any(node.rel in DETERMINERS for node in subject.left)
    )


def _is_adjunct(node: Node) -> bool:
    return node.rel == "nmod" and node.dependent("case") is not None


def _is_negative(node: Node, book: Phrasebook) -> bool:
    if node.pos == "VERB":
        return node.feats.Polarity == "Neg"
    return book.is_in("negative", node.lemma)


def _word_count(node: Node) -> int:
    """The most words that this node can become, a value aside."""
    feats = node.feats
    words = (node.slot is None) + node.lemma.count(" ") + bool(feats.Definite) + bool(feats.Degree)
    if node.pos == "VERB":
        helpers = (feats.Modal or feats.Mood or feats.Tense == "Fut", feats.Perfect, feats.Voice)
        count = sum(map(bool, (*helpers, feats.Aspect)))
        words += max(count, bool(feats.Polarity or feats.Question)) + bool(feats.Polarity)
    return words
