"""Texts as interleaved lemmas and tags, which the language's morphology inflects again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol, runtime_checkable

from sentplan.errors import InputError, SentplanError
from sentplan.neural.samples import Tokens
from sentplan.realization import Language
from sentplan.tree import Features
from sentplan.tree.features import read_features

_TAG = "tag:"

Reading = tuple[str, str, Features]


@runtime_checkable
class _Morphology(Protocol):
    def analyse(self, form: str) -> Sequence[tuple[str, str, Features, bool]]: ...

    def generate(self, lemma: str, pos: str, feats: Features) -> str: ...


class Lemmatizer:
    def __init__(self, language: Language) -> None:
        if not isinstance(language, _Morphology):
            raise InputError(
                f"The grammar {language.code!r} does not analyse words, so it has no lemma-tag "
                "output. Use --output forms."
            )
        self._morphology: _Morphology = language

    def tagged(self, texts: Sequence[Tokens]) -> list[Tokens]:
        """A word that no reading spells again stays as it is, with no tag."""
        counts = Counter(token for text in texts for token in text if token.isalpha())
        readings = {word: self._readings(word) for word in counts}
        # With no tagger, the lemma that explains most of the corpus is the best guess.
        support: Counter[str] = Counter()
        for word, own in readings.items():
            support.update({lemma: counts[word] for lemma, _, _ in own})
        for own in readings.values():
            own.sort(key=lambda reading: -support[reading[0]])
        return [_tagged(text, readings) for text in texts]

    def inflected(self, tokens: Tokens) -> Tokens:
        words: list[str] = []
        for token in tokens:
            if not token.startswith(_TAG):
                words.append(token)
            elif words and words[-1].isalpha():
                pos, _, feats = token.removeprefix(_TAG).partition(" ")
                # A network may pair a lemma with a tag that it cannot take. The lemma then stands.
                with suppress(SentplanError):
                    words[-1] = self._morphology.generate(words[-1], pos, read_features(feats))
        return tuple(filter(None, words))

    def _readings(self, word: str) -> list[Reading]:
        readings = []
        for lemma, pos, feats, _ in self._morphology.analyse(word):
            with suppress(SentplanError):
                inflects = feats and pos != "ADP" and lemma.isalpha()
                if inflects and self._morphology.generate(lemma, pos, feats) == word:
                    readings.append((lemma, pos, feats))
        return readings


def _tagged(text: Tokens, readings: dict[str, list[Reading]]) -> Tokens:
    tokens: list[str] = []
    previous: list[Reading] = []
    for word in text:
        own = readings.get(word, [])
        if own:
            cases = {feats.Case for _, _, feats in previous}
            agreeing = [one for one in own if one[0] == own[0][0] and one[2].Case in cases]
            lemma, pos, feats = (agreeing or own)[0]
            tokens += [lemma, f"{_TAG}{pos} {feats}"]
        else:
            tokens.append(word)
        previous = own
    return tuple(tokens)
