"""English for relations and entities that no lexicon lists, from the shape of their names."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from functools import reduce

from sentplan.tree import Node, features, read_brackets

from .nouns import is_mass, is_plural, singular
from .tables import pairs, table
from .verbs import base_form, conjugate

_SHAPES = table("unseen_shapes")
_EVENTS = pairs("unseen_events")
_CLIPPED = pairs("unseen_clippings")
_WORDS: dict[str, frozenset[str]] = {
    role: frozenset(word.replace("_", " ") for word in words.split())
    for role, words in table("unseen_words")
}
_BESIDE = ("compound", "amod", "appos")
_PAST = "Tense=Past"


def wordings(words: Sequence[str]) -> list[Node]:
    """Clauses that give slot 1 as the value of the relation with this name."""
    words = _spelt_out(words)
    for shape in (_counted, _dated, _measured, _after_copula, _verbal, _prepositional):
        if trees := shape(words):
            return trees
    return _nominal(words[1:] if words[0] == "has" and words[1:] else words)


def counts(words: Sequence[str]) -> list[Node]:
    """Clauses that count what the relation names, if that is plural: bedrooms, yearsOfService."""
    words = _spelt_out(words[1:] if words[0] == "has" and words[1:] else words)
    head = words[0] if "of" in words[1:2] else words[-1]
    is_verb = base_form(words[0]) in _WORDS["verb"] and len(words) > 1 and words[1] != "of"
    if (
        is_verb
        or _counted(words)
        or _measured(words)
        or not (head.endswith("s") and is_plural(head))
    ):
        return []
    return _trees("count", noun=_quoted([singular(" ".join(words))]))


def affirmations(words: Sequence[str]) -> list[Node]:
    """Clauses that say a yes to the relation with this name."""
    words = _spelt_out(words)
    first, rest = words[0], words[1:]
    if rest and first in _WORDS["modal"]:
        return _trees("yes_alone", verb=_quoted(rest), tense=f"Modal={first}")
    if rest and (tense := _copula_tense(first)) is not None:
        return _trees("yes_be", tense=tense, noun=_quoted(rest))
    verb = base_form(first)
    if verb in _WORDS["verb"] and first in (verb, conjugate(verb).present):
        if rest:
            return _trees("yes_verb", verb=_quoted([verb]), **_thing(rest))
        if first not in _WORDS["also_noun"]:
            return _trees("yes_alone", verb=_quoted([verb]))
    last = words[-1]
    if rest and last == conjugate(base_form(last)).participle and is_plural(" ".join(words[:-1])):
        return _trees("yes_verb", verb=_quoted([base_form(last)]), **_thing(words[:-1]))
    if (
        _is_participle(first)
        or first in _WORDS["preposition"]
        or last in _WORDS["adjective"]
        or (first in _WORDS["adjective"] and rest[0] in _WORDS["preposition"])
        or last.endswith(("ly", "ble", "ed"))
    ):
        return _trees("yes_be", noun=_quoted(words))
    return _trees("yes_verb", verb="have", **_thing(words))


def telling_words(words: Sequence[str]) -> list[str]:
    """The words that tell one relation from another. A last "of" does: it turns it around."""
    kept = [word for word in words[:-1] if word not in _WORDS["idle"]] + list(words[-1:])
    return [singular(word.lower()) for word in kept]


def dated(tree: Node, is_day: bool) -> Node:
    """The clause with "on" before a day in slot 1, or "in" before a month or a year."""

    def retimed(node: Node) -> Node:
        case = node.dependent("case")
        if node.slot != 1 or case is None or case.lemma not in ("in", "on", "at"):
            return node
        timed = case._replace(lemma="on" if is_day else "in")
        return node._replace(left=tuple([timed if one is case else one for one in node.left]))

    return tree.transform(retimed)


def classifier_of(tree: Node) -> Node | None:
    """The noun that tells what slot 1 is: "the X region", "the award X"."""
    for node in tree.walk():
        is_beside = any(one.slot == 1 and one.rel in _BESIDE for one in node.dependents)
        if is_beside and node.pos == "NOUN" and node.slot is None:
            return node
    return None


def unclassified(tree: Node, noun: str) -> Node:
    """The clause for a value that has this noun already: "won the Hugo Award"."""
    classifier = classifier_of(tree)
    if classifier is None:
        return tree
    value = next(one for one in classifier.dependents if one.slot == 1)
    is_head = classifier.lemma == noun
    compounds = (one for one in classifier.left if one.rel == "compound" and one.slot is None)
    repeated = [one for one in compounds if is_head or one.lemma == noun]
    merged = reduce(Node.without, repeated, classifier)
    if is_head:
        feats = features(Definite=classifier.feats.Definite)
        merged = merged.without(value)._replace(
            lemma="", pos="PROPN", feats=feats, slot=1, says=value.says
        )
    return tree.transform(lambda node: merged if node == classifier else node)


def _counted(words: Sequence[str]) -> list[Node]:
    """numberOfPages, pageCount"""
    for length in (3, 2, 1):
        if " ".join(words[:length]) in _WORDS["count_prefix"] and words[length:]:
            return _trees("count", noun=_quoted([singular(" ".join(words[length:]))]))
    if words[-1] in _WORDS["count_suffix"] and words[:-1]:
        return _trees("count", noun=_quoted([singular(" ".join(words[:-1]))]))
    return []


def _dated(words: Sequence[str]) -> list[Node]:
    """launchDate, yearOfConstruction, discoveryPlace"""
    if len(words) == 3 and words[1] == "of":
        words = words[2], words[0]
    if len(words) == 2 and words[0] in _WORDS["ordinal_adverb"] and _is_participle(words[1]):
        return _trees("first", verb=base_form(words[1]), noun=words[0])
    if len(words) == 2 and _is_participle(words[1]):
        words = words[1], words[0]
    verb = base_form(words[0]) if _is_participle(words[0]) else _EVENTS.get(words[0])
    if len(words) != 2 or verb is None:
        return []
    is_day = words[1] in _WORDS["date_noun"]
    if not is_day and words[1] not in _WORDS["year_noun"] | _WORDS["place_noun"]:
        return []
    preposition = "on" if is_day else "in"
    return _trees("passive", verb=verb, tense=_PAST + "|", preposition=preposition)


def _measured(words: Sequence[str]) -> list[Node]:
    """weightKg, lengthInFeet"""
    noun = words[:-2] if words[-2:-1] == ["in"] else words[:-1]
    if not noun or words[-1] not in _WORDS["unit"] or noun[-1] in _WORDS["preposition"]:
        return []
    return _trees("unit", noun=_quoted(noun), unit=words[-1])


def _spelt_out(words: Sequence[str]) -> list[str]:
    """The words as prose has them: "maximum" for max, "URL" for url."""
    return [
        word.upper() if word in _WORDS["initialism"] else _CLIPPED.get(word, word) for word in words
    ]


def _after_copula(words: Sequence[str]) -> list[Node]:
    """isPartOf, wasBuiltBy, isA"""
    tense, rest = _copula_tense(words[0]), words[1:]
    if tense is None:
        return []
    if not rest or (len(rest) == 1 and rest[0] in _WORDS["determiner"]):
        return _trees("kind", tense=tense)
    if _is_participle(rest[0]) and rest[-1] in _WORDS["preposition"]:
        return _passive(rest, tense)
    return _prepositional(rest, tense) or _nominal(rest)


def _verbal(words: Sequence[str]) -> list[Node]:
    """foundedBy, livesIn, servesCuisine, owns"""
    first, last = words[0], words[-1]
    verb, governs = base_form(first), len(words) > 1 and last in _WORDS["preposition"]
    forms = conjugate(verb)
    if first == "has" and not governs:
        is_place = len(words) > 2 and words[1] in _WORDS["preposition"]
        return _trees("placed", noun=_quoted(words[1:])) if is_place else []
    is_active_past = first == forms.past and (
        verb in _WORDS["intransitive"] or first != forms.participle
    )
    is_whole = len(words) == 1 or words[1] in _WORDS["preposition"]
    if _is_participle(first) and not is_active_past and (governs or is_whole):
        tense = "" if verb in _WORDS["state"] else _PAST
        return _passive(words if governs else (*words, "in"), tense)
    if first in _WORDS["adjective"]:
        return []
    known = verb in _WORDS["verb"] | _WORDS["intransitive"]
    if not known or not (first in (forms.present, forms.past) or (first == verb and governs)):
        return []
    if verb in _WORDS["also_noun"] and (last == "of" or (len(words) == 1 and first != forms.past)):
        return []
    parts = {"verb": _quoted([verb]), "tense": _PAST if first == forms.past != verb else ""}
    if governs:
        return _trees("active", middle=_middle(words[1:-1]), preposition=_quoted([last]), **parts)
    if len(words) == 1:
        if verb in _WORDS["intransitive"] and verb not in ("join", "play", "serve", "study"):
            return _trees("active", preposition="in", **parts)
        return _trees("transitive", **parts)
    if words[1] in _WORDS["preposition"]:
        return _trees("active", preposition=_quoted([words[1], "the", *words[2:]]), **parts)
    shape = "classified" if last in _WORDS["classified_noun"] else "named"
    return _trees(shape, noun=_quoted(words[1:]), **parts)


def _passive(words: Sequence[str], tense: str) -> list[Node]:
    return _trees(
        "passive",
        verb=_quoted([base_form(words[0])]),
        tense=tense and tense + "|",
        middle=_middle(words[1:-1]),
        preposition=_quoted(words[-1:]),
    )


def _prepositional(words: Sequence[str], tense: str = "") -> list[Node]:
    """memberOf, similarTo, near"""
    *head, last = words
    if last not in _WORDS["preposition"]:
        return []
    if not head or head[0] in _WORDS["preposition"]:
        return _trees("preposition", tense=tense, preposition=_quoted(words))
    takes_none = _WORDS["adjective"] | _WORDS["bare_noun"] | _WORDS["determiner"]
    if (
        head[0] in takes_none
        or head[-1] in takes_none
        or (head[-1].endswith(("ed", "ing", "er")) and last != "of")
    ):
        pos = "ADJ Fixed=Yes"
    else:
        pos = f"NOUN Definite={'Def' if head[-1] in _WORDS['unique_noun'] else 'Ind'}"
    return _trees(
        "predicate", tense=tense, noun=_quoted(head), pos=pos, preposition=_quoted([last])
    )


def _nominal(words: Sequence[str]) -> list[Node]:
    noun = _quoted(words[1:] if words[0] in _WORDS["determiner"] and words[1:] else words)
    if words[-1] in _WORDS["measure_noun"]:
        return _trees("measure", noun=noun) + _trees("noun", noun=noun)
    is_many = _WORDS["preposition"].isdisjoint(words) and is_plural(" ".join(words))
    return _trees("plural" if is_many and words[-1].endswith("s") else "noun", noun=noun)


def _copula_tense(word: str) -> str | None:
    if word in _WORDS["past_copula"]:
        return _PAST
    return "" if word in _WORDS["present_copula"] else None


def _is_participle(word: str) -> bool:
    verb = base_form(word)
    return verb != word and word == conjugate(verb).participle and not word.endswith("eed")


def _thing(words: Sequence[str]) -> dict[str, str]:
    phrase = " ".join(words)
    bare = is_plural(phrase) or is_mass(phrase) or phrase.endswith("ing")
    return {"noun": _quoted(words), "article": "" if bare else "Definite=Ind|"}


def _middle(words: Sequence[str]) -> str:
    return f"(obj {_quoted(words)} NOUN Fixed=Yes)" if words else ""


def _quoted(words: Sequence[str]) -> str:
    return json.dumps(" ".join(words), ensure_ascii=False)


def _trees(shape: str, **parts: str) -> list[Node]:
    return list(map(read_brackets, _filled(shape, {"tense": "", "middle": ""} | parts)))


def _filled(shape: str, parts: dict[str, str]) -> Iterator[str]:
    return (tree.format_map(parts) for name, tree in _SHAPES if name == shape)
