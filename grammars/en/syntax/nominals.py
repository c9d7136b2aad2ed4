"""Phrases around a noun, a name, a value, an adjective or any other word that is no verb."""

from __future__ import annotations

from collections.abc import Sequence

from sentplan.realization import Writer
from sentplan.tree import NO_FEATURES, Features, Node

from .. import adjectives, nouns
from ..articles import opens_with_vowel
from ..pronouns import PLURAL_DEMONSTRATIVE, SINGULAR_DEMONSTRATIVE
from ..tables import NOUNS, pairs
from . import phrases, slots, words
from .agreement import MANY, agreement, is_list, is_plural, is_several, to_relative

_BEFORE_ARTICLE = frozenset(("case", "mark", "cc", "cc:preconj", "det:predet", "advmod", "nsubj"))
_DETERMINERS = ("det", "nmod:poss")
_MASS_DETERMINERS = pairs("mass_determiners")
_TYPED_ARTICLES = {"a": "Ind", "an": "Ind", "the": "Def"}


def write_nominal(node: Node, out: Writer, controller: Features) -> None:
    lemma, pos, rel, feats, left, right, slot, says = node
    article = feats.Definite
    for dependent in left:
        if dependent.rel in _DETERMINERS:
            # An article typed as a word is the feature; any other determiner replaces it.
            article = None if dependent.feats else _TYPED_ARTICLES.get(dependent.lemma)
    is_value = slot is not None or feats.Literal is not None
    plural = (pos == "NOUN" or pos == "PROPN" or is_value) and is_plural(node, out)
    if article == "Ind" and rel == "pred" and is_several(controller) and not feats.Number:
        plural = plural or not node.dependent("case")  # Luna and Orso are pubs.

    if is_value:
        slots.write_value(node, article, plural, out, controller)
    else:
        if article == "Ind" and (plural or refuses_article(node)):
            article = None
        start = len(out.parts)
        index = write_left(node, article, out, controller, plural) if left or article else 0
        is_said = out.gaps and slots.says_head_already(node, plural, out)
        if pos == "NOUN" and not (is_said or feats.Fixed or feats.Glue):
            out.word(_noun_form(node, plural) if left or plural else lemma, says)
        elif not is_said:
            words.write_word(node, plural, out, controller)
        if out.gaps or (index and out.parts[index] == "a"):
            settle_articles(out, start, index, node)

    for dependent in right:
        if dependent.rel == "acl:relcl":
            agrees = MANY if plural else agreement(node, out, controller)
            phrases.write(dependent, out, to_relative(node, agrees, dependent, out))
        elif dependent.lemma == "'s" and not dependent.dependents:
            words.write_possessive(node, out)
        else:
            phrases.write(dependent, out, controller)


def write_left(
    node: Node, article: str | None, out: Writer, controller: Features, plural: bool = False
) -> int:
    """The words before the head. Returns where an article stands, or 0."""
    left: Sequence[Node] = node.left
    place = 0
    if len(left) > 1:
        left = left if node.feats.Order else in_adjective_order(left, out)
        place = article_place(left)
    elif left and left[0].rel in _BEFORE_ARTICLE:
        place = article_place(left)
    index = 0
    for dependent in left:
        if article and not place:
            index, article = _write_article(article, out), None
        place -= 1
        rel = dependent.rel
        if rel == "det":
            if not is_typed_article(dependent):
                index = _write_determiner(dependent, node, plural, out) or index
        elif rel == "case" and words.is_blank(dependent):
            out.word("by", dependent.says)
        else:
            phrases.write(dependent, out, controller)
            if rel == "nmod:poss":
                words.write_possessive(dependent, out)
    return _write_article(article, out) if article else index


def article_place(left: Sequence[Node]) -> int:
    """How many of these dependents stand before the article: "in all the large rooms"."""
    place = len(left)
    while place and follows_article(left[place - 1]):
        place -= 1
    return place


def is_typed_article(dependent: Node) -> bool:
    return (
        dependent.rel == "det"
        and dependent.lemma in _TYPED_ARTICLES
        and not (dependent.feats or dependent.left or dependent.right)
    )


def follows_article(dependent: Node) -> bool:
    return dependent.rel not in _BEFORE_ARTICLE or dependent.feats.Place == "Main"


