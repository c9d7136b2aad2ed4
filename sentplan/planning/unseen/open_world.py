"""The planner's way in: entries for any relation, and any entity as it is shown."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import get_args

from sentplan.errors import LexiconError, MeaningError
from sentplan.lexicon import Entry, Lexicon
from sentplan.meaning import ASKED, DONT_CARE, Fact, Slot, Term, Value
from sentplan.meaning.facts import NAME
from sentplan.planning.unseen.borrowing import has_unseen_rules, signature
from sentplan.planning.unseen.domains import DomainGuesser
from sentplan.planning.unseen.entities import EntityReader, ValueKind
from sentplan.planning.unseen.identifiers import Identifier, name_words, read_identifier
from sentplan.realization import Language
from sentplan.tree import Node

VARIANT = "@"
"""`nationality@adjective` is `nationality` where the value is of that kind."""
MAX_NAME_WORDS = 20

COUNT = "count"
_VALUE = Slot(1)
_TIMES = ("date", "year")


class OpenWorld:
    def __init__(self, lexicon: Lexicon, language: Language) -> None:
        self._lexicon, self._language = lexicon, language
        self._reader = EntityReader(language)
        self._keeps_zero = lexicon.models.get("names") == {"keep_zero": True}
        self._variant = lru_cache(maxsize=4096)(self._find_variant)
        self._nouns = lru_cache(maxsize=4096)(self._find_nouns)
        self.shown = lru_cache(maxsize=16384)(self._show)

    def entries(self, relation: str) -> Sequence[Entry]:
        """Wordings for a relation that has none: borrowed from its synonym, or from its name."""
        plain, _, kind = relation.rpartition(VARIANT)
        if plain and kind == "number" and (counts := self._counts(plain)):
            return [self._entry(relation, tree) for tree in counts]
        if plain and (kind in _TIMES or kind in self._nouns(plain)):
            trees = dict.fromkeys(self._fitted(tree, kind) for tree in self._trees(plain))
            return [self._entry(relation, tree) for tree in trees]
        entries = [self._entry(relation, tree) for tree in self._trees(relation)]
        if has_unseen_rules(self._language):
            affirmed = self._language.module("unseen").affirmations(self._words(relation))
            entries += [self._entry(relation, tree, True) for tree in affirmed]
        return entries

    def display(self, facts: Sequence[Fact]) -> Sequence[Fact]:
        """The facts with each identifier as people write it, and one form for each entity."""
        has: dict[str, list[str]] = {}
        is_value_of: dict[str, list[str]] = {}
        for subject, relation, value in facts:
            if isinstance(subject, str):
                has.setdefault(subject, []).append(relation)
            for item in value if isinstance(value, tuple) else (value,):
                if isinstance(item, str):
                    is_value_of.setdefault(item, []).append(relation)
        shown = {
            typed: self.shown(typed, tuple(has.get(typed, ())), tuple(is_value_of.get(typed, ())))
            for typed in (*has, *is_value_of)
        }
        texts = set(map(str, shown.values()))
        if len(texts) < len(shown) or ", " in "".join(texts):
            self._tell_apart(shown, has)
        return [self._displayed(fact, shown) for fact in facts]

    def domains_of(self, facts: Sequence[Fact]) -> dict[str, str | None]:
        """The learned type of each subject of these triples, where that is plain."""
        if "domains" not in self._lexicon.models:
            return {}
        relations: dict[str, list[str]] = {}
        for subject, relation, _ in facts:
            known = self._lexicon.ontology.get(relation)
            relations.setdefault(str(subject), []).append(known.name if known else "")
        return {
            subject: self._guesser.guess(subject, names, self._written.issuperset(names))
            for subject, names in relations.items()
        }

    @cached_property
    def _written(self) -> frozenset[str]:
        written = (entry for entry in self._lexicon if entry.origin == "written")
        return frozenset(fact.relation for entry in written for fact in entry.facts)

    @cached_property
    def _guesser(self) -> DomainGuesser:
        return DomainGuesser(self._lexicon.models["domains"])

    def short_name(self, shown: Value) -> str | None:
        """How a person is called after the first mention."""
        is_person = isinstance(shown, Term) and shown.animacy == "Anim"
        return self._reader.surname(str(shown)) if is_person else None

    def variant(self, relation: str, value: Value | Slot) -> str:
        """The relation's name, with the kind of this value where that has wordings of its own."""
        kind = self.kind(value)
        if kind == "name" and isinstance(value, str) and self._lexicon.ontology.open:
            # "Hugo Award" is already an award.
            head, _, last = read_identifier(value, self._language).text.rpartition(" ")
            kind = last.lower() if head and last.lower() in self._nouns(relation) else kind
        return self._variant(relation, kind)

    def variant_in_act(self, relation: str, value: Value) -> str:
        """As `variant`, for a relation that is not yet one and that no act has its own use for."""
        is_plain = (
            VARIANT not in relation
            and relation not in (NAME, COUNT)
            and value not in (ASKED, DONT_CARE)
        )
        is_free = is_plain and not isinstance(value, bool) and not self._is_corpus_own(relation)
        return self.variant(relation, value) if is_free else relation

    def _is_corpus_own(self, relation: str) -> bool:
        known = self._lexicon.ontology.get(relation)
        return known is not None and known.name in self._specialised

    @cached_property
    def _specialised(self) -> frozenset[str]:
        """The relations with learned entries, or entries for an act, a domain or one value."""
        return frozenset(
            fact.relation
            for entry in self._lexicon
            for fact in entry.facts
            if entry.origin == "learned"
            or entry.act != "inform"
            or entry.domain
            or not isinstance(fact.value, Slot)
        )

    def kind(self, value: Value | Slot) -> str:
        if isinstance(value, str):
            return self._reader.kind(read_identifier(value, self._language))
        if isinstance(value, int | float) and not isinstance(value, bool):
            return self.kind(str(value))
        return "date" if hasattr(value, "year") else "name"

    # Entities.

    def _displayed(self, fact: Fact, shown: dict[str, Value]) -> Fact:
        subject, relation, value = fact
        if isinstance(subject, str):
            name = shown[subject]
            subject = name if isinstance(name, str | Term) else self._language.word(name)
        relation = self.variant(relation, value)
        if isinstance(value, tuple):
            value = tuple([shown[item] if isinstance(item, str) else item for item in value])
        return Fact(subject, relation, shown[value] if isinstance(value, str) else value)

    def _show(self, typed: str, has: tuple[str, ...], is_value_of: tuple[str, ...]) -> Value:
        if (learned := self._lexicon.terms.get(("", typed))) is not None:
            return learned
        name = read_identifier(typed, self._language)
        if name.date:
            return name.date
        if name.amount is not None and self._keeps_zero:
            return f"{name.amount} {name.unit or ''}".strip()
        return self._reader.described(name, has, is_value_of)

    def _tell_apart(self, shown: dict[str, Value], has: dict[str, list[str]]) -> None:
        """Drop a tail that another entity says ("Abilene, Texas"), but let no two read alike."""
        texts = {str(value) for value in shown.values()}
        names = {typed: read_identifier(typed, self._language) for typed in shown}
        for typed, value in shown.items():
            head, _, tail = str(value).rpartition(", ")
            if head and tail in texts and head not in texts and names[typed].resource:
                shown[typed] = _worded(value, head)
        counts = Counter(map(str, shown.values()))
        for typed, value in shown.items():
            is_ambiguous = counts[str(value)] > 1 and isinstance(value, str | Term)
            if is_ambiguous and (names[typed].qualifier or typed in has):
                shown[typed] = _worded(value, _in_full(names[typed]))

    # Relations.

    def _find_variant(self, relation: str, kind: str) -> str:
        known = self._lexicon.ontology.get(relation)
        name = f"{known.name if known else relation}{VARIANT}{kind}"
        if self._lexicon.ontology.get(name):
            return name
        if not (self._lexicon.ontology.open and has_unseen_rules(self._language)):
            return relation
        if kind == "year" and self._counts(relation):
            return self._variant(relation, "number")
        if kind in _TIMES:
            best = self._trees(relation)[0]
            return relation if self._fitted(best, kind) == best else name
        if kind == "number":
            return name if self._counts(relation) else relation
        return name if kind in self._nouns(relation) else relation

    def _counts(self, relation: str) -> list[Node]:
        """ "It has 3 bedrooms", where a plural noun with no entries has a number as its value."""
        known = self._lexicon.ontology.get(relation)
        if not has_unseen_rules(self._language) or (known and known.name in self._own_entries):
            return []
        return list(self._language.module("unseen").counts(self._words(relation)))

    def _find_nouns(self, relation: str) -> frozenset[str]:
        """The nouns that the relation's wordings put beside its value: "the X region"."""
        if not has_unseen_rules(self._language):
            return frozenset()
        rules = self._language.module("unseen")
        nouns = filter(None, map(rules.classifier_of, self._trees(relation)))
        words = (word.lemma for noun in nouns for word in (noun, *noun.left) if word.pos == "NOUN")
        return frozenset(words) - {"", *get_args(ValueKind)}

    def _trees(self, relation: str) -> list[Node]:
        known = self._lexicon.ontology.get(relation)
        name = known.name if known else relation
        if name not in self._own_entries:
            name = self._by_signature.get(signature(relation, self._language), name)
        if name in self._own_entries:
            return [entry.tree for entry in self._own_entries[name]]
        words = self._words(relation)
        if has_unseen_rules(self._language):
            return list(self._language.module("unseen").wordings(words))
        raise LexiconError(
            f"The lexicon has no wording for {relation!r}, and the grammar "
            f"{self._language.code!r} cannot word a relation from its name. Add an example of it."
        )

    def _words(self, relation: str) -> list[str]:
        known = self._lexicon.ontology.get(relation)
        words = name_words(known.label if known and known.label else relation)
        if not 0 < len(words) <= MAX_NAME_WORDS:
            raise MeaningError(
                f"Cannot word the relation {relation[:60]!r} from its name. "
                f"Name it with 1 to {MAX_NAME_WORDS} words, as in birthPlace."
            )
        return words

    def _fitted(self, tree: Node, kind: str) -> Node:
        """The wording for a day, for a year, or for a value that ends in this noun."""
        if not has_unseen_rules(self._language):
            return tree
        rules = self._language.module("unseen")
        fitted: Node = (
            rules.dated(tree, kind == "date") if kind in _TIMES else rules.unclassified(tree, kind)
        )
        return fitted

    @cached_property
    def _own_entries(self) -> dict[str, list[Entry]]:
        """The entries that say one relation of any subject with any value."""
        found: dict[str, list[Entry]] = {}
        for entry in self._lexicon:
            if entry.act == "inform" and len(entry.facts) == 1 and entry.domain is None:
                subject, relation, value = entry.facts[0]
                if (subject, value) == (Slot(0), Slot(1)):
                    found.setdefault(relation, []).append(entry)
        return found

    @cached_property
    def _by_signature(self) -> dict[tuple[str, ...], str]:
        found: dict[tuple[str, ...], str] = {}
        for relation in self._lexicon.ontology:
            if relation.name in self._own_entries and VARIANT not in relation.name:
                for name in (relation.name, *relation.aliases):
                    found.setdefault(signature(name, self._language), relation.name)
        return found

    def _entry(self, relation: str, tree: Node, value: Value | Slot = _VALUE) -> Entry:
        text = self._language.realize(tree, ("[X](name)", f"[Y]({relation})"))
        return Entry(text, (Fact(Slot(0), relation, value),), str(tree), origin="generic")


def _worded(value: Value, text: str) -> Value:
    return replace(value, text=text) if isinstance(value, Term) else text


def _in_full(name: Identifier) -> str:
    return f"{name.text} ({' '.join(name.qualifier.split())})" if name.qualifier else name.text
