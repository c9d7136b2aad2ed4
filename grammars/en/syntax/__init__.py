"""The rules that write a tree, in one traversal: one module for each kind of phrase.

Every rule takes a node, the writer, and its controller: the features of what it agrees with,
which are the subject's for a predicate and the antecedent's for a relative clause.
"""

from .phrases import write

__all__ = ["write"]