def in_adjective_order(left: Sequence[Node], out: Writer) -> Sequence[Node]:
    """a large wooden table. A value of no known class leaves the order as it is."""
    if len(left) == 2 and left[0].rel != "amod":
        return left
    places = [place for place, dependent in enumerate(left) if dependent.rel == "amod"]
    if len(places) < 2 or places[-1] - places[0] != len(places) - 1:
        return left
    ranked = []
    for place in places:
        adjective = left[place]
        while is_list(adjective):
            adjective = adjective.right[0]
        shape = out.value_shape(adjective)
        if shape is not None and shape.Order is None:
            return left
        rank = adjectives.rank(adjective.lemma) if shape is None else int(shape.Order or 0)
        ranked.append((0 if adjective.feats.Degree == "Sup" else rank, place))
    ordered = [left[place] for _, place in sorted(ranked)]
    return [*left[: places[0]], *ordered, *left[places[-1] + 1 :]]


def settle_articles(out: Writer, start: int, index: int, node: Node) -> None:
    """With the phrase written up to its head, choose "a" or "an", and leave only one article."""
    if out.gaps:
        slots.drop_second_articles(out, start, index, node)
    if index and out.parts[index] == "a":
        following = index + 2
        while following + 2 < len(out.parts) and out.parts[following] in ('"', "“", "(", "'", "$"):
            following += 2
        shape = out.shape_at(following) if out.gaps else None
        if shape is not None:
            vowel = shape.Onset == "Vowel"
        else:
            vowel = following < len(out.parts) and opens_with_vowel(out.parts[following])
        if vowel:
            out.parts[index] = "an"


def refuses_article(noun: Node) -> bool:
    """luggage, dogs, 3 rooms. `Number=Sing` makes any noun countable: "a coffee"."""
    if noun.lemma == "one" and not noun.feats.Number:
        return not (noun.dependent("amod") or noun.dependent("compound"))  # a cheap one, one nearby
    if noun.feats.Number or noun.pos != "NOUN":
        return False
    if nouns.is_plural(noun.lemma) or noun.dependent("nummod"):
        return True
    if not nouns.is_mass(noun.lemma) or (noun.lemma in NOUNS["mass"] and names_a_kind(noun)):
        return False
    return not noun.left or nouns.is_mass(f"{noun.left[-1].lemma} {noun.lemma}")


def names_a_kind(noun: Node) -> bool:
    """It has cheese, but it is a cheese and is sold as a cheese."""
    return (
        noun.feats.Number == "Sing"
        or noun.rel == "appos"
        or (noun.rel == "pred" and not noun.dependent("case"))
        or any(word.lemma == "as" for word in noun.left)
    )


def _noun_form(noun: Node, plural: bool) -> str:
    """A noun stays as typed unless it is plural or counted: "1 child", "2 pieces of luggage"."""
    for dependent in noun.left:
        if dependent.rel == "nummod" and not noun.feats.Number:
            if nouns.has_portions(noun.lemma) and noun.rel != "compound":
                return nouns.counted(noun.lemma, not plural)
            if not plural:
                return nouns.singular(noun.lemma)
    return nouns.plural(noun.lemma) if plural else noun.lemma


def _write_article(article: str | None, out: Writer) -> int:
    out.word("a" if article == "Ind" else "the")
    return len(out.parts) - 1


def _write_determiner(determiner: Node, noun: Node, plural: bool, out: Writer) -> int:
    """those dishes. Returns where an article stands, or 0."""
    lemma = SINGULAR_DEMONSTRATIVE.get(determiner.lemma, determiner.lemma)
    if lemma in _MASS_DETERMINERS and not plural and noun.lemma in NOUNS["uncountable"]:
        determiner = determiner._replace(lemma=_MASS_DETERMINERS[lemma])
    if determiner.left or determiner.right or not lemma or determiner.feats.Fixed:
        phrases.write(determiner, out, NO_FEATURES)
    elif lemma in PLURAL_DEMONSTRATIVE:
        number = determiner.feats.Number
        many = number == "Plur" if number else plural or agreement(noun, out, MANY) == MANY
        out.word(PLURAL_DEMONSTRATIVE[lemma] if many else lemma, determiner.says)
    elif lemma in _TYPED_ARTICLES:
        out.word("a" if lemma == "an" else lemma, determiner.says)
        return len(out.parts) - 1
    else:
        phrases.write(determiner, out, NO_FEATURES)
    return 0
