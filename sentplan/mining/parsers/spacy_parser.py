"""spaCy, with only the components that a dependency tree needs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from threading import Lock
from typing import TYPE_CHECKING

from sentplan.errors import ModelError
from sentplan.extras import needs_extra
from sentplan.mining.parsers.base import batches, parsing_rules, single_rooted, tidy
from sentplan.realization import Language
from sentplan.tree.conllu import Token

if TYPE_CHECKING:
    from spacy.tokens import Doc

Conversion = Callable[[list[Token], list[str]], list[Token]]
"""From tokens in a model's own scheme, with their fine-grained tags, to UD."""

_UNUSED = ("ner", "senter", "entity_ruler", "entity_linker", "textcat", "textcat_multilabel")
_BATCH_SIZE = 256


class SpacyParser:
    def __init__(self, model: str, grammar: Language) -> None:
        with needs_extra("mine"):
            import spacy

        try:
            self._nlp = spacy.load(model, exclude=_UNUSED)
        except (OSError, ValueError, KeyError) as error:
            raise ModelError(
                f"Cannot load the parser {model!r}: it is neither an installed spaCy model nor "
                "the folder of an intact one. Name one of those, stanza, or a .conllu file."
            ) from error
        if "parser" not in self._nlp.pipe_names:
            raise ModelError(f"The spaCy model {model!r} has no parser. Name one that has.")
        if self._nlp.lang not in (grammar.code, "xx"):
            raise ModelError(
                f"The spaCy model {model!r} is for {self._nlp.lang!r}, not {grammar.code!r}. "
                "Name another model or another language."
            )
        self._convert = _conversion(grammar, self._nlp.pipe_labels["parser"])
        self._lock = Lock()

    def parse(self, sentences: Iterable[str]) -> Iterator[list[Token]]:
        for batch in batches(map(tidy, sentences), _BATCH_SIZE):
            # The zone frees the batch's new words, which would pile up in the vocabulary.
            with self._lock, self._nlp.memory_zone():
                docs = self._nlp.pipe(map(self._as_sentence, batch), batch_size=_BATCH_SIZE)
                parsed = [self._tokens(doc) for doc in docs]
            yield from parsed

    def _as_sentence(self, text: str) -> Doc:
        doc = self._nlp.make_doc(text)
        for word in doc[1:]:
            word.is_sent_start = False
        return doc

    def _tokens(self, doc: Doc) -> list[Token]:
        tokens = [
            Token(
                word.i + 1,
                word.text,
                word.lemma_ or word.text,
                word.pos_ or "X",
                word.morph.to_dict(),
                0 if word.head.i == word.i else word.head.i + 1,
                word.dep_,
                bool(word.whitespace_),
            )
            for word in doc
        ]
        return self._convert(single_rooted(tokens), [word.tag_ for word in doc])


def _conversion(grammar: Language, labels: list[str]) -> Conversion:
    """The grammar's conversion, where the model was trained on labels that it recognises."""
    if (parsing := parsing_rules(grammar)) and parsing.converts(labels):
        convert: Conversion = parsing.to_ud
        return convert
    return lambda tokens, tags: tokens
