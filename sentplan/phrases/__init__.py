"""Building trees by hand. Every function returns a new `Node`, which `sentplan.realize` says.

    clause(noun("hotel", det="the"), "allow", "dogs", negated=True)

A string stands as typed, and any other value (a number, a date, `Money`) is worded by the grammar.
The functions hold no words: you give the words, and the grammar adds those it can recompute.
"""

from sentplan.phrases.clauses import (
    clause,
    complement,
    exclamation,
    existential,
    gerund,
    infinitive,
    participle,
    relative,
    subordinate,
    tag_question,
    verb,
)
from sentplan.phrases.nominals import (
    GAP,
    Phrase,
    adjective,
    adverb,
    apposition,
    joined,
    name,
    noun,
    pp,
    pronoun,
    value,
    wh,
)

__all__ = [
    "GAP",
    "Phrase",
    "adjective",
    "adverb",
    "apposition",
    "clause",
    "complement",
    "exclamation",
    "existential",
    "gerund",
    "infinitive",
    "joined",
    "name",
    "noun",
    "participle",
    "pp",
    "pronoun",
    "relative",
    "subordinate",
    "tag_question",
    "value",
    "verb",
    "wh",
]
