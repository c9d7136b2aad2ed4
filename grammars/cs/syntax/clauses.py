"""Writes one clause: its phrases, its verb group and, in second position, its clitics."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sentplan.realization.writer import Writer
from sentplan.tree import Node

from ..verbs.groups import VerbGroup
from . import clitics
from .agreement import Scope
from .resources import Resources


class Placed(NamedTuple):
    """A phrase with its head's scope. A coordination hands its own to its first conjunct."""

    node: Node
    head: Scope


class ClauseWriter:
    def __init__(
        self,
        write: Callable[[Node, Scope], None],
        resources: Resources,
        out: Writer,
        scope: Scope,
        group: VerbGroup,
        cluster: list[Node],
    ) -> None:
        self._write, self._resources, self._out, self._scope = write, resources, out, scope
        self._words = list(group.words)
        self._auxiliary = group.clitic
        self._cluster = sorted(cluster, key=clitics.rank)
        self._waiting: list[Node] = []
        self._hosted = False
        self._auxiliary_kept = False
        self._apart = ""
        """A stressed auxiliary that the tree places away from its verb."""

    def write(self, line: Sequence[Placed], verb: Node, says: int) -> None:
        after = [Placed(child, self._scope) for child in verb.right]
        markers = [placed.node for placed in (*line, *after) if placed.node.pos == "AUX"]
        self._auxiliary_kept = any(marker.rel == "aux:clitic" for marker in markers)
        apart = len(self._words) > 1 and any(marker.rel == "aux" for marker in markers)
        self._apart = self._words.pop(0) if apart else ""
        for placed in line:
            self._dependent(placed)
        for word in self._words:
            self._out.word(word, says)
            self._after_host()
        for placed in after:
            self._dependent(placed)

    def _dependent(self, placed: Placed) -> None:
        node = placed.node
        if clitics.is_dropped(node):
            return
        if clitics.is_clitic(node) and not self._hosted and not self._scope.feats.VerbForm:
            # A kept clitic whose host has gone must still not open the clause.
            self._waiting.append(node)
        elif node.rel == "aux:clitic":
            self._write_auxiliary()
        elif node.rel == "aux":
            if self._apart:
                self._out.word(self._apart, node.says)
                self._apart = ""
                self._after_host()
        elif node.rel == "mark" and node.lemma in self._resources.classes["conditional_mark"]:
            self._auxiliary = node.lemma.removesuffix("by") + (self._auxiliary or "by")
            self._auxiliary_kept = False
            self._after_host()
        else:
            self._write(*placed)
            if not self._hosted and clitics.is_host(node, self._resources):
                self._after_host()

    def _after_host(self) -> None:
        if self._hosted:
            return
        self._hosted = True
        cluster = sorted([*self._cluster, *self._waiting], key=clitics.rank)
        reflexives = [node for node in cluster if node.feats.Reflex]
        # The familiar "jsi" and "bys" end on a reflexive: "ses", "by sis".
        familiar = self._scope.feats.Person == "2" and self._scope.feats.Number != "Plur"
        contracts = familiar and bool(reflexives and self._auxiliary) and not self._auxiliary_kept
        if contracts:
            conditional = self._scope.feats.Mood == "Cnd"
            self._auxiliary = self._auxiliary[:-1] if conditional else ""
        if not self._auxiliary_kept or any(node.rel == "aux:clitic" for node in cluster):
            self._write_auxiliary()
        for node in cluster:
            if node.rel != "aux:clitic" and not any(node is other for other in reflexives[:-1]):
                self._write(node, self._scope)
                if contracts and node.feats.Reflex:
                    self._out.parts[-1] += "s"

    def _write_auxiliary(self) -> None:
        if self._auxiliary:
            self._out.word(self._auxiliary)
        self._auxiliary = ""
