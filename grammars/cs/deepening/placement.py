"""Commas and clitics stay in the tree only where the rules would put them elsewhere."""

from __future__ import annotations

from itertools import pairwise

from sentplan.realization.deepening import Word

from ..syntax import clitics
from ..syntax.agreement import is_coordination
from ..syntax.commas import comma_before, is_set_off, opens_with_link
from ..syntax.resources import Resources
from .verbs import is_verb

_NEAR = 2**-6


def take_commas(root: Word) -> list[float]:
    """Remove the commas, and return where they stood."""
    commas = [word for word in root.walk() if word.lemma == "," and word.head and word.slot is None]
    for comma in commas:
        if comma.head is not None:
            comma.head.absorb(comma)
    return sorted(comma.position for comma in commas)


def keep_final_mark(root: Word, mark: str) -> None:
    if "?" in mark:
        root.feats["Question"] = "Yes"
    if mark not in ("", ".", "?"):
        root.attach(Word(root.end + 1, mark, "PUNCT", "punct", {}))


def keep_unruly_commas(root: Word, commas: list[float], resources: Resources) -> None:
    """A gap between two words is known by the position of the word that follows it."""
    spoken = sorted(
        (word for word in root.walk() if _is_spoken(word)), key=lambda word: word.position
    )
    positions = [word.position for word in spoken]
    after = dict(pairwise(positions))
    attested = {
        following
        for previous, following in after.items()
        if any(previous < comma < following for comma in commas)
    }
    # No comma stands at either end of the sentence, or beside another mark.
    free = {positions[0], None} if positions else {None}
    free |= {
        edge
        for word in spoken
        if word.pos == "PUNCT"
        for edge in (word.position, after.get(word.position))
    }
    explained: set[float | None] = set()
    unexplained: list[tuple[Word, set[float | None]]] = []
    for word in root.walk():
        inside = [found.position for found in word.walk() if _is_spoken(found)]
        if not inside or word is root:
            continue
        edges = {min(inside), after.get(max(inside))}
        if _opens_with_comma(word, resources):
            if min(inside) in attested | free:
                explained.add(min(inside))
            else:
                word.feats["Commas"] = "No"
        if not is_set_off(word.frozen(), resources):
            unexplained.append((word, edges))
        elif edges <= attested | free:
            explained |= edges
        else:
            word.feats["Commas"] = "No"
    for word, edges in unexplained:
        sets_off = word.rel not in ("conj", "nsubj", "obj", "pred", "cc") and word.pos != "PUNCT"
        if sets_off and edges <= attested | free and (edges & attested) - explained:
            word.feats["Commas"] = "Yes"
            explained |= edges
    for position in sorted(attested - explained):
        _restore_comma(root, position)


def keep_unruly_clitics(root: Word, resources: Resources) -> None:
    for verb in [word for word in root.walk() if is_verb(word)]:
        if (
            verb.head is not None
            and is_verb(verb.head)
            and clitics.lets_clitics_climb(verb.frozen())
        ):
            continue
        before = _handed_down(verb)
        cluster = [word for word in before if clitics.is_clitic(word.frozen())] + _cluster(verb)
        if not cluster:
            continue
        ruly = _is_in_second_position(verb, before, cluster, resources)
        for clitic in cluster:
            if not ruly:
                clitic.feats["Place"] = "Kept"
            elif clitic.rel == "aux:clitic":
                clitic.detach()


def _is_spoken(word: Word) -> bool:
    """A conjunction heads its coordination from a made-up position; an unsaid subject has one."""
    return word.position == int(word.position)


def _spoken_start(word: Word) -> float:
    return min(
        (found.position for found in word.walk() if _is_spoken(found)), default=word.position
    )


def _opens_with_comma(word: Word, resources: Resources) -> bool:
    head = word.head
    if word.rel != "conj" or head is None or head.pos != "CCONJ":
        return False
    members = head.dependents("conj")
    if word is members[-1] and head.lemma:
        return comma_before(head.lemma, resources)
    return word is not members[0] and not opens_with_link(word.frozen())


def _restore_comma(root: Word, position: float) -> None:
    """Hang it at the end of the largest phrase that ends before the word at `position`."""
    head = root
    while True:
        earlier = [child for child in head.children if _spoken_start(child) < position]
        if not earlier:
            break
        last = earlier[-1]
        if last.end < position and last.rel != "conj":
            break
        head = last
    place = max(
        (word.position for word in head.walk() if word.position < position), default=position - 1
    )
    head.attach(Word(place + _NEAR, ",", "PUNCT", "punct", {}))


def _handed_down(verb: Word) -> list[Word]:
    """What a coordination puts before this conjunct: shared dependents, or the conjunction."""
    head = verb.head
    if verb.rel != "conj" or head is None or not is_coordination(head.frozen()):
        return []
    members = head.dependents("conj")
    if verb is members[0]:
        return _handed_down(head) + [
            child for child in head.children if child.position < head.position
        ]
    if verb is members[-1] and head.lemma:
        return [Word(verb.start - _NEAR, head.lemma, "CCONJ", "cc", {})]
    return []


def _cluster(verb: Word) -> list[Word]:
    found = []
    for child in verb.children:
        node = child.frozen()
        if clitics.is_clitic(node):
            found.append(child)
        elif clitics.lets_clitics_climb(node):
            found += _cluster(child)
    return found


def _is_in_second_position(
    verb: Word, before: list[Word], cluster: list[Word], resources: Resources
) -> bool:
    cluster = sorted(cluster, key=lambda word: word.position)
    ranks = [clitics.rank(word.frozen()) for word in cluster]
    if ranks != sorted(ranks):
        return False
    phrases = before + [child for child in verb.children if child.position < verb.position]
    host = next((word for word in phrases if clitics.is_host(word.frozen(), resources)), None)
    end = (
        verb.position
        if host is None
        else max(word.position for word in host.walk() if word not in cluster)
    )
    others = (word for phrase in (*before, verb) for word in phrase.walk() if word not in cluster)
    return cluster[0].position > end and not any(
        end < word.position < cluster[-1].position and _is_spoken(word) for word in others
    )
