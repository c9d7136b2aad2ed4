"""What a grammar's planning tables offer: cue words, reductions, pronouns and act frames."""

from __future__ import annotations

from sentplan.errors import RealizationError, TreeError
from sentplan.planning.trees import coordinated, grafted, replaced
from sentplan.realization import Language
from sentplan.tree import NO_FEATURES, Features, Node, read_brackets
from sentplan.tree.features import read_features

PHRASE = "@"
THING = "@thing"
LABEL = "@label"

# A grammar with no word for "and" still gets its lists, set off by commas.
_BARE_LIST = Node("", "CCONJ")


class Phrasebook:
    """Trees by role. A role that the grammar lacks switches off the operation that needs it."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._rows: dict[str, list[str]] = {}
        self._trees: dict[str, tuple[Node, ...]] = {}
        for role, brackets in self._pairs("phrases") + self._pairs("frames"):
            self._rows.setdefault(role, []).append(brackets)
        self.roles = frozenset(self._rows)
        self.owned_nouns: dict[str, Features] = {
            noun: NO_FEATURES if written == "_" else read_features(written)
            for noun, written in self._pairs("nouns")
        }
        """Attributes that an entity can have, with their features after that verb."""
        self.booleans = {word: value == "yes" for word, value in self._pairs("values")}
        classes: dict[str, set[str]] = {}
        for name, words in self._pairs("classes"):
            classes.setdefault(name, set()).update(words.split())
        self._classes = classes

    def variants(self, role: str) -> tuple[Node, ...]:
        if role not in self._trees:
            try:
                self._trees[role] = tuple(map(read_brackets, self._rows.get(role, ())))
            except TreeError as error:
                raise RealizationError(
                    f"The role {role!r} in the planning tables of {self._language.folder} "
                    f"is damaged. {error}"
                ) from None
        return self._trees[role]

    def tree(self, role: str, variant: int = 0) -> Node:
        return self.variants(role)[variant]

    def lemma(self, role: str) -> str | None:
        return self.tree(role).lemma if role in self.roles else None

    def around(self, role: str, phrase: Node, variant: int = 0) -> Node:
        """The role's tree with the phrase in the place that it leaves open."""
        return filled(self.tree(role, variant), PHRASE, phrase)

    def joined(self, role: str, members: list[Node]) -> Node:
        if len(members) == 1:
            return members[0]
        return coordinated(self.tree(role) if role in self.roles else _BARE_LIST, members)

    def word_class(self, name: str) -> set[str] | None:
        """The words of a class, or None where the grammar draws no such line."""
        return self._classes.get(name)

    def is_in(self, name: str, word: str) -> bool:
        return word in self._classes.get(name, ())

    def _pairs(self, table: str) -> list[tuple[str, str]]:
        name = f"planning_{table}"
        if not (self._language.folder / f"{name}.tsv").is_file():
            return []
        _header, *rows = self._language.table(name) or ((),)
        for row in rows:
            if len(row) != 2:
                raise RealizationError(
                    f"The row {row[0]!r} of {self._language.folder / name}.tsv needs two columns. "
                    "Separate them with one tab."
                )
        return [(row[0], row[1]) for row in rows]


def filled(template: Node, placeholder: str, phrase: Node) -> Node:
    return replaced(
        template, lambda node: node.lemma == placeholder, lambda place: grafted(place, phrase)
    )
