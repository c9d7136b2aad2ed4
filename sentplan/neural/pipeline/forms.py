"""Putting values back in place of placeholders, each in a form that fits."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from sentplan.meaning import Term, Value
from sentplan.mining.alignment.words import keys_of
from sentplan.neural.pipeline.frames import Filler
from sentplan.neural.pipeline.tokens import pieces
from sentplan.neural.samples import Tokens, is_placeholder
from sentplan.realization import Language
from sentplan.realization.orthography import capitalized

if TYPE_CHECKING:
    from sentplan.realization.forms import Scorer

_USUAL = 3


class SlotForms:
    def __init__(self, language: Language, stored: Mapping[str, Mapping[str, int]]) -> None:
        self._language = language
        self.attested = {value: Counter(forms) for value, forms in stored.items()}
        """The forms in which the corpus wrote each value."""

    def attest(self, value: Value, form: str) -> None:
        self.attested.setdefault(str(value), Counter())[form] += 1

    def fill(
        self, tokens: Tokens, fillers: Mapping[str, Filler], method: str, scorer: Scorer | None
    ) -> str:
        """The text of these tokens. A placeholder that stands for nothing stays as it is."""
        parts = pieces(tokens)
        gaps = {at: fillers[p.text] for at, p in enumerate(parts) if p.text in fillers}
        texts = [
            capitalized(part.text) if part.opens and not is_placeholder(part.text) else part.text
            for part in parts
        ]
        if method == "grammar":
            return self._by_grammar(texts, gaps)
        if scorer is None:
            chosen = [
                self.candidates(gaps[at])[0] if at in gaps else t for at, t in enumerate(texts)
            ]
        else:
            chosen = scorer.choose(
                [self.candidates(gaps[at]) if at in gaps else t for at, t in enumerate(texts)]
            )
        for at in gaps:
            chosen[at] = capitalized(chosen[at]) if parts[at].opens else chosen[at]
            if chosen[at].endswith(".") and chosen[at + 1 : at + 2] == ["."]:
                chosen[at + 1] = ""  # "Acme Inc." brings its own full stop.
        return "".join(chosen)

    def candidates(self, filler: Filler) -> list[str]:
        """The forms that the corpus has, commonest first, and then those of the morphology."""
        attested = self.attested.get(str(filler.value), Counter()).most_common()
        return list(
            dict.fromkeys([*(form for form, _ in attested), *self._inflected(filler.shown)])
        )

    def is_form(self, text: str, value: str, shown: Value) -> bool:
        """Whether the morphology gives this spelling, or the corpus often has it."""
        attested = self.attested.get(value, Counter())
        usual = [form for form, count in attested.items() if count >= _USUAL]
        return keys_of(text) in map(keys_of, [*usual, *self._inflected(shown)])

    def _inflected(self, value: Value) -> Sequence[str]:
        morphology = getattr(self._language, "morphology", None)
        if morphology is not None and isinstance(value, str | Term):
            # A string may be in a notation that the language rewrites: a price range, say.
            worded = value if isinstance(value, Term) else self._language.word(value)
            return tuple(morphology.forms(worded))
        return (self._language.word(value),)

    def _by_grammar(self, texts: Sequence[str], gaps: Mapping[int, Filler]) -> str:
        template = "".join(
            f"{{value{at}}}" if at in gaps else text.replace("{", "{{").replace("}", "}}")
            for at, text in enumerate(texts)
        )
        values = {f"value{at}": filler.shown for at, filler in gaps.items()}
        return self._language.fill(template, **values)
