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
    from spacy.tokens import Token as SpacyToken

Conversion = Callable[..., list[Token]]
"""From tokens in a model's own scheme to UD."""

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
        self.convert = self._conversion(grammar)
        self._lock = Lock()

    def parse(self, sentences: Iterable[str]) -> Iterator[list[Token]]:
        for tokens in self.unconverted(sentences):
            yield self.convert(tokens) if self.convert else tokens

    def unconverted(self, sentences: Iterable[str]) -> Iterator[list[Token]]:
        """The model's own analysis. For a conversion, `upos` holds the fine-grained tag."""
        read = _tagged_tokens if self.convert else _tokens
        for batch in batches(map(tidy, sentences), _BATCH_SIZE):
            # The zone frees the batch's new words, which would pile up in the vocabulary.
            with self._lock, self._nlp.memory_zone():
                docs = self._nlp.pipe(map(self._as_sentence, batch), batch_size=_BATCH_SIZE)
                parsed = [single_rooted(read(doc)) for doc in docs]
            yield from parsed

    def _as_sentence(self, text: str) -> Doc:
        doc = self._nlp.make_doc(text)
        for word in doc[1:]:
            word.is_sent_start = False
        return doc

    def _conversion(self, grammar: Language) -> Conversion | None:
        """The grammar's conversion, if the model needs it. It replaces two slow components."""
        rules, nlp = parsing_rules(grammar), self._nlp
        if rules is None or not rules.converts(nlp.pipe_labels["parser"]):
            return None
        if "lemmatizer" not in nlp.pipe_names:
            raise ModelError("The spaCy model has no lemmatizer. Name a whole pipeline.")
        lookups = nlp.remove_pipe("lemmatizer")[1].lookups  # type: ignore[attr-defined]
        if "attribute_ruler" in nlp.pipe_names:
            nlp.remove_pipe("attribute_ruler")
        conversion: Conversion = rules.Conversion({n: lookups.get_table(n) for n in lookups.tables})
        return conversion


def _tagged_tokens(doc: Doc) -> list[Token]:
    return [
        Token(
            word.i + 1, word.text, "", word.tag_, {}, _head(word), word.dep_, bool(word.whitespace_)
        )
        for word in doc
    ]


def _tokens(doc: Doc) -> list[Token]:
    return [
        token._replace(
            lemma=word.lemma_ or word.text, upos=word.pos_ or "X", feats=word.morph.to_dict()
        )
        for token, word in zip(_tagged_tokens(doc), doc, strict=True)
    ]


def _head(word: SpacyToken) -> int:
    head = word.head.i
    return 0 if head == word.i else head + 1
