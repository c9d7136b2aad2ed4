"""The bundled lexicon on which a corpus builds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from sentplan.formats.corpora import Example
from sentplan.lexicon import Lexicon
from sentplan.lexicon.sources import bundled_lexicons, open_lexicon
from sentplan.meaning import Meaning
from sentplan.meaning.facts import NAME

_LEAST_KNOWN_SHARE = 0.8


def is_graph(meaning: Meaning) -> bool:
    """Whether the facts are triples, with subjects of their own."""
    act = meaning.acts[0]
    return act.subject is None and bool(act.facts) and act.facts[0].subject is not None


def default_base(examples: Iterable[Example], lang: str) -> Lexicon | None:
    """The closed lexicon that knows most of the corpus's facts; else an open one, for triples."""
    relations: Counter[str] = Counter()
    graphs = 0
    for example in examples:
        relations.update(fact.relation for fact in example.meaning.facts if fact.relation != NAME)
        graphs += is_graph(example.meaning)
    names = [name for name, languages in bundled_lexicons().items() if lang in languages]
    lexicons = [open_lexicon(name, lang) for name in names]
    if graphs:
        return next((lexicon for lexicon in lexicons if lexicon.ontology.open), None)

    def known(lexicon: Lexicon) -> int:
        return sum(count for name, count in relations.items() if lexicon.ontology.get(name))

    best = max((one for one in lexicons if not one.ontology.open), key=known, default=None)
    return best if best and known(best) >= _LEAST_KNOWN_SHARE * relations.total() > 0 else None
