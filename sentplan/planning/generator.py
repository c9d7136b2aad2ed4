"""The public face of the planner, and its cache of plans."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from threading import Lock
from typing import TYPE_CHECKING, Any

from sentplan.errors import InputError, LexiconError, LimitError
from sentplan.lexicon import Lexicon
from sentplan.lexicon.sources import LexiconLike, open_lexicon
from sentplan.meaning import Meaning
from sentplan.meaning.reading import MeaningLike, read_meaning
from sentplan.planning.content import Claim, Content, ContentReader
from sentplan.planning.flat import TRIPLES, FlatReader, NotFlatError
from sentplan.planning.plan import Plan
from sentplan.planning.planner import NO_CONTEXT, Context, Planner
from sentplan.planning.ranking import Scorer
from sentplan.planning.recipe import Recipe
from sentplan.planning.repertoire import INFORM, Repertoire
from sentplan.planning.utterance import Utterance
from sentplan.realization import Language, language

if TYPE_CHECKING:
    from sentplan.planning.conversation import Conversation

MAX_WORDS = 35
CACHE_SIZE = 4096
MAX_ALTERNATIVES = 1000
# A longer meaning is unlikely to recur, and its plan is large.
_MOST_CACHED_SLOTS = 64


def load(
    *layers: LexiconLike,
    lang: str | Language | None = None,
    scorer: Scorer | None = None,
    max_words: int = MAX_WORDS,
    cache_size: int = CACHE_SIZE,
) -> Generator:
    """A generator for these lexicons: bundled names, paths or objects. Later ones are preferred.

    `lang` is the code of a bundled language, or a `Language` with its options.
    """
    if not layers:
        raise LexiconError("There is nothing to load. Name a lexicon, such as 'restaurant'.")
    code = lang.code if isinstance(lang, Language) else lang
    lexicons = [open_lexicon(layer, code) for layer in layers]
    grammar = lang if isinstance(lang, Language) else None
    return Generator(lexicons, grammar, scorer, max_words, cache_size)


class Generator:
    """Says meanings. Threads may share one, and it can be sent to other processes."""

    def __init__(
        self,
        layers: Sequence[Lexicon],
        grammar: Language | None = None,
        scorer: Scorer | None = None,
        max_words: int = MAX_WORDS,
        cache_size: int = CACHE_SIZE,
    ) -> None:
        _check_whole("max_words", max_words, 1)
        _check_whole("cache_size", cache_size, 0)
        self.language = grammar or _language_of(layers[-1])
        self.repertoire = Repertoire(layers, self.language)
        self.lexicon = self.repertoire.lexicon
        self.reader = ContentReader(self.repertoire)
        self._flat = FlatReader(self.repertoire, self.reader)
        self._flat_types = self._flat.types()
        self.planner = Planner(self.repertoire, scorer, max_words)
        self._arguments = (tuple(layers), self.language, scorer, max_words, cache_size)
        self._cache_size = cache_size
        self._recipes: dict[Hashable, Recipe] = {}
        self._lock = Lock()

    def say(self, meaning: MeaningLike, *, seed: int | None = None) -> Utterance:
        """The best wording of a dialogue act, a record or triples. A seed gives another."""
        if seed is None and type(meaning) in self._flat_types and meaning:
            try:
                return self._say_flat(meaning)
            except NotFlatError:
                pass
        read = read_meaning(meaning)
        content = self.reader.read(read)
        return Utterance.planned(self.recipe(content, seed), content.values, read)

    def alternatives(self, meaning: MeaningLike, n: int = 10) -> list[Utterance]:
        """Up to n utterances with distinct texts, best first. The first is what `say` gives."""
        _check_whole("n", n, 1)
        if n > MAX_ALTERNATIVES:
            raise LimitError(f"n is over {MAX_ALTERNATIVES:,}. For more wordings, use seeds.")
        read = read_meaning(meaning)
        content = self.reader.read(read)
        best = Utterance.planned(self.recipe(content), content.values, read)
        found = {best.text: best}
        # Different plans can give one text, so ask for more of them.
        for plan in self.planner.many(content, 2 * n + 4) if n > 1 else ():
            if len(found) < n:
                said = Utterance.planned(Recipe.keeping(plan), content.values, read)
                found.setdefault(said.text, said)
        return list(found.values())

    def recommend(
        self,
        records: Iterable[Mapping[str, Any]],
        weights: Mapping[str, float] | None = None,
        *,
        conciseness: float = 0.0,
        seed: int | None = None,
    ) -> Utterance:
        """Name the best of the entities under the user's weights, and say why.

        `conciseness` runs from 0, which says all that is known of it, to 1, for one reason.
        """
        from sentplan.planning.advice import Adviser

        adviser = Adviser(records, weights, conciseness, self.repertoire, self.reader)
        return self._advise(*adviser.recommendation(), seed)

    def compare(
        self,
        records: Iterable[Mapping[str, Any]],
        weights: Mapping[str, float] | None = None,
        *,
        by: str | None = None,
        conciseness: float = 0.0,
        seed: int | None = None,
    ) -> Utterance:
        """Set two or more entities side by side, `by` "entity" or "attribute"."""
        from sentplan.planning.advice import Adviser

        adviser = Adviser(records, weights, conciseness, self.repertoire, self.reader)
        return self._advise(*adviser.comparison(by), seed)

    def conversation(self, earlier: Iterable[MeaningLike] = ()) -> Conversation:
        """A speaker with a memory, which starts as if it had said the `earlier` meanings."""
        from sentplan.planning.conversation import Conversation

        if isinstance(earlier, str | Mapping) or not isinstance(earlier, Iterable):
            raise InputError("Give the earlier turns as a list of meanings.")
        conversation = Conversation(self)
        for meaning in earlier:
            conversation.say(meaning)
        return conversation

    def recipe(
        self, content: Content, seed: int | None = None, context: Context = NO_CONTEXT
    ) -> Recipe:
        """How to say a shape, from the cache if it is there."""
        if seed is None:
            key: Hashable = content.shape if context is NO_CONTEXT else (content.shape, context)
            planning = partial(self.planner.best, content, context)
        else:
            _check_whole("The seed", seed, None)
            key = (content.shape, seed, context)
            planning = partial(self.planner.sampled, content, seed, context)
        return self._recipes.get(key) or self._planned(key, planning, len(content.values))

    def _say_flat(self, meaning: Any) -> Utterance:
        if type(meaning) is dict:
            act, readings, meaning = INFORM, self._flat.record(meaning), meaning.copy()
        elif type(meaning) is str:
            act, readings = self._flat.act(meaning)
        else:
            act, readings, meaning = TRIPLES, self._flat.triples(meaning), list(map(tuple, meaning))
        tokens, values = zip(*readings, strict=False)
        recipe = self._recipes.get((act, tokens))
        if recipe is None:
            planning = partial(
                self.planner.best, Content(self._flat.shape(act, tokens), values, ())
            )
            recipe = self._planned((act, tokens), planning, len(tokens))
        return Utterance.planned(recipe, values, meaning)

    def _planned(self, key: Hashable, planning: Callable[[], Plan], slots: int) -> Recipe:
        plan = planning()
        if slots > _MOST_CACHED_SLOTS or not self._cache_size:
            return Recipe.keeping(plan)
        recipe = Recipe(plan, planning)
        with self._lock:
            if len(self._recipes) >= self._cache_size:
                del self._recipes[next(iter(self._recipes))]
            self._recipes[key] = recipe
        return recipe

    def _advise(self, meaning: Meaning, claims: Mapping[int, Claim], seed: int | None) -> Utterance:
        content = self.reader.read(meaning, claims)
        return Utterance.planned(self.recipe(content, seed), content.values, meaning)

    def __reduce__(self) -> tuple[object, ...]:
        return Generator, self._arguments

    def __repr__(self) -> str:
        return f"<Generator {self.lexicon.name!r} ({self.language.code})>"


def _language_of(lexicon: Lexicon) -> Language:
    # A lexicon is data: it may name a bundled grammar, but never a folder of code.
    if not lexicon.lang.replace("-", "").replace("_", "").isalnum():
        raise LexiconError(
            f"The language {lexicon.lang!r} of {lexicon.name!r} is not a code, such as 'en'."
        )
    return language(lexicon.lang)


def _check_whole(name: str, number: object, least: int | None) -> None:
    if not isinstance(number, int) or (least is not None and number < least):
        floor = "" if least is None else f" of at least {least}"
        raise InputError(f"{name} cannot be {number!r}. Give a whole number{floor}.")
